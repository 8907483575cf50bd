//! Reads the part of JSON Schema that schemars writes for the protocol's types.

use serde_json::Value;

/// The type of a value.
pub enum Shape<'a> {
    /// A type that the schema defines under this name.
    Named(&'a str),
    /// Exactly this JSON.
    Literal(String),
    /// `string`, `integer`, `number`, `boolean` or `null`.
    Scalar(&'a str),
    Array {
        item: Box<Self>,
        length: Option<usize>,
    },
    Object(Vec<Field<'a>>),
    Union(Vec<Self>),
    Intersection(Vec<Self>),
}

pub struct Field<'a> {
    pub name: &'a str,
    pub schema: &'a Value,
    pub is_required: bool,
}

impl<'a> Shape<'a> {
    pub fn of(schema: &'a Value) -> Self {
        if let Some(value) = schema.get("const") {
            return Self::Literal(value.to_string());
        }
        if let Some(values) = schema["enum"].as_array() {
            return Self::Union(values.iter().map(|it| Self::Literal(it.to_string())).collect());
        }
        let mut parts = Vec::new();
        match &schema["type"] {
            Value::String(name) => parts.push(Self::of_type(name, schema)),
            Value::Array(names) => {
                let names = names.iter().filter_map(Value::as_str);
                parts.push(Self::Union(names.map(|name| Self::of_type(name, schema)).collect()));
            }
            _ => {}
        }
        parts.extend(reference(schema).map(Self::Named));
        if !alternatives(schema).is_empty() {
            parts.push(Self::Union(alternatives(schema).iter().map(Self::of).collect()));
        }
        assert!(!parts.is_empty() && schema.get("allOf").is_none(), "cannot read {schema}");
        if parts.len() == 1 { parts.remove(0) } else { Self::Intersection(parts) }
    }

    fn of_type(name: &'a str, schema: &'a Value) -> Self {
        let length = schema["maxItems"].as_u64().map(|length| length as usize);
        match name {
            "object" => Self::Object(fields(schema)),
            "array" if length == Some(0) => Self::Literal("[]".into()),
            "array" => Self::Array { item: Box::new(Self::of(&schema["items"])), length },
            _ => Self::Scalar(name),
        }
    }
}

/// Each named type, in alphabetical order.
pub fn definitions(root: &Value) -> impl Iterator<Item = (&str, &Value)> {
    root["$defs"].as_object().unwrap().iter().map(|(name, schema)| (name.as_str(), schema))
}

/// The name of the type that a schema refers to.
pub fn reference(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

pub fn description(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

/// The variants of an enum. A schema of anything else has none.
pub fn alternatives(schema: &Value) -> &[Value] {
    schema["oneOf"].as_array().or(schema["anyOf"].as_array()).map_or(&[], Vec::as_slice)
}

/// An object's required fields in the order of their declaration, and then its optional ones.
///
/// Only `required` keeps that order. schemars could keep it in `properties` too, but by a feature
/// of serde_json that would change the order of keys in the server that the tests run.
pub fn fields(schema: &Value) -> Vec<Field<'_>> {
    let position = |name: &str| schema["required"].as_array()?.iter().position(|it| it == name);
    let properties = schema["properties"].as_object().into_iter().flatten();
    let mut fields: Vec<Field<'_>> = properties
        .map(|(name, schema)| Field { name, schema, is_required: position(name).is_some() })
        .collect();
    fields.sort_by_key(|field| position(field.name).unwrap_or(usize::MAX));
    fields
}

/// The field that tells a variant from the other variants of its enum.
pub fn tag(variant: &Value) -> Option<Field<'_>> {
    fields(variant).into_iter().find(|field| field.schema.get("const").is_some())
}
