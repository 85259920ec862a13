/** The host picks the short chart. */
export async function shorten(host, watcher) {
  await host.getByRole("radio", { name: "Four islands" }).check();
  await watcher.until(({ room }) => room.settings.reaches === 4);
}
