import assert from "node:assert/strict";
import { LAN_NAME, newDevice } from "./browser.js";
import { scrollBeforeClicks } from "./clicks.js";
import { Guest } from "./guest.js";
import { screenshot } from "./looks.js";
import { Server } from "./server.js";
import { joinAs } from "./steps.js";

/** One test's server, and everyone who visits it. A "page" is a Playwright page. */
export class Party {
  faults = [];
  #devices = [];
  #guests = [];
  #cleanups = [];

  static async start(flags) {
    const party = new Party();
    party.server = await Server.start(["--no-rate-limits", ...flags]);
    return party;
  }

  get url() {
    return this.server.url;
  }

  /** The server as a phone on a home network reaches it, which is not a secure context. */
  get lanUrl() {
    return `http://${LAN_NAME}:${this.server.port}`;
  }

  /** Every game that the server lists, with the name on its card. */
  async games() {
    const listed = await (await fetch(`${this.url}/api/games`)).json();
    const cardOf = async (id) => (await import(`../../../static/${id}/card.js`)).default;
    return Promise.all(listed.map(async ({ id }) => ({ id, name: (await cardOf(id)).name })));
  }

  /** Resolves to the new room's code. */
  async makeRoom(game = "quaylight") {
    const response = await fetch(`${this.url}/api/rooms`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ game }),
    });
    assert.equal(response.status, 201);
    return (await response.json()).code;
  }

  /** A blank page on a new device. Options: `size` (a key of `SIZES`, or a viewport), `motion`, `lesson`. */
  async device(options) {
    const device = await newDevice((fault) => this.faults.push(fault), options);
    this.#devices.push(device);
    const page = await device.newPage();
    scrollBeforeClicks(page);
    return page;
  }

  /** A new device at `address`: a path on the server, or a whole URL. */
  async open(address, options) {
    const page = await this.device(options);
    await page.goto(new URL(address, this.url).href);
    return page;
  }

  /** A new device whose player has typed their name and sat down. The first is the host. */
  async join(code, name, options) {
    const page = await this.open(`/r/${code}`, options);
    await joinAs(page, name);
    return page;
  }

  tv(code, options) {
    return this.open(`/r/${code}/tv`, { size: "tv", ...options });
  }

  /** A socket with no page, which takes a seat if it is given a name and otherwise watches. */
  async guest(code, name, { password, token } = {}) {
    const guest = new Guest(
      `ws://127.0.0.1:${this.server.port}/api/rooms/${code}/ws`,
      password,
      token,
    );
    this.#guests.push(guest);
    const company = this.#guests.filter(({ url }) => url === guest.url);
    for (const each of company) each.company = company;
    await guest.connect();
    if (name) await guest.act({ kind: "join", name });
    return guest;
  }

  /** Seats `count` guests, by default with names of the greatest length. */
  async crowd(code, count, nameOf = (number) => `Wilhelmina Marchmount ${number + 10}`) {
    const guests = [];
    for (let number = 1; number <= count; number++) {
      guests.push(await this.guest(code, nameOf(number)));
    }
    return guests;
  }

  /** `flags` replace all the server's. Guests are reconnected, and pages find their own way back. */
  async restart({ signal = "SIGTERM", flags = this.server.flags, meanwhile } = {}) {
    this.server.flags = flags;
    const present = this.#guests.filter(({ isConnected }) => isConnected);
    await this.server.stop(signal);
    await meanwhile?.();
    await this.server.run();
    await Promise.all(present.map((guest) => guest.connect()));
  }

  /** Runs `cleanup` when the test ends. */
  afterwards(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /** What helps to understand a failure: page errors, each page's text and the server's log. */
  async describe(name) {
    const lines = [...this.faults];
    const pages = this.#devices.flatMap((device) => device.pages());
    for (const [index, page] of pages.entries()) {
      const words = await page.innerText("body", { timeout: 5000 }).catch(String);
      lines.push(`${page.url()}: ${words.replace(/\s+/g, " ").slice(0, 600)}`);
      await screenshot(page, `failed-${name.replace(/\W+/g, "-")}-${index}`).catch(() => {});
    }
    return [...lines, ...this.server.log.trim().split("\n").slice(-8)];
  }

  async close() {
    for (const guest of this.#guests) guest.close();
    await Promise.allSettled(this.#devices.map((device) => device.close()));
    await Promise.allSettled(this.#cleanups.map((cleanup) => cleanup()));
    await this.server.close();
  }
}
