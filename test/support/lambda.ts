import { fork } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../infra/bundle.ts";

/** Bundles outside the checkout, where a missing dependency or asset cannot be found by accident. */
export function bundled(entry: string) {
  const folder = mkdtempSync(join(tmpdir(), "spotter-bundle-"));
  const metafile = bundle(entry, folder);
  return {
    folder,
    inputs: Object.keys(metafile.inputs),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** A bundle in a process of its own, with no variables but these. */
export function startLambda(folder: string, env: Record<string, string>) {
  const child = fork(join(import.meta.dirname, "lambda-runner.js"), [pathToFileURL(join(folder, "index.mjs")).href], {
    cwd: folder,
    execArgv: [],
    silent: true,
    env: {
      AWS_REGION: "us-east-1",
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_ENDPOINT_URL: "http://127.0.0.1:9",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
      ...env,
    },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream!.on("data", (chunk) => {
      output += chunk;
    });
  }
  const waiting = new Map();
  const answerTo = (id: number) => new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  child.on("message", ({ id, result, error }) =>
    error ? waiting.get(id).reject(new Error(error)) : waiting.get(id).resolve(result),
  );
  child.on("close", () => {
    for (const { reject } of waiting.values()) reject(new Error(`The function ended: ${output}`));
  });
  const loaded = answerTo(0);

  return {
    loaded,
    output: () => output,
    stop: () => void child.kill(),
    async invoke(event: unknown) {
      await loaded;
      const id = waiting.size;
      const answer = answerTo(id);
      child.send({ id, event });
      return answer;
    },
  };
}
