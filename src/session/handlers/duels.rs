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
    Ok(cx.hall.rooms.find_opponent(
        cx.entrant(),
        wanted,
        setting,
        cx.share(),
        cx.hall.wall().room(),
    )?)
}

/// Whoever has invited the player goes before any namesake, and has chosen the size.
pub fn resolve(request: &DuelRequest, cx: &Context<'_>) -> Result<(Wanted, Setting), CommandError> {
    names::check_may_play(cx)?;
    let on = |kind: Kind| request.setting.unwrap_or(kind.setting());
    let target = match &request.opponent {
        Opponent::Anybody => return Ok((Wanted::Anybody, on(Kind::USUAL_DUEL))),
        Opponent::Bot(level) => return Ok((Wanted::Bot(*level), on(Kind::USUAL_DUEL))),
        Opponent::Player(typed) => Target(typed.clone()),
    };
    if let Some(duel::View { own: inviter, kind, .. }) = invitation(cx)
        && target.means(inviter.id(), inviter.name())
    {
        return Ok((Wanted::Player(inviter.id(), inviter.name().clone()), on(kind)));
    }
    match cx.hall.statuses.find(&target)? {
        status if status.id == cx.who().id => Err(PlayerError::NotYourself.into()),
        status => Ok((Wanted::Player(status.id, status.name()), on(Kind::USUAL_DUEL))),
    }
}

/// What a yes or a no means where no question stands.
pub fn answer(is_yes: bool, cx: &Context<'_>) -> Result<Command, CommandError> {
    let inviter = format!("#{}", invitation(cx).ok_or(InputError::NoQuestion)?.own.id());
    let acceptance = DuelRequest { opponent: Opponent::Player(inviter), setting: None };
    Ok(if is_yes { Command::Start(StartCommand::Duel(acceptance)) } else { Command::Decline })
}

pub fn decline(cx: &mut Context<'_>) -> Done {
    cx.hall.rooms.decline(cx.who().id).then_some(()).ok_or(DuelError::NoInvitation)?;
    cx.answer(DuelEvent::Declined)
}

/// False if none stands.
pub fn tell_of_invitation(cx: &mut Context<'_>) -> bool {
    let Some(duel::View { own, kind, time_left, .. }) = invitation(cx) else { return false };
    let (player, name) = (own.id(), own.name().clone());
    let by_name = DuelRequest { opponent: Opponent::Player(name.to_string()), setting: None };
    let needs_id =
        command::parse(&format!("duel {name}")) != Ok(Command::Start(StartCommand::Duel(by_name)));
    cx.tell(DuelEvent::Invited {
        player_id: player,
        name,
        table: kind,
        seconds_left: time_left.as_secs(),
        needs_id,
    });
    true
}

/// From the inviter's side.
fn invitation(cx: &Context<'_>) -> Option<duel::View> {
    cx.hall.rooms.invitation_to(cx.who().id)?.public_view().ok()
}
