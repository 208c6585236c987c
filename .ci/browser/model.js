// A model's server that says what it is told to.

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** `answers` has one for each kind of request, by the first field that its schema requires. */
export async function startModel(answers) {
  const server = createServer(async (request, response) => {
    const [kind] = (await json(request)).response_format.json_schema.schema.required;
    const message = { content: JSON.stringify(answers[kind]) };
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
