//! Making moves and telling of them, whoever has made them.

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
            cx.tell(GameEvent::RoundWon {
                game: FinishedRound { seen: Arc::new(finished), is_ranked },
            });
        }
        let stops = matches!(outcome, Outcome::Caught(_)) || seen.ending().is_some();
        last = Some(seen);
        if stops {
            break;
        }
    }
    (last, Ok(()))
}

pub fn prompt(kind: Kind) -> Prompt {
    match kind {
        Kind::Field(..) | Kind::Championship(_) | Kind::Duel(_) => Prompt::Dig,
        Kind::Hunt => Prompt::Step,
    }
}

/// For bare numbers that are no cell.
pub fn wrong_kind(kind: Kind) -> CommandError {
    if prompt(kind) == Prompt::Step {
        GameError::StepsOnly.into()
    } else {
        GameError::CellNeeded.into()
    }
}
