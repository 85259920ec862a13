export const text = {
  title: "Recovery link",
  purpose:
    "On a new phone, or after a browser forgets you, this link brings back your seat, the crown " +
    "and your packs.",
  private: "Whoever opens it becomes the host, so it is for you alone.",
  replaces: "This room has one. Making another stops the old one working.",
  make: "Make my link",
  makeAnother: "Make a new link",
  keepIt:
    "Save this in your notes, or send it to yourself: it is shown only once. " +
    "Don't give it to your guests, since whoever opens it becomes the host.",
};
