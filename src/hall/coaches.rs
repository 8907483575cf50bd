//! The coach's threads. Each size of job has a queue, so that small boards never wait for large ones.

use std::sync::Arc;

use tracing::Instrument;

use crate::coach::{Busy, Cancel, Coach, Memo, Priority};
use crate::game::Kind;
use crate::limits::{Limits, Meter, Slot};

/// The most cells of a board, and moves of a game, that count as small.
const SMALL: usize = 16 * 16;

#[derive(Clone, Copy)]
pub enum Job {
    OneMove(Kind),
    BotMove(Kind),
    /// The review of a game that has this many moves.
    Review(Kind, usize),
}

pub struct Coaches {
    small_boards: Arc<Coach>,
    small_reviews: Arc<Coach>,
    the_rest: Arc<Coach>,
    /// This one assesses the games that are being played, and the next one catches up on the rest.
    pub(super) assessing: Coach,
    pub(super) backlog: Coach,
    pub memo: Arc<Memo>,
}

impl Coaches {
    pub fn start() -> std::io::Result<Self> {
        // One address keeps only half of them busy, so another's job begins at once.
        let start = |slots: &[Slot]| {
            let for_one_address: usize = slots.iter().map(|&slot| Limits::USUAL.slots(slot)).sum();
            Coach::start(2 * for_one_address, Priority::Awaited).map(Arc::new)
        };
        Ok(Self {
            small_boards: start(&[Slot::Advice, Slot::BotMove])?,
            small_reviews: start(&[Slot::Review])?,
            the_rest: start(&[Slot::LargeJob])?,
            assessing: Coach::start(1, Priority::Awaited)?,
            backlog: Coach::start(1, Priority::Idle)?,
            memo: Arc::default(),
        })
    }

    /// Runs `work` once the asker's address has a free slot. Dropping the future cancels the work.
    pub async fn ask<T: Send + 'static>(
        &self,
        asker: &Meter,
        job: Job,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Result<T, Busy> {
        let (coach, slot) = match job {
            Job::OneMove(kind) if is_small(kind) => (&self.small_boards, Slot::Advice),
            Job::BotMove(kind) if is_small(kind) => (&self.small_boards, Slot::BotMove),
            Job::Review(kind, ..=SMALL) if is_small(kind) => (&self.small_reviews, Slot::Review),
            Job::OneMove(_) | Job::BotMove(_) | Job::Review(..) => (&self.the_rest, Slot::LargeJob),
        };
        let coach = coach.clone();
        let answer = async move { coach.ask(work).await };
        asker.run_in_slot(slot, answer.in_current_span()).await.ok_or(Busy)?
    }
}

fn is_small(kind: Kind) -> bool {
    kind.setting().grid().area() <= SMALL
}
