import { describe, expect, test } from "vitest";
import { addDays } from "../../../shared/domain/calendar.ts";
import { planOn } from "../../../shared/domain/coaching/plan/in-force.ts";
import { dayChoicesOf } from "../../../shared/domain/coaching/plan/moves.ts";
import { adherenceOn } from "../../../shared/domain/coaching/review/adherence.ts";
import { lift, MONDAY, noteIn, PROGRAMME, perform, runner, sendPlan, times, train } from "./histories.ts";
import { ATHLETES } from "./simulation.ts";

const on = (day: number) => addDays(MONDAY, day);
const weekOf = (plan) => plan.days.map(({ items }) => items.map(({ kind, km }) => `${kind} ${km}`).join() || "-");
const kindsOf = (plan) => weekOf(plan).map((day) => day.split(" ")[0]);

function move(history, from: number, to: number) {
  const [item] = planOn(history, on(from)).days[from].items;
  history.adjustments.push({ item, from: on(from), to: on(to), under: dayChoicesOf(history.athlete) });
}

/** Sent: tempo on Tuesday, easy on Thursday and Saturday, long on Sunday. */
function underWay(settings = {}) {
  const history = runner(undefined, settings);
  return { history, sent: sendPlan(history, MONDAY) };
}

test("a race in the middle of a week is followed by three days off and short, easy runs", () => {
  const { history } = underWay();
  train(history, on(0), { km: 42.2 });
  const plan = planOn(history, on(1));
  expect(weekOf(plan)).toEqual(["-", "-", "-", "-", "-", "easy 5", "easy 5"]);
  expect(noteIn(plan, "race_this_week").date).toBe(MONDAY);
  expect(adherenceOn(history, on(6))).toMatchObject({ planned: 2, plannedKm: 10 });
  expect(plan.mode).toBe("after_race");
});

test("a run moved into the days off after a race goes there, with a warning", () => {
  const { history } = underWay();
  train(history, on(0), { km: 42.2 });
  move(history, 6, 2);
  const plan = planOn(history, on(1));
  expect(weekOf(plan)).toEqual(["-", "-", "easy 5", "-", "-", "easy 5", "-"]);
  expect(noteIn(plan, "rule_broken").rule).toBe("days_off_after_race");
});

test("an ultrarunner's usual long run is no race", () => {
  const history = runner(times(6, [15, 15, 15, 42]));
  const sent = sendPlan(history, MONDAY);
  train(history, on(1), { km: 43 });
  expect(planOn(history, on(2)).days).toEqual(sent.days);
});

describe("a change of settings during the week", () => {
  test("leaves the days behind as they were, and plans no second quality run", () => {
    const { history, sent } = underWay();
    perform(history, on(1), sent.days[1].items[0]);
    history.athlete.unavailableDays = ["tuesday", "thursday"];
    const plan = planOn(history, on(2));
    expect(plan.days.slice(0, 2)).toEqual(sent.days.slice(0, 2));
    expect(kindsOf(plan).filter((kind) => kind !== "easy" && kind !== "-")).toEqual(["tempo", "long"]);
    expect(kindsOf(plan)[3]).toBe("-");
  });

  test("plans no second long run, also after the plan is sent again", () => {
    const { history, sent } = underWay({ longRunDay: "monday" });
    perform(history, on(0), sent.days[0].items[0]);
    history.athlete.longRunDay = "saturday";
    sendPlan(history, on(1));
    expect(kindsOf(planOn(history, on(1))).map((kind) => kind === "long")).toEqual([true, ...Array(6).fill(false)]);
  });

  test.each([
    ["was moved forward", (history) => move(history, 6, 0)],
    ["was not planned", () => {}],
  ])("counts a long run that %s, and keeps the week's runs", (_how, before) => {
    const { history } = underWay();
    before(history);
    train(history, on(0), { km: 12 });
    history.athlete.longRunDay = "saturday";
    const ahead = kindsOf(planOn(history, on(1))).slice(1);
    expect(ahead.filter((kind) => kind !== "-").sort()).toEqual(["easy", "easy", "tempo"]);
  });

  test("keeps the week's volume when the new long-run day is over", () => {
    const { history, sent } = underWay();
    perform(history, on(1), sent.days[1].items[0]);
    history.athlete.longRunDay = "monday";
    const plan = planOn(history, on(2));
    expect(kindsOf(plan).sort()).toEqual(kindsOf(sent).sort());
    expect(Math.abs(plan.totalKm - sent.totalKm)).toBeLessThanOrEqual(0.5);
  });

  test("carries the rotation on", () => {
    const { history } = underWay({ programme: PROGRAMME, liftingDays: ["monday", "thursday"] });
    lift(history, on(0), { name: "Lower" });
    history.athlete.liftingDays = ["wednesday", "saturday"];
    const { days } = planOn(history, on(1));
    expect(days.flatMap(({ items }) => items.flatMap(({ name }) => name ?? []))).toEqual(["Lower", "Upper"]);
  });

  test("outranks an earlier move", () => {
    const { history } = underWay();
    move(history, 6, 5);
    history.athlete.unavailableDays = ["saturday"];
    expect(kindsOf(planOn(history, on(0))).slice(5)).toEqual(["-", "long"]);
  });

  test("leaves a move that it has no bearing on", () => {
    const { history } = underWay();
    move(history, 6, 4);
    history.athlete.unavailableDays = ["wednesday"];
    expect(kindsOf(planOn(history, on(0))).slice(4)).toEqual(["long", "easy", "-"]);
  });

  test("takes no run away for a short jog", () => {
    const { history, sent } = underWay();
    train(history, on(0), { km: 2 });
    history.athlete.liftingDays = ["friday"];
    expect(planOn(history, on(1)).totalKm).toBe(sent.totalKm);
  });

  test("keeps a key run that the evening's advice had already put off", () => {
    const { history } = underWay();
    history.athlete.learned = [
      { proposalId: "p", action: { kind: "no_workout", workout: "quality", weekday: "tuesday" } },
    ];
    const fresh = planOn(history, on(0));
    history.verdicts.push({ date: on(0), forDate: on(1), planned: fresh.days[1].items });
    train(history, on(1), { km: 6 });
    expect(planOn(history, on(2)).days).toEqual(fresh.days);
  });
});

describe("a short illness", () => {
  const sickUntil = (to) => ({ ...runner(), breaks: [{ id: "b", kind: "sick", from: on(-2), to }] });

  test("leaves a plan on its last day, with the first runs easy", () => {
    const plan = planOn(sickUntil(MONDAY), MONDAY);
    expect(kindsOf(plan)).toEqual(["-", "easy", "-", "easy", "-", "easy", "long"]);
    expect(noteIn(plan, "easy_after_illness")).toBeDefined();
  });

  test("leaves a long run where the athlete moves it", () => {
    const history = sickUntil(on(1));
    history.adjustments.push({ item: { kind: "long", km: 12 }, from: on(6), to: on(3) });
    expect(kindsOf(planOn(history, on(2)))[3]).toBe("long");
  });

  test("leaves a day empty that the athlete had cleared", () => {
    const history = runner();
    move(history, 1, 4);
    history.breaks = [{ id: "b", kind: "sick", from: MONDAY, to: MONDAY }];
    const kinds = kindsOf(planOn(history, on(1)));
    expect([kinds[1], kinds[4]]).toEqual(["-", "easy"]);
  });

  test("empties only its own days when its end is known, and keeps what was done before it", () => {
    const history = { ...runner(), breaks: [{ id: "b", kind: "sick", from: on(2), to: on(3) }] };
    expect(kindsOf(planOn(history, on(2)))).toEqual(["-", "tempo", "-", "-", "-", "easy", "long"]);
  });

  test("of five days is followed by five easy days with less running", () => {
    const history = { ...runner(), breaks: [{ id: "b", kind: "sick", from: on(-5), to: on(-1) }] };
    expect(weekOf(planOn(history, MONDAY))).toEqual(["-", "easy 4.5", "-", "easy 4.5", "-", "easy 6.5", "long 12"]);
  });
});

test("a week whose every workout falls in a trip is a break", () => {
  const history = { ...runner(), breaks: [{ id: "b", kind: "away", from: on(1), to: on(6) }] };
  expect(planOn(history, on(1)).mode).toBe("break");
});

test("next week's plan is a preview, and keeps its quality run when an easy one is due before it", () => {
  const approved = [{ kind: "easy_run_next", after: on(-6) }];
  const history = { ...runner([...times(5, [6, 8, 6, 12]), []], { approved }), today: on(-6) };
  history.unknown = [{ from: on(-5), to: MONDAY }];
  const plan = planOn(history, MONDAY);
  expect([plan.notes[0], kindsOf(plan)[1]]).toEqual([{ kind: "preview" }, "tempo"]);
});

test("a cap approved during the week holds for the whole of it", () => {
  const { history, sent } = underWay();
  for (const day of [1, 3]) perform(history, on(day), sent.days[day].items[0]);
  const capped = (km) => {
    history.athlete.learned = [{ proposalId: "p", action: { kind: "weekly_cap", km } }];
    return planOn(history, on(4));
  };
  expect(capped(20).totalKm).toBeLessThanOrEqual(20);
  expect(capped(20).totalKm).toBeGreaterThan(18);
  expect([capped(10).totalKm, noteIn(capped(10), "weekly_cap"), noteIn(capped(10), "cap_passed").km]).toEqual([
    13.5,
    undefined,
    10,
  ]);
});

test("a missed workout that brings squats to the day before the long run has them light", () => {
  const settings = { programme: PROGRAMME, liftingDays: ["wednesday", "saturday"], longRunDay: "sunday" };
  const { history, sent } = underWay(settings);
  Object.assign(history, { today: on(5), openFrom: on(5) });
  expect(sent.days[5].items.at(-1).name).toBe("Upper");
  const plan = planOn(history, on(5));
  expect([plan.days[5].items.at(-1), noteIn(plan, "rule_broken")]).toMatchObject([
    { name: "Lower", legs: "light" },
    undefined,
  ]);
});

describe("a constraint", () => {
  const constrained = (constraint, settings = {}) => {
    const { history } = underWay(settings);
    history.adjustments.push({ id: "c", openFrom: MONDAY, to: constraint.from, ...constraint });
    return planOn(history, MONDAY);
  };

  test.each([
    ["shortens an easy run", { from: on(3), minutes: 30 }, "-,tempo 7,-,easy 5,-,easy 6.5,long 12"],
    ["exchanges the long run for an easy one", { from: on(6), minutes: 30 }, "-,tempo 7,-,easy 6.5,-,long 12,easy 5"],
    ["moves what a day off held", { from: on(3) }, "-,tempo 7,easy 6.5,-,-,easy 6.5,long 12"],
    ["moves nothing into the past", { from: on(5), to: on(6), openFrom: on(5) }, "-,tempo 7,-,easy 6.5,-,-,-"],
    ["takes a sport out", { from: MONDAY, to: on(6), sports: ["run"] }, "-,-,-,-,-,-,-"],
  ])("%s", (_, constraint, week) => expect(weekOf(constrained(constraint)).join()).toBe(week));

  test("exchanges a long ride for a short one", () => {
    const history = ATHLETES.cyclist();
    history.adjustments.push({ id: "c", openFrom: on(4), from: on(5), to: on(5), minutes: 45 });
    expect(
      planOn(history, on(4))
        .days.slice(5)
        .map(({ items }) => items[0].minutes),
    ).toEqual([45, 180]);
  });

  test("cuts the sets of lifting, and moves a second workout to another day", () => {
    const plan = constrained({ from: on(3), minutes: 20 }, { programme: PROGRAMME, liftingDays: ["thursday"] });
    expect(plan.days[3].items).toMatchObject([{ kind: "strength", minutes: 20, setsPct: 40 }]);
    expect(plan.totalKm).toBe(32);
  });
});
