export const text = {
  label: "Key for hosting",
  hint: "Hosting here needs this server's key. Joining a room doesn't.",
  next: "Now pick a game.",
};
