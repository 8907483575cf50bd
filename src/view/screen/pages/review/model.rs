//! What the review's page keeps of the coach's answers, in one form for a game and for a duel.

use ratatui_core::style::Style;

use crate::coach::{DuelDig, DuelLesson, DuelReview, Lesson, MoveReview, Odds, Tenths};
use crate::game::{Cell, Move, Seen, Side};
use crate::locale::{Lang, text};
use crate::view::protocol::ReviewedGame;
use crate::view::screen::board::Highlight;
use crate::view::screen::ui::{Passage, theme};
use crate::view::text::{Writer, finding, move_text, percent};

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
    pub fn of_game(ReviewedGame { kind, review, .. }: &ReviewedGame, lang: Lang) -> Self {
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
        let account = review.account();
        let figures = [
            format!("{}\u{a0}{}", text!(lang, "page-score"), account.score),
            format!("{}\u{a0}{}", text!(lang, "page-usual"), account.usual),
            format!("{}\u{a0}{}", text!(lang, "page-cost"), account.cost),
            format!("{}\u{a0}{:+}", text!(lang, "page-luck"), account.luck()),
        ];
        Self {
            summary: Writer::collect(lang, |writer| writer.review_summary(*kind, review)),
            figures: figures.join(" · "),
            figure_name: text!(lang, "page-cost"),
            // A full bar is at least one whole move, so that a trifle looks like one.
            full_height: moves.iter().map(|it| it.height).fold(10, u32::max),
            bar_style: theme::BAD,
            costliest: review.lessons.iter().map(|it| Moment::of_lesson(it, lang)).collect(),
            moves,
        }
    }

    pub fn of_duel(review: &DuelReview, lang: Lang) -> Self {
        let listed = |dig: &DuelDig| {
            let who = match dig.side {
                Side::Own => text!(lang, "duel-you"),
                Side::Other => text!(lang, "page-the-other"),
            };
            let number = percent(dig.wins[1]);
            ListedMove {
                number: dig.number,
                play: format!("{} {who}", dig.outcome.cell()),
                found: finding(dig.outcome, lang.into()),
                figure: text!(lang, "odds-percent", number),
                height: number.into(),
            }
        };
        let summary = Writer::collect(lang, |writer| writer.duel_summary(review));
        Self {
            figures: summary.clone(),
            summary,
            moves: review.digs.iter().take(MAX_MOVES).map(listed).collect(),
            figure_name: text!(lang, "screen-chance-to-win"),
            full_height: 100,
            bar_style: theme::OTHER,
            costliest: review.turning.iter().map(|it| Moment::of_duel(it, lang)).collect(),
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

    pub fn of_duel(lesson: &DuelLesson, lang: Lang) -> Self {
        let text = Writer::collect(lang, |writer| writer.duel_verdict(lesson));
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
