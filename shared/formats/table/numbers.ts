export type DecimalMark = "." | ",";

export interface WrittenNumber {
  value: number;
  /** For "1,250" and "1.250": the mark, and the value if it separates thousands instead. */
  grouped?: { mark: DecimalMark; value: number };
  /** The mark that this number proves to be the decimal one. */
  proves?: DecimalMark;
  /** The letters after it, in lower case. */
  unit: string;
}

const NUMBER = /^([+-]?)([\d.,' ]*\d[.,]?)(e[+-]?\d{1,3})? ?(\p{L}*)\.?$/u;
const MAX_LENGTH = 40;

/** What apps and spreadsheets write for "no value". */
export const isBlank = (text: string): boolean => /^([-–—]*|none|null|nan|#?n\/?a)$/i.test(text);

const otherThan = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");

function readDigits(digits: string): Omit<WrittenNumber, "unit"> | undefined {
  if (/^\d+$/.test(digits)) return { value: Number(digits) };
  const mark = digits.lastIndexOf(",") > digits.lastIndexOf(".") ? "," : ".";
  const ungrouped = Number(digits.replace(/\D/g, ""));
  if (/^\d*[.,]\d*$/.test(digits)) {
    const value = Number(digits.replace(",", "."));
    const readsBothWays = /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);
    return readsBothWays ? { value, grouped: { mark, value: ungrouped } } : { value, proves: mark };
  }
  const match = /^\d{1,3}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/.exec(digits);
  if (!match) return undefined;
  if (match[2]) return { value: ungrouped / 10 ** match[2].length, proves: mark };
  return /[.,]/.test(digits) ? { value: ungrouped, proves: otherThan(mark) } : { value: ungrouped };
}

/** A number with either decimal mark, any grouping of thousands, and perhaps a unit after it. */
export function parseNumber(text: string): WrittenNumber | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const plain = text.normalize("NFKC").toLowerCase().replace("−", "-").replace("’", "'").replace(/^'/, "");
  const [, sign, digits = "", exponent, unit = ""] = NUMBER.exec(plain) ?? [];
  const number = readDigits(digits);
  if (!number) return undefined;
  const signed = (value: number): number => Number(`${sign}${value}${exponent ?? ""}`);
  const grouped = number.grouped && !exponent ? { ...number.grouped, value: signed(number.grouped.value) } : undefined;
  return { value: signed(number.value), grouped, proves: number.proves, unit };
}

/** The decimal mark of a whole file, if its numbers agree on one. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  const marks = new Set(cells.flatMap((cell) => parseNumber(cell)?.proves ?? []));
  return marks.size === 1 ? [...marks][0] : undefined;
}
