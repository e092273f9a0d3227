import { mkdir } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { createImporterHandler } from "../../functions/importer/handler.ts";
import { systemClock } from "../../shared/platform/clock.ts";
import { consoleLog } from "../../shared/platform/local/console-log.ts";
import { folderBlobs } from "../../shared/platform/local/folder-blobs.ts";
import { tableOver } from "./database/client.ts";
import type { ServerSide, ThreadSetting, ThreadSide } from "./import-thread.ts";
import { connect } from "./thread-calls.ts";

if (!parentPort) throw new Error("This file runs only as a thread.");
const { filesFolder, config, isVerbose }: ThreadSetting = workerData;
await mkdir(config.scratchFolder, { recursive: true });

const unneeded = (): Promise<never> => Promise.reject(new Error("An import reaches nothing outside."));
const handle = createImporterHandler({
  table: tableOver((...args) => call("table", ...args), systemClock),
  queue: { send: (...args) => call("send", ...args) },
  blobs: folderBlobs(filesFolder, config, systemClock),
  clock: systemClock,
  log: consoleLog(isVerbose),
  config,
  mail: { send: unneeded },
  secrets: { get: unneeded },
  resolveHost: unneeded,
});
const { call } = connect<ThreadSide, ServerSide>(parentPort, { handle });
