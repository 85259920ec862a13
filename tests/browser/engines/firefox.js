// A stock Firefox, driven over WebDriver BiDi. Debian has no geckodriver.

import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import WebSocket from "ws";
import { findProgram } from "../support/browser.js";
import { until } from "../support/wait.js";

/** Resolves to a driver, as `visitor.js` describes one. */
export async function openFirefox({ home, launch }, proxy) {
  const preferences = Object.entries(preferencesFor(proxy));
  const lines = preferences.map(
    (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});`,
  );
  await writeFile(join(home, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--profile", home, "--remote-debugging-port=0", "about:blank"];
  const says = await launch(findProgram("FIREFOX", ["firefox-esr", "firefox"]), flags);
  const [, address] = await says(/BiDi listening on (\S+)\n/);

  const send = await connect(`${address}/session`);
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  const command = (method, params) => send(method, { context, ...params });
  return {
    visit: (url) => command("browsingContext.navigate", { url, wait: "complete" }),
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send("script.evaluate", params);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    perform: (actions) => command("input.performActions", { actions }),
    resize: (viewport) => command("browsingContext.setViewport", { viewport }),
    picture: async () => (await command("browsingContext.captureScreenshot")).data,
  };
}

function preferencesFor({ hostname, port }) {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    // Firefox's own errands would otherwise go round a proxy that refuses them.
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.security.https_first": false,
  };
}

async function connect(url) {
  const socket = new WebSocket(url);
  const replies = new Map();
  let lastId = 0;
  socket.on("message", (data) => {
    const reply = JSON.parse(data);
    replies.set(reply.id, reply);
  });
  await once(socket, "open");
  socket.on("error", () => {});
  return async (method, params) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await until(() => replies.get(id), `Firefox's ${method}`);
    if (error) throw new Error(`Firefox, at ${method}: ${error}. ${message}`);
    return result;
  };
}
