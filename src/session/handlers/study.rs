//! Learning from a game that has ended: its review, one of its moves, and a second try at that.

use std::sync::Arc;

use super::{history, names, puzzles, replay};

use crate::coach;
use crate::command::{StudyCommand, View};
use crate::game::{Kind, Record};
use crate::hall::{BoardAccess, Job};
use crate::ids::GameId;
use crate::matches::{Play, Stakes};
use crate::session::context::{Context, Done, Effect};
use crate::session::state::{PastGame, Replay, Study};
use crate::view::error::{CommandError, StudyError};
use crate::view::event::CoachEvent;
use crate::view::protocol::{BoardOdds, ReviewedDuel, ReviewedGame};

/// Of a long line of steps, the coach looks at only so many of the last.
const MAX_COMMENTED: usize = 10;

pub fn obey(command: StudyCommand, cx: &mut Context<'_>) -> Done {
    match command {
        StudyCommand::Replay(which) => history::replay(which, cx),
        StudyCommand::Review(id) => review(id, cx),
        StudyCommand::Lesson(number) => lesson(number, cx),
        StudyCommand::Retry(number) => {
            names::check_may_play(cx)?;
            with_move(number, cx, move |cx, study| {
                cx.request(Effect::Retry(Box::new(Study { puzzle: None, ..study }), number))
            })
        }
        StudyCommand::Puzzle => puzzles::begin(cx),
    }
}

/// With no id, this reviews the replay that is open, or else the last game that was no second try.
pub fn review(id: Option<GameId>, cx: &mut Context<'_>) -> Done {
    if let Some(study) = cx.memory.study.as_deref()
        && study.second_try.is_some()
        && id.is_none()
        && cx.memory.replay.is_none()
    {
        return cx.after(ask_for_review(study, cx), |cx, review| cx.answer(review));
    }
    cx.after(history::find(id, cx)?, |cx, game| {
        let study = study_of(&game, cx)?;

        let review = ask_for_review(&Study { id: game.id, ..study.clone() }, cx);
        cx.after(review, |cx, review| {
            // The review's `retry N` must not mean a move of another game.
            if cx.memory.replay.as_ref().is_some_and(|replay| replay.game().record != game.record) {
                replay::open(game, cx);
            }
            // This comes last, so that a refusal changes nothing.
            cx.memory.study = Some(Box::new(study));
            cx.answer(review)
        })
    })
}

/// Whether `review` at the menu would show this game. After a second try it shows the first.
pub fn would_review(id: GameId, cx: &Context<'_>) -> bool {
    let Some(game) = cx.memory.last_game.as_deref() else { return false };
    game.id == Some(id)
        && !game.record.moves.is_empty()
        && cx.memory.study.is_none()
        && cx.asker().board_access(game.stakes, cx.hall) == BoardAccess::Whole
}

/// Fails as `retry` would, so that nobody is asked to give up a game for nothing.
pub fn check_retry(number: u32, cx: &Context<'_>) -> Done {
    if check_move(number, cx)?.is_duel() { Err(StudyError::NoSecondTry.into()) } else { Ok(()) }
}

pub fn is_second_try(play: &Play, cx: &Context<'_>) -> bool {
    retried_by(play, cx).is_some()
}

/// Whether this is a second try whose move is still to be made.
pub fn is_unanswered(play: &Play, cx: &Context<'_>) -> bool {
    retried_by(play, cx).is_some_and(|(_, number)| play.seen().score() < number)
}

/// In a second try, says which move is being tried again, or how it went if it has been made.
pub fn introduce(play: &Play, cx: &mut Context<'_>) {
    match retried_by(play, cx) {
        Some((record, number)) if play.seen().score() < number => {
            let was = record.moves[number as usize - 1];
            cx.tell(match puzzles::posed(cx) {
                Some(game_id) => CoachEvent::Puzzle { game_id, number },
                None => CoachEvent::Retrying { number, was },
            })
        }
        _ => compare(play, 0, cx),
    }
}

/// In a second try, says how the new move compares, if it was made since the score was `before`.
pub fn compare(play: &Play, before: u32, cx: &mut Context<'_>) {
    let Some((record, number)) = retried_by(play, cx).filter(|&(_, number)| number > before) else {
        return;
    };
    let Some(&now) = play.game().record().moves.get(number as usize - 1) else { return };
    let kind = record.deal.kind();
    let compare = move |cancel: &coach::Cancel| coach::compare(&record, number, now, cancel);
    let compared = cx.runner().consult(Job::OneMove(kind), compare);
    if let Some(game) = puzzles::posed(cx) {
        return puzzles::tell_answer(game, compared, cx);
    }
    cx.tell_when_read(async { Ok(vec![CoachEvent::Compared(Box::new(compared.await?)).into()]) });
}

/// In practice with the coach, comments on the costliest of the moves since the score was `before`.
pub fn comment(play: &Play, before: u32, cx: &mut Context<'_>) {
    let made = before + 1..=play.seen().score();
    if play.stakes != Stakes::Coached || made.is_empty() {
        return;
    }
    let record = play.game().record().clone();
    let comment = move |cancel: &coach::Cancel| {
        let lessons =
            made.rev().take(MAX_COMMENTED).map(|number| coach::lesson(&record, number, cancel));
        let lessons: Vec<coach::Lesson> = lessons.collect::<Option<_>>()?;
        lessons.into_iter().max_by(|one, other| one.choice.cost.total_cmp(&other.choice.cost))
    };
    let comment = cx.runner().consult(Job::OneMove(play.seen().kind), comment);
    cx.tell_when_read(async { Ok(vec![CoachEvent::Comment(Box::new(comment.await?)).into()]) });
}

fn lesson(number: u32, cx: &mut Context<'_>) -> Done {
    with_move(number, cx, move |cx, study| {
        let Study { record, whose, .. } = study.clone();
        let kind = record.deal.kind();
        // The screen shades the lesson's board by its odds.
        let wants_odds = cx.caller.view == View::Screen;
        let work = move |cancel: &coach::Cancel| {
            let lesson = if kind.is_duel() {
                let lesson = Box::new(coach::duel_lesson(&record, number, cancel)?);
                CoachEvent::DuelLesson { lesson, whose }
            } else {
                CoachEvent::Lesson(Box::new(coach::lesson(&record, number, cancel)?))
            };
            let odds = if wants_odds { odds_before(&record, number, cancel) } else { None };
            Some((lesson, odds))
        };
        cx.after(cx.runner().consult(Job::OneMove(kind), work), |cx, (lesson, odds)| {
            cx.memory.study = Some(Box::new(study));
            cx.tell(lesson);
            cx.tell_all(odds.map(|odds| CoachEvent::Odds(odds).into()));
            Ok(())
        })
    })
}

fn odds_before(record: &Record, number: u32, cancel: &coach::Cancel) -> Option<BoardOdds> {
    let game = coach::before(record, number)?;
    let odds = coach::odds(&coach::Position::of(&game), cancel)?;
    Some(BoardOdds { seen: Arc::new(game.seen().clone()), odds })
}

fn ask_for_review(
    study: &Study,
    cx: &Context<'_>,
) -> impl Future<Output = Result<CoachEvent, CommandError>> + use<> {
    let Study { id, record, whose, .. } = study.clone();
    let kind = record.deal.kind();
    let memo = cx.hall.coaches().memo.clone();
    cx.runner().consult(Job::Review(kind, record.moves.len()), move |cancel| {
        Some(if kind.is_duel() {
            let review = coach::duel_review(&record, cancel)?;
            CoachEvent::DuelReview(Box::new(ReviewedDuel { id, whose, review }))
        } else {
            let review = coach::review(&record, &memo, cancel)?;
            CoachEvent::Review(Box::new(ReviewedGame { kind, id, whose, review }))
        })
    })
}

/// Goes on with the replay that is open, or the game that is being studied, or else the last game.
fn with_move(
    number: u32,
    cx: &mut Context<'_>,
    then: impl FnOnce(&mut Context<'_>, Study) -> Done + Send + 'static,
) -> Done {
    check_move(number, cx)?;
    match cx.memory.study.as_deref().filter(|_| cx.memory.replay.is_none()).cloned() {
        Some(study) => cx.after(async { Ok(study) }, then),
        None => cx.after(history::find(None, cx)?, |cx, game| then(cx, study_of(&game, cx)?)),
    }
}

/// Returns the kind of the game that has this move.
fn check_move(number: u32, cx: &Context<'_>) -> Result<Kind, CommandError> {
    let record = match (cx.memory.replay.as_deref(), &cx.memory.study) {
        (None, Some(study)) => &*study.record,
        (replay, _) => {
            let game = replay.map(Replay::game).or(cx.memory.last_game.as_deref());
            let game = game.ok_or(StudyError::NoFinishedGame)?;
            if cx.asker().board_access(game.stakes, cx.hall) == BoardAccess::OnlyFinds {
                return Err(StudyError::SecretGame.into());
            }
            &game.record
        }
    };
    let moves = record.moves.len();
    if (1..=moves).contains(&(number as usize)) {
        Ok(record.deal.kind())
    } else {
        Err(StudyError::NoSuchMove(moves).into())
    }
}

/// A game that is being studied already keeps its second try.
fn study_of(game: &PastGame, cx: &Context<'_>) -> Result<Study, CommandError> {
    match cx.memory.study.as_deref() {
        Some(study) if *study.record == game.record => Ok(study.clone()),
        _ if game.is_secret => Err(StudyError::SecretGame.into()),
        _ => {
            let whose = (game.name != cx.who().name).then(|| game.name.clone());
            Ok(Study { whose, ..Study::new(game.id, game.record.clone()) })
        }
    }
}

/// The game that `play` is a second try at, and the number of the move.
fn retried_by(play: &Play, cx: &Context<'_>) -> Option<(Arc<Record>, u32)> {
    let study = cx.memory.study.as_deref()?;
    Some((study.record.clone(), study.move_retried_by(play)?))
}
