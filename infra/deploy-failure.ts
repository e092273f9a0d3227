import { SETTINGS_FILE } from "./settings.ts";

/** What to do about a failed run of the CDK, from what it printed. */
export function adviceOnFailure(command: string, output: string): string {
  const limitMb = /MemorySize.*?less than or equal to (\d+)/s.exec(output)?.[1];
  return limitMb
    ? `This AWS account allows a Lambda only ${limitMb} MB. Add SPOTTER_MAX_MEMORY_MB=${limitMb} to ${SETTINGS_FILE}, and deploy again.`
    : `cdk ${command} failed; its own message is above. It is safe to deploy again.`;
}
