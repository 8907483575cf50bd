//! The texts of a duel: waiting for it, its turns, its rating and its review.

use std::time::Duration;

use super::coach::odds_text;
use super::{Writer, fact, finding, joined, say, title};
use crate::coach::{DuelDig, DuelLesson};
use crate::game::{Kind, Seen, Side};
use crate::leaderboard::rankings::{Place, Rated};
use crate::locale::{Locale, text};
use crate::view::protocol::ReviewedDuel;

use crate::players::Name;

use crate::view::sketch;
use crate::view::symbol::Look;

/// From whose side a duel is shown.
#[derive(Clone, Debug)]
pub enum Digger {
    /// The player's own side, with the time that is left for the dig.
    Oneself(Duration),
    Watched(Name),
}

impl Writer<'_> {
    pub fn seeking_duel(&mut self, kind: Kind) {
        say!(self, "duel-seeking", game = title(kind, self.lang));
        say!(self, "duel-bot-tip");
    }

    pub fn invitation_sent(&mut self, name: &Name, kind: Kind) {
        say!(self, "duel-invitation-sent", name, game = title(kind, self.lang));
        say!(self, "duel-bot-tip");
    }

    pub fn turn(&mut self, seen: &Seen, digger: &Digger, opponent: &Name) {
        let Some(duel) = seen.duel() else { return };
        let lang = self.lang;
        let (own, turn_names) = match digger {
            Digger::Oneself(_) => {
                (text!(lang, "duel-you"), [text!(lang, "turn-yours"), text!(lang, "turn-theirs")])
            }
            Digger::Watched(name) => (name.as_str(), [name.as_str(), opponent.as_str()]),
        };
        say!(self, "duel-legend", own, opponent, to_win = duel.to_win());
        let Some(turn) = duel.turn() else { return };
        if turn == Side::Own && !duel.others_last_digs().is_empty() {
            say!(self, "duel-last-digs", opponent, cells = joined(duel.others_last_digs(), " "));
        }
        fact!(self, "fact-turn", whose = turn_names[turn as usize]);
        if let Digger::Oneself(left) = digger {
            fact!(self, "fact-seconds-left", seconds = left.as_secs());
        }
    }

    pub fn rated(&mut self, Rated { rating, place: Place { rank, of }, change, .. }: Rated) {
        fact!(self, "fact-rating", rating = rating.points.to_string());
        fact!(self, "fact-rating-change", change = format!("{change:+}"));
        fact!(self, "fact-rating-place", rank, of);
        if rating.is_provisional {
            fact!(self, "duel-provisional");
        }
    }

    pub fn duel_review(&mut self, duel @ ReviewedDuel { whose, review, .. }: &ReviewedDuel) {
        let (lang, whose) = (self.lang, whose.as_ref());
        self.duel_summary(duel);
        if let Some(turning) = &review.turning {
            self.duel_lesson(turning, whose);
        }
        if review.digs.is_empty() {
            return;
        }
        self.out.push('\n');
        let heading = [
            "",
            "",
            text!(lang, "review-column-dig"),
            text!(lang, "review-column-odds"),
            text!(lang, "review-column-found"),
            text!(lang, "page-chance-to-win"),
        ];
        let rows = review.digs.iter().map(|dig| row(dig, whose, lang));
        let rows: Vec<[String; 6]> = [heading.map(String::from)].into_iter().chain(rows).collect();
        self.columns(&rows, [true, false, false, true, false, true]);
        if let more @ 1.. = review.left_out {
            say!(self, "review-more", more);
        }
        if let Some(turning) = &review.turning {
            say!(self, "duel-review-recap", number = turning.dig.number);
        }
    }

    pub fn duel_summary(&mut self, ReviewedDuel { whose, review, .. }: &ReviewedDuel) {
        let [own, other] = review.found;
        say!(self, "duel-review-heading", game = title(review.kind, self.lang), own, other);
        if let Some(name) = whose {
            say!(self, "page-played-by", name);
        }
        match &review.turning {
            Some(turning) => say!(self, "page-turned-at", number = turning.dig.number),
            None => say!(self, "page-never-turned"),
        }
    }

    pub fn duel_lesson(&mut self, lesson: &DuelLesson, whose: Option<&Name>) {
        self.duel_verdict(lesson, whose);
        let mut marks = vec![(lesson.dig.outcome.cell(), ['[', ']'])];
        marks.extend(lesson.better.map(|cell| (cell, ['(', ')'])));
        sketch::write(&lesson.before, Look::bare(self.lang), &marks, self.out);
    }

    pub fn duel_verdict(
        &mut self,
        DuelLesson { dig, better, .. }: &DuelLesson,
        whose: Option<&Name>,
    ) {
        let (lang, number, dug) = (self.lang, dig.number, dig.outcome.cell());
        let (cell, odds) = (format!("[{dug}]"), odds_text(dig.chance, true, lang));
        match (dig.side, whose) {
            (Side::Own, None) => say!(self, "page-your-dig", number, cell, odds),
            (Side::Own, Some(name)) => say!(self, "page-named-dig", number, name, cell, odds),
            (Side::Other, _) => say!(self, "page-their-dig", number, cell, odds),
        }
        match dig.outcome.clue() {
            Some(0) => say!(self, "page-dig-opened"),
            Some(clue) => say!(self, "page-dig-missed", clue),
            None => say!(self, "page-dig-hit"),
        }
        let [was, now] = dig.wins.map(|wins| odds_text(wins, true, lang));
        match whose {
            None => say!(self, "page-chance-went", was, now),
            Some(name) => say!(self, "page-named-chance-went", name, was, now),
        }
        match better {
            Some(better) => say!(self, "page-better-dig", better = format!("({better})")),
            None => say!(self, "page-no-better-dig"),
        }
    }
}

/// Says who has made a dig, in a word. `whose` names the reviewed side, unless that is the reader's.
pub fn digger_name<'a>(side: Side, whose: Option<&'a Name>, lang: &'static Locale) -> &'a str {
    match side {
        Side::Own => whose.map_or(text!(lang, "duel-you"), Name::as_str),
        Side::Other => text!(lang, "page-the-other"),
    }
}

fn row(dig: &DuelDig, whose: Option<&Name>, lang: &'static Locale) -> [String; 6] {
    let who = digger_name(dig.side, whose, lang);
    let found = finding(dig.outcome, lang);
    let [odds, wins] = [dig.chance, dig.wins[1]].map(|chance| odds_text(chance, true, lang));
    [format!("{}.", dig.number), who.into(), dig.outcome.cell().to_string(), odds, found, wins]
}
