//! Finding a room by its code, and opening and running a race's.
//! Its opener runs it from inside, and the host from anywhere.

use std::sync::Arc;

use super::{names, orders, page_size, tournaments};
use crate::command::RoomCommand;
use crate::game::Kind;
use crate::hall::{News, Room};
use crate::matches::race::{self, Race};
use crate::matches::tournament::Tournament;
use crate::paging::Page;
use crate::players::{ChallengeCode, RoomCode, Who};
use crate::session::context::{Context, Done};
use crate::session::state::{Listing, RaceListing};
use crate::view::error::{CommandError, RoomError};
use crate::view::event::{RaceEvent, TournamentEvent};
use crate::view::state::RaceView;

/// A room that people join by its code.
pub enum OpenRoom {
    Race(Arc<Room<Race>>),
    Tournament(Arc<Room<Tournament>>),
}

impl OpenRoom {
    pub fn with_code(code: RoomCode, cx: &Context<'_>) -> Option<Self> {
        let rooms = &cx.hall.rooms;
        rooms.find(code).map(Self::Race).or_else(|| rooms.find(code).map(Self::Tournament))
    }

    pub fn has_room_for_a_spectator(&self) -> bool {
        match self {
            Self::Race(room) => room.has_room_for_a_spectator(),
            Self::Tournament(room) => room.has_room_for_a_spectator(),
        }
    }
}

pub fn find(code: &str, cx: &Context<'_>) -> Result<OpenRoom, CommandError> {
    let room = RoomCode::read(code).and_then(|code| OpenRoom::with_code(code, cx));
    room.ok_or(RoomError::NoSuchRace.into())
}

/// Whether this is the code of an open room or challenge.
pub fn is_joinable(code: &str, cx: &Context<'_>) -> bool {
    let challenge = |code| cx.hall.challenges.find(code, cx.who().id);
    find(code, cx).is_ok() || ChallengeCode::read(code).and_then(challenge).is_some()
}

pub fn open(kind: Kind, cx: &Context<'_>) -> Result<Arc<Room<Race>>, CommandError> {
    names::check_may_play(cx)?;
    let room = cx.hall.rooms.open_race(kind, cx.who(), cx.caller.rights(), cx.hall.wall().room());
    let room = room.ok_or(RoomError::TooManyRaces)?;
    let Who { id: player, name, .. } = cx.who().clone();
    cx.hall.publish(News::RaceOpen { player, name, table: kind, code: room.code }, cx.share());
    Ok(room)
}

pub fn list(page: usize, cx: &mut Context<'_>) -> Done {
    let rooms = cx.hall.rooms.listed_races();
    cx.tell(RaceEvent::Races(Page::of(rooms.into_iter(), page, page_size(cx.caller.view).rows)));
    let tournaments = cx.hall.rooms.listed_tournaments();
    if page <= 1 && !tournaments.is_empty() {
        cx.tell(TournamentEvent::Tournaments { tournaments });
    }
    Ok(())
}

/// Obeys `room CODE` for a player who is not in that room, and shows its standings.
pub fn run_from_outside(code: &str, command: Option<RoomCommand>, cx: &mut Context<'_>) -> Done {
    let room = match find(code, cx)? {
        OpenRoom::Race(room) => room,
        OpenRoom::Tournament(room) => return tournaments::run_from_outside(room, command, cx),
    };
    if let Some(command) = &command {
        run(&room, command, cx)?;
    }
    if command == Some(RoomCommand::Close) {
        return cx.answer(RaceEvent::RoomClosed);
    }
    let race::View { standings, results, .. } = room.view(cx.who().id);
    let receipt = cx.receipt();
    cx.memory.listing = Some(match results {
        Some(results) => Listing::Race(RaceListing { room: room.code, results, receipt }),
        None => Listing::Ranks(Vec::new()),
    });
    let view = RaceView::of_an_outsider(standings, cx.caller.is_host);
    cx.answer(RaceEvent::Standings(Box::new(view)))
}

pub fn run(room: &Room<Race>, command: &RoomCommand, cx: &mut Context<'_>) -> Done {
    orders::give(room, command, cx)?;
    if *command == RoomCommand::Start {
        let standings = room.public_view().standings;
        let racers = standings.rows.len();
        (0..racers).for_each(|_| cx.caller.client.meter.charge_game());
        tracing::info!(event = "race_started", race = %room.code, table = %standings.kind, number = standings.races_started, racers);
    }
    Ok(())
}
