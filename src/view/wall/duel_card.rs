//! The main card for a duel: its two sides, and the board that both of them see.

use std::sync::Arc;

use crate::game::{Ending, Seen, Side};
use crate::locale::{Lang, text};
use crate::matches::duel::View;
use crate::view::text::{clock, title};

#[derive(Clone, Debug)]
pub struct DuelCard {
    pub heading: &'static str,
    pub code: String,
    pub facts: String,
    pub phase: String,
    /// The board is seen from the first of these sides.
    pub sides: [Duellist; 2],
    pub seen: Arc<Seen>,
}

#[derive(Clone, Debug)]
pub struct Duellist {
    pub name: String,
    pub found: u16,
    pub is_to_dig: bool,
}

impl DuelCard {
    /// Returns `None` while the duel waits for its second player.
    pub fn new(view: &View, lang: Lang) -> Option<Self> {
        let (_, seen) = view.game.as_ref()?;
        let names = [view.own.name(), view.other.as_ref()?.name()];
        let duel = seen.duel()?;
        let side = |side: Side| Duellist {
            name: names[side as usize].to_string(),
            found: duel.found()[side as usize],
            is_to_dig: duel.turn() == Some(side),
        };
        let winner = if seen.ending() == Some(Ending::Lost) { names[1] } else { names[0] };
        let to_win = text!(lang, "page-to-win", count = duel.to_win());
        Some(Self {
            heading: text!(lang, "page-duel"),
            code: view.code.to_string(),
            facts: format!("{} · {to_win}", title(view.kind, lang)),
            phase: match duel.turn() {
                Some(_) => clock(view.time_left).to_string(),
                None => text!(lang, "page-winner", name = winner),
            },
            sides: [Side::Own, Side::Other].map(side),
            seen: seen.clone(),
        })
    }
}
