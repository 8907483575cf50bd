//! The menus, forms and questions that lie over a page. Each is one list in a box.

mod forms;
mod menus;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Constraint, Rect};
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_widgets::clear::Clear;

pub use forms::submit;

use super::action::{Action, Dialog, Draft, Field, Purpose, Selection};
use super::context::Context;
use super::typed_line::draw_typed;
use super::ui::{Canvas, Focus, List, Lists, Row, inner, theme};
use crate::command::Command;
use crate::game::Kind;
use crate::locale::text;
use crate::view::state::Prompt;
use crate::view::terminal::Editor;

const WIDTH: u16 = 52;
/// A dialog that is only a menu is narrower, but at least this wide.
const MENU_WIDTH: u16 = 30;

/// A dialog that is open.
pub struct OpenDialog {
    pub dialog: Dialog,
    pub focus: Focus,
}

impl From<Dialog> for OpenDialog {
    /// A question begins at its safe answer, so that one Enter too many costs nothing.
    fn from(dialog: Dialog) -> Self {
        let row = usize::from(matches!(dialog, Dialog::Confirm | Dialog::Warning(..)));
        Self { dialog, focus: Selection { list: 0, row }.into() }
    }
}

impl OpenDialog {
    /// Makes the dialog for the session's question, if it asks one.
    pub fn for_prompt(prompt: Prompt) -> Option<Box<Self>> {
        let dialog = match prompt {
            Prompt::Confirm => Dialog::Confirm,
            Prompt::Variant => Dialog::Variant,
            Prompt::Name => Dialog::Text(Field::ResultName),
            Prompt::Size(variant) => Dialog::NewGame(Draft {
                kind: Kind::default_field(variant),
                purpose: Purpose::Answer,
            }),
            _ => return None,
        };
        Some(Box::new(dialog.into()))
    }

    /// Whether the session has asked this. It then closes only when the session stops asking.
    pub fn is_question(&self) -> bool {
        matches!(
            self.dialog,
            Dialog::Confirm
                | Dialog::Variant
                | Dialog::Text(Field::ResultName)
                | Dialog::NewGame(Draft { purpose: Purpose::Answer, .. })
        )
    }

    pub fn shows_a_key(&self) -> bool {
        matches!(self.dialog, Dialog::NewKey(..))
    }

    /// Whether this has come unasked, so that a command, a click beside it or Space leaves it open.
    pub fn is_lasting(&self) -> bool {
        self.is_question() || self.shows_a_key()
    }

    /// Whether this closes when a game begins or ends. What holds typed text or a new key does not.
    pub fn gives_way(&self) -> bool {
        !matches!(self.dialog, Dialog::Text(_) | Dialog::NewKey(..))
    }

    pub fn field(&self) -> Option<Field> {
        if let Dialog::Text(field) = self.dialog { Some(field) } else { None }
    }

    /// What Esc does.
    pub fn cancel(&self) -> Action {
        match &self.dialog {
            Dialog::Text(Field::ResultName) => Command::Empty.into(),

            _ if self.is_question() => Command::No.into(),
            _ => Action::Close,
        }
    }

    pub fn lists(&self, typed: &str, cx: &Context<'_>) -> Lists {
        let lang = cx.lang;
        let yes_or_no = |text: &str, yes: Action| {
            let rows = [
                Row::button(text!(lang, "page-yes"), yes),
                Row::button(text!(lang, "page-no"), self.cancel()),
            ];
            List::new(text!(lang, "page-sure"), rows).with_intro(theme::PLAIN, text)
        };
        let close = Row::button(text!(lang, "page-close"), self.cancel());
        let mut list = match &self.dialog {
            Dialog::MainMenu => menus::main(cx),
            Dialog::GameMenu => menus::in_game(cx),
            Dialog::Settings => forms::settings(cx),
            Dialog::Opponents(kind) => menus::opponents(*kind, cx),
            Dialog::Bots => menus::bots(cx),
            Dialog::Invitation => menus::invitation(cx),
            Dialog::Player(presence) => menus::player(presence, cx),
            Dialog::Manage(id, name) => menus::manage(*id, name, cx),
            Dialog::Race(code, kind) => menus::race(*code, *kind, cx),
            Dialog::PastGame(id, player) => menus::past_game(*id, player.as_ref(), cx),
            Dialog::Racer(id, name, place) => menus::racer(*id, name, *place, cx),
            Dialog::Challenge(offer) => menus::challenge(offer, cx),
            Dialog::Variant => menus::variant(cx),
            Dialog::NewGame(draft) => forms::new_game(*draft, cx),
            Dialog::Text(field) => forms::text_form(*field, typed, cx),
            Dialog::Confirm => yes_or_no(&cx.memory.warning, Command::Yes.into()),
            Dialog::Warning(text, command) => yes_or_no(text, Command::clone(command).into()),
            Dialog::NewKey(text, _) | Dialog::Note(text, None) => note(text, vec![close]),
            Dialog::Note(text, Some(command)) => note(
                text,
                vec![close, Row::button(text!(lang, "page-play"), Command::clone(command))],
            ),
        };
        if cx.memory.has_error {
            // A form's explanation makes way for the reason. Its first line is the field.
            if self.field().is_some() {
                list.intro.truncate(1);
            }
            list.intro.extend_from_slice(&cx.memory.messages);
        }
        Lists::new(vec![list], self.focus)
    }

    pub fn draw(&self, lists: &Lists, editor: &Editor, room: Rect, canvas: &mut Canvas<'_>) {
        let width =
            lists.get(0).menu_width().map_or(WIDTH, |width| width.max(MENU_WIDTH)).min(room.width);
        let height = lists.get(0).height(width);
        let area = room.centered(Constraint::Length(width), Constraint::Length(height));
        canvas.on_click(room, || if self.is_lasting() { Action::Nothing } else { Action::Close });
        canvas.on_click(area, || Action::Nothing);
        canvas.paint(|buffer| dim(room, buffer));
        canvas.render(area, Clear);
        lists.draw(0, area, canvas);
        if let Some(field) = self.field() {
            let line = Rect { height: 1, ..inner(area) };
            canvas.paint(|buffer| buffer.set_style(line, theme::FIELD));
            draw_typed(editor, field == Field::Key, line, canvas);
        }
    }
}

/// The text's first line is what matters, and the rest explains it.
fn note(text: &str, rows: Vec<Row>) -> List {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    List::new("", rows).with_intro(theme::ACCENT, first).with_intro(theme::PLAIN, rest)
}

/// Greys the text behind a dialog. Tiles and pictures stay as they are.
fn dim(area: Rect, buffer: &mut Buffer) {
    for at in area.positions() {
        let cell = &mut buffer[at];
        let is_text = cell.bg == Color::Reset && !matches!(cell.symbol(), "▀" | "▄" | "█");
        if is_text || cell.modifier.contains(Modifier::REVERSED) {
            cell.set_style(Style::reset().patch(theme::FAINT));
        }
    }
}
