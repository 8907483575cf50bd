//! Keys, logging in, and resuming by a code.

use super::activity::{Racer, Solo};
use super::context::{Context, Switch};
use super::{Done, Event, Mistake, Router};
use crate::matches::race::Action;
use crate::players::{Key, ResumeCode, Who, log};

/// Replacing a key takes the old one, so that a passer-by at an open screen cannot steal a player.
pub fn make_key(old: Option<&str>, cx: &mut Context<'_>) -> Done {
    match (cx.profile.key, old) {
        (Some(_), None) => return Err(Mistake::HasKey),
        (own, Some(old)) if own.is_none() || Key::read(old).map(Key::hash) != own => {
            return Err(Mistake::WrongKey);
        }
        _ if cx.hall.journal.is_overloaded() => return Err(Mistake::StoreFailed),
        _ => {}
    }
    let key = cx.hall.roll(Key::random);
    cx.profile.key = Some(key.hash());
    cx.caller.directory.set_key(cx.who().id, key.hash(), cx.handle);
    log!(info, cx.who(), "key_made");
    cx.wait_for(cx.hall.journal.receipt());
    cx.answer(Event::Key(key))
}

pub fn log_in(typed: &str, cx: &mut Context<'_>) -> Done {
    let key = Key::read(typed).ok_or(Mistake::WrongKey)?.hash();
    let (directory, who) = (cx.caller.directory.clone(), cx.who().clone());
    let find = async move {
        let found = directory.find(key, who.clone()).await;
        found.inspect_err(|_| log!(warn, who, "login_refused"))
    };
    cx.after(find, |_, cx, player| {
        cx.out.switch = Some(Switch::LogIn(player));
        Ok(())
    })
}

/// Moves a game, or a place in a room, and its name to this player.
pub fn resume(typed: &str, cx: &mut Context<'_>) -> Done {
    let code = ResumeCode::read(typed).ok_or(Mistake::WrongCode)?;
    let directory = cx.caller.directory.clone();
    let dislodge = async move {
        directory.dislodge(code);
        Ok(code)
    };
    cx.after(dislodge, claim)
}

fn claim(router: &mut Router, cx: &mut Context<'_>, code: ResumeCode) -> Done {
    let parked = cx.hall.parking.lock().take(code);
    if let Some(game) = parked {
        router.leave(cx);
        cx.rename(game.open.who.name.clone());
        log!(info, cx.who(), "game_resumed");
        router.begin(Solo::resume(game, cx), cx);
        return Ok(());
    }
    let (room, name) = cx.hall.races.find_place(code).ok_or(Mistake::WrongCode)?;
    router.leave(cx);
    let who = Who { name, ..cx.who().clone() };
    room.apply(cx.hall, who.id, Action::Claim(who.clone(), code))?;
    cx.rename(who.name);
    log!(info, cx.who(), "game_resumed");
    router.begin(Racer::rejoin(room, false, cx), cx);
    Ok(())
}
