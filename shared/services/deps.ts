import type { Blobs } from "../platform/blobs.ts";
import type { Clock } from "../platform/clock.ts";
import type { Config } from "../platform/config.ts";
import type { ResolveHost } from "../platform/dns.ts";
import type { Log } from "../platform/log.ts";
import type { Mail } from "../platform/mail.ts";
import type { Queue } from "../platform/queue.ts";
import type { Secrets } from "../platform/secrets.ts";
import type { Table } from "../store/table.ts";

/** Enough to ask for a task. The smallest functions are built with no more. */
export interface CoreDeps {
  table: Table;
  queue: Queue;
  clock: Clock;
  log: Log;
}

/** Everything outside the process that a service may touch. */
export interface Deps extends CoreDeps {
  blobs: Blobs;
  mail: Mail;
  secrets: Secrets;
  config: Config;
  resolveHost: ResolveHost;
  /** Erases what a machine keeps of an athlete outside the table and the blobs. */
  eraseCopies?(athleteId: string): Promise<void>;
}
