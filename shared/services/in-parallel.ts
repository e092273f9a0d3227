/** Enough to hide the table's latency, and well within what one partition takes in a second. */
const AT_ONCE = 8;

/** The results in the items' order. On a failure it waits for the work in flight, since a Lambda freezes when it answers. */
export async function inParallel<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let from = 0; from < items.length; from += AT_ONCE) {
    for (const outcome of await Promise.allSettled(items.slice(from, from + AT_ONCE).map(work))) {
      if (outcome.status === "rejected") throw outcome.reason;
      results.push(outcome.value);
    }
  }
  return results;
}
