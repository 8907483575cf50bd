//! Making moves and telling of them, alone or in a race.

use std::sync::Arc;

use crate::command::Command;
use crate::game::{Board, Kind, Move, Outcome, Played, Seen};
use crate::hall::{Deed, count};
use crate::matches::Tag;
use crate::players::log;
use crate::session::context::Context;
use crate::session::{Done, Event, Mistake, Prompt};

/// Of the events `dig` and `step`.
pub const MOVES_LOG_TARGET: &str = module_path!();

/// Makes the command's moves until one is refused, meets a guard or ends the game. Returns the board
/// after the last that was made.
pub fn make(
    command: &Command,
    game: Tag,
    cx: &mut Context<'_>,
    mut play: impl FnMut(Move, &Context<'_>) -> Result<(Played, Arc<Seen>), Mistake>,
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
        log_move(outcome, finished_round.as_ref().unwrap_or(&seen), game, cx);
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

/// `None` also once a hunt has ended.
pub fn lives(seen: &Seen) -> Option<u8> {
    let Board::Hunt(hunt) = &seen.board else { return None };
    seen.ending().is_none().then(|| hunt.lives())
}

pub fn prompt(kind: Kind) -> Prompt {
    match kind {
        Kind::Field(..) | Kind::Championship(_) => Prompt::Dig,
        Kind::Hunt => Prompt::Step,
    }
}

/// For bare numbers that are no cell.
pub fn wrong_kind(kind: Kind) -> Mistake {
    if prompt(kind) == Prompt::Step { Mistake::StepsOnly } else { Mistake::CellNeeded }
}

fn log_move(outcome: Outcome, seen: &Seen, game: Tag, cx: &Context<'_>) {
    // The log and the console may be on a wall.
    let told = (!game.stakes.is_secret()).then_some(outcome);
    cx.hall.note(cx.who(), Deed::Moved(game, told, seen.score()));
    let (row, col) = told.map(|outcome| (outcome.cell().row, outcome.cell().col)).unzip();
    let outcome = told.map(Outcome::as_str);
    match &seen.board {
        Board::Field(field) => {
            let (digs, left) = (field.digs(), field.left());
            let clue = told.and_then(Outcome::clue);
            let round = told.and(seen.round).map(|round| round.number);
            log!(info, cx.who(), in game, "dig", row, col, outcome, clue, round, digs, left);
        }
        Board::Hunt(hunt) => {
            let (steps, lives) = (hunt.steps(), hunt.lives());
            log!(info, cx.who(), in game, "step", row, col, outcome, steps, lives);
        }
    }
}
