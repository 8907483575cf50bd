//! The orders that races and tournaments share.

use crate::command::RoomCommand;
use crate::hall::Room;
use crate::ids::PlayerId;
use crate::matches::{Order, TakesOrders};
use crate::players::{LookupError, Target};
use crate::session::context::{Context, Done};
use crate::view::error::{PlayerError, RoomError};
use crate::view::event::{HostEvent, RaceEvent};

/// The log names any such room in its field `race`.
pub fn give<M: TakesOrders>(room: &Room<M>, command: &RoomCommand, cx: &mut Context<'_>) -> Done {
    let me = cx.who().id;
    let rights = cx.caller.rights();
    let order = |order: Order| room.apply(me, M::order(order, rights)).map(drop);
    let race = room.code;

    match *command {
        RoomCommand::Start => order(Order::Start { seed: cx.dice().seed() })?,
        RoomCommand::Finish => order(Order::Finish)?,
        RoomCommand::End => order(Order::End)?,
        RoomCommand::Limit(limit) => {
            order(Order::Limit(limit))?;
            tracing::info!(event = "limit_set", race = %race, seconds = limit.as_secs());
            let is_running = room.read(M::is_clock_running);
            cx.tell(RaceEvent::LimitSet { limit_seconds: limit.as_secs(), is_running });
        }
        RoomCommand::Bot(level) => order(Order::AddBot(PlayerId(cx.hall.next_id()), level))?,
        RoomCommand::Lock(locked) => {
            order(Order::Lock(locked))?;
            tracing::info!(event = "lock_set", race = %race, locked);
            cx.tell(RaceEvent::LockSet { locked });
        }
        RoomCommand::Again(next) => {
            let next = next.unwrap_or(room.read(M::kind));
            order(Order::Change(next))?;
            tracing::info!(event = "race_reopened", race = %race, table = %next);
        }
        RoomCommand::PutOut(ref target) => {
            let (id, name) = room.read(|it| it.find(&Target(target.clone())))?;
            if id == me {
                return Err(PlayerError::NotYourself.into());
            }
            order(Order::PutOut(id))?;
            tracing::info!(event = "put_out", race = %race, player = name.as_str(), target_id = id.0);
            cx.tell(HostEvent::Kicked { name, from_room: true });
        }
        RoomCommand::Admit(ref target) => {
            let barred = Vec::from_iter(
                room.read(M::put_out_players).into_iter().map(|it| (it.id, it.name)),
            );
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
