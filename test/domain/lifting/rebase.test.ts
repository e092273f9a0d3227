import fc from "fast-check";
import { expect, it } from "vitest";
import { rebased } from "../../../shared/domain/lifting/rebase.ts";
import { workoutSchema } from "../../../shared/domain/lifting/workout.ts";

const day = (minutes: number[], more = {}) =>
  workoutSchema.parse({
    ...{
      id: "2026-06-01-a",
      date: "2026-06-01",
      name: "Cardio",
      status: "done",
      source: "log",
      exercises: [],
      notes: [],
    },
    cardio: minutes.map((each) => ({ modality: "run", minutes: each })),
    ...more,
  });
const runs = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 4 });

it("two additions both land, and taking one back leaves the other", () => {
  const sorted = (workout) => workout.cardio.map(({ minutes }) => minutes).sort();
  fc.assert(
    fc.property(runs, runs, runs, (base, mine, theirs) => {
      const [before, after] = [day(base), day([...base, ...mine])];
      const both = rebased(day([...base, ...theirs]), before, after);
      expect(sorted(both)).toEqual([...base, ...mine, ...theirs].sort());
      expect(sorted(rebased(both, after, before))).toEqual([...base, ...theirs].sort());
    }),
    { seed: 1 },
  );
});

it("a line that somebody else has changed is a conflict, and their newer field stays", () => {
  expect(rebased(day([35]), day([30]), day([40]))).toBe("conflict");
  expect(rebased(day([30], { feel: 2 }), day([30]), day([40], { feel: 4 }))).toEqual(day([40], { feel: 2 }));
});
