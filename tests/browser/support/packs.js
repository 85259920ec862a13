import { button } from "./index.js";

export async function openAdding(host) {
  await button(host, "Add your own puzzles").click();
  return host.getByRole("dialog", { name: "Add your own puzzles" });
}

export async function chooseFile(host, file) {
  const chooser = host.waitForEvent("filechooser");
  await button(host, "Choose a file").click();
  await (await chooser).setFiles(file);
}

export async function paste(dialog, text) {
  await dialog.getByLabel("Or paste").fill(text);
  await button(dialog, "Preview").click();
}
