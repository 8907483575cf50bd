// Generated from the code by `UPDATE_GENERATED=1 cargo test --lib generated`. Do not edit.

/** Each event by its name. */
export type EventData = { [E in Event as E["event"]]: E };

export type AccountEvent = {
  event: "key";
  /** The key that `login` takes. */
  key: string;
} | {
  event: "registered";
  /** The name that you now own. */
  name: string;
  /** Whether you are registered as a program. */
  program: boolean;
} | {
  event: "name_owned";
  /** The name without the suffix. */
  wanted: string;
  /** The name that you now have. */
  name: string;
} | {
  event: "name_given";
  /** Your new name. */
  name: string;
} | {
  event: "name_tip";
} | {
  event: "register_tip";
  /** Your present name, or null if it cannot be registered. */
  name: string | null;
} | {
  event: "login_first";
} | {
  event: "logged_in";
  /** Your name now. */
  name: string;
} | {
  event: "logged_out";
  /** Your name now. */
  name: string;
} | {
  event: "key_revoked";
} | {
  event: "pass";
  /** The pass that `login` takes. */
  pass: string;
  /** How long a pass for a shared computer outlasts its connection. */
  minutes: number;
} | {
  event: "owner";
  /** The owner's id. */
  player_id: number;
  /** The owner's name. */
  name: string;
  /** Whether the owner is registered. */
  registered: boolean;
} | {
  event: "ssh_key_tied";
  /** That player's name. */
  name: string;
} | {
  event: "ssh_key_untied";
};

/** What a player is doing. */
export type Activity = "menu" | "playing" | "ended" | "racing" | "duelling" | "competing" | "watching" | "replaying";

/** What has decided a duel. */
export type Cause = "treasures" | "time" | "left" | "limit";

/** A cell, as `[row, col]`. Both count from 0, and row 0 is at the top. */
export type Cell = [number, number];

/** The coach's odds for one cell. */
export type CellOdds = {
  /** The cell's row. */
  row: number;
  /** The cell's column. */
  col: number;
  /** The cell's chance of a treasure or a diamond. */
  chance: number;
  /** Whether the chance is exact. It is an estimate otherwise. */
  exact: boolean;
  /** How many layouts fit what you have seen. It is null for an estimate, and from a million layouts on. */
  layouts: number | null;
  /** How many of those layouts have a treasure in the cell. It is null whenever `layouts` is. */
  with_treasure: number | null;
};

/** A [challenge](rules.md#challenges), which may be homework or a daily board. */
export type Challenge = {
  /** The code that `join` and `standings` take. */
  code: string;
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The date of a daily board, or null. */
  day: string | null;
  /** The class whose homework this is, or null. */
  class: string | null;
  /** The name of the registered player who opened the challenge, or null. */
  opener: string | null;
  /** When the challenge opened, in RFC 3339. */
  opened_at: string;
  /** When the challenge closes, in RFC 3339. */
  closes_at: string;
  /** The time until the challenge closes, or 0 once it has closed. */
  seconds_left: number;
  /** How many players have begun a try. */
  players: number;
  /** How far you have come. */
  your_try: Try;
  /** How many boards of their own each player gets, or null if all share one board. */
  games: number | null;
  /** How many of your games have ended. */
  your_games: number;
};

export type ChallengeEvent = {
  event: "offers";
  /** Today's board, and up to three challenges that wait for you. */
  challenges: Array<Challenge>;
} | {
  event: "challenge_code";
} & Challenge | {
  event: "challenges";
} & ChallengePage | {
  event: "challenge_standings";
} & ChallengeTable | {
  event: "streak";
  /** How many daily boards in a row you have tried. */
  streak: number;
} | {
  event: "share";
} | {
  event: "leaving_challenge";
  /** Whether the game is on a board of your own. Otherwise it is your only try. */
  own_board: boolean;
} | {
  event: "try_expired";
} | {
  event: "closes_at";
  /** The challenge's code. */
  code: string;
  /** The time, in RFC 3339. */
  closes_at: string;
} | {
  event: "challenge_closed";
  /** The challenge's code. */
  code: string;
} | {
  event: "withdrawing";
  /** The challenge's code. */
  code: string;
} | {
  event: "challenge_withdrawn";
  /** The challenge's code. */
  code: string;
} | {
  event: "try_given_back";
  /** The challenge's code. */
  code: string;
  /** The player's name. */
  name: string;
};

/** One page of the open challenges. */
export type ChallengePage = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The challenges. Today's board comes first, then homework, and then those that close soonest. */
  challenges: Array<Challenge>;
};

/** A challenge, with one page of its table. */
export type ChallengeTable = {
  /** The code that `join` and `standings` take. */
  code: string;
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The date of a daily board, or null. */
  day: string | null;
  /** The class whose homework this is, or null. */
  class: string | null;
  /** The name of the registered player who opened the challenge, or null. */
  opener: string | null;
  /** When the challenge opened, in RFC 3339. */
  opened_at: string;
  /** When the challenge closes, in RFC 3339. */
  closes_at: string;
  /** The time until the challenge closes, or 0 once it has closed. */
  seconds_left: number;
  /** How many players have begun a try. */
  players: number;
  /** How far you have come. */
  your_try: Try;
  /** How many boards of their own each player gets, or null if all share one board. */
  games: number | null;
  /** How many of your games have ended. */
  your_games: number;
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** Whether the board is secret, which it is while anybody can still play it. */
  secret: boolean;
  /** The rows of this page. Your own row is added to any page that lacks it. */
  entries: Array<TryEntry>;
};

/** How the move of a second try compares with the original one. */
export type Change = "same" | "best" | "better" | "alike" | "worse";

export type CheckedList = {
  class: string;
  /** The newcomers have ids and keys if the list was confirmed. */
  newcomers: Array<Pupil>;
  /** These were in the class already. */
  present: Array<Pupil>;
  left_out: Array<Line>;
};

/** A dig or a step, and what the coach makes of it. */
export type Choice = {
  /** A dig's chance of a treasure, or a step's chance of a guard. */
  chance: number;
  /** Whether the chance is exact. It is an estimate otherwise. */
  exact: boolean;
  /** Whether the move was a costly dig on a cell that was provably empty, or a step onto a certain guard. */
  wasted: boolean;
  /** The moves that this choice added on average. */
  cost: number;
  /** The coach's move, or null where the cost is small. */
  better: Move | null;
  /** Why the coach's move was better, or null where the cost is small. */
  reason: Reason | null;
  /** The column of a dig. */
  col?: number;
  /** The direction of a step. */
  direction?: Direction;
  /** The row of a dig. */
  row?: number;
};

/** Why a duel's room has closed. */
export type Closure = "declined" | "unanswered" | "withdrawn" | "deserted";

export type CoachEvent = {
  event: "unranking";
  /** What the game would count as in your average, or null. */
  counts_as: number | null;
} | {
  event: "odds";
} & Odds | {
  event: "cell_odds";
} & CellOdds | {
  event: "hint";
} & Hint | {
  event: "review";
} & Review | {
  event: "lesson";
} & Lesson | {
  event: "duel_review";
} & DuelReview | {
  event: "duel_lesson";
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** The dig's number in the duel. */
  move: number;
  /** The side that dug. */
  turn: Turn;
  /** The chance that the cell had of holding a treasure. */
  chance: number;
  /** The reviewed side's chance to win, before the dig and after it. */
  chance_to_win: [number, number];
  /** The game as it was before the dig. */
  game: Game;
  /** A clearly better cell, or null. */
  better: Cell | null;
  /** The name of the player from whose side the duel is seen, or null if that is you. */
  whose: string | null;
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
} | {
  event: "retrying";
  /** The move's number in the game. */
  move: number;
  /** The move that was first made. */
  was: MoveTarget;
} | {
  event: "compared";
} & Comparison | {
  event: "comment";
} & Lesson | {
  event: "puzzle";
  /** The game that the puzzle comes from. */
  game_id: number;
  /** The move's number in that game. */
  move: number;
} | {
  event: "puzzle_answer";
  /** Whether you have solved the puzzle. */
  solved: boolean;
  /** The days until the puzzle comes back, or null if it is solved. */
  again_in_days: number | null;
  /** The move's number in the whole game. */
  move: number;
  /** How the second try compares. */
  change: Change;
  /** The move that was first made. */
  was: Choice;
  /** The move of the second try. */
  now: Choice;
};

/** A second try at a move, beside the move that was first made. */
export type Comparison = {
  /** The move's number in the whole game. */
  move: number;
  /** How the second try compares. */
  change: Change;
  /** The move that was first made. */
  was: Choice;
  /** The move of the second try. */
  now: Choice;
};

/** What a game has cost, and where that leaves you by [skill](rankings.md#skill). The four fields of your skill are null after a race or a challenge. */
export type Cost = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The game's id. */
  game_id: number;
  /** The moves that the player's choices added. */
  cost: number;
  /** Whether the game counts as given up. It does unless it was won unaided. */
  given_up: boolean;
  /** The player's mean cost in this table, or null until they are ranked by it. */
  skill: number | null;
  /** The half-width of the 95% interval of `skill`, or null. */
  margin: number | null;
  /** The player's place by skill, or null. */
  skill_place: Place | null;
  /** The games that the player has still to play for a `skill`. It is null for a guest and for a table without costs, as the other three fields of the skill then are. */
  skill_games_needed: number | null;
};

export type DialogueEvent = {
  event: "welcome";
  /** The host's message of the day, or null. */
  motd: string | null;
} | {
  event: "menu";
} | {
  event: "help";
  /** The page's topic. */
  topic: Topic;
} | {
  event: "cancelled";
} | {
  event: "idle";
  /** The time until it closes. */
  seconds_left: number;
} | {
  event: "taken_over";
} | {
  event: "not_yet_stored";
} | {
  event: "now_stored";
} | {
  event: "not_kept";
} | {
  event: "farewell";
  /** Why it closes. */
  reason: Farewell;
};

/** The direction of a hunter's step. */
export type Direction = "up" | "down" | "left" | "right";

/** What only the teacher can tell, with the answers to choose from. */
export type Doubt = {
  doubt: "sheet";
  options: Array<string>;
} | {
  doubt: "columns";
  options: Array<Line>;
} | {
  doubt: "first_row";
  options: Array<Line>;
};

/** A [duel](rules.md#duels), as one side sees it. Each side has a game with an id of its own, which holds the digs of both. A spectator and a replay see the duel from one side too. Dig when `to_move` is true. All that the opponent does comes as news. */
export type Duel = {
  /** The treasures of this side and of the opponent. */
  found: [number, number];
  /** How many treasures win the duel. */
  to_win: number;
  /** The opponent's name. */
  opponent: string;
  /** Whose turn it is, or null once the duel has ended. */
  turn: Turn | null;
  /** How the duel ended for this side, or null while it goes on. */
  result: Ending | null;
  /** What only the two players are told. It is null for a spectator, and in a replay. */
  room: DuelRoom | null;
};

/** One dig in a duel's review. */
export type DuelDig = {
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** The dig's number in the duel. */
  move: number;
  /** The side that dug. */
  turn: Turn;
  /** The chance that the cell had of holding a treasure. */
  chance: number;
  /** The reviewed side's chance to win, before the dig and after it. */
  chance_to_win: [number, number];
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
};

export type DuelEvent = {
  event: "seeking_duel";
} | {
  event: "invitation_sent";
  /** That player's name. */
  name: string;
} | {
  event: "invited";
  /** The id that `duel #ID` takes. */
  player_id: number;
  /** That player's name. */
  name: string;
  /** The duel's board. */
  table: string;
  /** The time that you have to answer. */
  seconds_left: number;
} | {
  event: "invitation_lapsed";
} | {
  event: "declined";
} | {
  event: "duel_closed";
  /** Why it has closed. */
  reason: Closure;
} | {
  event: "opponent_dig";
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** Whether the server dug at random, since the time ran out. */
  late: boolean;
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
} | {
  event: "hurry";
  /** The time that you have left. */
  seconds_left: number;
} | {
  event: "dug_at_random";
  /** How many more late digs in a row lose the duel. */
  left: number;
} | {
  event: "opponent_is";
  /** Where the opponent is now. */
  presence: Presence;
} | {
  event: "opponent_renamed";
} | {
  event: "leaving_duel";
} | {
  event: "duel_ended";
  /** How it ended for you. */
  result: Ending;
  /** What has decided it. */
  cause: Cause;
} | {
  event: "rematch_asked";
} | {
  event: "rematch_wanted";
} | {
  event: "rematch_lapsed";
};

/** One dig of a duel, with the board on which it was made. */
export type DuelLesson = {
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** The dig's number in the duel. */
  move: number;
  /** The side that dug. */
  turn: Turn;
  /** The chance that the cell had of holding a treasure. */
  chance: number;
  /** The reviewed side's chance to win, before the dig and after it. */
  chance_to_win: [number, number];
  /** The game as it was before the dig. */
  game: Game;
  /** A clearly better cell, or null. */
  better: Cell | null;
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
};

/** The coach's review of a duel. */
export type DuelReview = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The game's id, or null if the record does not have the game. */
  game_id: number | null;
  /** The name of the player from whose side the duel is seen, or null if that is you. */
  whose: string | null;
  /** The treasures of this side and of the opponent at the end. */
  found: [number, number];
  /** The digs of both sides that the coach has judged. */
  digs: Array<DuelDig>;
  /** How many digs were past the coach's budget. */
  left_out: number;
  /** The dig at which the duel turned, or null. */
  turning: DuelLesson | null;
};

/** The part of a duel that only its two players are told. */
export type DuelRoom = {
  /** The code that the host's `wall` takes. */
  code: string;
  /** Whether the duel changes ratings. */
  rated: boolean;
  /** The time that is left for this dig, or null once the duel has ended. */
  seconds_left: number | null;
  /** The opponent's player id. Outside a tournament, it is 0 for one of the server's bots. */
  opponent_id: number;
  /** The opponent's level if it is one of the server's bots, or null. */
  bot: Level | null;
  /** Whether the opponent is connected. */
  presence: Presence;
  /** What has decided the duel, or null while it goes on. */
  cause: Cause | null;
  /** The duels that you and the opponent have each won in this room. */
  wins: [number, number];
  /** Whether you and the opponent have each asked for another duel. */
  rematch: [boolean, boolean];
};

/** How a game ended. */
export type Ending = "won" | "lost";

/** One result in a top ten. */
export type Entry = {
  /** The result's rank, from 1. */
  rank: number;
  /** The game's id. */
  game_id: number;
  /** The player's id. */
  player_id: number;
  /** The player's name. */
  name: string;
  /** The game's digs or steps. */
  score: number;
  /** When the result was made, in RFC 3339. */
  at: string;
};

/** The cause of a refusal. */
export type ErrorCode = "unknown_command" | "incomplete" | "unexpected_word" | "bad_numbers" | "bad_size" | "bad_layout" | "bad_places" | "bad_seed" | "practice_race" | "even_treasures" | "bad_rounds" | "line_too_long" | "bad_encoding" | "no_question" | "no_such_choice" | "size_needed" | "variant_needed" | "view_fixed" | "no_game" | "cell_needed" | "off_board" | "already_open" | "edge" | "steps_only" | "digs_only" | "game_over" | "wrong_code" | "bad_name" | "name_needed" | "name_is_command" | "name_taken" | "name_fixed" | "already_registered" | "register_full" | "too_many_players" | "register_first" | "members_only" | "wrong_key" | "pass_ended" | "shared_computer" | "has_key" | "no_such_player" | "several_players" | "not_yourself" | "no_such_class" | "class_only" | "private_history" | "not_watchable" | "too_many_watchers" | "only_watching" | "no_such_challenge" | "too_many_challenges" | "bad_duration" | "bad_games" | "already_played" | "challenge_closed" | "board_told" | "daily_fixed" | "extend_first" | "no_try" | "try_paused" | "no_such_race" | "too_many_races" | "not_in_race" | "room_full" | "too_many_places" | "room_locked" | "barred" | "not_barred" | "not_the_host" | "race_running" | "race_not_running" | "opener_only" | "nobody_races" | "no_series" | "too_many_bots" | "bad_limit" | "too_many_duels" | "not_invitable" | "no_invitation" | "no_opponent" | "not_your_turn" | "in_duel" | "too_many_tournaments" | "too_few_players" | "tournament_running" | "tournament_not_running" | "too_late" | "no_duel_now" | "board_fixed" | "no_such_final" | "no_such_rank" | "no_replay" | "no_such_game" | "secret_game" | "private_game" | "not_replaying" | "no_finished_game" | "game_not_over" | "no_such_move" | "coach_barred" | "coach_busy" | "no_second_try" | "no_costs" | "no_puzzle" | "host_only" | "host_clears" | "wrong_token" | "too_many_guesses" | "nothing_to_restore" | "nothing_to_undo" | "already_removed" | "not_a_host_command" | "not_a_top_ten" | "not_banned" | "store_failed" | "still_storing" | "full" | "address_full" | "banned" | "shutdown";

/** Why a command or a connection was refused. */
export type ErrorInfo = {
  /** The cause, under a name that stays the same in every release. */
  code: ErrorCode;
  /** The cause in words, in your language. */
  message: string;
};

/** Something that has happened. Its name is in `event`, and its other fields depend on that name. */
export type Event = {
  /** The event in words, in your language. The words may change in any release, and may be empty. Only `race_changed` and `tournament_changed` lack this field. */
  text: string;
} & (DialogueEvent | SettingEvent | AccountEvent | GameEvent | ScoreEvent | ChallengeEvent | RaceEvent | DuelEvent | TournamentEvent | WatchEvent | CoachEvent | HostEvent | News);

/** Why the server ends a connection. The name is also the `reason` in the log. */
export type Farewell = "quit" | "idle" | "kicked" | "banned" | "shutdown";

/** A game that is played by digging: dig, hotcold, a championship or a duel. */
export type Field = {
  /** The id that `replay game` and `review game` take once the game has ended. It is null for a game that is not stored, in `round_won`, and in a lesson. */
  id: number | null;
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** Whether this is your own game, is in progress and counts for the leaderboard. */
  ranked: boolean;
  /** The digs or steps so far, over all rounds. In a duel, the score is the player's own treasures. */
  score: number;
  /** How the game ended, or null while it goes on. */
  result: Ending | null;
  /** A championship's present round, from 1. It is null in other games. */
  round: number | null;
  /** How many rounds a championship has. It is null in other games. */
  rounds: number | null;
  /** The digs on this board. */
  digs: number;
  /** The treasures that are left on this board. */
  left: number;
  /** The cell of the last dig, or null before the first. */
  last_dig: Cell | null;
  /** The board, as rows of cells from the top down. */
  board: Array<Array<Tile>>;
  /** The cells of the treasures that were not found. The field comes only at the last move of a replay of a game that was given up, and never while the board is secret. */
  missed?: Array<Cell>;
  /** The digs of each finished round. Only a championship has this field. */
  round_scores?: Array<number>;
  /** The cells of the last 16 digs of the opponent's latest turn. Only a duel has this field. */
  their_last_digs?: Array<Cell>;
  /** The cells of the opponent's treasures. Only a duel has this field. */
  their_treasures?: Array<Cell>;
};

/** The final table of a tournament or of a series of races. */
export type Final = {
  /** The code that its room had. */
  code: string;
  /** The tournament's format, or null for a series of races. */
  format: Format | null;
  /** The board of the duels, or the game of a series' last race. */
  table: string;
  /** How many rounds or races were played. */
  rounds: number;
  /** When it ended, in RFC 3339. */
  at: string;
  /** How many players are in the whole table. */
  players: number;
  /** The winner's name, or null if nobody won. */
  champion: string | null;
  /** The first 32 rows, or all rows if you named a code. */
  standings: Array<FinalPlace>;
};

/** One page of the tournaments and series that have ended. */
export type FinalPage = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The code that you named, or null. */
  code: string | null;
  /** The final tables, the latest first. */
  champions: Array<Final>;
};

/** One row of a final table. */
export type FinalPlace = {
  /** The player's place, from 1. */
  place: number;
  /** The player's id. */
  id: number;
  /** The player's name. */
  name: string;
  /** The level of one of the server's bots, or null for any other player. */
  bot: Level | null;
  /** The player's points. */
  points: number;
  /** The sum of the opponents' points, or null outside a Swiss. */
  buchholz: number | null;
};

/** How a tournament pairs its players. */
export type Format = "knockout" | "swiss" | "roundrobin";

/** A game as its player sees it. A hunt is a `Hunt`, and every other game is a `Field`. */
export type Game = Field | Hunt;

/** What one game has cost. */
export type GameCost = {
  /** The game's id. */
  game_id: number;
  /** The moves that the player's choices added. */
  cost: number;
  /** Whether the game counts as given up. It does unless it was won unaided. */
  given_up: boolean;
};

export type GameEvent = {
  event: "started";
} & Started | {
  event: "resume_code";
  /** The code that `resume` takes. */
  code: string;
} | {
  event: "dig";
} & MoveResult | {
  event: "step";
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
} | {
  event: "distances";
  /** The distance to each diamond, or null for one that is found. */
  distances: [number | null, number | null, number | null, number | null, number | null];
} | {
  event: "mark";
  /** The cell's row. */
  row: number;
  /** The cell's column. */
  col: number;
  /** Whether the cell is now marked. */
  marked: boolean;
} | {
  event: "round_won";
  /** The finished board. */
  game: Game;
} | {
  event: "finished";
  /** How it ended. */
  result: Ending;
  /** The final score. */
  score: number;
} | {
  event: "same_board";
} & SameBoard | {
  event: "game_id";
  /** The id that `replay game` and `review game` take. */
  id: number;
} | {
  event: "result_not_stored";
} | {
  event: "leaving_game";
  /** What the game would count as in your average, or null. */
  counts_as: number | null;
} | {
  event: "given_up";
  /** The game's id. */
  id: number;
} | {
  event: "game_waits";
} | {
  event: "game_expired";
};

/** One of [the games](rules.md#the-games). */
export type GameName = "dig" | "hotcold" | "championship" | "hunt" | "duel";

/** How far a player has come in a game. */
export type GameProgress = {
  /** The name of the game's table, such as `dig 8 8 10`. */
  table: string;
  /** The digs or steps so far. */
  score: number;
  /** The treasures or diamonds that are found. */
  found: number;
  /** The treasures or diamonds in the whole game. */
  to_find: number;
  /** The race's code. Only a racer has this field. */
  race?: string;
};

/** Which characters a terminal is sent. */
export type Glyphs = "ascii" | "unicode";

/** One diamond of a hunt, with its guard. */
export type GuardedDiamond = {
  /** The diamond's cell. */
  diamond: Cell;
  /** The guard's cell. */
  guard: Cell;
};

/** The answer to a [heartbeat](protocol.md#the-websocket) that a WebSocket's client has sent. */
export type Heartbeat = {
  /** A heartbeat has no other field. */
  type: "heartbeat";
};

/** The move that the coach advises, with the reason in `why`. */
export type Hint = {
  /** A dig's chance of a treasure, or a step's chance of a guard. */
  chance: number;
  /** Whether the chance is exact. It is an estimate otherwise. */
  exact: boolean;
  /** The column of a dig. */
  col?: number;
  /** For each diamond, the cells where it can be. Only a hunt has this field. */
  diamonds?: Array<Array<Cell>>;
  /** The direction of a step. */
  direction?: Direction;
  /** The cells that may hide a guard. Only a hunt has this field. */
  guards?: Array<Cell>;
  /** The row of a dig. */
  row?: number;
} & ({
  why: "forced";
  /** The number's cell. */
  clue: Cell;
} | {
  why: "certain";
} | {
  why: "likeliest";
} | {
  why: "informative";
} | {
  why: "opening";
} | {
  why: "searched";
} | {
  why: "towards";
  /** The diamond's number, from 1. */
  diamond: number;
} | {
  why: "locating";
} | {
  why: "detour";
});

/** One page of a player's games. */
export type HistoryPage = {
  /** The player's id. */
  player_id: number;
  /** The player's name. */
  name: string;
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The games, the newest first. */
  games: Array<PastGame>;
};

/** Only the host gets these events, except that a room's opener gets `kicked` too. */
export type HostEvent = {
  event: "admin_granted";
} | {
  event: "disk_failing";
  /** Whether it cannot be written to. */
  failing: boolean;
} | {
  event: "stats";
} & Stats | {
  event: "announced";
} | {
  event: "kicked";
  /** The player's name. */
  name: string;
  /** Whether the player is out of a room. Otherwise they are off the server. */
  from_room: boolean;
} | {
  event: "bans";
  /** The banned addresses. */
  addresses: Array<string>;
} | {
  event: "address_shared";
  /** The address. */
  address: string;
  /** How many players have it. */
  players: number;
  /** Whether it is your own. */
  yours: boolean;
} | {
  event: "banned";
  /** The address. */
  address: string;
} | {
  event: "unbanned";
  /** The address. */
  address: string;
} | {
  event: "removed";
} & Removal | {
  event: "undone";
} & Removal | {
  event: "renamed";
  /** The old name. */
  was: string;
  /** The new name. */
  name: string;
} | {
  event: "wall_set";
  /** `auto`, `scores` or a code. */
  wall: string;
} | {
  event: "members_only_set";
  /** Whether only those whom you have added may play. */
  on: boolean;
};

/** A game of hunt, which has a hunter and distances in place of a board. */
export type Hunt = {
  /** The id that `replay game` and `review game` take once the game has ended. It is null for a game that is not stored, in `round_won`, and in a lesson. */
  id: number | null;
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** Whether this is your own game, is in progress and counts for the leaderboard. */
  ranked: boolean;
  /** The digs or steps so far, over all rounds. In a duel, the score is the player's own treasures. */
  score: number;
  /** How the game ended, or null while it goes on. */
  result: Ending | null;
  /** A championship's present round, from 1. It is null in other games. */
  round: number | null;
  /** How many rounds a championship has. It is null in other games. */
  rounds: number | null;
  /** The steps so far. */
  steps: number;
  /** The diamonds that are left. */
  left: number;
  /** The lives to spare. A capture at 0 lives loses the hunt. */
  lives: number;
  /** The hunter's cell. */
  hunter: Cell;
  /** The distance to each diamond, or null for one that is found. */
  distances: [number | null, number | null, number | null, number | null, number | null];
  /** The distances as they were before the last step. */
  earlier_distances: [number | null, number | null, number | null, number | null, number | null];
  /** The cell where the last step met a guard, or null. */
  caught_at: Cell | null;
  /** The five diamonds with their guards, or null until they may be shown. */
  layout: Array<GuardedDiamond> | null;
  /** Where the hunter has been, or null while the trail is off. */
  trail: Trail | null;
  /** The five diamonds with their guards, while `layout` stays null. The field comes only at the last move of a replay of a hunt that was given up, and never while the board is secret. */
  missed?: Array<GuardedDiamond>;
};

/** Which keys play on the screen. */
export type Keys = "arrows" | "vi";

/** What is played. */
export type Kind = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
};

/** The results of a room's previous race. */
export type LastRace = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The treasures or diamonds in the whole game. */
  to_find: number;
  /** How many racers there were. */
  racers: number;
  /** The race's results, cut as the room's `standings` are. */
  standings: Array<Racer>;
};

/** One move, with the board on which it was made. */
export type Lesson = {
  /** The move's number in the whole game. */
  move: number;
  /** The game as it was before the move. */
  game: Game;
  /** The move, and what the coach makes of it. */
  choice: Choice;
};

/** How well one of the server's bots plays. */
export type Level = "easy" | "medium" | "hard";

/** The start of a row, which is safe to print. */
export type Line = {
  number: number;
  text: string;
};

/** Which part of a long list is sent. */
export type Live = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  players: Array<LivePlayer>;
  /** The feed's events come newest first. */
  events: Array<LiveEvent>;
  /** The listed races come without their standings. */
  rooms: Array<Race>;
  /** The race that was asked for, or else the one on the wall, with all of its racers. */
  room: Race | null;
  /** The listed tournaments come without their rows. */
  tournaments: Array<Tournament>;
  /** The tournament that was asked for, or else the one on the wall. `room` is then null. */
  tournament: Tournament | null;
  duels: Array<LiveDuel>;
  /** The host's choice for the wall is `auto`, `scores` or a code. */
  wall: string;
  room_on_wall: string | null;
  bans: Array<string>;
  /** The removals come newest first. */
  removals: Array<Removal>;
  members_only: boolean;
  /** Whether a setting forces `members_only`, so that the console cannot change it. */
  members_only_by_setting: boolean;
  disk_failing: boolean;
};

export type LiveDuel = {
  code: string;
  names: Array<string>;
};

export type LiveEvent = {
  number: number;
  /** The time is in milliseconds since 1970. */
  at: number;
  player_id: number;
  name: string;
  address: string;
  game: LiveGame | null;
} & ({
  deed: "connected";
} | {
  deed: "disconnected";
} | {
  deed: "logged_in";
} | {
  deed: "renamed";
} | {
  deed: "joined";
  race: string;
} | {
  deed: "refused";
  code: string;
} | {
  deed: "slowed";
} | {
  deed: "started";
} | {
  deed: "moved";
  score: number;
  cell: Cell | null;
  outcome: Outcome | null;
  clue: number | null;
} | {
  deed: "finished";
  score: number;
  result: Ending | null;
});

export type LiveGame = {
  id: number | null;
  table: string;
  stakes: Stakes;
};

export type LivePlayer = {
  player: Player;
  /** Shows a solo game or a duel that goes on or has just ended, unless its board is secret. */
  picture: Picture | null;
};

/** A player, with one page of the tables that they have played in. */
export type Me = {
  /** The player's id. */
  player_id: number;
  /** The player's name. */
  name: string;
  /** Whether the player owns the name. */
  registered: boolean;
  /** Whether the player is registered as a program. */
  program: boolean;
  /** The player's class, or null. */
  class: string | null;
  /** How many daily boards in a row the player has tried. */
  streak: number;
  /** The player's commonest kind of mistake, or null. */
  mistake: Mistake | null;
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The player's tables, the standard games first. */
  tables: Array<OwnTable>;
};

/** One line of the JSON view, or one message of a WebSocket. It tells all that you can see, so a client needs to remember nothing. */
export type Message = {
  /** Whether this message answers a line of yours. */
  type: Type;
  /** Why your line was refused, or null if it was not. */
  error: ErrorInfo | null;
  /** The [question](protocol.md#questions) that waits for your answer, or null. */
  question: Question | null;
  /** What has happened, in order. */
  events: Array<Event>;
  /** Your number, which is never used twice. It changes at `login`, `logout`, `taken_over` and `key_revoked`. It does not change at `resume`, which moves a game to the player who types it. */
  player_id: number;
  /** Whether you own your name. */
  registered: boolean;
  /** Whether you have a [key](protocol.md#players). */
  has_key: boolean;
  /** Your name. */
  name: string;
  /** Your language: `en`, `et` or `tr`. */
  lang: string;
  /** Whether a hunt has its `trail`. Until you send `trail on` or `trail off`, this is true on a WebSocket and false on TCP. */
  trail_on: boolean;
  /** Whether you allow spectators. */
  watchable: boolean;
  /** How many spectators you have. A WebSocket gets news with no event when this number changes. */
  watchers: number;
  /** What you are doing. */
  activity: Activity;
  /** Whether the server waits for your dig or step. */
  to_move: boolean;
  /** The code that `resume` takes after a dropped connection, or null. Whoever has the code can take the game over. A registered player has none. */
  resume_code: string | null;
  /** The game that you play, watch, replay or have just ended, or null. */
  game: Game | null;
  /** The race that you are in or watch, or null. */
  race: Race | null;
  /** The duel that `game` belongs to, or null. */
  duel: Duel | null;
  /** The tournament that you are in or watch, or null. */
  tournament: Tournament | null;
  /** The name of the player whom you watch, or null. */
  watching: string | null;
  /** The replay that you have open, or null. */
  replay: Replay | null;
  /** The duel that you want. The field is there only while you wait for an opponent. */
  seeking?: Seeking;
};

/** The commonest kind of mistake among a player's last 100 mistakes. */
export type Mistake = {
  /** Which kind it is. */
  kind: MistakeKind;
  /** How often the player made it. */
  times: number;
  /** The game with its costliest case. */
  game_id: number;
  /** The number of that move in its game. */
  move: number;
};

/** A [kind of mistake](coach.md#kinds-of-mistake). */
export type MistakeKind = "used_up" | "too_near" | "ruled_out" | "unlikely" | "no_opening" | "uninformative" | "endgame" | "risk" | "known_guard" | "wrong_way";

/** A dig or a step, with its odds. */
export type Move = {
  /** A dig's chance of a treasure, or a step's chance of a guard. */
  chance: number;
  /** The column of a dig. */
  col?: number;
  /** The direction of a step. */
  direction?: Direction;
  /** The row of a dig. */
  row?: number;
};

/** What a dig or a step has found, and where. */
export type MoveResult = {
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
};

/** Where a move goes. A dig has a cell, and a step has a direction. */
export type MoveTarget = {
  /** The column of a dig. */
  col?: number;
  /** The direction of a step. */
  direction?: Direction;
  /** The row of a dig. */
  row?: number;
};

/** A player in a tournament. */
export type NamedPlayer = {
  /** The player's id. */
  id: number;
  /** The player's name. */
  name: string;
  /** Whether another player has this name too. */
  has_namesake: boolean;
  /** The level of one of the server's bots, or null for any other player. */
  bot: Level | null;
};

/** These events come as `news`, and `news off` stops them. */
export type News = {
  event: "first_place";
  /** The player's name. */
  name: string;
  /** The table's name. */
  table: string;
  /** The new best score. */
  score: number;
} | {
  event: "race_open";
  /** The opener's name. */
  name: string;
  /** The race's game. */
  table: string;
  /** The code that `join` takes. */
  code: string;
} | {
  event: "tournament_open";
  /** The opener's name. */
  name: string;
  /** The tournament's format. */
  format: Format;
  /** The code that `join` takes. */
  code: string;
} | {
  event: "announcement";
  /** The host's words. */
  message: string;
};

/** The coach's odds for a whole board. */
export type Odds = {
  /** Whether the chances are exact. They are an estimate otherwise. */
  exact: boolean;
  /** Each cell's chance of a treasure or a diamond, in rows from the top down. An open cell has null. */
  chances: Array<Array<number | null>>;
};

/** What a dig or a step has found. */
export type Outcome = "treasure" | "empty" | "moved" | "diamond" | "caught";

/** One row of the table of a series of races. */
export type Overall = {
  /** The racer's place in the series, from 1. */
  place: number;
  /** The racer's player id. */
  id: number;
  /** The racer's name. */
  name: string;
  /** Whether another player has this name too. */
  has_namesake: boolean;
  /** Whether the racer is you. */
  you: boolean;
  /** The level of one of the server's bots, or null for any other racer. */
  bot: Level | null;
  /** The racer's points from all races of the series. */
  points: number;
};

/** Where a player stands in one table, with their [skill](rankings.md#skill) and their latest games. */
export type OwnTable = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The score of the player's best ranked win, or null. */
  best: number | null;
  /** The place of the player's best win of the day, or null. */
  today: Place | null;
  /** The player's average, or null. */
  average: number | null;
  /** The place of that average, or null. */
  average_place: Place | null;
  /** The games that the player has still to play for an average. It is null for a guest, and in a table of duels. */
  games_needed: number | null;
  /** The player's rating in duels, or null. */
  rating: number | null;
  /** Whether that rating is provisional. */
  provisional: boolean;
  /** The place of that rating, or null. */
  rating_place: Place | null;
  /** How many games the player has in this table, ranked or not. */
  games: number;
  /** What each of the last 24 ranked games counts as, the oldest first. */
  recent: Array<number>;
  /** For each game in `recent`, whether it was given up. */
  recent_given_up: Array<boolean>;
  /** The player's mean cost in this table, or null until they are ranked by it. */
  skill: number | null;
  /** The half-width of the 95% interval of `skill`, or null. */
  margin: number | null;
  /** The player's place by skill, or null. */
  skill_place: Place | null;
  /** The games that the player has still to play for a `skill`. It is null for a guest and for a table without costs, as the other three fields of the skill then are. */
  skill_games_needed: number | null;
  /** The costs of the last 60 games, the oldest first. */
  costs: Array<GameCost>;
  /** Which way those costs go. */
  trend: Trend;
};

/** Which part of a long list is sent. */
export type Page = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
};

/** How far the duel of a pairing has come. */
export type PairingState = "waiting" | "running" | "over";

/** How the coach came by its par. */
export type Par = "hinted" | "hurried" | "lost";

/** A game in a player's history. */
export type PastGame = {
  /** The id that `replay game` and `review game` take. */
  id: number;
  /** The player's name. */
  name: string;
  /** The name of the game's table, such as `dig 8 8 10`. */
  table: string;
  /** What the game counted for. */
  stakes: Stakes;
  /** The code of the game's challenge, or null. */
  challenge: string | null;
  /** How the game ended. */
  result: "won" | "lost" | "abandoned";
  /** The game's score. */
  score: number;
  /** When the game ended, in RFC 3339. */
  at: string;
  /** Whether the host has removed the result. */
  removed: boolean;
  /** The opponent's name. It is null outside a duel, and once the opponent's game has left the record. */
  opponent: string | null;
};

/** How far a race or a tournament has come. */
export type Phase = "lobby" | "running" | "over";

export type Picture = {
  game_id: number | null;
  table: string;
  score: number;
  result: Ending | null;
  /** A sign for each cell: `.` closed, `x` marked, `+` treasure, `H` the hunter, a digit, or `o` for an open cell with no room for its number. */
  rows: Array<string>;
  /** The last dig's row and column in this picture. */
  last: [number, number] | null;
};

/** A player's place in a ranking. */
export type Place = {
  /** The player's rank, from 1. */
  rank: number;
  /** How many players are ranked. */
  of: number;
};

/** A player who is here. Commands take a player by name or as `#id`. */
export type Player = {
  /** The player's id. */
  id: number;
  /** The player's name. */
  name: string;
  /** Whether the player is you. */
  you: boolean;
  /** The player's IP address. Only the host gets this field. */
  address?: string;
} & ({
  activity: "menu";
} | {
  activity: "watching";
} | {
  activity: "playing";
} & GameProgress | {
  activity: "racing";
} & GameProgress | {
  activity: "duelling";
  /** The code of the duel's room. */
  code: string;
  /** The duel's board, such as `duel 9 9 21`. */
  table: string;
  /** The treasures of each side, or null during the wait. */
  treasures_found: [number, number] | null;
});

/** One page of the players who are here. */
export type PlayerPage = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The players on this page. */
  players: Array<Player>;
};

/** Something that a player did well in a game. */
export type Praise = {
  kind: "flawless";
} | {
  kind: "sound";
  /** How many cost little. */
  moves: number;
  /** How many were in doubt. */
  of: number;
} | {
  kind: "farsighted";
  /** The move's number in the game. */
  move: number;
} | {
  kind: "deduced";
  /** How many were certain. */
  treasures: number;
} | {
  kind: "careful";
};

/** Whether a player is still in a room. */
export type Presence = "here" | "away" | "left";

export type Pupil = {
  /** The id is null in a list that has only been checked. */
  id: number | null;
  /** The name under which the pupil plays. */
  name: string;
  full_name: string;
  class: string | null;
  /** A key is sent only when it has just been made. */
  key: string | null;
};

/** A player who may not join a room until they are admitted. */
export type PutOut = {
  /** The player's id. */
  id: number;
  /** The player's name. */
  name: string;
  /** The level of one of the server's bots, or null for any other player. */
  bot: Level | null;
};

/** A question that the server has asked. [The protocol](protocol.md#questions) lists the answers. */
export type Question = "size" | "variant" | "name" | "again" | "confirm";

/** A room for [races](rules.md#races), with its present race. The races of one room make a series. */
export type Race = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The code that `join` and `watch` take. */
  code: string;
  /** How far the present race has come. */
  phase: Phase;
  /** The name of the player who starts and ends the races, or null. */
  opener: string | null;
  /** Whether you are the opener. */
  you_are_opener: boolean;
  /** Whether you can give the opener's commands, as the opener or as the host. */
  you_may_run: boolean;
  /** Whether the room is the host's own. */
  hosted: boolean;
  /** Whether the room is shut to newcomers. */
  locked: boolean;
  /** How many races have started in the room. */
  races: number;
  /** Whether the series has ended, so that `overall` is final. */
  finished: boolean;
  /** The name of the series' winner once it has ended, or null. */
  champion: string | null;
  /** The time limit of a race. */
  limit_seconds: number;
  /** The time that the race has left, or null unless it is running. */
  seconds_left: number | null;
  /** The treasures or diamonds in the whole game. */
  to_find: number;
  /** How many racers there are. */
  racers: number;
  /** How many players have joined since the race ended. */
  newcomers: number;
  /** Your place, or null if you don't race. */
  place: number | null;
  /** Whether the host has removed your result in the race that runs or has just ended. */
  your_result_removed: boolean;
  /** Your own row and the first 50, or the first ten while the race runs. Whoever may run the room gets all rows. */
  standings: Array<Racer>;
  /** In a lobby, the race before this one. Otherwise it is null. */
  last_race: LastRace | null;
  /** The table of the series, cut as `standings` is. It is empty until the second race starts or the series ends. */
  overall: Array<Overall>;
  /** The players who have joined since the race ended. The list has the row limit of `standings`, and your own row is not added to it. */
  waiting: Array<Racer>;
  /** The players whom the room keeps out, the latest first. The list is empty unless you may run the room. */
  put_out: Array<PutOut>;
};

/** A tournament's room also has those of these events that are about the room itself. */
export type RaceEvent = {
  event: "races";
} & RacePage | {
  event: "race_opened";
} | {
  event: "race_code";
  /** The code that `join` takes. */
  code: string;
} | {
  event: "joined";
} | {
  event: "standings";
} & Race | {
  event: "race_changed";
} | {
  event: "place";
  /** Your place, from 1. */
  place: number;
  /** How many racers there were. */
  racers: number;
} | {
  event: "overall";
  /** Your place, from 1. */
  place: number;
  /** How many racers the series has. */
  racers: number;
} | {
  event: "only_watching";
} | {
  event: "now_opener";
} | {
  event: "limit_set";
  /** The new limit. During a race or a round, this is the time that it now has left. */
  limit_seconds: number;
} | {
  event: "lock_set";
  /** Whether the room is shut to newcomers. */
  locked: boolean;
} | {
  event: "admitted";
  /** The player's name. */
  name: string;
} | {
  event: "race_started";
} | {
  event: "waiting_for_others";
} | {
  event: "race_ended";
} | {
  event: "series_finished";
  /** The winner's name, or null. */
  champion: string | null;
} | {
  event: "result_removed";
} | {
  event: "rematch";
} | {
  event: "leaving_race";
} | {
  event: "left_room";
} | {
  event: "put_out";
} | {
  event: "room_closed";
};

/** One page of the open races. */
export type RacePage = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The rooms, the newest first. Their `standings` are empty. */
  races: Array<Race>;
};

/** One row of a race's standings. */
export type Racer = {
  /** The racer's place, from 1. */
  place: number;
  /** The racer's player id. */
  id: number;
  /** The id of the racer's game, or null in the lobby. */
  game_id: number | null;
  /** The racer's name. */
  name: string;
  /** Whether another player has this name too. */
  has_namesake: boolean;
  /** Whether the racer is you. */
  you: boolean;
  /** The level of one of the server's bots, or null for any other racer. */
  bot: Level | null;
  /** How the racer's game stands. */
  status: Status;
  /** The racer's digs or steps so far. */
  score: number;
  /** The treasures or diamonds that the racer has found. */
  found: number;
};

/** One row of a ranking. */
export type RankedPlayer = {
  /** The player's rank, from 1. */
  rank: number;
  /** The player's name. */
  name: string;
  /** The player's id. */
  player_id: number;
  /** The figure that is ranked: a mean cost, a best score, an average or a rating. */
  score: number;
  /** The half-width of the 95% interval of a mean cost. It is null unless the ranking is by skill. */
  margin: number | null;
  /** Whether the score is a provisional rating. */
  provisional: boolean;
  /** The id of the player's best game. It is null unless the ranking is today's. */
  game_id: number | null;
  /** Whether the player is you. */
  you: boolean;
};

/** One page of a [ranking](rankings.md), which has one row for each player. */
export type Ranking = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** What the players are ranked by. */
  ranking: RankingName;
  /** Whether programs are ranked, and not people. */
  programs: boolean;
  /** The class that is ranked, or null for everybody. */
  class: string | null;
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The rows of this page. Your own row is added to any page that lacks it. */
  entries: Array<RankedPlayer>;
};

/** What a ranking orders its players by. */
export type RankingName = "today" | "average" | "bots" | "rating" | "skill";

/** Your rating after a duel, and its place. */
export type Rating = {
  /** Your new rating. */
  rating: number;
  /** How much the duel has changed your rating. */
  change: number;
  /** Whether your rating is provisional. */
  provisional: boolean;
  /** The player's rank, from 1. */
  rank: number;
  /** How many players are ranked. */
  of: number;
};

/** Why the coach's move was better than the player's. */
export type Reason = {
  kind: "used_up";
  /** The number's cell. */
  clue: Cell;
  /** The number. */
  shows: number;
} | {
  kind: "elsewhere";
  /** The number's cell. */
  clue: Cell;
  /** The number. */
  shows: number;
} | {
  kind: "too_near";
  /** The number's cell. */
  clue: Cell;
  /** The number. */
  shows: number;
} | {
  kind: "ruled_out";
} | {
  kind: "likelier";
} | {
  kind: "opening";
  /** The better cell's chance of being a 0. */
  chance: number;
} | {
  kind: "corner";
  /** The corner's chance of being a 0. */
  chance: number;
} | {
  kind: "telling";
  /** About what share of the layouts the player's dig rules out. */
  own: number;
  /** About what share the better dig rules out. */
  better: number;
} | {
  kind: "searched";
} | {
  kind: "last_life";
} | {
  kind: "known_guard";
} | {
  kind: "risky";
} | {
  kind: "towards";
  /** The diamond's number, from 1. */
  diamond: number;
} | {
  kind: "locating";
} | {
  kind: "detour";
};

/** The only object that a WebSocket gets if the server has no seat for it. The connection then closes. */
export type Refused = {
  /** A refusal is always `news`. */
  type: Type;
  /** Why there is no seat. The code is `full`, `address_full`, `banned` or `shutdown`. */
  error: ErrorInfo;
  /** A refusal has no events. */
  events: [];
};

/** Results that the host has removed. */
export type Removal = {
  /** The number that `undo` takes. */
  removal: number;
  /** The id of the player whose results these are. */
  player_id: number;
  /** That player's name. */
  name: string;
  /** The removed game's id, or null if all of the player's results are removed. */
  game_id: number | null;
};

/** Where a replay stands. */
export type Replay = {
  /** The name of the game's player. */
  name: string;
  /** The number of the move that is shown. The start is 0. */
  move: number;
  /** How many moves the game has. */
  moves: number;
};

export type Report = {
  players: Array<ReportRow>;
  mistakes: Array<ReportMistake>;
  /** The number of players that match, which may be more than are listed. */
  total: number;
};

/** A kind of mistake, with its costliest case and who has made that. */
export type ReportMistake = {
  /** Which kind it is. */
  kind: MistakeKind;
  /** How often the player made it. */
  times: number;
  /** The game with its costliest case. */
  game_id: number;
  /** The number of that move in its game. */
  move: number;
  players: number;
  cost: number;
  name: string;
};

/** docs/reference/classes.md defines each figure. */
export type ReportRow = {
  player_id: number;
  name: string;
  full_name: string;
  class: string | null;
  days: number;
  games: number;
  table: string | null;
  played: number;
  wins: number;
  best: number | null;
  mean: number | null;
  first: number | null;
  last: number | null;
  change: number | null;
  trend: Trend;
  /** The latest costs, the oldest first. A game that was given up is off the chart, and has none. */
  costs: Array<number | null>;
  /** The scores of the latest wins, the oldest first. */
  scores: Array<number>;
};

/** The coach's [review](coach.md#reading-a-review) of a game. `usual`, `cost`, `luck` and `to_go` are whole tenths, and `score + to_go = usual + cost - luck`. */
export type Review = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The game's id, or null if the record does not have the game. */
  game_id: number | null;
  /** The name of the game's player, or null if that is you. */
  whose: string | null;
  /** How the game ended. */
  result: "won" | "lost" | "abandoned";
  /** The player's digs or steps. */
  score: number;
  /** What following the coach's hints scores on this very board. */
  par: number;
  /** The coach's mean score on boards of this kind. */
  usual: number;
  /** The moves that the player's choices added on average. */
  cost: number;
  /** The moves that chance saved the player. */
  luck: number;
  /** The moves that the coach would still have needed. It is 0 for a game that was won. */
  to_go: number;
  /** How the coach came by `par`. */
  par_kind: Par;
  /** How many moves were past the coach's budget. */
  left_out: number;
  /** Up to three moves to learn from, the costliest first. */
  lessons: Array<Lesson>;
  /** What the player did well. */
  praise: Array<Praise>;
  /** Each round of a championship, or the one board of any other game. */
  rounds: Array<ReviewedRound>;
};

/** One move of a review, with what it found and what the coach makes of it. */
export type ReviewedMove = {
  /** The row of the move's cell. */
  row: number;
  /** The column of the move's cell. */
  col: number;
  /** What the move found. */
  outcome: Outcome;
  /** The move's number in its round. */
  number: number;
  /** The move's number in the whole game. */
  move: number;
  /** A dig's chance of a treasure, or a step's chance of a guard. */
  chance: number;
  /** Whether the chance is exact. It is an estimate otherwise. */
  exact: boolean;
  /** Whether the move was a costly dig on a cell that was provably empty, or a step onto a certain guard. */
  wasted: boolean;
  /** The moves that this choice added on average. */
  cost: number;
  /** The coach's move, or null where the cost is small. */
  better: Move | null;
  /** Why the coach's move was better, or null where the cost is small. */
  reason: Reason | null;
  /** The moves that the outcome saved, compared with what could be expected. */
  luck: number;
  /** The number in the cell. It comes only with the outcome `empty`. */
  clue?: number;
  /** The diamond's number, from 1. It comes only with the outcome `diamond`. */
  diamond?: number;
  /** The direction of a step. Only a hunt has this field. */
  direction?: Direction;
};

/** One board of a review. Its figures add up as the whole review's do. */
export type ReviewedRound = {
  /** The player's digs or steps. */
  score: number;
  /** What following the coach's hints scores on this very board. */
  par: number;
  /** The coach's mean score on boards of this kind. */
  usual: number;
  /** The moves that the player's choices added on average. */
  cost: number;
  /** The moves that chance saved the player. */
  luck: number;
  /** The moves that the coach would still have needed. It is 0 for a game that was won. */
  to_go: number;
  /** The moves that the coach has judged, in order. */
  moves: Array<ReviewedMove>;
};

/** How to play a board again. */
export type SameBoard = {
  /** The command that deals this board. */
  command: string;
  /** The board's seed, or null for a board that was set with `at`. The seed is a string, since JavaScript's numbers cannot hold 64 bits. */
  seed: string | null;
};

export type ScoreEvent = {
  event: "history";
} & HistoryPage | {
  event: "me";
} & Me | {
  event: "standing";
} & TableStanding | {
  event: "rating";
} & Rating | {
  event: "cost";
} & Cost | {
  event: "ranking";
} & Ranking | {
  event: "rank";
  /** The rank, or null if the result has been pushed out meanwhile. */
  rank: number | null;
} | {
  event: "table";
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** Up to ten results, the best first. */
  entries: Array<Entry>;
  /** The rank of your new result. It is null except after you have given a name. */
  your_rank: number | null;
} | {
  event: "tables";
} & TablePage | {
  event: "name_wanted";
  /** The name that the result has for now. */
  name: string;
} | {
  event: "table_missed";
  /** The score that a result has to stay below. */
  to_beat: number;
} | {
  event: "tables_full";
} | {
  event: "clearing";
  /** The table's name, or `all`. */
  table: string;
} | {
  event: "cleared";
  /** The table's name, or `all`. */
  table: string;
} | {
  event: "restored";
  /** The table's name, or `all`. */
  table: string;
};

/** A duel that waits for its second player. */
export type Seeking = {
  /** The duel's board, such as `duel 9 9 21`. */
  table: string;
  /** The name of the player whom you have invited, or null if anybody may come. */
  invited: string | null;
};

export type SettingEvent = {
  event: "name_set";
  /** Your new name. */
  name: string;
} | {
  event: "lang_set";
} | {
  event: "view_set";
  /** The new view. */
  view: View;
} | {
  event: "color_set";
  /** Whether colour is on. */
  on: boolean;
} | {
  event: "keys_set";
  /** The new keys. */
  keys: Keys;
} | {
  event: "glyphs_set";
  /** Your choice, or null if the terminal decides. */
  glyphs: Glyphs | null;
} | {
  event: "trail_set";
  /** Whether the trail is on. */
  on: boolean;
} | {
  event: "news_set";
  /** Whether you get that news. */
  on: boolean;
} | {
  event: "watchable_set";
  /** Whether they are allowed. */
  on: boolean;
} | {
  event: "invitable_set";
  /** Whether they are allowed. */
  on: boolean;
};

/** Two players who meet in a round of a tournament, or one who has a bye. */
export type ShownPairing = {
  /** The players, of whom the first digs first. A bye has one player. */
  players: Array<NamedPlayer>;
  /** How far the duel has come. */
  state: PairingState;
  /** Each player's treasures, or null if no duel has begun. */
  found: [number, number] | null;
  /** The winner's player id, or null. */
  winner: number | null;
};

/** What a game counts for. */
export type Stakes = "ranked" | "practice" | "helped" | "no_table" | "unstored" | "race" | "challenge" | "duel";

/** A game that begins or goes on. */
export type Started = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** Whether the game counts for the leaderboard. */
  ranked: boolean;
  /** What the game counts for. */
  stakes: Stakes;
  /** The code of the game's challenge, or null. */
  challenge: string | null;
  /** Whether the game was begun earlier, and now goes on. */
  resumed: boolean;
};

/** The server in figures. The counts of what has happened begin at the server's start. */
export type Stats = {
  /** How long the server has run. */
  uptime_seconds: number;
  /** How many players are connected. */
  players: number;
  /** How many games wait for their players to come back. */
  parked_games: number;
  /** How many rooms for races are open. */
  races: number;
  /** How many tables the leaderboard has. */
  tables: number;
  /** How many connections were let in. */
  connections: number;
  /** How many connections were turned away. */
  refused: number;
  /** How many games have started. */
  games_started: number;
  /** How many games have finished. */
  games_finished: number;
  /** How many moves were made. */
  moves: number;
  /** Whether the data file cannot be written to. */
  store_failing: boolean;
};

/** How a racer's game stands. */
export type Status = "waiting" | "racing" | "away" | "won" | "lost" | "left" | "unfinished";

/** The top ten of one kind of game. */
export type Table = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** Up to ten results, the best first. */
  entries: Array<Entry>;
};

/** One page of the top tens. */
export type TablePage = {
  /** The number of this page, from 1. */
  page: number;
  /** How many pages there are. */
  pages: number;
  /** How many items all pages have together. */
  total: number;
  /** The top tens, the last changed first. */
  tables: Array<Table>;
};

/** Where a player stands in one table. */
export type TableStanding = {
  /** The table's name, which is also the command that starts the game, such as `dig 8 8 10`, `championship hotcold` or `hunt`. */
  table: string;
  /** Which game it is. */
  game: GameName;
  /** What a number on the board means. It is null in a hunt. */
  variant: Variant | null;
  /** The board's rows. A championship gives those of its first round, except that a game gives those of its present round. */
  rows: number;
  /** The board's columns. A championship gives them for the same round as `rows`. */
  cols: number;
  /** The board's treasures or diamonds. A championship gives those of its first round. */
  treasures: number;
  /** The score of the player's best ranked win, or null. */
  best: number | null;
  /** The place of the player's best win of the day, or null. */
  today: Place | null;
  /** The player's average, or null. */
  average: number | null;
  /** The place of that average, or null. */
  average_place: Place | null;
  /** The games that the player has still to play for an average. It is null for a guest, and in a table of duels. */
  games_needed: number | null;
  /** The player's rating in duels, or null. */
  rating: number | null;
  /** Whether that rating is provisional. */
  provisional: boolean;
  /** The place of that rating, or null. */
  rating_place: Place | null;
};

/** What a player sees in one cell of a board. */
export type Tile = "mark" | "treasure" | number | null;

/** A page of the help. */
export type Topic = "commands" | "dig" | "hotcold" | "championship" | "hunt" | "duel" | "scores" | "rankings" | "race" | "tournament" | "challenge" | "watch" | "coach" | "player" | "settings" | "keys" | "admin" | "top";

/** A [tournament](rules.md#tournaments). Its duels are like any other, but have no rematch. While it runs, a message has its first 64 rows and 32 pairings, and your own. The command `standings` gives all. */
export type Tournament = {
  /** The code that `join` and `watch` take. */
  code: string;
  /** How the players are paired. */
  format: Format;
  /** The board of the duels, such as `duel 9 9 21`. */
  table: string;
  /** How far the tournament has come. */
  phase: Phase;
  /** The round that is being played or is about to be. It is 0 in the lobby. */
  round: number;
  /** How many rounds there are to be with the present players. */
  rounds: number;
  /** The seconds until the round starts, or null unless it waits for its players. */
  starts_in: number | null;
  /** The time that the round has left, or null unless it is being played. */
  seconds_left: number | null;
  /** The time limit of a round. */
  limit_seconds: number;
  /** The name of the player who starts and ends the tournament, or null. */
  opener: string | null;
  /** Whether you are the opener. */
  you_are_opener: boolean;
  /** Whether you can give the opener's commands, as the opener or as the host. */
  you_may_run: boolean;
  /** Whether the round waits for your `ready`. */
  you_are_awaited: boolean;
  /** Whether the room is the host's own. */
  hosted: boolean;
  /** Whether the room is shut to newcomers. */
  locked: boolean;
  /** Whether a newcomer could enter now. */
  open: boolean;
  /** How many players are in the table. */
  players: number;
  /** The pairings of the present round. */
  pairings: Array<ShownPairing>;
  /** The rows of the table. */
  standings: Array<TournamentRow>;
  /** The winner's name, or null. */
  champion: string | null;
  /** The players whom the room keeps out, the latest first. The list is empty unless you may run the room. */
  put_out: Array<PutOut>;
};

export type TournamentEvent = {
  event: "tournaments";
  /** The tournaments, with no pairings and no standings. */
  tournaments: Array<Tournament>;
} | {
  event: "tournament_code";
  /** The code that `join` takes. */
  code: string;
} | {
  event: "tournament_joined";
} | {
  event: "tournament_standings";
  /** The tournament, with its first ten rows and yours. The command `standings` gives all rows. */
  tournament: Tournament;
} | {
  event: "tournament_changed";
} | {
  event: "round_paired";
  /** The round's number, from 1. */
  round: number;
  /** How many rounds there are to be. */
  rounds: number;
  /** Your opponent, or null. */
  opponent: NamedPlayer | null;
  /** Whether you have a bye. */
  bye: boolean;
  /** The time until the round starts, or null if it has started. */
  seconds_left: number | null;
} | {
  event: "ready";
} | {
  event: "walkover";
} | {
  event: "knocked_out";
} | {
  event: "now_showing";
  /** The names of its two players. */
  names: [string, string];
} | {
  event: "not_showing";
} | {
  event: "now_opener";
} | {
  event: "only_watching";
} | {
  event: "tournament_ended";
  /** The winner's name, or null. */
  champion: string | null;
  /** Your place, or null if you have none. */
  place: number | null;
  /** How many players are in the table. */
  players: number;
} | {
  event: "leaving_tournament";
} | {
  event: "champions";
} & FinalPage;

/** One row of a tournament's table. */
export type TournamentRow = {
  /** The player's place, from 1. */
  place: number;
  /** The player's id. */
  id: number;
  /** The player's name. */
  name: string;
  /** Whether another player has this name too. */
  has_namesake: boolean;
  /** The level of one of the server's bots, or null for any other player. */
  bot: Level | null;
  /** The player's points. */
  points: number;
  /** The sum of the opponents' points, or null outside a Swiss. */
  buchholz: number | null;
  /** What the player is doing. */
  status: TournamentStatus;
};

/** What a player in a tournament is doing. */
export type TournamentStatus = "waiting" | "ready" | "playing" | "away" | "out" | "left";

/** The cells that a hunter has visited. Each list goes row by row, and a cell is in only one list. */
export type Trail = {
  /** The cells where the hunter found nothing. The start is one of them. */
  walked: Array<Cell>;
  /** The cells where the hunter collected a diamond. */
  diamonds: Array<Cell>;
  /** The cells where the hunter met a guard. */
  guards: Array<Cell>;
};

/** Which way a player's costs go. Falling costs are `better`. */
export type Trend = "better" | "worse" | "unclear";

/** How far a player has come in a challenge. */
export type Try = "untried" | "playing" | "over";

/** One player's row in a challenge's table. */
export type TryEntry = {
  /** The player's rank, or null. Only people who have won or finished have a rank, and so do programs in their own homework. */
  rank: number | null;
  /** The player's name. */
  name: string;
  /** The player's id. */
  player_id: number;
  /** Whether the player is a program. */
  program: boolean;
  /** The id of the player's game. */
  game_id: number;
  /** How the try stands. On boards of the player's own, `finished` takes the place of `won`. */
  status: "playing" | "won" | "lost" | "abandoned" | "finished";
  /** The game's score, or the sum of the scores on boards of the player's own. */
  score: number;
  /** How many of the player's games have ended. */
  games: number;
  /** The mean cost of the games on boards of the player's own, or null. */
  cost: number | null;
  /** The half-width of the 95% interval of `cost`, or null. */
  margin: number | null;
  /** Whether the player is you. */
  you: boolean;
};

/** A side of a duel. `yours` is the side from which the duel is seen. */
export type Turn = "yours" | "theirs";

/** Why a message was sent. */
export type Type = "reply" | "news";

/** What the number in an empty cell means. */
export type Variant = "dig" | "hotcold";

/** How a connection is shown the game. */
export type View = "plain" | "compact" | "screen" | "json";

/** Why a player cannot be watched. */
export type WatchEnd = "left" | "refused" | "racing" | "in_challenge" | "private_duel";

export type WatchEvent = {
  event: "who";
} & PlayerPage | {
  event: "watching";
  /** The player's name. */
  name: string;
} | {
  event: "now_playing";
  /** The player's name. */
  name: string;
  /** The name of the game's table. */
  table: string;
} | {
  event: "not_playing";
  /** The player's name. */
  name: string;
} | {
  event: "watch_ended";
  /** The player's name. */
  name: string;
  /** Why the player cannot be watched. */
  reason: WatchEnd;
} | {
  event: "replay";
  /** The number of the move. The start is 0. */
  move: number;
  /** How many moves the game has. */
  moves: number;
} | {
  event: "replay_keys";
};
