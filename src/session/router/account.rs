//! The commands about who a player is: keys, logins and registering.

use crate::command::{AccountCommand, ParseError, Verb};
use crate::limits::Allowance;
use crate::players::{Key, Member, Name, Who};
use crate::session::activity::Behaviour;
use crate::session::context::{Context, Done, Login};
use crate::session::handlers::{host, names, passes, ssh_keys};
use crate::view::error::AccountError;
use crate::view::event::AccountEvent;

pub fn obey(command: AccountCommand, activity: &mut dyn Behaviour, cx: &mut Context<'_>) -> Done {
    match command {
        AccountCommand::Key(old) => make_key(old.as_deref(), activity, cx),
        AccountCommand::Login(typed) => {
            cx.out.login = Some(Login::In(passes::credential(&typed)?));
            Ok(())
        }
        AccountCommand::Logout => {
            passes::end(cx);
            host::log_out(cx);
            cx.out.login = Some(Login::Out);
            Ok(())
        }
        AccountCommand::Pass(request) => passes::obey(request, cx),
        AccountCommand::Register { name, is_program } => {
            register(name.as_deref(), is_program, activity, cx)
        }
        AccountCommand::Admin(token) => host::log_in(token, cx),
    }
}

/// Replacing a key takes the old one, so that a passer-by at an open screen cannot steal a player.
/// Whoever has used the old one has been told the resume code, so that is replaced too.
fn make_key(old: Option<&str>, activity: &mut dyn Behaviour, cx: &mut Context<'_>) -> Done {
    match (cx.profile.key, old) {
        (Some(_), None) => return Err(AccountError::HasKey.into()),
        (own, Some(old)) if own.is_none() || Key::read(old).map(Key::hash) != own => {
            return Err(AccountError::WrongKey { is_void: false }.into());
        }
        _ => cx.check_journal()?,
    }
    if old.is_none() && !cx.spend(Allowance::Key) {
        return Err(AccountError::TooManyPlayers.into());
    }
    give_key(cx);
    if old.is_some() {
        activity.renew_code(cx);
        ssh_keys::untie(cx);
    }
    cx.wait_for_journal();
    Ok(())
}

fn give_key(cx: &mut Context<'_>) {
    let key = cx.dice().roll(Key::random);
    if let Some(old) = cx.profile.key.replace(key.hash()) {
        cx.hall.members.keys.remove(old);
    }
    cx.hall.members.keys.add(key.hash());
    tracing::info!(event = "key_made");
    cx.tell(AccountEvent::Key { key });
}

/// With no name typed, this registers the player's present one.
fn register(
    typed: Option<&str>,
    is_program: bool,
    activity: &mut dyn Behaviour,
    cx: &mut Context<'_>,
) -> Done {
    if cx.profile.member.is_some() {
        return Err(AccountError::AlreadyRegistered.into());
    } else if cx.hall.is_members_only() {
        return Err(AccountError::MembersOnly.into());
    }
    let own = Some(&cx.who().name).filter(|name| !name.is_guest()).map(Name::without_guest_suffix);
    let typed = typed.or(own).ok_or(ParseError::Incomplete(Verb::Register))?;
    let name = names::claimable(typed, cx)?;
    if cx.hall.members.given_name(cx.who().id).is_some_and(|given| given != name) {
        return Err(AccountError::NameFixed.into());
    } else if cx.hall.members.owner(&name).is_none() && !cx.spend(Allowance::Registration) {
        return Err(AccountError::TooManyPlayers.into());
    }
    let id = cx.who().id;
    claim(Member { id, name: name.clone(), is_program, class: None, full_name: None }, cx)?;
    passes::hold(cx);
    tracing::info!(event = "registered", program = is_program);
    cx.tell(AccountEvent::Registered { name, program: is_program });
    // A member has no resume code, so the one that was told must stop working.
    activity.renew_code(cx);
    activity.renamed(cx);
    if cx.profile.key.is_none() {
        give_key(cx);
    }
    ssh_keys::tie(cx);
    cx.wait_for_journal();
    Ok(())
}

/// Obeys `name`, for a guest and a member alike.
pub fn set_name(typed: &str, cx: &mut Context<'_>) -> Done {
    match cx.profile.member.as_deref() {
        _ if names::has_fixed_name(cx) => Err(AccountError::NameFixed.into()),
        None => names::check(typed, cx).map(|name| names::rename(name, cx)),
        Some(member) => claim(Member { name: names::claimable(typed, cx)?, ..member.clone() }, cx),
    }
}

/// A name or a class that the host has given is taken on, and a guest's name gets its suffix once
/// somebody has registered it.
pub fn follow_members(activity: &mut dyn Behaviour, cx: &mut Context<'_>) {
    let members = &cx.hall.members;
    let edition = members.edition();
    if std::mem::replace(&mut cx.memory.members_known, edition) == edition {
        return;
    }
    let Who { id, name: was, .. } = cx.who().clone();
    if let Some(member) = &mut cx.profile.member {
        member.class = members.class_of(id);
    }
    let given = members.given_name(id);
    let wanted = given.clone().unwrap_or_else(|| was.clone());
    let is_anothers = !wanted.is_guest() && members.owner(&wanted).is_some_and(|owner| owner != id);
    let name = if is_anothers { wanted.with_guest_suffix() } else { wanted.clone() };
    if name == was {
        return;
    } else if is_anothers {
        cx.tell(AccountEvent::NameOwned { wanted, name: name.clone() });
    } else {
        cx.tell(AccountEvent::NameGiven { name: name.clone() });
    }
    cx.profile.has_guest_games &= given.is_none();
    if let Some(member) = &mut cx.profile.member {
        member.name = name.clone();
    }
    names::rename(name, cx);
    activity.renamed(cx);
}

fn claim(member: Member, cx: &mut Context<'_>) -> Done {
    cx.check_journal()?;
    cx.hall.members.claim(&member)?;
    cx.hall.wake_namesakes(&member.name);
    // All of a member's games are shown under the member's name.
    cx.profile.has_guest_games = false;
    names::rename(member.name.clone(), cx);
    cx.profile.member = Some(Box::new(member));
    cx.wait_for_journal();
    Ok(())
}
