import type { Page } from "../../store/queries.ts";
import { Refusal } from "../refusal.ts";

const MAX_PAGE_BYTES = 900_000;

/** A page of a list that is worked out whole. The cursor counts the items before it. */
export function pageOfList<T>(all: readonly T[], cursor = "0"): Page<T> {
  if (!/^\d+$/.test(cursor)) throw new Refusal("bad_request", (say) => say.errors.badCursor);
  const rest = all.slice(Number(cursor));
  let bytes = 0;
  const overflow = rest.findIndex((item, index) => {
    bytes += Buffer.byteLength(JSON.stringify(item));
    return index > 0 && bytes > MAX_PAGE_BYTES;
  });
  return overflow < 0
    ? { items: rest, next: null }
    : { items: rest.slice(0, overflow), next: String(Number(cursor) + overflow) };
}
