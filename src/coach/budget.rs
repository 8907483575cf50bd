//! Limits how much the coach computes for one answer.
//!
//! A budget counts units of work and not time, so a position gets the same advice on every machine
//! and in every run. Throughout the coach, `None` from a function that takes a [`Budget`] means
//! that the limit was reached or the job was cancelled, unless its comment names another cause.

use super::Cancel;

/// A meter of work with a limit. One unit is about one look at one cell of one layout.
pub struct Budget<'a> {
    cancel: &'a Cancel,
    spent: usize,
    limit: usize,
}

impl<'a> Budget<'a> {
    /// Starts without a limit, so only cancelling stops the work.
    pub fn new(cancel: &'a Cancel) -> Self {
        Self { cancel, spent: 0, limit: usize::MAX }
    }

    pub fn spent(&self) -> usize {
        self.spent
    }

    /// Counts `units` of work, and then does a [`check`](Self::check).
    pub fn spend(&mut self, units: usize) -> Option<()> {
        self.spent = self.spent.saturating_add(units);
        self.check()
    }

    /// Returns `None` once the limit is passed or the job is cancelled, so that `?` stops the work.
    pub fn check(&self) -> Option<()> {
        self.cancel.check()?;
        (self.spent <= self.limit).then_some(())
    }

    /// Lets `task` spend `units` more, whatever the present limit is.
    ///
    /// A caller that falls back on a cheaper method when `task` gives up has to
    /// [`check`](Self::check) afterwards, since the cause may have been a cancelled job.
    pub fn with_limit<T>(&mut self, units: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let outer_limit = self.limit;
        self.limit = self.spent.saturating_add(units);
        let result = task(self);
        self.limit = outer_limit;
        result
    }
}
