import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { HttpResult } from "../../functions/strava-webhook/handler.ts";

const MAX_BODY_BYTES = 1024 ** 2;

/** Serves a function that takes the HTTP API's events as they are. */
export const behindGateway = (handler: (event: unknown) => Promise<HttpResult>): Hono =>
  new Hono().all("*", bodyLimit({ maxSize: MAX_BODY_BYTES }), async ({ req }) => {
    const { pathname, search } = new URL(req.url);
    const { statusCode, headers, body } = await handler({
      rawPath: pathname,
      rawQueryString: search.slice(1),
      requestContext: { http: { method: req.method } },
      body: await req.text(),
      isBase64Encoded: false,
    });
    return new Response(body, { status: statusCode, headers });
  });
