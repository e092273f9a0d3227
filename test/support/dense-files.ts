const times = (count: number, part: (at: number) => string, between = "") =>
  Array.from({ length: count }, (_, at) => part(at)).join(between);

const HEADER = "date,hrv_ms\n";

/** Files that are small once packed, and would take gigabytes to parse. Each with the words of its refusal. */
export const DENSE_FILES = {
  "one object with millions of keys": [
    () => `{"date":"2026-05-01","hrv_ms":50,${times(2_400_000, (at) => `"k${at}":1`, ",")}}`,
    "different field names",
  ],
  "records whose keys all differ": [
    () =>
      `[${times(100_000, (at) => `{"date":"2026-05-01","hrv_ms":50,${times(10, (key) => `"k${at}_${key}":1`, ",")}}`, ",")}]`,
    "different field names",
  ],
  "one long list": [() => `[{"date":"2026-05-01","hrv_ms":50,"a":[${"1,".repeat(15_000_000)}1]}]`, "values"],
  "deep nesting": [() => `[{"date":"2026-05-01","hrv_ms":50,"a":${"[".repeat(400_000)}`, "nested"],
  "wide rows": [() => HEADER + `2026-05-01,50${",".repeat(990)}\n`.repeat(30_000), "values"],
  "one row spread by quoted newlines": [
    () => `${HEADER}2026-05-01,50${`${",".repeat(900_000)}"\n"`.repeat(30)}\n`,
    "values",
  ],
} as const;
