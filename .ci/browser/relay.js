// Servers on loopback that stand in for a host's pages, or between the extension and its service.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** `answer` gets a request and its body, and gives a status and a text. Gives the server's address. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request, await text(request));
    response.writeHead(status).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Passes requests on, as a proxy does. A test sets `edit` to change the JSON that comes back, or `authorization`. */
export async function startRelay(upstream) {
  const relay = { edit: (answer) => answer };
  relay.address = await serve(async ({ url, method, headers }, body) => {
    const { authorization = "", "content-type": type = "" } = headers;
    const request = {
      method,
      headers: { authorization: relay.authorization ?? authorization, "content-type": type },
      body: body || undefined,
    };
    const response = await fetch(upstream + url, request).catch(() => undefined);
    if (!response) return [502, "Bad Gateway"];
    return [response.status, JSON.stringify(await relay.edit(await response.json()))];
  });
  return relay;
}
