//! Finding an opponent: anybody, a bot, or one who is invited.

use super::activity::Duellist;
use super::context::Context;
use super::{CommandError, Done, Remark, Router, registering};
use crate::game::{Kind, Setting};
use crate::hall::{DuelRoom, Wanted};
use crate::matches::duel::{self, Entrant};
use crate::players::Target;
use crate::session::command::{self, Command, DuelRequest, Opponent};

pub fn seek(wish: &DuelRequest, router: &mut Router, cx: &mut Context<'_>) -> Done {
    let room = meet(wish, cx)?;
    router.leave(cx);
    match Duellist::enter(room, false, cx) {
        Some(duellist) => router.begin(duellist, cx),
        None => router.show(cx)?,
    }
    Ok(())
}

pub fn meet(wish: &DuelRequest, cx: &Context<'_>) -> Result<DuelRoom, CommandError> {
    let (wanted, setting) = resolve(wish, cx)?;
    Ok(cx.hall.duels.meet(cx.hall, (entrant(cx), cx.share()), wanted, setting)?)
}

/// Whoever has invited the player goes before any namesake, and has chosen the size.
pub fn resolve(wish: &DuelRequest, cx: &Context<'_>) -> Result<(Wanted, Setting), CommandError> {
    registering::check_may_play(cx)?;
    let on = |kind: Kind| wish.setting.unwrap_or(kind.setting());
    let target = match &wish.opponent {
        Opponent::Anybody => return Ok((Wanted::Anybody, on(Kind::USUAL_DUEL))),
        Opponent::Bot(level) => return Ok((Wanted::Bot(*level), on(Kind::USUAL_DUEL))),
        Opponent::Player(typed) => Target(typed.clone()),
    };
    if let Some(duel::View { own: inviter, kind, .. }) = invitation(cx)
        && target.means(inviter.id(), inviter.name())
    {
        return Ok((Wanted::Player(inviter.id(), inviter.name().clone()), on(kind)));
    }
    match cx.hall.faces.find(&target)? {
        face if face.id == cx.who().id => Err(CommandError::NotYourself),
        face => Ok((Wanted::Player(face.id, face.name()), on(Kind::USUAL_DUEL))),
    }
}

pub fn entrant(cx: &Context<'_>) -> Entrant {
    Entrant::new(cx.who(), cx.profile.member.as_deref())
}

/// What a yes or a no means where no question stands.
pub fn answer(is_yes: bool, cx: &Context<'_>) -> Result<Command, CommandError> {
    let inviter = format!("#{}", invitation(cx).ok_or(CommandError::NoQuestion)?.own.id());
    let acceptance = DuelRequest { opponent: Opponent::Player(inviter), setting: None };
    Ok(if is_yes { Command::Duel(acceptance) } else { Command::Decline })
}

pub fn decline(cx: &mut Context<'_>) -> Done {
    cx.hall.duels.decline(cx.hall, cx.who().id).then_some(()).ok_or(CommandError::NoInvitation)?;
    cx.answer(Remark::Declined)
}

/// False if none stands.
pub fn tell_of_invitation(cx: &mut Context<'_>) -> bool {
    let Some(duel::View { own, kind, time_left, .. }) = invitation(cx) else { return false };
    let (player, name) = (own.id(), own.name().clone());
    let by_name = DuelRequest { opponent: Opponent::Player(name.to_string()), setting: None };
    let needs_id = command::parse(&format!("duel {name}")) != Ok(Command::Duel(by_name));
    cx.tell(Remark::Invited { player, name, needs_id, kind, time_left });
    true
}

/// From the inviter's side.
fn invitation(cx: &Context<'_>) -> Option<duel::View> {
    cx.hall.duels.invitation_to(cx.who().id)?.public_view().ok()
}
