//! The protocol's JSON Schema, and the files that are generated from it.
//!
//! schemars derives the schema from the types that are serialized, with their doc comments as its
//! descriptions. The reference pages and the web page's types are written from that schema alone.

mod markdown;
mod scalars;
mod shape;
mod tests;
mod typescript;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};

pub use scalars::{ErrorCode, variant_names};

use super::message::{Message, Refused};
use crate::players::class_list::Doubt;
use crate::testing::NOTICE;
use crate::view::protocol::{self, console};

#[derive(JsonSchema)]
#[schemars(title = "The protocol of treasured", description = NOTICE, untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum Sent<'a> {
    Message(Box<Message<'a>>),
    Refused(Refused),
    Heartbeat(Heartbeat),
}

/// The answer to a [heartbeat](protocol.md#the-websocket) that a WebSocket's client has sent.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "the WebSocket sends this as a fixed text")]
struct Heartbeat {
    /// A heartbeat has no other field.
    #[schemars(extend("const" = "heartbeat"))]
    r#type: String,
}

/// The schema of every object that the JSON view and the WebSocket send.
fn protocol() -> Schema {
    generator().into_root_schema_for::<Sent<'_>>()
}

/// The protocol's schema, with the other types that the web page names.
fn protocol_and_console() -> Schema {
    let mut generator = generator();
    // Messages hold these three only flattened.
    generator.subschema_for::<(protocol::Kind, protocol::Page, protocol::Table<'_>)>();
    generator.subschema_for::<(console::Live<'_>, console::Report)>();
    generator.subschema_for::<(console::CheckedList<'_>, Doubt)>();
    generator.into_root_schema_for::<Sent<'_>>()
}

fn generator() -> SchemaGenerator {
    SchemaSettings::draft2020_12()
        .for_serialize()
        .with_transform(RecursiveTransform(hide_rust))
        .with_transform(RecursiveTransform(forbid_null_in_optional_fields))
        .into_generator()
}

/// A field is optional because it is left out when it is `None`, so it is never null. schemars
/// does not look at why a field is skipped, and allows both.
fn forbid_null_in_optional_fields(schema: &mut Schema) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(Value::Object(properties)) = schema.get_mut("properties") else { return };
    for (_, field) in properties.iter_mut().filter(|(name, _)| !required.contains(&json!(name))) {
        // An `Option` is `"type": [T, "null"]`, or `"anyOf": [T, null]` if `T` has a name.
        if field["type"][1] == "null" {
            field["type"] = field["type"][0].take();
        } else if field["anyOf"][1]["type"] == "null" {
            field["$ref"] = field["anyOf"][0]["$ref"].take();
            field.as_object_mut().unwrap().remove("anyOf");
        }
    }
}

/// Takes out what only tells of the source: an integer's width, and a comment's line breaks.
fn hide_rust(schema: &mut Schema) {
    schema.remove("format");
    schema.remove("maximum");
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = Vec::from_iter(text.split_whitespace()).join(" ");
    }
}
