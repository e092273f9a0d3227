import { Logger } from "@aws-lambda-powertools/logger";
import { Metrics } from "@aws-lambda-powertools/metrics";
import { METRICS_NAMESPACE, METRICS_SERVICE } from "../../manifest.ts";
import type { Log } from "../log.ts";

export function powertoolsLog(): Log {
  // Built on first use: most requests log nothing, and a cold start should not wait for it.
  let built: Logger | undefined;
  function logger(): Logger {
    built ??= new Logger({ serviceName: METRICS_SERVICE });
    return built;
  }
  return {
    info: (message, fields = {}) => logger().info(message, fields),
    warn: (message, fields = {}) => logger().warn(message, fields),
    error: (message, fields = {}) => logger().error(message, fields),
    // Written at once: a function may be frozen as soon as it answers.
    count(metric) {
      const metrics = new Metrics({ namespace: METRICS_NAMESPACE, serviceName: METRICS_SERVICE, singleMetric: true });
      metrics.addMetric(metric, "Count", 1);
    },
  };
}
