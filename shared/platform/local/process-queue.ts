import { QUEUES, type QueueName, WORKERS_PER_QUEUE } from "../../manifest.ts";
import type { Queue } from "../queue.ts";

export interface ProcessQueue extends Queue {
  /** Starts handing messages to the consumer; until then they wait. */
  resume(): void;
  pause(): void;
  /** Resolves when nothing is being consumed, with the number of messages consumed so far. */
  idle(): Promise<number>;
}

/** Queues in memory. Nothing is redelivered: the scheduler sends a lost task's message again. */
export function processQueue(consume: (queue: QueueName, body: string) => Promise<unknown>): ProcessQueue {
  // Sets, because the scheduler sends a waiting task's message again every second.
  const lanes = new Map<QueueName, { waiting: Set<string>; active: number }>();
  const running = new Set<Promise<unknown>>();
  let paused = true;
  let consumed = 0;

  function pump(): void {
    for (const [queue, lane] of lanes) {
      for (const body of lane.waiting) {
        if (paused || lane.active >= QUEUES[queue].batchSize * WORKERS_PER_QUEUE) break;
        lane.waiting.delete(body);
        lane.active++;
        const work = Promise.allSettled([Promise.resolve().then(() => consume(queue, body))]).then(() => {
          lane.active--;
          consumed++;
          running.delete(work);
          pump();
        });
        running.add(work);
      }
    }
  }

  function add(queue: QueueName, bodies: readonly string[]): void {
    const lane = lanes.get(queue) ?? { waiting: new Set(), active: 0 };
    lanes.set(queue, lane);
    for (const body of bodies) lane.waiting.add(body);
    pump();
  }

  return {
    async send(queue, bodies, delayS = 0) {
      if (delayS > 0) setTimeout(() => add(queue, bodies), delayS * 1000).unref();
      else add(queue, bodies);
    },
    resume() {
      paused = false;
      pump();
    },
    pause() {
      paused = true;
    },
    async idle() {
      while (running.size > 0) await Promise.all(running);
      return consumed;
    },
  };
}
