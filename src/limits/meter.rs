//! How one connection draws on its address's [`Share`].
//!
//! Work is counted in time. Each poll of the connection's task, called a step, and each command
//! adds to the address's debt, and every second that passes pays off one second of it.
//!
//! | the address owes | its tasks |
//! |---|---|
//! | up to [`BUSY`] | run freely, on any number of threads |
//! | up to [`BURST`] | take turns, so that the address occupies one thread at a time |
//! | more | wait until the debt is back at `BURST`, or until their own part of it is paid |

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::MutexGuard;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::buffers::Hold;
use super::{Allowance, LeakyBucket, Limits, LocalNetworks, Share, Slot};

/// The tasks of an address that owes more than this take turns.
const BUSY: Duration = Duration::from_millis(10);
/// An address that owes more than this is slowed down, and each connection gets an equal part.
const BURST: Duration = Duration::from_secs(10);
/// A connection whose own debt is below this is a light user, and goes ahead of the heavy ones.
const LIGHT_USE: Duration = Duration::from_secs(1);
/// A new connection starts with this debt, so that reconnecting is no way to jump the queue.
const INITIAL_DEBT: Duration = LIGHT_USE.saturating_mul(2);
/// A step is timed by the clock, which also runs while its thread is preempted or waits for a
/// lock. So no step is charged for more than this.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// Once an address has spent its allowance of games, each game costs this many commands.
const COST_OF_A_GAME: u32 = 400;

/// A handle to one connection's account. Its clones share the account.
#[derive(Clone)]
pub struct Meter(Arc<Inner>);

struct Inner {
    share: Arc<Share>,
    /// The connection's debt, counted as if it had only an equal part of the share.
    own_debt: Mutex<LeakyBucket>,
    ended: CancellationToken,
    is_host: AtomicBool,
    /// Whether a charge has made the connection wait, since that was last asked.
    is_slowed: AtomicBool,
}

/// The right to take one step while the address is busy. Dropping it lets the next task go.
struct Turn<'a> {
    _first_heavy_user: Option<MutexGuard<'a, ()>>,
    _turn: MutexGuard<'a, ()>,
}

impl Meter {
    pub fn new(share: Arc<Share>) -> Self {
        let ended = share.state.lock().ended.child_token();
        let now = Instant::now();
        let mut own_debt = LeakyBucket::empty(now);
        own_debt.add(INITIAL_DEBT, now);
        let own_debt = Mutex::new(own_debt);
        let (is_host, is_slowed) = Default::default();
        Self(Arc::new(Inner { share, own_debt, ended, is_host, is_slowed }))
    }

    /// A meter with no limits, for work that belongs to no client.
    pub fn unlimited() -> Self {
        let nowhere = LocalNetworks::default().address_of([0; 4].into());
        Self::new(Share::new(nowhere, Limits::LIFTED, CancellationToken::new()))
    }

    pub fn share(&self) -> &Arc<Share> {
        &self.0.share
    }

    /// Marks the connection as the host's, who waits for nobody and outlasts a ban of their
    /// address.
    pub fn mark_as_host(&self) {
        self.0.is_host.store(true, Ordering::Relaxed);
    }

    pub fn unmark_as_host(&self) {
        self.0.is_host.store(false, Ordering::Relaxed);
    }

    /// Runs `task` in the address's turns, and charges the address for each step.
    ///
    /// The task can be held back at any `await`. So it must not hold or queue for anything that
    /// other addresses need, and has to leave such work to [`run_in_slot`](Self::run_in_slot).
    pub async fn run<F: Future>(&self, mut task: Pin<&mut F>) -> F::Output {
        // A host may log out, so only lifted limits leave the task alone for good.
        while !self.0.share.limits.are_lifted() {
            let is_busy = !self.is_host() && self.0.share.debt() > BUSY;
            // This rare wait is boxed, or every connection's task would have room for it. That
            // would take a player on a WebSocket past 6 KiB of memory.
            let turn = if is_busy {
                Box::pin(self.unless_ended(self.wait_for_turn())).await
            } else {
                None
            };
            let began = Instant::now();
            let step = futures_util::poll!(task.as_mut());
            let elapsed = began.elapsed().min(LONGEST_STEP);
            if !self.is_host() {
                self.charge(self.0.share.limits.cost_of_running(elapsed));
            }
            drop(turn);
            match step {
                Poll::Ready(output) => return output,
                Poll::Pending => futures_util::pending!(),
            }
        }
        task.await
    }

    /// Waits until the connection's last step is paid for. It stays in the hall until then, because
    /// a client could otherwise shed its debt by reconnecting.
    pub async fn settle(&self) {
        self.run(pin!(async {})).await;
    }

    /// Waits for a turn but not for the address's debt. This suits a step that costs almost
    /// nothing.
    pub async fn let_others_go_first(&self) {
        if !self.is_exempt() {
            drop(self.0.share.next_turn().await);
        }
    }

    /// Charges for what commands cost besides CPU time: lines in the log, and rows on the disk.
    pub fn charge_commands(&self, commands: u32) {
        if !self.is_exempt() {
            self.charge(self.0.share.limits.cost_of_commands(commands));
        }
    }

    /// Whether the address's debt has held the connection up, since this was last asked.
    pub fn take_slowed(&self) -> bool {
        self.0.is_slowed.swap(false, Ordering::Relaxed)
    }

    /// Counts a new game. Past the allowance, new games are slowed down like any other work.
    pub fn charge_game(&self) {
        if !self.is_exempt() && !self.0.share.spend(Allowance::Game) {
            self.charge_commands(COST_OF_A_GAME);
        }
    }

    /// Runs `job` in a task of its own, as soon as the address has a free `slot`.
    ///
    /// Dropping the future cancels the job. The result is `None` if the job panics.
    pub async fn run_in_slot<T: Send + 'static>(
        &self,
        slot: Slot,
        job: impl Future<Output = T> + Send + 'static,
    ) -> Option<T> {
        if self.is_exempt() {
            return Some(job.await);
        }
        let share = self.0.share.clone();
        let task = tokio::spawn(async move {
            let _taken = share.take(slot).await;
            job.await
        });
        AbortOnDropHandle::new(task).await.ok()
    }

    /// Counts `bytes` that are buffered for the client, until the result is dropped. If the address
    /// then has too many, the connections that have held theirs for longest are ended.
    pub fn hold(&self, bytes: usize) -> Option<Hold> {
        (!self.is_exempt()).then(|| Hold::new(self.0.share.clone(), bytes, self.0.ended.clone()))
    }

    /// Ends the connection's waits, for a turn or for its client, now and from now on.
    pub fn end(&self) {
        self.0.ended.cancel();
    }

    /// Whether the meter was ended: by a shutdown, a ban, a kick, or too many buffered bytes.
    pub fn has_ended(&self) -> bool {
        self.0.ended.is_cancelled() && !self.is_host()
    }

    /// Waits for `future`, or returns `None` as soon as the meter has ended.
    pub async fn unless_ended<T>(&self, future: impl Future<Output = T>) -> Option<T> {
        let mut future = pin!(future);
        match self.0.ended.run_until_cancelled(&mut future).await {
            None if self.is_host() => Some(future.await),
            output => output,
        }
    }

    /// Whether no limits apply to this connection.
    pub fn is_exempt(&self) -> bool {
        self.0.share.limits.are_lifted() || self.is_host()
    }

    fn is_host(&self) -> bool {
        self.0.is_host.load(Ordering::Relaxed)
    }

    fn charge(&self, cost: Duration) {
        let share = &self.0.share;
        let now = Instant::now();
        let is_over_the_share = share.add_debt(cost, now) > BURST;

        let mut own_debt = self.0.own_debt.lock();
        let mut own_cost = cost * share.limits.sized_for();
        if !is_over_the_share {
            // Time that the address could spare was taken from nobody. So it never makes this
            // connection owe more than a new one does.
            own_cost = own_cost.min(INITIAL_DEBT.saturating_sub(own_debt.level(now)));
        }
        own_debt.add(own_cost, now);
        if is_over_the_share && own_debt.level(now) > LIGHT_USE {
            self.0.is_slowed.store(true, Ordering::Relaxed);
        }
    }

    async fn wait_for_turn(&self) -> Turn<'_> {
        let share = &self.0.share;
        let own_debt = self.0.own_debt.lock().level(Instant::now());
        // A heavy user queues until the address's debt is paid, but only until it has become a
        // light user itself. So it gets its own part whatever its neighbours owe.
        let first_heavy_user = match own_debt.checked_sub(LIGHT_USE) {
            Some(until_light) => timeout(until_light, self.queue_as_heavy_user()).await.ok(),
            None => None,
        };
        Turn { _first_heavy_user: first_heavy_user, _turn: share.next_turn().await }
    }

    async fn queue_as_heavy_user(&self) -> MutexGuard<'_, ()> {
        let share = &self.0.share;
        let first_in_queue = share.heavy_users.lock().await;
        let debt = share.debt();
        if debt > BURST {
            sleep(debt - BURST).await;
        }
        first_in_queue
    }
}
