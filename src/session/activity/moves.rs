//! Making a command's moves and telling of them, for solo games and races alike.

use std::sync::Arc;

use crate::command::PlayCommand;
use crate::game::{Board, Kind, Move, Outcome, Played, Seen};
use crate::hall::GameView;
use crate::session::context::{Context, Done};
use crate::session::state::move_event;
use crate::view::error::{CommandError, GameError};
use crate::view::event::GameEvent;
use crate::view::protocol::FinishedRound;
use crate::view::state::Prompt;

/// Makes the command's moves until one is refused, meets a guard or ends the game. Returns the board
/// after the last that was made.
pub fn make(
    command: &PlayCommand,
    is_ranked: bool,
    cx: &mut Context<'_>,
    mut play: impl FnMut(Move, &Context<'_>) -> Result<(Played, Arc<Seen>), CommandError>,
) -> (Option<Arc<Seen>>, Done) {
    let (dig, steps) = match command {
        PlayCommand::Dig(cell) => (Some(Move::Dig(*cell)), &[][..]),
        PlayCommand::Steps(steps) => (None, &steps[..]),
        PlayCommand::Mark(_) | PlayCommand::Advise(_) => (None, &[][..]),
    };
    let mut last: Option<Arc<Seen>> = None;
    for next in dig.into_iter().chain(steps.iter().copied().map(Move::Step)) {
        let (Played { outcome, finished_round }, seen) = match play(next, cx) {
            Ok(moved) => moved,
            Err(error) => return (last, Err(error)),
        };
        if let Some(Seen { board: Board::Hunt(hunt), .. }) = last.as_deref() {
            cx.tell(GameEvent::Distances { distances: hunt.distances() });
        }
        cx.tell(move_event(outcome, &GameView::alone(None, seen.clone())));
        if let Some(finished) = finished_round {
            let game = FinishedRound { seen: Arc::new(finished), is_ranked };
            cx.tell(GameEvent::RoundWon { game });
        }
        let stops = matches!(outcome, Outcome::Caught(_)) || seen.ending().is_some();
        last = Some(seen);
        if stops {
            break;
        }
    }
    (last, Ok(()))
}

/// The error for a line of numbers that is no move in this kind of game.
pub fn not_a_move(kind: Kind) -> CommandError {
    CommandError::Game(if Prompt::for_a_move(kind) == Prompt::Step {
        GameError::StepsOnly
    } else {
        GameError::CellNeeded
    })
}
