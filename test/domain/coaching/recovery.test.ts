import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "../../../shared/domain/calendar.ts";
import { recoveryOn } from "../../../shared/domain/coaching/recovery/recovery.ts";
import { emptyHistory, MONDAY, runner, runWeeks, times, train, USUAL, withHrv } from "./histories.ts";

const DATE = "2026-04-23";
const RUN = [{ kind: "easy", km: 8 }];
const advise = (history, date = DATE, when = "tomorrow") => recoveryOn(history, date, when, RUN);

function daily(loads, settings = {}) {
  const history = emptyHistory(settings);
  for (const [index, load] of loads.entries()) {
    if (load > 0) train(history, addDays(DATE, index + 1 - loads.length), { minutes: load, effort: 1 });
  }
  return history;
}

/** 28 days with these weekly loads, the acute one on the first and the last of its days. */
const loaded = (acute, chronic, settings = {}) =>
  daily([4 * chronic - acute - 250, ...times(19, 0), 250, acute / 2, ...times(5, 0), acute / 2], settings);

describe("the workload ratio", () => {
  // Williams and others (2017) give 1.43 for each of these athletes; the loads are those of CRAN's ACWR package.
  test.each([
    [[...times(21, 30), ...times(7, 50)]],
    [[15, 15, 20, 20, 20, 25, 25, 25, 25, 30, 30, 30, 35, 35, 35, 35, 35, 40, 45, 45, 45, 40, 40, 45, 45, 50, 60, 70]],
    [[55, 50, 40, 60, 45, 50, 50, 20, 30, 80, 25, 10, 30, 15, 20, 15, 5, 5, 15, 5, 5, 5, 5, 15, 45, 90, 95, 95]],
  ])("matches published series %#", (loads) => {
    expect(advise(daily(loads))).toMatchObject({ acwr: 1.43, provisional: false, recommendation: "active_recovery" });
  });

  test.each([
    [7, 1.33],
    [14, 2],
  ])("counts %i days off as zeros", (off, acwr) => {
    expect(advise(daily([...times(28, 50), ...times(off, 0), ...times(7, 50)])).acwr).toBe(acwr);
  });

  test("a steady newcomer is never told to rest", () => {
    for (let days = 1; days <= 30; days++) {
      const { recommendation, provisional } = advise(daily(times(days, 100)));
      expect([recommendation, provisional]).toEqual([days < 3 ? null : "train_as_planned", days < 28]);
    }
  });

  test("a ratio just past a limit is shown past it", () => {
    expect(advise(loaded(451, 300))).toMatchObject({ acwr: 1.503, recommendation: "full_rest" });
  });

  test("nothing after the date changes the advice", () => {
    const loads = fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 1, maxLength: 40 });
    fc.assert(
      fc.property(loads, fc.integer({ min: 1, max: 9 }), (days, later) => {
        fc.pre(days.some(Boolean));
        const grown = withHrv(train(daily(days), addDays(DATE, later), { km: 30 }), addDays(DATE, later), [20]);
        expect(advise(grown)).toEqual(advise(daily(days)));
      }),
    );
  });
});

describe("the verdict", () => {
  test.each([
    [480, [55], "full_rest", "high_acwr"],
    [450, [55], "active_recovery", "elevated_acwr"],
    [450, [49], "full_rest", "elevated_acwr+hrv_suppressed"],
    [360, [49.5], "active_recovery", "elevated_acwr"],
    [359, [55], "train_as_planned", "normal_acwr"],
    [300, [48], "train_as_planned", "hrv_suppressed"],
    [240, [48, 48], "active_recovery", "hrv_suppressed_twice"],
    [239, [48, 48], "train_as_planned", "hrv_suppressed"],
    [239, [38], "active_recovery", "hrv_very_low"],
    [450, [28], "full_rest", "elevated_acwr+hrv_suppressed"],
    [300, [38.5], "train_as_planned", "hrv_suppressed"],
    [239, [55], "train_as_planned", "low_acwr"],
  ])("acute %i of 300 with HRV %j is %s", (acute, latest, recommendation, reason) => {
    expect(advise(withHrv(loaded(acute, 300), DATE, [...times(30, 55), ...latest]))).toMatchObject({
      recommendation,
      reason,
      detrainingRisk: acute < 240,
      altersPlan: recommendation !== "train_as_planned",
    });
  });

  test("for today, load ends yesterday and HRV is this morning's", () => {
    const history = withHrv(daily([...times(28, 50), 900]), DATE, [...times(30, 55), 40]);
    expect(advise(history, DATE, "today")).toMatchObject({ forDate: DATE, acwr: 1, hrv: { ms: 40, ageDays: 0 } });
  });

  test.each([
    [{}, "full_rest"],
    [{ trustRestDays: true }, "train_as_planned"],
    [{ approved: [{ kind: "trust_rest_days" }] }, "train_as_planned"],
  ])("after two days off, %j gives %s", (settings, recommendation) => {
    const history = daily([...times(25, 20), 900, 0, 0], settings);
    expect(advise(history)).toMatchObject({ recommendation, restDaysTaken: 2 });
    expect(advise(history, addDays(DATE, -1)).recommendation).toBe("full_rest");
    expect(advise(withHrv(history, DATE, [...times(30, 55), 40])).recommendation).toBe("full_rest");
  });
});

describe("HRV", () => {
  const hrvAfter = (values, settings = {}) => advise(withHrv(loaded(300, 300, settings), DATE, values));

  test("yesterday's reading stands in, once; an older one does not", () => {
    expect(hrvAfter([...times(30, 55), 40, null])).toMatchObject({ reason: "hrv_suppressed", hrv: { ageDays: 1 } });
    expect(hrvAfter([...times(30, 55), 40, null, null]).hrv).toBeNull();
  });

  test("a baseline needs seven readings, and takes 30 days", () => {
    expect(hrvAfter([...times(6, 55), 40]).hrv).toBeNull();
    expect(hrvAfter([...times(7, 55), 40]).hrv).toMatchObject({ baselineMs: 55, deltaPct: -27.3, suppressed: true });
    expect(hrvAfter([200, ...times(30, 55), 55]).hrv.baselineMs).toBe(55);
  });

  test.each([[{ metric: "sdnn" }], [{ source: "oura" }]])("a reading of %j has a baseline of its own", (series) => {
    const history = withHrv(loaded(300, 300), addDays(DATE, -2), times(30, 80));
    expect(advise(withHrv(history, DATE, [40], series)).hrv).toBeNull();
  });

  test.each([[{ hrvRule: "personal" }], [{ approved: [{ kind: "personal_hrv_rule" }] }]])(
    "%j passes over one bad night and catches a bad week",
    (settings) => {
      const noisy = times(30, [48, 62]).flat();
      expect(hrvAfter([...noisy, 44]).hrv.suppressed).toBe(true);
      expect(hrvAfter([...noisy, 44], settings).hrv.suppressed).toBe(false);
      expect(hrvAfter([...noisy, ...times(6, 46), 55], settings).hrv.suppressed).toBe(true);
    },
  );
});

describe("breaks and unknown days", () => {
  const off = { id: "b", kind: "sick", from: MONDAY, to: addDays(MONDAY, 13) };
  const backAfterTwoWeeks = () => runWeeks(runner(), [USUAL], addDays(MONDAY, 21));
  const BACK = addDays(MONDAY, 20);

  test("while sick the advice is rest, and never detraining", () => {
    const report = advise({ ...runner(), breaks: [{ ...off, to: null }] }, addDays(MONDAY, 8));
    expect(report).toMatchObject({ recommendation: "full_rest", reason: "sick", detrainingRisk: false });
    expect(report.possibleBreak).toBeNull();
  });

  test("a declared break holds chronic load for the return weeks and three more", () => {
    expect(advise(backAfterTwoWeeks(), BACK)).toMatchObject({ acwr: 2, possibleBreak: { from: MONDAY } });
    const history = { ...backAfterTwoWeeks(), breaks: [off] };
    expect(advise(history, BACK)).toMatchObject({ acwr: 1, chronicHeld: true, possibleBreak: null });
    expect(advise(history, addDays(off.to, 35)).chronicLoad).toBe(768);
    expect(advise(history, addDays(off.to, 36)).chronicLoad).toBe(0);
  });

  test("the first report after seven empty days asks, and the next does not", () => {
    const history = runner();
    expect(advise(history, addDays(MONDAY, 5)).possibleBreak).toBeNull();
    const first = advise(history, addDays(MONDAY, 6));
    expect(first.possibleBreak).toEqual({ from: MONDAY, to: addDays(MONDAY, 6) });
    expect(advise({ ...history, verdicts: [first] }, addDays(MONDAY, 7)).possibleBreak).toBeNull();
  });

  test("the first advice to rest after a gap asks again, and the next does not", () => {
    const history = { ...backAfterTwoWeeks(), verdicts: [advise(runner(), addDays(MONDAY, 6))] };
    const again = advise(history, BACK);
    expect(again.possibleBreak).toMatchObject({ from: MONDAY });
    history.verdicts.push(again);
    expect(advise(history, addDays(BACK, 1))).toMatchObject({ reason: "high_acwr", possibleBreak: null });
  });

  test("days that a source does not cover are not rest", () => {
    const unknown = [{ from: off.from, to: off.to }];
    expect(advise({ ...backAfterTwoWeeks(), unknown }, BACK)).toMatchObject({ acwr: 1, unknownDays: 14 });
    const silent = advise({ ...runner(), unknown }, addDays(MONDAY, 8));
    expect(silent).toMatchObject({ detrainingRisk: false, possibleBreak: null, restDaysTaken: 0 });
  });
});
