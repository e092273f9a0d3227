import { parse } from "lossless-json";

function numberOrDigits(literal: string): number | string {
  const value = Number(literal);
  return /^\d+$/.test(literal) && !Number.isSafeInteger(value) ? literal : value;
}

/** Gives an integer beyond 2^53 as its digits, where JSON.parse would round it. Undefined for text that is not JSON. */
export function parseStravaJson(text: string): unknown {
  try {
    return text === "" ? null : parse(text, null, numberOrDigits);
  } catch {
    return undefined;
  }
}
