// A real Gitea on loopback, started as the tests in .ci/hosts start theirs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { git } from "./ocr.js";
import { service, until, WEBHOOK_SECRET } from "./service.js";

/** It runs until its input ends, so it does not outlive the tests. */
const LAUNCHER = `import json, sys, servers
with servers.gitea() as host:
    print(json.dumps(vars(host)), flush=True)
    sys.stdin.read()`;

export async function startGitea() {
  const cwd = fileURLToPath(new URL("../hosts", import.meta.url));
  const child = spawn("python3", ["-B", "-c", LAUNCHER], {
    cwd,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  assert.equal(typeof line, "string", "Gitea did not start");
  const { url, tokens } = JSON.parse(line);

  function send(user, method, path, body) {
    const headers = { authorization: `token ${tokens[user]}`, "content-type": "application/json" };
    return fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  }

  async function api(method, path, body) {
    const response = await send("owner", method, path, body);
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return JSON.parse(text || "null");
  }

  /** Makes a repository of `folder`, with a pull request of its branch change. */
  async function openPull(name, folder, { isHooked = true } = {}) {
    const path = `/repos/owner/${name}`;
    const header = `http.extraHeader=Authorization: token ${tokens.author}`;
    const push = (...branches) =>
      git(folder, "-c", header, "push", "--quiet", `${url}/owner/${name}.git`, ...branches);
    await api("POST", "/user/repos", { name });
    await api("PUT", `${path}/collaborators/author`, { permission: "write" });
    await api("PUT", `${path}/collaborators/bot`, { permission: "admin" });
    const config = {
      url: `${service.address}/webhook`,
      content_type: "json",
      secret: WEBHOOK_SECRET,
    };
    const hook = { type: "gitea", active: isHooked, events: ["pull_request"], config };
    const { id } = await api("POST", `${path}/hooks`, hook);
    push("main");
    let count = 0;
    async function open(branch) {
      push(branch);
      const pull = { base: "main", head: branch, title: "Change the shop" };
      await until(
        "the branch",
        async () => (await send("author", "POST", `${path}/pulls`, pull)).ok,
      );
      count += 1;
      return `${url}/owner/${name}/pulls/${count}`;
    }
    return {
      address: await open("change"),
      openAnother: open,
      setHook: (active) => api("PATCH", `${path}/hooks/${id}`, { active, events: hook.events }),
      async push() {
        push("change");
        const head = git(folder, "rev-parse", "change");
        const ref = () => git(folder, "ls-remote", `${url}/owner/${name}.git`, "refs/pull/1/head");
        await until("the new head", () => ref().startsWith(head));
      },
    };
  }

  return { url, tokens, openPull, stop: () => (child.stdin.end(), ended) };
}
