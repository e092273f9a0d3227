import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scoreFile } from "./scoring.ts";

const folder = join(import.meta.dirname, "cases");

/** A question is no fault in these, though their labels do without one. */
const ASKED = ["r23-ru-025", "r24-en-013", "r28-ru-031", "r30-ru-040"];

it.each(readdirSync(folder))("reads the model-labelled dictations in %s exactly", (name) => {
  const scored = scoreFile(join(folder, name));
  expect(scored.length).toBeGreaterThanOrEqual(100);
  expect(scored.filter(({ id, verdict }) => verdict !== (ASKED.includes(id) ? "asked" : "exact"))).toEqual([]);
});
