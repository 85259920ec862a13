export const text = {
  title: "The record",
  /** @type {(entry: number, entries: number) => string} */
  oneOf: (entry, entries) => `The record\n${entry} of ${entries}`,
  /** @type {(part: string, category: string) => string} */
  about: (part, category) => `${part} · ${category}`,
  /** @param {string} solvers */
  solvedBy: (solvers) => (solvers ? `Solved by ${solvers}` : "Unsolved"),
  /** @param {number} count */
  more: (count) => `${count} more paid`,
};
