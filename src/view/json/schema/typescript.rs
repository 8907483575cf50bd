//! Writes the schema's types as the TypeScript declarations that the web page is checked against.

use serde_json::Value;

use super::NOTICE;
use super::shape::{Field, Shape, definitions, description};

/// The page reads `text` only from events that have it, so it is spared a check at each use.
const ALWAYS_THERE: (&str, &str) = ("Event", "text");

pub fn declarations(root: &Value) -> String {
    let mut file = format!(
        "// {NOTICE}\n\n\
         /** Each event by its name. */\n\
         export type EventData = {{ [E in Event as E[\"event\"]]: E }};\n"
    );
    for (name, schema) in definitions(root) {
        let mut schema = schema.clone();
        if name == ALWAYS_THERE.0 {
            schema["required"] = [ALWAYS_THERE.1].into();
        }
        let (comment, shape) = (comment(&schema, ""), Shape::of(&schema));
        file += &format!("\n{comment}export type {name} = {};\n", expression(&shape));
    }
    file
}

fn expression(shape: &Shape<'_>) -> String {
    match shape {
        Shape::Scalar("integer") => "number".into(),
        Shape::Named(name) | Shape::Scalar(name) => name.to_string(),
        Shape::Literal(json) => json.clone(),
        Shape::Array { item, length: None } => format!("Array<{}>", expression(item)),
        Shape::Array { item, length: Some(length) } => {
            format!("[{}]", vec![expression(item); *length].join(", "))
        }
        Shape::Object(fields) => format!("{{\n{}}}", String::from_iter(fields.iter().map(member))),
        Shape::Union(shapes) => Vec::from_iter(shapes.iter().map(expression)).join(" | "),
        Shape::Intersection(shapes) => {
            let operand = |shape: &Shape<'_>| match shape {
                Shape::Union(_) => format!("({})", expression(shape)),
                _ => expression(shape),
            };
            Vec::from_iter(shapes.iter().map(operand)).join(" & ")
        }
    }
}

fn member(&Field { name, schema, is_required }: &Field<'_>) -> String {
    let mark = if is_required { "" } else { "?" };
    format!("{}  {name}{mark}: {};\n", comment(schema, "  "), expression(&Shape::of(schema)))
}

fn comment(schema: &Value, indent: &str) -> String {
    match description(schema) {
        "" => String::new(),
        text => format!("{indent}/** {text} */\n"),
    }
}
