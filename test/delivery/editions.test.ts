import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_SCHEDULE } from "../../shared/domain/athlete/schedule.ts";
import { addDays, DAY_MS, localDateAt, toInstant } from "../../shared/domain/calendar.ts";
import { occurrencesAround, scheduledEdition, stillCurrent } from "../../shared/domain/delivery/editions.ts";

const at = (time: string, timezone = "UTC") => ({
  timezone,
  schedule: { ...DEFAULT_SCHEDULE, recovery: { enabled: true, time } },
});

test("across any change of the clocks, each day has exactly one set time", () => {
  const changes = fc.constantFrom(
    ["Europe/Berlin", "2026-03-29"],
    ["Europe/Berlin", "2026-10-25"],
    ["America/Santiago", "2026-09-06"],
    ["America/Santiago", "2026-04-05"],
    ["Australia/Lord_Howe", "2026-10-04"],
    ["America/Nuuk", "2026-03-29"],
  );
  const times = fc.constantFrom("00:00", "00:30", "02:00", "02:15", "02:30", "03:00", "20:00", "23:30");
  fc.assert(
    fc.property(changes, times, ([zone, date], time) => {
      const athlete = at(time, zone);
      let { next: occurrence } = occurrencesAround(athlete, "recovery", Date.parse(date) - 3 * DAY_MS);
      for (let day = 0; day < 5; day++) {
        const { latest, next } = occurrencesAround(athlete, "recovery", occurrence.atMs);
        expect([latest, next.date]).toEqual([occurrence, addDays(occurrence.date, 1)]);
        const edition = scheduledEdition(athlete, "recovery", latest.date);
        expect(stillCurrent(edition, localDateAt(latest.atMs, zone))?.period).toBe(edition.period);
        occurrence = next;
      }
    }),
    { numRuns: 60 },
  );
});

test("a time that spring skips comes an hour later", () => {
  const { next } = occurrencesAround(at("02:30", "Europe/Berlin"), "recovery", Date.parse("2026-03-28T12:00:00Z"));
  expect(toInstant(next.atMs)).toBe("2026-03-29T01:30:00.000Z");
});

test.each([
  ["review", "2026-06-07", "2026-06-01", "2026-06-07"],
  ["review", "2026-06-08", "2026-06-01", "2026-06-07"],
  ["review", "2026-06-11", "2026-06-01", "2026-06-07"],
  ["review", "2026-06-12", "2026-06-08", "2026-06-12"],
  ["plan", "2026-06-07", "2026-06-08", "2026-06-08"],
  ["plan", "2026-06-08", "2026-06-08", "2026-06-08"],
  ["plan", "2026-06-11", "2026-06-08", "2026-06-11"],
  ["patterns", "2026-06-09", "2026-06-08", "2026-06-09"],
] as const)("a %s set for %s is of the week of %s", (job, day, period, date) => {
  expect(scheduledEdition(at("20:00"), job, day)).toEqual({ job, period, date });
});

test("a plan goes stale with its week, and a review a week later", () => {
  const [plan, review] = [
    scheduledEdition(at("20:00"), "plan", "2026-06-01"),
    scheduledEdition(at("20:00"), "review", "2026-06-07"),
  ];
  expect(["2026-06-07", "2026-06-08"].map((today) => stillCurrent(plan, today))).toEqual([plan, null]);
  expect(["2026-06-14", "2026-06-15"].map((today) => stillCurrent(review, today))).toEqual([review, null]);
});
