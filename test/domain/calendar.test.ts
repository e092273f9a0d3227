import { expect, test } from "vitest";
import { addDays, datesIn, epochMsAt, localDateAt, localTimeAt, weekOf } from "../../shared/domain/calendar.ts";

test("a week runs from Monday to Sunday", () => {
  expect(weekOf("2026-05-31")).toEqual({ from: "2026-05-25", to: "2026-05-31" });
  expect(weekOf("2026-06-01")).toEqual({ from: "2026-06-01", to: "2026-06-07" });
});

test("days count across leap days and years", () => {
  expect(datesIn({ from: "2028-02-28", to: "2028-03-01" })).toEqual(["2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(addDays("2027-01-01", -1)).toBe("2026-12-31");
});

test("an instant falls on the date of the zone", () => {
  const at = Date.parse("2026-04-24T05:30:00Z");
  expect([localDateAt(at, "America/Los_Angeles"), localTimeAt(at, "America/Los_Angeles")]).toEqual([
    "2026-04-23",
    "22:30",
  ]);
});

test("a time that daylight saving skips moves forward", () => {
  expect(localTimeAt(epochMsAt("2026-03-29", "02:30", "Europe/Berlin"), "Europe/Berlin")).toBe("03:30");
});
