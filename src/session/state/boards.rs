//! The events that show a board, whether its game is played, watched or replayed.

use crate::game::{Board, Outcome, Seen, Side};
use crate::hall::GameView;
use crate::players::Name;
use crate::view::event::{DuelEvent, Event, GameEvent};
use crate::view::text::Digger;

/// Tells of the move that has led to this board.
pub fn move_event(outcome: Outcome, game: &GameView) -> Event {
    let digger = game.seen.duel().and_then(|duel| duel.last_digger());
    match &game.opponent {
        Some(name) if digger == Some(Side::Other) => {
            DuelEvent::OpponentDig { name: Name::clone(name), outcome, late: false }.into()
        }
        _ => GameEvent::played(outcome, lives(&game.seen)).into(),
    }
}

/// Tells the board, and in a duel whose turn it is.
pub fn board_events(game: &GameView, digger: Digger) -> impl Iterator<Item = Event> + use<> {
    let turn = |opponent| DuelEvent::Turn { seen: game.seen.clone(), digger, opponent }.into();
    let turn = game.opponent.clone().map(turn);
    std::iter::once(GameEvent::Board(game.seen.clone()).into()).chain(turn)
}

/// Tells of the game's end, if it has ended.
pub fn finished_event(seen: &Seen) -> Option<Event> {
    Some(
        GameEvent::Finished { kind: seen.kind, result: seen.ending()?, score: seen.score() }.into(),
    )
}

/// The lives that are left in a hunt that goes on.
fn lives(seen: &Seen) -> Option<u8> {
    let Board::Hunt(hunt) = &seen.board else { return None };
    seen.ending().is_none().then(|| hunt.lives())
}
