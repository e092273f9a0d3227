import { readFileSync } from "node:fs";
import { Queue } from "aws-cdk-lib/aws-sqs";
import { expect, test, vi } from "vitest";
import { adviceOnFailure } from "../../infra/deploy-failure.ts";
import { readStackSettings } from "../../infra/settings.ts";
import { sum } from "../../shared/domain/numbers.ts";
import { FUNCTIONS, SCHEDULES } from "../../shared/manifest.ts";
import { EVERY_OPTION, synthesize } from "../support/template.ts";

const { template, ofType, lambda } = synthesize(EVERY_OPTION);
const actionsOf = (name: string) => lambda(name).statements.flatMap(({ Action }) => Action);

test("the data outlives the stack and can be restored", () => {
  const [[table], [bucket]] = [ofType("DynamoDB::Table"), ofType("S3::Bucket")];
  expect([table.DeletionPolicy, bucket.DeletionPolicy]).toEqual(["RetainExceptOnCreate", "RetainExceptOnCreate"]);
  // It would keep a failed first deployment from rolling back, so the steps after it turn it on.
  expect(table.Properties.DeletionProtectionEnabled).toBeUndefined();
  expect(table.Properties).toMatchObject({
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    TimeToLiveSpecification: { AttributeName: "ttl", Enabled: true },
  });
  expect(bucket.Properties.VersioningConfiguration).toEqual({ Status: "Enabled" });
});

test("the bucket is private, TLS-only, and announces only incoming files", () => {
  const [{ Properties: bucket }] = ofType("S3::Bucket");
  expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
  expect(ofType("S3::BucketPolicy")[0].Properties.PolicyDocument.Statement).toMatchObject([
    { Effect: "Deny", Condition: { Bool: { "aws:SecureTransport": "false" } } },
  ]);
  expect(bucket.NotificationConfiguration.QueueConfigurations).toMatchObject([
    { Filter: { S3Key: { Rules: [{ Name: "prefix", Value: "incoming/" }] } } },
  ]);
  const expiring = bucket.LifecycleConfiguration.Rules.filter((rule) => rule.ExpirationInDays);
  expect(expiring.map((rule) => rule.Prefix)).toEqual(["incoming/", "exports/"]);
  expect(bucket.CorsConfiguration.CorsRules[0].AllowedOrigins).toEqual(["https://coach.example.com"]);
});

test("each function has a role of its own, with no wildcard action and no scan", () => {
  const names = Object.keys(FUNCTIONS);
  expect(ofType("Lambda::Function")).toHaveLength(names.length);
  expect(new Set(names.map((name) => lambda(name).roleId)).size).toBe(names.length);
  expect(names.flatMap(actionsOf).filter((action) => /\*|Scan/.test(action))).toEqual([]);
  expect(names.filter((name) => actionsOf(name).includes("ses:SendRawEmail"))).toEqual(["deliver"]);
  expect(actionsOf("scheduler").filter((action) => action.startsWith("dynamodb"))).toEqual(["dynamodb:Query"]);
});

test("each queue outwaits its function, reports partial failures and has dead letters", () => {
  const mappings = ofType("Lambda::EventSourceMapping");
  expect(mappings).toHaveLength(3);
  for (const { Properties: mapping } of mappings) {
    const queue = template.Resources[mapping.EventSourceArn["Fn::GetAtt"][0]].Properties;
    expect(queue.VisibilityTimeout).toBeGreaterThan(template.Resources[mapping.FunctionName.Ref].Properties.Timeout);
    expect(queue.RedrivePolicy.deadLetterTargetArn).toBeDefined();
    expect(mapping.FunctionResponseTypes).toEqual(["ReportBatchItemFailures"]);
  }
});

test("there is a schedule for each job and one for retries", () => {
  const inputs = ofType("Scheduler::Schedule").map(({ Properties }) => JSON.parse(Properties.Target.Input).schedule);
  expect(inputs.sort()).toEqual([...SCHEDULES].sort());
});

test("the API is throttled, and logs no path", () => {
  const [{ Properties: stage }] = ofType("ApiGatewayV2::Stage");
  expect(stage.DefaultRouteSettings).toMatchObject({ ThrottlingRateLimit: 25, ThrottlingBurstLimit: 100 });
  expect(stage.AccessLogSettings.Format).not.toMatch(/path|sourceIp/i);
  const routes = ofType("ApiGatewayV2::Route").map(({ Properties }) => Properties.RouteKey);
  expect(routes.sort()).toEqual(["$default", "ANY /strava/webhook/{proxy+}"]);
});

test("every alarm reaches the operator and has a runbook entry", () => {
  const alarms = ofType("CloudWatch::Alarm");
  expect(alarms).toHaveLength(4);
  for (const { Properties: alarm } of alarms) {
    expect(alarm.AlarmActions).toEqual([{ Ref: ofType("SNS::Topic")[0].id }]);
    expect(readFileSync("docs/runbook.md", "utf8")).toContain(`\n## ${/"(\w+)"/.exec(alarm.AlarmDescription)![1]}\n`);
  }
  expect(ofType("SNS::Subscription")[0].Properties.Endpoint).toBe("operator@example.com");
});

test("no secret is in the template", () => {
  expect(JSON.stringify(template)).not.toContain(EVERY_OPTION.STRAVA_CLIENT_SECRET);
});

test("a resource that breaks a rule of cdk-nag stops the synthesis", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect(() => synthesize({}, (stack) => new Queue(stack, "Careless"))).toThrow(/validation/i);
});

test("a domain without its certificate is refused by name", () => {
  expect(() => readStackSettings({ SPOTTER_DOMAIN: "coach.example.com" })).toThrow("SPOTTER_CERTIFICATE_ARN");
});

test("only the API may call a model, and only the one that is named", () => {
  const grants = (SPOTTER_MODEL) => {
    const { lambda } = synthesize({ SPOTTER_MODEL });
    return Object.keys(FUNCTIONS).flatMap((name) =>
      lambda(name).statements.flatMap(({ Action, Resource, Condition }) => {
        const arns = JSON.stringify(Resource).match(/[a-z-]+\/[^"]+/g);
        return String(Action).startsWith("bedrock")
          ? [[name, Action, arns?.sort(), Object.keys(Condition?.StringEquals ?? {})]]
          : [];
      }),
    );
  };
  const [invoke, model] = ["bedrock:InvokeModel", "foundation-model/amazon.nova-lite-v1:0"];
  expect(grants("")).toEqual([]);
  expect(grants("amazon.nova-lite-v1:0")).toEqual([["api", invoke, [model, "project/default"], []]]);
  expect(grants("eu.amazon.nova-lite-v1:0")).toEqual([
    ["api", invoke, ["inference-profile/eu.amazon.nova-lite-v1:0", "project/default"], []],
    ["api", invoke, [model], ["bedrock:InferenceProfileArn"]],
  ]);
  expect(() => readStackSettings({ SPOTTER_MODEL: "amazon.*" })).toThrow("SPOTTER_MODEL");
});

test("another server's key is a secret that only the API reads", () => {
  const env = { SPOTTER_MODEL: "big", SPOTTER_MODEL_URL: "https://models.example.com/v1", SPOTTER_MODEL_KEY: "hush" };
  const { template, lambda } = synthesize(env);
  const readers = Object.keys(FUNCTIONS).filter((name) => lambda(name).Environment.Variables.SPOTTER_MODEL_KEY_ARN);
  expect(readers).toEqual(["api"]);
  expect(JSON.stringify(template)).not.toMatch(/hush|bedrock/);
});

test("workers and ticks together leave a new account room for requests", () => {
  const capsOf = (stack) =>
    stack.ofType("Lambda::EventSourceMapping").map(({ Properties }) => Properties.ScalingConfig.MaximumConcurrency);
  const expressions = ofType("Scheduler::Schedule").map(({ Properties }) => Properties.ScheduleExpression);
  const ticksAt = (minute: number) =>
    expressions.filter((expression) => {
      const [, first = 0, step = 1] = /cron\((\d+)\/(\d+)/.exec(expression) ?? [];
      return minute % Number(step) === Number(first);
    }).length;
  expect(sum(capsOf({ ofType })) + Math.max(...Array.from({ length: 60 }, (_, minute) => ticksAt(minute)))).toBe(8);

  const club = synthesize({
    SPOTTER_WORKERS: "20",
    SPOTTER_MAX_MEMORY_MB: "512",
    SPOTTER_MAIL_FROM: "Club <coach@example.com>",
  });
  expect(capsOf(club)).toEqual([20, 20, 20]);
  expect(Math.max(...Object.keys(FUNCTIONS).map((name) => club.lambda(name).MemorySize))).toBe(512);
  expect(JSON.stringify(club.lambda("deliver").statements)).toContain('"ses:FromAddress":"coach@example.com"');
});

test("a deployment that fails for an account's memory limit names the setting", () => {
  const output =
    "'MemorySize' value failed to satisfy constraint: Member must have value less than or equal to 512 (Service: Lambda";
  expect(adviceOnFailure("deploy", output)).toContain("SPOTTER_MAX_MEMORY_MB=512");
  expect(adviceOnFailure("deploy", "Access denied")).not.toContain("MEMORY");
});

test("bounces and complaints of this stack's mail reach the deliveries' queue", () => {
  const [{ Properties: destination }] = ofType("SES::ConfigurationSetEventDestination");
  expect(destination.EventDestination.MatchingEventTypes).toEqual(["bounce", "complaint"]);
  expect(lambda("deliver").Environment.Variables.SPOTTER_MAIL_CONFIGURATION_SET).toEqual(
    destination.ConfigurationSetName,
  );
  expect(JSON.stringify(ofType("Events::Rule")[0].Properties.Targets)).toContain("deliveries");
});
