//! The window's first line: the tabs or what the page is about, and who the player is.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::text::Span;
use strum::VariantArray;

use super::action::{Action, Dialog, Tab};
use super::context::Context;
use super::pages::Heading;
use super::ui::{Canvas, shortened, theme, width_of};
use crate::locale::{Lang, text};
use crate::view::terminal::Key;
use crate::view::text::title;

const BRAND: &str = " ◆ treasured ";
const SHORT_BRAND: &str = " ◆ ";
/// The player's name is left out rather than shortened to less than this.
const LEAST_NAME: u16 = 12;

/// Writes the header's pieces from left to right.
struct Pen<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    rest: Rect,
}

impl Pen<'_, '_> {
    fn put(&mut self, text: &str, style: Style, action: Action) {
        let text = shortened(text, self.rest.width);
        let area = Rect { width: width_of(&text), ..self.rest };
        self.canvas.on_click(area, || action);
        self.canvas.render(area, Span::styled(text, style));
        self.rest = Rect { x: area.right(), width: self.rest.width - area.width, ..area };
    }
}

pub fn draw(
    tab: Option<Tab>,
    heading: Heading<'_>,
    area: Rect,
    cx: &Context<'_>,
    canvas: &mut Canvas<'_>,
) {
    let Context { state, lang, .. } = *cx;
    let here = cx.memory.lobby.as_ref().filter(|_| tab.is_some()).map(|lobby| lobby.here);
    canvas.part(area, (tab, heading, &state.name, state.watchers, here, lang), |canvas| {
        let mut pen = Pen { canvas, rest: area };
        match tab {
            Some(tab) => put_tabs(tab, lang, &mut pen),
            None => put_heading(heading, lang, &mut pen),
        }
        let company = match (here, state.watchers) {
            (Some(count), _) => format!(" · {}", text!(lang, "screen-here", count)),
            (None, count @ 1..) => format!(" · {}", text!(lang, "screen-watchers", count)),
            (None, 0) => String::new(),
        };
        let room = pen.rest.width.saturating_sub(2);
        let whole = format!("{}{company}", state.name);
        let who =
            if width_of(&whole) <= room { whole } else { shortened(state.name.as_str(), room) };
        if width_of(state.name.as_str()) <= room || room >= LEAST_NAME {
            pen.put(&" ".repeat((room + 1 - width_of(&who)).into()), theme::PLAIN, Action::Nothing);
            let menu = if tab.is_some() { Dialog::MainMenu.into() } else { Action::Nothing };
            pen.put(&who, theme::PLAIN, menu);
        }
    });
}

/// A narrow window loses the product's name first, and then all tabs but the open one.
fn put_tabs(open: Tab, lang: Lang, pen: &mut Pen<'_, '_>) {
    /// This much is kept for the player's name, if the product's is to be shown.
    const NAME_WIDTH: u16 = 14;
    let tabs_width: u16 = Tab::VARIANTS.iter().map(|&tab| width_of(name(tab, lang)) + 2).sum();
    let has_room = width_of(BRAND) + tabs_width + NAME_WIDTH <= pen.rest.width;
    pen.put(if has_room { BRAND } else { SHORT_BRAND }, theme::ACCENT, Action::Nothing);
    if tabs_width > pen.rest.width {
        pen.put("‹ ", theme::ACCENT, Action::Press(Key::BackTab));
        pen.put(&format!(" {} ", name(open, lang)), theme::SELECTED, Action::Press(Key::Tab));
        return pen.put(" ›", theme::ACCENT, Action::Press(Key::Tab));
    }
    for &tab in Tab::VARIANTS {
        let style = if tab == open { theme::SELECTED } else { theme::PLAIN };
        pen.put(&format!(" {} ", name(tab, lang)), style, Action::ShowTab(tab));
    }
}

fn put_heading(
    Heading { title: name, game, note }: Heading<'_>,
    lang: Lang,
    pen: &mut Pen<'_, '_>,
) {
    let game = game.map(|kind| title(kind, lang)).unwrap_or_default();
    pen.put(SHORT_BRAND, theme::ACCENT, Action::Nothing);
    let parts = [(name, theme::STRONG), (&game, theme::STRONG), (note, theme::FAINT)];
    for (index, (part, style)) in parts.into_iter().filter(|(part, _)| !part.is_empty()).enumerate()
    {
        if index > 0 && pen.rest.width < " · ".len() as u16 + 4 {
            break;
        }
        pen.put(if index == 0 { "" } else { " · " }, theme::FAINT, Action::Nothing);
        pen.put(part, style, Action::Nothing);
    }
}

fn name(tab: Tab, lang: Lang) -> &'static str {
    match tab {
        Tab::Play => text!(lang, "page-play"),
        Tab::Together => text!(lang, "screen-together"),
        Tab::Challenges => text!(lang, "page-challenges"),
        Tab::Scores => text!(lang, "page-scores"),
        Tab::Me => text!(lang, "page-me"),
        Tab::Players => text!(lang, "page-players"),
    }
}
