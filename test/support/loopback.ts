import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** A server on a free loopback port whose handler gets each request's whole body. */
export async function loopback(handle: (request: IncomingMessage, body: Buffer, response: ServerResponse) => unknown) {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) =>
    handle(request, await buffer(request), response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export async function freePort(): Promise<number> {
  const { url, close } = await loopback(() => {});
  close();
  return Number(new URL(url).port);
}
