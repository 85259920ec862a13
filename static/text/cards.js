// How each game is offered. The home page fetches this, and no game's own words.

export const text = {
  classic: {
    name: "Quaylight Classic",
    pitch: "The familiar word game, with dollars, Bankrupt and a bonus round.",
  },
  quaylight: {
    name: "Quaylight",
    pitch: "Our own word game, with pearls and something to do on every turn.",
  },
  voyage: {
    name: "The Long Voyage",
    pitch: "The familiar board race, with coins, cards and nine seas to cross.",
  },
  post: {
    name: "Skerry Post",
    pitch: "Our own board race, with mail to deliver and new islands every time.",
  },
  starboard: {
    name: "Port or Starboard",
    pitch: "The simple game of luck: call a side, spin, and hope for the bell.",
  },
  haul: {
    name: "One More Haul",
    pitch: "Our own game of nerve: cast again or head home, as the wheel wears out.",
  },
};
