//! `/scores`: the tables, a race and the news, for a projector. It reads only what everybody may
//! know, so no board and no seed can reach the wall.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Html;

use super::Shared;
use super::invitation::Invitation;
use crate::game::{Kind, Unit};
use crate::hall::Hall;
use crate::leaderboard::TopTen;
use crate::locale::{Lang, text};
use crate::matches::race::{Phase, Standings};
use crate::view::text::{self, Writer};

/// As many as a wall has room for. A race takes the place of half of them.
const TABLES: usize = 6;
const RACERS: usize = 16;
/// In a lobby there are only names, so more of them fit.
const ENTRANTS: usize = 32;
const NEWS: usize = 4;

#[derive(Template)]
#[template(path = "scoreboard.html")]
struct Scoreboard {
    lang: Lang,
    words: Words,
    invitation: Invitation,
    players: usize,
    race: Option<Race>,
    tables: Vec<TopTen>,
    /// The newest first.
    news: Vec<String>,
}

struct Race {
    standings: Arc<Standings>,
    is_open: bool,
    shown: usize,
}

struct Words {
    leaderboard: &'static str,
    players: &'static str,
    race: &'static str,
    digs: &'static str,
    steps: &'static str,
    no_results: &'static str,
    scan_to_play: &'static str,
    scan_to_join: &'static str,
    in_a_terminal: &'static str,
    news: &'static str,
    offline: &'static str,
}

impl Words {
    fn new(lang: Lang) -> Self {
        Self {
            leaderboard: text!(lang, "scoreboard-leaderboard"),
            players: text!(lang, "scoreboard-players"),
            race: text!(lang, "scoreboard-race"),
            digs: text!(lang, "scoreboard-digs"),
            steps: text!(lang, "scoreboard-steps"),
            no_results: text!(lang, "scoreboard-no-results"),
            scan_to_play: text!(lang, "scoreboard-scan-to-play"),
            scan_to_join: text!(lang, "scoreboard-scan-to-join"),
            in_a_terminal: text!(lang, "scoreboard-in-a-terminal"),
            news: text!(lang, "scoreboard-news"),
            offline: text!(lang, "scoreboard-offline"),
        }
    }

    fn moves(&self, kind: &Kind) -> &'static str {
        match kind.unit() {
            Unit::Digs => self.digs,
            Unit::Steps => self.steps,
        }
    }
}

pub async fn page(
    State(shared): State<Shared>,
    headers: HeaderMap,
) -> Result<Html<String>, StatusCode> {
    let (hall, lang) = (&shared.terms.hall, shared.terms.lang);
    let race = featured_race(hall);
    let news = hall.news.since(&mut 0);
    let news = news.iter().rev().take(NEWS);
    let scoreboard = Scoreboard {
        lang,
        words: Words::new(lang),
        invitation: Invitation::new(&shared, &headers),
        players: hall.roster.len(),
        tables: hall.leaderboard.page(1, if race.is_some() { TABLES / 2 } else { TABLES }).items,
        race,
        news: news.map(|item| Writer::collect(lang, |writer| writer.news(item))).collect(),
    };
    scoreboard.render().map(Html).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

/// The largest race that is running, or else the newest room.
fn featured_race(hall: &Hall) -> Option<Race> {
    let rooms = hall.races.list();
    let running = rooms.iter().filter(|race| race.phase.is_running());
    let standings = running.max_by_key(|race| race.rows.len()).or(rooms.first())?.clone();
    let is_open = standings.phase == Phase::Lobby;
    Some(Race { standings, is_open, shown: if is_open { ENTRANTS } else { RACERS } })
}
