//! Learning from a game that has ended: its review, one of its moves, and a second try at that.

use std::sync::Arc;

use super::activity::Solo;
use super::archive::{self, PastGame};
use super::context::Context;
use super::replay::Replay;
use super::{CommandError, Done, Event, Router, registering};
use crate::coach::{self, Cancel};
use crate::game::{Kind, Record};
use crate::hall::{BoardAccess, Job};
use crate::ids::GameId;
use crate::matches::{Play, Stakes};

/// The game that was last reviewed or tried again. It is forgotten when another ends.
#[derive(Clone)]
pub struct Study {
    id: Option<GameId>,
    record: Arc<Record>,
    second_try: Option<SecondTry>,
}

/// The game that tries a move again, and that move's number.
type SecondTry = (Option<GameId>, u32);
/// A study as it lies on disk.
pub type Bookmark = (GameId, Option<SecondTry>);

impl Study {
    pub fn bookmark(&self) -> Option<Bookmark> {
        Some((self.id?, self.second_try))
    }

    pub fn reopen((id, second_try): Bookmark, record: Record) -> Self {
        Self { id: Some(id), record: Arc::new(record), second_try }
    }

    /// A game that is being studied already keeps its second try.
    fn of(game: &PastGame, cx: &Context<'_>) -> Result<Self, CommandError> {
        match cx.memory.study.as_deref() {
            Some(study) if *study.record == game.record => Ok(study.clone()),
            _ if game.is_secret => Err(CommandError::SecretGame),
            _ => Ok(Self { id: game.id, record: Arc::new(game.record.clone()), second_try: None }),
        }
    }

    /// Makes it what `review N` and `retry N` are about. This comes last, so that a refusal changes nothing.
    fn take_up(self, cx: &mut Context<'_>) {
        cx.memory.study = Some(Box::new(self));
    }
}

/// With no id, of the replay that is open, or else of the last game that was no second try.
pub fn review(id: Option<GameId>, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    if let Some(study) = cx.memory.study.as_deref()
        && (study.second_try.is_some() && id.is_none() && replay.is_none())
    {
        let review = ask_for_review(study.id, study.record.clone(), cx);
        return cx.after(review, |_, cx, review| cx.answer(review));
    }
    cx.after(archive::find(id, replay, cx)?, |_, cx, game| {
        let study = Study::of(&game, cx)?;
        cx.after(ask_for_review(game.id, study.record.clone(), cx), |router, cx, review| {
            // The review's `retry N` must not mean a move of another game.
            if router.replay().is_some_and(|replay| replay.game().record != game.record) {
                router.open_replay(Replay::new(game, 0), cx)?;
            }
            study.take_up(cx);
            cx.answer(review)
        })
    })
}

pub fn lesson(number: u32, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    with_move(number, replay, cx, move |_, cx, study| {
        let (kind, record) = (study.record.deal.kind(), study.record.clone());
        let lesson = move |cancel: &Cancel| match kind.is_duel() {
            true => {
                coach::duel_lesson(&record, number, cancel).map(Box::new).map(Event::DuelLesson)
            }
            false => coach::lesson(&record, number, cancel).map(Box::new).map(Event::Lesson),
        };
        let lesson = cx.runner().consult(Job::OneMove(kind), lesson);
        cx.after(lesson, |_, cx, lesson| {
            study.take_up(cx);
            cx.answer(lesson)
        })
    })
}

pub fn retry(number: u32, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    registering::check_may_play(cx)?;
    with_move(number, replay, cx, move |router, cx, study| {
        let game = coach::before(&study.record, number).ok_or(CommandError::NoReplay)?;
        router.leave(cx);
        let play = Solo::deal(game, Stakes::Practice, cx);
        Study { second_try: Some((play.id, number)), ..study }.take_up(cx);
        router.begin(Solo::start(play, cx), cx);
        Ok(())
    })
}

/// Fails as `retry` would, so that nobody is asked to give up a game for nothing.
pub fn check_retry(number: u32, replay: Option<&Replay>, cx: &Context<'_>) -> Done {
    if check_move(number, replay, cx)?.is_duel() { Err(CommandError::NoSecondTry) } else { Ok(()) }
}

/// Returns the kind of the game that has this move.
fn check_move(
    number: u32,
    replay: Option<&Replay>,
    cx: &Context<'_>,
) -> Result<Kind, CommandError> {
    let record = match (replay, &cx.memory.study) {
        (None, Some(study)) => &*study.record,
        _ => {
            let game = replay.map(Replay::game).or(cx.memory.last_game.as_deref());
            let game = game.ok_or(CommandError::NoFinishedGame)?;
            if cx.asker().board_access(game.stakes, cx.hall) == BoardAccess::OnlyFinds {
                return Err(CommandError::SecretGame);
            }
            &game.record
        }
    };
    let moves = record.moves.len();
    let has_it = (1..=moves).contains(&(number as usize));
    has_it.then(|| record.deal.kind()).ok_or(CommandError::NoSuchMove(moves))
}

/// Says what is being tried again, or how it went if that move has been made.
pub fn introduce(play: &Play, cx: &mut Context<'_>) {
    match tried_by(play, cx) {
        Some((record, number)) if play.seen().score() < number => {
            cx.tell(Event::Retrying { number, was: record.moves[number as usize - 1] });
        }
        _ => compare(play, 0, cx),
    }
}

/// Says how the new choice compares, if it is among the moves since the score was `before`.
pub fn compare(play: &Play, before: u32, cx: &mut Context<'_>) {
    let Some((record, number)) = tried_by(play, cx).filter(|it| it.1 > before) else { return };
    let Some(&now) = play.game().record().moves.get(number as usize - 1) else { return };
    let kind = record.deal.kind();
    let compare = move |cancel: &Cancel| coach::compare(&record, number, now, cancel);
    let compared = cx.runner().consult(Job::OneMove(kind), compare);
    cx.tell_when_read(async { Ok(vec![Event::Compared(Box::new(compared.await?))]) });
}

/// The game that `play` is a second try at, and the number of the move.
pub fn tried_by(play: &Play, cx: &Context<'_>) -> Option<(Arc<Record>, u32)> {
    let Study { record, second_try: Some((id, number)), .. } = cx.memory.study.as_deref()? else {
        return None;
    };
    let is_it = *id == play.id && record.deal == play.game().record().deal;
    is_it.then(|| (record.clone(), *number))
}

fn ask_for_review(
    id: Option<GameId>,
    record: Arc<Record>,
    cx: &Context<'_>,
) -> impl Future<Output = Result<Event, CommandError>> + use<> {
    let (kind, moves) = (record.deal.kind(), record.moves.len());
    let review = move |cancel: &Cancel| match kind.is_duel() {
        true => coach::duel_review(&record, cancel).map(|it| Event::DuelReview(id, Box::new(it))),
        false => coach::review(&record, cancel).map(|it| Event::Review(kind, id, Box::new(it))),
    };
    cx.runner().consult(Job::Review(kind, moves), review)
}

/// Goes on with the replay that is open, or the game that is being studied, or else the last.
fn with_move(
    number: u32,
    replay: Option<&Replay>,
    cx: &mut Context<'_>,
    then: impl FnOnce(&mut Router, &mut Context<'_>, Study) -> Done + Send + 'static,
) -> Done {
    check_move(number, replay, cx)?;
    match cx.memory.study.as_deref().filter(|_| replay.is_none()).cloned() {
        Some(study) => cx.after(async { Ok(study) }, then),
        None => cx.after(archive::find(None, replay, cx)?, |router, cx, game| {
            let study = Study::of(&game, cx)?;
            then(router, cx, study)
        }),
    }
}
