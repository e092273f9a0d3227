import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, type Stack } from "aws-cdk-lib";
import { readStackSettings } from "../../infra/settings.ts";
import { spotterStack } from "../../infra/stack.ts";

export const EVERY_OPTION = {
  SPOTTER_ALARM_EMAIL: "operator@example.com",
  SPOTTER_MAIL_FROM: "coach@example.com",
  SPOTTER_DOMAIN: "coach.example.com",
  SPOTTER_CERTIFICATE_ARN: "arn:aws:acm:us-east-1:123456789012:certificate/example",
  STRAVA_CLIENT_ID: "1234",
  STRAVA_CLIENT_SECRET: "never-in-the-template",
};

/** The template as `cdk synth` writes it, validation included, without the time that bundling takes. */
export function synthesize(env: Record<string, string>, tamper: (stack: Stack) => void = () => {}) {
  const folder = mkdtempSync(join(tmpdir(), "spotter-synth-"));
  mkdirSync(join(folder, "code"));
  writeFileSync(join(folder, "code/index.mjs"), "");
  const app = new App({ outdir: join(folder, "out"), context: JSON.parse(readFileSync("cdk.json", "utf8")).context });
  const stack = spotterStack(app, readStackSettings(env), () => join(folder, "code"));
  tamper(stack);
  const { template } = app.synth().getStackArtifact(stack.artifactId);

  const ofType = (type: string) =>
    Object.entries(template.Resources as Record<string, never>)
      .map(([id, resource]) => Object.assign({ id }, JSON.parse(JSON.stringify(resource))))
      .filter(({ Type }) => Type === `AWS::${type}`);

  function lambda(name: string) {
    const { Properties } = ofType("Lambda::Function").find((fn) => fn.Properties.Description === `Spotter: ${name}`);
    const roleId = Properties.Role["Fn::GetAtt"][0];
    const statements = ofType("IAM::Policy")
      .filter((policy) => policy.Properties.Roles.some(({ Ref }) => Ref === roleId))
      .flatMap((policy) => policy.Properties.PolicyDocument.Statement);
    return { ...Properties, roleId, statements };
  }
  return { template, ofType, lambda };
}
