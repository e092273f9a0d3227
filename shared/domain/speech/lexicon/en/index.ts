import type { Lexicon } from "../lexicon.ts";
import { answers } from "./answers.ts";
import { body } from "./body.ts";
import { calendar } from "./calendar.ts";
import { feedback } from "./feedback.ts";
import { goals } from "./goals.ts";
import { programmes } from "./programmes.ts";
import { questions } from "./questions.ts";
import { remarks } from "./remarks.ts";
import { workouts } from "./workouts.ts";

// English names the classes and the forms. The compiler holds every other language to them.
const talk = {
  ...answers.talk,
  ...calendar.talk,
  ...feedback.talk,
  ...questions.talk,
  ...body.talk,
  ...remarks.talk,
  ...programmes.talk,
  ...goals.talk,
};
const sentences = {
  ...answers.sentences,
  ...calendar.sentences,
  ...feedback.sentences,
  ...remarks.sentences,
  ...programmes.sentences,
};

export type TalkClass = keyof typeof talk;
export type Form = keyof typeof sentences;

export const en: Lexicon = { ...workouts, talk, sentences };
