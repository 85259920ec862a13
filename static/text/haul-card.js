// Apart from the rest of the game's text, so that the home page need not fetch it all.

export const text = {
  name: "One More Haul",
  pitch: "Push your luck on a wheel that wears out.",
  players: "1–8",
  minutes: "3–10",
};
