import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import { faultOfUrl, isPublicAddress } from "./addresses.ts";
import type { ResolveHost } from "./dns.ts";

const TIMEOUT_MS = 15_000;
/** An answer is read only for the wait that it may ask for. */
const MAX_ANSWER_BYTES = 8192;

export interface JsonPost {
  url: string;
  headers?: Record<string, string>;
  body: string;
}

export interface PostRules {
  resolveHost: ResolveHost;
  allowPrivate: boolean;
  /** For the whole exchange, from the look-up to the end of the answer. */
  timeoutMs?: number;
}

export interface PostAnswer {
  status: number;
  retryAfter: string | undefined;
  body: string;
}

export type PostFault = "forbidden_address" | "unknown_host" | "certificate" | "timeout" | "unreachable";

class LookupFailed extends Error {
  override name = "LookupFailed";
  constructor(readonly fault: PostFault) {
    super(fault);
  }
}

/** The socket connects to exactly the addresses that are checked here, so a name cannot change in between. */
const guardedLookup =
  ({ resolveHost, allowPrivate }: PostRules): LookupFunction =>
  (hostname, options, done) => {
    void resolveHost(hostname)
      .catch(() => [])
      .then((addresses) => {
        const [first] = addresses;
        if (!first) return done(new LookupFailed("unknown_host"), []);
        if (!allowPrivate && !addresses.every(({ address }) => isPublicAddress(address))) {
          return done(new LookupFailed("forbidden_address"), []);
        }
        return options.all ? done(null, addresses) : done(null, first.address, first.family);
      });
  };

function faultOf(error: NodeJS.ErrnoException): PostFault {
  if (error instanceof LookupFailed) return error.fault;
  if (error.name === "AbortError") return "timeout";
  return /CERT|SSL|TLS|UNABLE_TO_VERIFY|EPROTO/.test(error.code ?? "") ? "certificate" : "unreachable";
}

async function readAnswer(response: IncomingMessage): Promise<PostAnswer> {
  let body = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      body = Buffer.concat([body, chunk]);
      if (body.length >= MAX_ANSWER_BYTES) break;
    }
  } catch {
    // The status has come, and it stands however the body ends.
  }
  return { status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"], body: body.toString() };
}

/** One POST to an address that an athlete chose. It follows no redirect. */
export function postJson(post: JsonPost, rules: PostRules): Promise<PostAnswer | { fault: PostFault }> {
  const url = new URL(post.url);
  if (!rules.allowPrivate && faultOfUrl(url)) return Promise.resolve({ fault: "forbidden_address" });
  return new Promise((resolve) => {
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, {
      method: "POST",
      headers: { "content-type": "application/json", "user-agent": "Spotter", ...post.headers },
      // A pooled socket would skip the look-up.
      agent: false,
      lookup: guardedLookup(rules),
      signal: AbortSignal.timeout(rules.timeoutMs ?? TIMEOUT_MS),
    });
    // An unanswered upgrade closes the socket without an error.
    request.on("close", () => resolve({ fault: "unreachable" }));
    request.on("error", (error) => resolve({ fault: faultOf(error) }));
    request.on("response", (response) => resolve(readAnswer(response)));
    request.end(post.body);
  });
}
