//! Costs, and what they say of a player's skill.

use super::review::amount;
use super::{Writer, say};
use crate::coach::{MeanCost, MistakeKind, Tenths};
use crate::leaderboard::rankings::{Place, Skill};
use crate::leaderboard::skill::{CommonMistake, GameCost, Trend};
use crate::locale::{Locale, text};
use crate::view::protocol::ToldCost;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const OFF_THE_SCALE: char = 'x';

impl Writer<'_> {
    pub fn cost(&mut self, &ToldCost { kind, cost: game, skill, .. }: &ToldCost) {
        let (id, cost) = (game.game.0, amount(kind, game.cost, self.lang));
        if game.is_given_up {
            say!(self, "cost-given-up", id, cost);
        } else {
            say!(self, "cost-told", id, cost);
        }
        if let Some(figure) = skill.and_then(|skill| skill_figure(skill, self.lang)) {
            self.line(format_args!("{figure}"));
        }
    }

    pub fn commonest_mistake(&mut self, CommonMistake { kind, times, .. }: CommonMistake) {
        say!(self, "page-commonest", mistake = mistake_name(kind, self.lang), times);
    }
}

pub fn with_margin(cost: MeanCost) -> String {
    let margin = cost.margin.map(|margin| format!(" +/-{}", Tenths::from_hundredths(margin)));
    format!("{cost}{}", margin.unwrap_or_default())
}

pub fn skill_figure(skill: Skill, lang: &'static Locale) -> Option<String> {
    match skill {
        Skill::Ranked(cost, Place { rank, of }) => {
            Some(text!(lang, "me-skill", cost = with_margin(cost), rank, of))
        }
        // With no game missing, only the coach has still to catch up.
        Skill::GamesNeeded(games) => {
            (games > 0).then(|| text!(lang, "me-skill-games-needed", games))
        }
    }
}

/// Draws a bar for each figure, from 0 to the highest. `None` is a game that was given up, which
/// would flatten all the others.
pub fn sparkline(figures: &[Option<u32>]) -> String {
    let highest = figures.iter().flatten().copied().max().unwrap_or(0).max(1);
    let bar = |figure: u32| BARS[((7 * figure + highest / 2) / highest) as usize];
    figures.iter().map(|figure| figure.map_or(OFF_THE_SCALE, bar)).collect()
}

pub fn cost_line(costs: &[GameCost]) -> String {
    let figure = |game: &GameCost| (!game.is_given_up).then_some(game.cost.0.unsigned_abs());
    sparkline(&Vec::from_iter(costs.iter().map(figure)))
}

pub fn trend_name(trend: Trend, lang: &'static Locale) -> &'static str {
    match trend {
        Trend::Better => text!(lang, "page-better-trend"),
        Trend::Worse => text!(lang, "page-worse-trend"),
        Trend::Unclear => text!(lang, "page-unclear-trend"),
    }
}

pub fn mistake_name(kind: MistakeKind, lang: &'static Locale) -> &'static str {
    match kind {
        MistakeKind::UsedUp => text!(lang, "page-used-up-mistake"),
        MistakeKind::TooNear => text!(lang, "page-too-near-mistake"),
        MistakeKind::RuledOut => text!(lang, "page-ruled-out-mistake"),
        MistakeKind::Unlikely => text!(lang, "page-unlikely-mistake"),
        MistakeKind::NoOpening => text!(lang, "page-no-opening-mistake"),
        MistakeKind::Uninformative => text!(lang, "page-uninformative-mistake"),
        MistakeKind::Endgame => text!(lang, "page-endgame-mistake"),
        MistakeKind::Risk => text!(lang, "page-risk-mistake"),
        MistakeKind::KnownGuard => text!(lang, "page-known-guard-mistake"),
        MistakeKind::WrongWay => text!(lang, "page-wrong-way-mistake"),
    }
}
