import { asNewName } from "../../domain/logging/proposal.ts";
import type { Ask, AskOf, Guesses, Named } from "../../domain/logging/questions.ts";
import { fragmentLine } from "../../domain/logging/questions.ts";
import type { Question } from "../../domain/logging/result.ts";
import type { SmallTalk } from "../../domain/speech/talk/small-talk.ts";
import type { Messages } from "../catalogue.ts";
import { excerpt } from "../excerpt.ts";
import { spokenSets } from "./spoken.ts";
import { loadText, type Voice } from "./voice.ts";

type Wording = Pick<Question, "prompt" | "options">;

const namesOf = (named: readonly Named[]): string[] => named.map(({ name }) => name);
const byId = (named: readonly Named[]): Wording["options"] => named.map(({ id, name }) => ({ value: id, label: name }));

const fragmentPrompt = ({ say }: Voice, ask: AskOf<"fragment">): string =>
  say.questions.fragment[ask.reason](excerpt(fragmentLine(ask)));

/** What to ask after words that narrow a question without settling it. */
export function wordNarrowed({ say: { questions } }: Voice, ask: Ask, talk: SmallTalk | undefined): string | undefined {
  if (ask.topic === "confirm") return talk === "failedAnswer" ? questions.sayTheLine : undefined;
  if (talk !== "no") return undefined;
  if (ask.topic === "misheard") return ask.doubts.length > 1 ? questions.whichLoad : questions.rightLoad;
  return ask.topic === "ambiguous" ? questions.whichThen(namesOf(ask.candidates.slice(1))) : undefined;
}

const MOST_LEFT_OUT_QUOTED = 3;

function confirmPrompt(voice: Voice, { added, assumed, leftOut, twofold }: Guesses): string {
  const { questions } = voice.say;
  const quoted = leftOut.slice(0, MOST_LEFT_OUT_QUOTED).map((text) => excerpt(text));
  return [
    ...assumed.map(({ said, lift }) => questions.assumed(said, lift.name)),
    added.length > 0 && questions.added(added.map(asNewName)),
    leftOut.length > 0 && questions.leftOut(quoted, leftOut.length - quoted.length),
    twofold &&
      questions.readings(
        twofold.name,
        twofold.readings.map((sets) => spokenSets(voice, sets)),
      ),
    questions.confirm,
  ]
    .filter(Boolean)
    .join(" ");
}

export function wordQuestion(voice: Voice, ask: Ask): Wording {
  const { questions, common } = voice.say;
  const fixed = (...values: (keyof Messages["questions"]["options"])[]): NonNullable<Wording["options"]> =>
    values.map((value) => ({ value, label: questions.options[value] }));
  switch (ask.topic) {
    case "athlete":
      return {
        prompt: questions.athlete(ask.other.name, ask.plan, ask.lifts, ask.own.name),
        options: byId([ask.other, ask.own]),
      };
    case "latePlan":
      return {
        prompt: questions.latePlan(ask.plan, common.day(ask.date)),
        options: [{ value: "planned", label: `${ask.plan}, ${common.dayAndMonth(ask.date)}` }, ...fixed("today")],
      };
    case "existing":
      return {
        prompt: ask.isAddOnly ? questions.addOnly : questions.existing(ask.lifts),
        options: ask.isAddOnly ? fixed("add", "cancel") : fixed("add", "replace", "cancel"),
      };
    case "ambiguous": {
      const [likeliest = "", ...others] = namesOf(ask.candidates);
      return { prompt: questions.ambiguous(ask.said, likeliest, others), options: byId(ask.candidates) };
    }
    case "unknown":
      return {
        prompt: questions.unknown(ask.names, namesOf(ask.near)),
        options: [...fixed("add", "skip"), ...ask.near.map(({ name }) => ({ value: name, label: name }))],
      };
    case "confirm": {
      const readings = ask.guesses.twofold?.readings ?? [];
      const others = readings.map((sets, at) => ({ value: String(at + 1), label: spokenSets(voice, sets) })).slice(1);
      return { prompt: confirmPrompt(voice, ask.guesses), options: [...fixed("yes", "no"), ...others] };
    }
    case "rewrite":
      return { prompt: questions.rewrite(ask.words), options: fixed("yes", "no") };
    case "fragment":
      return {
        prompt: `${fragmentPrompt(voice, ask)} ${questions.fragmentWayOut}`,
        options: fixed("note", "skip"),
      };
    case "misheard": {
      const [only, another] = ask.doubts;
      const prompt =
        only && !another
          ? questions.misheard(only.lift.name, loadText(voice, only.heard))
          : questions.misheardSeveral(ask.doubts.map(({ lift }) => lift.name));
      return { prompt, options: fixed("yes") };
    }
    case "rpe":
      return { prompt: questions.rpe(namesOf(ask.lifts)) };
    case "alias":
      return {
        prompt: questions.alias(ask.spellings.map(({ said, lift }) => [said, lift.name])),
        options: fixed("yes", "no"),
      };
    case "details":
      return {
        prompt: ask.duration && ask.feel ? questions.durationAndFeel : questions[ask.feel ? "feel" : "duration"],
      };
  }
}
