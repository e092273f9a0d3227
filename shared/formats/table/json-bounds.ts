import type { Messages } from "../../messages/catalogue.ts";
import { UnreadableFile } from "../format.ts";

// Parsed, JSON takes many times the memory of its text, and a different key costs the most. So it is measured first.

const JSON_LIMITS = { values: 2_000_000, containers: 500_000, keys: 2000, depth: 64 };

const [QUOTE, BACKSLASH, LINE_END, COMMA, COLON] = [34, 92, 10, 44, 58];
const opens = (code: number): boolean => code === 91 || code === 123;
const closes = (code: number): boolean => code === 93 || code === 125;

/** The index after a string that starts at `from`. A line's end closes it, so a broken line of JSON Lines hides no other. */
function endOfString(text: string, from: number): number {
  let at = from + 1;
  for (
    let code = text.charCodeAt(at);
    at < text.length && code !== QUOTE && code !== LINE_END;
    code = text.charCodeAt(at)
  )
    at += code === BACKSLASH ? 2 : 1;
  return at + 1;
}

export function refuseIfTooDense(text: string, say: Messages): void {
  const keys = new Set<string>();
  let [values, containers, depth, stringFrom, stringTo] = [0, 0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      [stringFrom, stringTo] = [at, endOfString(text, at)];
      at = stringTo - 1;
    } else if (code === COLON && keys.add(text.slice(stringFrom, stringTo)).size > JSON_LIMITS.keys) {
      throw new UnreadableFile(say.tables.tooManyKeys(JSON_LIMITS.keys));
    } else if (code === COMMA && ++values > JSON_LIMITS.values) {
      throw new UnreadableFile(say.tables.tooManyCells(JSON_LIMITS.values));
    } else if (opens(code)) {
      if (++containers > JSON_LIMITS.containers)
        throw new UnreadableFile(say.appExports.tooManyRecords(JSON_LIMITS.containers));
      if (++depth > JSON_LIMITS.depth) throw new UnreadableFile(say.tables.nestedTooDeep(JSON_LIMITS.depth));
    } else if (closes(code)) depth--;
  }
}
