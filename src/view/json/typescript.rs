//! Keeps the page's types and the protocol's documentation in step with the types here.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::Message;
use crate::command::{Topic, View};
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::Scope;
use crate::matches::WallChoice;
use crate::players::{ChallengeCode, Key, Name, Pass, ResumeCode, RoomCode};
use crate::testing::assert_generated;
use crate::time::Day;
use crate::view::error::CommandError;

use crate::view::protocol;

const HEAD: &str = "\
// Generated from src/view by `UPDATE_GENERATED=1 cargo test --lib generated`. Do not edit.

/** Each event by its name. */
export type EventData = { [E in Event as E[\"event\"]]: E };
";

/// Gives types that are written as a string or a number the TypeScript type of that.
macro_rules! typed_like {
    ($like:ty: $($type:ty),+) => {$(
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &Config) -> String {
                <$like>::name(config)
            }

            fn inline(config: &Config) -> String {
                <$like>::inline(config)
            }
        }
    )+};
}

typed_like!(String: ChallengeCode, RoomCode, ResumeCode, Key, Pass, Name);
typed_like!(String: Day, WallChoice, Kind, Scope, protocol::Rfc3339, Topic, View);
typed_like!(u64: GameId, PlayerId);

/// The declaration of each type that a message can hold, by its name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only what is derived has a path, and a declaration.
        if T::output_path().is_some() {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            if let Some(known) = self.1.insert(T::ident(&self.0), text.clone()) {
                return assert_eq!(known, text, "two types have one name");
            }
            T::visit_dependencies(self);
        }
    }
}

fn declarations(with_console: bool) -> String {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<Message<'static>>();
    // The page names these too, which messages hold only flattened.
    all.visit::<protocol::Kind>();
    all.visit::<protocol::Page>();
    all.visit::<protocol::Table<'static>>();
    if with_console {
        all.visit::<protocol::console::Live<'static>>();
        all.visit::<protocol::console::Pupil<'static>>();
        all.visit::<protocol::console::CheckedList<'static>>();
        all.visit::<crate::players::class_list::Doubt>();
        all.visit::<protocol::console::Report>();
    }
    // One event a line, so that a diff shows which has changed.
    all.1.into_values().collect::<String>().replace(" | { ", "\n  | { ")
}

#[test]
fn the_generated_types_are_fresh() {
    assert_generated("web/js/protocol.d.ts", &(HEAD.to_owned() + &declarations(true)));
}

#[test]
fn the_protocol_page_has_every_event_field_name_and_error_code() {
    const PAGE: &str = include_str!("../../../docs/reference/protocol.md");
    let declarations = declarations(false);
    let code = declarations.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let fields_and_literals = code
        .flat_map(str::split_whitespace)
        .filter(|word| word.ends_with(':') || word.starts_with('"'))
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_missing = |name: &&str| {
        !PAGE.contains(&format!("`{name}`")) && !PAGE.contains(&format!("`\"{name}\"`"))
    };
    let missing: Vec<&str> =
        fields_and_literals.chain(CommandError::all_codes()).filter(is_missing).collect();
    assert!(missing.is_empty(), "docs/reference/protocol.md lacks {missing:?}");
}
