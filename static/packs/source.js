// Where a pack comes from: a chosen file, a dropped one, or pasted text.

import { button, el } from "../dom.js";
import { bindDraft } from "../drafts.js";
import { assetUrl } from "../fetch-later.js";
import { text } from "../text/packs-own.js";

/** @typedef {{ name: string, body: Blob, onAdded?: () => void }} Source */

/** @param {{ onPick: (source: Source | undefined) => void, onCancel: () => void }} handlers */
export function createSourcePicker({ onPick, onCancel }) {
  const chooser = el("input", { type: "file", hidden: true, onchange: pickChosen });
  const choose = button("", () => chooser.click(), text.choose);
  const target = el("div", { class: "packs-drop" }, choose, chooser, el("span", {}, text.drop));
  const pasted = el("textarea", { rows: 4, wrap: "off" });
  const forgetPasted = bindDraft(pasted, "puzzles");
  const element = el(
    "div",
    { class: "stack" },
    el("p", {}, text.howTo),
    target,
    el("label", { class: "packs-field" }, text.paste, pasted),
    el(
      "p",
      { class: "packs-templates" },
      text.template,
      templateLink("xlsx", text.templateWorkbook),
      templateLink("csv", text.templateText),
    ),
    el(
      "div",
      { class: "sheet-foot" },
      button("quiet", onCancel, text.cancel),
      button("primary", pickPasted, text.check),
    ),
  );

  /** @param {File | undefined} file */
  function pickFile(file) {
    if (file) onPick({ name: file.name.replace(/\.[^.]*$/, "") || text.pastedName, body: file });
  }

  function pickChosen() {
    pickFile(chooser.files?.[0]);
    // Else choosing the same file again, once it is mended, would not count as a change.
    chooser.value = "";
  }

  function pickPasted() {
    const body = new Blob([pasted.value]);
    onPick(
      pasted.value.trim() ? { name: text.pastedName, body, onAdded: forgetPasted } : undefined,
    );
  }

  /**
   * A file that missed a small target would be opened by the browser, in place of the room.
   * @param {HTMLElement} area
   */
  function acceptDrops(area) {
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      area.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        target.classList.toggle("packs-drop-ready", type === "dragover");
        if (type === "drop") pickFile(event.dataTransfer.files[0]);
      });
    }
  }

  return { element, focus: () => choose.focus(), acceptDrops };
}

/**
 * @param {string} extension
 * @param {string} label
 */
function templateLink(extension, label) {
  const { href } = assetUrl(`packs/template.${extension}`);
  return el("a", { href, download: `${text.templateName}.${extension}` }, label);
}
