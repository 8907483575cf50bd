//! Events that confirm a change of the player's settings.

use serde::Serialize;

use crate::command::{Glyphs, Keys, View};
use crate::locale::text;
use crate::players::Name;
use crate::view::text::{Describe, Writer, say};

/// # Settings
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "these are the events' names in JSON")]
pub enum SettingEvent {
    /// You have changed your name.
    NameSet {
        /// Your new name.
        name: Name,
    },
    /// You have chosen a language. The message's `lang` tells which.
    LangSet,
    /// You have chosen a view.
    ViewSet {
        /// The new view.
        view: View,
    },
    /// You have turned colour on or off.
    ColorSet {
        /// Whether colour is on.
        on: bool,
    },
    /// You have chosen the keys that play on the screen.
    KeysSet {
        /// The new keys.
        keys: Keys,
    },
    /// You have chosen which characters a terminal is sent. The JSON view is always UTF-8.
    GlyphsSet {
        /// Your choice, or null if the terminal decides.
        glyphs: Option<Glyphs>,
    },
    /// You have turned a hunt's trail on or off.
    TrailSet {
        /// Whether the trail is on.
        on: bool,
    },
    /// You have turned the news from others on or off.
    NewsSet {
        /// Whether you get that news.
        on: bool,
    },
    /// You have allowed or refused spectators.
    WatchableSet {
        /// Whether they are allowed.
        on: bool,
    },
    /// You have allowed or refused invitations to duels.
    InvitableSet {
        /// Whether they are allowed.
        on: bool,
    },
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
