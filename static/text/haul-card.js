// Apart from the rest of the game's text, so that the home page need not fetch it all.

export const text = {
  name: "One More Haul",
  pitch: "Cast again or head home, on a wheel that wears out as you push your luck.",
};
