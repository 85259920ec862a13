import { button, sees } from "./index.js";

export async function openAdding(host) {
  await button(host, "Add your own puzzles").click();
  return host.getByRole("dialog", { name: "Add your own puzzles" });
}

export async function chooseFile(host, file) {
  const chooser = host.waitForEvent("filechooser");
  await button(host, "Choose a file").click();
  await (await chooser).setFiles(file);
}

/** The whole line must match, since the count of all puzzles may end in the same digits. */
export function poolIs(host, left, used = 0) {
  return sees(host, new RegExp(`^${left} left, ${used} used$`));
}

export async function paste(dialog, text) {
  await dialog.getByLabel("Or paste").fill(text);
  await button(dialog, "Preview").click();
}
