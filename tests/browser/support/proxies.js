// Real nginx and Caddy on loopback, run from the examples in config/hosting/. Only the addresses
// and the certificate are changed, and whatever a test asks for in `edits`.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { LAN_NAME } from "./browser.js";
import { REPOSITORY } from "./server.js";
import { until } from "./wait.js";

export const HAS_IPV6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

/** `edits` are pairs of old and new text. Resolves to `{ port, origin }`. */
export async function startNginx(party, { tls = false, edits = [] } = {}) {
  const { folder, port, origin } = await prepare(party, tls);
  const listen = (address) => `listen ${address}:${port}${tls ? " ssl" : ""};`;
  const site = await example("nginx.conf", [
    ["listen 80;", `listen unix:${folder}/redirect.sock;`],
    ["listen [::]:80;", `listen unix:${folder}/redirect-6.sock;`],
    ["listen 443 ssl;", listen("127.0.0.1")],
    ["listen [::]:443 ssl;", HAS_IPV6 ? listen("[::1]") : ""],
    ["/etc/letsencrypt/live/games.example.org", folder],
    ["games.example.org", LAN_NAME],
    ["127.0.0.1:8080", `127.0.0.1:${party.server.port}`],
    ...edits,
  ]);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join("\n");
  const whole = `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${scratch}\n${site} }`;
  await writeFile(join(folder, "nginx.conf"), whole);
  await run(party, port, "nginx", ["-e", "stderr", "-p", folder, "-c", "nginx.conf"]);
  return { port, origin };
}

/** As `startNginx`. Caddy is told to fetch no certificate and to trust no new one. */
export async function startCaddy(party, { tls = false, edits = [] } = {}) {
  const { folder, port, origin } = await prepare(party, tls);
  const opening = "{$DOMAIN:games.example.org} {";
  const certificate = tls ? `tls ${folder}/fullchain.pem ${folder}/privkey.pem` : "";
  const site = await example("Caddyfile", [
    [opening, `${opening}\nbind 127.0.0.1\n${certificate}`],
    ...edits,
  ]);
  const file = join(folder, "Caddyfile");
  await writeFile(file, `{\nadmin off\nauto_https off\nskip_install_trust\n}\n${site}`);
  await run(party, port, "caddy", ["run", "--config", file], {
    HOME: folder,
    DOMAIN: tls ? origin : `http://:${port}`,
    UPSTREAM: `127.0.0.1:${party.server.port}`,
  });
  return { port, origin };
}

async function prepare(party, tls) {
  const folder = await mkdtemp(join(tmpdir(), "wheelhouse-proxy-"));
  party.afterwards(() => rm(folder, { recursive: true, force: true }));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
    -subj /CN=${LAN_NAME} -addext subjectAltName=DNS:${LAN_NAME}
    -keyout privkey.pem -out fullchain.pem`;
  await promisify(execFile)("openssl", request.split(/\s+/), { cwd: folder });
  const port = await freePort();
  return { folder, port, origin: `${tls ? "https" : "http"}://${LAN_NAME}:${port}` };
}

async function example(name, edits) {
  let text = await readFile(join(REPOSITORY, "config/hosting", name), "utf8");
  for (const [old, replacement] of edits) {
    assert.ok(text.includes(old), `${name} no longer says "${old}"`);
    text = text.split(old).join(replacement);
  }
  return text;
}

/** For a program that cannot choose a port and say which. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function run(party, port, program, words, variables) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, ...variables };
  const child = spawn(program, words, { env, stdio: ["ignore", "ignore", "pipe"] });
  await once(child, "spawn").catch(() => assert.fail(`These tests need ${program}. Install it.`));
  party.afterwards(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await until(() => {
    assert.equal(child.exitCode, null, `${program} stopped: ${log}`);
    return isListening(port);
  }, `${program} to listen`);
}

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}
