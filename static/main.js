import { loadStyle } from "./dom.js";
import { createBackdrop } from "./scene/backdrop.js";
import { place } from "./shell/address.js";
import { guardTaps } from "./shell/device/taps.js";

// The notice is still hidden unless `old-browser.js` found this browser wanting.
if (document.getElementById("too-old")?.hidden) showPage();

async function showPage() {
  document.documentElement.classList.toggle("tv", place.tv);
  if (place.tv) await loadStyle(new URL("shell/lobby/tv.css", import.meta.url));
  const page = place.code
    ? (await import("./shell/room/page.js")).createRoomPage(place.code, place.tv)
    : (await import("./shell/home/page.js")).createHomePage();
  if (!place.tv) guardTaps();
  document.body.replaceChildren(createBackdrop(), page);
}
