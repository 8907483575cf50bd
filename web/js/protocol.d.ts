// Generated from src/view by `UPDATE_GENERATED=1 cargo test --lib generated`. Do not edit.

/** Each event by its name. */
export type EventData = { [E in Event as E["event"]]: E };

export type AccountEvent = { "event": "key", key: string, }
  | { "event": "registered", name: string, program: boolean, }
  | { "event": "name_owned", wanted: string, name: string, }
  | { "event": "name_given", name: string, }
  | { "event": "name_tip" }
  | { "event": "register_tip", name: string | null, }
  | { "event": "login_first" }
  | { "event": "logged_in", name: string, }
  | { "event": "logged_out", name: string, }
  | { "event": "key_revoked" }
  | { "event": "pass", pass: string, minutes: number, }
  | { "event": "owner", player_id: number, name: string, registered: boolean, }
  | { "event": "ssh_key_tied", name: string, }
  | { "event": "ssh_key_untied" };

/**
 * Why a duel was lost.
 */
export type Cause = "treasures" | "time" | "left" | "limit";

/**
 * A cell is written as its row and its column.
 */
export type Cell = [number, number];

export type CellOdds = { row: number, col: number, chance: number, exact: boolean, layouts: number | null, with_treasure: number | null, };

export type Challenge = { code: string, day: string | null, class: string | null, opener: string | null, opened_at: string, closes_at: string, seconds_left: number, players: number, your_try: Try, games: number | null, your_games: number, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

export type ChallengeEvent = { "event": "offers", challenges: Array<Challenge>, }
  | { "event": "challenge_code" } & Challenge
  | { "event": "challenges" } & ChallengePage
  | { "event": "challenge_standings" } & ChallengeTable
  | { "event": "streak", streak: number, }
  | { "event": "share", }
  | { "event": "leaving_challenge", own_board: boolean, }
  | { "event": "try_expired" }
  | { "event": "closes_at", code: string, closes_at: string, }
  | { "event": "challenge_closed", code: string, }
  | { "event": "withdrawing", code: string, }
  | { "event": "challenge_withdrawn", code: string, }
  | { "event": "try_given_back", code: string, name: string, };

export type ChallengePage = { challenges: Array<Challenge>, page: number, pages: number, total: number, };

export type ChallengeTable = { secret: boolean, entries: Array<TryEntry>, code: string, day: string | null, class: string | null, opener: string | null, opened_at: string, closes_at: string, seconds_left: number, players: number, your_try: Try, games: number | null, your_games: number, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, page: number, pages: number, total: number, };

/**
 * How the move of a retry compares with the original one.
 */
export type Change = "same" | "best" | "better" | "alike" | "worse";

export type CheckedList = { class: string, 
/**
 * The newcomers have ids and keys if the list was confirmed.
 */
newcomers: Array<Pupil>, 
/**
 * These were in the class already.
 */
present: Array<Pupil>, left_out: Array<Line>, };

export type Choice = { chance: number, row?: number, col?: number, direction?: Direction, exact: boolean, wasted: boolean, cost: number, better: Move | null, reason: Reason | null, };

/**
 * Why a duel's room has closed, or is no longer a player's.
 */
export type Closure = "declined" | "unanswered" | "withdrawn" | "deserted" | "taken_over";

export type CoachEvent = { "event": "unranking", counts_as: number | null, }
  | { "event": "odds" } & Odds
  | { "event": "cell_odds" } & CellOdds
  | { "event": "hint" } & Hint
  | { "event": "review" } & Review
  | { "event": "lesson" } & Lesson
  | { "event": "duel_review" } & DuelReview
  | { "event": "duel_lesson", 
/**
 * The player from whose side the duel is seen, unless that is the asker.
 */
whose: string | null, game: Game, better: Cell | null, move: number, turn: Turn, chance: number, chance_to_win: [number, number], row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, }
  | { "event": "retrying", move: number, was: MoveTarget, }
  | { "event": "compared" } & Comparison
  | { "event": "comment" } & Lesson
  | { "event": "puzzle", game_id: number, move: number, }
  | { "event": "puzzle_answer", solved: boolean, again_in_days: number | null, move: number, change: Change, was: Choice, now: Choice, };

export type Comparison = { move: number, change: Change, was: Choice, now: Choice, };

export type Cost = { table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, game_id: number, cost: number, given_up: boolean, skill: number | null, margin: number | null, skill_place: Place | null, skill_games_needed: number | null, };

export type DialogueEvent = { "event": "welcome", motd: string | null, }
  | { "event": "menu" }
  | { "event": "help", topic: string, }
  | { "event": "cancelled" }
  | { "event": "idle", seconds_left: number, }
  | { "event": "taken_over" }
  | { "event": "not_yet_stored" }
  | { "event": "now_stored" }
  | { "event": "not_kept" }
  | { "event": "farewell", reason: Farewell, };

/**
 * The direction of a hunter's step.
 */
export type Direction = "up" | "down" | "left" | "right";

/**
 * What only the teacher can tell, with the answers to choose from.
 */
export type Doubt = { "doubt": "sheet", "options": Array<string> }
  | { "doubt": "columns", "options": Array<Line> }
  | { "doubt": "first_row", "options": Array<Line> };

export type Duel = { found: [number, number], to_win: number, opponent: string, turn: Turn | null, result: Ending | null, 
/**
 * The room is null for a spectator, and in a replay.
 */
room: DuelRoom | null, };

export type DuelDig = { move: number, turn: Turn, chance: number, chance_to_win: [number, number], row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, };

export type DuelEvent = { "event": "seeking_duel", }
  | { "event": "invitation_sent", name: string, }
  | { "event": "invited", player_id: number, name: string, table: string, seconds_left: number, }
  | { "event": "invitation_lapsed" }
  | { "event": "declined" }
  | { "event": "duel_closed", reason: Closure, }
  | { "event": "opponent_dig", late: boolean, row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, }
  | { "event": "hurry", seconds_left: number, }
  | { "event": "dug_at_random", left: number, }
  | { "event": "opponent_is", presence: Presence, }
  | { "event": "opponent_renamed", }
  | { "event": "leaving_duel" }
  | { "event": "duel_ended", result: Ending, cause: Cause, }
  | { "event": "rematch_asked", }
  | { "event": "rematch_wanted", }
  | { "event": "rematch_lapsed", };

export type DuelLesson = { game: Game, better: Cell | null, move: number, turn: Turn, chance: number, chance_to_win: [number, number], row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, };

export type DuelReview = { game_id: number | null, whose: string | null, found: [number, number], digs: Array<DuelDig>, left_out: number, turning: DuelLesson | null, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

export type DuelRoom = { code: string, rated: boolean, seconds_left: number | null, opponent_id: number, bot: Level | null, presence: Presence, cause: Cause | null, wins: [number, number], rematch: [boolean, boolean], };

/**
 * How a game ended.
 */
export type Ending = "won" | "lost";

export type Entry = { rank: number, game_id: number, player_id: number, name: string, score: number, at: string, };

export type ErrorInfo = { code: string, message: string, };

export type Event = { text: string, } & (DialogueEvent | SettingEvent | AccountEvent | GameEvent | ScoreEvent | ChallengeEvent | RaceEvent | DuelEvent | TournamentEvent | WatchEvent | CoachEvent | HostEvent | News);

/**
 * Why the server ends a connection. The name is also the `reason` in the log.
 */
export type Farewell = "quit" | "idle" | "kicked" | "banned" | "shutdown";

export type Field = { digs: number, left: number, last_dig: Cell | null, board: Array<Array<Tile>>, round_scores?: Array<number>, missed?: Array<Cell>, their_treasures?: Array<Cell>, their_last_digs?: Array<Cell>, id: number | null, ranked: boolean, score: number, result: Ending | null, round: number | null, rounds: number | null, table: string, game: GameName, variant: Variant, rows: number, cols: number, treasures: number, };

export type Final = { code: string, 
/**
 * This is null for a series of races.
 */
format: Format | null, table: string, rounds: number, at: string, players: number, champion: string | null, standings: Array<FinalPlace>, };

export type FinalPage = { code: string | null, champions: Array<Final>, page: number, pages: number, total: number, };

export type FinalPlace = { place: number, id: number, name: string, bot: Level | null, points: number, buchholz: number | null, };

/**
 * How a tournament pairs its players. The names are in the data file and in the protocol.
 */
export type Format = "knockout" | "swiss" | "roundrobin";

export type Game = Field | Hunt;

export type GameCost = { game_id: number, cost: number, given_up: boolean, };

export type GameEvent = { "event": "started" } & Started
  | { "event": "resume_code", code: string, }
  | { "event": "dig" } & MoveResult
  | { "event": "step", row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, }
  | { "event": "distances", distances: [number | null, number | null, number | null, number | null, number | null], }
  | { "event": "mark", row: number, col: number, marked: boolean, }
  | { "event": "round_won", game: Game, }
  | { "event": "finished", result: Ending, score: number, }
  | { "event": "same_board" } & SameBoard
  | { "event": "game_id", id: number, }
  | { "event": "result_not_stored" }
  | { "event": "leaving_game", counts_as: number | null, }
  | { "event": "given_up", id: number, }
  | { "event": "game_waits" }
  | { "event": "game_expired" };

export type GameName = "dig" | "hotcold" | "championship" | "hunt" | "duel";

export type GameProgress = { table: string, score: number, found: number, to_find: number, race?: string, };

/**
 * Which characters a terminal is sent. The names in serde are in the data file and in the protocol.
 */
export type Glyphs = "ascii" | "unicode";

export type GuardedDiamond = { diamond: Cell, guard: Cell, };

export type Hint = { exact: boolean, diamonds?: Array<Array<Cell>>, guards?: Array<Cell>, chance: number, row?: number, col?: number, direction?: Direction, } & ({ "why": "forced", clue: Cell, }
  | { "why": "certain" }
  | { "why": "likeliest" }
  | { "why": "informative" }
  | { "why": "opening" }
  | { "why": "searched" }
  | { "why": "towards", diamond: number, }
  | { "why": "locating" }
  | { "why": "detour" });

export type HistoryPage = { player_id: number, name: string, games: Array<PastGame>, page: number, pages: number, total: number, };

export type HostEvent = { "event": "admin_granted" }
  | { "event": "disk_failing", failing: boolean, }
  | { "event": "stats" } & Stats
  | { "event": "announced" }
  | { "event": "kicked", name: string, from_room: boolean, }
  | { "event": "bans", addresses: Array<string>, }
  | { "event": "address_shared", address: string, players: number, yours: boolean, }
  | { "event": "banned", address: string, }
  | { "event": "unbanned", address: string, }
  | { "event": "removed" } & Removal
  | { "event": "undone" } & Removal
  | { "event": "renamed", was: string, name: string, }
  | { "event": "wall_set", wall: string, }
  | { "event": "members_only_set", on: boolean, };

export type Hunt = { steps: number, left: number, lives: number, hunter: Cell, distances: [number | null, number | null, number | null, number | null, number | null], earlier_distances: [number | null, number | null, number | null, number | null, number | null], caught_at: Cell | null, layout: Array<GuardedDiamond> | null, missed?: Array<GuardedDiamond>, trail: Trail | null, id: number | null, ranked: boolean, score: number, result: Ending | null, round: number | null, rounds: number | null, table: string, game: GameName, variant: null, rows: number, cols: number, treasures: number, };

/**
 * Which keys play on the screen. The names in serde are in the data file and in the protocol.
 */
export type Keys = "arrows" | "vi";

/**
 * What is played. `V` is the type of its variant, which a hunt lacks and a field always has.
 */
export type Kind<V = Variant | null> = { table: string, game: GameName, variant: V, rows: number, cols: number, treasures: number, };

export type LastRace = { to_find: number, racers: number, standings: Array<Racer>, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

export type Lesson = { move: number, game: Game, choice: Choice, };

/**
 * How well a bot plays.
 */
export type Level = "easy" | "medium" | "hard";

/**
 * The start of a row, which is safe to print.
 */
export type Line = { number: number, text: string, };

export type Live = { players: Array<LivePlayer>, 
/**
 * The feed's events come newest first.
 */
events: Array<LiveEvent>, 
/**
 * The listed races come without their standings.
 */
rooms: Array<Race>, 
/**
 * The race that was asked for, or else the one on the wall, with all of its racers.
 */
room: Race | null, 
/**
 * The listed tournaments come without their rows.
 */
tournaments: Array<Tournament>, 
/**
 * The tournament that was asked for, or else the one on the wall. `room` is then null.
 */
tournament: Tournament | null, duels: Array<LiveDuel>, 
/**
 * The host's choice for the wall is `auto`, `scores` or a code.
 */
wall: string, room_on_wall: string | null, bans: Array<string>, 
/**
 * The removals come newest first.
 */
removals: Array<Removal>, members_only: boolean, 
/**
 * Whether a setting forces `members_only`, so that the console cannot change it.
 */
members_only_by_setting: boolean, disk_failing: boolean, page: number, pages: number, total: number, };

export type LiveDuel = { code: string, names: Array<string>, };

export type LiveEvent = { number: number, 
/**
 * The time is in milliseconds since 1970.
 */
at: number, player_id: number, name: string, address: string, game: LiveGame | null, } & ({ "deed": "connected" }
  | { "deed": "disconnected" }
  | { "deed": "logged_in" }
  | { "deed": "renamed" }
  | { "deed": "joined", race: string, }
  | { "deed": "refused", code: string, }
  | { "deed": "slowed" }
  | { "deed": "started" }
  | { "deed": "moved", score: number, cell: Cell | null, outcome: Outcome | null, clue: number | null, }
  | { "deed": "finished", score: number, result: Ending | null, });

export type LiveGame = { id: number | null, table: string, stakes: Stakes, };

export type LivePlayer = { player: Player, 
/**
 * Shows a solo game or a duel that goes on or has just ended, unless its board is secret.
 */
picture: Picture | null, };

export type Me = { player_id: number, name: string, registered: boolean, program: boolean, class: string | null, streak: number, mistake: Mistake | null, tables: Array<OwnTable>, page: number, pages: number, total: number, };

export type Message = { type: Type, error: ErrorInfo | null, question: Question | null, events: Array<Event>, player_id: number, registered: boolean, has_key: boolean, name: string, lang: string, trail_on: boolean, watchable: boolean, watchers: number, activity: "menu" | "playing" | "ended" | "racing" | "duelling" | "competing" | "watching" | "replaying", to_move: boolean, resume_code: string | null, game: Game | null, race: Race | null, duel: Duel | null, tournament: Tournament | null, seeking?: Seeking, watching: string | null, replay: Replay | null, };

export type Mistake = { kind: MistakeKind, times: number, game_id: number, move: number, };

/**
 * A variant's name in snake case is its name in the data file and in the protocol.
 */
export type MistakeKind = "used_up" | "too_near" | "ruled_out" | "unlikely" | "no_opening" | "uninformative" | "endgame" | "risk" | "known_guard" | "wrong_way";

export type Move = { chance: number, row?: number, col?: number, direction?: Direction, };

/**
 * What a dig or a step has found, and where.
 */
export type MoveResult = { row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, };

/**
 * Where a move goes: a dig has a cell, and a step has a direction.
 */
export type MoveTarget = { row?: number, col?: number, direction?: Direction, };

/**
 * A player, as a table names them.
 */
export type NamedPlayer = { id: number, name: string, 
/**
 * Whether another player has this name too.
 */
has_namesake: boolean, bot: Level | null, };

/**
 * Each is also an event, so its variants' and fields' names are part of the protocol.
 */
export type News = { "event": "first_place", name: string, table: string, score: number, }
  | { "event": "race_open", name: string, table: string, code: string, }
  | { "event": "tournament_open", name: string, format: Format, code: string, }
  | { "event": "announcement", message: string, };

export type Odds = { exact: boolean, chances: Array<Array<number | null>>, };

export type Outcome = "treasure" | "empty" | "moved" | "diamond" | "caught";

export type Overall = { place: number, id: number, name: string, has_namesake: boolean, you: boolean, bot: Level | null, points: number, };

export type OwnTable = { games: number, recent: Array<number>, recent_given_up: Array<boolean>, costs: Array<GameCost>, trend: Trend, best: number | null, today: Place | null, average: number | null, average_place: Place | null, games_needed: number | null, rating: number | null, provisional: boolean, rating_place: Place | null, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, skill: number | null, margin: number | null, skill_place: Place | null, skill_games_needed: number | null, };

export type Page = { page: number, pages: number, total: number, };

export type PairingState = "waiting" | "running" | "over";

/**
 * How the coach came by its par.
 */
export type Par = "hinted" | "hurried" | "lost";

export type PastGame = { id: number, name: string, table: string, stakes: Stakes, challenge: string | null, result: "won" | "lost" | "abandoned", score: number, at: string, removed: boolean, opponent: string | null, };

export type Phase = "lobby" | "running" | "over";

export type Picture = { game_id: number | null, table: string, score: number, result: Ending | null, 
/**
 * A sign for each cell: `.` closed, `x` marked, `+` treasure, `H` the hunter, a digit, or `o`
 * for an open cell with no room for its number.
 */
rows: Array<string>, 
/**
 * The last dig's row and column in this picture.
 */
last: [number, number] | null, };

export type Place = { rank: number, of: number, };

export type Player = { id: number, name: string, you: boolean, address?: string, } & ({ "activity": "menu" }
  | { "activity": "watching" }
  | { "activity": "playing" } & GameProgress
  | { "activity": "racing" } & GameProgress
  | { "activity": "duelling", code: string, table: string, treasures_found: [number, number] | null, });

export type PlayerPage = { players: Array<Player>, page: number, pages: number, total: number, };

export type Praise = { "kind": "flawless" }
  | { "kind": "sound", moves: number, of: number, }
  | { "kind": "farsighted", move: number, }
  | { "kind": "deduced", treasures: number, }
  | { "kind": "careful" };

export type Presence = "here" | "away" | "left";

export type Pupil = { 
/**
 * The id is null in a list that has only been checked.
 */
id: number | null, 
/**
 * The name under which the pupil plays.
 */
name: string, full_name: string, class: string | null, 
/**
 * A key is sent only when it has just been made.
 */
key: string | null, };

/**
 * A player who may not join until they are admitted. The room keeps the name, since a guest
 * who has gone has none anywhere else.
 */
export type PutOut = { id: number, name: string, bot: Level | null, };

export type Question = "size" | "variant" | "name" | "again" | "confirm";

export type Race = { code: string, phase: Phase, opener: string | null, you_are_opener: boolean, you_may_run: boolean, hosted: boolean, locked: boolean, races: number, 
/**
 * Whether the series has ended, so that `overall` is final.
 */
finished: boolean, champion: string | null, limit_seconds: number, seconds_left: number | null, to_find: number, racers: number, newcomers: number, place: number | null, your_result_removed: boolean, standings: Array<Racer>, last_race: LastRace | null, overall: Array<Overall>, waiting: Array<Racer>, 
/**
 * Only those who may run the room are sent this.
 */
put_out: Array<PutOut>, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

export type RaceEvent = { "event": "races" } & RacePage
  | { "event": "race_opened" }
  | { "event": "race_code", code: string, }
  | { "event": "joined", }
  | { "event": "standings" } & Race
  | { "event": "race_changed", }
  | { "event": "place", place: number, racers: number, }
  | { "event": "overall", place: number, racers: number, }
  | { "event": "only_watching" }
  | { "event": "now_opener" }
  | { "event": "limit_set", limit_seconds: number, }
  | { "event": "lock_set", locked: boolean, }
  | { "event": "admitted", name: string, }
  | { "event": "race_started" }
  | { "event": "waiting_for_others" }
  | { "event": "race_ended" }
  | { "event": "series_finished", champion: string | null, }
  | { "event": "result_removed" }
  | { "event": "rematch" }
  | { "event": "leaving_race" }
  | { "event": "left_room" }
  | { "event": "put_out" }
  | { "event": "room_closed" };

export type RacePage = { races: Array<Race>, page: number, pages: number, total: number, };

export type Racer = { place: number, id: number, game_id: number | null, name: string, has_namesake: boolean, you: boolean, bot: Level | null, status: Status, score: number, found: number, };

export type RankedPlayer = { rank: number, name: string, player_id: number, score: number, margin: number | null, provisional: boolean, game_id: number | null, you: boolean, };

export type Ranking = { ranking: "today" | "average" | "bots" | "rating" | "skill", programs: boolean, class: string | null, entries: Array<RankedPlayer>, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, page: number, pages: number, total: number, };

export type Rating = { rating: number, change: number, provisional: boolean, rank: number, of: number, };

export type Reason = { "kind": "used_up", clue: Cell, shows: number, }
  | { "kind": "elsewhere", clue: Cell, shows: number, }
  | { "kind": "too_near", clue: Cell, shows: number, }
  | { "kind": "ruled_out" }
  | { "kind": "likelier" }
  | { "kind": "opening", chance: number, }
  | { "kind": "corner", chance: number, }
  | { "kind": "telling", own: number, better: number, }
  | { "kind": "searched" }
  | { "kind": "last_life" }
  | { "kind": "known_guard" }
  | { "kind": "risky" }
  | { "kind": "towards", diamond: number, }
  | { "kind": "locating" }
  | { "kind": "detour" };

export type Removal = { removal: number, player_id: number, name: string, 
/**
 * This is null if all of the player's results are removed.
 */
game_id: number | null, };

export type Replay = { name: string, move: number, moves: number, };

export type Report = { players: Array<ReportRow>, mistakes: Array<ReportMistake>, 
/**
 * The number of players that match, which may be more than are listed.
 */
total: number, };

/**
 * A kind of mistake, with its costliest case and who has made that.
 */
export type ReportMistake = { players: number, cost: number, name: string, kind: MistakeKind, times: number, game_id: number, move: number, };

/**
 * docs/reference/classes.md defines each figure.
 */
export type ReportRow = { player_id: number, name: string, full_name: string, class: string | null, days: number, games: number, table: string | null, played: number, wins: number, best: number | null, mean: number | null, first: number | null, last: number | null, change: number | null, trend: Trend, 
/**
 * The latest costs, the oldest first. A game that was given up is off the chart, and has none.
 */
costs: Array<number | null>, 
/**
 * The scores of the latest wins, the oldest first.
 */
scores: Array<number>, };

export type Review = { game_id: number | null, whose: string | null, result: "won" | "lost" | "abandoned", par_kind: Par, left_out: number, lessons: Array<Lesson>, praise: Array<Praise>, rounds: Array<ReviewedRound>, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, score: number, par: number, usual: number, cost: number, luck: number, to_go: number, };

export type ReviewedMove = { direction?: Direction, number: number, move: number, chance: number, luck: number, row: number, col: number, outcome: Outcome, clue?: number, diamond?: number, exact: boolean, wasted: boolean, cost: number, better: Move | null, reason: Reason | null, };

export type ReviewedRound = { moves: Array<ReviewedMove>, score: number, par: number, usual: number, cost: number, luck: number, to_go: number, };

export type SameBoard = { command: string, 
/**
 * It is a string, since JavaScript's numbers cannot hold every seed.
 */
seed: string | null, };

export type ScoreEvent = { "event": "history" } & HistoryPage
  | { "event": "me" } & Me
  | { "event": "standing" } & TableStanding
  | { "event": "rating" } & Rating
  | { "event": "cost" } & Cost
  | { "event": "ranking" } & Ranking
  | { "event": "rank", rank: number | null, }
  | { "event": "table", your_rank: number | null, entries: Array<Entry>, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, }
  | { "event": "tables" } & TablePage
  | { "event": "name_wanted", name: string, }
  | { "event": "table_missed", to_beat: number, }
  | { "event": "tables_full" }
  | { "event": "clearing", table: string, }
  | { "event": "cleared", table: string, }
  | { "event": "restored", table: string, };

export type Seeking = { table: string, invited: string | null, };

export type SettingEvent = { "event": "name_set", name: string, }
  | { "event": "lang_set" }
  | { "event": "view_set", view: string, }
  | { "event": "color_set", on: boolean, }
  | { "event": "keys_set", keys: Keys, }
  | { "event": "glyphs_set", glyphs: Glyphs | null, }
  | { "event": "trail_set", on: boolean, }
  | { "event": "news_set", on: boolean, }
  | { "event": "watchable_set", on: boolean, }
  | { "event": "invitable_set", on: boolean, };

/**
 * A pairing as it is shown.
 */
export type ShownPairing = { 
/**
 * The first digs first. A bye has one player. A bracket keeps the place of a pairing that has none,
 * since all who could have reached it have left.
 */
players: Array<NamedPlayer>, state: PairingState, 
/**
 * Each player's treasures, unless no duel has begun.
 */
found: [number, number] | null, winner: number | null, };

/**
 * A `ranked` game also enters an average if the message says that the player is `registered`.
 */
export type Stakes = "ranked" | "practice" | "helped" | "no_table" | "unstored" | "race" | "challenge" | "duel";

export type Started = { ranked: boolean, stakes: Stakes, challenge: string | null, resumed: boolean, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

/**
 * The server in figures. Its fields are those of the event `stats`.
 */
export type Stats = { uptime_seconds: number, players: number, parked_games: number, races: number, tables: number, connections: number, refused: number, games_started: number, games_finished: number, moves: number, store_failing: boolean, };

export type Status = "waiting" | "racing" | "away" | "won" | "lost" | "left" | "unfinished";

export type Table = { entries: Array<Entry>, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

export type TablePage = { tables: Array<Table>, page: number, pages: number, total: number, };

export type TableStanding = { best: number | null, today: Place | null, average: number | null, average_place: Place | null, games_needed: number | null, rating: number | null, provisional: boolean, rating_place: Place | null, table: string, game: GameName, variant: Variant | null, rows: number, cols: number, treasures: number, };

export type Tile = null | "mark" | "treasure" | number;

export type Tournament = { code: string, format: Format, table: string, phase: Phase, round: number, rounds: number, 
/**
 * The seconds until the round begins, while it waits for its players.
 */
starts_in: number | null, 
/**
 * The seconds until the round's limit, while it is played.
 */
seconds_left: number | null, limit_seconds: number, opener: string | null, you_are_opener: boolean, you_may_run: boolean, 
/**
 * Whether the round waits for the player's `ready`.
 */
you_are_awaited: boolean, hosted: boolean, locked: boolean, 
/**
 * Whether a newcomer could enter now.
 */
open: boolean, players: number, pairings: Array<ShownPairing>, standings: Array<TournamentRow>, champion: string | null, 
/**
 * Only those who may run the room are sent this.
 */
put_out: Array<PutOut>, };

export type TournamentEvent = { "event": "tournaments", tournaments: Array<Tournament>, }
  | { "event": "tournament_code", code: string, }
  | { "event": "tournament_joined" }
  | { "event": "tournament_standings", tournament: Tournament, }
  | { "event": "tournament_changed" }
  | { "event": "round_paired", round: number, rounds: number, opponent: NamedPlayer | null, bye: boolean, 
/**
 * The time until the round begins, unless it has.
 */
seconds_left: number | null, }
  | { "event": "ready" }
  | { "event": "walkover" }
  | { "event": "knocked_out" }
  | { "event": "now_showing", names: [string, string], }
  | { "event": "not_showing" }
  | { "event": "now_opener" }
  | { "event": "only_watching" }
  | { "event": "tournament_ended", champion: string | null, place: number | null, players: number, }
  | { "event": "leaving_tournament" }
  | { "event": "champions" } & FinalPage;

export type TournamentRow = { place: number, points: number, 
/**
 * Only a Swiss has this.
 */
buchholz: number | null, status: TournamentStatus, id: number, name: string, 
/**
 * Whether another player has this name too.
 */
has_namesake: boolean, bot: Level | null, };

export type TournamentStatus = "waiting" | "ready" | "playing" | "away" | "out" | "left";

export type Trail = { walked: Array<Cell>, diamonds: Array<Cell>, guards: Array<Cell>, };

export type Trend = "better" | "worse" | "unclear";

/**
 * How far one player has come. Between two boards of their own, they are still playing.
 */
export type Try = "untried" | "playing" | "over";

export type TryEntry = { rank: number | null, name: string, player_id: number, program: boolean, game_id: number, status: "playing" | "won" | "lost" | "abandoned" | "finished", score: number, games: number, cost: number | null, margin: number | null, you: boolean, };

export type Turn = "yours" | "theirs";

export type Type = "reply" | "news";

/**
 * What the number in an empty cell means.
 */
export type Variant = "dig" | "hotcold";

export type WatchEnd = "left" | "refused" | "racing" | "in_challenge" | "private_duel";

export type WatchEvent = { "event": "who" } & PlayerPage
  | { "event": "watching", name: string, }
  | { "event": "now_playing", name: string, table: string, }
  | { "event": "not_playing", name: string, }
  | { "event": "watch_ended", name: string, reason: WatchEnd, }
  | { "event": "replay", move: number, moves: number, }
  | { "event": "replay_keys" };
