import type { Header, Layout } from "./layout.ts";
import { decodeText, isAside, keyOf } from "./text.ts";

export interface HeaderLine extends Header {
  /** Counted from zero. */
  lineIndex: number;
  /** Undefined for the keys of a JSON file. */
  separator?: string;
}

const SEPARATORS = [",", ";", "\t", "|"];
/** How far down a header may be, below titles and export details. */
const MAX_TITLE_LINES = 30;

// Every layout asks about the same head, and an archive has thousands of them.
const candidatesByHead = new WeakMap<Buffer, HeaderLine[]>();

function jsonKeys(text: string): HeaderLine[] {
  const names = new Set(Array.from(text.matchAll(/"([^"\n]{1,80})"\s*:/g), (match) => match[1] ?? ""));
  return [{ keys: [...names].map(keyOf), sample: [], lineIndex: 0 }];
}

/** Splits with no regard to quotes: enough to recognise a layout, whose columns are located again after parsing. */
function splitLines(lines: readonly string[]): HeaderLine[] {
  return lines.flatMap((line, lineIndex) => {
    const below = lines.slice(lineIndex + 1).find((next) => /\d/.test(next)) ?? "";
    const declared = /^"?sep=(.)/i.exec(lines[0] ?? "")?.[1];
    return (declared ? [declared] : SEPARATORS)
      .filter((separator) => line.includes(separator))
      .map((separator) => ({
        keys: line.split(separator).map(keyOf),
        sample: below.split(separator).map((cell) => cell.replaceAll('"', "").trim()),
        lineIndex,
        separator,
      }))
      .sort((a, b) => b.keys.length - a.keys.length);
  });
}

function candidatesIn(head: Buffer): HeaderLine[] {
  const { text } = decodeText(head);
  const lines = text.split("\n", MAX_TITLE_LINES);
  const first = lines.find((line) => line.trim() !== "" && !isAside(line)) ?? "";
  if (/^\s*<[?!a-z]/i.test(first)) return [];
  return /^\s*(\{|\[\s*(\{|$))/.test(first) ? jsonKeys(text) : splitLines(lines);
}

/** The first line of the file's head that is the layout's header, under any separator. */
export function findHeader<Field extends string>(head: Buffer, layout: Layout<Field>): HeaderLine | undefined {
  const candidates = candidatesByHead.get(head) ?? candidatesIn(head);
  candidatesByHead.set(head, candidates);
  return candidates.find((candidate) => layout.locate(candidate));
}
