// Apart from the rest of the game's text, so that the home page need not fetch it all.

export const text = {
  name: "Skerry Post",
  pitch: "Race the mail across new islands, on your own phones or around one.",
};
