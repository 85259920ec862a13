import { loadStyle } from "./fetch-later.js";
import { createBackdrop } from "./scene/backdrop.js";
import { place } from "./shell/address.js";
import { showPresses } from "./shell/device/pressing.js";
import { guardTaps } from "./shell/device/taps.js";
import { createHomePage } from "./shell/home/page.js";
import { createRoomPage } from "./shell/room/page.js";

// The notice is still hidden unless `old-browser.js` found this browser wanting.
if (document.getElementById("too-old")?.hidden) showPage();

async function showPage() {
  document.documentElement.classList.toggle("tv", place.tv);
  if (place.tv) await loadStyle("shell/lobby/tv.css");
  const page = place.code ? createRoomPage(place.code, place.tv) : createHomePage();
  if (!place.tv) guardTaps();
  showPresses();
  document.body.replaceChildren(createBackdrop(), page);
}
