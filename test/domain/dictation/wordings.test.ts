import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { hear } from "./scoring.ts";

// Each paragraph is a workout after "= ", then ways to say it. One marked "? " may be asked about instead.
const families = readFileSync(new URL("wordings.txt", import.meta.url), "utf8")
  .trim()
  .split("\n\n")
  .map((paragraph) => paragraph.slice("= ".length).split("\n"));

it.each(families.map(([workout, ...wordings]) => ({ workout, wordings })))("$workout", ({ workout, wordings }) => {
  const misread = wordings.filter((wording) => {
    const { got, asked } = hear(wording.replace(/^\? /, "").replaceAll("\\n", "\n"));
    return asked ? !wording.startsWith("? ") : got.replace("done | ", "") !== workout;
  });
  expect(misread).toEqual([]);
});
