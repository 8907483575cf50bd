//! Remembers the coach's latest verdicts and pars. Moves are judged while their player thinks, and
//! all racers share one par, so a review mostly has only to add up what is here.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;

use lru::LruCache;
use parking_lot::Mutex;

use super::Par;
use crate::coach::budget::Budget;
use crate::coach::verdict::Verdict;
use crate::game::{Deal, Move};

/// This holds a race of 500 players, in about 4 MiB.
const MAX_VERDICTS: NonZeroUsize = NonZeroUsize::new(32_768).unwrap();
const MAX_PARS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// The coach's score in each round, and how it came by them.
pub type Pars = (Vec<u32>, Par);

pub struct Memo {
    /// Its keys are random, so that no player can make two positions collide.
    hasher: RandomState,
    /// Each verdict comes with the work that it took.
    verdicts: Mutex<LruCache<Path, (Verdict, usize)>>,
    pars: Mutex<LruCache<(Path, usize), Pars>>,
}

/// A hash of a deal and of the moves that have been made on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path(u64);

impl Default for Memo {
    fn default() -> Self {
        Self {
            hasher: RandomState::new(),
            verdicts: Mutex::new(LruCache::sparse(MAX_VERDICTS)),
            pars: Mutex::new(LruCache::sparse(MAX_PARS)),
        }
    }
}

impl Memo {
    pub(super) fn start(&self, deal: &Deal) -> Path {
        Path(self.hasher.hash_one(deal.to_string()))
    }

    pub(super) fn extend(&self, path: Path, play: Move) -> Path {
        Path(self.hasher.hash_one((path, play)))
    }

    /// Returns the verdict on the last move of `path`. One that is remembered costs the budget what
    /// it first did, so that a review comes out the same either way.
    pub(super) fn verdict(
        &self,
        path: Path,
        budget: &mut Budget,
        judge: impl FnOnce(&mut Budget) -> Option<Verdict>,
    ) -> Option<Verdict> {
        let known = self.verdicts.lock().get(&path).copied();
        if let Some((verdict, work)) = known {
            return budget.spend(work).map(|()| verdict);
        }
        let spent_before = budget.spent();
        let verdict = judge(budget)?;
        self.verdicts.lock().put(path, (verdict, budget.spent() - spent_before));
        Some(verdict)
    }

    pub(super) fn pars(
        &self,
        deal: &Deal,
        rounds: usize,
        play: impl FnOnce() -> Option<Pars>,
    ) -> Option<Pars> {
        let key = (self.start(deal), rounds);
        let known = self.pars.lock().get(&key).cloned();
        let pars = known.or_else(play)?;
        self.pars.lock().put(key, pars.clone());
        Some(pars)
    }
}
