// Apart from the rest of Quaylight's text, so that the home page need not fetch it all.

export const text = {
  name: "Quaylight",
  pitch: "Our own word game, with pearls and something to do on every turn.",
};
