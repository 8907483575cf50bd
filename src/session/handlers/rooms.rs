//! Finding, opening and running a race's room. Its opener runs it from inside, and the host from anywhere.

use std::sync::Arc;

use super::{names, page_size};
use crate::command::RoomCommand;
use crate::game::Kind;
use crate::hall::{News, Room};
use crate::ids::PlayerId;
use crate::matches::race::{self, Action, Order, Race};
use crate::paging::Page;
use crate::players::{ChallengeCode, LookupError, RoomCode, Target, Who};
use crate::session::context::{Context, Done};
use crate::session::state::{Listing, RaceListing};
use crate::view::error::{CommandError, PlayerError, RoomError};
use crate::view::event::{HostEvent, RaceEvent};
use crate::view::state::RaceView;

pub fn find(code: &str, cx: &Context<'_>) -> Result<Arc<Room<Race>>, CommandError> {
    let room = RoomCode::read(code).and_then(|code| cx.hall.rooms.find(code));
    room.ok_or(RoomError::NoSuchRace.into())
}

/// Whether this is the code of an open race or challenge.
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
    cx.answer(RaceEvent::Races(Page::of(rooms.into_iter(), page, page_size(cx.caller.view).rows)))
}

/// Obeys `room CODE` for a player who is not in that room, and shows its standings.
pub fn run_from_outside(code: &str, command: Option<RoomCommand>, cx: &mut Context<'_>) -> Done {
    let room = find(code, cx)?;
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
    let me = cx.who().id;
    let rights = cx.caller.rights();
    let order = |order: Order| room.apply(me, Action::Order(order, rights)).map(drop);
    let race = room.code;
    let kind = room.read(|race| race.kind);
    match *command {
        RoomCommand::Start => {
            order(Order::Start { seed: cx.dice().seed() })?;
            let standings = room.view(me).standings;
            let racers = standings.rows.len();
            (0..racers).for_each(|_| cx.caller.client.meter.charge_game());
            tracing::info!(event = "race_started", race = %race, table = %kind, number = standings.races_started, racers);
        }
        RoomCommand::End => order(Order::End)?,
        RoomCommand::Limit(limit) => {
            order(Order::Limit(limit))?;
            tracing::info!(event = "limit_set", race = %race, seconds = limit.as_secs());
            let is_running = room.view(me).standings.phase.is_running();
            cx.tell(RaceEvent::LimitSet { limit_seconds: limit.as_secs(), is_running });
        }
        RoomCommand::Bot(level) => order(Order::AddBot(PlayerId(cx.hall.next_id()), level))?,
        RoomCommand::Lock(locked) => {
            order(Order::Lock(locked))?;
            tracing::info!(event = "lock_set", race = %race, locked);
            cx.tell(RaceEvent::LockSet { locked });
        }
        RoomCommand::Again(next) => {
            let next = next.unwrap_or(kind);
            order(Order::Change(next))?;
            tracing::info!(event = "race_reopened", race = %race, table = %next);
        }
        RoomCommand::PutOut(ref target) => {
            let (id, name) = room.read(|race| race.find(&Target(target.clone())))?;
            if id == me {
                return Err(PlayerError::NotYourself.into());
            }
            order(Order::PutOut(id))?;
            tracing::info!(event = "put_out", race = %race, player = name.as_str(), target_id = id.0);
            cx.tell(HostEvent::Kicked { name, from_room: true });
        }
        RoomCommand::Admit(ref target) => {
            let barred = room.read(|race| Vec::from_iter(race.put_out_players()));
            let id = match Target(target.clone()).pick(barred.iter().cloned()) {
                Err(LookupError::Nobody) => return Err(RoomError::NotBarred.into()),
                found => found?,
            };
            let (_, name) =
                barred.into_iter().find(|&(own, _)| own == id).ok_or(RoomError::NotBarred)?;
            order(Order::Admit(id))?;
            tracing::info!(event = "admitted", race = %race, player = name.as_str(), target_id = id.0);
            cx.tell(RaceEvent::Admitted { name });
        }
        RoomCommand::Close => {
            order(Order::Close)?;
            tracing::info!(event = "room_closed", race = %race);
        }
    }
    Ok(())
}
