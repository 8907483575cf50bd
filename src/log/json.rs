//! Writes an event as one line of flat JSON. Values are escaped, so that none can forge a field or
//! a line.

use std::fmt::{self, Write};
use std::time::SystemTime;

use tracing::field::{Field, Visit};
use tracing::{Event, Level};

use crate::players::is_unprintable;

/// A field whose name has this suffix holds JSON already.
const NESTED: &str = ".json";

/// Writes an event's line. `span_fields` is formatted already, and follows the event's name.
pub fn event(event: &Event<'_>, span_fields: &str, now: SystemTime, out: &mut String) {
    let mut line = Line::begin(*event.metadata().level(), now, out);
    line.span_fields = span_fields;
    event.record(&mut line);
    line.end();
}

pub fn dropped(lines: u64, now: SystemTime, out: &mut String) {
    let mut line = Line::begin(Level::WARN, now, out);
    line.text("event", "log_dropped");
    line.number("lines", lines);
    line.end();
}

/// Copies JSON, and escapes what JSON itself lets through to a terminal: DEL, the C1 controls and
/// the bidi overrides.
pub fn escape_unprintable(json: &str, out: &mut String) {
    for c in json.chars() {
        match c {
            // These can only stand between values.
            '\t' | '\r' => out.push(' '),
            _ if is_unprintable(c) => write!(out, "\\u{:04x}", u32::from(c)).unwrap_or_default(),
            _ => out.push(c),
        }
    }
}

pub struct Line<'a> {
    span_fields: &'a str,
    out: &'a mut String,
}

impl<'a> Line<'a> {
    fn begin(level: Level, now: SystemTime, out: &'a mut String) -> Self {
        let (time, level) = (humantime::format_rfc3339_millis(now), level.as_str());
        write!(out, r#"{{"timestamp":"{time}","level":"{level}""#).ok();
        Self::fragment(out)
    }

    /// Writes fields alone, with no time and no level.
    pub fn fragment(out: &'a mut String) -> Self {
        Self { span_fields: "", out }
    }

    fn end(self) {
        self.out.push_str("}\n");
    }

    fn key(&mut self, name: &str) {
        self.out.extend([",\"", name, "\":"]);
    }

    fn number(&mut self, name: &str, number: impl itoa::Integer) {
        self.key(name);
        self.out.push_str(itoa::Buffer::new().format(number));
    }

    fn text(&mut self, name: &str, text: &str) {
        self.value(name, |out| out.push_str(text));
    }

    /// Nearly every value needs no escapes, so it is written in place and looked at afterwards.
    fn value(&mut self, name: &str, write: impl FnOnce(&mut String)) {
        let nested = name.strip_suffix(NESTED);
        self.key(nested.unwrap_or(name));
        let start = self.out.len();
        write(self.out);
        let bytes = &self.out.as_bytes()[start..];
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
        if nested.is_none() && bytes.iter().all(is_plain) {
            self.out.insert(start, '"');
            self.out.push('"');
        } else {
            let value = self.out.split_off(start);
            let quoted =
                if nested.is_some() { value } else { serde_json::Value::from(value).to_string() };
            escape_unprintable(&quoted, self.out);
        }
    }
}

impl Visit for Line<'_> {
    fn record_u64(&mut self, field: &Field, value: u64) {
        self.number(field.name(), value);
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.number(field.name(), value);
    }

    fn record_bool(&mut self, field: &Field, value: bool) {
        self.key(field.name());
        self.out.push_str(if value { "true" } else { "false" });
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.text(field.name(), value);
        if field.name() == "event" {
            self.out.push_str(self.span_fields);
        }
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.value(field.name(), |out| write!(out, "{value:?}").unwrap_or_default());
    }
}
