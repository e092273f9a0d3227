import { Logger } from "@aws-lambda-powertools/logger";
import { Metrics } from "@aws-lambda-powertools/metrics";
import { METRICS_NAMESPACE, METRICS_SERVICE } from "../../manifest.ts";
import type { Log } from "../log.ts";

export function powertoolsLog(): Log {
  const logger = new Logger({ serviceName: METRICS_SERVICE });
  const metrics = new Metrics({ namespace: METRICS_NAMESPACE, serviceName: METRICS_SERVICE });
  return {
    info: (message, fields = {}) => logger.info(message, fields),
    warn: (message, fields = {}) => logger.warn(message, fields),
    error: (message, fields = {}) => logger.error(message, fields),
    // Written at once: a function may be frozen as soon as it answers.
    count: (metric) => void metrics.singleMetric().addMetric(metric, "Count", 1),
  };
}
