//! The menu, each game's first screen, its moves and its facts.

use super::{Writer, fact, joined, say};
use crate::game::{Board, Cell, Distances, Ending, Kind, Outcome, ROUNDS, Seen, Variant};
use crate::locale::{Locale, Value, text};
use crate::matches::Stakes;

pub fn variant_name(variant: Variant, lang: &'static Locale) -> &'static str {
    match variant {
        Variant::Dig => text!(lang, "game-dig"),
        Variant::Hotcold => text!(lang, "game-hotcold"),
    }
}

/// `dig 8x8, 10`. It also works as a command.
pub fn title(kind: Kind, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    match kind {
        Kind::Field(variant, _) => format!("{} {}", variant_name(variant, lang), size(kind)),
        Kind::Championship(variant) => {
            format!("{} {}", text!(lang, "game-championship"), variant_name(variant, lang))
        }
        Kind::Hunt => text!(lang, "game-hunt").into(),
        Kind::Duel(_) => format!("{} {}", text!(lang, "game-duel"), size(kind)),
    }
}

pub fn size(kind: Kind) -> String {
    let (grid, treasures) = (kind.setting().grid(), kind.setting().treasures());
    format!("{}x{}, {treasures}", grid.rows(), grid.cols())
}

/// Each game's name, and what it is in a few words.
pub fn menu_items(lang: impl Into<&'static Locale>) -> [(&'static str, &'static str); 5] {
    let lang = lang.into();
    [
        (text!(lang, "game-dig"), text!(lang, "menu-dig")),
        (text!(lang, "game-hotcold"), text!(lang, "menu-hotcold")),
        (text!(lang, "game-championship"), text!(lang, "menu-championship")),
        (text!(lang, "game-hunt"), text!(lang, "menu-hunt")),
        (text!(lang, "game-duel"), text!(lang, "menu-duel")),
    ]
}

impl Writer<'_> {
    pub fn welcome(&mut self, motd: Option<&str>) {
        say!(self, "menu-welcome");
        if let Some(motd) = motd {
            self.paragraph(format_args!("{motd}"));
        }
        self.out.push('\n');
    }

    pub fn menu(&mut self) {
        for (number, (name, about)) in (1..).zip(menu_items(self.lang)) {
            self.line(format_args!("  {number}  {name:14}{about}"));
        }
        self.out.push('\n');
        self.menu_tips();
    }

    pub fn menu_tips(&mut self) {
        say!(self, "menu-tips");
        let others = Locale::all().iter().filter(|other| other.code() != self.lang.code());
        let offers = joined(others.map(|other| text!(other, "language-offer")), ", ");
        say!(self, "menu-languages", offers);
    }

    pub fn started(&mut self, kind: Kind, stakes: Stakes, resumed: bool) {
        let game = title(kind, self.lang);
        let stakes = match stakes {
            Stakes::Ranked | Stakes::Counted => text!(self.lang, "stakes-ranked"),
            Stakes::Race(_) => text!(self.lang, "stakes-race"),
            Stakes::Challenge(_) => text!(self.lang, "stakes-challenge"),
            Stakes::Unstored => text!(self.lang, "stakes-unstored"),
            Stakes::Practice | Stakes::Helped | Stakes::Forfeited => {
                text!(self.lang, "stakes-practice")
            }
            Stakes::NoTable => text!(self.lang, "stakes-no-table"),
            Stakes::Duel => text!(self.lang, "stakes-duel"),
            Stakes::RatedDuel => text!(self.lang, "stakes-rated-duel"),
        };
        if resumed {
            say!(self, "started-resumed", game, stakes);
        } else {
            say!(self, "started-new", game, stakes);
            self.rules_in_brief(kind);
        }
    }

    fn rules_in_brief(&mut self, kind: Kind) {
        if kind.has_rounds() {
            say!(self, "rules-championship");
        }
        match kind {
            Kind::Field(variant, _) | Kind::Championship(variant) => match variant {
                Variant::Dig => say!(self, "rules-dig"),
                Variant::Hotcold => say!(self, "rules-hotcold"),
            },
            Kind::Hunt => say!(self, "rules-hunt"),
            Kind::Duel(_) => say!(self, "rules-duel"),
        }
    }

    pub fn played(&mut self, outcome: Outcome, lives: Option<u8>) {
        match outcome {
            Outcome::Treasure(_) => fact!(self, "move-treasure"),
            Outcome::Empty(Cell { row, col }, clue) => fact!(self, "move-empty", row, col, clue),
            Outcome::Moved(_) => {}
            Outcome::Diamond(_, number) => fact!(self, "move-diamond", number),
            Outcome::Caught(cell) => self.caught(cell, lives),
        }
    }

    /// No `lives` means that this capture lost the hunt.
    fn caught(&mut self, cell: Cell, lives: Option<u8>) {
        let Some(lives) = lives else {
            return say!(self, "move-caught-out", cell);
        };
        say!(self, "move-caught", cell, lives);
        if lives == 0 {
            say!(self, "move-last-life");
        }
    }

    pub fn marked(&mut self, cell: Cell, marked: bool) {
        match marked {
            true => say!(self, "move-marked", cell),
            false => say!(self, "move-unmarked", cell),
        }
    }

    pub fn round_won(&mut self, seen: &Seen) {
        let (Some(round), Board::Field(field)) = (seen.round, &seen.board) else { return };
        let (number, digs) = (round.number, field.digs());
        say!(self, "finished-round", number, digs);
    }

    pub fn facts(&mut self, seen: &Seen) {
        match &seen.board {
            Board::Field(field) => {
                let (digs, left) = (field.digs(), field.left());
                fact!(self, "fact-field", digs, left);
            }
            Board::Hunt(hunt) => {
                let (steps, lives, left) = (hunt.steps(), hunt.lives(), hunt.left());
                fact!(self, "fact-hunt", steps, lives, left);
                self.distances(&hunt.distances());
            }
        }
        if let Some([own, other]) = seen.duel().map(|duel| duel.found()) {
            fact!(self, "fact-duel", own, other);
        }
        if let Some(round) = seen.round {
            let (number, total) = (round.number, seen.score());
            fact!(self, "fact-round", number, rounds = ROUNDS, total);
            if seen.ending().is_some() {
                fact!(self, "fact-rounds", scores = joined(seen.round_scores(), ", "));
            }
        }
    }

    pub fn distances(&mut self, distances: &Distances) {
        let found = Value::Text(text!(self.lang, "fact-diamond-found"));
        let [d1, d2, d3, d4, d5] =
            distances.map(|steps| steps.map_or(found, |steps| Value::Number(steps.into())));
        fact!(self, "fact-distances", d1, d2, d3, d4, d5);
    }

    /// What the signs mean that a board has besides those of its rules, if it has any.
    pub fn legend(&mut self, seen: &Seen, trail: bool) {
        match &seen.board {
            Board::Field(field) if field.missed().is_some() => fact!(self, "legend-missed"),
            Board::Hunt(hunt) if hunt.layout().is_some() && trail => fact!(self, "legend-both"),
            Board::Hunt(hunt) if hunt.layout().is_some() => fact!(self, "fact-legend"),
            Board::Hunt(_) if trail => fact!(self, "legend-trail"),
            Board::Field(_) | Board::Hunt(_) => {}
        }
    }

    pub fn finished(&mut self, kind: Kind, ending: Ending, score: u32) {
        match (ending, kind) {
            (Ending::Lost, Kind::Duel(_)) => return fact!(self, "fact-lost"),
            (Ending::Won, Kind::Duel(_)) => return fact!(self, "fact-won"),
            (Ending::Lost, _) => {
                say!(self, "finished-lost");
                return fact!(self, "fact-lost");
            }
            (Ending::Won, Kind::Hunt) => say!(self, "finished-hunt", score),
            (Ending::Won, Kind::Field(..) | Kind::Championship(_)) => {
                say!(self, "finished-field", score)
            }
        }
        fact!(self, "fact-won");
        fact!(self, "fact-score", score);
    }
}
