// The games that the page offers without being asked.

/** Each is a table's name, and the command that starts its game. */
export const STANDARD_TABLES = ["dig 8 8 10", "hotcold 10 10 5", "championship dig", "championship hotcold", "hunt"];
