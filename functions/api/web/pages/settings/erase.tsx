import { requestErasure } from "../../../../../shared/services/archive/requests.ts";
import { Refusal } from "../../../../../shared/services/refusal.ts";
import { noticePage } from "../../../http/notice-page.ts";
import { textIn } from "../../frame/form-input.ts";
import { Card } from "../../parts/blocks.tsx";
import { Form, Input, Submit } from "../../parts/form.tsx";
import { settingsSection } from "./section.ts";

export const eraseSection = settingsSection(
  "erase",
  async ({ say: { web } }) => (
    <Card>
      <p>{web.erase.warning}</p>
      <a class="button quiet" href="/settings/export">
        {web.erase.exportFirst}
      </a>
      <Form action="erase">
        <Input name="confirm" label={web.erase.type(web.quoted(web.erase.word))} required />
        <Submit label={web.erase.button} look="danger" />
      </Form>
    </Card>
  ),
  {
    async erase({ deps, athlete, language, say: { web, archive, signIn } }, form) {
      if (textIn(form, "confirm").trim().toLowerCase() !== web.erase.word)
        throw new Refusal("invalid", () => web.erase.notConfirmed(web.quoted(web.erase.word)));
      await requestErasure(deps, athlete.id);
      // The session has ended with the account, so no later page could show a notice.
      return noticePage(200, language, {
        title: web.erase.done,
        text: archive.erasing,
        link: { href: "/", label: signIn.title },
      });
    },
  },
);
