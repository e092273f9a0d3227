import { plainWords, whole } from "../coaching/words/days.ts";
import { isA, MAX_REMARK_CHARS, wordsIn } from "./words.ts";

const HELP = whole("help(?: me)?|what can (?:you do|i say)|помощь|помоги|что ты (?:умеешь|можешь)");
const THANKS = whole(
  "(?:(?:great|cool|nice|отлично|супер) )?(?:thanks(?: a lot)?|thank you|cheers|(?:большое )?спасибо(?: большое)?|благодарю)",
);

const UNWELL =
  /\b(?:sick|ill|unwell|fever|flu|covid|injur\w+|pain|hurts?|dizzy|faint(?:ed)?)\b|(?:^| )(?:(?:за|при)?бол(?:ел|ею|ит|ят|ь |ь$)|температур|травм|прост[уы][дл]|головокруж)/u;

const DENIED = /(?:^| )(?:no|not|without|doesnt|free|gone|нет|без|не бол\S+|прошла)(?: |$)/u;

export const tellsOfIllness = (text: string): boolean =>
  text.length <= MAX_REMARK_CHARS && UNWELL.test(plainWords(text)) && !DENIED.test(plainWords(text));

/** Words that ask for no change and are no failure to understand. `stray` is a yes or a no that nothing asked for. */
export function readSmallTalk(text: string): "help" | "thanks" | "question" | "stray" | undefined {
  if (text.length > MAX_REMARK_CHARS) return undefined;
  const [plain, words] = [plainWords(text), wordsIn(text)];
  if (HELP.test(plain)) return "help";
  if (THANKS.test(plain)) return "thanks";
  if (isA(words[0], "asking") && !words.some(({ value }) => value !== undefined)) return "question";
  return words.length > 0 && words.every((word) => isA(word, "yes", "no")) ? "stray" : undefined;
}
