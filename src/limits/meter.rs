//! One connection's use of its address's share.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{MutexGuard, oneshot};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::buffers::Hold;
use super::{Allowance, Debt, Limits, Neighbourhood, Share, Slot};

/// An address that owes more work than this has one task at a time in the runtime's queue.
const BUSY: Duration = Duration::from_millis(10);
/// Past this, each of its connections gets only an equal part.
const BURST: Duration = Duration::from_secs(10);
/// A connection that owes less of its own part is modest, and goes before the others.
const MODEST: Duration = Duration::from_secs(1);
/// What a connection owes at first, or a new one would be a way to the front.
const ENTRY: Duration = MODEST.saturating_mul(2);
/// A longer step has been held up by the machine, and not by its own work.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// In commands, once the allowance is spent.
const COST_OF_A_GAME: u32 = 400;

#[derive(Clone)]
pub struct Meter(Arc<Inner>);

struct Inner {
    share: Arc<Share>,
    /// As if each of the address's players had an equal part.
    own: Mutex<Debt>,
    ending: CancellationToken,
    is_hosts: AtomicBool,
}

impl Meter {
    pub fn new(share: Arc<Share>) -> Self {
        let (now, ending) = (Instant::now(), share.state.lock().ending.child_token());
        let mut own = Debt::none(now);
        own.add(ENTRY, now);
        Self(Arc::new(Inner { share, own: Mutex::new(own), ending, is_hosts: false.into() }))
    }

    /// For what is no one client's.
    pub fn unlimited() -> Self {
        let nowhere = Neighbourhood::default().address_of([0; 4].into());
        Self::new(Share::new(nowhere, Limits::LIFTED, CancellationToken::new()))
    }

    pub fn share(&self) -> &Arc<Share> {
        &self.0.share
    }

    /// The host waits behind nobody, and outlasts a ban of their own address.
    pub fn give_to_the_host(&self) {
        self.0.is_hosts.store(true, Ordering::Relaxed);
    }

    /// Runs a connection's task in the address's turns, and charges each step. The task may stand
    /// still at any of its waits, so it must leave what others wait for to [`aside`](Self::aside).
    pub async fn run<F: Future>(&self, mut task: Pin<&mut F>) -> F::Output {
        while !self.is_exempt() {
            let is_busy = self.0.share.state.lock().work.at(Instant::now()) > BUSY;
            // Boxed, so that every connection need not hold room for waiting.
            let turn = if is_busy { Box::pin(self.unless_ended(self.turn())).await } else { None };
            let began = Instant::now();
            let step = futures_util::poll!(task.as_mut());
            self.charge(self.0.share.limits.cost_of_running(began.elapsed().min(LONGEST_STEP)));
            drop(turn);
            match step {
                Poll::Ready(output) => return output,
                Poll::Pending => futures_util::pending!(),
            }
        }
        task.await
    }

    /// Before a step that costs next to nothing, and so waits for no debt.
    pub async fn let_others_go_first(&self) {
        if !self.is_exempt() {
            drop(self.0.share.next_turn().await);
        }
    }

    /// For what commands cost besides time: lines in the log, and rows on the disk.
    pub fn charge_commands(&self, commands: u32) {
        if !self.is_exempt() {
            self.charge(self.0.share.limits.cost_of_commands(commands));
        }
    }

    /// Past the allowance, new games are slowed like any other work.
    pub fn charge_game(&self) {
        if !self.is_exempt() && !self.0.share.spend(Allowance::Game) {
            self.charge_commands(COST_OF_A_GAME);
        }
    }

    /// Runs `job` in a task of its own, once the address has this slot free. Dropping the future
    /// drops the job. `None` if it panics.
    pub async fn aside<T: Send + 'static>(
        &self,
        slot: Slot,
        job: impl Future<Output = T> + Send + 'static,
    ) -> Option<T> {
        if self.is_exempt() {
            return Some(job.await);
        }
        let (slot, (answer, answered)) = (self.0.share.clone().take(slot), oneshot::channel());
        // Boxed, or the runtime's task would be compiled once more for each kind of job.
        let job: BoxFuture<'static, ()> = Box::pin(async move {
            let taken = slot.await;
            let done = job.await;
            drop(taken);
            answer.send(done).ok();
        });
        let _task = AbortOnDropHandle::new(tokio::spawn(job));
        answered.await.ok()
    }

    /// Counts bytes that are kept for the client. Past the share, the connections end that have held
    /// theirs for longest.
    pub fn hold(&self, bytes: usize) -> Option<Hold> {
        (!self.is_exempt()).then(|| Hold::new(self.0.share.clone(), bytes, self.0.ending.clone()))
    }

    pub fn end(&self) {
        self.0.ending.cancel();
    }

    /// By a stop of the server, by a ban or a kick, or for holding bytes too long.
    pub fn has_ended(&self) -> bool {
        self.0.ending.is_cancelled() && !self.0.is_hosts.load(Ordering::Relaxed)
    }

    pub async fn unless_ended<T>(&self, wait: impl Future<Output = T>) -> Option<T> {
        let mut wait = pin!(wait);
        match self.0.ending.run_until_cancelled(&mut wait).await {
            None if !self.has_ended() => Some(wait.await),
            done => done,
        }
    }

    pub fn is_exempt(&self) -> bool {
        self.0.share.limits.are_lifted() || self.0.is_hosts.load(Ordering::Relaxed)
    }

    fn charge(&self, cost: Duration) {
        let (now, share) = (Instant::now(), &self.0.share);
        let is_past_the_share = share.state.lock().work.add(cost, now) > BURST;
        let own = &mut *self.0.own.lock();
        // What the address could spare was taken from no neighbour, and is not held against it later.
        let most =
            if is_past_the_share { Duration::MAX } else { ENTRY.saturating_sub(own.at(now)) };
        own.add(most.min(cost * share.limits.crowd()), now);
    }

    async fn turn(&self) -> (Option<MutexGuard<'_, ()>>, MutexGuard<'_, ()>) {
        let share = &self.0.share;
        let as_a_debtor = async {
            let first = share.debtors.lock().await;
            let owed = share.state.lock().work.at(Instant::now());
            if owed > BURST {
                sleep(owed - BURST).await;
            }
            first
        };
        // Whatever its neighbours owe, a connection gets its own part.
        let until_modest = self.0.own.lock().at(Instant::now()).checked_sub(MODEST);
        let first_debtor = match until_modest {
            Some(wait) => timeout(wait, as_a_debtor).await.ok(),
            None => None,
        };
        (first_debtor, share.next_turn().await)
    }
}
