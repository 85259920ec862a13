import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/** A loopback proxy in front of the party's server, which can misbehave as networks do. */
export class Relay {
  /** While true, an upgrade is answered as by a proxy that was not told about websockets. */
  blocksWebsockets = false;
  #dropping = false;
  #sockets = new Set();

  /** `prefix` is a path to serve under, such as `/wheel`. */
  static async start(party, prefix = "") {
    const relay = new Relay();
    const target = { host: "127.0.0.1", port: party.server.port };
    const pathOf = (asked) => asked.url.slice(prefix.length);
    const proxy = createServer((asked, answer) => {
      if (relay.#dropping) return;
      if (!asked.url.startsWith(`${prefix}/`)) return answer.writeHead(404).end();
      const { method, headers } = asked;
      const onward = request({ ...target, method, headers, path: pathOf(asked) }, (reply) => {
        reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
      });
      asked.pipe(onward.on("error", () => answer.destroy()));
    });
    proxy.on("connection", (socket) => relay.#track(socket));
    proxy.on("upgrade", (asked, near) => {
      if (relay.blocksWebsockets) return near.end("HTTP/1.1 400 Bad Request\r\n\r\n");
      if (relay.#dropping) return;
      const far = relay.#track(connect(target));
      const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      far.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${headers.join("")}\r\n`);
      relay.#carry(near, far);
      relay.#carry(far, near);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${proxy.address().port}${prefix}`;
    party.afterwards(() => {
      proxy.close();
      relay.closeConnections();
    });
    return relay;
  }

  /** Loses everything from now on, and closes nothing. */
  dropTraffic() {
    this.#dropping = true;
  }

  /** The old connections have lost bytes and cannot go on, as after a change of network. */
  restoreTraffic() {
    this.#dropping = false;
    this.closeConnections();
  }

  #carry(from, to) {
    from.on("data", (bytes) => this.#dropping || to.write(bytes));
    from.on("close", () => this.#dropping || to.end());
  }

  #track(socket) {
    this.#sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket));
  }

  closeConnections() {
    for (const socket of this.#sockets) socket.destroy();
  }
}
