//! Asking the coach.

use super::question::Consent;
use super::{Activity, Done, Event, Mistake, Remark, Session};
use crate::coach::{self, Cancel, Coach, Position};
use crate::command::{Advice, Command};
use crate::hall::log;

impl Session {
    pub(super) async fn advise(&mut self, advice: Advice, consent: Consent) -> Done {
        if self.racing().is_some() || self.is_spectator() || self.replay.is_some() {
            return Err(Mistake::CoachBarred);
        }
        let asked = self
            .seat
            .with_play(|play| (play.ranked, play.game.seen().clone(), Position::of(&play.game)));
        let (ranked, seen, position) = asked.ok_or_else(|| self.why_no_game())?;
        if ranked && consent == Consent::NotAsked {
            return self.confirm(Remark::Unranking, Command::Advise(advice));
        }
        let coach = self.hall.coaches.for_one_move(seen.kind);
        let event = match advice {
            Advice::Odds => {
                Event::Odds(seen, self.consult(coach, move |c| coach::odds(&position, c)).await?)
            }
            Advice::Hint => Event::Hint(Box::new(
                self.consult(coach, move |c| coach::hint(&position, c)).await?,
            )),
        };
        // Only now: a busy coach costs nothing. If the game has been resumed elsewhere meanwhile,
        // it is still ranked, and so the advice is withheld.
        let was_ranked = self.seat.with_play(|play| std::mem::take(&mut play.ranked));
        if was_ranked.ok_or(Mistake::NoGame)? {
            log!(info, self.who, "game_unranked");
        }
        self.answer(event)
    }

    pub(super) async fn review(&mut self) -> Done {
        let is_playing = matches!(self.activity, Activity::Playing(_))
            || self.racing().is_some_and(|racing| racing.is_running());
        let record = match &self.replay {
            Some(replay) => replay.record.clone(),
            None if is_playing => return Err(Mistake::GameNotOver),
            None => self.last_game.as_deref().ok_or(Mistake::NoFinishedGame)?.clone(),
        };
        let kind = record.deal.kind();
        let coach = self.hall.coaches.for_a_review(&record);
        let review = self.consult(coach, move |cancel| coach::review(&record, cancel)).await?;
        self.answer(Event::Review(kind, Box::new(review)))
    }

    /// The work is dropped if the player leaves or the server stops.
    async fn consult<T: Send + 'static>(
        &self,
        coach: &Coach,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Result<T, Mistake> {
        tokio::select! {
            answer = coach.ask(work) => answer.map_err(|_| Mistake::CoachBusy),
            () = self.seat.hung_up() => Err(Mistake::CoachBusy),
            () = self.hall.closing.cancelled() => Err(Mistake::CoachBusy),
        }
    }
}
