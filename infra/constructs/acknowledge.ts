import { Validations } from "aws-cdk-lib";
import type { Construct } from "constructs";

/** Accepts a finding of cdk-nag's AWS Solutions rules, for a reason. */
export const acknowledge = (scope: Construct, rule: string, reason: string): void =>
  Validations.of(scope).acknowledge({ id: `AwsSolutions-${rule}`, reason });
