const CREWS = [
  "Puffins",
  "Otters",
  "Limpets",
  "Starfish",
  "Seals",
  "Shrimps",
  "Curlews",
  "Urchins",
];

export const text = {
  /** @param {number} index */
  crew: (index) => CREWS[index] ?? `Crew ${index + 1}`,
};
