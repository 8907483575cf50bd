//! A game that one player plays alone. Its moves take no room's lock.

use std::sync::Arc;

use super::{Behaviour, Status, moves};
use crate::coach::{self, Position};
use crate::command::{Advice, Command, PlayCommand, StudyCommand};
use crate::game::{Board, Cell, Game, Move, MoveError, Played, Seen, Tile};
use crate::hall::{Doing, GameView, Job, SoloGames, WatchEnd};
use crate::matches::{Finished, GameEntry, Help, KeptGame, OpenGame, Parked, Play, Stakes};
use crate::players::{ChallengeCode, ResumeCode, Who};
use crate::session::context::{Context, Done, Effect};
use crate::session::handlers::{challenges, leaving, puzzles, study};
use crate::session::state::{PastGame, Place};
use crate::store::Receipt;
use crate::time::RunningTime;
use crate::view::error::{ChallengeError, CommandError, StudyError};
use crate::view::event::{ChallengeEvent, CoachEvent, Event, GameEvent};
use crate::view::protocol::{BoardOdds, ToldCellOdds};
use crate::view::state::{ActivityKind, ActivityView, Prompt};

pub struct Solo {
    games: Arc<SoloGames>,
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
    pub fn deal(games: &SoloGames, game: Game, stakes: Stakes, cx: &Context<'_>) -> Play {
        cx.caller.client.meter.charge_game();
        let id = games.next_id();
        let stakes = if id.is_none() && stakes.is_ranked() { Stakes::Unstored } else { stakes };
        Play::new(id, stakes, game, games.now())
    }

    pub fn start(games: Arc<SoloGames>, play: Play, cx: &mut Context<'_>) -> Box<Self> {
        let solo = Self::enter(games, play, cx.dice().roll(ResumeCode::random), None, cx);
        for entry in solo.play.entries() {
            solo.games.record(entry);
        }
        solo
    }

    pub fn resume(games: Arc<SoloGames>, game: KeptGame, cx: &mut Context<'_>) -> Box<Self> {
        let code = game.open.code.unwrap_or_else(|| cx.dice().roll(ResumeCode::random));
        let parked = game.open.parked;
        Self::enter(games, game.into_play(), code, parked, cx)
    }

    pub fn code(&self) -> ResumeCode {
        self.code
    }

    pub fn stakes(&self) -> Stakes {
        self.play.stakes
    }

    pub fn is_try_of(&self, challenge: ChallengeCode) -> bool {
        self.play.stakes.challenge() == Some(challenge)
    }

    pub fn park(&self, who: &Who) {
        let parked = Parked { since: self.games.now(), last_move: self.last_move };
        self.games.park(self.play.parked(who, self.code, parked));
    }

    /// Unranks the game, and tells the advice once that is stored. The price is paid only now, so a
    /// busy coach costs nothing.
    pub fn give_advice(&mut self, advice: CoachEvent, cx: &mut Context<'_>) -> Done {
        if let Help::Costs(stakes) = self.help() {
            self.play.stakes = stakes;
            self.stakes_stored = self.journal(GameEntry::Changed, cx);
            tracing::info!(parent: &self.play.tag().span(cx.who()), event = "game_unranked");
        }
        if study::is_unanswered(&self.play, cx) {
            puzzles::note_help(cx);
        }
        let runner = cx.runner();
        let receipt = self.stakes_stored;
        cx.after(async move { runner.require_stored(receipt).await }, |cx, ()| cx.answer(advice))
    }

    fn enter(
        games: Arc<SoloGames>,
        play: Play,
        code: ResumeCode,
        parked: Option<Parked>,
        cx: &mut Context<'_>,
    ) -> Box<Self> {
        let resumed = parked.is_some();
        let last_move = parked.map_or_else(|| games.now(), |parked| parked.last_move);
        let mut solo =
            Box::new(Self { games, play, code, stakes_stored: Receipt::default(), last_move });
        let receipt = solo.journal(if resumed { GameEntry::Changed } else { GameEntry::Dealt }, cx);
        if solo.play.stakes.is_helped() || (solo.play.stakes.is_secret() && !resumed) {
            solo.stakes_stored = receipt;
        }
        solo.games.register(code, cx.caller.holder.clone());
        let kind = solo.play.seen().kind;
        cx.memory.kind = kind;
        cx.memory.listing = None;
        cx.memory.last_code = Some(code);
        // To the player, a game that the coach has helped with is practice like any other.
        let stakes = if solo.play.stakes.is_helped() { Stakes::Practice } else { solo.play.stakes };
        cx.tell(GameEvent::started(kind, stakes, resumed));
        cx.tell_code(Some(code));
        cx.caller.status.show(None, solo.for_spectators());
        study::introduce(&solo.play, cx);
        solo.show(cx);
        solo
    }

    fn help(&self) -> Help {
        self.play.stakes.help(self.play.seen().score())
    }

    fn board(&self) -> Arc<Seen> {
        self.play.game().shared()
    }

    fn shown(&self) -> GameView {
        GameView::alone(self.play.id, self.board())
    }

    fn for_spectators(&self) -> Option<GameView> {
        (!self.play.stakes.is_secret()).then(|| self.shown())
    }

    fn journal(&self, entry: fn(Box<OpenGame>) -> GameEntry, cx: &Context<'_>) -> Receipt {
        self.games.record(entry(Box::new(self.play.open(cx.who(), Some(self.code)))))
    }

    fn make_move(
        &mut self,
        next: Move,
        cx: &Context<'_>,
    ) -> Result<(Played, Arc<Seen>), CommandError> {
        // The status lets go of the board first, or the move would have to copy it.
        let mut game_view = cx.caller.status.lock_game_view();
        let moved = self.play.play(next);
        let (played, entry) = moved.inspect_err(|_| game_view.put_back(self.for_spectators()))?;
        if let Some(entry) = entry {
            self.games.record(entry);
        }
        let mut outcome = Some(played.outcome);
        if let Some(finished) = &played.finished_round {
            let finished = |game| GameView { seen: Arc::new(finished.clone()), ..game };
            game_view.show(outcome.take(), self.for_spectators().map(finished));
        }
        game_view.show(outcome, self.for_spectators());
        drop(game_view);
        self.games.note_move(cx.who(), self.play.tag(), &played, self.play.seen());
        Ok((played, self.board()))
    }

    fn play(&mut self, command: &PlayCommand, cx: &mut Context<'_>) -> Done {
        // A crash would take these moves back, and the player would go on knowing what they have shown.
        if self.play.stakes.is_secret()
            && (cx.is_disk_failing() || !cx.is_stored(self.stakes_stored))
        {
            return Err(ChallengeError::TryPaused.into());
        }
        if !self.games.takes_moves(self.play.stakes) {
            return Err(ChallengeError::ChallengeClosed.into());
        }
        let before = self.play.seen().score();
        let (last, done) = moves::make(command, self.play.stakes.is_ranked(), cx, |next, cx| {
            self.make_move(next, cx)
        });
        if last.is_some() {
            self.last_move = self.games.now();
        }
        if self.play.game().is_over() {
            self.end(cx);
            cx.request(Effect::ToResult(Box::new(self.play.game().clone())))?;
        } else if let Some(seen) = last {
            cx.tell(GameEvent::Board(seen));
        }
        study::compare(&self.play, before, cx);
        study::comment(&self.play, before, cx);
        done
    }

    fn mark(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        let (marked, entry) = self.play.toggle_mark(cell)?;
        if let Some(entry) = entry {
            self.games.record(entry);
        }
        cx.caller.status.show(None, self.for_spectators());
        cx.tell(GameEvent::marked(cell, marked));
        cx.answer(GameEvent::Board(self.board()))
    }

    /// Records the game's end, whether it was won, lost or abandoned.
    fn end(&self, cx: &mut Context<'_>) {
        self.games.unregister(self.code);
        let finished = self.play.finished(cx.who(), self.games.now());
        let Finished { id, stakes, .. } = finished;
        let record = finished.record.clone();
        let receipt = self.games.end(finished);
        if !record.moves.is_empty() {
            // A game without an id is never stored, so nothing has to wait for it.
            let receipt = if id.is_some() { receipt } else { Receipt::default() };
            let past = PastGame::new(id, cx.who().name.clone(), stakes, record, receipt);
            cx.note_played(id);
            cx.memory.last_game = Some(Box::new(past));
            if !study::is_second_try(&self.play, cx) {
                cx.memory.study = None;
            }
        }
    }

    fn advise(&self, advice: Advice, cx: &mut Context<'_>) -> Done {
        let seen = self.board();
        check_advice(advice, &seen)?;
        let position = Position::of(self.play.game());
        let code = self.code;
        let kind = seen.kind;
        let think = move |cancel: &coach::Cancel| {
            Some(match advice {
                Advice::Odds => {
                    CoachEvent::Odds(BoardOdds { seen, odds: coach::odds(&position, cancel)? })
                }
                Advice::CellOdds(cell) => CoachEvent::CellOdds(ToldCellOdds {
                    kind,
                    odds: coach::cell_odds(&position, cell, cancel)?,
                }),
                Advice::Hint => CoachEvent::Hint(Box::new(coach::hint(&position, cancel)?)),
            })
        };
        let advice = cx.runner().consult(Job::OneMove(kind), think);
        cx.after(advice, move |cx, advice| cx.request(Effect::Advice(code, Box::new(advice))))
    }
}

impl Behaviour for Solo {
    fn prompt(&self) -> Prompt {
        Prompt::for_a_move(self.play.seen().kind)
    }

    fn view(&self) -> ActivityView {
        ActivityView {
            kind: ActivityKind::Playing(self.play.stakes),
            game: Some(self.shown()),
            resume_code: Some(self.code),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn status(&self) -> Status {
        let seen = self.play.seen();
        let is_secret = self.play.stakes.is_secret();
        Status {
            doing: Doing::Playing { kind: seen.kind, score: seen.score(), found: seen.found() },
            unwatchable: is_secret.then_some(WatchEnd::InChallenge),
            is_busy: is_secret,
            table: (!is_secret).then_some(seen.kind),
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        cx.tell(GameEvent::Board(self.board()));
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Play(moves @ (PlayCommand::Dig(_) | PlayCommand::Steps(_))) => {
                self.play(moves, cx)
            }
            Command::Play(PlayCommand::Mark(cell)) => self.mark(*cell, cx),
            Command::Play(PlayCommand::Advise(_)) if self.help() == Help::Barred => {
                Err(StudyError::CoachBarred.into())
            }
            Command::Play(PlayCommand::Advise(advice)) => self.advise(*advice, cx),
            Command::Choice(_) | Command::Size(_) => Err(moves::not_a_move(self.play.seen().kind)),
            Command::Standings => challenges::show(self.play.stakes.challenge()?, 1, cx),
            Command::Study(StudyCommand::Review(None)) if !study::is_second_try(&self.play, cx) => {
                Err(StudyError::GameNotOver.into())
            }
            _ if command.resumes(self.code) => {
                cx.call_attention();
                cx.answer(GameEvent::Board(self.board()))
            }
            _ => return None,
        })
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Event>, CommandError> {
        let stakes = self.play.stakes;
        let seen = self.play.seen();

        if let &Command::Play(PlayCommand::Advise(advice)) = command
            && let Help::Costs(helped) = self.help()
        {
            check_advice(advice, seen)?;
            let counts_as = helped.counts_as(seen.kind, None, seen.score().max(1));
            return Ok(Some(CoachEvent::Unranking { counts_as }.into()));
        }
        let is_at_stake =
            stakes.is_worth_keeping(seen.kind, seen.score()) && !command.resumes(self.code);
        if !is_at_stake || !leaving::would_leave(command, cx)? {
            return Ok(None);
        }
        let counts_as = stakes.counts_as(seen.kind, None, seen.score());
        Ok(Some(match stakes {
            Stakes::Challenge(_) => ChallengeEvent::LeavingChallenge { own_board: false }.into(),
            Stakes::OwnBoard(_) => ChallengeEvent::LeavingChallenge { own_board: true }.into(),
            _ => GameEvent::LeavingGame { counts_as }.into(),
        }))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        if self.games.is_overdue(self.play.stakes) {
            self.end(cx);
            cx.tell(ChallengeEvent::TryExpired);
            cx.go_to_menu();
        }
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        self.journal(GameEntry::Changed, cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        self.games.unregister(self.code);
        self.code = cx.dice().roll(ResumeCode::random);
        self.games.register(self.code, cx.caller.holder.clone());
        cx.memory.last_code = Some(self.code);
        self.journal(GameEntry::Changed, cx);
        cx.tell_code(Some(self.code));
    }

    fn outlasts_quitting(&self) -> bool {
        let stakes = self.play.stakes;
        let seen = self.play.seen();
        stakes != Stakes::Ranked && stakes.is_worth_keeping(seen.kind, seen.score())
    }

    fn leave(&mut self, cx: &mut Context<'_>) {
        self.end(cx);
        cx.caller.status.show(None, None);
    }

    fn step_away(&mut self, cx: &mut Context<'_>) {
        self.park(cx.who());
    }

    fn place(&self) -> Place {
        self.play.id.map_or(Place::Menu, |id| Place::Game { id })
    }
}

/// A cell has odds only if it is on the board and closed.
fn check_advice(advice: Advice, seen: &Seen) -> Result<(), MoveError> {
    let Advice::CellOdds(cell) = advice else { return Ok(()) };
    match &seen.board {
        _ if !seen.grid().contains(cell) => Err(MoveError::OffBoard(seen.grid())),
        Board::Field(field) if !field.tile(cell).is_some_and(Tile::is_closed) => {
            Err(MoveError::AlreadyOpen(cell))
        }
        _ => Ok(()),
    }
}
