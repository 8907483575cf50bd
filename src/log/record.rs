//! A line of the log, read back. It borrows the line, and decodes only the fields that are asked for.

use std::borrow::Cow;
use std::fmt;
use std::time::UNIX_EPOCH;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use tracing::Level;

use crate::time::Timestamp;

/// Few events have more fields than this.
const USUAL_FIELDS: usize = 20;

/// The fields of a JSON object in their order, each with its value as JSON.
pub struct LogRecord<'a>(Vec<(&'a str, &'a str)>);

impl<'a> LogRecord<'a> {
    /// Reads any object, such as an item of a list.
    pub fn of_object(json: &'a str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// Returns `None` unless the line is one of this log's events.
    pub fn parse(line: &'a str) -> Option<Self> {
        let record = Self::of_object(line)?;
        let is_ours =
            record.level().is_some() && record.time().is_some() && !record.event().is_empty();
        is_ours.then_some(record)
    }

    pub fn event(&self) -> &'a str {
        self.word("event").unwrap_or_default()
    }

    pub fn level(&self) -> Option<Level> {
        self.word("level")?.parse().ok()
    }

    pub fn time(&self) -> Option<Timestamp> {
        let time = humantime::parse_rfc3339(self.word("timestamp")?).ok()?;
        Some(Timestamp::default() + time.duration_since(UNIX_EPOCH).ok()?)
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        self.json(name)?.parse().ok()
    }

    /// A string's text, or else the value as it is written.
    pub fn text(&self, name: &str) -> Option<Cow<'a, str>> {
        let json = self.json(name)?;
        match self.word(name) {
            Some(plain) => Some(plain.into()),
            None if json.starts_with('"') => serde_json::from_str(json).ok().map(Cow::Owned),
            None => Some(json.into()),
        }
    }

    /// The items of a field that is a list, each as JSON.
    pub fn list(&self, name: &str) -> Option<Vec<&'a RawValue>> {
        serde_json::from_str(self.json(name)?).ok()
    }

    /// A string that has no escapes, such as an event's name.
    pub fn word(&self, name: &str) -> Option<&'a str> {
        let word = self.json(name)?.strip_prefix('"')?.strip_suffix('"')?;
        (!word.contains('\\')).then_some(word)
    }

    /// All fields but the three that every event has.
    pub(super) fn own_fields(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().copied().filter(|(name, _)| !matches!(*name, "timestamp" | "level" | "event"))
    }

    fn json(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, json)| *json)
    }
}

impl<'de> Deserialize<'de> for LogRecord<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(FieldsInOrder)
    }
}

struct FieldsInOrder;

impl<'de> Visitor<'de> for FieldsInOrder {
    type Value = LogRecord<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<LogRecord<'de>, M::Error> {
        let mut fields = Vec::with_capacity(USUAL_FIELDS);
        while let Some((name, value)) = map.next_entry::<&str, &RawValue>()? {
            fields.push((name, value.get()));
        }
        Ok(LogRecord(fields))
    }
}
