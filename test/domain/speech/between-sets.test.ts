import { expect, test } from "vitest";
import { revised } from "../../../shared/domain/logging/proposal.ts";
import { asking, intentsOf, meaningOf, table } from "./meanings.ts";
import { speechContext } from "./scoring.ts";

const set = (load, reps, extra = {}) => ({ load, unit: "kg", bw: false, reps, ...extra });
const line = (exerciseId, ...sets) => ({ exerciseId, name: exerciseId, sets });
const underWay = [line("bench-press", set(60, 8)), line("back-squat", set(80, 5), set(90, 5, { rpe: 8 }))];
const lift = { id: "back-squat", name: "Back Squat" };
const MISHEARD = { topic: "misheard", doubts: [{ lift, heard: set(90, 5), previous: set(140, 5) }] };
const DETAILS = { topic: "details", duration: true, feel: true };

test.each(
  table(`
  92.5 for 5 | 92,5 на 5 => workout back-squat 92.5x5
  same again | again | one more | ещё один подход | то же самое => workout back-squat 90x5 further
  two more sets | ещё два подхода => workout back-squat 90x5 90x5 further
  one more set, 7 reps => workout back-squat 90x7 further
  4 reps | same weight for 4 | тот же вес на 4 => workout back-squat 90x4
  another set at 95 => workout back-squat 95x5 further
  one more set of bench => workout bench-press 60x8 further
  95 for 5 what's next => workout back-squat 95x5 + question today next
  no, 95 | it was 95 for 5 => correction
  I'm done | that's it for today | закончил => finish
  workout over, 55 minutes, felt 4 => finish 55 4`),
)("%j between sets is %s", (text, meaning) => expect(meaningOf(text, { underWay })).toBe(meaning));

test("a set with no name is in the unit of the last, and is added without a question", () => {
  const [{ reading }] = intentsOf("205 for 5", { underWay: [line("back-squat", set(185, 5, { unit: "lb" }))] });
  expect(reading).toMatchObject({ adds: true, sure: true, exercises: [{ sets: [{ load: 205, unit: "lb" }] }] });
});

test("a bare number is reps only after a plain bodyweight set, with nothing asked", () => {
  const pulling = { underWay: [line("pull-up", set(0, 8, { bw: true }))] };
  expect(meaningOf("7", pulling)).toBe("workout pull-up BWx7");
  expect(meaningOf("7", { ...pulling, ...asking({ topic: "rpe", lifts: [lift] }) })).toBe("answer");
  expect(meaningOf("7", { underWay })).toBe("");
});

test("with no workout under way there is no last set", () => {
  expect(meaningOf("same again")).toBe("talk noLastSet");
  expect(meaningOf("one more set of pull-ups, 8 reps")).toBe("workout pull-up BWx8 further");
});

test.each([
  [MISHEARD, {}, "workout"],
  [MISHEARD, { isDirect: true }, "workout"],
  [MISHEARD, { isDirect: true, isJustAsked: true }, "answer"],
  [{ topic: "rpe", lifts: [lift] }, { isDirect: true, isJustAsked: true }, "workout"],
  [DETAILS, { isDirect: true }, "workout"],
])("a whole set after question %#", (ask, how, kind) => {
  expect(intentsOf("95 for 5", { underWay, ...asking(ask, how) })).toMatchObject([{ kind }]);
});

test("a question about details swallows neither a workout nor a load", () => {
  const plan = [{ ...line("back-squat", set(100, 5)), line: "Back Squat: 1x5 @100" }];
  const text = "squats as planned, took 60 minutes, felt 4 out of 5";
  expect(meaningOf(text, { plan, ...asking(DETAILS) })).toBe("workout back-squat 100x5");
  expect(meaningOf("it was 95", asking(DETAILS))).toBe("correction");
  expect(meaningOf("it was 95", asking(DETAILS, { isDirect: true }))).toBe("answer");
});

test.each([
  ["you misheard, the bench was 85", { to: 85 }],
  ["I said 85, not 95", { from: 95, to: 85 }],
  ["ты ослышался, жим был 85", { to: 85 }],
  ["you misheard, bench 85 for 5", { restated: { heavy: [{ load: 85, reps: 5 }] } }],
])("%j corrects, and is never a new workout", (text, fix) => {
  const correction = { kind: "amend", fix, isAnnounced: true, mayBeNew: false };
  expect(intentsOf(text)).toMatchObject([{ correction, otherwise: undefined }]);
});

test("a sport may be the subject of a move", () => {
  const correction = { kind: "move", place: { date: "2026-09-23" } };
  expect(intentsOf("the run was yesterday")).toMatchObject([{ correction }]);
});

test.each(["the first is leg extension and the second is new", "lead curl is leg extension, zorb squat is new"])(
  "%j answers for two names",
  (text) => {
    const names = [
      { said: "lead curl", meaning: "matched", exerciseId: "leg-extension" },
      { said: "zorb squat", meaning: "new" },
    ];
    const unknown = asking({ topic: "unknown", names: ["lead curl", "zorb squat"], near: [] });
    expect(intentsOf(text, unknown)).toMatchObject([{ answer: { choices: { names } } }]);

    const exercises = [line("leg-curl", set(40, 10)), { ...line("zorb", set(50, 5)), name: "Zorb squat" }];
    const content = { exercises, cardio: [], notes: [] };
    const guesses = { added: ["zorb squat"], assumed: [{ said: "lead curl", lift: { id: "leg-curl" } }], leftOut: [] };
    const [{ answer }] = intentsOf(text, asking({ topic: "confirm", guesses }, { draft: content }));
    const outcome = revised({ content, guesses }, answer, speechContext({ newId: () => "zorb" }));
    expect(outcome.content.exercises.map(({ exerciseId }) => exerciseId)).toEqual(["leg-extension", "zorb"]);
    expect(outcome).toMatchObject({ accepted: true, guesses: { added: ["zorb squat"], assumed: [] } });
  },
);
