//! Finding an opponent: anybody, a bot, or one who is invited.

use std::sync::Arc;

use super::names;
use crate::command::{self, Command, DuelRequest, Opponent, StartCommand};
use crate::game::{Kind, Setting};
use crate::hall::{Room, Wanted};
use crate::matches::duel::{self, Duel};
use crate::players::Target;
use crate::session::context::{Context, Done};
use crate::view::error::{CommandError, DuelError, InputError, PlayerError};
use crate::view::event::DuelEvent;

/// Gives the player a seat in a duel's room, which may still wait for its second player.
pub fn meet(request: &DuelRequest, cx: &Context<'_>) -> Result<Arc<Room<Duel>>, CommandError> {
    let (wanted, setting) = resolve(request, cx)?;
    let on_wall = cx.hall.wall().room();
    Ok(cx.hall.rooms.find_opponent(cx.entrant(), wanted, setting, cx.share(), on_wall)?)
}

/// Decides the opponent and the size. Whoever has invited the player goes before any namesake, and
/// has chosen the size.
pub fn resolve(request: &DuelRequest, cx: &Context<'_>) -> Result<(Wanted, Setting), CommandError> {
    names::check_may_play(cx)?;
    let size_or = |kind: Kind| request.setting.unwrap_or(kind.setting());
    let target = match &request.opponent {
        Opponent::Anybody => return Ok((Wanted::Anybody, size_or(Kind::USUAL_DUEL))),
        Opponent::Bot(level) => return Ok((Wanted::Bot(*level), size_or(Kind::USUAL_DUEL))),
        Opponent::Player(typed) => Target(typed.clone()),
    };
    if let Some(duel::View { own: inviter, kind, .. }) = invitation(cx)
        && target.means(inviter.id(), inviter.name())
    {
        return Ok((Wanted::Player(inviter.id(), inviter.name().clone()), size_or(kind)));
    }
    match cx.hall.statuses.find(&target)? {
        status if status.id == cx.who().id => Err(PlayerError::NotYourself.into()),
        status => Ok((Wanted::Player(status.id, status.name()), size_or(Kind::USUAL_DUEL))),
    }
}

/// What a yes or a no means where no question stands.
pub fn answer(is_yes: bool, cx: &Context<'_>) -> Result<Command, CommandError> {
    let inviter = format!("#{}", invitation(cx).ok_or(InputError::NoQuestion)?.own.id());
    let acceptance = DuelRequest { opponent: Opponent::Player(inviter), setting: None };
    Ok(if is_yes { Command::Start(StartCommand::Duel(acceptance)) } else { Command::Decline })
}

pub fn decline(cx: &mut Context<'_>) -> Done {
    if !cx.hall.rooms.decline(cx.who().id) {
        return Err(DuelError::NoInvitation.into());
    }
    cx.answer(DuelEvent::Declined)
}

/// Returns false if the player has no invitation.
pub fn tell_of_invitation(cx: &mut Context<'_>) -> bool {
    let Some(duel::View { own, kind, time_left, .. }) = invitation(cx) else { return false };
    let name = own.name().clone();
    // A name such as `bot` would be read as something else.
    let by_name = DuelRequest { opponent: Opponent::Player(name.to_string()), setting: None };
    let needs_id =
        command::parse(&format!("duel {name}")) != Ok(Command::Start(StartCommand::Duel(by_name)));
    let seconds_left = time_left.as_secs();
    cx.tell(DuelEvent::Invited { player_id: own.id(), name, table: kind, seconds_left, needs_id });
    true
}

/// The duel that the player is invited to, as its inviter sees it.
fn invitation(cx: &Context<'_>) -> Option<duel::View> {
    cx.hall.rooms.invitation_to(cx.who().id)?.public_view().ok()
}
