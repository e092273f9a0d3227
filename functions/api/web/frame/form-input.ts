import type * as z from "zod";
import type { Messages } from "../../../../shared/messages/catalogue.ts";
import { describeInvalidFields } from "../../../../shared/messages/invalid-fields.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";

export type FieldName = keyof Messages["web"]["fields"];

/** Browsers send each line break as CR LF. */
export const textsIn = (form: FormData, name: string): string[] =>
  form.getAll(name).flatMap((value) => (typeof value === "string" ? [value.replaceAll("\r\n", "\n")] : []));

export const textIn = (form: FormData, name: string): string => textsIn(form, name)[0] ?? "";

export const isTicked = (form: FormData, name: string): boolean => textIn(form, name) !== "";

/** The named fields, with `blank` for each one that was left empty. */
export const valuesIn = (form: FormData, names: readonly FieldName[], blank?: null): Record<string, unknown> =>
  Object.fromEntries(names.map((name) => [name, textIn(form, name).trim() || blank]));

/** As `parseInput`, but a fault names the field by the label that it has on the page. */
export function parseFields<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  throw new Refusal("invalid", (say) => {
    const labels = new Map<unknown, string>(Object.entries(say.web.fields));
    const labelled = result.error.issues.map((issue) => {
      const label = labels.get(issue.path.findLast((part) => labels.has(part)));
      return label ? { ...issue, path: [say.web.quoted(label)] } : issue;
    });
    return describeInvalidFields(labelled, say);
  });
}
