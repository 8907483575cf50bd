//! Doing nothing.

use super::{Activity, ActivityView, Place};
use crate::session::context::Context;
use crate::session::{Event, Prompt, Remark, challenges};

#[derive(Default)]
pub struct Menu {
    /// Somebody has resumed the player's game, and the player has yet to hear of it.
    has_lost_a_game: bool,
}

impl Menu {
    pub fn after_losing_a_game() -> Self {
        Self { has_lost_a_game: true }
    }
}

pub fn tell_menu(cx: &mut Context<'_>) {
    cx.tell(Event::Menu);
    challenges::offer(cx);
}

impl Activity for Menu {
    fn prompt(&self) -> Prompt {
        Prompt::Menu
    }

    fn sight(&self) -> ActivityView {
        ActivityView::MENU
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        tell_menu(cx);
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        if std::mem::take(&mut self.has_lost_a_game) {
            cx.caller.face.show(None, None);
            cx.call_attention();
            cx.tell(Remark::TakenOver);
        }
    }
}

/// A player who is on no connection.
pub struct Away(pub Place);

impl Activity for Away {
    fn prompt(&self) -> Prompt {
        Prompt::Menu
    }

    fn sight(&self) -> ActivityView {
        ActivityView::MENU
    }

    fn show(&mut self, _: &mut Context<'_>) {}

    fn place(&self) -> Place {
        self.0.clone()
    }
}
