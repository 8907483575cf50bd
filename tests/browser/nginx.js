// Runs nginx on loopback, with config/nginx.conf and a self-signed certificate.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const EXAMPLE = readFileSync(new URL("../../config/nginx.conf", import.meta.url), "utf8");

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Starts nginx. Only the example's ports and paths are changed, and whatever `edits` replace. */
export async function startNginx(t, port, server, edits = {}) {
  const folder = mkdtempSync(join(tmpdir(), "nginx-"));
  const [cert, key, conf] = ["cert.pem", "key.pem", "nginx.conf"].map((name) => join(folder, name));
  const selfSigned = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=school.example";
  execFileSync("openssl", [...selfSigned.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  const site = Object.entries({
    "listen 443": `listen 127.0.0.1:${port}`,
    "http://127.0.0.1:2324": server.url,
    "/etc/ssl/certs/school.example.pem": cert,
    "/etc/ssl/private/school.example.key": key,
    ...edits,
  }).reduce((site, [old, wanted]) => {
    assert.ok(site.includes(old), `the example has no ${old}`);
    return site.replace(old, () => wanted);
  }, EXAMPLE);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  writeFileSync(conf, `daemon off; master_process off; pid ${folder}/pid; error_log stderr notice;
    events {} http { access_log off; ${spools.join(" ")}\n${site} }`);

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn("nginx", ["-e", "stderr", "-c", conf], { env, stdio: ["ignore", "ignore", "pipe"] });
  const [exited, said] = [once(child, "exit"), []];
  t.after(() => (child.kill(), exited.finally(() => rmSync(folder, { recursive: true }))));
  await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`nginx has stopped: ${said.join("\n")}`)), reject);
    // nginx logs its limits once it listens.
    createInterface(child.stderr).on("line", (line) => (line.includes("getrlimit") ? resolve() : said.push(line)));
  });
}

/** Sends a request from `localAddress`, which is one of loopback's addresses. */
export async function get(url, localAddress, headers = {}) {
  const [answer] = await once(request(url, { localAddress, headers, rejectUnauthorized: false }).end(), "response");
  return { status: answer.statusCode, body: await text(answer) };
}
