import { expect, it } from "vitest";
import { schemaFor } from "../../../shared/store/item.ts";
import { PROGRAMME } from "../../../shared/store/programme.ts";
import { lifterOn } from "./lifters.ts";

it("a programme of format 1 keeps its loads, and gains what its lines said of percentages and AMRAP sets", () => {
  const line = (text: string, exerciseId: string, load: number | null) => ({
    line: text,
    exerciseId,
    name: exerciseId,
    sets: [{ load, unit: "lb", bw: false, reps: 5 }],
  });
  const exercises = [line("Squat: 1x5 @226", "back-squat", 226), line("Bench: 1x5+ @85%", "bench-press", null)];
  const stored = { rotation: ["A"], usesRpe: false, workouts: [{ name: "A", exercises }] };
  const me = lifterOn(schemaFor(PROGRAMME, 1).parse(stored));
  me.lift("226lbx5");
  me.wait(30);
  expect([me.told(0), me.told(1)]).toEqual([
    "Back Squat: 226 lb for 5.",
    "Bench Press: 85% of your training max for 5 or more.",
  ]);
});
