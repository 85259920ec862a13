export const text = {
  parts: "Pick the parts",
  partsHint: "Say how many of each are played, in place of a number of rounds.",
  lookouts: "Lookouts",
  rounds: "Rounds at the wheel",
  regattas: "Regattas",
  lighthouse: "End with the lighthouse",
  openLookouts: "Everyone answers a lookout",
  openLookoutsHint: "There is no bell, and every right answer scores. Good for a crowd.",
};
