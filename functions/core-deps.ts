import { clientConfig, required } from "../shared/platform/aws/client-config.ts";
import { powertoolsLog } from "../shared/platform/aws/powertools-log.ts";
import { VARIABLES } from "../shared/platform/aws/variables.ts";
import { systemClock } from "../shared/platform/clock.ts";
import type { Environment } from "../shared/platform/config.ts";
import { lazy } from "../shared/platform/lazy.ts";
import type { CoreDeps } from "../shared/services/deps.ts";
import { openTable } from "../shared/store/table.ts";

/** Apart from `awsDeps`, so that the smallest functions bundle no other client. */
export function awsCoreDeps(env: Environment): CoreDeps {
  const queue = lazy(async () => {
    const { sqsQueue } = await import("../shared/platform/aws/sqs-queue.ts");
    return sqsQueue((name) => required(env, VARIABLES.queue(name)));
  });
  return {
    table: openTable(required(env, VARIABLES.table), systemClock.nowMs, clientConfig()),
    queue: { send: async (...args) => (await queue()).send(...args) },
    clock: systemClock,
    log: powertoolsLog(),
  };
}
