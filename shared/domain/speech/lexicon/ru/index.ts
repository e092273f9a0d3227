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

export const ru: Lexicon = {
  ...workouts,
  talk: {
    ...answers.talk,
    ...calendar.talk,
    ...feedback.talk,
    ...questions.talk,
    ...body.talk,
    ...remarks.talk,
    ...programmes.talk,
    ...goals.talk,
  },
  sentences: {
    ...answers.sentences,
    ...calendar.sentences,
    ...feedback.sentences,
    ...remarks.sentences,
    ...programmes.sentences,
  },
};
