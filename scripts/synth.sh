#!/usr/bin/env bash
# Synthesizes and validates the stack where the CDK can reach nothing, even on a machine that has credentials.
set -euo pipefail
unset AWS_PROFILE AWS_SESSION_TOKEN
export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=us-east-1 AWS_ENDPOINT_URL=http://127.0.0.1:9
export AWS_EC2_METADATA_DISABLED=true CDK_DISABLE_CLI_TELEMETRY=true
npx cdk synth --quiet --no-notices --no-lookups
