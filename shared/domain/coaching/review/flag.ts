import * as z from "zod";
import { round } from "../../numbers.ts";

export const flagSchema = z.enum(["spike", "dip", "consistent"]);
export type Flag = z.infer<typeof flagSchema>;

/** What a week is judged on. */
export const measureSchema = z.enum(["km", "load"]);
export type Measure = z.infer<typeof measureSchema>;

const FLAG_BEYOND_PCT = 25;

/** Rounded far enough that floating point cannot push a value that is exactly on a limit over it. */
export const changePctOf = (value: number, baseline: number): number => round((value / baseline - 1) * 100, 6);

export const flagFor = (changePct: number): Flag =>
  changePct > FLAG_BEYOND_PCT ? "spike" : changePct < -FLAG_BEYOND_PCT ? "dip" : "consistent";
