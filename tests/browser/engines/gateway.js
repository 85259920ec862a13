// The proxy that WebKit and Firefox are given. It is their whole network: it leads `LAN_NAME` to
// the server, refuses every other host, and has each page load `probe.js` before its own scripts.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { LAN_NAME } from "../support/browser.js";

const PROBE = readFileSync(new URL("probe.js", import.meta.url));

/** What a page's probe reports is added to `party.faults`. */
export async function openGateway(party) {
  const server = { host: "127.0.0.1", port: party.server.port };
  const authority = `${LAN_NAME}:${server.port}`;
  const websockets = [];

  const proxy = createServer(async (asked, answer) => {
    const { method, headers } = asked;
    if (headers.host !== authority) return answer.writeHead(403).end();
    const { pathname, search } = new URL(asked.url, party.lanUrl);
    if (pathname === "/probe.js") {
      return answer.writeHead(200, { "content-type": "text/javascript" }).end(PROBE);
    }
    if (pathname === "/fault") {
      party.faults.push(await text(asked));
      return answer.end();
    }
    headers["accept-encoding"] = "identity";
    const onward = request({ ...server, method, headers, path: pathname + search, agent: false });
    onward.on("error", () => answer.destroy()).on("response", (reply) => pass(reply, answer));
    asked.pipe(onward);
  });

  // Firefox asks for a tunnel for a websocket, and WebKit sends its upgrade as it is.
  proxy.on("connect", (asked, near) => {
    if (joinToServer(near, asked.url)) near.write("HTTP/1.1 200 OK\r\n\r\n");
  });
  proxy.on("upgrade", ({ url, headers }, near) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    joinToServer(near, headers.host)?.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
  });

  function joinToServer(near, wanted) {
    near.on("error", () => {});
    if (wanted !== authority) return void near.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const far = connect(server).on("error", () => near.destroy());
    near
      .on("close", () => far.destroy())
      .pipe(far)
      .pipe(near);
    websockets.push(near);
    return far;
  }

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  party.afterwards(() => proxy.close().closeAllConnections());
  return {
    address: new URL(`http://127.0.0.1:${proxy.address().port}`),
    /** The page gets all that the server sent during `play` at once, as after a stall. */
    async holdDuring(play) {
      for (const socket of websockets) socket.cork();
      await play();
      for (const socket of websockets) socket.uncork();
    },
  };
}

async function pass(reply, answer) {
  const { statusCode, headers } = reply;
  if (!headers["content-type"]?.startsWith("text/html")) {
    return reply.pipe(answer.writeHead(statusCode, headers));
  }
  const page = (await text(reply)).replace("<head>", '<head><script src="/probe.js"></script>');
  headers["content-length"] = Buffer.byteLength(page);
  answer.writeHead(statusCode, headers).end(page);
}
