import type { QueueName } from "../manifest.ts";

/** Messages may be lost, repeated or reordered: they only wake a worker for a task row. */
export interface Queue {
  send(queue: QueueName, bodies: readonly string[], delayS?: number): Promise<void>;
}
