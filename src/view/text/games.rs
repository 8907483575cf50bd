//! The texts of a game: its title, its rules in brief, its moves and its facts.

use super::{Writer, fact, joined, say};
use crate::game::{Board, Cell, Distances, Ending, Kind, Outcome, ROUNDS, Seen, Variant};
use crate::locale::{Locale, Value, text};
use crate::matches::Stakes;
use crate::view::{Look, write_plain};

pub fn variant_name(variant: Variant, lang: &'static Locale) -> &'static str {
    match variant {
        Variant::Dig => text!(lang, "game-dig"),
        Variant::Hotcold => text!(lang, "game-hotcold"),
    }
}

/// Names a game without its size or variant.
pub fn game_name(kind: Kind, lang: impl Into<&'static Locale>) -> &'static str {
    let lang = lang.into();
    match kind {
        Kind::Field(variant, _) => variant_name(variant, lang),
        Kind::Championship(_) => text!(lang, "game-championship"),
        Kind::Hunt => text!(lang, "game-hunt"),
        Kind::Duel(_) => text!(lang, "game-duel"),
    }
}

/// Names a game, as in `dig 8x8, 10`. The title also works as the command that starts it.
pub fn title(kind: Kind, lang: impl Into<&'static Locale>) -> String {
    let lang = lang.into();
    let name = game_name(kind, lang);
    match kind {
        Kind::Field(..) | Kind::Duel(_) => format!("{name} {}", size(kind)),
        Kind::Championship(variant) => format!("{name} {}", variant_name(variant, lang)),
        Kind::Hunt => name.into(),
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
    pub fn menu_tips(&mut self) {
        say!(self, "menu-tips");
        let others = Locale::all().iter().filter(|other| other.code() != self.lang.code());
        let offers = joined(others.map(|other| text!(other, "language-offer")), ", ");
        say!(self, "menu-languages", offers);
    }

    pub fn started(&mut self, kind: Kind, stakes: Stakes, resumed: bool) {
        self.game_and_stakes(kind, stakes, resumed);
        if !resumed {
            self.rules_in_brief(kind);
        }
    }

    pub fn game_and_stakes(&mut self, kind: Kind, stakes: Stakes, resumed: bool) {
        let game = title(kind, self.lang);
        let stakes = match stakes {
            Stakes::Ranked | Stakes::Counted => text!(self.lang, "stakes-ranked"),
            Stakes::Race(_) => text!(self.lang, "stakes-race"),
            Stakes::Challenge(_) => text!(self.lang, "stakes-challenge"),
            Stakes::OwnBoard(_) => text!(self.lang, "stakes-own-board"),
            Stakes::Coached => text!(self.lang, "stakes-coached"),
            Stakes::Unstored => text!(self.lang, "stakes-unstored"),
            Stakes::Practice | Stakes::Helped | Stakes::Forfeited(_) => {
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

    /// `lives` is `None` once the hunt has ended.
    pub fn played(&mut self, outcome: Outcome, lives: Option<u8>) {
        match outcome {
            Outcome::Treasure(_) => fact!(self, "move-treasure"),
            Outcome::Empty(Cell { row, col }, clue) => fact!(self, "move-empty", row, col, clue),
            Outcome::Moved(_) => {}
            Outcome::Diamond(_, number) => fact!(self, "move-diamond", number),
            Outcome::Caught(cell) => match lives {
                Some(lives) => {
                    say!(self, "move-caught", cell, lives);
                    if lives == 0 {
                        say!(self, "move-last-life");
                    }
                }
                None => say!(self, "move-caught-out", cell),
            },
        }
    }

    /// Draws a board as the plain view does, with its legend and its facts.
    pub fn plain_board(&mut self, seen: &Seen, trail: bool) {
        write_plain(seen, Look { trail, ..Look::bare(self.lang) }, self.out);
        self.legend(seen, trail);
        self.facts(seen);
    }

    pub fn facts(&mut self, seen: &Seen) {
        match &seen.board {
            Board::Field(field) => {
                fact!(self, "fact-field", digs = field.digs(), left = field.left())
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
            fact!(self, "fact-round", number = round.number, rounds = ROUNDS, total = seen.score());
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

    /// Explains the signs that the rules do not, such as the trail and the missed treasures.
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
