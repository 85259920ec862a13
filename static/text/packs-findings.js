export const text = {
  /**
   * A problem, a note or a doubt about a pack. The server words each in English. Another language
   * words it here, from its `reason` and `params`.
   * @param {{ reason: string, params: Record<string, unknown>, message: string }} finding
   */
  finding: ({ message }) => message,
};
