// An import file for the app HTTP Shortcuts, in its format of October 2024. Later versions migrate it.
import type { Language } from "../../../../shared/domain/athlete/athlete.ts";
import { messagesFor } from "../../../../shared/messages/catalogue.ts";
import { sha256 } from "../../../../shared/platform/ids.ts";
import { REQUESTS, withVariables } from "./recipes.ts";

const FORMAT = { version: 81, compatibilityVersion: 78 };
const TIMEOUT_MS = 30_000;
const MULTILINE_FLAG = 2;

interface AndroidRequest {
  method: string;
  path: string;
  headers?: Record<string, string>;
  body?: { type: string; text: string };
}

const PLAIN = "text/plain; charset=utf-8";

/** Words go as plain text: the app encodes a variable for JSON once more each time that a request waits. */
const ANDROID_REQUESTS = {
  log: {
    ...{ method: "POST", path: REQUESTS.log.path },
    headers: { "Idempotency-Key": "{Key}", "Said-At": "{Time}" },
    body: { type: PLAIN, text: "{Words}" },
  },
  answer: {
    method: "POST",
    path: `${REQUESTS.answer.path}?questionId={Question}`,
    body: { type: PLAIN, text: "{Answer}" },
  },
  recovery: REQUESTS.recovery,
  typedHrv: {
    ...{ method: "POST", path: REQUESTS.healthHrv.path },
    headers: { "Said-At": "{Time}" },
    body: { type: "application/x-www-form-urlencoded", text: "hrvMs={HRV}" },
  },
} satisfies Record<string, AndroidRequest>;

/** The app wants UUIDs. These never change, so importing a newer file replaces the shortcuts of an older one. */
const idOf = (name: string): string =>
  sha256(`spotter ${name}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

const keyOf = (variable: string): string => `spotter${variable}`;
const placeholder = (variable: string): string => `{{${idOf(keyOf(variable))}}}`;
const variable = (name: string, more: object = {}): object => ({
  id: idOf(keyOf(name)),
  key: keyOf(name),
  type: "constant",
  value: "",
  ...more,
});

/** Run by the app after any answer. A gateway's error has no reply. Dialogs take HTML, so the reply is escaped. */
const replyScript = (language: Language): string => `let result = {};
try { result = JSON.parse(response.body); } catch (error) {}
const { id, reply, question } = result;
if (reply) {
  speak(reply, "${language}");
  const answer = question ? prompt(reply) : null;
  if (answer) enqueueShortcut("${idOf("answer")}", { ${keyOf("Id")}: id, ${keyOf("Question")}: question.id, ${keyOf("Answer")}: answer });
  if (!question) showDialog(reply.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\\n/g, "<br>"));
}`;

export function androidImportFile(language: Language, baseUrl: string, token: string): object {
  const { recipes, android } = messagesFor(language).web.shortcuts;
  const shortcut = (key: keyof typeof ANDROID_REQUESTS, name: string): object => {
    const { method, path, body, headers }: AndroidRequest = ANDROID_REQUESTS[key];
    return {
      id: idOf(key),
      name,
      method,
      url: baseUrl + withVariables(path, placeholder),
      headers: [
        { id: idOf(`${key} header`), key: "Authorization", value: `Bearer ${token}` },
        ...Object.entries(headers ?? {}).map(([header, value]) => ({
          id: idOf(`${key} ${header}`),
          key: header,
          value: withVariables(value, placeholder),
        })),
      ],
      ...(body && {
        requestBodyType: "custom_text",
        contentType: body.type,
        bodyContent: withVariables(body.text, placeholder),
      }),
      timeout: TIMEOUT_MS,
      retryPolicy: body ? "wait_for_internet" : "none",
      // The app says that a request waits for the network only if it would also say that one succeeded.
      responseHandling: {
        uiType: "toast",
        successOutput: body ? "message" : "none",
        successMessage: android.sent,
        failureOutput: "simple",
      },
      codeOnSuccess: replyScript(language),
      codeOnFailure: replyScript(language),
    };
  };
  const shown = [
    shortcut("log", recipes.log.name),
    shortcut("recovery", recipes.recovery.name),
    shortcut("typedHrv", recipes.hrv.name),
  ];
  return {
    ...FORMAT,
    categories: [
      { id: idOf("category"), name: "Spotter", shortcuts: shown },
      {
        id: idOf("hidden category"),
        name: android.answer,
        hidden: true,
        shortcuts: [shortcut("answer", android.answer)],
      },
    ],
    variables: [
      // Remembering the words keeps them on the phone, should the request fail.
      variable("Words", { type: "text", title: android.askWords, rememberValue: true, flags: MULTILINE_FLAG }),
      variable("HRV", { type: "number", title: android.askHrv }),
      // The app keeps a queued request's variables, so a retry has the same key and time.
      variable("Key", { type: "uuid" }),
      variable("Time", {
        type: "timestamp",
        data: JSON.stringify({ timestamp: { format: "yyyy-MM-dd'T'HH:mm:ssZ" } }),
      }),
      ...["Id", "Question", "Answer"].map((name) => variable(name)),
    ],
  };
}
