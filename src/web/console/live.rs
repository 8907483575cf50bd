//! The server's state at this moment. The console polls it, so sending it adds nothing to a move.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::hall::{FeedItem, GameView, Hall, Presence, Room};
use crate::ids::{GameId, PlayerId};
use crate::matches::duel::Duel;
use crate::matches::{race, tournament};
use crate::paging::Page;
use crate::players::RoomCode;
use crate::view::protocol::console::{Live, LiveDuel, LiveEvent, LivePlayer};
use crate::view::protocol::{Race, Removal, Tournament};
use crate::view::state::{RaceView, TournamentView};
use crate::web::AppState;
use crate::web::serving::render_json;
use crate::web::visitor::Visitor;

const PLAYERS_PER_PAGE: usize = 240;
const MAX_EVENTS: usize = 60;
/// The feed is kept for this long after a poll, since a hidden tab polls only now and then.
const FEED_LEASE: Duration = Duration::from_secs(10 * 60);
const MAX_REMOVALS: usize = 50;
const MAX_DUELS: usize = 200;

#[derive(Deserialize)]
pub struct Filter {
    page: Option<usize>,
    room: Option<String>,
    // The remaining fields filter the feed's events.
    player: Option<PlayerId>,
    game: Option<GameId>,
    table: Option<String>,
}

pub async fn state(
    State(shared): State<AppState>,
    visitor: Visitor,
    Query(filter): Query<Filter>,
) -> Response {
    render_json(&visitor.meter, move || to_json(&shared.config.hall, filter)).await
}

fn to_json(hall: &Hall, filter: Filter) -> serde_json::Result<String> {
    let page =
        Page::of(hall.statuses.all().into_iter(), filter.page.unwrap_or(1), PLAYERS_PER_PAGE);
    let players: Vec<(Presence, Option<GameView>)> =
        page.items.iter().filter_map(|status| Some((status.presence()?, status.game()))).collect();

    let table = filter.table.and_then(|table| table.parse().ok());
    let is_wanted = |FeedItem { who, event, .. }: &FeedItem| {
        filter.player.is_none_or(|player| player == who.id)
            && filter.game.is_none_or(|id| event.game().is_some_and(|game| game.id == Some(id)))
            && table.is_none_or(|kind| event.game().is_some_and(|game| game.kind == kind))
    };
    let events = hall.read_feed(MAX_EVENTS, FEED_LEASE, is_wanted);

    let (rooms, wall) = (hall.rooms.listed_races(), hall.wall());
    let featured = hall.rooms.featured_tournament(wall).map(|it| it.code);
    let on_wall = featured.or_else(|| hall.rooms.featured_race(wall).map(|room| room.code));
    let asked = filter.room.as_deref().and_then(RoomCode::read);
    let shown = asked.filter(|&code| hall.rooms.has(code)).or(on_wall);
    let room = shown.and_then(|code| hall.rooms.find::<race::Race>(code));
    let tournaments = hall.rooms.listed_tournaments();
    let tournament = shown.and_then(|code| hall.rooms.find::<tournament::Tournament>(code));
    let tournament = tournament.map(|room| {
        TournamentView::new(room.public_view().standings, true).with_rows(TournamentView::ALL_ROWS)
    });
    let view = room
        .as_ref()
        .map(|room| RaceView::of_an_outsider(room.view(PlayerId::NOBODY).standings, true));
    let removals = hall.removals(MAX_REMOVALS);

    serde_json::to_string(&Live {
        page: (&page).into(),
        players: players.iter().map(|(it, game)| LivePlayer::new(it, game.clone())).collect(),
        events: events.iter().map(LiveEvent::from).collect(),
        rooms: rooms.iter().map(|room| Race::outside(room)).collect(),
        room: view.as_ref().map(Race::from),
        tournaments: tournaments.iter().map(|it| Tournament::from(&**it)).collect(),
        tournament: tournament.as_deref().map(Tournament::from),
        duels: hall.rooms.all::<Duel>().iter().filter_map(duel).take(MAX_DUELS).collect(),
        wall,
        room_on_wall: on_wall,
        bans: hall.roster.bans(),
        removals: removals.iter().map(|(removal, name)| Removal::new(removal, name)).collect(),
        members_only: hall.is_members_only(),
        members_only_by_setting: hall.config().members_only,
        disk_failing: hall.journal.is_failing(),
    })
}

/// Returns `None` while the duel waits for its second player.
fn duel(room: &Arc<Room<Duel>>) -> Option<LiveDuel> {
    let names = room.read(|duel| Vec::from_iter(duel.names().map(ToString::to_string)));
    (names.len() > 1).then(|| LiveDuel { code: room.code, names })
}
