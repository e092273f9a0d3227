import type { Language } from "../domain/athlete/athlete.ts";
import * as en from "./en/index.ts";
import * as ru from "./ru/index.ts";

/** Everything said to an athlete. English sets the shape, so a phrase missing from another language fails to compile. */
export type Messages = typeof en;

const CATALOGUES: Record<Language, Messages> = { en, ru };

export const messagesFor = (language: Language): Messages => CATALOGUES[language];
