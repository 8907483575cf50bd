//! `/scores`: a room, a duel or a challenge, the tables and the news, for a projector. It reads only what
//! everybody may know, so no secret board and no seed can reach the wall.
//!
//! Long lists are cut into pages here. The browser sizes them and turns them.

mod duel;
mod lines;
mod reading;
mod stage;
mod tables;
mod words;

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::{MethodRouter, get};

use super::AppState;
use super::invitation::Invitation;
use super::serving::render;
use super::visitor::Visitor;
use crate::hall::{Hall, News};
use crate::locale::Lang;
use crate::matches::{self, WallChoice};
use crate::players::RoomCode;
use crate::view::text::Writer;
use duel::Duel;
use reading::{Reading, Readings};
use stage::Stage;
use tables::Tables;
use words::Words;

/// A longer announcement takes several pages.
const NEWS_COLUMNS: usize = 140;
/// A player's room of no more than this shares the wall with the tables.
const SMALL_ROOM: usize = 6;

#[derive(Template)]
#[template(path = "scoreboard/page.html")]
struct Scoreboard {
    lang: Lang,
    words: Words,
    invitation: Invitation,
    players: usize,
    stage: Option<Stage>,
    duel: Option<Duel>,
    tables: Tables,
    /// Whether the stage leaves the tables only the side column.
    is_stage_full: bool,
    news: Vec<String>,
}

pub fn route() -> MethodRouter<AppState> {
    let readings = Arc::<Readings>::default();
    get(move |State(shared), visitor| page(shared, visitor, readings))
}

async fn page(
    shared: AppState,
    visitor: Visitor,
    readings: Arc<Readings>,
) -> Result<Html<String>, StatusCode> {
    let (feature, meter) = (shared.config.hall.wall(), visitor.meter.clone());
    let reading = readings.latest(shared.config.hall.clone(), feature).await;
    let html = move || scoreboard(&shared, &visitor, feature, &reading).render().ok();
    render(&meter, html).await.map(Html)
}

fn scoreboard(
    shared: &AppState,
    visitor: &Visitor,
    feature: WallChoice,
    reading: &Reading,
) -> Scoreboard {
    let (hall, lang) = (&shared.config.hall, shared.config.lang);
    let duel = feature
        .room()
        .and_then(|code| hall.rooms.find::<matches::duel::Duel>(code)?.public_view().ok());
    let duel = duel.and_then(|view| Duel::new(&view, lang));
    let room = hall.rooms.featured_race(feature).filter(|_| duel.is_none());
    let is_hosts_choice = match &room {
        Some(room) => room.is_hosted || feature == WallChoice::Room(room.code),
        None => feature != WallChoice::Auto,
    };
    let challenge = || Some(Stage::of_challenge(reading.challenge.as_ref()?, lang));
    let stage = room.as_ref().map(|room| Stage::of_room(room, lang)).or_else(challenge);
    let (is_stage_full, tables_a_page) = match &stage {
        Some(stage) if is_hosts_choice || stage.len() > SMALL_ROOM => (true, 1),
        Some(_) => (false, 3),
        None if duel.is_some() => (true, 1),
        None => (false, 6),
    };
    let tells_of = |code| !is_hosts_choice || room.as_ref().is_some_and(|room| room.code == code);
    Scoreboard {
        lang,
        words: Words::new(lang),
        invitation: Invitation::new(shared, visitor),
        players: hall.roster.len(),
        stage,
        duel,
        tables: Tables::new(reading, tables_a_page, lang),
        is_stage_full,
        news: news(hall, tells_of, lang),
    }
}

/// In pages, the newest first.
fn news(hall: &Hall, tells_of: impl Fn(RoomCode) -> bool, lang: Lang) -> Vec<String> {
    let is_told = |item: &&News| !matches!(item, News::RaceOpen { code, .. } if !tells_of(*code));
    let pages = |item: &News| {
        let text = Writer::text_of(item, lang);
        Vec::from_iter(textwrap::wrap(&text, NEWS_COLUMNS).into_iter().map(String::from))
    };
    hall.news().since(&mut 0).iter().rev().filter(is_told).flat_map(pages).collect()
}
