//! Moves and marks, alone or in a race, and a game's end.

use super::scene::lives;
use super::{Activity, Done, Event, Mistake, Remark, Session};
use crate::game::{Board, Cell, Ending, Game, Move, MoveError, Outcome, Played, Seen};
use crate::hall::{Doing, count, log, log_finish};

impl Session {
    /// Makes the moves until one is refused, meets a guard or ends the game.
    pub(super) async fn play(&mut self, moves: &[Move]) -> Done {
        let mut last: Option<Seen> = None;
        let mut refusal = Ok(());
        for &next in moves {
            let (played, seen) = match self.act(|game| Ok((game.play(next)?, game.seen().clone())))
            {
                Ok(moved) => moved,
                Err(mistake) => {
                    refusal = Err(mistake);
                    break;
                }
            };
            if let Some(Seen { board: Board::Hunt(hunt), .. }) = &last {
                self.tell(Event::Distances(hunt.distances()));
            }
            let stops = matches!(played.outcome, Outcome::Caught(_)) || seen.ending().is_some();
            self.note_move(played, &seen);
            last = Some(seen);
            if stops {
                break;
            }
        }
        let Some(seen) = last else { return refusal };
        match (&self.activity, seen.ending()) {
            (Activity::Racing(_), _) => self.after_race_move(seen),
            (_, Some(ending)) => Box::pin(self.finish(ending)).await,
            (_, None) => self.tell(Event::Board(seen)),
        }
        refusal
    }

    pub(super) fn mark(&mut self, cell: Cell) -> Done {
        let (marked, seen) = self.act(|game| Ok((game.toggle_mark(cell)?, game.seen().clone())))?;
        self.seat.show(None, Some(&seen));
        self.tell(Event::Marked(cell, marked));
        self.answer(Event::Board(seen))
    }

    /// Why a move has no game to go to.
    pub(super) fn why_no_game(&self) -> Mistake {
        match &self.activity {
            _ if self.is_spectator() || self.replay.is_some() => Mistake::OnlyWatching,
            Activity::Racing(racing) if !racing.is_running() => Mistake::RaceNotRunning,
            Activity::Racing(racing) if racing.board().is_none() => Mistake::OnlyWatching,
            Activity::Racing(_) | Activity::Ended(_) => Mistake::GameOver,
            _ => Mistake::NoGame,
        }
    }

    fn act<T>(
        &mut self,
        act: impl FnOnce(&mut Game) -> Result<T, MoveError>,
    ) -> Result<T, Mistake> {
        let acted = match &self.activity {
            Activity::Playing(_) => self.seat.with_play(|play| act(&mut play.game)),
            Activity::Racing(racing) => racing.ticket.and_then(|own| racing.race.play(own, act)),
            _ => None,
        };
        let Some(acted) = acted else {
            self.catch_up();
            return Err(self.why_no_game());
        };
        Ok(acted?)
    }

    fn note_move(&mut self, Played { outcome, finished_round }: Played, seen: &Seen) {
        count(&self.hall.counters.moves);
        self.log_move(outcome, finished_round.as_ref().unwrap_or(seen));
        self.tell(Event::Played(outcome, lives(seen)));
        self.seat.show(Some(outcome), Some(finished_round.as_ref().unwrap_or(seen)));
        if let Some(finished) = finished_round {
            self.seat.show(None, Some(seen));
            self.tell(Event::RoundWon(finished));
        }
    }

    fn log_move(&self, outcome: Outcome, seen: &Seen) {
        // Every racer has this board, and the log may be on a wall.
        let told = self.racing().is_none().then_some(outcome);
        let (row, col) = told.map(|outcome| (outcome.cell().row, outcome.cell().col)).unzip();
        let outcome = told.map(Outcome::as_str);
        match &seen.board {
            Board::Field(field) => {
                let (digs, left) = (field.digs(), field.left());
                log!(info, self.who, "dig", row, col, outcome, digs, left);
            }
            Board::Hunt(hunt) => {
                let (steps, lives) = (hunt.steps(), hunt.lives());
                log!(info, self.who, "step", row, col, outcome, steps, lives);
            }
        }
    }

    async fn finish(&mut self, ending: Ending) {
        let Some(play) = self.hall.games.end(&self.seat) else { return self.catch_up() };
        let (seen, record) = (play.game.disclosed(), play.game.record().clone());
        let (kind, score) = (seen.kind, seen.score());
        count(&self.hall.counters.games_finished);
        log_finish(&self.who, kind, Some(ending), score, Some(&record.deal));
        self.tell(Event::Board(seen.clone()));
        self.tell(Event::Finished { kind, ending, score });
        self.tell(Event::SameBoard(record.deal.clone()));
        self.set_activity(Activity::Ended(Box::new(seen)));
        self.last_game = Some(Box::new(record.clone()));
        if play.ranked && ending == Ending::Won {
            self.submit(record).await;
        }
    }

    fn after_race_move(&mut self, seen: Seen) {
        let Activity::Racing(racing) = &mut self.activity else { return };
        let (kind, score, ending) = (seen.kind, seen.score(), seen.ending());
        racing.is_to_move = ending.is_none();
        let (code, found, is_small) = (racing.race.code, seen.found(), racing.is_small());
        self.seat.set_doing(Doing::Racing { code, kind, score, found });
        self.tell(Event::Board(seen));
        if let Some(ending) = ending {
            count(&self.hall.counters.games_finished);
            log_finish(&self.who, kind, Some(ending), score, None);
            self.racing().inspect(|racing| racing.race.note_finish());
            self.tell(Event::Finished { kind, ending, score });
        }
        self.follow_race(is_small || ending.is_some());
        if let Some(racing) = self.racing().filter(|racing| racing.is_running()) {
            self.tell(Event::RaceProgress(racing.view()));
            self.events.extend(ending.map(|_| Remark::WaitingForOthers.into()));
        }
    }
}
