//! A puzzle is a second try at one of the player's own mistakes, without being told what it was.

use super::{history, names};
use crate::coach::Comparison;
use crate::ids::GameId;
use crate::session::context::{Context, Done, Effect};
use crate::session::state::{Puzzle, Study};
use crate::store::Change;
use crate::time::DAY;
use crate::view::error::{CommandError, StudyError};
use crate::view::event::CoachEvent;

/// A puzzle that was not solved comes back after so many days.
const DAYS_UNTIL_AGAIN: u32 = 3;

pub fn begin(cx: &mut Context<'_>) -> Done {
    names::check_registered(cx)?;
    cx.check_journal()?;
    let (player, now) = (cx.who().id, cx.hall.now());
    let read = history::read_history(player, cx, move |database| {
        let Some((id, number)) = database.next_puzzle(player, now)? else { return Ok(None) };
        Ok(database.game(id)?.map(|game| (id, game.record, number)))
    });
    cx.after(read, move |cx, found| {
        let (id, record, number) = found.ok_or(StudyError::NoPuzzle)?;
        // It counts as missed until it is solved, so one that the player leaves comes back too.
        let due = now + DAYS_UNTIL_AGAIN * DAY;
        cx.hall.record(Change::SchedulePuzzle(player, (id, number), Some(due)));
        let study = Study { puzzle: Some(Puzzle::Unaided), ..Study::new(Some(id), record) };
        cx.request(Effect::Retry(Box::new(study), number))
    })
}

/// Returns the game that is being studied, if its second try is a puzzle.
pub fn posed(cx: &Context<'_>) -> Option<GameId> {
    cx.memory.study.as_ref().filter(|study| study.puzzle.is_some())?.id
}

pub fn note_help(cx: &mut Context<'_>) {
    if let Some(study) = &mut cx.memory.study {
        study.puzzle = study.puzzle.map(|_| Puzzle::Helped);
    }
}

/// Says whether the move has solved the puzzle, and why.
pub fn tell_answer(
    game: GameId,
    compared: impl Future<Output = Result<Comparison, CommandError>> + Send + 'static,
    cx: &mut Context<'_>,
) {
    let is_unaided = cx.memory.study.as_ref().is_some_and(|it| it.puzzle == Some(Puzzle::Unaided));
    let (hall, player) = (cx.hall.clone(), cx.who().id);
    cx.tell_when_read(async move {
        let comparison = Box::new(compared.await?);
        let solved = is_unaided && comparison.now.better.is_none();
        if solved {
            hall.record(Change::SchedulePuzzle(player, (game, comparison.number), None));
        }
        let again_in_days = (!solved).then_some(DAYS_UNTIL_AGAIN);
        Ok(vec![CoachEvent::PuzzleAnswer { solved, again_in_days, comparison }.into()])
    });
}
