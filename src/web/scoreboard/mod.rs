//! `/scores` is the wall, a page for a projector. It shows a race, a duel or a challenge on its
//! main card, with the tables and the news. It reads only what everybody may know, so no secret
//! board and no seed can reach it.
//!
//! Long lists are cut into pages here. The browser sizes them and turns them.

mod duel;
mod labels;
mod lines;
mod main_card;
mod snapshot;
mod tables;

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
use labels::Labels;
use main_card::MainCard;
use snapshot::{Snapshot, SnapshotCache};
use tables::Tables;

/// An announcement with more characters than this takes several pages.
const NEWS_COLUMNS: usize = 140;
/// Unless the host has chosen it, a race of at most this many leaves room for tables next to it.
const SMALL_ROOM: usize = 6;

#[derive(Template)]
#[template(path = "scoreboard/page.html")]
struct Scoreboard {
    lang: Lang,
    labels: Labels,
    invitation: Invitation,
    players: usize,
    card: Option<MainCard>,
    duel: Option<Duel>,
    tables: Tables,
    /// Whether the main card is so large that the tables move to the side column.
    are_tables_beside: bool,
    news: Vec<String>,
}

pub fn route() -> MethodRouter<AppState> {
    let cache = Arc::<SnapshotCache>::default();
    get(move |State(shared), visitor| page(shared, visitor, cache))
}

async fn page(
    shared: AppState,
    visitor: Visitor,
    cache: Arc<SnapshotCache>,
) -> Result<Html<String>, StatusCode> {
    let (choice, meter) = (shared.config.hall.wall(), visitor.meter.clone());
    let snapshot = cache.latest(shared.config.hall.clone(), choice).await;
    let html = move || scoreboard(&shared, &visitor, choice, &snapshot).render().ok();
    render(&meter, html).await.map(Html)
}

fn scoreboard(
    shared: &AppState,
    visitor: &Visitor,
    choice: WallChoice,
    snapshot: &Snapshot,
) -> Scoreboard {
    let (hall, lang) = (&shared.config.hall, shared.config.lang);
    let duel = choice
        .room()
        .and_then(|code| hall.rooms.find::<matches::duel::Duel>(code)?.public_view().ok());
    let duel = duel.and_then(|view| Duel::new(&view, lang));
    let room = hall.rooms.featured_race(choice).filter(|_| duel.is_none());
    let is_hosts_choice = match &room {
        Some(room) => room.is_hosted || choice == WallChoice::Room(room.code),
        None => choice != WallChoice::Auto,
    };
    let challenge = || Some(MainCard::of_challenge(snapshot.challenge.as_ref()?, lang));
    let card = room.as_ref().map(|room| MainCard::of_room(room, lang)).or_else(challenge);
    let (are_tables_beside, tables_a_page) = match &card {
        Some(card) if is_hosts_choice || card.len() > SMALL_ROOM => (true, 1),
        Some(_) => (false, 3),
        None if duel.is_some() => (true, 1),
        None => (false, 6),
    };
    let announces_room =
        |code| !is_hosts_choice || room.as_ref().is_some_and(|room| room.code == code);
    Scoreboard {
        lang,
        labels: Labels::new(lang),
        invitation: Invitation::new(shared, visitor),
        players: hall.roster.len(),
        card,
        duel,
        tables: Tables::new(snapshot, tables_a_page, lang),
        are_tables_beside,
        news: news(hall, announces_room, lang),
    }
}

/// Cuts the news into pages, the newest first.
fn news(hall: &Hall, announces_room: impl Fn(RoomCode) -> bool, lang: Lang) -> Vec<String> {
    let is_shown =
        |item: &&News| !matches!(item, News::RaceOpen { code, .. } if !announces_room(*code));
    let pages = |item: &News| {
        let text = Writer::text_of(item, lang);
        Vec::from_iter(textwrap::wrap(&text, NEWS_COLUMNS).into_iter().map(String::from))
    };
    hall.news().since(&mut 0).iter().rev().filter(is_shown).flat_map(pages).collect()
}
