//! Keeps the page's types and the protocol's documentation in step with the types here.

use std::collections::BTreeMap;
use std::path::Path;

use strum::VariantNames;
use ts_rs::{Config, TS, TypeVisitor};

use super::Message;
use super::values::{Shown, Text};
use crate::session::CommandError;
use crate::session::command::ParseError;

const HEAD: &str = "\
// Generated from src/view/protocol by `UPDATE_TYPES=1 cargo test --lib protocol`. Do not edit.

/** Each event by its name. */
export type EventData = { [E in Event as E[\"event\"]]: E };
";

macro_rules! is_a_string {
    ($($type:ty $(where $parameter:ident)?),+) => {$(
        impl$(<$parameter>)? TS for $type {
            type WithoutGenerics = String;
            type OptionInnerType = Self;

            fn name(config: &Config) -> String {
                String::name(config)
            }

            fn inline(config: &Config) -> String {
                String::inline(config)
            }
        }
    )+};
}

is_a_string!(Text<'_>, Shown<T> where T);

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
    all.visit::<super::game::Kind>();
    all.visit::<super::lists::Page>();
    all.visit::<super::lists::Table<'static>>();
    if with_console {
        all.visit::<super::console::Live<'static>>();
        all.visit::<super::console::Pupil<'static>>();
        all.visit::<super::console::CheckedList<'static>>();
        all.visit::<crate::players::class_list::Doubt>();
        all.visit::<super::console::Report>();
    }
    // One event a line, so that a diff shows which has changed.
    all.1.into_values().collect::<String>().replace(" | { ", "\n  | { ")
}

#[test]
fn the_pages_types_are_fresh() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/js/protocol.d.ts");
    let fresh = HEAD.to_owned() + &declarations(true);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, &fresh).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().lines().eq(fresh.lines()),
        "web/js/protocol.d.ts is stale: run `UPDATE_TYPES=1 cargo test --lib protocol`"
    );
}

#[test]
fn the_protocol_page_has_every_event_field_name_and_error_code() {
    const PAGE: &str = include_str!("../../../docs/protocol.md");
    let declarations = declarations(false);
    let code = declarations.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let fields_and_literals = code
        .flat_map(str::split_whitespace)
        .filter(|word| word.ends_with(':') || word.starts_with('"'))
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    // `parse_error` is never sent: it wraps the codes of `ParseError`.
    let codes = CommandError::VARIANTS
        .iter()
        .chain(ParseError::VARIANTS)
        .filter(|&&code| code != "parse_error");
    let is_missing = |name: &&str| {
        !PAGE.contains(&format!("`{name}`")) && !PAGE.contains(&format!("`\"{name}\"`"))
    };
    let missing: Vec<&str> = fields_and_literals.chain(codes.copied()).filter(is_missing).collect();
    assert!(missing.is_empty(), "docs/protocol.md lacks {missing:?}");
}
