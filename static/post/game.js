import { text } from "../text/post.js";
import { createScreen } from "./screen.js";

const words = text.settings;

/** @type {import("../games.js").GameModule<import("../wire.js").PostView>} */
export default {
  mount: createScreen,
  howToPlay: text.howToPlay,
  settings: [
    {
      key: "reaches",
      label: words.reaches,
      options: [
        { value: 6, label: words.full },
        { value: 4, label: words.short },
      ],
    },
    {
      key: "tasks",
      label: words.tasks,
      options: [
        { value: true, label: words.on },
        { value: false, label: words.off },
      ],
    },
  ],
};
