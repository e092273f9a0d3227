import * as z from "zod";
import { describeInvalidFields } from "../messages/invalid-fields.ts";
import { Refusal } from "./refusal.ts";

// Schemas for what people and phone shortcuts send, shared by the API and the pages' forms.

const DECIMAL = /^[+-]?\d+([.,]\d+)?$/;
const MAYBE_THOUSANDS = /^[1-9]\d{0,2},\d{3}$/;

/** A number, also as text with a decimal comma. "5,000" is refused where both 5 and 5000 would be accepted. */
export const numeric = (schema: z.ZodNumber): z.ZodType<number> =>
  z.preprocess((value, context) => {
    const text = typeof value === "string" ? value.trim() : "";
    if (!DECIMAL.test(text)) return value;
    if (MAYBE_THOUSANDS.test(text) && schema.safeParse(Number(text.replace(",", ""))).success) {
      context.addIssue({ code: "custom", message: "ambiguousNumber" });
    }
    return Number(text.replace(",", "."));
  }, schema);

const FLAG_WORDS = new Map<unknown, boolean>([
  ...["true", "yes", "on", "1", 1].map((word) => [word, true] as const),
  ...["false", "no", "off", "0", 0].map((word) => [word, false] as const),
]);

/** A boolean, also as a form or a shortcut spells one. */
export const flag: z.ZodType<boolean> = z.preprocess(
  (value) => FLAG_WORDS.get(typeof value === "string" ? value.toLowerCase() : value) ?? value,
  z.boolean(),
);

/** A list, also as one text with an item on each line. */
export const listOf = <T>(schema: z.ZodType<T[]>): z.ZodType<T[]> =>
  z.preprocess(
    (value) => (typeof value === "string" ? value.split(/\r?\n/).filter((line) => line.trim()) : value),
    schema,
  );

/** The same, for items that hold no comma, so that commas may separate them too. */
export const commaListOf = <T>(schema: z.ZodType<T[]>): z.ZodType<T[]> =>
  z.preprocess((value) => (typeof value === "string" ? value.replaceAll(",", "\n") : value), listOf(schema));

/** A name or a title: one line, so that it is safe in a subject or a header. */
export const label = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text), "oneLine");

/** ISO 8601 with an offset or Z; a time with neither could be in any zone. */
export const instantWithOffset = z.union(
  [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
  "instant",
);

/** Parses outside data, or refuses it naming each field at fault. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  throw new Refusal("invalid", (say) => describeInvalidFields(result.error.issues, say));
}
