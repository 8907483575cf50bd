//! The commands that change a player's settings.

use super::{Router, account};
use crate::command::{Preference, View};
use crate::game::Kind;
use crate::session::context::{Context, Done};
use crate::view::error::InputError;
use crate::view::event::SettingEvent;
use crate::view::state::Prompt;

impl Router {
    pub(super) fn set(&mut self, preference: Preference, cx: &mut Context<'_>) -> Done {
        let event = match preference {
            Preference::Name(typed) => {
                account::set_name(&typed, cx)?;
                self.activity.behaviour_mut().renamed(cx);
                SettingEvent::NameSet { name: cx.who().name.clone() }
            }
            Preference::Lang(lang) => {
                cx.profile.lang = lang;
                cx.tell(SettingEvent::LangSet);
                return self.show(cx);
            }
            Preference::View(view) if cx.caller.view_is_fixed && view != View::Json => {
                return Err(InputError::ViewFixed.into());
            }
            Preference::View(view) => {
                cx.caller.view = view;
                cx.tell(SettingEvent::ViewSet { view });
                let is_at_menu = self.activity.behaviour().prompt() == Prompt::Menu;
                return if is_at_menu { Ok(()) } else { self.show(cx) };
            }
            Preference::Color(on) => {
                cx.profile.options.color = on;
                SettingEvent::ColorSet { on }
            }
            Preference::Keys(keys) => {
                cx.profile.options.keys = keys;
                SettingEvent::KeysSet { keys }
            }
            Preference::Glyphs(glyphs) => {
                cx.profile.options.glyphs = glyphs;
                SettingEvent::GlyphsSet { glyphs }
            }
            Preference::Trail(on) => {
                cx.profile.options.trail = Some(on);
                cx.tell(SettingEvent::TrailSet { on });
                let game = self.view(cx.memory, cx.caller).game;
                let shows_hunt = game.is_some_and(|game| game.seen.kind == Kind::Hunt);
                return if shows_hunt { self.show(cx) } else { Ok(()) };
            }
            Preference::News(on) => {
                cx.profile.options.news = on;
                cx.caller.news_read = cx.hall.news().latest();
                SettingEvent::NewsSet { on }
            }
            Preference::Watchable(on) => {
                cx.profile.options.watchable = on;
                SettingEvent::WatchableSet { on }
            }
            Preference::Invitable(on) => {
                cx.profile.options.invitable = on;
                if !on {
                    cx.hall.rooms.decline(cx.who().id);
                }
                SettingEvent::InvitableSet { on }
            }
        };
        cx.answer(event)
    }
}
