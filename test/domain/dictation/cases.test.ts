import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scoreFile } from "./scoring.ts";

const folder = join(import.meta.dirname, "cases");

// A case that the reader does not get exactly says so, with "still": "asked" or "silent".
it.each(readdirSync(folder))("reads the model-labelled dictations in %s", (name) => {
  const scored = scoreFile(join(folder, name));
  expect(scored.length).toBeGreaterThanOrEqual(100);
  expect(scored.filter(({ verdict, still }) => verdict !== still)).toEqual([]);
});
