import type { Clock } from "../../../shared/platform/clock.ts";
import { openTable, type Table } from "../../../shared/store/table.ts";
import type { Engine } from "./engine.ts";

const TABLE_NAME = "spotter";

/** The real AWS SDK, whose requests go to the engine and not to a port. */
export function tableOver(engine: Engine, clock: Clock): Table {
  async function handle(request: { headers: Record<string, string>; body: string | Uint8Array }) {
    const text = typeof request.body === "string" ? request.body : new TextDecoder().decode(request.body);
    const { status, body } = await engine(request.headers["x-amz-target"] ?? "", text);
    return { response: { statusCode: status, headers: {}, body: Buffer.from(body) } };
  }
  const table = openTable(TABLE_NAME, () => clock.nowMs(), {
    endpoint: "http://127.0.0.1",
    region: "local",
    credentials: { accessKeyId: "local", secretAccessKey: "local" },
    signer: { sign: async (request) => request },
    requestHandler: { handle },
  });
  // One process has no hot partition to spread, and each shard would be polled every second.
  return { ...table, dueShards: 1 };
}
