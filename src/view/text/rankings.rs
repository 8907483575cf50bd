//! Rankings, and one player's place in them.

use super::{Writer, cost_line, fact, joined, say, skill_figure, title, trend_name, with_margin};
use crate::game::RankedBy;
use crate::leaderboard::rankings::{
    AVERAGED, Place, PlayerStandings, Progress, Ranking, RankingPage, Rated, RecentScore, Row,
    Score, Standing,
};
use crate::leaderboard::skill::LEAST_RANKED;
use crate::locale::{Locale, text};

/// So many bars fit a line, with the trend beside them.
const MAX_DRAWN_COSTS: usize = 40;

impl Writer<'_> {
    pub fn ranking(&mut self, page: &RankingPage) {
        let lang = self.lang;
        let RankingPage { kind, ranking, class, asker, rows } = page;
        let game = title(*kind, lang);
        let (heading, word) = match ranking {
            Ranking::Today => {
                (text!(lang, "ranking-today", game), text!(lang, "ranking-today-word"))
            }
            Ranking::Average => {
                (text!(lang, "ranking-average", game), text!(lang, "ranking-average-word"))
            }
            Ranking::Skill => {
                (text!(lang, "ranking-skill", game), text!(lang, "ranking-skill-word"))
            }
            Ranking::BotSkill => {
                (text!(lang, "ranking-bots-skill", game), text!(lang, "ranking-bots-skill-word"))
            }
            Ranking::Rating => {
                (text!(lang, "ranking-rating", game), text!(lang, "ranking-rating-word"))
            }
            Ranking::Bots if kind.ranked_by() == RankedBy::Rating => {
                (text!(lang, "ranking-bots-rating", game), text!(lang, "ranking-bots-word"))
            }
            Ranking::Bots => (text!(lang, "ranking-bots", game), text!(lang, "ranking-bots-word")),
        };
        match class {
            Some(class) => fact!(self, "ranking-of-class", heading, class),
            None => self.line(format_args!("{heading}")),
        }
        let row = |Row { rank, player, name, score }: &Row| {
            let name =
                if player == asker { text!(lang, "who-you", name) } else { name.to_string() };
            let score =
                if let Score::Skill(cost) = score { with_margin(*cost) } else { score.to_string() };
            [format!("{rank}."), name, score]
        };
        self.columns(&rows.items.iter().map(row).collect::<Vec<_>>(), [true, false, true]);
        if rows.total == 0 {
            self.empty_table();
        }
        if kind.ranked_by() == RankedBy::Rating {
            say!(self, "page-rating-about");
        } else if ranking.is_of_skill() {
            say!(self, "ranking-about-skill", games = AVERAGED, least = LEAST_RANKED);
        } else if *ranking != Ranking::Today {
            say!(self, "ranking-about-averages", games = AVERAGED);
        }
        let class = class.as_ref().map(|class| text!(lang, "ranking-class-words", class));
        let words = [text!(lang, "ranking-command"), &game, word];
        self.page_footer(rows, &joined(words.into_iter().chain(class.as_deref()), " "));
    }

    pub fn standing(&mut self, standing: &Standing) {
        if let Some(best) = standing.best {
            fact!(self, "fact-best", best);
        }
        if let Some(Place { rank, of }) = standing.today {
            fact!(self, "fact-today", rank, of);
        }
        if let Some((average, Place { rank, of })) = standing.average {
            fact!(self, "fact-average", average);
            fact!(self, "fact-average-place", rank, of);
        } else if let Some(games) = standing.games_needed {
            say!(self, "standing-games-needed", games);
        }
    }

    fn progress(&mut self, progress @ Progress { standing, recent, skill, costs, .. }: &Progress) {
        let lang = self.lang;
        let figures = progress_figures(progress, lang);
        let title = [Some(title(standing.kind, lang)), skill.and_then(|it| skill_figure(it, lang))];
        self.line(format_args!("{}", joined(title.into_iter().flatten(), ", ")));
        self.line(format_args!("  {}", joined(figures.into_iter().flatten(), ", ")));
        if !recent.is_empty() {
            let score = |&RecentScore { score, is_given_up }: &RecentScore| {
                if is_given_up { format!("({score})") } else { score.to_string() }
            };
            let scores =
                joined(recent[recent.len().saturating_sub(AVERAGED)..].iter().map(score), " ");
            self.line(format_args!("  {}", text!(lang, "me-recent", scores)));
        }
        if !costs.is_empty() {
            let chart = cost_line(&costs[costs.len().saturating_sub(MAX_DRAWN_COSTS)..]);
            let trend = trend_name(progress.trend(), lang);
            self.line(format_args!("  {}", text!(lang, "me-costs", chart, trend)));
        }
    }

    pub fn me(&mut self, me: &PlayerStandings) {
        let lang = self.lang;
        let PlayerStandings { name, member, streak, mistake, tables, .. } = me;
        match member.as_ref().map(|member| (&member.class, member.is_program)) {
            None => say!(self, "me-guest", name),
            Some((Some(class), _)) => say!(self, "me-in-class", name, class),
            Some((None, true)) => say!(self, "me-program", name),
            Some((None, false)) => say!(self, "me-registered", name),
        }
        if member.is_some() {
            fact!(self, "fact-streak", streak);
        }
        if tables.total == 0 {
            self.empty_table();
        }
        for progress in &tables.items {
            self.progress(progress);
        }
        if let Some(mistake) = *mistake {
            self.commonest_mistake(mistake);
            say!(self, "me-puzzle-tip");
        }
        self.page_footer(tables, text!(lang, "me-command"));
    }
}

/// A player's number of games, best, average and rating in one table, as far as they have them.
pub fn progress_figures(
    Progress { standing, games, .. }: &Progress,
    lang: &'static Locale,
) -> [Option<String>; 4] {
    let best = standing.best.map(|best| text!(lang, "fact-best", best));
    let average = match (standing.average, standing.games_needed) {
        (Some((average, Place { rank, of })), _) => {
            Some(text!(lang, "me-average", average, rank, of))
        }
        (None, needed) => needed.map(|games| text!(lang, "me-games-needed", games)),
    };
    let rating = standing.rated.map(|Rated { rating, place: Place { rank, of }, .. }| {
        text!(lang, "me-rating", rating = rating.to_string(), rank, of)
    });
    [Some(text!(lang, "me-games", games)), best, average, rating]
}
