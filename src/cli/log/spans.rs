//! The fields of spans. A span says whose connection or which game its events belong to, and each
//! line has those fields as if they were the event's own.

use std::fmt;

use tracing::field::{Field, Visit};

use super::format::Line;

/// Fields that are written once, and then copied into each line.
pub struct WrittenFields {
    as_json: bool,
    pub written: Vec<(&'static str, String)>,
    pub player: Option<u64>,
}

impl WrittenFields {
    pub fn new(as_json: bool) -> Self {
        Self { as_json, written: Vec::new(), player: None }
    }

    pub fn append(&mut self, other: &Self) {
        self.written.extend_from_slice(&other.written);
        self.player = other.player.or(self.player);
    }

    /// Removes a field, and returns its text.
    pub fn take(&mut self, name: &str) -> String {
        self.written.extract_if(.., |(own, _)| *own == name).map(|(_, text)| text).collect()
    }

    /// A field that is recorded again keeps its place.
    fn set(&mut self, field: &Field, record: impl FnOnce(&mut Line<'_>)) {
        let mut text = String::new();
        record(&mut Line::fragment(self.as_json, &mut text));
        match self.written.iter_mut().find(|(name, _)| *name == field.name()) {
            Some((_, earlier)) => *earlier = text,
            None => self.written.push((field.name(), text)),
        }
    }
}

impl Visit for WrittenFields {
    fn record_u64(&mut self, field: &Field, value: u64) {
        if field.name() == "player_id" {
            self.player = Some(value);
        }
        self.set(field, |line| line.record_u64(field, value));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.set(field, |line| line.record_str(field, value));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.set(field, |line| line.record_debug(field, value));
    }
}
