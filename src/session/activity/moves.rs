//! Making moves and telling of them, whoever has made them.

use std::sync::Arc;

use crate::game::{Board, Kind, Move, Outcome, Played, Seen, Side};
use crate::hall::{Shown, count};
use crate::session::command::Command;
use crate::session::context::Context;
use crate::session::{CommandError, Digger, Done, Event, Prompt};

/// Makes the command's moves until one is refused, meets a guard or ends the game. Returns the board
/// after the last that was made.
pub fn make(
    command: &Command,
    cx: &mut Context<'_>,
    mut play: impl FnMut(Move, &Context<'_>) -> Result<(Played, Arc<Seen>), CommandError>,
) -> (Option<Arc<Seen>>, Done) {
    let (dig, steps) = match command {
        Command::Dig(cell) => (Some(Move::Dig(*cell)), &[][..]),
        Command::Steps(steps) => (None, &steps[..]),
        _ => (None, &[][..]),
    };
    let mut last: Option<Arc<Seen>> = None;
    for next in dig.into_iter().chain(steps.iter().copied().map(Move::Step)) {
        let (Played { outcome, finished_round }, seen) = match play(next, cx) {
            Ok(moved) => moved,
            Err(mistake) => return (last, Err(mistake)),
        };
        if let Some(Seen { board: Board::Hunt(hunt), .. }) = last.as_deref() {
            cx.tell(Event::Distances(hunt.distances()));
        }
        count(&cx.hall.counters.moves);
        cx.tell(Event::Played(outcome, lives(&seen)));
        if let Some(finished) = finished_round {
            cx.tell(Event::RoundWon(Arc::new(finished)));
        }
        let stops = matches!(outcome, Outcome::Caught(_)) || seen.ending().is_some();
        last = Some(seen);
        if stops {
            break;
        }
    }
    (last, Ok(()))
}

/// The move that has led to this board.
pub fn played(outcome: Outcome, Shown { seen, opponent, .. }: &Shown) -> Event {
    match (opponent, seen.duel().and_then(|duel| duel.last_digger())) {
        (Some(name), Some(Side::Other)) => {
            Event::OpponentDug { name: (**name).clone(), outcome, is_late: false }
        }
        _ => Event::Played(outcome, lives(seen)),
    }
}

/// The board, and in a duel whose turn it is.
pub fn show(Shown { seen, opponent, .. }: &Shown, digger: Digger, cx: &mut Context<'_>) {
    cx.tell(Event::Board(seen.clone()));
    if let Some(opponent) = opponent.clone() {
        cx.tell(Event::Turn { seen: seen.clone(), digger, opponent });
    }
}

/// `None` also once a hunt has ended.
fn lives(seen: &Seen) -> Option<u8> {
    let Board::Hunt(hunt) = &seen.board else { return None };
    seen.ending().is_none().then(|| hunt.lives())
}

pub fn prompt(kind: Kind) -> Prompt {
    match kind {
        Kind::Field(..) | Kind::Championship(_) | Kind::Duel(_) => Prompt::Dig,
        Kind::Hunt => Prompt::Step,
    }
}

/// For bare numbers that are no cell.
pub fn wrong_kind(kind: Kind) -> CommandError {
    if prompt(kind) == Prompt::Step { CommandError::StepsOnly } else { CommandError::CellNeeded }
}
