//! The activities of a player who is doing nothing: at the menu, or on no connection.

use super::Behaviour;
use crate::session::context::Context;
use crate::session::handlers::challenges;
use crate::session::state::Place;
use crate::view::event::DialogueEvent;

#[derive(Default)]
pub struct Menu {
    /// Somebody has resumed the player's game, and the player has yet to hear of it.
    pub has_lost_a_game: bool,
}

impl Behaviour for Menu {
    fn show(&mut self, cx: &mut Context<'_>) {
        challenges::tell_menu(cx);
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        if std::mem::take(&mut self.has_lost_a_game) {
            cx.caller.status.show(None, None);
            cx.call_attention();
            cx.tell(DialogueEvent::TakenOver);
        }
    }
}

/// A player who is on no connection.
pub struct Away(pub Place);

impl Behaviour for Away {
    fn place(&self) -> Place {
        self.0.clone()
    }
}
