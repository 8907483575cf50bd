//! Runs the coach's jobs on threads of its own, so that they never hold up a game.
//!
//! The queue needs no limit: whoever asks awaits the answer, and so has one job at a time.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::{Condvar, Mutex};
use std::time::Instant;
use tokio::sync::oneshot;
use tracing::Span;

/// Tells work in progress that nobody waits for it any more.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Returns `None` once the job is cancelled, so that `?` abandons the work.
    pub fn check(&self) -> Option<()> {
        (!self.0.load(Ordering::Relaxed)).then_some(())
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// A job gave no answer: it returned `None` or panicked, or the coach was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Busy;

struct Job {
    queued_at: Instant,
    /// This tells the log whose job it is.
    span: Span,
    cancel: Cancel,
    work: Box<dyn FnOnce(&Cancel) + Send>,
}

struct Queue {
    /// This becomes `None` when the coach is dropped, which ends its threads.
    jobs: Mutex<Option<VecDeque<Job>>>,
    changed: Condvar,
}

/// How a pool's threads share the cores. All of them yield to the games.
#[derive(Clone, Copy)]
pub enum Priority {
    /// Somebody waits for these jobs, so another busy program must not starve them.
    Awaited,
    Idle,
}

/// A pool of threads with one queue of jobs.
pub struct Coach(Arc<Queue>);

impl Coach {
    pub fn start(threads: usize, priority: Priority) -> std::io::Result<Self> {
        let queue = Queue { jobs: Mutex::new(Some(VecDeque::new())), changed: Condvar::new() };
        let coach = Self(Arc::new(queue));
        for _ in 0..threads {
            let queue = coach.0.clone();
            std::thread::Builder::new().name("coach".into()).spawn(move || {
                lower_priority(priority);
                queue.serve();
            })?;
        }
        Ok(coach)
    }

    /// Queues `work` and awaits its answer. Dropping the future cancels the job, also if it has
    /// begun.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Result<T, Busy> {
        let (answer, answered) = oneshot::channel();
        let guard = CancelOnDrop(Cancel::default());
        let work = Box::new(move |cancel: &Cancel| drop(answer.send(work(cancel))));
        self.0.add(Job {
            queued_at: Instant::now(),
            span: Span::current(),
            cancel: guard.0.clone(),
            work,
        })?;
        answered.await.ok().flatten().ok_or(Busy)
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        self.0.jobs.lock().take();
        self.0.changed.notify_all();
    }
}

impl Queue {
    fn add(&self, job: Job) -> Result<(), Busy> {
        let mut jobs = self.jobs.lock();
        let jobs = jobs.as_mut().ok_or(Busy)?;
        jobs.retain(|waiting| waiting.cancel.check().is_some());
        jobs.push_back(job);
        self.changed.notify_one();
        Ok(())
    }

    /// Runs jobs on this thread until the coach is dropped.
    fn serve(&self) {
        while let Some(job) = self.wait_for_job() {
            job.run();
        }
    }

    fn wait_for_job(&self) -> Option<Job> {
        let mut jobs = self.jobs.lock();
        self.changed.wait_while(&mut jobs, |jobs| jobs.as_ref().is_some_and(VecDeque::is_empty));
        jobs.as_mut()?.pop_front()
    }
}

impl Job {
    fn run(self) {
        let Self { queued_at, span, cancel, work } = self;
        if cancel.check().is_none() {
            return;
        }
        let started_at = Instant::now();
        // A panic costs one answer, and not every later one.
        catch_unwind(AssertUnwindSafe(|| work(&cancel))).ok();
        tracing::debug!(
            parent: &span,
            event = "coach_answered",
            waited_ms = (started_at - queued_at).as_millis() as u64,
            worked_ms = started_at.elapsed().as_millis() as u64,
        );
    }
}

/// On Linux, a thread's niceness is its own. At 5 it gets a quarter of a core that a busy program
/// wants too, and at 19 a seventieth.
#[cfg(target_os = "linux")]
fn lower_priority(priority: Priority) {
    let niceness = match priority {
        Priority::Awaited => 5,
        Priority::Idle => 19,
    };
    rustix::process::nice(niceness).ok();
}

/// Elsewhere, it would lower the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_priority(_: Priority) {}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    fn coach() -> Coach {
        Coach::start(1, Priority::Awaited).unwrap()
    }

    /// Puts the work of `asking` in the queue.
    fn queued<F: Future>(asking: F) -> std::pin::Pin<Box<F>> {
        let mut asking = Box::pin(asking);
        assert!((&mut asking).now_or_never().is_none());
        asking
    }

    /// Keeps the thread busy until the sender is dropped. The work tells if it was cancelled.
    fn occupy(coach: &Coach) -> (impl Future, mpsc::Sender<()>, mpsc::Receiver<bool>) {
        let ((release, released), (tell, told)) = (mpsc::channel(), mpsc::channel());
        let asking = queued(coach.ask(move |cancel| {
            tell.send(cancel.check().is_none()).ok();
            released.recv().ok();
            tell.send(cancel.check().is_none()).ok()
        }));
        assert_eq!(told.recv(), Ok(false));
        (asking, release, told)
    }

    #[tokio::test]
    async fn work_that_nobody_waits_for_is_never_begun() {
        let coach = coach();
        let (_busy, release, _) = occupy(&coach);
        let (tell, told) = mpsc::channel();
        drop(queued(coach.ask(move |_| tell.send(()).ok())));
        drop(release);
        assert_eq!(told.recv(), Err(mpsc::RecvError));
    }

    #[test]
    fn work_in_progress_learns_that_its_asker_left() {
        let coach = coach();
        let (asking, release, told) = occupy(&coach);
        drop(asking);
        drop(release);
        assert_eq!(told.recv(), Ok(true));
    }

    #[tokio::test]
    async fn a_panic_costs_one_answer() {
        let coach = coach();
        assert_eq!(coach.ask::<()>(|_| panic!("a bug")).await, Err(Busy));
        assert_eq!(coach.ask(|_| Some(1)).await, Ok(1));
    }
}
