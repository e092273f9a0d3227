import { common } from "../common.ts";

const quoted = (names: string[]): string => common.list(names.map((name) => `“${name}”`));

export const questions = {
  athlete: (other: string, plan: string, lifts: string[], own: string): string =>
    `This looks more like ${other}'s planned ${plan}, which has ${common.list(lifts)}. Should I log it for ${other} or for ${own}?`,
  latePlan: (plan: string, day: string): string =>
    `${plan}, planned for ${day}, is still open. Is this that planned workout, or today's?`,
  addOnly: "That day already has a workout. Add this to it, or cancel?",
  existing: (lifts: string[]): string =>
    `This day already has a workout${lifts.length > 0 ? `, with ${common.list(lifts)}` : ""}. Add to it, replace it, or cancel?`,
  ambiguous: (said: string, likeliest: string, others: string[]): string =>
    `Does “${said}” mean ${likeliest}? It could also be ${common.list(others, "or")}.`,
  unknown: (names: string[], near: string[]): string =>
    names.length === 1
      ? `I don't know ${quoted(names)}. Should I add it as a new exercise or skip it, or did you mean ${near.length > 0 ? common.list(near, "or") : "one I know"}?`
      : `I don't know ${quoted(names)}. Should I add them as new exercises or skip them? Or name the ones you meant, in order.`,
  confirm: "Is that right? Say yes, no, or what to change.",
  assumed: (said: string, name: string): string => `I took “${said}” as ${name}.`,
  added: (names: string[]): string => `${quoted(names)} would be new in your exercises.`,
  leftOut: (texts: string[], more: number): string =>
    `I couldn't place ${quoted(texts)}${more > 0 ? ` and ${more} more` : ""}, and would keep that as a note.`,
  readings: (name: string, readings: string[]): string =>
    `${name} can be read in more than one way: ${readings.map((sets, at) => `${at + 1}) ${sets}`).join("; ")}. I took the first.`,
  rewrite: (words: string): string => `Did you mean “${words}”? Say yes or no.`,
  sayTheLine:
    "I can't tell what to change. Say that line again whole, like “no, bench 80 for 5, three sets”, or say “cancel”.",
  fragment: {
    no_load: (text: string): string => `What was the weight in “${text}”?`,
    no_reps: (text: string): string => `How many reps was “${text}”?`,
    no_sets: (text: string): string => `What were the weight and reps for “${text}”?`,
    no_figures: (text: string): string => `How long or how far was “${text}”?`,
    no_exercise: (text: string): string => `Which exercise was “${text}”?`,
    no_plan: (text: string): string => `I have no plan to take “${text}” from. What were the exercises and sets?`,
    implausible: (text: string): string => `The numbers in “${text}” don't look right. Can you say that part again?`,
    unclear: (text: string): string => `I couldn't place “${text}”. Can you say that part another way?`,
  },
  whichThen: (others: string[]): string => `Then which was it: ${common.list(others, "or")}?`,
  rightLoad: "Then what was the weight?",
  whichLoad: "Then name the exercise and its weight.",
  fragmentWayOut: "Or say “note” to keep it as a note, or “skip”.",
  misheard: (name: string, load: string): string => `Is ${load} right for ${name}? Say yes, or the right weight.`,
  misheardSeveral: (names: string[]): string =>
    `Are the weights for ${common.list(names)} right? Say yes, or name the exercise and the right weight.`,
  rpe: (names: string[]): string => `What was the RPE for ${common.list(names)}?`,
  alias: (spellings: [said: string, name: string][]): string =>
    `Should I remember ${common.list(spellings.map(([said, name]) => `“${said}” as ${name}`))}?`,
  durationAndFeel: "How long did it take, and how did it feel from 1 to 5?",
  duration: "How long did it take?",
  feel: "How did it feel, from 1 to 5?",
  options: {
    add: "Add",
    replace: "Replace",
    cancel: "Cancel",
    today: "Today's",
    skip: "Skip",
    note: "Keep as a note",
    yes: "Yes",
    no: "No",
  },
};
