// Apart from the rest of the game's text, so that the home page need not fetch it all.

export const text = {
  name: "The Long Voyage",
  pitch: "The familiar board race, with coins, cards and nine seas to cross.",
};
