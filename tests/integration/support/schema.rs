//! Checks what the server sends against the protocol's published schema.

use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

const PUBLISHED: &str = include_str!("../../../docs/reference/protocol.schema.json");

static STRICT: LazyLock<Validator> = LazyLock::new(Validator::strict);

/// Reads one object of the JSON view or the WebSocket, which has to fit the schema and have no
/// field that the schema lacks.
#[track_caller]
pub fn parse(line: &str) -> Value {
    let object = serde_json::from_str(line).unwrap();
    if let Err(error) = STRICT.check(&object) {
        panic!("{error}\nin {object}");
    }
    object
}

pub struct Validator(Schemas, SchemaIndex);

impl Validator {
    /// Takes the schema as a program's author gets it, which allows unknown fields.
    pub fn published() -> Self {
        Self::new(serde_json::from_str(PUBLISHED).unwrap())
    }

    pub fn strict() -> Self {
        let mut schema = serde_json::from_str(PUBLISHED).unwrap();
        forbid_unknown_fields(&mut schema, true);
        Self::new(schema)
    }

    fn new(schema: Value) -> Self {
        const NAME: &str = "urn:treasured:protocol";
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource(NAME, schema).unwrap();
        let index = compiler.compile(NAME, &mut schemas).unwrap();
        Self(schemas, index)
    }

    pub fn check(&self, object: &Value) -> Result<(), String> {
        self.0.validate(object, self.1).map_err(|error| format!("{error:#}"))
    }
}

/// Only the schema of a whole value may forbid fields. A named type or a variant may describe just
/// a part of its object, as an event's fields do beside its `text`.
fn forbid_unknown_fields(schema: &mut Value, is_whole_value: bool) {
    let Some(keywords) = schema.as_object_mut() else { return };
    for (keyword, inner) in keywords.iter_mut() {
        let subschemas: Vec<&mut Value> = match (keyword.as_str(), inner) {
            ("properties" | "$defs", Value::Object(named)) => named.values_mut().collect(),
            ("oneOf" | "anyOf", Value::Array(variants)) => variants.iter_mut().collect(),
            ("items", item) => vec![item],
            _ => continue,
        };
        for subschema in subschemas {
            forbid_unknown_fields(subschema, keyword == "properties" || keyword == "items");
        }
    }
    if is_whole_value {
        keywords.insert("unevaluatedProperties".into(), false.into());
    }
}
