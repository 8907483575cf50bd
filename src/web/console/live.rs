//! The server at this moment. The console asks for it, so no player's move pays for sending it.

use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::hall::{DuelRoom, Hall, Item, Presence, Shown};
use crate::ids::{GameId, PlayerId};
use crate::paging::Page;
use crate::players::RaceCode;
use crate::session::RaceView;
use crate::view::protocol::console::{Live, LiveDuel, LiveEvent, LivePlayer};
use crate::view::protocol::{self, Race, Removal};
use crate::web::Shared;
use crate::web::serving::render_json;
use crate::web::visitor::Visitor;

const PLAYERS_A_PAGE: usize = 240;
const EVENTS: usize = 60;
const REMOVALS: usize = 50;
const DUELS: usize = 200;

#[derive(Deserialize)]
pub struct Wish {
    page: Option<usize>,
    room: Option<String>,
    // These filter the events.
    player: Option<PlayerId>,
    game: Option<GameId>,
    table: Option<String>,
}

pub async fn picture(
    State(shared): State<Shared>,
    visitor: Visitor,
    Query(wish): Query<Wish>,
) -> Response {
    render_json(&visitor.meter, move || write(&shared.config.hall, wish)).await
}

fn write(hall: &Hall, wish: Wish) -> serde_json::Result<String> {
    let page = Page::of(hall.faces.all().into_iter(), wish.page.unwrap_or(1), PLAYERS_A_PAGE);
    let players: Vec<(Presence, Option<Shown>)> =
        page.items.iter().filter_map(|face| Some((face.presence()?, face.game()))).collect();

    let table = wish.table.and_then(|table| table.parse().ok());
    let is_wanted = |Item { who, deed, .. }: &Item| {
        wish.player.is_none_or(|player| player == who.id)
            && wish.game.is_none_or(|id| deed.game().is_some_and(|game| game.id == Some(id)))
            && table.is_none_or(|kind| deed.game().is_some_and(|game| game.kind == kind))
    };
    let events = hall.feed.latest(EVENTS, is_wanted, hall.clock.running());

    let (rooms, wall) = (hall.races.list(), hall.rulings.wall());
    let on_wall = hall.races.featured(wall).map(|room| room.code);
    let asked = wish.room.as_deref().and_then(RaceCode::read);
    let room = [asked, on_wall].into_iter().flatten().find_map(|code| hall.races.find(code));
    let view = room
        .as_ref()
        .map(|room| RaceView::of_an_outsider(room.view(PlayerId::NOBODY).standings, true));
    let put_out = room.map(|room| room.read(|race| race.barred().map(|id| id.0).collect()));
    let removals = hall.removals(REMOVALS);

    serde_json::to_string(&Live {
        page: (&page).into(),
        players: players.iter().map(|(it, game)| LivePlayer::new(it, game.clone())).collect(),
        events: events.iter().map(LiveEvent::from).collect(),
        rooms: rooms.iter().map(|room| Race::outside(room)).collect(),
        room: view.as_ref().map(|view| Race::inside(view, usize::MAX)),
        put_out: put_out.unwrap_or_default(),
        duels: hall.duels.all().iter().filter_map(duel).take(DUELS).collect(),
        wall: protocol::Shown(wall),
        room_on_wall: on_wall.map(protocol::Shown),
        bans: hall.roster.bans(),
        removals: removals.iter().map(|(removal, name)| Removal::new(removal, name)).collect(),
        members_only: hall.is_members_only(),
        members_only_by_setting: hall.rules.members_only,
        disk_failing: hall.journal.is_failing(),
    })
}

/// Unless it still waits for its second player.
fn duel(room: &DuelRoom) -> Option<LiveDuel> {
    let names = room.read(|duel| Vec::from_iter(duel.names().map(ToString::to_string)));
    (names.len() > 1).then(|| LiveDuel { code: protocol::Shown(room.code), names })
}
