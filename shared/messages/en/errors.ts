/** What a value must be, by the name that a schema gives the rule. Each completes "FIELD must be …". */
const rules = {
  date: "a real date, written as 2026-04-23",
  instant: "a date and time with its offset, such as 2026-04-23T07:00:00Z",
  clockTime: "a time such as 07:30",
  url: "a full address, such as https://example.com/hook",
  email: "an email address",
  timezone: "a time zone name, such as Europe/Berlin",
  identifier: "lowercase letters, digits, - and _ only",
  oneLine: "one line of plain text",
  rising: "in rising order",
  ambiguousNumber: "written with a decimal point and no thousands separator",
  range: "no earlier than from",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};
export type FieldRule = keyof typeof rules;

export const errors = {
  notFound: "I can't find that. Check the id.",
  noRoute: (method: string, path: string): string => `There is no ${method} ${path}. The routes are listed at /docs.`,
  wrongMethod: (allowed: string): string => `This address takes only ${allowed}.`,
  noToken: "This needs your token. Send it in the header Authorization: Bearer, followed by the token.",
  badToken: "That token is unknown or was revoked. Ask whoever runs this Spotter for a new one.",
  adminOnly: "This needs the admin token.",
  athleteOnly: "This needs an athlete's token. The admin token only manages athletes and operations.",
  limitedToken: "This token can only log and read advice. Use a full token for this.",
  denied: {
    needs_voice:
      "This token can only log, correct the last 48 hours and hear current advice. For more, make a voice token under Settings → Phone shortcuts.",
    too_old:
      "This token can correct only the last 48 hours, so I changed nothing. Use the pages, or make a voice token under Settings → Phone shortcuts.",
    not_theirs:
      "You can add to a housemate's workout and correct what you said yourself. The rest is theirs, so I changed nothing.",
  },
  badSaidAt: "Said-At must be a time such as 2026-05-01T18:30:00+02:00.",
  badJson: "The body is not valid JSON. Check its quotes and commas, or send form fields.",
  badForm: "The form could not be read. Send it again, or send JSON.",
  damagedText: "The text is not valid UTF-8, so some of it would be misread. Send it as UTF-8.",
  bodyTooLarge: (maxKb: number): string => `The request is too large. The limit here is ${maxKb} KB.`,
  recordTooLarge: "That is too much to store in one piece. Split it up and send the parts.",
  badCursor: "The cursor is not one that this list gave. Start again without it.",
  futureDate: (date: string): string => `${date} is in the future. Check the date.`,
  keyReused: "That Idempotency-Key was already used for a different request. Use a new key.",
  keyInProgress: "The first request with that Idempotency-Key is still running. Try again in a moment.",
  linkExpired: "That link has expired. Ask for a new one.",
  diskFull: "The server's disk is full, so this may not have been saved. Free some space there, and send it again.",
  internal: "Something went wrong on my side. It is safe to try again.",
  field: {
    rules,
    body: "The body",
    missing: (field: string): string => `${field} is missing.`,
    unknown: (fields: string): string => `I don't know the field ${fields}. Check its spelling.`,
    mustBe: (field: string, rule: string): string => `${field} must be ${rule}.`,
    atLeast: (limit: number): string => `at least ${limit}`,
    above: (limit: number): string => `above ${limit}`,
    atMost: (limit: number): string => `at most ${limit}`,
    empty: (field: string): string => `${field} is empty.`,
    tooShort: (field: string, limit: number): string => `${field} is too short: it needs at least ${limit}.`,
    tooManyCharacters: (field: string, limit: number): string =>
      `${field} is too long: the limit is ${limit} characters.`,
    tooManyItems: (field: string, limit: number): string => `${field} has too many items: the limit is ${limit}.`,
    invalid: (field: string): string => `${field} is not valid. Its form is described at /docs.`,
  },
};
