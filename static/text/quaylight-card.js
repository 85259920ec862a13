// Apart from the rest of Quaylight's text, so that the home page need not fetch it all.

export const text = {
  name: "Quaylight",
  pitch: "Turn the wheel, light the lanterns and read the phrase before your friends do.",
  players: "2 or more",
  minutes: "15–30",
};
