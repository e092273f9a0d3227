import * as z from "zod";
import { MAX_FEEDBACK_CHARS } from "../../../../../shared/domain/speech/talk/feedback/read.ts";
import { takeTurn } from "../../../../../shared/services/conversation/turn.ts";
import { pageProposals } from "../../../../../shared/services/learning/views.ts";
import { parseFields, valuesIn } from "../../frame/form-input.ts";
import { Card, More } from "../../parts/blocks.tsx";
import { Form, Submit, TextArea } from "../../parts/form.tsx";
import { PROPOSAL_ACTIONS, Proposal } from "../../parts/proposal.tsx";
import { settingsSection } from "./section.ts";

const feedbackSchema = z.object({ feedback: z.string().max(MAX_FEEDBACK_CHARS) });

export const proposalsSection = settingsSection(
  "proposals",
  async ({ deps, athlete, say: { web } }) => {
    const { items } = await pageProposals(deps, athlete, {});
    const cards = (...statuses: string[]) =>
      items.flatMap((proposal) => (statuses.includes(proposal.status) ? [<Proposal {...proposal} />] : [])).reverse();
    const declined = cards("rejected", "revoked");
    return (
      <>
        <Card>
          <Form action="feedback">
            <TextArea name="feedback" rows={2} placeholder={web.proposals.example} required />
            <Submit label={web.proposals.send} />
          </Form>
        </Card>
        {cards("pending")}
        {cards("approved")}
        {declined.length > 0 && <More label={web.proposals.declined}>{declined}</More>}
      </>
    );
  },
  {
    ...PROPOSAL_ACTIONS,
    async feedback({ deps, athlete }, form) {
      const { feedback } = parseFields(feedbackSchema, valuesIn(form, ["feedback"]));
      return {
        notice: (await takeTurn(deps, { speaker: athlete, scope: "full" }, { kind: "feedback", text: feedback })).reply,
      };
    },
  },
);
