// WebKitGTK, the nearest thing to Safari on Linux, driven over WebDriver on a screen of its own.

import { findProgram } from "../support/browser.js";
import { freePort } from "../support/proxies.js";
import { PATIENCE_MS, until } from "../support/wait.js";

const SCREEN = "-displayfd 1 -screen 0 1400x1000x24 -nolisten tcp".split(" ");

/** Resolves to a driver, as `visitor.js` describes one. */
export async function openWebKit({ launch }, proxy) {
  const screenSays = await launch("Xvfb", SCREEN);
  const [, display] = await screenSays(/^(\d+)\n/m);
  const port = await freePort();
  await launch(findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), [`--port=${port}`], {
    DISPLAY: `:${display}`,
    NO_AT_BRIDGE: "1",
    // Without a graphics card, compositing takes most of the processor.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });

  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await until(() => send("/status").catch(() => false), "WebKit's driver");
  const { sessionId } = await send("/session", {
    capabilities: {
      alwaysMatch: { proxy: { proxyType: "manual", httpProxy: proxy.host, sslProxy: proxy.host } },
    },
  });
  const command = (name, body) => send(`/session/${sessionId}/${name}`, body);
  return {
    visit: (url) => command("url", { url }),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    perform: (actions) => command("actions", { actions }),
    resize: (size) => command("window/rect", size),
    picture: () => command("screenshot"),
  };
}
