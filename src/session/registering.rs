//! Owning a name, and keeping others from passing for its owner.

use super::activity::Activity;
use super::context::Context;
use super::{CommandError, Done, Remark, identity, naming, passes, ssh_keys};
use crate::limits::Allowance;
use crate::players::{Class, Member, Name, Who, log};
use crate::session::command::{ParseError, Verb};

/// With no name, the player's present one.
pub fn register(
    typed: Option<&str>,
    is_program: bool,
    activity: &mut dyn Activity,
    cx: &mut Context<'_>,
) -> Done {
    if cx.profile.member.is_some() {
        return Err(CommandError::AlreadyRegistered);
    } else if cx.hall.is_members_only() {
        return Err(CommandError::MembersOnly);
    }
    let own = Some(&cx.who().name).filter(|name| !name.is_guest()).map(Name::without_guest_suffix);
    let typed =
        typed.or(own).ok_or(CommandError::ParseError(ParseError::Incomplete(Verb::Register)))?;
    let name = claimable(typed, cx)?;
    if cx.hall.members.given_name(cx.who().id).is_some_and(|given| given != name) {
        return Err(CommandError::NameFixed);
    } else if cx.hall.members.owner(&name).is_none() && !cx.spend(Allowance::Registration) {
        return Err(CommandError::TooManyPlayers);
    }
    let (id, class, full_name) = (cx.who().id, None, None);
    claim(Member { id, name: name.clone(), is_program, class, full_name }, cx)?;
    passes::hold(cx);
    log!(info, cx.who(), "registered", program = is_program);
    cx.tell(Remark::Registered { name, is_program });
    // A member has no resume code, so the one that was told must stop working.
    activity.renew_code(cx);
    activity.renamed(cx);
    if cx.profile.key.is_none() {
        identity::give_key(cx);
    }
    ssh_keys::tie(cx);
    cx.wait_for(cx.hall.journal.receipt());
    Ok(())
}

/// `name`, for a guest and a member alike.
pub fn set_name(typed: &str, cx: &mut Context<'_>) -> Done {
    match cx.profile.member.as_deref() {
        _ if has_fixed_name(cx) => Err(CommandError::NameFixed),
        None => naming::check(typed, cx).map(|name| cx.rename(name)),
        Some(member) => claim(Member { name: claimable(typed, cx)?, ..member.clone() }, cx),
    }
}

/// A name or a class that the host has given is taken on, and a guest's name gets its suffix once
/// somebody has registered it.
pub fn follow_the_roll(activity: &mut dyn Activity, cx: &mut Context<'_>) {
    let (members, edition) = (&cx.hall.members, cx.hall.members.edition());
    if std::mem::replace(&mut cx.memory.members_known, edition) == edition {
        return;
    }
    let Who { id, name: was, .. } = cx.who().clone();
    cx.profile.member.iter_mut().for_each(|member| member.class = members.class_of(id));
    let given = members.given_name(id);
    let wanted = given.clone().unwrap_or_else(|| was.clone());
    let is_anothers = !wanted.is_guest() && members.owner(&wanted).is_some_and(|owner| owner != id);
    let name = if is_anothers { wanted.with_guest_suffix() } else { wanted.clone() };
    if name == was {
        return;
    } else if is_anothers {
        cx.tell(Remark::NameOwned { wanted, name: name.clone() });
    } else {
        cx.tell(Remark::NameGiven(name.clone()));
    }
    cx.profile.has_guest_games &= given.is_none();
    cx.profile.member.iter_mut().for_each(|member| member.name = name.clone());
    cx.rename(name);
    activity.renamed(cx);
}

/// Whether a name that is typed in passing becomes the player's.
pub fn may_name(cx: &Context<'_>) -> bool {
    cx.profile.member.is_none() && !has_fixed_name(cx)
}

/// Whether only the host can change the player's name.
fn has_fixed_name(cx: &Context<'_>) -> bool {
    cx.profile.class().is_some() || cx.hall.members.given_name(cx.who().id).is_some()
}

/// Under `members-only`, for whatever would begin a game.
pub fn check_may_play(cx: &Context<'_>) -> Done {
    let is_added = cx.profile.class().is_some();
    let may_play = !cx.hall.is_members_only() || is_added || cx.caller.is_host;
    may_play.then_some(()).ok_or(CommandError::MembersOnly)
}

/// Unless a class is named so, the last word may be something else, which `read` puts in `rest`.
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
    cx.hall.members.class(typed).or_else(with_rest).ok_or(CommandError::NoSuchClass)
}

pub fn claimable(typed: &str, cx: &Context<'_>) -> Result<Name, CommandError> {
    naming::no_secret(Name::claimable(typed).map_err(CommandError::BadName)?, cx)
}

fn claim(member: Member, cx: &mut Context<'_>) -> Done {
    cx.check_the_journal()?;
    cx.hall.members.claim(&member)?;
    cx.hall.wake_namesakes(&member.name);
    // All of a member's games are shown under the member's name.
    cx.profile.has_guest_games = false;
    cx.rename(member.name.clone());
    cx.profile.member = Some(Box::new(member));
    cx.wait_for(cx.hall.journal.receipt());
    Ok(())
}
