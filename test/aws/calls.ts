import { request as forward, type IncomingMessage } from "node:http";
import { loopback } from "../support/loopback.ts";
import { ACCOUNT } from "./moto.ts";

/** A call as IAM sees it. `caller` is the access key, which each function has its own of. */
export interface AwsCall {
  caller: string;
  action: string;
  resource: string;
}

export const arnOf = (service: string, resource: string) => `arn:aws:${service}:us-east-1:${ACCOUNT}:${resource}`;

function jsonCall(service: string, operation: string, input) {
  if (service === "secretsmanager") return { action: `${service}:${operation}`, resource: input.SecretId };
  if (service === "sqs") {
    return {
      action: `sqs:${operation.replace(/Batch$/, "")}`,
      resource: arnOf("sqs", input.QueueUrl.split("/").at(-1)),
    };
  }
  const table = input.TableName ?? Object.keys(input.RequestItems)[0];
  const index = input.IndexName ? `/index/${input.IndexName}` : "";
  return { action: `${service}:${operation}`, resource: arnOf(service, `table/${table}${index}`) };
}

function callOf({ method, url, headers }: IncomingMessage, body: Buffer): AwsCall {
  const { pathname, searchParams } = new URL(url!, "http://127.0.0.1");
  const formField = (name: string) => new RegExp(`name="${name}"\r\n\r\n(.*)\r\n`).exec(body.toString("latin1"))?.[1];
  const credential =
    /Credential=([^,]+)/.exec(headers.authorization ?? "")?.[1] ??
    searchParams.get("X-Amz-Credential") ??
    formField("X-Amz-Credential");
  const [caller, , , service] = credential!.split("/");

  const operation = String(headers["x-amz-target"] ?? "").split(".")[1];
  if (operation) return { caller, ...jsonCall(service, operation, JSON.parse(body.toString())) };
  if (service === "ses")
    return { caller, action: "ses:SendRawEmail", resource: arnOf("ses", "identity/coach@example.com") };
  const path = pathname.replace(/^\/|\/$/g, "");
  if (searchParams.has("list-type")) return { caller, action: "s3:ListBucket", resource: `arn:aws:s3:::${path}` };
  const verb = { GET: "Get", PUT: "Put", POST: "Put", DELETE: "Delete" }[method!];
  return {
    caller,
    action: `s3:${verb}Object`,
    resource: `arn:aws:s3:::${path}${method === "POST" ? `/${formField("key")}` : ""}`,
  };
}

/** Passes every request on to moto, and keeps what each asked for. */
export async function recordingProxy(motoUrl: string) {
  const calls: AwsCall[] = [];
  const proxy = await loopback((request, body, response) => {
    calls.push(callOf(request, body));
    const { expect: _expect, "transfer-encoding": _encoding, ...headers } = request.headers;
    forward(
      motoUrl + request.url,
      { method: request.method, headers: { ...headers, "content-length": body.length } },
      (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    ).end(body);
  });
  return { ...proxy, calls };
}

const fits = (pattern: string, value: string) =>
  pattern.endsWith("*") ? value.startsWith(pattern.slice(0, -1)) : pattern === value;

export const isAllowed = (statements, { action, resource }: Omit<AwsCall, "caller">): boolean =>
  statements.some(
    ({ Effect, Action, Resource }) =>
      Effect === "Allow" &&
      [Action].flat().includes(action) &&
      [Resource].flat().some((pattern) => fits(pattern, resource)),
  );
