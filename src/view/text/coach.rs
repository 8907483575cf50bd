//! What the coach says.

use super::races::moves;
use super::{Writer, fact, joined, say, title};
use crate::coach::{Hint, HuntNotes, MoveReview, Odds, Par, Review, RoundReview, Why};
use crate::game::{Cell, Ending, Kind, Move, Outcome, Unit};
use crate::locale::{Locale, text};

/// More rows than this help nobody. The figures still count every move.
const MAX_REVIEWED_ROWS: usize = 200;
const MAX_LISTED_CELLS: usize = 6;

/// Only a certainty is 0 or 100.
pub fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

fn odds_text(chance: f32, exact: bool, lang: &'static Locale) -> String {
    let about = if exact { "" } else { "~" };
    format!("{about}{}", text!(lang, "odds-percent", number = percent(chance)))
}

fn move_text(play: Move) -> String {
    match play {
        Move::Dig(cell) => cell.to_string(),
        Move::Step(direction) => direction.as_str().into(),
    }
}

impl Writer<'_> {
    pub(super) fn odds(&mut self, kind: Kind, odds: &Odds) {
        match (kind, odds.exact) {
            (Kind::Hunt, _) => say!(self, "odds-hunt"),
            (Kind::Field(..) | Kind::Championship(_), true) => say!(self, "odds-exact"),
            (Kind::Field(..) | Kind::Championship(_), false) => say!(self, "odds-estimated"),
        }
    }

    pub(super) fn hint(&mut self, hint: &Hint) {
        let play = match hint.play {
            Move::Dig(Cell { row, col }) => format!("{row}, {col}"),
            step => move_text(step),
        };
        fact!(self, "fact-hint", play);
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

    pub(super) fn review(&mut self, kind: Kind, review: &Review) {
        let (game, score) = (title(kind, self.lang), moves(kind, review.score, self.lang));
        let ending = match review.ending {
            Some(Ending::Won) => text!(self.lang, "review-won"),
            Some(Ending::Lost) => text!(self.lang, "review-lost"),
            None => text!(self.lang, "review-unfinished"),
        };
        say!(self, "review-heading", game, ending, score);
        for (number, round) in (1..).zip(&review.rounds) {
            if kind.has_rounds() {
                self.round_heading(kind, number, round);
            }
            self.reviewed_moves(kind, &round.moves);
        }
        if let left_out @ 1.. = review.left_out {
            say!(self, "review-left-out", left_out);
        }
        self.verdict(kind, review);
    }

    fn round_heading(&mut self, kind: Kind, number: u8, round: &RoundReview) {
        let (score, par, luck) =
            (moves(kind, round.score, self.lang), round.par, signed(round.luck));
        self.out.push('\n');
        say!(self, "review-round", number, score, par, luck);
    }

    fn reviewed_moves(&mut self, kind: Kind, moves: &[MoveReview]) {
        let lang = self.lang;
        let [play, odds, found] = match kind.unit() {
            Unit::Steps => [
                text!(lang, "review-column-step"),
                text!(lang, "review-column-risk"),
                text!(lang, "review-column-met"),
            ],
            Unit::Digs => [
                text!(lang, "review-column-dig"),
                text!(lang, "review-column-odds"),
                text!(lang, "review-column-found"),
            ],
        };
        let heading = ["", play, odds, found, ""];
        let row = |review: &MoveReview| {
            let found = match review.outcome {
                Outcome::Treasure(_) => text!(lang, "review-treasure").into(),
                Outcome::Diamond(..) => text!(lang, "review-diamond").into(),
                Outcome::Caught(_) => text!(lang, "review-guard").into(),
                Outcome::Empty(_, clue) => clue.to_string(),
                Outcome::Moved(_) => "-".into(),
            };
            let wasted = review.wasted.then(|| text!(lang, "review-wasted").into());
            let better = review.better.map(|(play, chance)| {
                let (play, odds) = (move_text(play), odds_text(chance, review.exact, lang));
                text!(lang, "review-better", play, odds)
            });
            let odds = odds_text(review.chance, review.exact, lang);
            let advice = joined(wasted.into_iter().chain(better), "; ");
            [format!("{}.", review.number), move_text(review.play), odds, found, advice]
        };
        let shown = moves.iter().take(MAX_REVIEWED_ROWS).map(row);
        let rows: Vec<[String; 5]> = [heading.map(String::from)].into_iter().chain(shown).collect();
        self.columns(&rows, [true, false, true, false, false]);
        if let more @ 1.. = moves.len().saturating_sub(MAX_REVIEWED_ROWS) {
            say!(self, "review-more", more);
        }
    }

    fn verdict(&mut self, kind: Kind, review: &Review) {
        let moves = || review.rounds.iter().flat_map(|round| &round.moves);
        if moves().any(|reviewed| !reviewed.exact) {
            say!(self, "review-estimates");
        }
        let (wasted, luck, par) =
            (moves().filter(|m| m.wasted).count(), signed(review.luck), review.par);
        match kind.unit() {
            Unit::Steps => say!(self, "review-wasted-steps", wasted),
            Unit::Digs => say!(self, "review-wasted-digs", wasted),
        }
        fact!(self, "fact-luck", luck);
        say!(self, "review-about-luck");
        match kind {
            Kind::Hunt => say!(self, "review-hunt-luck"),
            Kind::Field(..) | Kind::Championship(_) => {}
        }
        if review.ending.is_none() {
            say!(self, "review-incomparable");
        }
        match review.par_kind {
            Par::Hinted => {}
            Par::Hurried => say!(self, "review-par-hurried"),
            Par::Lost => say!(self, "review-par-lost"),
        }
        fact!(self, "fact-par", par);
    }
}

/// With its sign and one decimal, and never `-0.0`.
fn signed(luck: f32) -> String {
    format!("{:+.1}", (luck * 10.0).round() / 10.0 + 0.0)
}
