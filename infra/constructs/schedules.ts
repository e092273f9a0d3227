import { Duration, Stack } from "aws-cdk-lib";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import type { Function as LambdaFunction } from "aws-cdk-lib/aws-lambda";
import { CfnSchedule } from "aws-cdk-lib/aws-scheduler";
import { Construct } from "constructs";
import { SCHEDULES, type ScheduleName } from "../../shared/manifest.ts";

const REPORT_SCHEDULES = SCHEDULES.filter((schedule) => schedule !== "retries");

/** The reports take turns, a minute each, so that only two ticks ever start together. */
const expressionOf = (schedule: ScheduleName): string =>
  schedule === "retries"
    ? "rate(1 minute)"
    : `cron(${REPORT_SCHEDULES.indexOf(schedule)}/${REPORT_SCHEDULES.length} * * * ? *)`;

export class Schedules extends Construct {
  constructor(scope: Construct, id: string, scheduler: LambdaFunction) {
    super(scope, id);
    const role = new Role(this, "Role", {
      assumedBy: new ServicePrincipal("scheduler.amazonaws.com").withConditions({
        StringEquals: { "aws:SourceAccount": Stack.of(this).account },
      }),
    });
    role.addToPolicy(new PolicyStatement({ actions: ["lambda:InvokeFunction"], resources: [scheduler.functionArn] }));

    // Nothing retries a tick, since the next one does the same work.
    scheduler.configureAsyncInvoke({ retryAttempts: 0, maxEventAge: Duration.minutes(1) });
    for (const schedule of SCHEDULES) {
      new CfnSchedule(this, schedule, {
        description: `Spotter: wakes the due tasks of ${schedule}`,
        scheduleExpression: expressionOf(schedule),
        flexibleTimeWindow: { mode: "OFF" },
        target: {
          arn: scheduler.functionArn,
          roleArn: role.roleArn,
          input: JSON.stringify({ schedule }),
          retryPolicy: { maximumRetryAttempts: 0 },
        },
      });
    }
  }
}
