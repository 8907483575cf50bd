//! The commands that the screen gives by itself, to fill its page and to keep that up to date.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::command::Command;

#[derive(Default)]
pub struct Requests {
    waiting: VecDeque<Command>,
    /// When the page is next asked what it wants refreshed.
    refresh_at: Option<Instant>,
}

impl Requests {
    /// Replaces what another page has wanted.
    pub fn replace(&mut self, commands: Vec<Command>) {
        *self = Self { waiting: commands.into(), refresh_at: None };
    }

    pub fn add(&mut self, command: Command) {
        self.waiting.push_back(command);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes the next command. A refresh is due one `period` after the last.
    pub fn next(&mut self, period: Duration, now: Instant) -> Option<Command> {
        let command = self.waiting.pop_front()?;
        self.refresh_at = Some(now + period);
        Some(command)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.refresh_at
    }

    /// Whether a refresh is due. The next one is due only after another command.
    pub fn take_refresh(&mut self, now: Instant) -> bool {
        self.refresh_at.take_if(|at| *at <= now).is_some()
    }
}
