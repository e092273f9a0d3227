import { expect, it } from "vitest";
import { rewritePrompt } from "../../../shared/domain/speech/rewrite/prompt.ts";
import { verifyRewrite } from "../../../shared/domain/speech/rewrite/verify.ts";
import { speechContext } from "./scoring.ts";

const verify = (words, answer) => verifyRewrite(words, answer, speechContext());

it.each([
  ["squats at a hundred and five, fives", "Back Squat: 105x5"],
  ["squats, 82,5 for 5", "Back Squat: 82.5x5"],
  ["benched the bar for 10", "Bench Press: 20x10"],
  ["bench, bar + 30 for 8", "Bench Press: 50x8"],
  ["bench with 25 a side for 8", "Bench Press: 70x8"],
  ["pulled three plates for 2", "Deadlift: 315lbx2"],
  ["squat 100 for 5, up 5 each set, three sets", "Back Squat: 100x5, 105x5, 110x5"],
  ["squat 80% of 150 for 3", "Back Squat: 120x3"],
  ["bench 225 lb for 5", "Bench Press: 102x5"],
  ["dips, 12 of them", "Dip: BWx12"],
  ["jogged for half an hour", "Run 30min"],
  ["5 miles in 42:30", "Run 42.5min, 5mi"],
  ["2k easy, 6x800m, 2k easy", "Run 8.8km"],
  ["squats 100 for 5", "Here are the lines:\n- **Back Squat**: 100x5"],
])("%j bears out %j", (words, answer) => {
  expect(verify(words, answer)).toMatchObject({ kind: "workout", reading: { sure: false } });
});

it.each([
  ["squats, three sets of five", "Back Squat: 100x5x3"],
  ["squats 100 for 5", "Back Squat: 100x5, 105x5"],
  ["squats 100 for 5", "Back Squat: 20x5, 100x5"],
  ["squats 100 for 5", "Back Squat: 220lbx5x1, 200x5"],
  ["squats 100 for 5", "Back Squat: 100x5\nPull-up: BWx8"],
  ["squats 100 for 5", "Back Squat: 100x5\nRun 45min, 8km"],
  ["squats 100 for 5", "Back Squat: 100x5\nand perhaps 3 more"],
  ["dips, 12 of them", "Dip: BW+10x12"],
  ["curled 900 for 5", "Hammer Curl: 900x5"],
  ["ran 10k, 5 minutes", "Run 5min, 10km"],
  ["that bench number is off", "no, bench was 85"],
  ["hmm", "Note: the athlete did 3 things"],
  ["hmm", "yes"],
])("%j does not bear out %j", (words, answer) => {
  expect(verify(words, answer)).toBeUndefined();
});

it("keeps none of the model's own remarks, and no detail that was not said", () => {
  const { reading } = verify(
    "squats 100 for 5, 40 minutes",
    "Back Squat: 100x5 — great depth\nDuration: 40 min\nFeel: 4\nNote: 1 more thing",
  );
  expect([reading.exercises[0].note, reading.details, reading.notes]).toEqual([undefined, { durationMin: 40 }, []]);
});

it.each([
  ["the ring said forty eight", "HRV 48", "command"],
  ["the ring said forty eight", "HRV 84", undefined],
  ["call yesterday's jog an 8", "yesterday's run was RPE 8", "command"],
  ["yesterday's jog was hard", "yesterday's run was RPE 8", undefined],
])("%j as %j is %s", (words, answer, kind) => expect(verify(words, answer)?.kind).toBe(kind));

it("answers every question that the model is offered", () => {
  const { system } = rewritePrompt("", speechContext());
  const questions = system.split(/\n| \| /).filter((line) => line.endsWith("?"));
  expect(questions.length).toBeGreaterThan(10);
  expect(questions.filter((line) => verify("hmm", line)?.kind !== "question")).toEqual([]);
});
