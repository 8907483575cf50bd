//! The texts of the coach's hints, and of chances and moves.

use super::{Writer, fact, joined, say};
use crate::coach::{CellOdds, Hint, HuntNotes, Layouts, Why};
use crate::game::{Cell, Direction, Kind, Move};
use crate::locale::{Locale, text};

const MAX_LISTED_CELLS: usize = 6;

/// Rounds a chance to a percentage, so that only a certainty becomes 0 or 100.
pub fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

pub fn odds_text(chance: f32, exact: bool, lang: &'static Locale) -> String {
    let about = if exact { "" } else { "~" };
    format!("{about}{}", text!(lang, "odds-percent", number = percent(chance)))
}

/// Spells a move as the player could type it.
pub fn move_text(play: Move, lang: &'static Locale) -> String {
    let spellings = match play {
        Move::Dig(cell) => return cell.to_string(),
        Move::Step(Direction::Up) => text!(lang, "word-up"),
        Move::Step(Direction::Down) => text!(lang, "word-down"),
        Move::Step(Direction::Left) => text!(lang, "word-left"),
        Move::Step(Direction::Right) => text!(lang, "word-right"),
    };
    spellings.split(',').take(1).collect()
}

impl Writer<'_> {
    pub fn cell_odds(&mut self, kind: Kind, CellOdds { cell, chance, layouts }: CellOdds) {
        let odds = odds_text(chance, true, self.lang);
        match layouts {
            Layouts::Few { all: 1, with_treasure: 0 } => say!(self, "cell-odds-sole-empty", cell),
            Layouts::Few { all: 1, .. } => say!(self, "cell-odds-sole-treasure", cell),
            Layouts::Few { all, with_treasure } => {
                say!(self, "cell-odds-counted", cell, odds, with_treasure, all)
            }
            Layouts::Many { digits } => say!(self, "cell-odds-of-many", cell, odds, digits),
            Layouts::Uncounted if kind == Kind::Hunt => say!(self, "cell-odds-hunt", cell, odds),
            Layouts::Uncounted => say!(self, "cell-odds-estimated", cell, odds),
        }
    }

    pub fn hint(&mut self, hint: &Hint) {
        let play = match hint.play {
            Move::Dig(Cell { row, col }) => format!("{row}, {col}"),
            step => move_text(step, self.lang),
        };
        fact!(self, "fact-hint", play);
        self.hint_reason(hint);
    }

    pub fn hint_reason(&mut self, hint: &Hint) {
        let odds = odds_text(hint.chance, true, self.lang);
        let odds = if hint.exact { odds } else { text!(self.lang, "hint-estimate", odds) };
        match hint.why {
            Why::Forced { clue, shows } => say!(self, "hint-forced", shows, clue),
            Why::Certain => say!(self, "hint-certain"),
            Why::Likeliest => say!(self, "hint-likeliest", odds),
            Why::Informative => say!(self, "hint-informative", odds),
            Why::Opening => say!(self, "hint-opening", odds),
            Why::Searched => say!(self, "hint-searched", odds),
            Why::Towards { diamond } => say!(self, "hint-towards", diamond, odds),
            Why::Locating => say!(self, "hint-locating", odds),
            Why::Detour => say!(self, "hint-detour", odds),
        }
        if let Some(notes) = &hint.hunt {
            self.hunt_notes(notes);
        }
    }

    fn hunt_notes(&mut self, HuntNotes { diamonds, guards }: &HuntNotes) {
        let lang = self.lang;
        let place = |(number, cells): (u8, &Vec<Cell>)| match cells.len() {
            0 => None,
            1..=MAX_LISTED_CELLS => {
                let or = format!(" {} ", text!(lang, "hint-or"));
                Some(format!("{number}: {}", joined(cells, &or)))
            }
            count => Some(text!(lang, "hint-many-cells", number, count)),
        };
        let diamonds = joined((1..).zip(diamonds).filter_map(place), "; ");
        say!(self, "hint-diamonds", diamonds);
        let (guards, more) = guards.split_at(guards.len().min(4 * MAX_LISTED_CELLS));
        let guards = joined(guards, " ") + if more.is_empty() { "" } else { " ..." };
        say!(self, "hint-guards", guards);
    }
}
