//! A page of text that scrolls, such as the help or the host's figures.

use ratatui_core::layout::Rect;
use strum::VariantArray;

use super::{Heading, Page};
use crate::command::{Command, ListCommand, Topic};
use crate::game::Direction;
use crate::locale::text;
use crate::view::event::{DialogueEvent, Event};
use crate::view::screen::action::Action;
use crate::view::screen::board::sign;
use crate::view::screen::context::Context;
use crate::view::screen::ui::{Canvas, Hint, Lists, Panel, inner, theme, wrapped};
use crate::view::state::ViewState;
use crate::view::symbol::Symbol;
use crate::view::terminal::{Button, Key};
use crate::view::text::{Describe, Placement, Writer};

#[derive(Default)]
pub struct TextPage {
    text: String,
    /// The help's pages lie side by side, and this is the one that is open.
    topic: Option<Topic>,
    scroll: usize,
    /// How many lines were in sight last, which is how far Page Down scrolls.
    height: usize,
}

impl TextPage {
    /// The number of the help's page, counted from 0.
    fn topic_index(&self) -> Option<usize> {
        Topic::VARIANTS.iter().position(|topic| Some(*topic) == self.topic)
    }

    fn turn(&self, step: isize) -> Option<Action> {
        let count = Topic::VARIANTS.len() as isize;
        let index = (self.topic_index()? as isize + step).rem_euclid(count);
        Some(Action::Load(Command::List(ListCommand::Help(Topic::VARIANTS[index as usize]))))
    }
}

impl Page for TextPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        if self.topic.is_some() { text!(cx.lang, "screen-help") } else { "treasured" }.into()
    }

    fn take(&mut self, event: &Event, state: &ViewState) -> bool {
        let topic = match event {
            Event::Dialogue(DialogueEvent::Help { topic }) => Some(*topic),
            _ if event.placement() == Placement::Text => None,
            _ => return false,
        };
        let mut text = Writer::text_of(event, state.preferences.lang);
        // The help names the line views' signs, and the screen has its own for these.
        for (in_lines, symbol) in [('+', Symbol::Treasure), ('H', Symbol::Hunter)] {
            text = text.replace(&format!("({in_lines})"), &format!("({})", sign(symbol)));
        }
        *self = Self { text, topic, ..Self::default() };
        true
    }

    fn key(&mut self, key: Key, _: &Context<'_>) -> Option<Action> {
        self.scroll = match key {
            Key::Enter { .. } => return Some(Action::Close),
            Key::Arrow(Direction::Left) => return self.turn(-1),
            Key::Arrow(Direction::Right) => return self.turn(1),
            Key::Arrow(Direction::Up) | Key::Click { button: Button::WheelUp, .. } => {
                self.scroll.saturating_sub(1)
            }
            Key::Arrow(Direction::Down) | Key::Click { button: Button::WheelDown, .. } => {
                self.scroll.saturating_add(1)
            }
            Key::PageUp => self.scroll.saturating_sub(self.height),
            Key::PageDown | Key::Char(' ') => self.scroll.saturating_add(self.height),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return None,
        };
        Some(Action::Nothing)
    }

    fn hints(&self, cx: &Context<'_>) -> Vec<Hint> {
        let mut hints = vec![Hint::unclickable("↑↓", text!(cx.lang, "screen-key-scroll"))];
        if self.topic.is_some() {
            hints.push(Hint::of_key(
                "←",
                Key::Arrow(Direction::Left),
                text!(cx.lang, "screen-key-previous"),
            ));
            hints.push(Hint::of_key(
                "→",
                Key::Arrow(Direction::Right),
                text!(cx.lang, "screen-key-next"),
            ));
        }
        hints
    }

    fn draw(&mut self, _: &Lists, area: Rect, _: &Context<'_>, canvas: &mut Canvas<'_>) {
        let room = inner(area);
        let mut lines = wrapped(&[(theme::PLAIN, self.text.clone())], room.width.min(100));
        let total = lines.len();
        self.height = room.height.into();
        self.scroll = self.scroll.min(total.saturating_sub(self.height));
        let shown = self.scroll..total.min(self.scroll + self.height);
        let note =
            self.topic_index().map(|index| format!("{}/{}", index + 1, Topic::VARIANTS.len()));
        let panel = Panel {
            title: "",
            note: &note.unwrap_or_default(),
            has_focus: true,
            lines: lines.drain(shown.clone()).collect(),
            scroll: Some((shown, total)),
        };
        canvas.widget(area, panel);
    }
}
