import { messagesFor } from "../../../shared/messages/catalogue.ts";
import { sha256, stableId } from "../../../shared/platform/ids.ts";
import type { Deps } from "../../../shared/services/deps.ts";
import { type KeptAnswer, runOnce } from "../../../shared/services/idempotency.ts";
import { SYSTEM } from "../../../shared/store/keys.ts";
import { authorise, identify } from "./access.ts";
import { fieldsOf, MAX_BODY_BYTES, parseBody, readBytes } from "./body.ts";
import { asRefusal, requestedLanguage, respond, respondWithProblem } from "./respond.ts";
import type { Incoming, Route } from "./route.ts";

function keptAnswer({ status = 200, secretFields = [] }: Route, answer: unknown): KeptAnswer | null {
  if (answer instanceof Response) return null;
  const hidden = Object.fromEntries(secretFields.map((field) => [field, null]));
  return { status, body: Object.assign({}, answer, hidden) };
}

/** A multipart body differs from one sending to the next by its random boundary alone. */
function fingerprintOf({ request, bytes }: Incoming): string {
  const boundary = /boundary="?([^";]+)/.exec(request.headers.get("content-type") ?? "")?.[1];
  const content = boundary ? bytes.toString("latin1").replaceAll(boundary, "") : bytes;
  return stableId(new URL(request.url).search, sha256(content));
}

async function answer(route: Route, incoming: Incoming): Promise<Response> {
  const { deps, request, caller } = incoming;
  const asResponse = (result: unknown): Response =>
    result instanceof Response ? result : respond(request, route.status ?? 200, result);
  const key = request.headers.get("idempotency-key");
  if (!key || !caller || route.method !== "POST") return asResponse(await route.run(incoming));

  const owner = caller.role === "athlete" ? caller.athlete.id : SYSTEM;
  const id = stableId(owner, new URL(request.url).pathname, key);
  if (route.knowsRepeats) return asResponse(await route.run({ ...incoming, operationId: id }));
  const outcome = await runOnce(deps, {
    owner,
    id,
    fingerprint: fingerprintOf(incoming),
    run: () => route.run({ ...incoming, operationId: id }),
    keep: (result) => keptAnswer(route, result),
  });
  return "replay" in outcome
    ? respond(request, outcome.replay.status, outcome.replay.body)
    : asResponse(outcome.result);
}

/** Every convention of the API, applied to one request: access, body, idempotency, language and errors. */
export async function serve(deps: Deps, route: Route, request: Request, params: unknown): Promise<Response> {
  let say = messagesFor(requestedLanguage(request));
  try {
    const caller = route.access === "public" ? null : await identify(deps, request);
    if (caller?.role === "athlete") say = messagesFor(caller.athlete.language);
    if (caller) authorise(caller, route.access);

    const bytes = await readBytes(request, route.maxRawBytes ?? MAX_BODY_BYTES, route.tooLarge);
    const body =
      route.body && (await parseBody(bytes, request.headers.get("content-type") ?? "", route.plainTextField));
    const query = fieldsOf(new URL(request.url).searchParams);
    return await answer(route, { deps, caller, say, request, bytes, params, query, body, operationId: undefined });
  } catch (error) {
    return respondWithProblem(request, asRefusal(error, deps.log), say);
  }
}
