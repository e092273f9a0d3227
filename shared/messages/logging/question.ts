import type { Ask, AskOf, Named } from "../../domain/logging/questions.ts";
import type { Question } from "../../domain/logging/result.ts";
import { modalityOf, wordsIn } from "../../domain/logging/words.ts";
import type { Messages } from "../catalogue.ts";
import { excerpt } from "../excerpt.ts";
import { loadText, setsText, type Voice } from "./voice.ts";

type Wording = Pick<Question, "prompt" | "options">;

const namesOf = (named: readonly Named[]): string[] => named.map(({ name }) => name);
const byId = (named: readonly Named[]): Wording["options"] => named.map(({ id, name }) => ({ value: id, label: name }));

function fragmentPrompt({ say: { questions } }: Voice, { text, reason, about }: AskOf<"fragment">): string {
  const said = excerpt(about && !text.includes(about) ? `${about} ${text}` : text);
  const isCardio = reason === "no_sets" && wordsIn(text).some(modalityOf);
  return isCardio ? questions.howLong(said) : questions.fragment[reason](said);
}

/** What to ask after a bare "no", for the questions that it narrows without settling. */
export function wordNarrowed({ say: { questions } }: Voice, ask: Ask): string | undefined {
  if (ask.topic === "misheard") return ask.doubts.length > 1 ? questions.whichLoad : questions.rightLoad;
  return ask.topic === "ambiguous" ? questions.whichThen(namesOf(ask.candidates.slice(1))) : undefined;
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
      return { prompt: questions.existing(ask.lifts), options: fixed("add", "replace", "cancel") };
    case "ambiguous": {
      const [likeliest = "", ...others] = namesOf(ask.candidates);
      return { prompt: questions.ambiguous(ask.said, likeliest, others), options: byId(ask.candidates) };
    }
    case "unknown":
      return {
        prompt: questions.unknown(ask.names, namesOf(ask.near)),
        options: [...fixed("add", "skip"), ...ask.near.map(({ name }) => ({ value: name, label: name }))],
      };
    case "readings": {
      const labels = ask.readings.map((sets) => setsText(voice, sets));
      return {
        prompt: questions.readings(ask.name, labels),
        options: labels.map((label, at) => ({ value: String(at + 1), label })),
      };
    }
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
