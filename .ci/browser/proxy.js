// A real nginx on loopback, with `nginx.conf` and a certificate that signs itself.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathOf } from "./browser.js";
import { newFolder } from "./ocr.js";
import { until } from "./service.js";

const CERTIFICATE =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=ocr -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function configuration(folder, port, upstream) {
  const server = readFileSync(new URL("nginx.conf", import.meta.url), "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/ocr", folder)
    .replace("http://127.0.0.1:8440", upstream);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (it) => `${it}_temp_path ${it};`,
  );
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(" ")} ${server} }`;
}

export async function startProxy(upstream) {
  const [folder, port] = [newFolder(), await freePort()];
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd: folder, stdio: "pipe" });
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, upstream));
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn(pathOf("nginx"), flags, { stdio: "inherit" });
  // It writes this file once it listens.
  await until("nginx", () => existsSync(join(folder, "nginx.pid")));
  const [address, ca] = [`https://127.0.0.1:${port}`, readFileSync(join(folder, "cert.pem"))];
  return {
    address,
    stop: () => nginx.kill("SIGKILL"),
    async send(path, { body, ...options } = {}) {
      const sent = request(address + path, { ...options, ca, agent: false }).end(body);
      const [response] = await once(sent, "response");
      return response.resume();
    },
  };
}
