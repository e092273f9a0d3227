export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** One item for each key: the last, in the place of the first. */
export const uniqueBy = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** A sorted copy, ascending by the first key, then by the next. Text compares by code unit, in any locale. */
export function sortBy<T>(items: Iterable<T>, ...keys: ((item: T) => number | string)[]): T[] {
  return [...items].sort((a, b) => {
    for (const keyOf of keys) {
      const [left, right] = [keyOf(a), keyOf(b)];
      if (left !== right) return left < right ? -1 : 1;
    }
    return 0;
  });
}

/** The items in runs. A run ends with each item that passes the test, and with the last. */
export function splitAfter<T>(items: readonly T[], endsRun: (item: T, at: number) => boolean): T[][] {
  const runs: T[][] = [];
  let from = 0;
  items.forEach((item, at) => {
    if (at < items.length - 1 && !endsRun(item, at)) return;
    runs.push(items.slice(from, at + 1));
    from = at + 1;
  });
  return runs;
}
