//! The games that players play alone. Each is either being played, or parked until somebody
//! resumes it by its code or its player comes back.

mod parking;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

pub use parking::Parking;

use super::challenges::Challenges;
use super::members::Members;
use super::recorder::Recorder;
use crate::game::{Played, Seen};
use crate::ids::{GameId, PlayerId};
use crate::matches::{Finished, GameEntry, KeptGame, RevealedGame, Stakes, Tag};
use crate::players::{Member, ResumeCode, Who};
use crate::store::{Change, Receipt};
use crate::time::RunningTime;
use parking::Owner;

/// A player who is playing a game, which somebody else may take over with its code.
pub trait GameHolder: Send + Sync {
    /// Parks the game that has this code, if the player still has it.
    fn surrender(&self, code: ResumeCode);
}

pub struct SoloGames {
    recorder: Arc<Recorder>,
    members: Arc<Members>,
    challenges: Arc<Challenges>,
    state: Mutex<State>,
}

/// One lock covers both, so that a game which is being parked is always found in one of them.
struct State {
    playing: BTreeMap<ResumeCode, Weak<dyn GameHolder>>,
    parking: Parking,
}

impl SoloGames {
    pub(super) fn new(
        parking: Parking,
        recorder: Arc<Recorder>,
        members: Arc<Members>,
        challenges: Arc<Challenges>,
    ) -> Self {
        let state = Mutex::new(State { playing: BTreeMap::new(), parking });
        Self { recorder, members, challenges, state }
    }

    pub fn now(&self) -> RunningTime {
        self.recorder.clock.running()
    }

    /// Returns `None` while too much waits for the disk. A game without an id is not stored.
    pub fn next_id(&self) -> Option<GameId> {
        self.recorder.journal.game_ids.next_reserved().map(GameId)
    }

    /// From here on, this code takes the game away from `holder`.
    pub fn register(&self, code: ResumeCode, holder: Weak<dyn GameHolder>) {
        self.state.lock().playing.insert(code, holder);
    }

    pub fn unregister(&self, code: ResumeCode) {
        self.state.lock().playing.remove(&code);
    }

    pub fn record(&self, entry: GameEntry) -> Receipt {
        self.recorder.record([Change::Game(entry)])
    }

    pub fn note_move(&self, who: &Who, game: Tag, played: &Played, seen: &Seen) {
        self.recorder.note_move(who, game, played, seen);
    }

    pub fn end(&self, game: Finished) -> Receipt {
        let challenge = game.stakes.challenge();
        let player = game.who.id;
        let is_late =
            game.stakes.shared_challenge().is_some_and(|code| self.challenges.is_revealed(code));
        let late_try = is_late.then(|| RevealedGame::from(game.clone()));
        let receipt = self.record(GameEntry::Ended(Box::new(game)));
        if let Some(game) = late_try {
            self.recorder.reveals.log(vec![game]);
        }
        // This comes second, so that whoever finds a try over can wait for its end to be stored.
        if let Some(code) = challenge {
            self.challenges.end_try(code, player);
        }
        receipt
    }

    pub fn park(&self, game: KeptGame) {
        self.record(GameEntry::Changed(Box::new(game.open.clone())));
        let owner = self.owner_of(&game);
        let mut state = self.state.lock();
        if let Some(code) = game.open.code {
            state.playing.remove(&code);
        }
        let pushed_out = state.parking.add(game, owner);
        drop(state);
        self.expire(pushed_out);
    }

    /// Parks the game that has this code, if somebody is playing it. This takes that player's
    /// lock, so the caller must hold no player's.
    pub fn dislodge(&self, code: ResumeCode) {
        let holder = self.state.lock().playing.get(&code).and_then(Weak::upgrade);
        if let Some(holder) = holder {
            holder.surrender(code);
        }
    }

    pub fn take_parked(&self, code: ResumeCode) -> Option<KeptGame> {
        self.state.lock().parking.take(code)
    }

    /// Takes the player's parked game. A try that may not go on any more is ended instead.
    pub fn take_parked_of(&self, player: PlayerId) -> Option<KeptGame> {
        let game = self.state.lock().parking.take_of(player)?;
        if self.is_overdue(game.open.stakes) {
            self.end(game.expired());
            return None;
        }
        Some(game)
    }

    #[cfg(test)]
    pub fn is_parked(&self, code: ResumeCode) -> bool {
        self.state.lock().parking.holds(code)
    }

    pub fn has(&self, code: ResumeCode) -> bool {
        let state = self.state.lock();
        state.playing.contains_key(&code) || state.parking.holds(code)
    }

    /// Whether this is a try that has to end, since its challenge has closed.
    pub fn is_overdue(&self, stakes: Stakes) -> bool {
        stakes.challenge().is_some_and(|code| !self.challenges.lets_try_go_on(code))
    }

    pub fn takes_moves(&self, stakes: Stakes) -> bool {
        stakes.challenge().is_none_or(|code| self.challenges.takes_moves(code))
    }

    pub(super) fn parked_count(&self) -> usize {
        self.state.lock().parking.len()
    }

    /// Parks a game that the last server has left open.
    pub(super) fn restore(&self, game: KeptGame) {
        let owner = self.owner_of(&game);
        self.state.lock().parking.restore(game, owner);
    }

    /// Drops an erased player's game without a trace in the record.
    pub(super) fn forget(&self, player: PlayerId) {
        self.state.lock().parking.take_of(player);
    }

    /// Ends the parked games that have waited too long, and the tries whose challenge is final.
    pub(super) fn tick(&self) {
        let is_kept = |code| self.challenges.is_kept(code);
        let expired = self.state.lock().parking.take_expired(self.now(), is_kept);
        self.expire(expired);
    }

    pub(super) fn expire(&self, games: impl IntoIterator<Item = KeptGame>) {
        for game in games {
            self.end(game.expired());
        }
    }

    fn owner_of(&self, game: &KeptGame) -> Owner {
        match self.members.get(game.open.who.id) {
            Some(Member { class: Some(_), .. }) => Owner::Pupil,
            Some(_) => Owner::Registered,
            None => Owner::Guest,
        }
    }
}
