// Chromium's own throttling lets a websocket's handshake and every new connection through at once,
// so this loopback proxy slows the bytes themselves.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const PACKET_BYTES = 1460;

/** Resolves to a proxy for `port`, whose connections share one link. */
export async function startSlowLink(port, { roundTripMs, bitsPerSecond }) {
  const [up, down] = [createLane(), createLane()];
  const sockets = new Set();
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    // TCP's handshake takes a round trip before the first byte can leave.
    up.carry(near, far, performance.now() + roundTripMs);
    down.carry(far, near, 0);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  function createLane() {
    let freeAt = 0;
    const arrivals = [];

    /** Packets arrive in order, whatever the timers do. */
    function send(bytes, deliver) {
      freeAt = Math.max(freeAt, performance.now()) + (bytes * 8000) / bitsPerSecond;
      arrivals.push(deliver);
      setTimeout(() => arrivals.shift()(), freeAt + roundTripMs / 2 - performance.now());
    }

    const lane = {
      bytes: 0,
      carry(from, to, opensAt) {
        setTimeout(() => {
          from.on("data", (data) => {
            for (let start = 0; start < data.length; start += PACKET_BYTES) {
              const packet = data.subarray(start, start + PACKET_BYTES);
              send(packet.length, () => {
                lane.bytes += packet.length;
                to.write(packet);
              });
            }
          });
          from.on("close", () => send(0, () => to.end()));
        }, opensAt - performance.now());
      },
    };
    return lane;
  }

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    bytesDelivered: () => down.bytes,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
