// Which column of a list holds what.

/** @typedef {(typeof ROLES)[number]} Role */
/** @typedef {{ header: number } & Record<Role, string | null>} Layout It may lack its answers. */

export const ROLES = /** @type {const} */ (["answer", "category", "clue", "topics"]);

/** @type {Layout} */
export const NO_LAYOUT = { header: 0, answer: null, category: null, clue: null, topics: null };

/** @type {(layout: Layout, column: string) => Role | undefined} */
export const roleOf = (layout, column) => ROLES.find((role) => layout[role] === column);

/**
 * If another column has that role, the two trade. With no role, the column is left out.
 * @type {(layout: Layout, column: string, role: Role | undefined) => Layout}
 */
export function withRole(layout, column, role) {
  const former = roleOf(layout, column);
  return {
    ...layout,
    ...(former && { [former]: role ? layout[role] : null }),
    ...(role && { [role]: column }),
  };
}

/** As a spreadsheet names them: A to Z, and then AA. @type {(index: number) => string} */
export function columnAt(index) {
  const last = String.fromCharCode("A".charCodeAt(0) + (index % 26));
  return index < 26 ? last : columnAt(Math.floor(index / 26) - 1) + last;
}
