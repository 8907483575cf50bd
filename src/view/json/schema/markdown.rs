//! Writes the schema as the reference pages of the fields, the events and the error codes.

use serde_json::Value;

use super::NOTICE;
use super::shape::{Field, Shape, alternatives, definitions, description, fields, reference, tag};
use crate::testing::markdown_row;

const JSON_HEAD: &str = "\
# JSON fields

Each object of [the JSON view](protocol.md#the-json-view) is a [Message](#message). A WebSocket may also get a
[Refused](#refused) or a [Heartbeat](#heartbeat). The other types are parts of a message, and follow it in
alphabetical order. [Events](events.md) and [error codes](errors.md) have pages of their own, and
[protocol.schema.json](protocol.schema.json) has all of this as a JSON Schema.

\"You\" is the player who gets the message. A field is always there, unless its type is marked as optional. A
chance is a number from 0 to 1.
";

const EVENTS_HEAD: &str = "\
# Events

A [message](json.md#message) tells what has happened in its `events`. Each event is an object with its name in
`event`, its words in `text`, and the fields that are listed here. The words are in the player's language. They
may change, and may be empty. The names and the fields stay.

\"You\" is the player who gets the event. Events and fields may be added, so pass over those that you don't know.
";

const ERRORS_HEAD: &str = "\
# Error codes

The reply to a refused command has an [`error`](json.md#errorinfo), with one of these codes and a `message` in
the player's language. A refused command costs nothing, and leaves any question standing.

A line of several steps may have both events and an error. The steps before the refused one were then taken.
";

pub fn json_page(root: &Value) -> String {
    let subjects = Vec::from_iter(alternatives(&root["$defs"]["Event"]).iter().map(reference));
    let is_here = |name: &str| own_page(name).is_none() && !subjects.contains(&Some(name));
    let mut types = Vec::from_iter(definitions(root).filter(|(name, _)| is_here(name)));
    types.sort_by_key(|&(name, _)| name != "Message");
    page(JSON_HEAD, types.into_iter().map(|(name, schema)| section(name, schema, "")))
}

pub fn events_page(root: &Value) -> String {
    let names = alternatives(&root["$defs"]["Event"]).iter().filter_map(reference);
    let subjects = names.map(|name| &root["$defs"][name]);
    page(EVENTS_HEAD, subjects.map(|subject| section(title(subject), subject, "json.md")))
}

pub fn errors_page(root: &Value) -> String {
    let row = |code: &Value| [word(&code["const"]), description(code).into()];
    let section = |subject: &Value| {
        let codes = table(["code", "cause"], alternatives(subject).iter().map(row));
        format!("## {}\n\n{codes}", title(subject))
    };
    page(ERRORS_HEAD, alternatives(&root["$defs"]["ErrorCode"]).iter().map(section))
}

fn page(head: &str, sections: impl Iterator<Item = String>) -> String {
    format!("<!-- {NOTICE} -->\n\n{head}\n{}\n", Vec::from_iter(sections).join("\n\n"))
}

/// Describes one type. Its links to other types lead to `types_page`.
fn section(heading: &str, schema: &Value, types_page: &str) -> String {
    let mut parts = vec![format!("## {heading}"), description(schema).into()];
    let (fields, variants) = (fields(schema), alternatives(schema));
    if !fields.is_empty() {
        let row = |field: &Field<'_>| {
            let meaning = description(field.schema).into();
            [format!("`{}`", field.name), field_type(field, types_page), meaning]
        };
        parts.push(table(["field", "type", "meaning"], fields.iter().map(row)));
    }
    if let Some(tag) = variants.first().and_then(tag) {
        if !fields.is_empty() {
            parts.push(format!("It also has the field `{}`, and those that go with it.", tag.name));
        }
        let rows = variants.iter().map(|variant| variant_row(variant, tag.name, types_page));
        parts.push(table([&format!("`{}`", tag.name), "fields", "meaning"], rows));
    } else if variants.iter().any(|variant| !description(variant).is_empty()) {
        let row = |it: &Value| [in_words(&Shape::of(it), types_page), description(it).into()];
        parts.push(table(["value", "meaning"], variants.iter().map(row)));
    } else if fields.is_empty() {
        parts.push(format!("Type: {}.", in_words(&Shape::of(schema), types_page)));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn variant_row(variant: &Value, tag: &str, types_page: &str) -> [String; 3] {
    let line = |field: &Field<'_>| {
        let (name, meaning) = (field.name, description(field.schema));
        format!("`{name}` ({}): {meaning}", field_type(field, types_page))
    };
    let mut lines = Vec::from_iter(fields(variant).iter().filter(|it| it.name != tag).map(line));
    lines.extend(reference(variant).map(|name| format!("those of {}", link(name, types_page))));
    [word(&variant["properties"][tag]["const"]), lines.join("<br>"), description(variant).into()]
}

fn field_type(field: &Field<'_>, types_page: &str) -> String {
    let words = in_words(&Shape::of(field.schema), types_page);
    if field.is_required { words } else { format!("{words}, optional") }
}

fn in_words(shape: &Shape<'_>, types_page: &str) -> String {
    match shape {
        Shape::Named(name) => link(name, types_page),
        Shape::Literal(json) => format!("`{json}`"),
        Shape::Scalar(name) => name.to_string(),
        Shape::Array { item, length } => {
            let length = length.map_or(String::new(), |length| format!("{length} × "));
            match **item {
                Shape::Union(_) => format!("array of {length}({})", in_words(item, types_page)),
                _ => format!("array of {length}{}", in_words(item, types_page)),
            }
        }
        Shape::Union(shapes) => {
            // An array comes last, since "array of string or null" could be read in two ways.
            let mut shapes = Vec::from_iter(shapes);
            shapes.sort_by_key(|shape| matches!(shape, Shape::Array { .. }));
            Vec::from_iter(shapes.iter().map(|shape| in_words(shape, types_page))).join(" or ")
        }
        Shape::Object(_) | Shape::Intersection(_) => panic!("an object's type needs a name"),
    }
}

fn link(name: &str, types_page: &str) -> String {
    match own_page(name) {
        Some(page) => format!("[{name}]({page})"),
        None => format!("[{name}]({types_page}#{})", name.to_lowercase()),
    }
}

fn own_page(name: &str) -> Option<&'static str> {
    match name {
        "Event" => Some("events.md"),
        "ErrorCode" => Some("errors.md"),
        _ => None,
    }
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows = String::from_iter(rows.map(|row| markdown_row(row.iter().map(String::as_str))));
    format!("{}{}|\n{rows}", markdown_row(head), "|---".repeat(N)).trim_end().into()
}

fn title(subject: &Value) -> &str {
    subject["title"].as_str().expect("a subject's doc comment starts with a heading")
}

fn word(name: &Value) -> String {
    format!("`{}`", name.as_str().unwrap())
}
