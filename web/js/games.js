// The games, sizes and levels that the page offers, and how tables and codes are told apart.

/** Each is a table's name, and the command that starts its game. */
export const STANDARD_TABLES = ["dig 8 8 10", "hotcold 10 10 5", "championship dig", "championship hotcold", "hunt"];
export const RATED_TABLE = "duel 9 9 21";

export const FORMATS = /** @type {const} */ (["knockout", "swiss", "roundrobin"]);
export const MOST_ROUNDS = 20;

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** These sizes are only suggestions. The server decides which boards are allowed. */
export const SIZES = {
  dig: [[5, 5, 5], [8, 8, 10], [12, 12, 25], [16, 16, 50]],
  hotcold: [[6, 6, 3], [10, 10, 5], [15, 15, 8], [20, 20, 10]],
  duel: [[6, 6, 9], [9, 9, 21], [12, 12, 35], [16, 16, 51]],
};

/** The tables that are suggested for a race. */
export const SUGGESTED_TABLES = [...new Set([
  ...(/** @type {const} */ (["dig", "hotcold"])).flatMap((game) => SIZES[game].map((it) => [game, ...it].join(" "))),
  ...STANDARD_TABLES,
])];

/** @param {string} table */
export function isDuel(table) {
  return table.startsWith("duel ");
}

/**
 * A challenge's code has six letters, and a room's has four.
 * @param {string} code
 */
export function isChallengeCode(code) {
  return code.length === 6;
}
