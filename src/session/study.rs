//! Learning from a game that has ended: its review, one of its moves, and a second try at that.

use std::sync::Arc;

use super::activity::Solo;
use super::archive::{self, PastGame};
use super::context::Context;
use super::replay::Replay;
use super::{Done, Event, Mistake, Router, registering};
use crate::coach::{self, Cancel};
use crate::game::Record;
use crate::ids::GameId;
use crate::matches::{Play, Stakes};

/// The game that was last reviewed or tried again. It is forgotten when another ends.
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
}

/// With no id, of the replay that is open, or else of the last game that was no second try.
pub fn review(id: Option<GameId>, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    match cx.memory.study.as_deref() {
        Some(&Study { id: first, ref record, second_try: Some(_) })
            if id.is_none() && replay.is_none() =>
        {
            tell_review(first, record.clone(), cx)
        }
        _ => cx.after(archive::find(id, replay, cx)?, |router, cx, game| {
            // The review's `retry N` must not mean a move of the replay.
            router.close_replay_unless_of(&game.record);
            tell_review(game.id, take_up(game, cx)?, cx)
        }),
    }
}

pub fn lesson(number: u32, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    with_move(number, replay, cx, move |_, cx, record| {
        let kind = record.deal.kind();
        let lesson = move |cancel: &Cancel| coach::lesson(&record, number, cancel);
        let lesson = cx.consult(move |hall| hall.coaches.for_one_move(kind), lesson);
        cx.after(lesson, |_, cx, lesson| cx.answer(Event::Lesson(Box::new(lesson))))
    })
}

pub fn retry(number: u32, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    registering::check_may_play(cx)?;
    with_move(number, replay, cx, move |router, cx, record| {
        let game = coach::before(&record, number).ok_or(Mistake::NoReplay)?;
        // Giving up another game would forget the study.
        let id = cx.memory.study.as_ref().and_then(|study| study.id);
        router.leave(cx);
        let play = Solo::deal(game, Stakes::Practice, cx);
        cx.memory.study = Some(Box::new(Study { id, record, second_try: Some((play.id, number)) }));
        router.begin(Solo::start(play, cx), cx);
        Ok(())
    })
}

/// Fails as `retry` would, so that nobody is asked to give up a game for nothing.
pub fn check_move(number: u32, replay: Option<&Replay>, cx: &Context<'_>) -> Done {
    let studied = cx.memory.study.as_ref().map(|study| &*study.record);
    let last = cx.memory.last_game.as_ref().map(|game| &game.record);
    let record = replay.map(|replay| &replay.game().record).or(studied).or(last);
    let moves = record.ok_or(Mistake::NoFinishedGame)?.moves.len();
    if (1..=moves).contains(&(number as usize)) { Ok(()) } else { Err(Mistake::NoSuchMove(moves)) }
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
    let compared = cx.consult(move |hall| hall.coaches.for_one_move(kind), compare);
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

/// Makes it the game that `review N` and `retry N` are about.
fn take_up(game: PastGame, cx: &mut Context<'_>) -> Result<Arc<Record>, Mistake> {
    if let Some(study) = cx.memory.study.as_ref().filter(|study| *study.record == game.record) {
        return Ok(study.record.clone());
    } else if game.is_secret {
        return Err(Mistake::SecretGame);
    }
    let (id, record) = (game.id, Arc::new(game.record));
    cx.memory.study = Some(Box::new(Study { id, record: record.clone(), second_try: None }));
    Ok(record)
}

fn tell_review(id: Option<GameId>, record: Arc<Record>, cx: &mut Context<'_>) -> Done {
    let (kind, moves) = (record.deal.kind(), record.moves.len());
    let review = move |cancel: &Cancel| coach::review(&record, cancel);
    let review = cx.consult(move |hall| hall.coaches.for_a_review(kind, moves), review);
    cx.after(review, move |_, cx, review| cx.answer(Event::Review(kind, id, Box::new(review))))
}

/// Goes on with the replay that is open, or the game that is being studied, or else the last.
fn with_move(
    number: u32,
    replay: Option<&Replay>,
    cx: &mut Context<'_>,
    then: impl FnOnce(&mut Router, &mut Context<'_>, Arc<Record>) -> Done + Send + 'static,
) -> Done {
    check_move(number, replay, cx)?;
    match cx.memory.study.as_ref().filter(|_| replay.is_none()).map(|study| study.record.clone()) {
        Some(record) => cx.after(async { Ok(record) }, then),
        None => cx.after(archive::find(None, replay, cx)?, |router, cx, game| {
            let record = take_up(game, cx)?;
            then(router, cx, record)
        }),
    }
}
