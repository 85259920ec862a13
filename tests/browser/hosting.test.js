import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import WebSocket from "ws";
import { Guest } from "./support/guest.js";
import { button, inspect, joinAs, screenIs, sees, start, test, until } from "./support/index.js";
import { HAS_IPV6, startCaddy, startNginx } from "./support/proxies.js";

const LARGEST_PACK = 5 * 1024 * 1024;

/** Each with the edits that its own comments give for serving under a path. */
const PROXIES = [
  { name: "nginx", startProxy: startNginx, underPath: [["location / {", "location /wheel/ {"]] },
  {
    name: "Caddy",
    startProxy: startCaddy,
    underPath: [
      ["# redir", "redir"],
      ["handle_path /*", "handle_path /wheel/*"],
    ],
  },
];

for (const { name, startProxy, underPath } of PROXIES) {
  test(`under /wheel/ behind ${name} and TLS, the page, socket, invite and upload work`, async (party) => {
    const { origin } = await startProxy(party, { tls: true, edits: underPath });
    const ann = await party.device({ ignoreHTTPSErrors: true });
    const { strays, sent } = watchTraffic(ann, `${origin}/wheel`);

    await ann.goto(`${origin}/wheel`);
    await button(ann, "Play Quaylight").click();
    await joinAs(ann, "Ann");
    const code = ann.url().slice(-6);
    const invite = await ann.getByLabel("Invite link").inputValue();
    assert.equal(invite, `${origin}/wheel/r/${code}`);
    await ann.getByAltText("QR code").evaluate((picture) => picture.decode());

    const upload = { code, token: sent[0].token, bytes: LARGEST_PACK };
    assert.equal(await ann.evaluate(uploadPack, upload), 201);

    const ben = await party.open(invite, { ignoreHTTPSErrors: true });
    await joinAs(ben, "Ben");
    await start(ann, ben);
    assert.deepEqual(strays, []);
    assert.equal(await ann.evaluate(async () => (await fetch("../metrics")).status), 404);
  });

  test(`${name} keeps the metrics private, and says which guest is which`, async (party) => {
    await limitRates(party, "--trusted-proxies", "127.0.0.1", "--rooms-an-hour", "1");
    const { port } = await startProxy(party);
    const makeRoom = (localAddress, host = "127.0.0.1") =>
      statusOf({ host, port, localAddress, method: "POST", path: "/api/rooms" }, '{"game":"haul"}');

    assert.equal(await statusOf({ port, path: "/healthz" }), 200);
    assert.equal(await statusOf({ port, path: "/metrics?format=text" }), 404);
    assert.equal(await makeRoom("127.0.0.2"), 201);
    assert.equal(await makeRoom("127.0.0.2"), 429);
    assert.equal(await makeRoom("127.0.0.3"), 201);
    if (name === "nginx" && HAS_IPV6) {
      assert.deepEqual([await makeRoom("::1", "::1"), await makeRoom("::1", "::1")], [201, 429]);
    }
  });
}

test("behind nginx without the upgrade headers, the page says so and where to read on", async (party) => {
  const edits = ["Upgrade", "Connection"].map((header) => [`proxy_set_header ${header}`, "#"]);
  const { origin } = await startNginx(party, { edits });

  const page = await party.open(`${origin}/r/${await party.makeRoom("haul")}`);

  await screenIs(page, "trouble");
  await sees(page, "Websockets are blocked");
  await sees(page, "docs/hosting.md");
});

test("behind a proxy that changes Host, the page names the setting that mends it", async (party) => {
  const { origin } = await startNginx(party, { edits: [["proxy_set_header Host", "#"]] });
  const page = await party.open(`${origin}/r/${await party.makeRoom("haul")}`);

  await sees(page, "--public-url");
  await inspect(page, "unknown-origin");

  await party.restart({ flags: ["--public-url", origin] });
  await button(page, "Try again").click();
  await joinAs(page, "Ann");
});

test("an idle player outlasts a proxy that drops quiet connections", {
  flags: ["--ping-seconds", "2", "--hello-seconds", "9999"],
}, async (party) => {
  const edits = [["proxy_read_timeout 60s", "proxy_read_timeout 6s"]];
  const { port } = await startNginx(party, { edits });
  const url = socketUrl(port, await party.makeRoom("haul"));
  const ann = await seatGuest(party, url, "Ann");

  // A socket that has not said hello is not pinged, so its end shows that the timeout has passed.
  const unpinged = new WebSocket(url);
  await until(() => unpinged.readyState === WebSocket.CLOSED);

  assert.equal(ann.socket.readyState, WebSocket.OPEN);
  await ann.act({ kind: "start" });
});

test("thirty guests who come at once through one proxy's address all get in", async (party) => {
  await limitRates(party);
  const { port } = await startNginx(party);
  const code = await party.makeRoom();

  const arrivals = Array.from({ length: 30 }, async (_, number) => {
    assert.equal(await statusOf({ port, path: `/r/${code}` }), 200);
    assert.equal(await statusOf({ port, path: `/api/rooms/${code}` }), 200);
    return seatGuest(party, socketUrl(port, code), `Guest ${number}`);
  });

  const [first] = await Promise.all(arrivals);
  await first.until(({ room }) => room.seats.filter(({ online }) => online).length === 30);
});

/** A test's server starts with its rate limits off. */
function limitRates(party, ...flags) {
  return party.restart({ flags });
}

function socketUrl(port, code) {
  return `ws://127.0.0.1:${port}/api/rooms/${code}/ws`;
}

async function seatGuest(party, url, name) {
  const guest = await new Guest(url).connect();
  party.afterwards(() => guest.close());
  await guest.act({ kind: "join", name });
  return guest;
}

async function statusOf(options, body) {
  const [answer] = await once(request({ host: "127.0.0.1", ...options }).end(body), "response");
  return answer.resume().statusCode;
}

/** Collects the frames that a page sends, and its requests that fail or leave `base`. */
function watchTraffic(page, base) {
  const traffic = { strays: [], sent: [] };
  page.on("response", (answer) => {
    if (answer.status() >= 400 || !answer.url().startsWith(base)) traffic.strays.push(answer.url());
  });
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => traffic.sent.push(JSON.parse(payload)));
  });
  return traffic;
}

/** Runs in a room's page. */
async function uploadPack({ code, token, bytes }) {
  const answer = await fetch(`../api/rooms/${code}/packs?name=Ours`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: "category,answer,notes\nOurs,Break the ice,".padEnd(bytes, "x"),
  });
  return answer.status;
}
