//! The main card for a duel: its two sides, and the board that both of them see.

use askama::Template;

use crate::game::{Board, Cell, Ending, Side, Tile};
use crate::locale::{Lang, text};
use crate::matches::duel::View;
use crate::view::text::{clock, title};

/// Nobody could read a larger board from across a room.
const MAX_CELLS: usize = 30 * 30;

#[derive(Template)]
#[template(path = "scoreboard/duel.html")]
pub struct Duel {
    heading: &'static str,
    code: String,
    facts: String,
    phase: String,
    sides: [Duellist; 2],
    /// The rows and the columns.
    size: [u8; 2],
    squares: Vec<Square>,
}

struct Duellist {
    name: String,
    found: u16,
    art: &'static str,
    is_to_dig: bool,
}

struct Square {
    cell: Cell,
    class: &'static str,
    art: Option<&'static str>,
    clue: Option<u8>,
    is_last: bool,
}

/// The name of the picture for each side's treasures.
const ART: [&str; 2] = ["treasure", "diamond"];

impl Duel {
    /// Returns `None` while the duel waits for its second player.
    pub fn new(view: &View, lang: Lang) -> Option<Self> {
        let (_, seen) = view.game.as_ref()?;
        let names = [view.own.name(), view.other.as_ref()?.name()];
        let (Board::Field(field), Some(duel)) = (&seen.board, seen.duel()) else { return None };
        let square = |(cell, tile): (Cell, &Tile)| {
            let is_theirs = duel.others_treasures().binary_search(&cell).is_ok();
            let treasure = ART[usize::from(is_theirs)];
            let (class, art, clue) = match *tile {
                Tile::Closed | Tile::Marked => ("closed", None, None),
                Tile::Treasure => (treasure, Some(treasure), None),
                Tile::Clue(clue) => ("open", None, (clue > 0).then_some(clue)),
            };
            Square { cell, class, art, clue, is_last: field.last_dig() == Some(cell) }
        };
        let side = |side: Side| Duellist {
            name: names[side as usize].to_string(),
            found: duel.found()[side as usize],
            art: ART[side as usize],
            is_to_dig: duel.turn() == Some(side),
        };
        let grid = field.grid();
        let winner = if seen.ending() == Some(Ending::Lost) { names[1] } else { names[0] };
        let to_win = text!(lang, "page-to-win", count = duel.to_win());
        let cells = grid.cells().zip(field.tiles()).filter(|_| grid.area() <= MAX_CELLS);
        Some(Self {
            heading: text!(lang, "page-duel"),
            code: view.code.to_string(),
            facts: format!("{} · {to_win}", title(view.kind, lang)),
            phase: match duel.turn() {
                Some(_) => clock(view.time_left).to_string(),
                None => text!(lang, "page-winner", name = winner),
            },
            sides: [Side::Own, Side::Other].map(side),
            size: [grid.rows(), grid.cols()],
            squares: cells.map(square).collect(),
        })
    }
}
