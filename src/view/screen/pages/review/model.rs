//! What the review's page keeps of the coach's answers, in one form for a game and for a duel.

use ratatui_core::style::Style;

use crate::coach::{Account, DuelDig, DuelLesson, Lesson, MoveReview, Odds, Tenths};
use crate::game::{Cell, Move, Seen};
use crate::locale::{Lang, text};
use crate::players::Name;
use crate::view::protocol::{ReviewedDuel, ReviewedGame};
use crate::view::screen::board::Highlight;
use crate::view::screen::ui::{Passage, theme};
use crate::view::text::{Writer, digger_name, finding, move_text, percent};

/// The list of moves ends here, which bounds what a player keeps. `review N` still shows any move.
const MAX_MOVES: usize = 500;

#[derive(Default)]
pub struct Overview {
    pub summary: String,
    /// The summary's figures alone.
    pub figures: String,
    pub moves: Vec<ListedMove>,
    /// What each move's figure and bar measure, and the height of a full bar.
    pub figure_name: &'static str,
    pub full_height: u32,
    pub bar_style: Style,
    /// The costliest move comes first. In a duel it is the dig at which it turned.
    pub costliest: Vec<Moment>,
}

#[derive(Hash)]
pub struct ListedMove {
    pub number: u32,
    pub play: String,
    pub found: String,
    pub figure: String,
    pub height: u32,
}

/// The board before one move, and what the coach says of that move.
#[derive(Clone)]
pub struct Moment {
    pub number: u32,
    pub before: Seen,
    pub highlights: Vec<(Cell, Highlight)>,
    pub odds: Option<Odds>,
    pub text: Vec<Passage>,
}

impl Overview {
    pub fn of_game(game @ ReviewedGame { review, .. }: &ReviewedGame, lang: Lang) -> Self {
        let listed = |it: &MoveReview| {
            let cost = it.choice.better.map(|_| Tenths::of(it.choice.cost));
            ListedMove {
                number: it.number_in_game,
                play: move_text(it.choice.play, lang.into()),
                found: finding(it.outcome, lang.into()),
                figure: cost.map(|cost| cost.to_string()).unwrap_or_default(),
                height: cost.map_or(0, |Tenths(cost)| cost.unsigned_abs()),
            }
        };
        let moves = Vec::from_iter(review.moves().take(MAX_MOVES).map(listed));

        Self {
            summary: Writer::collect(lang, |writer| writer.review_summary(game)),
            figures: as_a_sum(review.account(), lang),
            figure_name: text!(lang, "page-cost"),
            // A full bar is at least one whole move, so that a trifle looks like one.
            full_height: moves.iter().map(|it| it.height).fold(10, u32::max),
            bar_style: theme::BAD,
            costliest: review.lessons.iter().map(|it| Moment::of_lesson(it, lang)).collect(),
            moves,
        }
    }

    pub fn of_duel(duel @ ReviewedDuel { whose, review, .. }: &ReviewedDuel, lang: Lang) -> Self {
        let whose = whose.as_ref();
        let listed = |dig: &DuelDig| {
            let who = digger_name(dig.side, whose, lang.into());
            let number = percent(dig.wins[1]);
            ListedMove {
                number: dig.number,
                play: format!("{} {who}", dig.outcome.cell()),
                found: finding(dig.outcome, lang.into()),
                figure: text!(lang, "odds-percent", number),
                height: number.into(),
            }
        };
        let summary = Writer::collect(lang, |writer| writer.duel_summary(duel));
        Self {
            figures: summary.clone(),
            summary,
            moves: review.digs.iter().take(MAX_MOVES).map(listed).collect(),
            figure_name: text!(lang, "screen-chance-to-win"),
            full_height: 100,
            bar_style: theme::OTHER,
            costliest: review.turning.iter().map(|it| Moment::of_duel(it, whose, lang)).collect(),
        }
    }

    /// Goes round the costliest moves, in the order of their cost.
    pub fn costly_move_after(&self, number: u32) -> Option<u32> {
        let next = self.costliest.iter().skip_while(|it| it.number != number).nth(1);
        Some(next.or(self.costliest.first())?.number)
    }
}

impl Moment {
    pub fn of_lesson(lesson: &Lesson, lang: Lang) -> Self {
        let text = Writer::collect(lang, |writer| {
            writer.verdict(lesson);
            writer.distances_then(&lesson.before);
        });
        let (own, better) = (lesson.choice.play, lesson.choice.better.map(|better| better.play));
        Self::new(lesson.number, &lesson.before, own, better, &text)
    }

    pub fn of_duel(lesson: &DuelLesson, whose: Option<&Name>, lang: Lang) -> Self {
        let text = Writer::collect(lang, |writer| writer.duel_verdict(lesson, whose));
        let (own, better) = (Move::Dig(lesson.dig.outcome.cell()), lesson.better.map(Move::Dig));
        Self::new(lesson.dig.number, &lesson.before, own, better, &text)
    }

    fn new(number: u32, before: &Seen, own: Move, better: Option<Move>, text: &str) -> Self {
        let marked = [(Some(own), Highlight::Chosen), (better, Highlight::Better)];
        let highlight =
            |(play, highlight): (Option<Move>, _)| Some((before.cell_of(play?)?, highlight));
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let text = [(theme::STRONG, first.to_owned()), (theme::PLAIN, rest.replace('\n', " "))];
        Self {
            number,
            before: before.clone(),
            highlights: marked.into_iter().filter_map(highlight).collect(),
            odds: None,
            text: text.into_iter().filter(|(_, text)| !text.is_empty()).collect(),
        }
    }
}

/// Writes an account as the sum that it is. Good luck saves moves, and so is taken away.
fn as_a_sum(account: Account, lang: Lang) -> String {
    let term = |sign: char, Tenths(tenths): Tenths, name: &str| {
        format!(" {sign}\u{a0}{name}\u{a0}{}", Tenths(tenths.abs()))
    };
    let luck = match account.luck() {
        bad @ Tenths(..0) => term('+', bad, text!(lang, "page-bad-luck-term")),
        good => term('-', good, text!(lang, "page-luck")),
    };
    let rest = (account.to_go.0 > 0)
        .then(|| term('-', account.to_go, text!(lang, "page-not-played-term")));
    format!(
        "{}\u{a0}{}{}{luck}{} =\u{a0}{}\u{a0}{}",
        text!(lang, "page-usual"),
        account.usual,
        term('+', account.cost, text!(lang, "page-cost")),
        rest.unwrap_or_default(),
        text!(lang, "page-score"),
        account.score
    )
}
