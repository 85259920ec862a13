// Where there is no wake lock, a playing video keeps the screen on. Each engine has its terms:
// Firefox wants a sound track, Chromium a large picture, and WebKit one that is neither muted nor
// looped. Its silence also lets an iPhone with no `audioSession` play our sounds when on silent.

import { el } from "../../dom.js";
import { assetUrl } from "../../fetch-later.js";

export async function playAwakeClip() {
  const video = el("video", {
    class: "awake-clip",
    src: await loadClip(),
    playsinline: true,
    disableremoteplayback: true,
    "aria-hidden": "true",
    tabindex: -1,
  });
  // Elsewhere a sound track would stop the player's own music.
  video.muted = !navigator.vendor.startsWith("Apple");
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
  // WebKit refuses until a tap, and a phone stops it for a call or another app.
  const follow = () => (document.hidden ? video.pause() : video.play().catch(() => {}));
  for (const kind of ["click", "visibilitychange"]) document.addEventListener(kind, follow);
  document.body.append(video);
  follow();
}

/**
 * Safari plays a video from an address only if the server sends it in ranges.
 * @returns {Promise<string>}
 */
async function loadClip() {
  const response = await fetch(assetUrl("shell/device/awake.mp4"));
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:video/mp4;base64,${btoa(String.fromCharCode(...bytes))}`;
}
