//! Keeps the generated files fresh, and what they are generated from complete.

use serde_json::Value;

use super::shape::{alternatives, definitions, description, fields, reference, tag};
use super::{markdown, protocol, protocol_and_console, typescript};
use crate::testing::assert_generated;

#[test]
fn the_generated_schema_is_fresh() {
    let text = serde_json::to_string_pretty(&protocol()).unwrap() + "\n";
    assert_generated("docs/reference/protocol.schema.json", &text);
}

#[test]
fn the_generated_pages_are_fresh() {
    let schema = protocol().to_value();
    assert_generated("docs/reference/json.md", &markdown::json_page(&schema));
    assert_generated("docs/reference/events.md", &markdown::events_page(&schema));
    assert_generated("docs/reference/errors.md", &markdown::errors_page(&schema));
}

#[test]
fn the_generated_types_are_fresh() {
    let declarations = typescript::declarations(protocol_and_console().as_value());
    assert_generated("web/js/protocol.d.ts", &declarations);
}

#[test]
fn every_type_field_event_and_error_code_has_a_description() {
    let mut missing = Vec::new();
    for (name, schema) in definitions(protocol().as_value()) {
        find_undescribed(name, schema, &mut missing);
    }
    assert!(missing.is_empty(), "these need a doc comment: {missing:#?}");
}

/// An enum of plain words may have no comment on any of them. Its schema then has no alternatives.
fn find_undescribed(path: &str, schema: &Value, missing: &mut Vec<String>) {
    if description(schema).is_empty() && schema.get("title").is_none() {
        missing.push(path.into());
    }
    for field in fields(schema) {
        if description(field.schema).is_empty() && field.schema.get("const").is_none() {
            missing.push(format!("{path}.{}", field.name));
        }
    }
    for variant in alternatives(schema) {
        let name = match tag(variant) {
            Some(tag) => &tag.schema["const"],
            // The type that this refers to has its own description.
            None if reference(variant).is_some() => continue,
            None => ["const", "enum", "title"]
                .iter()
                .find_map(|key| variant.get(key))
                .unwrap_or(variant),
        };
        find_undescribed(&format!("{path} {name}"), variant, missing);
    }
}

/// schemars would tell them apart by a number, which depends on the order in which it meets them.
#[test]
fn no_two_types_have_one_name() {
    for (name, _) in definitions(protocol_and_console().as_value()) {
        assert!(!name.ends_with(char::is_numeric), "{name} needs a `schemars(rename)`");
    }
}
