// The answer form's keys, for letters that a phone's own keyboard may lack.

export const text = {
  keys: "Letters for your answer",
  onScreen: "Type with the letters on screen",
  space: "Space",
  erase: "Delete the last letter",
};
