//! A player's name, and what follows from it. Nearly anything may become a name, but never a secret.

use crate::hall::FeedEvent;
use crate::ids::PlayerId;
use crate::players::{Class, Key, Name, NameError, ResumeCode, Target};
use crate::session::context::{Context, Done};
use crate::store::Change;
use crate::view::error::{AccountError, CommandError, PlayerError};
use crate::view::event::AccountEvent;

/// The name that a player gets by asking for this one in passing. A member's stays as it is, as
/// does one that the host has given.
pub fn check(typed: &str, cx: &mut Context<'_>) -> Result<Name, CommandError> {
    if !may_name(cx) {
        return Ok(cx.who().name.clone());
    }
    let name = no_secret(Name::new(typed).map_err(AccountError::BadName)?, cx)?;
    let is_own = name == cx.who().name || name == Name::guest(cx.who().id);
    let is_anothers = cx.hall.members.owner(&name).is_some()
        || (name.is_reserved() && !is_own && !cx.caller.is_host);
    Ok(if is_anothers { as_a_guest(name, cx) } else { name })
}

pub fn as_a_guest(wanted: Name, cx: &mut Context<'_>) -> Name {
    let name = wanted.with_guest_suffix();
    cx.tell(AccountEvent::NameOwned { wanted, name: name.clone() });
    name
}

/// The member who has registered this name. After `#` comes an id, and never a name.
pub fn owner(target: &Target, cx: &Context<'_>) -> Option<PlayerId> {
    let name = Name::new(&target.0).ok().filter(|_| !target.0.starts_with('#'))?;
    cx.hall.members.owner(&name)
}

fn no_secret(name: Name, cx: &Context<'_>) -> Result<Name, CommandError> {
    let text = name.as_str();
    let is_key = Key::seems_to_be_in(text) || cx.hall.members.keys.has_one_in(text);
    let is_code = |code: ResumeCode| {
        cx.memory.last_code == Some(code)
            || cx.hall.solo_games.has(code)
            || cx.hall.rooms.has_seat(code)
    };
    let access = &cx.hall.host_access;
    let is_token = access.is_long_token(text) || (cx.caller.is_host && access.is_token(text));
    if is_key || is_token || ResumeCode::read(text).is_some_and(is_code) {
        return Err(AccountError::BadName(NameError::Secret).into());
    }
    Ok(name)
}

/// As [`check`], for a result's name. A miss ends the question, so this is no way to guess the token.
pub fn check_answer(typed: &str, cx: &mut Context<'_>) -> Result<Name, CommandError> {
    let name = check(typed, cx)?;
    if cx.hall.host_access.is_token(name.as_str()) {
        return Err(AccountError::BadName(NameError::Secret).into());
    }
    Ok(name)
}

/// Whether a name that is typed in passing becomes the player's.
pub fn may_name(cx: &Context<'_>) -> bool {
    cx.profile.member.is_none() && !has_fixed_name(cx)
}

/// Whether only the host can change the player's name.
pub fn has_fixed_name(cx: &Context<'_>) -> bool {
    cx.profile.class().is_some() || cx.hall.members.given_name(cx.who().id).is_some()
}

/// Under `members-only`, only pupils and the host may begin a game.
pub fn check_may_play(cx: &Context<'_>) -> Done {
    let is_pupil = cx.profile.class().is_some();
    let may_play = !cx.hall.is_members_only() || is_pupil || cx.caller.is_host;
    if may_play { Ok(()) } else { Err(AccountError::MembersOnly.into()) }
}

pub fn claimable(typed: &str, cx: &Context<'_>) -> Result<Name, CommandError> {
    no_secret(Name::claimable(typed).map_err(AccountError::BadName)?, cx)
}

/// Finds a class by its name. If none has all of `typed` as its name, the last word is taken as a
/// further argument, such as a page, which `read` parses into `rest`.
pub fn find_class<T>(
    typed: &str,
    read: impl FnOnce(&str) -> Option<T>,
    rest: &mut T,
    cx: &Context<'_>,
) -> Result<Class, CommandError> {
    let with_rest = || {
        let (class, last) = typed.rsplit_once(' ')?;
        *rest = read(last)?;
        cx.hall.members.class(class)
    };
    cx.hall.members.class(typed).or_else(with_rest).ok_or(PlayerError::NoSuchClass.into())
}

/// Gives the player a new name. Games that are still under a guest's name take the first real one.
pub fn rename(name: Name, cx: &mut Context<'_>) {
    if name == cx.who().name {
        return;
    }
    if !name.is_guest() && std::mem::take(&mut cx.profile.has_guest_games) {
        cx.wait_for(cx.hall.record(Change::RenameGuestResults(cx.who().id, name.clone())));
    }
    cx.caller.status.set_name(name.clone());
    let was = std::mem::replace(&mut cx.profile.who.name, name);
    cx.caller.log_as(cx.who());
    tracing::info!(event = "renamed", was = was.as_str());
    cx.hall.note(cx.who(), FeedEvent::Renamed);
}

pub fn check_registered(cx: &Context<'_>) -> Done {
    check_may_play(cx)?;
    match cx.profile.member {
        Some(_) => Ok(()),
        None if cx.hall.is_members_only() => Err(AccountError::MembersOnly.into()),
        None => Err(AccountError::RegisterFirst.into()),
    }
}
