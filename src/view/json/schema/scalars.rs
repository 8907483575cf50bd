//! The schemas of types that are written as a plain string or number, and derive none.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use strum::{EnumMessage, IntoDiscriminant, VariantArray, VariantNames};

use super::shape::alternatives;
use crate::game::Kind;
use crate::hall::Refusal;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::Scope;
use crate::matches::WallChoice;
use crate::players::{ChallengeCode, Key, Name, Pass, ResumeCode, RoomCode};
use crate::time::Day;
use crate::view::error::CommandError;
use crate::view::protocol::Rfc3339;
use crate::view::state::ActivityKind;

macro_rules! schema_like {
    ($like:ty: $($type:ty),+) => {$(
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                <$like>::schema_name()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$like>::json_schema(generator)
            }
        }
    )+};
}

schema_like!(String: ChallengeCode, RoomCode, ResumeCode, Key, Pass, Name);
schema_like!(String: Day, WallChoice, Kind, Scope, Rfc3339);
schema_like!(u64: GameId, PlayerId);

/// The schema of the names that strum gives an enum's variants, each with its doc comment.
///
/// strum reads a comment only from a value, so this takes the enum's discriminants, which need no
/// fields. Where two variants share a name, the first describes it.
pub fn variant_names<E>() -> Schema
where
    E: VariantNames + IntoDiscriminant<Discriminant: VariantArray + EnumMessage>,
{
    let mut names: Vec<Value> = Vec::new();
    for (&name, variant) in E::VARIANTS.iter().zip(E::Discriminant::VARIANTS) {
        if names.iter().all(|known| known["const"] != name) {
            names.push(json!({"const": name, "description": variant.get_documentation()}));
        }
    }
    json_schema!({"oneOf": names})
}

impl JsonSchema for ActivityKind {
    fn schema_name() -> Cow<'static, str> {
        "Activity".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut schema = variant_names::<Self>();
        schema.insert("description".into(), "What a player is doing.".into());
        schema
    }
}

/// Stands for the `code` of an error.
pub struct ErrorCode;

impl JsonSchema for ErrorCode {
    fn schema_name() -> Cow<'static, str> {
        "ErrorCode".into()
    }

    /// `enum` lists the codes for tools, and `oneOf` explains them by subject.
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let (mut codes, mut subjects) = (Vec::new(), Vec::new());
        let no_seat = ("A caller with no seat", variant_names::<Refusal>());
        for (title, mut subject) in CommandError::codes_by_subject().into_iter().chain([no_seat]) {
            codes.extend(alternatives(subject.as_value()).iter().map(|code| code["const"].clone()));
            subject.insert("title".into(), title.into());
            subjects.push(subject);
        }
        json_schema!({
            "description": "The cause of a refusal.",
            "type": "string",
            "enum": codes,
            "oneOf": subjects,
        })
    }
}
