import { fold } from "./text.ts";

/** The languages that Strava, Hevy and Garmin write month names in. No name means two months across them. */
const LOCALES = "de fr es pt it nl ru uk pl cs sv da nb fi tr id ca hu ro el".split(" ");
/** Spellings that older systems wrote and `Intl` no longer does. */
const OLDER_NAMES: [string, number][] = [
  ["sept", 9],
  ["mrz", 3],
];

function namesIn(locale: string): [string, number][] {
  return (["short", "long"] as const).flatMap((month) => {
    // Beside a day, many languages decline the month.
    const formats = [{ month }, { month, day: "numeric" } as const].map(
      (parts) => new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" }),
    );
    return formats.flatMap((format) =>
      Array.from({ length: 12 }, (_, index): [string, number] => {
        const name = format.formatToParts(Date.UTC(2001, index, 15)).find((part) => part.type === "month")?.value;
        return [fold(name ?? "").match(/\p{L}{3,}/u)?.[0] ?? "", index + 1];
      }),
    );
  });
}

let english: Map<string, number> | undefined;
let translated: Map<string, number> | undefined;

/** The month, 1 to 12, that a folded word names. Other languages are loaded only when English does not answer. */
export function monthNamed(word: string): number | undefined {
  english ??= new Map([...namesIn("en"), ...OLDER_NAMES]);
  if (english.has(word)) return english.get(word);
  translated ??= new Map(LOCALES.flatMap(namesIn));
  return translated.get(word);
}
