import type { FC } from "hono/jsx";
import type { LogResult } from "../../../../../shared/domain/logging/result.ts";
import { randomId, stableId } from "../../../../../shared/platform/ids.ts";
import { type Arrival, answerInputSchema, logInputSchema } from "../../../../../shared/services/conversation/input.ts";
import { takeTurn } from "../../../../../shared/services/conversation/turn.ts";
import { listWaiting, readSaid, type Said } from "../../../../../shared/services/conversation/waiting.ts";
import { useFrame } from "../../frame/context.ts";
import { parseFields, textIn, valuesIn } from "../../frame/form-input.ts";
import type { Action, AthleteVisit, Outcome } from "../../frame/page.ts";
import { Card, More } from "../../parts/blocks.tsx";
import { Form, Input, Submit, TextArea, useRefused } from "../../parts/form.tsx";

/** Each showing of a form has a key of its own, so that sending it twice counts once and saying the same again counts twice. */
const FormKey: FC = () => <input type="hidden" name="key" value={randomId()} />;

export const DictationBox: FC = () => {
  const { say: messages, session } = useFrame();
  const say = messages.web.today;
  return (
    <Card tone="dictation">
      <Form action="log">
        <FormKey />
        <TextArea name="text" rows={3} placeholder={say.example} data-draft={session?.athlete.id} required />
        <More label={say.otherDay} open={Boolean(useRefused("log")?.get("date"))}>
          <Input name="date" type="date" />
        </More>
        <Submit label={say.send} />
      </Form>
    </Card>
  );
};

/** A reply ends with its question, which gets a card of its own. */
const beforeQuestion = ({ reply, question }: Pick<LogResult, "reply" | "question">): string =>
  reply.replace(question?.prompt ?? "", "").trim();

export const QuestionCard: FC<Said> = ({ id, text, status, reply, question }) => {
  const say = useFrame().say.web.today;
  if (!question) return null;
  const questionId = <input type="hidden" name="questionId" value={question.id} />;
  return (
    <Card tone="asking">
      <p class="muted small">{status === "needs_answer" ? say.waiting : say.question}</p>
      {status === "needs_answer" && <blockquote>{text}</blockquote>}
      {question.kind === "confirm" && <p class="verbatim">{beforeQuestion({ reply, question })}</p>}
      <h2 class="verbatim">{question.prompt}</h2>
      {question.options && (
        <Form action="choose" item={id}>
          {questionId}
          <div class="buttons">
            {question.options.map(({ value, label }) => (
              <Submit name="answer" value={value} label={label} look="quiet" />
            ))}
          </div>
        </Form>
      )}
      <Form action="answer" item={id}>
        {questionId}
        <Input name="answer" label={question.options && say.ownWords} required />
        <div class="buttons">
          <Submit label={say.answer} />
          {status !== "needs_answer" && (
            <a class="button quiet" href="/">
              {say.notNow}
            </a>
          )}
        </div>
      </Form>
    </Card>
  );
};

/** The dictation that the address names, while it has a question, and then every other that waits for an answer. */
export async function readAsking({
  deps,
  athlete,
  url,
}: AthleteVisit): Promise<{ current: Said | null; waiting: Said[] }> {
  const id = url.searchParams.get("said")?.slice(0, 100);
  const [said, waiting] = await Promise.all([
    id ? readSaid(deps, athlete.id, id) : null,
    listWaiting(deps, athlete.id),
  ]);
  return { current: said?.question ? said : null, waiting: waiting.filter((each) => each.id !== id) };
}

/** A reading to be confirmed is on its question's card, where it stays until it is answered. */
function outcomeOf({ id, reply, question }: LogResult): Outcome {
  if (!question) return { to: "/", notice: reply };
  return { to: `/?said=${id}`, notice: question.kind === "confirm" ? undefined : beforeQuestion({ reply, question }) };
}

/** A session always comes from a full token. A form that is sent again with other words is another request. */
async function say({ deps, athlete }: AthleteVisit, key: string, arrival: Arrival): Promise<Outcome> {
  const operationId = key ? stableId(key, JSON.stringify(arrival)) : undefined;
  return outcomeOf(await takeTurn(deps, { speaker: athlete, scope: "full", operationId }, arrival));
}

const answer: Action = async (visit, form) => {
  const { answer: text, questionId } = parseFields(answerInputSchema, {
    ...valuesIn(form, ["answer"]),
    questionId: textIn(form, "questionId"),
  });
  return say(visit, "", { kind: "answer", dictationId: textIn(form, "item"), questionId, text });
};

export const DICTATION_ACTIONS: Record<string, Action> = {
  log: async (visit, form) =>
    say(visit, textIn(form, "key"), {
      kind: "words",
      ...parseFields(logInputSchema, valuesIn(form, ["text", "date"])),
    }),
  answer,
  choose: answer,
};
