//! Budgets. They count work and not time, so that advice is the same on every machine and run.

use super::Cancel;

/// A meter of work. One unit is about one look at one cell of one layout.
pub struct Work<'a> {
    cancel: &'a Cancel,
    done: usize,
    limit: usize,
}

impl<'a> Work<'a> {
    pub fn new(cancel: &'a Cancel) -> Self {
        Self { cancel, done: 0, limit: usize::MAX }
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// `None` once the budget is spent or the work is cancelled.
    pub fn spend(&mut self, units: usize) -> Option<()> {
        self.done = self.done.saturating_add(units);
        self.cancel.check().filter(|()| self.done <= self.limit)
    }

    /// Runs `task` on a budget of its own.
    pub fn within<T>(&mut self, budget: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limit, self.done.saturating_add(budget));
        let result = task(self);
        self.limit = outer;
        result
    }
}
