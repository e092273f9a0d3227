const MAX_LENGTH = 60;

/** Enough of someone's text to recognise it, on one line. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_LENGTH + 1).replace(/[\s\p{Cc}]+/gu, " ")];
  return characters.slice(0, MAX_LENGTH).join("") + (characters.length > MAX_LENGTH ? "…" : "");
}
