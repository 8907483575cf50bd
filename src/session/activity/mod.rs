//! What a player can be doing. Each activity has its own state, and is given only a [`Context`].

mod desk;
mod duellist;
mod ended;
mod menu;
mod moves;
mod racer;
mod solo;
mod spectator;

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use desk::Desk;
pub use duellist::Duellist;
pub use ended::{Ended, tell_late_endings};
pub use menu::{Away, Menu, tell_menu};
pub use moves::{played, show};
pub use racer::Racer;
pub use solo::Solo;
pub use spectator::Spectator;

use super::context::Context;
use super::{CommandError, Done, Prompt, RaceView, Remark, Stage};
use crate::game::Kind;
use crate::hall::{Doing, Notice, Shown, WatchEnd};
use crate::ids::{GameId, PlayerId};
use crate::matches::duel;
use crate::players::{Name, RaceCode, ResumeCode};
use crate::session::command::Command;
use crate::store::Text;

pub trait Activity: Any + Send {
    fn prompt(&self) -> Prompt;

    fn sight(&self) -> ActivityView;

    /// Tells again what there is to see.
    fn show(&mut self, cx: &mut Context<'_>);

    /// `None` leaves the command to the router.
    fn obey(&mut self, _: &Command, _: &mut Context<'_>) -> Option<Done> {
        None
    }

    /// What the command would cost, if the player should be asked first.
    fn warning(&self, _: &Command, _: &Context<'_>) -> Result<Option<Remark>, CommandError> {
        Ok(None)
    }

    /// Learns what others and the disk have done. This comes before each command, and after each wait.
    fn catch_up(&mut self, _: &mut Context<'_>) {}

    /// `is_hidden` while a replay lies over the activity.
    fn notice(&mut self, _: &Notice, _is_hidden: bool, _: &mut Context<'_>) {}

    fn renamed(&mut self, _: &mut Context<'_>) {}

    fn became_host(&mut self, _: &mut Context<'_>) {}

    /// Replaces the resume code, if there is one, and tells the new one.
    fn renew_code(&mut self, _: &mut Context<'_>) {}

    /// Whether it waits for a player who quits. `quit` asks nothing, so it must cost a member nothing.
    fn outlasts_quitting(&self) -> bool {
        false
    }

    /// The player gives it up for good.
    fn leave(self: Box<Self>, _: &mut Context<'_>) {}

    /// The player's line has dropped, and no other has taken over.
    fn hang_up(&mut self, _: &mut Context<'_>) {}

    /// The player goes, and may return to its [`place`](Self::place).
    fn step_away(self: Box<Self>, _: &mut Context<'_>) {}

    fn place(&self) -> Place {
        Place::Menu
    }
}

/// Where a player returns to, after a reload and after a restart alike. It is part of the data
/// file's format. A duel has none, since the hall knows it by its player's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "at", rename_all = "snake_case")]
pub enum Place {
    Menu,
    /// The hall finds a parked game by its player. The id tells what has become of one that is gone.
    Game {
        id: GameId,
    },
    /// Of the last game.
    Result {
        naming: ended::Naming,
    },
    Room {
        code: Text<RaceCode>,
        is_member: bool,
        follows: bool,
    },
    Watching {
        player: PlayerId,
        name: Name,
    },
}

pub fn return_to(place: Place, cx: &mut Context<'_>) -> Box<dyn Activity> {
    fn boxed(activity: impl Activity) -> Box<dyn Activity> {
        Box::new(activity)
    }
    let mut parked = cx.hall.parking.lock().take_of(cx.who().id);
    let overdue = parked.take_if(|game| solo::is_overdue(game.open.stakes, cx.hall));
    cx.hall.expire(Vec::from_iter(overdue));
    if let Some(duellist) = parked.is_none().then(|| Duellist::come_back(cx)).flatten() {
        return boxed(duellist);
    }
    let activity = match (parked, place) {
        (Some(game), _) => Some(boxed(Solo::resume(game, cx))),
        (None, Place::Menu) => None,
        (None, Place::Game { id }) => {
            solo::tell_of_expiry(id, cx);
            None
        }
        (None, Place::Result { naming }) => Ended::again(naming, cx).map(boxed),
        (None, Place::Room { code: Text(code), is_member, follows }) => {
            Racer::come_back(code, is_member, follows, cx).map(boxed)
        }
        (None, Place::Watching { player, name }) => {
            Spectator::come_back(player, name, cx).map(boxed)
        }
    };
    activity.unwrap_or_else(|| {
        let mut menu = Menu::default();
        cx.caller.face.show(None, None);
        menu.show(cx);
        boxed(menu)
    })
}

/// An activity's part of the scene.
pub struct ActivityView {
    pub stage: Stage,
    pub game: Option<Shown>,
    pub resume_code: Option<ResumeCode>,
    pub race: Option<RaceView>,
    pub duel: Option<Arc<duel::View>>,
    pub prompt: Prompt,
}

impl ActivityView {
    pub const MENU: Self = Self {
        stage: Stage::Menu,
        game: None,
        resume_code: None,
        race: None,
        duel: None,
        prompt: Prompt::Menu,
    };

    /// What others may know of it.
    pub fn doing(&self) -> Doing {
        let seen = self.game.as_ref().map(|game| &game.seen);
        if let Some(duel::View { code, kind, .. }) = self.duel.as_deref() {
            let found = seen.and_then(|seen| Some(seen.duel()?.found()));
            return Doing::Duelling { code: *code, kind: *kind, found };
        }
        match (&self.stage, seen, &self.race) {
            (Stage::Playing(_), Some(seen), _) => {
                Doing::Playing { kind: seen.kind, score: seen.score(), found: seen.found() }
            }
            (Stage::Racing, _, Some(RaceView { standings, .. })) => {
                let (score, found) = seen.map_or((0, 0), |seen| (seen.score(), seen.found()));
                Doing::Racing { code: standings.code, kind: standings.kind, score, found }
            }
            (Stage::Watching(_), ..) => Doing::Watching,
            _ => Doing::Nothing,
        }
    }

    pub fn why_unwatchable(&self) -> Option<WatchEnd> {
        match self.stage {
            Stage::Racing => Some(WatchEnd::Racing),
            Stage::Playing(stakes) if stakes.is_secret() => Some(WatchEnd::InChallenge),
            Stage::Duelling { is_private: true } => Some(WatchEnd::PrivateDuel),
            _ => None,
        }
    }

    /// Whether a clock runs, or the player's one try.
    pub fn is_pressed(&self) -> bool {
        match self.stage {
            Stage::Playing(stakes) => stakes.is_secret(),
            Stage::Racing => self.prompt.is_to_move(),
            _ => self.duel.as_ref().is_some_and(|duel| duel.phase == duel::Phase::Running),
        }
    }

    /// The table that belongs beside it.
    pub fn table(&self) -> Option<Kind> {
        let is_own = match self.stage {
            Stage::Playing(stakes) => !stakes.is_secret(),
            _ => self.stage == Stage::Ended,
        };
        self.game.as_ref().filter(|_| is_own).map(|game| game.seen.kind)
    }
}
