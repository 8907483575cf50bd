//! The texts for a line that is no command. Many give an example of the right form.

use crate::command::{ParseError, Verb};
use crate::game::{LayoutError, SettingError};
use crate::matches::tournament::MAX_ROUNDS;
use crate::view::text::{Describe, Writer, say};

impl Describe for ParseError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::UnknownCommand { word, nearest: None } => {
                say!(out, "parse-unknown-command", word)
            }
            Self::UnknownCommand { word, nearest: Some(example) } => {
                say!(out, "parse-near-command", word, example)
            }
            Self::Incomplete(verb) => {
                let example = verb.example();
                say!(out, "parse-incomplete", example);
            }
            Self::UnexpectedWord(verb, word) => {
                let example = verb.example();
                say!(out, "parse-unexpected-word", word, example);
            }
            Self::BadNumbers => say!(out, "parse-bad-numbers"),
            Self::BadSize(error) | Self::BadLayout(LayoutError::Setting(error)) => {
                bad_size(*error, out)
            }
            Self::BadLayout(LayoutError::OffBoard(grid)) => out.off_board(*grid),
            Self::BadLayout(LayoutError::Shared(cell)) => say!(out, "parse-shared-cell", cell),
            Self::BadLayout(LayoutError::OnStart(cell)) => say!(out, "parse-on-start", cell),
            Self::BadLayout(LayoutError::GuardAway(cell)) => say!(out, "parse-guard-away", cell),
            Self::BadLayout(LayoutError::Unreachable(cell)) => say!(out, "parse-unreachable", cell),
            Self::BadPlaces(verb) => {
                let example = match verb {
                    Verb::Hunt => "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8",
                    Verb::Hotcold => "hotcold 3 3 at 1,1 2,0 2,2",
                    _ => "dig 3 3 at 1,1 2,0 2,2",
                };
                say!(out, "parse-bad-places", example);
            }
            Self::BadSeed => say!(out, "parse-bad-seed"),
            Self::PracticeRace => say!(out, "parse-practice-race"),
            Self::BadRounds => say!(out, "parse-bad-rounds", most = MAX_ROUNDS),
            Self::EvenTreasures => say!(out, "parse-even-treasures"),
        }
    }
}

fn bad_size(error: SettingError, out: &mut Writer<'_>) {
    match error {
        SettingError::Side => say!(out, "parse-bad-side"),
        SettingError::Treasures { most } => say!(out, "parse-bad-treasures", most),
    }
}
