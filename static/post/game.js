import { text } from "../text/post.js";
import { createScreen } from "./screen.js";

/** @type {import("../games.js").GameModule<import("../wire.js").PostView>} */
export default {
  mount: createScreen,
  howToPlay: text.howToPlay,
  settings: text.settings,
};
