import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import * as z from "zod";
import { adviceOnFailure } from "./deploy-failure.ts";
import { finishDeployment, outputsSchema } from "./finish-deployment.ts";
import { addressIn, operatorEnvironment, readStackSettings, SETTINGS_FILE } from "./settings.ts";

const OUTPUTS_FILE = "cdk.out/outputs.json";

async function cdk(command: string, ...args: string[]): Promise<void> {
  const program = createRequire(import.meta.url).resolve("aws-cdk/bin/cdk");
  const child = spawn(process.execPath, [program, command, ...args], {
    stdio: ["inherit", "inherit", "pipe"],
    env: { ...process.env, CDK_DISABLE_CLI_TELEMETRY: "true" },
  });
  let output = "";
  child.stderr.on("data", (chunk: Buffer) => {
    output += chunk;
    process.stderr.write(chunk);
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(adviceOnFailure(command, output));
}

async function deploy(): Promise<void> {
  const { values } = parseArgs({ options: { "new-admin-token": { type: "boolean" }, yes: { type: "boolean" } } });
  const env = operatorEnvironment();
  const settings = readStackSettings(env);
  if (!settings.SPOTTER_ALARM_EMAIL) {
    console.warn(`Nobody will hear of an alarm. Set SPOTTER_ALARM_EMAIL in ${SETTINGS_FILE} and deploy again.`);
  }

  await cdk("bootstrap");
  await cdk("deploy", "--outputs-file", OUTPUTS_FILE, ...(values.yes ? ["--require-approval", "never"] : []));

  const stacks = z.record(z.string(), z.unknown()).parse(JSON.parse(readFileSync(OUTPUTS_FILE, "utf8")));
  const lines = await finishDeployment(outputsSchema.parse(stacks[settings.SPOTTER_STACK_NAME]), {
    mailFrom: addressIn(settings.SPOTTER_MAIL_FROM ?? ""),
    stravaClientSecret: env.STRAVA_CLIENT_SECRET,
    modelKey: env.SPOTTER_MODEL_KEY,
    newAdminToken: values["new-admin-token"] ?? false,
  });
  console.log(["", ...lines].join("\n"));
}

await deploy().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
