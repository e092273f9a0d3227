import type * as z from "zod";
import type { Athlete } from "../../../shared/domain/athlete/athlete.ts";
import type { Messages } from "../../../shared/messages/catalogue.ts";
import type { Caller } from "../../../shared/services/athletes/tokens.ts";
import type { Deps } from "../../../shared/services/deps.ts";
import { parseInput } from "../../../shared/services/input.ts";

/** `logging` takes any athlete's token, also one limited to logging and advice; `athlete` takes only a full one. */
export type Access = "public" | "logging" | "athlete" | "admin";

interface Description<Params, Query, Body, Answer> {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** As OpenAPI writes it: `/v1/uploads/{id}`. */
  path: string;
  summary: string;
  access: Access;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  /** JSON or form fields. */
  body?: z.ZodType<Body>;
  /** The body's field that a plain-text body fills. */
  plainTextField?: string;
  /** The handler takes `bytes` as they came, up to this many. */
  maxRawBytes?: number;
  /** Said in place of the usual refusal of a body that is too large. */
  tooLarge?: (say: Messages) => string;
  /** 200, unless stated. */
  status?: 200 | 201 | 202;
  /** The JSON answer, or the media type of the Response that the handler makes itself. */
  answer: z.ZodType<Answer> | { mediaType: string };
  /** The handler knows a repeated `Idempotency-Key` by `operationId`, so no answer is kept for it. */
  knowsRepeats?: boolean;
  /** Fields of the answer that are never kept for an `Idempotency-Key` replay. */
  secretFields?: string[];
}

/** A request once its caller is known and its body is read. */
export interface Incoming {
  deps: Deps;
  caller: Caller | null;
  say: Messages;
  request: Request;
  /** The body, unparsed. */
  bytes: Buffer;
  /** The same for every repeat under one `Idempotency-Key`; undefined without one. */
  operationId: string | undefined;
  params: unknown;
  query: unknown;
  body: unknown;
}

type Call<Level extends Access, Params, Query, Body> = Omit<Incoming, "params" | "query" | "body"> & {
  athlete: Level extends "logging" | "athlete" ? Athlete : undefined;
  params: Params;
  query: Query;
  body: Body;
};

/** Routes are plain data, so the router, the OpenAPI document and the access tests cannot disagree. */
export interface Route extends Description<unknown, unknown, unknown, unknown> {
  run(incoming: Incoming): Promise<unknown>;
}

export function route<Level extends Access, Params, Query, Body, Answer>({
  handle,
  ...description
}: Description<Params, Query, Body, Answer> & {
  access: Level;
  handle(call: Call<Level, Params, Query, Body>): Promise<NoInfer<Answer> | Response>;
}): Route {
  const parsed = (part: "params" | "query" | "body", incoming: Incoming): unknown => {
    const schema: z.ZodType | undefined = description[part];
    return schema && parseInput(schema, incoming[part]);
  };
  return {
    ...description,
    run: (incoming) =>
      handle({
        ...incoming,
        athlete: incoming.caller?.role === "athlete" ? incoming.caller.athlete : undefined,
        params: parsed("params", incoming),
        query: parsed("query", incoming),
        body: parsed("body", incoming),
      } as Call<Level, Params, Query, Body>),
  };
}
