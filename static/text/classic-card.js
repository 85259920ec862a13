// Apart from the rest of Classic's text, so that the home page need not fetch it all.

export const text = {
  name: "Quaylight Classic",
  pitch: "The familiar word game, with dollars, Bankrupt and a bonus round.",
};
