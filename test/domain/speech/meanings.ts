import { understand } from "../../../shared/domain/speech/understand.ts";
import { setsText, speechContext } from "./scoring.ts";

// Today is Thursday 24 September 2026.

const short = (value) =>
  Array.isArray(value)
    ? value.map((each) => each.id ?? short(each)).join(",")
    : value?.from
      ? `${short(value.from)}..${short(value.to) ?? ""}`
      : value?.toString().replace("2026-", "");

const slots = (object) => Object.values(object).map(short).filter(Boolean);

function slotsOf({ kind, spans, sure, ...intent }) {
  if (!intent.reading) return slots(intent.query ?? intent.command ?? intent.request ?? intent.details ?? intent);
  const { exercises, cardio, notes, isFurtherSet } = intent.reading;
  return [
    ...exercises.map(({ naming, sets }) => `${naming.exercise?.id} ${setsText(sets)}`),
    ...cardio.flatMap(({ modality, km, minutes }) => slots({ modality, km, minutes })),
    ...notes.map((note) => `"${note}"`),
    ...(isFurtherSet ? ["further"] : []),
    ...(sure ? [] : ["unsure"]),
  ];
}

export const intentsOf = (text, extra = {}) => understand(text, speechContext(extra)).intents;

const OPAQUE = ["answer", "correction", "feedback"];

/** Each intent's kind and slots, in one line. */
export const meaningOf = (text, extra = {}) =>
  intentsOf(text, extra)
    .map((intent) => [intent.kind, ...(OPAQUE.includes(intent.kind) ? [] : slotsOf(intent))].join(" "))
    .join(" + ");

/** Rows of "words | other words => meaning". */
export const table = (rows) =>
  rows
    .trim()
    .split("\n")
    .flatMap((row) => {
      const [texts, meaning] = row.trim().split(" => ");
      return texts.split(" | ").map((text) => [text, meaning]);
    });

export const asking = (ask, extra = {}) => ({
  question: {
    ask,
    isDirect: false,
    isLatest: true,
    isOfItsDay: true,
    isJustAsked: false,
    context: speechContext(),
    ...extra,
  },
});
