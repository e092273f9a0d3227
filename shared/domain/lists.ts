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
