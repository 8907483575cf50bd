//! The log's text format, `TIME LEVEL EVENT name=value ...`. A value is as in JSON, except that a
//! plain word has no quotes.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::LogRecord;

/// These fields are strings even if they look like a number, or like `true`.
const STRINGS: [&str; 9] =
    ["name", "was", "player", "opponent", "winner", "class", "text", "seed", "host"];

pub fn write(record: &LogRecord<'_>, out: &mut String) {
    let [time, level] = ["timestamp", "level"].map(|name| record.word(name).unwrap_or_default());
    let padding = &"     "[level.len().min(5)..];
    out.extend([time, " ", level, padding, " ", record.event()]);
    write_fields(record, out);
    out.push('\n');
}

pub(super) fn write_fields(record: &LogRecord<'_>, out: &mut String) {
    for (name, json) in record.own_fields() {
        let unquoted = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        out.extend([" ", name, "=", unquoted.filter(|it| is_plain_word(it)).unwrap_or(json)]);
    }
}

/// Turns a line of this format back into JSON, which [`LogRecord::parse`] still has to check.
pub fn to_json(line: &str) -> Option<String> {
    let (time, rest) = first_word(line);
    let (level, rest) = first_word(rest);
    let (event, mut rest) = first_word(rest);
    let mut json = String::with_capacity(2 * line.len());
    json.extend([
        r#"{"timestamp":""#,
        time,
        r#"","level":""#,
        level,
        r#"","event":""#,
        event,
        "\"",
    ]);
    while !rest.is_empty() {
        let (name, value) = rest.split_once('=')?;
        let (value, after) = first_value(value)?;
        let is_literal = matches!(value, "true" | "false") || value.parse::<u64>().is_ok();
        let is_json = !is_plain_word(value) || (is_literal && !STRINGS.contains(&name));
        let quote = if is_json { "" } else { "\"" };
        json.extend([",\"", name, "\":", quote, value, quote]);
        rest = after;
    }
    Some(json + "}")
}

/// The text `[]` keeps its quotes, or it would read as an empty list.
fn is_plain_word(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"\"\\=".contains(&byte);
    !matches!(text, "" | "[]") && text.bytes().all(is_plain)
}

fn first_value(text: &str) -> Option<(&str, &str)> {
    if !text.starts_with('"') && !text.starts_with("[{\"") {
        return Some(first_word(text));
    }
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, rest) = text.split_at(values.byte_offset());
    Some((value, rest.trim_start()))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
