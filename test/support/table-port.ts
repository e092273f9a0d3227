import { loopback } from "./loopback.ts";

/** The embedded database on a loopback port, for a bundle that runs in a process of its own. */
export const serveTable = ({ engine }) =>
  loopback(async (request, body, response) => {
    const answer = await engine(request.headers["x-amz-target"], body.toString());
    response.writeHead(answer.status, { "content-type": "application/x-amz-json-1.0" }).end(answer.body);
  });
