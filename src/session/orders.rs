//! Running a room: what its opener can do from inside, and the host from anywhere.

use rand::RngExt;

use super::context::Context;
use super::listing::{Listing, RaceListing};
use super::{CommandError, Done, Event, RaceView, Remark, starting};
use crate::hall::{RaceRoom, spawn_bot};
use crate::ids::PlayerId;
use crate::matches::race::{self, Action, Order};
use crate::players::{LookupError, Name, Target, Who, log};
use crate::session::command::RoomCommand;

/// `room CODE`, from outside that room.
pub fn from_afar(code: &str, command: Option<RoomCommand>, cx: &mut Context<'_>) -> Done {
    let room = starting::find_race(code, cx)?;
    command.as_ref().map_or(Ok(()), |command| give(&room, command, cx))?;
    if command == Some(RoomCommand::Close) {
        return cx.answer(Remark::RoomClosed);
    }
    let (race::View { standings, results, .. }, receipt) =
        (room.view(cx.who().id), cx.hall.journal.receipt());
    let listing =
        results.map(|results| Listing::Race(RaceListing { room: room.code, results, receipt }));
    cx.memory.listing = listing.or(Some(Listing::Ranks(Vec::new())));
    let view = RaceView::of_an_outsider(standings, cx.caller.is_host);
    cx.answer(Event::Standings(view, usize::MAX))
}

pub fn give(room: &RaceRoom, command: &RoomCommand, cx: &mut Context<'_>) -> Done {
    let (hall, who, rights) = (cx.hall, cx.who().clone(), cx.caller.rights());
    let order = |order: Order| room.apply(hall, who.id, Action::Order(order, rights)).map(drop);
    let (race, kind) = (room.code, room.read(|race| race.kind));
    match *command {
        RoomCommand::Start => {
            order(Order::Start { seed: hall.roll(|dice| dice.random()) })?;
            let standings = room.view(who.id).standings;
            let (number, racers) = (standings.heat, standings.rows.len());
            (0..racers).for_each(|_| cx.caller.seat.meter.charge_game());
            log!(info, who, "race_started", race = %race, table = %kind, number, racers);
        }
        RoomCommand::End => order(Order::End)?,
        RoomCommand::Limit(limit) => {
            order(Order::Limit(limit))?;
            log!(info, who, "limit_set", race = %race, seconds = limit.as_secs());
            let is_running = room.view(who.id).standings.phase.is_running();
            cx.tell(Remark::LimitSet { limit, is_running });
        }
        RoomCommand::Bot(level) => {
            let name = Name::of_bot(level.into());
            let id = PlayerId(hall.next_caller());
            order(Order::AddBot(Who { id, name, ..who.clone() }, level))?;
            spawn_bot(hall, room, (id, level));
        }
        RoomCommand::Lock(locked) => {
            order(Order::Lock(locked))?;
            log!(info, who, "lock_set", race = %race, locked);
            cx.tell(Remark::LockSet(locked));
        }
        RoomCommand::Again(next) => {
            let next = next.unwrap_or(kind);
            order(Order::Change(next))?;
            log!(info, who, "race_reopened", race = %race, table = %next);
        }
        RoomCommand::PutOut(ref target) => {
            let (id, name) = room.read(|race| race.find(&Target(target.clone())))?;
            if id == who.id {
                return Err(CommandError::NotYourself);
            }
            order(Order::PutOut(id))?;
            log!(info, who, "put_out", race = %race, player = name.as_str(), target_id = id.0);
            cx.tell(Remark::Kicked { name, from_room: true });
        }
        RoomCommand::Admit(ref target) => {
            let barred = room.read(|race| Vec::from_iter(race.barred()));
            let id = Target(target.clone())
                .pick(barred.into_iter().map(|id| (id, hall.name_of(id))))
                .map_err(|error| match error {
                    LookupError::Nobody => CommandError::NotBarred,
                    several => several.into(),
                })?;
            order(Order::Admit(id))?;
            let (name, target_id) = (hall.name_of(id), id.0);
            log!(info, who, "admitted", race = %race, player = name.as_str(), target_id);
            cx.tell(Remark::Admitted(name));
        }
        RoomCommand::Close => {
            order(Order::Close)?;
            log!(info, who, "room_closed", race = %race);
        }
    }
    Ok(())
}
