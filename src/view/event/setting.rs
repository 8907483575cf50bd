//! Events that confirm a change of the player's settings.

use serde::Serialize;

use crate::command::{Glyphs, Keys, View};
use crate::locale::text;
use crate::players::Name;
use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "these are the events' names in JSON")]
pub enum SettingEvent {
    NameSet { name: Name },
    LangSet,
    ViewSet { view: View },
    ColorSet { on: bool },
    KeysSet { keys: Keys },
    GlyphsSet { glyphs: Option<Glyphs> },
    TrailSet { on: bool },
    NewsSet { on: bool },
    WatchableSet { on: bool },
    InvitableSet { on: bool },
}

impl Describe for SettingEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::NameSet { name } => say!(out, "event-name-set", name),
            Self::LangSet => say!(out, "event-lang-set"),
            Self::ViewSet { view } => {
                let view = match view {
                    View::Plain => text!(out.lang, "view-plain"),
                    View::Compact => text!(out.lang, "view-compact"),
                    View::Screen => text!(out.lang, "view-screen"),
                    View::Json => view.into(),
                };
                say!(out, "event-view-set", view);
            }
            Self::ColorSet { on } => say!(out, "event-color-set", on = on_or_off(*on, out)),
            Self::KeysSet { keys: Keys::Arrows } => say!(out, "event-keys-arrows"),
            Self::KeysSet { keys: Keys::Vi } => say!(out, "event-keys-vi"),
            Self::GlyphsSet { glyphs: Some(Glyphs::Ascii) } => say!(out, "event-glyphs-ascii"),
            Self::GlyphsSet { glyphs: Some(Glyphs::Unicode) } => say!(out, "event-glyphs-unicode"),
            Self::GlyphsSet { glyphs: None } => say!(out, "event-glyphs-auto"),
            Self::TrailSet { on } => say!(out, "event-trail-set", on = on_or_off(*on, out)),
            Self::NewsSet { on } => say!(out, "event-news-set", on = on_or_off(*on, out)),
            Self::WatchableSet { on: true } => say!(out, "event-watchable"),
            Self::WatchableSet { on: false } => say!(out, "event-unwatchable"),
            Self::InvitableSet { on: true } => say!(out, "duel-invitable"),
            Self::InvitableSet { on: false } => say!(out, "duel-uninvitable"),
        }
    }
}

fn on_or_off(on: bool, out: &Writer<'_>) -> &'static str {
    if on { text!(out.lang, "switch-on") } else { text!(out.lang, "switch-off") }
}
