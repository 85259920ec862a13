// Each device has its own language.

import assert from "node:assert/strict";
import { text as english } from "../../static/text/shell.js";
import { text as german } from "../../static/text-de/shell.js";
import { text as germanVoyage } from "../../static/text-de/voyage.js";
import { text as spanishPacks } from "../../static/text-es/packs.js";
import { text as spanishOwnPacks } from "../../static/text-es/packs-own.js";
import { text as spanish } from "../../static/text-es/shell.js";
import { button, inspect, screenIs, sees, test } from "./support/index.js";

test("a German browser fetches only German, and the switch keeps its draft and its seat", async (party) => {
  const code = await party.makeRoom("voyage");
  await party.guest(code, "Ann");
  const ben = await party.device({ locale: "de-AT", size: { width: 320, height: 568 } });
  const scripts = [];
  ben.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
  await ben.goto(`${party.url}/r/${code}`);

  await ben.getByLabel(german.yourName).fill("Ann");
  await button(ben, german.join).click();
  await sees(ben, german.refusals.name_taken({ name: "Ann" }));
  await sees(ben, german.modelWritten);
  await inspect(ben, "join-in-german");
  const fetched = (await Promise.all(scripts)).join();
  assert.ok(fetched.includes(germanVoyage.refusals.locker_empty));
  for (const other of [english, spanish]) assert.ok(!fetched.includes(other.tagline));
  ben.removeAllListeners("response");

  await ben.getByLabel(german.yourName).fill("Ben");
  await button(ben, /^español$/i).click();
  assert.equal(await ben.getByLabel(spanish.yourName).inputValue(), "Ben");
  await button(ben, spanish.join).click();
  await screenIs(ben, "lobby");

  await button(ben, spanish.menu).click();
  await button(ben, "English").click();
  await sees(ben, english.lobby.waitingFor("Ann"));
  await sees(ben, english.aboard(2));
});

test("a new room's puzzles are in its maker's language, and so are a list's problems", async (party) => {
  const ann = await party.open("/", { locale: "es-MX" });
  await button(ann, spanish.play("Quaylight")).click();
  await ann.getByLabel(spanish.yourName).fill("Ana");
  await button(ann, spanish.join).click();
  const watcher = await party.guest(ann.url().split("/").at(-1));
  assert.equal(watcher.state.room.settings.language, "es");

  await button(ann, spanishPacks.add).click();
  await ann.getByLabel(spanishOwnPacks.paste).fill("respuesta\nBuen viaje\nBuen viaje");
  await button(ann, spanishOwnPacks.check).click();

  await sees(ann, `«Buen viaje»: ${spanishOwnPacks.refusals.duplicate({ first: 2 })}`);
});
