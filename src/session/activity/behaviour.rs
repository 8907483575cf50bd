//! What the router asks of every activity.

use crate::command::Command;
use crate::game::Kind;
use crate::hall::{Doing, Notice, WatchEnd};
use crate::session::context::{Context, Done};
use crate::session::state::Place;
use crate::view::error::CommandError;
use crate::view::event::Event;
use crate::view::state::{ActivityView, Prompt};

/// The defaults are those of a player at the menu.
pub trait Behaviour {
    fn prompt(&self) -> Prompt {
        Prompt::Menu
    }

    fn view(&self) -> ActivityView {
        ActivityView::MENU
    }

    /// What other players may know of the activity.
    fn status(&self) -> Status {
        Status::default()
    }

    /// Tells again what there is to see.
    fn show(&mut self, _: &mut Context<'_>) {}

    /// Returns `None` to leave the command to the router.
    fn obey(&mut self, _: &Command, _: &mut Context<'_>) -> Option<Done> {
        None
    }

    /// Returns what the command would cost, if the player should be asked first.
    fn warning(&self, _: &Command, _: &Context<'_>) -> Result<Option<Event>, CommandError> {
        Ok(None)
    }

    /// Learns what others and the disk have done. This comes before each command, and after each wait.
    fn catch_up(&mut self, _: &mut Context<'_>) {}

    fn notice(&mut self, _: &Notice, _: &mut Context<'_>) {}

    fn renamed(&mut self, _: &mut Context<'_>) {}

    fn became_host(&mut self, _: &mut Context<'_>) {}

    /// Replaces the resume code, if there is one, and tells the new one.
    fn renew_code(&mut self, _: &mut Context<'_>) {}

    /// Whether the activity waits for a player who quits. `quit` asks nothing, so it must cost a member nothing.
    fn outlasts_quitting(&self) -> bool {
        false
    }

    /// The player gives the activity up for good. It is dropped afterwards.
    fn leave(&mut self, _: &mut Context<'_>) {}

    /// The player's connection has ended, and no other has taken over.
    fn hang_up(&mut self, _: &mut Context<'_>) {}

    /// The player goes, and may return to its [`place`](Self::place). It is dropped afterwards.
    fn step_away(&mut self, _: &mut Context<'_>) {}

    fn place(&self) -> Place {
        Place::Menu
    }
}

#[derive(Default)]
pub struct Status {
    pub doing: Doing,
    /// Why nobody may watch the player now.
    pub unwatchable: Option<WatchEnd>,
    /// The player is against the clock or in their one try, so no invitation may disturb them.
    pub is_busy: bool,
    /// The top ten that belongs beside the board.
    pub table: Option<Kind>,
}
