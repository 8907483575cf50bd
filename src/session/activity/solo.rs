//! A game that one player plays alone. Its moves take no room's lock.

use std::sync::Arc;

use super::{Activity, ActivityView, Ended, Menu, Place, moves};
use crate::coach::{self, Position};
use crate::game::{Cell, Game, Move, Played, Seen};
use crate::hall::{Hall, Job, Shown};
use crate::ids::GameId;
use crate::matches::{GameEntry, Help, KeptGame, OpenGame, Parked, Play, Stakes};
use crate::players::{ChallengeCode, ResumeCode, Who, log};
use crate::session::archive::PastGame;
use crate::session::command::{Advice, Command};
use crate::session::context::Context;
use crate::session::{
    CommandError, Done, Event, Prompt, Remark, Stage, challenges, starting, study,
};
use crate::store::{Change, Receipt};
use crate::time::RunningTime;

pub struct Solo {
    play: Play,
    code: ResumeCode,
    /// Until this is stored, a crash could bring the game back with its earlier stakes, or give a
    /// second try at its board.
    stakes_stored: Receipt,
    /// The time of the last move, or of the deal if there is none.
    last_move: RunningTime,
}

impl Solo {
    /// Gives a new game its id. A second try begins with moves already made.
    pub fn deal(game: Game, stakes: Stakes, cx: &Context<'_>) -> Play {
        cx.caller.seat.meter.charge_game();
        let id = cx.hall.journal.game_ids.next_reserved().map(GameId);
        let stakes = if id.is_none() && stakes.is_ranked() { Stakes::Unstored } else { stakes };
        Play::new(id, stakes, game, cx.hall.clock.running())
    }

    pub fn start(play: Play, cx: &mut Context<'_>) -> Self {
        let solo = Self::enter(play, cx.hall.roll(ResumeCode::random), None, cx);
        cx.hall.journal.write(solo.play.entries().map(Change::Game));
        solo
    }

    pub fn resume(game: KeptGame, cx: &mut Context<'_>) -> Self {
        let code = game.open.code.unwrap_or_else(|| cx.hall.roll(ResumeCode::random));
        let parked = game.open.parked;
        Self::enter(game.into_play(), code, parked, cx)
    }

    pub fn code(&self) -> ResumeCode {
        self.code
    }

    pub fn is_try_of(&self, challenge: ChallengeCode) -> bool {
        self.play.stakes.challenge() == Some(challenge)
    }

    pub fn park(&self, who: &Who, hall: &Hall) {
        let parked = Parked { since: hall.clock.running(), last_move: self.last_move };
        hall.park(self.play.parked(who, self.code, parked));
    }

    fn enter(play: Play, code: ResumeCode, parked: Option<Parked>, cx: &mut Context<'_>) -> Self {
        let resumed = parked.is_some();
        let last_move = parked.map_or_else(|| cx.hall.clock.running(), |parked| parked.last_move);
        let mut solo = Self { play, code, stakes_stored: Receipt::default(), last_move };
        let receipt = solo.journal(if resumed { GameEntry::Changed } else { GameEntry::Dealt }, cx);
        if solo.play.stakes.is_helped() || (solo.play.stakes.is_secret() && !resumed) {
            solo.stakes_stored = receipt;
        }
        cx.directory.add_game(code, cx.handle);
        let (kind, stakes) = (solo.play.seen().kind, solo.play.stakes);
        (cx.memory.kind, cx.memory.listing, cx.memory.last_code) = (kind, None, Some(code));
        // To the player, a game that the coach has helped with is practice like any other.
        let stakes = if stakes.is_helped() { Stakes::Practice } else { stakes };
        cx.tell(Event::Started { kind, stakes, resumed });
        cx.tell_code(code);
        cx.caller.face.show(None, solo.for_spectators());
        study::introduce(&solo.play, cx);
        solo.show(cx);
        solo
    }

    fn board(&self) -> Arc<Seen> {
        self.play.game().shared()
    }

    fn shown(&self) -> Shown {
        Shown::alone(self.play.id, self.board())
    }

    fn for_spectators(&self) -> Option<Shown> {
        (!self.play.stakes.is_secret()).then(|| self.shown())
    }

    fn journal(&self, entry: fn(Box<OpenGame>) -> GameEntry, cx: &Context<'_>) -> Receipt {
        cx.hall.record([Change::Game(entry(Box::new(self.play.open(cx.who(), Some(self.code)))))])
    }

    fn make_move(
        &mut self,
        next: Move,
        cx: &Context<'_>,
    ) -> Result<(Played, Arc<Seen>), CommandError> {
        let mut window = cx.caller.face.window();
        let moved = self.play.play(next);
        let (played, entry) = moved.inspect_err(|_| window.put_back(self.for_spectators()))?;
        cx.hall.journal.write(entry.map(Change::Game));
        let mut outcome = Some(played.outcome);
        if let Some(finished) = &played.finished_round {
            let finished = |game| Shown { seen: Arc::new(finished.clone()), ..game };
            window.show(outcome.take(), self.for_spectators().map(finished));
        }
        window.show(outcome, self.for_spectators());
        drop(window);
        cx.hall.note_move(cx.who(), self.play.tag(), &played, self.play.seen());
        Ok((played, self.board()))
    }

    fn play(&mut self, command: &Command, cx: &mut Context<'_>) -> Done {
        // A crash would take these moves back, and the player would go on knowing what they have shown.
        if self.play.stakes.is_secret()
            && (cx.hall.journal.is_failing() || !cx.hall.journal.is_stored(self.stakes_stored))
        {
            return Err(CommandError::TryPaused);
        }
        let challenge = self.play.stakes.challenge();
        if challenge.is_some_and(|code| !cx.hall.challenges.takes_moves(cx.hall, code)) {
            return Err(CommandError::ChallengeClosed);
        }
        let before = self.play.seen().score();
        let (last, done) = moves::make(command, cx, |next, cx| self.make_move(next, cx));
        if last.is_some() {
            self.last_move = cx.hall.clock.running();
        }
        if self.play.game().is_over() {
            let ended = Ended::new(self.end(cx), self.play.game().clone(), Default::default(), cx);
            cx.turn_to(ended);
        } else if let Some(seen) = last {
            cx.tell(Event::Board(seen));
        }
        study::compare(&self.play, before, cx);
        done
    }

    fn mark(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        let (marked, entry) = self.play.toggle_mark(cell)?;
        cx.hall.journal.write(entry.map(Change::Game));
        cx.caller.face.show(None, self.for_spectators());
        cx.tell(Event::Marked(cell, marked));
        cx.answer(Event::Board(self.board()))
    }

    /// Won, lost or abandoned.
    fn end(&self, cx: &mut Context<'_>) -> PastGame {
        cx.directory.remove_game(self.code);
        let finished = self.play.finished(cx.who(), cx.hall.clock.running());
        let (id, name, stakes) = (finished.id, finished.who.name.clone(), finished.stakes);
        let (record, receipt) = (finished.record.clone(), cx.hall.end_game(finished));
        let (receipt, is_secret) = (id.map(|_| receipt).unwrap_or_default(), stakes.is_secret());
        let past = PastGame { id, name, stakes, record, receipt, is_secret, rival: None };
        if !past.record.moves.is_empty() {
            cx.profile.has_guest_games |= id.is_some() && past.name.is_guest();
            cx.memory.last_game = Some(Box::new(past.clone()));
            if study::tried_by(&self.play, cx).is_none() {
                cx.memory.study = None;
            }
        }
        past
    }

    fn advise(&self, advice: Advice, cx: &mut Context<'_>) -> Done {
        let (seen, position, code) = (self.board(), Position::of(self.play.game()), self.code);
        let kind = seen.kind;
        let think = move |cancel: &coach::Cancel| match advice {
            Advice::Odds => coach::odds(&position, cancel).map(|odds| Event::Odds(seen, odds)),
            Advice::Hint => coach::hint(&position, cancel).map(|hint| Event::Hint(Box::new(hint))),
        };
        let advice = cx.runner().consult(Job::OneMove(kind), think);
        // The price is paid only now: a busy coach costs nothing. If the game has been resumed
        // elsewhere meanwhile, it is still ranked, and so the advice is withheld.
        cx.after(advice, move |router, cx, advice| {
            let solo = router.activity_as::<Self>().filter(|solo| solo.code == code);
            let (receipt, hall) =
                (solo.ok_or(CommandError::NoGame)?.pay_for_help(cx), cx.hall.clone());
            let paid = async move {
                hall.journal.wait(receipt).await.then_some(advice).ok_or(CommandError::StillStoring)
            };
            cx.after(paid, |_, cx, advice| cx.answer(advice))
        })
    }

    fn pay_for_help(&mut self, cx: &Context<'_>) -> Receipt {
        if let Help::Costs(stakes) = self.play.stakes.help() {
            self.play.stakes = stakes;
            self.stakes_stored = self.journal(GameEntry::Changed, cx);
            log!(info, cx.who(), in self.play.tag(), "game_unranked");
        }
        self.stakes_stored
    }

    fn is_own_code(&self, command: &Command) -> bool {
        matches!(command, Command::Resume(code) if ResumeCode::read(code) == Some(self.code))
    }
}

impl Activity for Solo {
    fn prompt(&self) -> Prompt {
        moves::prompt(self.play.seen().kind)
    }

    fn sight(&self) -> ActivityView {
        ActivityView {
            stage: Stage::Playing(self.play.stakes),
            game: Some(self.shown()),
            resume_code: Some(self.code),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        cx.tell(Event::Board(self.board()));
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Dig(_) | Command::Steps(_) => self.play(command, cx),
            Command::Mark(cell) => self.mark(*cell, cx),
            Command::Advise(_) if self.play.stakes.help() == Help::Barred => {
                Err(CommandError::CoachBarred)
            }
            Command::Advise(advice) => self.advise(*advice, cx),
            Command::Choice(_) | Command::Size(_) => Err(moves::wrong_kind(self.play.seen().kind)),
            Command::Standings => challenges::show(self.play.stakes.challenge()?, 1, cx),
            Command::Review(None) if study::tried_by(&self.play, cx).is_none() => {
                Err(CommandError::GameNotOver)
            }
            _ if self.is_own_code(command) => {
                cx.call_attention();
                cx.answer(Event::Board(self.board()))
            }
            _ => return None,
        })
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Remark>, CommandError> {
        let (stakes, seen) = (self.play.stakes, self.play.seen());
        let counts_as = |stakes: Stakes, moves: u32| stakes.counts_as(seen.kind, None, moves);
        if let (Command::Advise(_), Help::Costs(then)) = (command, stakes.help()) {
            return Ok(Some(Remark::Unranking { counts_as: counts_as(then, seen.score().max(1)) }));
        }
        let is_at_stake =
            stakes.is_worth_keeping(seen.kind, seen.score()) && !self.is_own_code(command);
        Ok((is_at_stake && starting::would_leave(command, cx)?).then(|| match stakes.challenge() {
            Some(_) => Remark::LeavingChallenge,
            None => Remark::LeavingGame { counts_as: counts_as(stakes, seen.score()) },
        }))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        if is_overdue(self.play.stakes, cx.hall) {
            self.end(cx);
            cx.tell(Remark::TryExpired);
            cx.turn_to(Menu::default());
        }
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        self.journal(GameEntry::Changed, cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        cx.directory.remove_game(self.code);
        self.code = cx.hall.roll(ResumeCode::random);
        cx.directory.add_game(self.code, cx.handle);
        cx.memory.last_code = Some(self.code);
        self.journal(GameEntry::Changed, cx);
        cx.tell_code(self.code);
    }

    fn outlasts_quitting(&self) -> bool {
        let (stakes, seen) = (self.play.stakes, self.play.seen());
        stakes != Stakes::Ranked && stakes.is_worth_keeping(seen.kind, seen.score())
    }

    fn leave(self: Box<Self>, cx: &mut Context<'_>) {
        self.end(cx);
        cx.caller.face.show(None, None);
    }

    fn step_away(self: Box<Self>, cx: &mut Context<'_>) {
        self.park(cx.who(), cx.hall);
        cx.directory.remove_game(self.code);
    }

    fn place(&self) -> Place {
        self.play.id.map_or(Place::Menu, |id| Place::Game { id })
    }
}

/// Whether this is a try that may not go on any more.
pub fn is_overdue(stakes: Stakes, hall: &Hall) -> bool {
    stakes.challenge().is_some_and(|code| !hall.challenges.lets_try_go_on(hall, code))
}

/// Tells a player who comes back that the game which they left has expired.
pub fn tell_of_expiry(game: GameId, cx: &mut Context<'_>) {
    let (player, receipt) = (cx.who().id, cx.hall.journal.receipt());
    let read = cx.runner().read_after(receipt, move |it| it.was_abandoned(game, player));
    cx.tell_when_read(async {
        Ok(Vec::from_iter(read.await?.then_some(Remark::GameExpired.into())))
    });
}
