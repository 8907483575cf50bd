//! The texts of lists: top tens, histories, the players who are here, and the host's figures.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::games::size;
use super::races::moves;
use super::{Writer, clock, say, title};
use crate::game::{Ending, Kind};
use crate::hall::{Doing, Presence, Stats};
use crate::ids::PlayerId;
use crate::leaderboard::TopTen;
use crate::locale::{Locale, text};
use crate::matches::Stakes;
use crate::paging::Page;
use crate::players::Name;
use crate::store::Summary;
use crate::time::Day;

pub fn table_heading(kind: Kind, lang: &'static Locale) -> String {
    text!(lang, "table-heading", game = title(kind, lang), kind = kind.game(), size = size(kind))
}

impl Writer<'_> {
    pub fn table(&mut self, TopTen { kind, entries }: &TopTen) {
        self.line(format_args!("{}", table_heading(*kind, self.lang)));
        let Some(last) = entries.last() else { return self.empty_table() };
        let rank_width = entries.len().to_string().len();
        let score_width = last.score.to_string().len();
        let widest = entries.iter().map(|entry| entry.name.as_str().width()).max().unwrap_or(0);
        for (rank, entry) in (1..).zip(entries.iter()) {
            let (name, score) = (entry.name.as_str(), entry.score);
            let gap = widest - name.width() + 4;
            self.line(format_args!("{rank:rank_width$}. {name}{:gap$}{score:score_width$}", ""));
        }
    }

    pub fn empty_table(&mut self) {
        say!(self, "table-empty");
    }

    pub fn tables(&mut self, page: &Page<TopTen>) {
        say!(self, "table-list", total = page.total);
        let row = |table: &TopTen| {
            let best = table.entries.first()?;
            Some([
                format!("  {}", title(table.kind, self.lang)),
                best.name.to_string(),
                best.score.to_string(),
            ])
        };
        let rows: Vec<[String; 3]> = page.items.iter().filter_map(row).collect();
        self.columns(&rows, [false, false, true]);
        self.page_footer(page, text!(self.lang, "table-list-command"));
    }

    pub fn who(&mut self, page: &Page<Presence>, own: PlayerId, with_addresses: bool) {
        let lang = self.lang;
        say!(self, "who-heading", total = page.total);
        let row = |Presence { who, doing }: &Presence| {
            let name = if who.id == own {
                text!(lang, "who-you", name = who.name)
            } else {
                who.name.to_string()
            };
            let address = if with_addresses { who.peer.ip().to_string() } else { String::new() };
            [format!("#{}", who.id), name, address, activity_text(*doing, lang)]
        };
        self.columns(&page.items.iter().map(row).collect::<Vec<_>>(), [true, false, false, false]);
        self.page_footer(page, text!(lang, "who-command"));
    }

    pub fn history(&mut self, player: PlayerId, name: &Name, page: &Page<(Day, Summary)>) {
        let lang = self.lang;
        say!(self, "history-heading", name, total = page.total);
        let row = |(day, game): &(Day, Summary)| past_game_columns(*day, game, lang);
        let rows: Vec<[String; 6]> = page.items.iter().map(row).collect();
        self.columns(&rows, [true, false, false, true, false, false]);
        if let Some((_, game)) = page.items.first() {
            say!(self, "history-tip", id = game.id.0);
        }
        self.page_footer(page, &format!("{} #{player}", text!(lang, "history-command")));
    }

    pub fn page_footer<T>(&mut self, page: &Page<T>, command: &str) {
        let (number, pages, next) = (page.number, page.pages, page.number.saturating_add(1));
        if number < pages {
            say!(self, "list-page", number, pages, command, next);
        } else if number > 1 {
            say!(self, "list-last-page", pages);
        }
    }

    pub fn stats(&mut self, stats: &Stats) {
        let lang = self.lang;
        let store = if stats.store_failing {
            text!(lang, "stats-disk-failing")
        } else {
            text!(lang, "stats-disk-ok")
        };
        let figures: [(&str, &dyn std::fmt::Display); 11] = [
            (text!(lang, "stats-uptime"), &clock(Duration::from_secs(stats.uptime_seconds))),
            (text!(lang, "stats-players"), &stats.players),
            (text!(lang, "stats-parked-games"), &stats.parked_games),
            (text!(lang, "stats-races"), &stats.races),
            (text!(lang, "stats-tables"), &stats.tables),
            (text!(lang, "stats-connections"), &stats.connections),
            (text!(lang, "stats-refused"), &stats.refused),
            (text!(lang, "stats-games-started"), &stats.games_started),
            (text!(lang, "stats-games-finished"), &stats.games_finished),
            (text!(lang, "stats-moves"), &stats.moves),
            (text!(lang, "stats-disk"), &store),
        ];
        for (label, figure) in figures {
            self.line(format_args!("{label}: {figure}"));
        }
    }
}

/// A past game's id, day, title, score and result, and its stakes or its opponent.
pub fn past_game_columns(day: Day, game: &Summary, lang: &'static Locale) -> [String; 6] {
    let result = match game.ending {
        Some(Ending::Won) => text!(lang, "review-won"),
        Some(Ending::Lost) => text!(lang, "review-lost"),
        None => text!(lang, "history-abandoned"),
    };
    let stakes = match game.stakes {
        _ if game.is_removed => text!(lang, "history-removed"),
        Stakes::Ranked | Stakes::Counted => text!(lang, "history-ranked"),
        Stakes::Race(_) => text!(lang, "history-race"),
        Stakes::Challenge(_) | Stakes::OwnBoard(_) => text!(lang, "history-challenge"),
        Stakes::Duel => text!(lang, "stakes-duel"),
        Stakes::RatedDuel => text!(lang, "stakes-rated-duel"),
        Stakes::Practice
        | Stakes::Helped
        | Stakes::Coached
        | Stakes::Forfeited(_)
        | Stakes::NoTable
        | Stakes::Unstored => text!(lang, "history-unranked"),
    };
    let (id, score) = (format!("  {}", game.id), game.score.to_string());
    let against = game.opponent.as_ref().filter(|_| !game.is_removed);
    let note = against.map_or(stakes.into(), |(_, name)| text!(lang, "page-against", name));
    [id, day.to_string(), title(game.kind, lang), score, result.into(), note]
}

pub fn activity_text(doing: Doing, lang: &'static Locale) -> String {
    let progress = |kind: Kind, score: u32, found: u16| {
        let (game, all, moves) = (title(kind, lang), kind.to_find(), moves(kind, score, lang));
        if score == 0 { game } else { text!(lang, "who-playing", game, moves, found, all) }
    };
    match doing {
        Doing::Nothing => text!(lang, "who-at-menu").into(),
        Doing::Watching => text!(lang, "who-watching").into(),
        Doing::Playing { kind, score, found } => progress(kind, score, found),
        Doing::Racing { code, kind, score, found } => {
            let game = progress(kind, score, found);
            text!(lang, "who-racing", code, game)
        }
        Doing::Duelling { kind, found: None, .. } => {
            text!(lang, "page-seeks-duel", game = title(kind, lang))
        }
        Doing::Duelling { code, kind, found: Some([own, other]) } => {
            text!(lang, "page-is-duelling", game = title(kind, lang), code, own, other)
        }
    }
}
