// The part of the JSON view that the page reads. docs/protocol.md has all of it.

export type Lang = "en" | "et" | "tr";
export type Direction = "up" | "down" | "left" | "right";
export type Cell = [row: number, col: number];
export type Tile = null | "mark" | "treasure" | number;
export type Level = "easy" | "medium" | "hard";

export interface Kind {
  /** Names the table, and is the command that starts the game. */
  table: string;
  game: "dig" | "hotcold" | "championship" | "hunt";
  variant: "dig" | "hotcold" | null;
  rows: number;
  cols: number;
  treasures: number;
}

interface Progress extends Kind {
  ranked: boolean;
  score: number;
  result: "won" | "lost" | null;
  round: number | null;
  rounds: number | null;
  left: number;
}

export interface Field extends Progress {
  variant: "dig" | "hotcold";
  digs: number;
  last_dig: Cell | null;
  board: Tile[][];
}

export interface Hunt extends Progress {
  variant: null;
  lives: number;
  hunter: Cell;
  distances: (number | null)[];
  earlier_distances: (number | null)[];
  caught_at: Cell | null;
  layout: { diamond: Cell; guard: Cell }[] | null;
}

export type Game = Field | Hunt;

export interface Table extends Kind {
  entries: { rank: number; name: string; score: number }[];
  your_rank?: number | null;
}

export interface Racer {
  place: number;
  id: number;
  name: string;
  has_namesake: boolean;
  you: boolean;
  bot: Level | null;
  status: "waiting" | "racing" | "away" | "won" | "lost" | "left" | "unfinished";
  score: number;
  found: number;
}

export interface Race extends Kind {
  code: string;
  phase: "lobby" | "running" | "over";
  opener: string | null;
  you_are_opener: boolean;
  limit_seconds: number;
  seconds_left: number | null;
  to_find: number;
  racers: number;
  place: number | null;
  standings: Racer[];
}

export type Player = { id: number; name: string; you: boolean } & (
  | { activity: "menu" | "watching" }
  | { activity: "playing" | "racing"; table: string; found: number; to_find: number; race?: string }
);

export interface Page {
  page: number;
  pages: number;
  total: number;
}

export interface Move {
  row?: number;
  col?: number;
  direction?: Direction;
  chance: number;
}

export interface Odds {
  exact: boolean;
  chances: (number | null)[][];
  text: string;
}

export interface Hint extends Move {
  diamonds?: Cell[][];
  guards?: Cell[];
  text: string;
}

export interface ReviewedMove extends Move {
  number: number;
  outcome: "treasure" | "empty" | "moved" | "diamond" | "caught";
  clue?: number;
  exact: boolean;
  wasted: boolean;
  better: Move | null;
}

export interface Review {
  result: "won" | "lost" | "abandoned";
  score: number;
  par: number;
  par_kind: "hinted" | "hurried" | "lost";
  luck: number;
  left_out: number;
  rounds: { score: number; par: number; moves: ReviewedMove[] }[];
}

/** The events whose data the page reads. Of the others it needs the name and the text. */
export interface EventData {
  welcome: { motd: string | null };
  round_won: { game: Field; text: string };
  same_board: { command: string };
  rank: { rank: number | null };
  table: Table;
  tables: Page & { tables: Table[] };
  who: Page & { players: Player[] };
  races: Page & { races: Race[] };
  standings: Race;
  odds: Odds;
  hint: Hint;
  review: Review;
  farewell: { reason: string; text: string };
}

export interface Event {
  event: string;
  text?: string;
}

export interface Message {
  type: "reply" | "news";
  error: { code: string; message: string } | null;
  question: "size" | "variant" | "name" | "again" | "confirm" | null;
  events: Event[];
  name: string;
  lang: Lang;
  activity: "menu" | "playing" | "ended" | "racing" | "watching" | "replaying";
  to_move: boolean;
  resume_code: string | null;
  game: Game | null;
  race: Race | null;
  watching: string | null;
  replay: { name: string; move: number; moves: number } | null;
}
