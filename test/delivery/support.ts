import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { addDays } from "../../shared/domain/calendar.ts";
import { type SpotterOptions, startSpotter, type TestAthlete } from "../support/spotter.ts";

/** A system of its own, for a test that moves the clock. */
export async function ownSpotter(options?: SpotterOptions) {
  const spotter = await startSpotter(options);
  onTestFinished(() => spotter.close());
  return spotter;
}

/** A loopback server that keeps what it is sent. `answer` gets the request's number, from 1, and gives a status. */
export async function receiver(answer: (count: number, response: ServerResponse) => unknown = () => 200) {
  const requests: { path: string; headers: IncomingHttpHeaders; body: string; json: ReturnType<typeof JSON.parse> }[] =
    [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ path: request.url ?? "", headers: request.headers, body, json: JSON.parse(body) });
    const status = await answer(requests.length, response);
    if (typeof status === "number") response.writeHead(status).end();
  }).listen(0, "127.0.0.1");
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/hook`, port, requests, connections: () => connections };
}

/** A profile whose reports come only when a test asks for them. */
export const UNSCHEDULED = {
  schedule: Object.fromEntries(["recovery", "review", "plan", "patterns"].map((job) => [job, { enabled: false }])),
};

export const onlyJob = (job: string, slot = {}) => ({ schedule: { ...UNSCHEDULED.schedule, [job]: slot } });

/** Three runs a week, for the weeks that end before `monday`. */
export async function addRunningWeeks(me: TestAthlete, monday: string, weeks: number) {
  for (let week = weeks; week > 0; week--) {
    for (const [day, km] of [
      [1, 6],
      [3, 6],
      [5, 8],
    ]) {
      const start = `${addDays(monday, day - 7 * week)}T07:00:00Z`;
      await me.post("/v1/activities", { start, sport: "run", movingS: km * 360, distanceM: km * 1000, rpe: 4 });
    }
  }
}
