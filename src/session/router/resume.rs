//! Going on with what was begun on another connection: by a resume code, or after a login.

use super::{Router, start};
use crate::hall::Room;
use crate::ids::GameId;
use crate::matches::duel::Duel;
use crate::matches::race::Race;
use crate::matches::tournament::Tournament;
use crate::matches::{CommonAction, Match};
use crate::players::{Name, ResumeCode, Who};
use crate::session::activity::{Activity, Competitor, Duellist, Ended, Racer, Solo, Spectator};
use crate::session::context::{Context, Done, Effect};
use crate::session::handlers::rooms::OpenRoom;
use crate::session::handlers::{challenges, duels, names};
use crate::session::state::{Place, Question};
use crate::store::Text;
use crate::view::error::GameError;
use crate::view::event::{GameEvent, RaceEvent};
use crate::view::state::Prompt;

impl Router {
    /// Moves a game, or a seat in a room, and its name to this player.
    pub(super) fn resume(&mut self, typed: &str, cx: &mut Context<'_>) -> Done {
        names::check_may_play(cx)?;
        let code = ResumeCode::read(typed).ok_or(GameError::WrongCode)?;
        // This takes the other player's lock, so it has to run while ours is free.
        let games = cx.hall.solo_games.clone();
        let dislodge = async move {
            games.dislodge(code);
            Ok(())
        };
        cx.after(dislodge, move |cx, ()| cx.request(Effect::Resume(code)))
    }

    pub(super) fn take_over(&mut self, code: ResumeCode, cx: &mut Context<'_>) -> Done {
        if let Some(game) = cx.hall.solo_games.take_parked(code) {
            self.leave(cx);
            names::rename(inherited_name(&game.open.who, cx), cx);
            tracing::info!(parent: &game.open.tag().span(cx.who()), event = "game_resumed");
            self.activity = Activity::Solo(Solo::resume(cx.hall.solo_games.clone(), game, cx));
        } else if let Some((room, holder)) = cx.hall.rooms.find_seat::<Duel>(code) {
            self.claim_seat(&room, &holder, code, cx)?;
            tracing::info!(event = "game_resumed", duel = %room.code);
            let duellist = Duellist::enter(room, cx.hall.statuses.clone(), true, cx);
            self.activity = Activity::Duellist(duellist.ok_or(GameError::WrongCode)?);
        } else if let Some((room, holder)) = cx.hall.rooms.find_seat::<Tournament>(code) {
            self.claim_seat(&room, &holder, code, cx)?;
            tracing::info!(event = "game_resumed", tournament = %room.code);
            self.activity =
                Activity::Competitor(Competitor::enter(room, cx.hall.statuses.clone(), true, cx));
        } else {
            let (room, holder) =
                cx.hall.rooms.find_seat::<Race>(code).ok_or(GameError::WrongCode)?;

            self.claim_seat(&room, &holder, code, cx)?;
            let racer = Racer::rejoin(room, false, cx);
            tracing::info!(parent: &racer.tag().span(cx.who()), event = "game_resumed");
            self.activity = Activity::Racer(racer);
        }
        Ok(())
    }

    /// Goes back to where the player was, and tells it all again.
    pub fn come_back(&mut self, cx: &mut Context<'_>) -> Done {
        self.activity = return_to(self.place(), cx).unwrap_or_else(|| {
            cx.caller.status.show(None, None);
            challenges::tell_menu(cx);
            Activity::default()
        });
        self.apply_effects(cx)?;
        // A race or a duel that has started meanwhile closes the replay.
        if self.activity.behaviour().status().is_busy && !matches!(self.activity, Activity::Solo(_))
        {
            cx.memory.replay = None;
        }
        if let Some(replay) = &cx.memory.replay {
            cx.tell_all(replay.events());
        }
        duels::tell_of_invitation(cx);
        // A warning is told again, if it still holds.
        if let Some(Question::Confirm(command)) =
            cx.memory.question.take_if(|question| question.prompt() == Prompt::Confirm)
            && let Ok(Some(warning)) = self.activity.behaviour().warning(&command, cx)
        {
            return cx.confirm(warning, *command);
        }
        Ok(())
    }

    fn claim_seat<M: Match>(
        &mut self,
        room: &Room<M>,
        holder: &Who,
        code: ResumeCode,
        cx: &mut Context<'_>,
    ) -> Done {
        // A refusal must cost nothing, but a seat in this very room has to be given up first.
        if let Place::Room { code: Text(own), is_member: true, .. } = self.place()
            && own == room.code
        {
            self.leave(cx);
        }
        let mut entrant = cx.entrant();
        let name = inherited_name(holder, cx);
        entrant.who.name = name.clone();
        room.apply(cx.who().id, CommonAction::Claim(entrant, code))?;
        self.leave(cx);
        names::rename(name, cx);
        Ok(())
    }
}

/// A parked game or a duel goes before the place, since the hall finds those by the player's id.
fn return_to(place: Place, cx: &mut Context<'_>) -> Option<Activity> {
    let hall = cx.hall;
    let me = cx.who().id;
    if let Some(game) = hall.solo_games.take_parked_of(me) {
        return Some(Activity::Solo(Solo::resume(hall.solo_games.clone(), game, cx)));
    }
    if let Some(room) = hall.rooms.duel_of(me)
        && let Some(duellist) = Duellist::come_back(room, hall.statuses.clone(), cx)
    {
        return Some(Activity::Duellist(duellist));
    }
    match place {
        Place::Menu => None,
        Place::Game { id } => {
            tell_of_expiry(id, cx);
            None
        }
        Place::Result { naming } => Ended::come_back(naming, cx).map(Activity::Ended),
        Place::Room { code: Text(code), is_member, follows } => match OpenRoom::with_code(code, cx)
        {
            Some(room) if !is_member => Some(start::spectate(room, cx)),
            Some(OpenRoom::Race(room)) => Racer::come_back(room, follows, cx).map(Activity::Racer),
            Some(OpenRoom::Tournament(room)) => {
                Competitor::come_back(room, hall.statuses.clone(), cx).map(Activity::Competitor)
            }
            None => {
                cx.tell(RaceEvent::RoomClosed);
                None
            }
        },
        Place::Watching { player, name } => {
            let player = hall.statuses.expect(player, name.clone(), hall.clock().running());
            Spectator::come_back(player, name, cx).map(Activity::Spectator)
        }
    }
}

/// Tells a player who comes back that the game which they left has expired.
fn tell_of_expiry(game: GameId, cx: &mut Context<'_>) {
    let player = cx.who().id;
    let read = cx.runner().read_after_all(move |database| database.was_abandoned(game, player));
    cx.tell_when_read(async {
        Ok(Vec::from_iter(read.await?.then_some(GameEvent::GameExpired.into())))
    });
}

/// The name that a player takes on with another's game. A member keeps their own, as does one whom the
/// host has named. A name that has been registered since the game began gets the guests' suffix.
fn inherited_name(from: &Who, cx: &mut Context<'_>) -> Name {
    if !names::may_name(cx) {
        return cx.who().name.clone();
    }
    let name = cx.hall.members.given_name(from.id).unwrap_or_else(|| from.name.clone());
    if cx.hall.members.owner(&name).is_some() { names::as_a_guest(name, cx) } else { name }
}
