import type { Language } from "../../../../shared/domain/athlete/athlete.ts";
import { READING_HINTS } from "../../../../shared/domain/upload/upload.ts";
import { type Messages, messagesFor } from "../../../../shared/messages/catalogue.ts";

// A service words its answers for a caller of the API. Someone on a page has no id to check and no parameter to send.

export function pageMessagesFor(language: Language): Messages {
  const say = messagesFor(language);
  const field = { ...say.errors.field, invalid: say.web.invalid };
  return { ...say, errors: { ...say.errors, notFound: say.web.noPage, field } };
}

const HINT = new RegExp(`\\b(${READING_HINTS.join("|")})=([\\w-]+)`, "g");

/** Turns an upload's `unit=lb` into the field and the choice that the form has for it. */
export function withHintsAsFields({ web }: Messages, text: string): string {
  const labels = new Map(Object.entries({ ...web.fields, ...web.units, ...web.upload.dateOrders }));
  return text.replace(HINT, (_, name: string, value: string) =>
    web.quoted(`${labels.get(name)}: ${labels.get(value) ?? value}`),
  );
}
