// As much of Gitea as a review needs: one repository, and its pull requests.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { git } from "./ocr.js";

export const REPOSITORY = "team/shop";

/** Each pull request is of the branch change in `cwd`. The host knows those in its set `pulls`. */
export async function startHost(cwd) {
  const host = { pulls: new Set(), refusesStatus: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.address);
    const file = pathname.split(`/${REPOSITORY}.git/`)[1];
    const [status, body] = file ? await gitFile(file) : answer(request.method, pathname);
    response.writeHead(status).end(file || typeof body === "string" ? body : JSON.stringify(body));
  });

  async function gitFile(name) {
    if (name === "info/refs") {
      host.pulls.forEach((it) => git(cwd, "update-ref", `refs/pull/${it}/head`, "change"));
      git(cwd, "update-server-info");
    }
    // ocr-ignore: security/path-traversal -- `URL` has resolved each `..`
    return readFile(join(cwd, ".git", name)).then(
      (content) => [200, content],
      () => [404, ""],
    );
  }

  function answer(method, path) {
    if (host.refusesStatus && path.includes("/statuses/")) return [403, { message: "no scope" }];
    if (method !== "GET" || path.endsWith("/user")) return [200, { id: 1 }];
    if (path.endsWith(".diff")) return [200, `${git(cwd, "diff", "main", "change")}\n`];
    const number = path.match(/\/pulls\/(\d+)$/)?.[1];
    if (!number) return [200, []];
    if (!host.pulls.has(Number(number))) return [404, { message: "not found" }];
    const base = { ref: "main", repo: { default_branch: "main" } };
    const head = { sha: git(cwd, "rev-parse", "change") };
    return [200, { state: "open", title: "Change the shop", user: { login: "dev" }, base, head }];
  }

  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  host.address = `http://127.0.0.1:${server.address().port}`;
  return host;
}
