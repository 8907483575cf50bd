//! A review: the summary, the costliest moves, and only then the whole list.

use super::coach::{move_text, odds_text};
use super::races::moves;
use super::{Writer, fact, joined, say, title};
use crate::coach::{
    Account, Change, Choice, Comparison, Lesson, MoveReview, Par, Praise, Reason, Tenths,
};
use crate::game::{Board, Ending, Kind, Outcome, Seen, Unit};
use crate::locale::{Locale, text};
use crate::view::protocol::ReviewedGame;
use crate::view::sketch;
use crate::view::symbol::Look;

/// The list of a round's moves is cut here. The totals still count every move.
const MAX_REVIEWED_ROWS: usize = 200;

impl Writer<'_> {
    pub fn review(&mut self, game @ &ReviewedGame { kind, ref review, .. }: &ReviewedGame) {
        self.review_summary(game);
        for lesson in &review.lessons {
            self.out.push('\n');
            self.lesson(lesson);
        }
        for (number, round) in (1..).zip(&review.rounds) {
            self.out.push('\n');
            if kind.has_rounds() {
                self.round_heading(kind, number, round.account);
            }
            self.reviewed_moves(kind, &round.moves);
        }
        if review.moves().any(|reviewed| !reviewed.choice.exact) {
            say!(self, "review-estimates");
        }
        // The costliest move is repeated, because in a line view the start has scrolled away.
        if let Some(&Lesson { number, choice, .. }) = review.lessons.first() {
            say!(self, "review-recap", number, cost = Tenths::of(choice.cost));
        }
        let account = review.account();
        fact!(self, "fact-usual", usual = account.usual);
        fact!(self, "fact-cost", cost = account.cost);
        fact!(self, "fact-luck", luck = format!("{:+}", account.luck()));
        fact!(self, "fact-par", par = account.par);
    }

    pub fn review_summary(&mut self, reviewed: &ReviewedGame) {
        let &ReviewedGame { kind, ref whose, ref review, .. } = reviewed;
        let (lang, account) = (self.lang, review.account());
        let (game, score) = (title(kind, lang), moves(kind, account.score, lang));
        let ending = match review.ending {
            Some(Ending::Won) => text!(lang, "review-won"),
            Some(Ending::Lost) => text!(lang, "review-lost"),
            None => text!(lang, "review-unfinished"),
        };
        say!(self, "review-heading", game, ending, score);
        if let Some(name) = whose {
            say!(self, "page-played-by", name);
        }
        self.score_breakdown(kind, account);
        if kind.has_rounds() && review.ending.is_none() {
            say!(self, "page-rounds-begun");
        }
        match review.par_kind {
            Par::Hinted => say!(self, "page-hinted-par", par = account.par),
            Par::Hurried => say!(self, "page-hurried-par", par = account.par),
            Par::Lost => say!(self, "page-lost-par", par = account.par),
        }
        if let count @ 1.. = review.left_out() {
            say!(self, "page-unjudged", count);
        }
        for &praise in &review.praise {
            match praise {
                Praise::Flawless => say!(self, "page-flawless-praise"),
                Praise::Sound { moves, of } => say!(self, "page-sound-praise", moves, of),
                Praise::Farsighted { number } => say!(self, "page-farsighted-praise", number),
                Praise::Deduced { treasures } => say!(self, "page-deduced-praise", treasures),
                Praise::Careful => say!(self, "page-careful-praise"),
            }
        }
    }

    /// Explains the score as the sum of the usual score, the cost of the choices, and luck.
    fn score_breakdown(&mut self, kind: Kind, account: Account) {
        let lang = self.lang;
        let Account { score, usual, cost, to_go, .. } = account;
        let usual = amount(kind, usual, lang);
        let luck = match account.luck() {
            Tenths(0) => text!(lang, "page-no-luck").into(),
            luck @ Tenths(1..) => text!(lang, "page-good-luck", luck),
            Tenths(luck) => text!(lang, "page-bad-luck", luck = Tenths(-luck)),
        };
        match to_go {
            Tenths(0) => say!(self, "page-sum", usual, cost, luck, score),
            _ => say!(self, "page-sum-unfinished", usual, cost, luck, score, rest = to_go),
        }
    }

    pub fn lesson(&mut self, lesson: &Lesson) {
        self.verdict(lesson);
        say!(self, "review-retry", number = lesson.number);
        self.lesson_board(lesson);
    }

    /// Draws the board before the move, with the brackets that its verdict uses.
    pub fn lesson_board(&mut self, &Lesson { ref before, choice, .. }: &Lesson) {
        let better = choice.better.map(|better| (better.play, ['(', ')']));
        let marked = [(choice.play, ['[', ']'])].into_iter().chain(better);
        let mark = |(play, brackets)| Some((before.cell_of(play)?, brackets));
        let marks = Vec::from_iter(marked.filter_map(mark));
        sketch::write(before, Look { trail: true, ..Look::bare(self.lang) }, &marks, self.out);
        self.distances_then(before);
    }

    /// Says what a move cost and why. The move is in square brackets, and a better one in round.
    pub fn verdict(&mut self, &Lesson { number, ref before, choice }: &Lesson) {
        let lang = self.lang;
        let own = format!("[{}]", move_text(choice.play, lang));
        let cost = amount(before.kind, Tenths::of(choice.cost), lang);
        match choice.better.map(|better| format!("({})", move_text(better.play, lang))) {
            Some(better) => say!(self, "page-lesson", number, cost, own, better),
            None => say!(self, "page-no-lesson", number, own),
        }
        self.reason(choice);
    }

    pub fn distances_then(&mut self, before: &Seen) {
        let lang = self.lang;
        if let Board::Hunt(hunt) = &before.board {
            let found = || text!(lang, "fact-diamond-found").into();
            let distances = hunt.distances().map(|it| it.map_or_else(found, |it| it.to_string()));
            say!(self, "review-distances", distances = joined(distances, ", "));
        }
    }

    fn reason(&mut self, choice: Choice) {
        let Some(advice) = choice.better else { return };
        let lang = self.lang;
        let percent = |chance| odds_text(chance, true, lang);
        let better = move_text(advice.play, lang);
        let (own, other) = (percent(choice.chance), percent(advice.chance));
        let cell = move_text(choice.play, lang);
        match advice.reason {
            Reason::UsedUp { clue, shows: 1 } => say!(self, "page-used-up-one-reason", clue, cell),
            Reason::UsedUp { clue, shows } => say!(self, "page-used-up-reason", clue, shows, cell),
            Reason::Elsewhere { clue, shows } => {
                say!(self, "page-elsewhere-reason", clue, shows, cell)
            }
            Reason::TooNear { clue, shows } => {
                say!(self, "page-too-near-reason", clue, shows, cell)
            }
            Reason::RuledOut => say!(self, "page-ruled-out-reason", cell),
            Reason::Likelier => say!(self, "page-likelier-reason", better, own, other),
            Reason::Opening { chance } => {
                say!(self, "page-opening-reason", better, chance = percent(chance))
            }
            Reason::Corner { chance } => {
                say!(self, "page-corner-reason", better, chance = percent(chance))
            }
            Reason::Telling { own, better: other } => {
                let [own, other] = [own, other].map(percent);
                say!(self, "page-telling-reason", better, own, other)
            }
            Reason::Searched => say!(self, "page-searched-reason", better),
            Reason::LastLife => say!(self, "page-last-life-reason", better, own, other),
            Reason::KnownGuard => say!(self, "page-known-guard-reason"),
            Reason::Risky => say!(self, "page-risky-reason", better, own, other),
            Reason::Towards { diamond } => say!(self, "page-towards-reason", better, diamond),
            Reason::Locating => say!(self, "page-locating-reason", better),
            Reason::Detour => say!(self, "page-detour-reason", better),
        }
        if advice.chance == 1.0 {
            say!(self, "page-certain-treasure", better);
        }
    }

    fn round_heading(&mut self, kind: Kind, number: u8, account: Account) {
        let score = moves(kind, account.score, self.lang);
        let luck = format!("{:+}", account.luck());
        say!(self, "review-round", number, score, par = account.par, cost = account.cost, luck);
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
        let heading = ["", play, odds, found, text!(lang, "review-column-cost"), ""];
        let row = |&MoveReview { number_in_game, choice, outcome, .. }: &MoveReview| {
            let found = finding(outcome, lang);
            let wasted = choice.is_wasted().then(|| text!(lang, "review-wasted").into());
            let better = choice
                .better
                .map(|it| text!(lang, "review-better", play = move_text(it.play, lang)));
            let cost =
                choice.better.map(|_| Tenths::of(choice.cost).to_string()).unwrap_or_default();
            let play = move_text(choice.play, lang);
            let odds = odds_text(choice.chance, choice.exact, lang);
            let advice = joined(wasted.into_iter().chain(better), "; ");
            [format!("{number_in_game}."), play, odds, found, cost, advice]
        };
        let shown = moves.iter().take(MAX_REVIEWED_ROWS).map(row);
        let rows: Vec<[String; 6]> = [heading.map(String::from)].into_iter().chain(shown).collect();
        self.columns(&rows, [true, false, true, false, true, false]);
        if let more @ 1.. = moves.len().saturating_sub(MAX_REVIEWED_ROWS) {
            say!(self, "review-more", more);
        }
    }

    /// The coach's word on a move that has just been made.
    pub fn comment(&mut self, &Lesson { ref before, choice, .. }: &Lesson) {
        let lang = self.lang;
        let own = move_text(choice.play, lang);
        let Some(better) = choice.better else { return say!(self, "page-good-comment", own) };
        let cost = amount(before.kind, Tenths::of(choice.cost), lang);
        say!(self, "page-costly-comment", own, cost, better = move_text(better.play, lang));
        self.reason(choice);
    }

    /// A move that is as good as the coach's is explained by what was wrong with the game's own.
    pub fn puzzle_answer(
        &mut self,
        Comparison { was, now, .. }: &Comparison,
        again_in_days: Option<u32>,
    ) {
        let lang = self.lang;
        let own = move_text(now.play, lang);
        match now.better {
            Some(better) => {
                let better = move_text(better.play, lang);
                say!(self, "page-puzzle-missed", own, cost = Tenths::of(now.cost), better);
                self.reason(*now);
            }
            None => {
                say!(
                    self,
                    "page-puzzle-right",
                    own,
                    was = move_text(was.play, lang),
                    cost = Tenths::of(was.cost)
                );
                self.reason(*was);
            }
        }
        match again_in_days {
            Some(days) => say!(self, "page-puzzle-returns", days),
            None => say!(self, "page-puzzle-solved"),
        }
        say!(self, "puzzle-next");
    }

    pub fn comparison(&mut self, comparison: &Comparison) {
        let lang = self.lang;
        let Comparison { number, was, now } = comparison;
        let change = match comparison.change() {
            Change::Same => text!(lang, "page-same-change"),
            Change::Best => text!(lang, "page-best-change"),
            Change::Better => text!(lang, "page-better-change"),
            Change::Alike => text!(lang, "page-alike-change"),
            Change::Worse => text!(lang, "page-worse-change"),
        };
        let (cost, before) = (Tenths::of(now.cost), Tenths::of(was.cost));
        let (own, was) = (move_text(now.play, lang), move_text(was.play, lang));
        say!(self, "page-compared", change, own, cost, was, before);
        self.reason(*now);
        say!(self, "review-way-back", number);
    }
}

pub(super) fn amount(kind: Kind, amount: Tenths, lang: &'static Locale) -> String {
    match kind.unit() {
        Unit::Digs => text!(lang, "page-amount-digs", amount),
        Unit::Steps => text!(lang, "page-amount-steps", amount),
    }
}

/// What a move has found, in a word.
pub fn finding(outcome: Outcome, lang: &'static Locale) -> String {
    match outcome {
        Outcome::Treasure(_) => text!(lang, "review-treasure").into(),
        Outcome::Diamond(..) => text!(lang, "review-diamond").into(),
        Outcome::Caught(_) => text!(lang, "review-guard").into(),
        Outcome::Empty(_, clue) => clue.to_string(),
        Outcome::Moved(_) => "-".into(),
    }
}
