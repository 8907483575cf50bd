//! The small cards, in their order: skill, today's board, the standard top tens, today's best, the
//! averages, the ratings, and last all other top tens.

use super::labels::unit;
use super::lines::{Line, and_more};
use crate::game::Kind;
use crate::hall::WallSnapshot;
use crate::leaderboard::TopTen;
use crate::leaderboard::rankings::{Ranking, Row};
use crate::locale::{Lang, text};
use crate::matches::challenge::ChallengeTable;
use crate::paging::Page;
use crate::view::text::title;

#[derive(Clone, Debug)]
pub struct Tables {
    /// The tables in one slot take turns. All custom sizes share one, so that however many a player
    /// makes, they crowd nothing out.
    pub slots: Vec<Vec<Table>>,
    /// How many slots a projector has room for, besides the main card.
    pub slots_a_page: usize,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub subject: Subject,
    pub label: &'static str,
    pub game: String,
    pub unit: &'static str,
    pub lines: Vec<Line>,
    pub more: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Daily,
    TopTen,
    Ranking(Ranking),
}

impl Tables {
    pub(super) fn new(snapshot: &WallSnapshot, slots_a_page: usize, lang: Lang) -> Self {
        let daily = snapshot.daily.iter().map(|table| Table::of_daily(table, lang));
        let standard = snapshot.standard.iter().map(|top| Table::of_top_ten(top, lang));
        let rankings = |of_skill: bool| {
            let wanted = snapshot.rankings.iter().filter(move |it| it.1.is_of_skill() == of_skill);
            wanted.map(|ranking| Table::of_ranking(ranking, lang))
        };
        let all = rankings(true).chain(daily).chain(standard).chain(rankings(false));
        let filled = all.filter(|table| !table.lines.is_empty());
        let mut slots: Vec<Vec<Table>> = filled.map(|table| vec![table]).collect();

        let mut custom =
            Vec::from_iter(snapshot.custom.iter().map(|top| Table::of_top_ten(top, lang)));
        if let Some(last) = custom.last_mut() {
            let more = snapshot.left_out;
            last.more = (more > 0).then(|| text!(lang, "scoreboard-more-tables", more));
            slots.push(custom);
        }
        Self { slots, slots_a_page }
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }
}

impl Table {
    fn new(subject: Subject, label: &'static str, kind: Kind, lang: Lang) -> Self {
        let (game, unit) = (title(kind, lang), unit(kind, lang));
        Self { subject, label, game, unit, lines: Vec::new(), more: None }
    }

    fn of_top_ten(top: &TopTen, lang: Lang) -> Self {
        let entries = top.entries.iter().zip(1..);
        Self {
            lines: entries.map(|(it, place)| Line::ranked(place, &it.name, it.score)).collect(),
            ..Self::new(Subject::TopTen, text!(lang, "scoreboard-top-ten"), top.kind, lang)
        }
    }

    fn of_ranking((kind, ranking, rows): &(Kind, Ranking, Page<Row>), lang: Lang) -> Self {
        let label = match ranking {
            Ranking::Today => text!(lang, "scoreboard-today"),
            Ranking::Average | Ranking::Bots => text!(lang, "scoreboard-averages"),
            Ranking::Rating => text!(lang, "page-ratings"),
            Ranking::Skill | Ranking::BotSkill => text!(lang, "page-skill"),
        };
        let unit = if ranking.is_of_skill() {
            text!(lang, "review-column-cost")
        } else {
            unit(*kind, lang)
        };
        Self {
            lines: rows.items.iter().map(|it| Line::ranked(it.rank, &it.name, it.score)).collect(),
            more: and_more(rows.total, rows.items.len(), lang),
            unit,
            ..Self::new(Subject::Ranking(*ranking), label, *kind, lang)
        }
    }

    fn of_daily(ChallengeTable { offer, rows, .. }: &ChallengeTable, lang: Lang) -> Self {
        Self {
            lines: rows.items.iter().map(|row| Line::of_try(row, offer, lang)).collect(),
            more: and_more(rows.total, rows.items.len(), lang),
            ..Self::new(Subject::Daily, text!(lang, "scoreboard-daily"), offer.kind, lang)
        }
    }
}
