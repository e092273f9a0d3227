import { StringDecoder } from "node:string_decoder";
import { SaxesParser } from "saxes";
import type { SourceFile } from "./format.ts";

const MAX_DEPTH = 64;
/** saxes holds a tag or a text whole, so this bounds its memory. */
const MAX_CHARS_BETWEEN_TAGS = 8_000_000;

/** Faults that real exports have and that lose no element. An undefined entity stays as it was written. */
const HARMLESS_FAULT =
  /^(disallowed character\.|undefined entity|malformed character entity|duplicate attribute|no whitespace between|the string "]]>")/;

/** Names are local: `ns3:hr` is `hr`. */
export interface XmlVisitor {
  open(name: string, attributes: Readonly<Record<string, string | undefined>>, line: number): void;
  close?(name: string): void;
  /** Called before `close` with the trimmed text of an element that has some and no children. Leaving it out is faster. */
  text?(name: string, text: string): void;
}

/** Where reading stopped. Everything before that line was visited. */
export interface XmlDamage {
  line: number;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

function encodingOf(head: Buffer): string {
  if ((head[0] === 0xff && head[1] === 0xfe) || (head[0] !== 0 && head[1] === 0)) return "utf-16le";
  if ((head[0] === 0xfe && head[1] === 0xff) || (head[0] === 0 && head[1] !== 0)) return "utf-16be";
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(head.toString("latin1", 0, 256))?.[1];
  try {
    const { encoding } = new TextDecoder(declared);
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return encoding.startsWith("utf-16") ? "utf-8" : encoding;
  } catch {
    return "utf-8";
  }
}

function decoderFor(head: Buffer): (bytes: Buffer) => string {
  const encoding = encodingOf(head);
  if (encoding === "utf-8") {
    const fast = new StringDecoder("utf8");
    return (bytes) => fast.write(bytes);
  }
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true });
}

/** Finds the root without parsing what precedes it, so that a DTD, sound or not, has no effect. */
function findRoot(head: Buffer): { name: string; prolog: string } | null {
  const text = decoderFor(head)(head);
  if (!text.trimStart().startsWith("<")) return null;
  for (const match of text.matchAll(/<!--.*?(?:-->|$)|<!ENTITY[^"'<>]*(?:"[^"]*"|'[^']*')|<([A-Za-z_][\w.:-]*)/gs)) {
    if (match[1]) return { name: localName(match[1]), prolog: text.slice(0, match.index) };
  }
  return null;
}

/** Null when the bytes are not XML. */
export const xmlRootName = (head: Buffer): string | null => findRoot(head)?.name ?? null;

class Stop extends Error {}

class TolerantParser extends SaxesParser {
  override fail(message: string): this {
    if (!HARMLESS_FAULT.test(message)) throw new Stop(message);
    return this;
  }
}

/** Streams the root element through `visitor`. Gives null when it was read to its end. */
export async function readXml(file: SourceFile, visitor: XmlVisitor): Promise<XmlDamage | null> {
  const prolog = findRoot(file.head)?.prolog ?? "";
  const linesSkipped = prolog.split("\n").length - 1;
  const parser = new TolerantParser();
  let [depth, charsSinceTag, charsToSkip] = [0, 0, prolog.length];
  let text: string | null = null;
  let isComplete = false;

  parser.on("opentag", (tag) => {
    if (++depth > MAX_DEPTH) throw new Stop("too deep");
    charsSinceTag = 0;
    text = "";
    visitor.open(localName(tag.name), tag.attributes, parser.line + linesSkipped);
  });
  parser.on("closetag", (tag) => {
    const name = localName(tag.name);
    const trimmed = text?.trim();
    if (trimmed) visitor.text?.(name, trimmed);
    text = null;
    visitor.close?.(name);
    isComplete = --depth === 0;
  });
  if (visitor.text) {
    const append = (more: string): void => {
      if (text !== null) text += more;
    };
    parser.on("text", append);
    parser.on("cdata", append);
  }

  const decode = decoderFor(file.head);
  try {
    for await (const bytes of (await file.open()) as AsyncIterable<Buffer>) {
      const chunk = decode(bytes);
      charsSinceTag += chunk.length;
      if (charsSinceTag > MAX_CHARS_BETWEEN_TAGS) throw new Stop("too long");
      parser.write(charsToSkip > 0 ? chunk.slice(charsToSkip) : chunk);
      charsToSkip -= chunk.length;
    }
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    // Padding after the root loses nothing. A second document or a stray closing tag does.
    if (!error.message.startsWith("text data outside")) isComplete = false;
  }
  return isComplete ? null : { line: parser.line + linesSkipped };
}
