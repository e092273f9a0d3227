import * as z from "zod";
import { dateSchema } from "../../../shared/domain/calendar.ts";
import type { Page } from "../../../shared/store/queries.ts";

export const idParams = z.object({ id: z.string().max(200) });
export const dateParams = z.object({ date: dateSchema });

/** Add to it with `safeExtend`. */
export const listQuery = z
  .object({ from: dateSchema.optional(), to: dateSchema.optional(), cursor: z.string().max(600).optional() })
  .refine(({ from, to }) => !from || !to || from <= to, { message: "range", path: ["to"] });

export const pageOf = <T>(item: z.ZodType<T>): z.ZodType<Page<T>> =>
  z.object({ items: z.array(item), next: z.string().nullable() });

/** Plain text in the athlete's language, fit to be read aloud. */
export const replySchema = z.object({ reply: z.string() });

/** `token` is null in a replay under an `Idempotency-Key`, since a new token is never stored. */
export const newTokenSchema = replySchema.extend({ token: z.string().nullable() });
