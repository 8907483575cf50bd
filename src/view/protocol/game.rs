//! The JSON form of a game as its player sees it, and of a move's result.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::values::{Each, serialize_as};
use crate::game::{self, Board, Cell, Deal, Distances, Ending, Note, ROUNDS, Seen, Variant};
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::ChallengeCode;

serialize_as!(game::Outcome => MoveResult, Deal => SameBoard, GameStart => Started, FinishedRound => Game<'_>);

/// What is played. `V` is the type of its variant, which a hunt lacks and a field always has.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kind<V = Option<Variant>> {
    table: game::Kind,
    game: GameName,
    variant: V,
    rows: u8,
    cols: u8,
    treasures: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum GameName {
    Dig,
    Hotcold,
    Championship,
    Hunt,
    Duel,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Game<'a> {
    Field(Field<'a>),
    Hunt(Hunt<'a>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Progress<V> {
    id: Option<GameId>,
    #[serde(flatten)]
    kind: Kind<V>,
    ranked: bool,
    score: u32,
    result: Option<Ending>,
    round: Option<u8>,
    rounds: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field<'a> {
    #[serde(flatten)]
    progress: Progress<Variant>,
    digs: u32,
    left: u16,
    last_dig: Option<Cell>,
    #[cfg_attr(test, ts(as = "Vec<Vec<Tile>>"))]
    board: Rows<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<Vec<u32>>", optional))]
    round_scores: Option<RoundScores<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    missed: Option<&'a [Cell]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    their_treasures: Option<&'a [Cell]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    their_last_digs: Option<&'a [Cell]>,
}

// These wrappers write their arrays straight from the board, so that a move allocates none.
struct RoundScores<'a>(&'a Seen);

struct Rows<'a>(&'a game::Field);

#[cfg_attr(test, derive(ts_rs::TS), ts(type = r#"null | "mark" | "treasure" | number"#))]
struct Tile(game::Tile);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hunt<'a> {
    #[serde(flatten)]
    progress: Progress<()>,
    steps: u32,
    left: u16,
    lives: u8,
    hunter: Cell,
    distances: Distances,
    earlier_distances: Distances,
    caught_at: Option<Cell>,
    layout: Option<Vec<GuardedDiamond>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    missed: Option<Vec<GuardedDiamond>>,
    trail: Option<Trail<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trail<'a> {
    #[cfg_attr(test, ts(as = "Vec<Cell>"))]
    walked: TrailCells<'a>,
    #[cfg_attr(test, ts(as = "Vec<Cell>"))]
    diamonds: TrailCells<'a>,
    #[cfg_attr(test, ts(as = "Vec<Cell>"))]
    guards: TrailCells<'a>,
}

struct TrailCells<'a>(&'a game::Trail, Note);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GuardedDiamond {
    diamond: Cell,
    guard: Cell,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Treasure,
    Empty,
    Moved,
    Diamond,
    Caught,
}

/// What a dig or a step has found, and where.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveResult {
    row: u8,
    col: u8,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    clue: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    diamond: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SameBoard {
    command: String,
    /// It is a string, since JavaScript's numbers cannot hold every seed.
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Started {
    #[serde(flatten)]
    kind: Kind,
    ranked: bool,
    stakes: Stakes,
    challenge: Option<ChallengeCode>,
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
        serializer.collect_seq(rows.map(|row| Each(move || row.iter().copied().map(Tile))))
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            game::Tile::Closed => serializer.serialize_none(),
            game::Tile::Marked => serializer.serialize_str("mark"),
            game::Tile::Treasure => serializer.serialize_str("treasure"),
            game::Tile::Clue(clue) => serializer.serialize_u8(clue),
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
