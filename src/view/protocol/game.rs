//! The JSON form of a game as its player sees it, and of a move's result.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::values::{Each, serialize_as};
use crate::game::{self, Board, Cell, Deal, Distances, Ending, Note, ROUNDS, Seen, Variant};
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::ChallengeCode;

serialize_as!(game::Outcome => MoveResult, Deal => SameBoard, GameStart => Started, FinishedRound => Game<'_>);

// `V` is the type of the variant, which a hunt lacks and a field always has.
/// What is played.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Kind<V = Option<Variant>> {
    /// The table's name, which is also the command that starts the game, such as `dig 8 8 10`,
    /// `championship hotcold` or `hunt`.
    table: game::Kind,
    /// Which game it is.
    game: GameName,
    /// What a number on the board means. It is null in a hunt.
    variant: V,
    /// The board's rows. A championship gives those of its first round, except that a game gives
    /// those of its present round.
    rows: u8,
    /// The board's columns. A championship gives them for the same round as `rows`.
    cols: u8,
    /// The board's treasures or diamonds. A championship gives those of its first round.
    treasures: u16,
}

/// One of [the games](rules.md#the-games).
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum GameName {
    Dig,
    Hotcold,
    Championship,
    Hunt,
    Duel,
}

/// A game as its player sees it. A hunt is a `Hunt`, and every other game is a `Field`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Game<'a> {
    Field(Field<'a>),
    Hunt(Hunt<'a>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Progress<V> {
    /// The id that `replay game` and `review game` take once the game has ended. It is null for a
    /// game that is not stored, in `round_won`, and in a lesson.
    id: Option<GameId>,
    #[serde(flatten)]
    kind: Kind<V>,
    /// Whether this is your own game, is in progress and counts for the leaderboard.
    ranked: bool,
    /// The digs or steps so far, over all rounds. In a duel, the score is the player's own
    /// treasures.
    score: u32,
    /// How the game ended, or null while it goes on.
    result: Option<Ending>,
    /// A championship's present round, from 1. It is null in other games.
    round: Option<u8>,
    /// How many rounds a championship has. It is null in other games.
    rounds: Option<u8>,
}

/// A game that is played by digging: dig, hotcold, a championship or a duel.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Field<'a> {
    #[serde(flatten)]
    progress: Progress<Variant>,
    /// The digs on this board.
    digs: u32,
    /// The treasures that are left on this board.
    left: u16,
    /// The cell of the last dig, or null before the first.
    last_dig: Option<Cell>,
    /// The board, as rows of cells from the top down.
    #[cfg_attr(test, schemars(with = "Vec<Vec<Tile>>"))]
    board: Rows<'a>,
    /// The digs of each finished round. Only a championship has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<u32>>"))]
    round_scores: Option<RoundScores<'a>>,
    /// The cells of the treasures that were not found. The field comes only at the last move of a
    /// replay of a game that was given up, and never while the board is secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<&'a [Cell]>,
    /// The cells of the opponent's treasures. Only a duel has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    their_treasures: Option<&'a [Cell]>,
    /// The cells of the last 16 digs of the opponent's latest turn. Only a duel has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    their_last_digs: Option<&'a [Cell]>,
}

// These wrappers write their arrays straight from the board, so that a move allocates none.
struct RoundScores<'a>(&'a Seen);

struct Rows<'a>(&'a game::Field);

/// What a player sees in one cell of a board.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Tile {
    /// The cell is closed, and the player has marked it.
    Mark,
    /// The cell is open, and holds a treasure.
    Treasure,
    /// The cell is open and empty, and shows this number.
    #[serde(untagged)]
    Clue(u8),
    /// The cell is closed.
    #[serde(untagged)]
    Closed,
}

/// A game of hunt, which has a hunter and distances in place of a board.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hunt<'a> {
    #[serde(flatten)]
    progress: Progress<()>,
    /// The steps so far.
    steps: u32,
    /// The diamonds that are left.
    left: u16,
    /// The lives to spare. A capture at 0 lives loses the hunt.
    lives: u8,
    /// The hunter's cell.
    hunter: Cell,
    /// The distance to each diamond, or null for one that is found.
    distances: Distances,
    /// The distances as they were before the last step.
    earlier_distances: Distances,
    /// The cell where the last step met a guard, or null.
    caught_at: Option<Cell>,
    /// The five diamonds with their guards, or null until they may be shown.
    layout: Option<Vec<GuardedDiamond>>,
    /// The five diamonds with their guards, while `layout` stays null. The field comes only at the
    /// last move of a replay of a hunt that was given up, and never while the board is secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Vec<GuardedDiamond>>,
    /// Where the hunter has been, or null while the trail is off.
    trail: Option<Trail<'a>>,
}

/// The cells that a hunter has visited. Each list goes row by row, and a cell is in only one list.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Trail<'a> {
    /// The cells where the hunter found nothing. The start is one of them.
    #[cfg_attr(test, schemars(with = "Vec<Cell>"))]
    walked: TrailCells<'a>,
    /// The cells where the hunter collected a diamond.
    #[cfg_attr(test, schemars(with = "Vec<Cell>"))]
    diamonds: TrailCells<'a>,
    /// The cells where the hunter met a guard.
    #[cfg_attr(test, schemars(with = "Vec<Cell>"))]
    guards: TrailCells<'a>,
}

struct TrailCells<'a>(&'a game::Trail, Note);

/// One diamond of a hunt, with its guard.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GuardedDiamond {
    /// The diamond's cell.
    diamond: Cell,
    /// The guard's cell.
    guard: Cell,
}

/// What a dig or a step has found.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The dig found a treasure.
    Treasure,
    /// The dig found no treasure, and shows a `clue`.
    Empty,
    /// The step found nothing.
    Moved,
    /// The step collected a diamond.
    Diamond,
    /// The step met a guard.
    Caught,
}

/// What a dig or a step has found, and where.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MoveResult {
    /// The row of the move's cell.
    row: u8,
    /// The column of the move's cell.
    col: u8,
    /// What the move found.
    pub outcome: Outcome,
    /// The number in the cell. It comes only with the outcome `empty`.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<u8>,
    /// The diamond's number, from 1. It comes only with the outcome `diamond`.
    #[serde(skip_serializing_if = "Option::is_none")]
    diamond: Option<u8>,
}

/// How to play a board again.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SameBoard {
    /// The command that deals this board.
    command: String,
    /// The board's seed, or null for a board that was set with `at`. The seed is a string, since
    /// JavaScript's numbers cannot hold 64 bits.
    seed: Option<String>,
}

/// The board of a championship's round that has been won.
#[derive(Clone, Debug)]
pub struct FinishedRound {
    pub seen: Arc<Seen>,
    pub is_ranked: bool,
}

#[derive(Clone, Debug)]
pub struct GameStart {
    pub kind: game::Kind,
    pub stakes: Stakes,
    pub resumed: bool,
}

/// A game that begins or goes on.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Started {
    #[serde(flatten)]
    kind: Kind,
    /// Whether the game counts for the leaderboard.
    ranked: bool,
    /// What the game counts for.
    stakes: Stakes,
    /// The code of the game's challenge, or null.
    challenge: Option<ChallengeCode>,
    /// Whether the game was begun earlier, and now goes on.
    resumed: bool,
}

impl From<&GameStart> for Started {
    fn from(&GameStart { kind, stakes, resumed }: &GameStart) -> Self {
        Self {
            kind: kind.into(),
            ranked: stakes.is_ranked(),
            stakes,
            challenge: stakes.challenge(),
            resumed,
        }
    }
}

impl From<&Deal> for SameBoard {
    fn from(deal: &Deal) -> Self {
        Self { command: deal.to_string(), seed: deal.seed().map(|seed| seed.to_string()) }
    }
}

impl<'a> From<&'a FinishedRound> for Game<'a> {
    fn from(round: &'a FinishedRound) -> Self {
        Self::new(&round.seen, None, round.is_ranked, false)
    }
}

impl<V> Kind<V> {
    fn new(kind: game::Kind, variant: V, grid: game::Grid) -> Self {
        let game = match kind {
            game::Kind::Field(game::Variant::Dig, _) => GameName::Dig,
            game::Kind::Field(game::Variant::Hotcold, _) => GameName::Hotcold,
            game::Kind::Championship(_) => GameName::Championship,
            game::Kind::Hunt => GameName::Hunt,
            game::Kind::Duel(_) => GameName::Duel,
        };
        let (rows, cols, treasures) = (grid.rows(), grid.cols(), kind.setting().treasures());
        Self { table: kind, game, variant, rows, cols, treasures }
    }
}

impl From<game::Kind> for Kind {
    fn from(kind: game::Kind) -> Self {
        Self::new(kind, kind.variant(), kind.setting().grid())
    }
}

impl<'a> Game<'a> {
    pub fn new(seen: &'a Seen, id: Option<GameId>, ranked: bool, with_trail: bool) -> Self {
        let guarded = |(diamond, guard)| GuardedDiamond { diamond, guard };
        let pairs = |layout: &game::HuntLayout| layout.pairs().map(guarded).collect();
        match &seen.board {
            Board::Field(field) => Self::Field(Field {
                progress: Progress::new(seen, id, field.variant(), ranked),
                digs: field.digs(),
                left: field.left(),
                last_dig: field.last_dig(),
                board: Rows(field),
                round_scores: seen.round.map(|_| RoundScores(seen)),
                missed: field.missed(),
                their_treasures: seen.duel().map(|duel| duel.others_treasures()),
                their_last_digs: seen.duel().map(|duel| duel.others_last_digs()),
            }),
            Board::Hunt(hunt) => Self::Hunt(Hunt {
                progress: Progress::new(seen, id, (), ranked),
                steps: hunt.steps(),
                left: hunt.left(),
                lives: hunt.lives(),
                hunter: hunt.hunter(),
                distances: hunt.distances(),
                earlier_distances: hunt.earlier_distances(),
                caught_at: hunt.caught_at(),
                // A program may take a `layout` to mean that the hunt is won or lost.
                layout: hunt.layout().filter(|_| !seen.shows_missed()).map(pairs),
                missed: hunt.layout().filter(|_| seen.shows_missed()).map(pairs),
                trail: with_trail.then(|| hunt.trail().into()),
            }),
        }
    }
}

impl<V> Progress<V> {
    fn new(seen: &Seen, id: Option<GameId>, variant: V, ranked: bool) -> Self {
        Self {
            id,
            kind: Kind::new(seen.kind, variant, seen.grid()),
            ranked,
            score: seen.score(),
            result: seen.ending(),
            round: seen.round.map(|round| round.number),
            rounds: seen.round.map(|_| ROUNDS),
        }
    }
}

impl<'a> From<&'a game::Trail> for Trail<'a> {
    fn from(trail: &'a game::Trail) -> Self {
        let notes = [Note::Walked, Note::Diamond, Note::Guard];
        let [walked, diamonds, guards] = notes.map(|note| TrailCells(trail, note));
        Self { walked, diamonds, guards }
    }
}

impl Serialize for TrailCells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cells(self.1))
    }
}

impl Serialize for RoundScores<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.round_scores())
    }
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.0.tiles().chunks(self.0.grid().cols().into());
        serializer.collect_seq(rows.map(|row| Each(move || row.iter().copied().map(Tile::from))))
    }
}

impl From<game::Tile> for Tile {
    fn from(tile: game::Tile) -> Self {
        match tile {
            game::Tile::Closed => Self::Closed,
            game::Tile::Marked => Self::Mark,
            game::Tile::Treasure => Self::Treasure,
            game::Tile::Clue(clue) => Self::Clue(clue),
        }
    }
}

impl From<&game::Outcome> for MoveResult {
    fn from(&outcome: &game::Outcome) -> Self {
        let Cell { row, col } = outcome.cell();
        let (name, diamond) = match outcome {
            game::Outcome::Treasure(_) => (Outcome::Treasure, None),
            game::Outcome::Empty(..) => (Outcome::Empty, None),
            game::Outcome::Moved(_) => (Outcome::Moved, None),
            game::Outcome::Diamond(_, number) => (Outcome::Diamond, Some(number)),
            game::Outcome::Caught(_) => (Outcome::Caught, None),
        };
        Self { row, col, outcome: name, clue: outcome.clue(), diamond }
    }
}
