// The games that the page offers without being asked.

/** Each is a table's name, and the command that starts its game. */
export const STANDARD_TABLES = ["dig 8 8 10", "hotcold 10 10 5", "championship dig", "championship hotcold", "hunt"];

/** Only suggestions: the server says what a board may be. */
export const SIZES = {
  dig: [[5, 5, 5], [8, 8, 10], [12, 12, 25], [16, 16, 50]],
  hotcold: [[6, 6, 3], [10, 10, 5], [15, 15, 8], [20, 20, 10]],
};

export const SUGGESTED_TABLES = [...new Set([
  ...Object.entries(SIZES).flatMap(([game, sizes]) => sizes.map((size) => [game, ...size].join(" "))),
  ...STANDARD_TABLES,
])];
