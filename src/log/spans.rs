//! The fields of spans. A span says whose connection or which game its events belong to, and each
//! line has those fields as if they were the event's own.

use std::fmt;

use tracing::field::{Field, Visit};

use super::json::Line;

/// Fields that are written once, and then copied into each line.
#[derive(Default)]
pub struct WrittenFields(Vec<(&'static str, String)>);

impl WrittenFields {
    pub fn append_to(&self, out: &mut String) {
        out.extend(self.0.iter().map(|(_, text)| text.as_str()));
    }

    /// A field that is recorded again keeps its place.
    fn set(&mut self, field: &Field, record: impl FnOnce(&mut Line<'_>)) {
        let mut text = String::new();
        record(&mut Line::fragment(&mut text));
        match self.0.iter_mut().find(|(name, _)| *name == field.name()) {
            Some((_, earlier)) => *earlier = text,
            None => self.0.push((field.name(), text)),
        }
    }
}

impl Visit for WrittenFields {
    fn record_u64(&mut self, field: &Field, value: u64) {
        self.set(field, |line| line.record_u64(field, value));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.set(field, |line| line.record_str(field, value));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.set(field, |line| line.record_debug(field, value));
    }
}
