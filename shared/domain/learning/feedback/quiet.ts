import type { Action } from "../actions.ts";
import { has, pattern } from "../lexicon/match.ts";
import { asked, blocked, type RequestReader } from "./context.ts";

const QUESTIONS = ["feel", "duration", "details", "rpe", "alias"] as const;
const CHANNEL_TYPES = ["email", "webhook", "slack", "discord", "telegram", "ntfy"] as const;

/** "…how I feel, but keep asking for RPE" asks only the first. */
const beforeContrast = (text: string): string => text.split(pattern("<but>|<except>"))[0] ?? "";

export const readQuestions: RequestReader = ({ text, numbers }) => {
  if (numbers.length > 0 || !has(text, "stopAsking") || pattern("<reported>.*<stopAsking>").test(text)) return null;
  const questions = QUESTIONS.filter((question) => has(beforeContrast(text), question));
  const actions = questions.map((question): Action => ({ kind: "no_question", question }));
  return asked(actions, true) ?? blocked("needed_question", true);
};

export const readChannels: RequestReader = ({ text, numbers }, { channels }) => {
  const wish = beforeContrast(text);
  // Which reports a channel carries is a setting of the channel, and no reason to turn all of it off.
  if (numbers.length > 0 || !has(wish, "switchOff") || has(text, "reported", "report")) return null;
  const types: string[] = CHANNEL_TYPES.filter((type) => has(wish, type));
  if (types.length === 0) return null;
  const named = channels.filter(({ type }) => types.includes(type));
  const actions = named.map(({ id }): Action => ({ kind: "channel_off", channelId: id }));
  return asked(actions, true) ?? blocked("no_such_channel", true);
};
