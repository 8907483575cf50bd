//! Keys, logging in, and resuming by a code.

use super::activity::{Activity, Duellist, Place, Racer, Solo};
use super::context::{Context, Switch};
use super::player::Handle;
use super::{CommandError, Done, Event, Router, duels, naming, passes, registering, ssh_keys};
use crate::limits::Allowance;
use crate::matches::duel;
use crate::matches::race::Action;
use crate::players::{Key, Name, Pass, ResumeCode, Who, log};

/// Replacing a key takes the old one, so that a passer-by at an open screen cannot steal a player.
/// Whoever has used the old one has been told the resume code, so that is replaced too.
pub fn make_key(old: Option<&str>, activity: &mut dyn Activity, cx: &mut Context<'_>) -> Done {
    match (cx.profile.key, old) {
        (Some(_), None) => return Err(CommandError::HasKey),
        (own, Some(old)) if own.is_none() || Key::read(old).map(Key::hash) != own => {
            return Err(CommandError::WrongKey { is_void: false });
        }
        _ => cx.check_the_journal()?,
    }
    if old.is_none() && !cx.spend(Allowance::Key) {
        return Err(CommandError::TooManyPlayers);
    }
    give_key(cx);
    if old.is_some() {
        activity.renew_code(cx);
        ssh_keys::untie(cx);
    }
    cx.wait_for(cx.hall.journal.receipt());
    Ok(())
}

pub fn give_key(cx: &mut Context<'_>) {
    let key = cx.hall.roll(Key::random);
    cx.profile.key.replace(key.hash()).inspect(|&old| cx.hall.keys.remove(old));
    cx.hall.keys.add(key.hash());
    cx.directory.set_key(cx.who().id, key.hash(), cx.handle);
    log!(info, cx.who(), "key_made");
    cx.tell(Event::Key(key));
}

/// Takes a key or a pass.
pub fn log_in(typed: &str, cx: &mut Context<'_>) -> Done {
    if let Some(pass) = Pass::read(typed) {
        return passes::log_in(pass, cx);
    }
    cx.after(holder(typed, cx)?, |_, cx, player| {
        cx.out.switch = Some(Switch::LogIn(player, None));
        Ok(())
    })
}

/// Finds the player who has this key.
pub fn holder(
    typed: &str,
    cx: &Context<'_>,
) -> Result<impl Future<Output = Result<Handle, CommandError>> + use<>, CommandError> {
    let key = Key::read(typed).ok_or(CommandError::WrongKey { is_void: false })?.hash();
    let (directory, who, lang) = (cx.directory.clone(), cx.who().clone(), cx.profile.lang);
    let runner = cx.runner();
    Ok(async move {
        let found = directory.find(key, who.clone(), lang, runner).await;
        found.inspect_err(|_| log!(warn, who, "login_refused"))
    })
}

/// Moves a game, or a place in a room, and its name to this player.
pub fn resume(typed: &str, cx: &mut Context<'_>) -> Done {
    registering::check_may_play(cx)?;
    let code = ResumeCode::read(typed).ok_or(CommandError::WrongCode)?;
    let directory = cx.directory.clone();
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
        let name = inherited(&game.open.who, cx);
        cx.rename(name);
        log!(info, cx.who(), in game.open.tag(), "game_resumed");
        router.begin(Solo::resume(game, cx), cx);
        return Ok(());
    }
    if let Some((room, holder)) = cx.hall.duels.find_side(code) {
        let mut entrant = duels::entrant(cx);
        entrant.who.name = inherited(&holder, cx);
        room.apply(cx.hall, cx.who().id, duel::Action::Claim(entrant.clone(), code))?;
        router.leave(cx);
        cx.rename(entrant.who.name);
        log!(info, cx.who(), "game_resumed", duel = %room.code);
        router.begin(Duellist::enter(room, true, cx).ok_or(CommandError::WrongCode)?, cx);
        return Ok(());
    }
    let (room, holder) = cx.hall.races.find_place(code).ok_or(CommandError::WrongCode)?;
    // A refusal must cost nothing, but a place in this very room has to be given up first.
    let place = router.activity().place();
    if matches!(place, Place::Room { code, is_member: true, .. } if code.0 == room.code) {
        router.leave(cx);
    }
    let who = Who { name: inherited(&holder, cx), ..cx.who().clone() };
    room.apply(cx.hall, who.id, Action::Claim(who.clone(), code))?;
    router.leave(cx);
    cx.rename(who.name);
    let racer = Racer::rejoin(room, false, cx);
    log!(info, cx.who(), in racer.tag(), "game_resumed");
    router.begin(racer, cx);
    Ok(())
}

/// A member's name stays, as does one that the host has given. One that has been registered since
/// the game began is not a guest's.
fn inherited(from: &Who, cx: &mut Context<'_>) -> Name {
    let name = cx.hall.members.given_name(from.id).unwrap_or_else(|| from.name.clone());
    match cx.hall.members.owner(&name) {
        _ if !registering::may_name(cx) => cx.who().name.clone(),
        Some(_) => naming::as_a_guest(name, cx),
        None => name,
    }
}
