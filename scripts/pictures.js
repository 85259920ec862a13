// Takes the README's pictures from the debug build. Usage: node scripts/pictures.js

import { randomUUID } from "node:crypto";
import { closeBrowser } from "../tests/browser/support/browser.js";
import { Party } from "../tests/browser/support/party.js";
import { button } from "../tests/browser/support/steps.js";
import { pageOf, reach, skipTo, tvOf, withoutSpins } from "../tests/browser/support/words.js";

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];
const LETTERS = "TNRSL";

async function playIntoRound(party) {
  const code = await party.makeRoom("classic");
  const players = [];
  for (const name of NAMES) {
    const token = randomUUID();
    players.push(Object.assign(await party.guest(code, name, { token }), { code, token }));
  }
  const [host] = players;
  const onTurn = () => players.find(({ seat }) => seat === host.state.game.turn);
  await host.act({ kind: "start" });
  await skipTo(host, "round");
  for (const letter of LETTERS) {
    while (host.state.game.step === "choose") await onTurn().act({ kind: "spin" });
    await onTurn().act({ kind: "call", letter });
  }
  return onTurn();
}

const party = await Party.start(["--seed", "2", "--time-scale", "0.005"]);
try {
  const player = await playIntoRound(party);
  const options = { prepare: withoutSpins };
  const [phone, tv] = [await pageOf(party, player, options), await tvOf(party, player, options)];
  await reach([phone, tv], "round", "choose");
  await button(phone, "Spin").waitFor();
  await phone.screenshot({ path: "docs/images/phone.png" });
  await tv.screenshot({ path: "docs/images/tv.png" });
} finally {
  await party.close();
  await closeBrowser();
}
