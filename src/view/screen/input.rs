//! Turns keys, clicks and typed lines into actions, and carries those out.

use std::time::Instant;

use ratatui_core::layout::Position;
use strum::VariantArray;

use super::action::{Action, Dialog, Field, Tab};
use super::command_line::{Finished, vi_key};
use super::context::Context;
use super::dialogs::{self, OpenDialog};
use super::ui::{Lists, theme};
use super::{Debounce, Screen, pages};
use crate::command::{self, Command, Keys, ListCommand};
use crate::game::Direction;
use crate::locale::text;
use crate::view::Entered;
use crate::view::state::{ActivityKind, Prompt, ViewState};
use crate::view::terminal::{Button, Editor, Key};

const ENTER_KEY: Key = Key::Enter { bare_lf: false };

impl Screen {
    /// Handles Enter, which has taken `line` out of the editor.
    pub fn enter(&mut self, line: &mut String, state: &ViewState, now: Instant) -> Entered {
        if self.command_line.finish(line, now) == Finished::Spent {
            return Entered::Nothing;
        }
        let editor = &mut Editor::default();
        let command = match self.field() {
            // The Enter that began the negotiation was pressed before there was anything to choose.
            _ if self.sent.is_none() => return Entered::Line,
            _ if line.trim().is_empty() => self.key(ENTER_KEY, state, editor, now),
            // The session has its own rule for what is a name, and what a command, at its question.
            None | Some(Field::ResultName) => {
                self.debounce = Debounce::default();
                if self.field().is_none() {
                    self.command_line.remember(line);
                }
                return Entered::Line;
            }
            Some(field) => {
                self.perform(dialogs::submit(field, line, state.preferences.lang), state, editor)
            }
        };
        command.map_or(Entered::Nothing, Entered::Command)
    }

    /// Looks at the line after each edit. Some characters act at once while it is otherwise empty.
    pub fn edited(
        &mut self,
        state: &ViewState,
        editor: &mut Editor,
        is_pasting: bool,
        now: impl FnOnce() -> Instant,
    ) -> Option<Command> {
        let has_grown_from_nothing = self.command_line.note_edit(editor.text());
        if self.command_line.wants_names(editor.text()) {
            self.ask_for_names();
        }
        let mut chars = editor.text().chars();
        let first = chars.next().filter(|_| has_grown_from_nothing && chars.next().is_none())?;
        if is_pasting || self.field().is_some() || self.command_line.is_open() {
            return None;
        }
        let lang = state.preferences.lang;
        let key = match first.to_ascii_lowercase() {
            // A no costs nothing, but a yes may give a game up, and `yardım` is Turkish for help.
            'y' if self.asks_yes_or_no(state) && command::is_only_an_answer('y', lang) => {
                Key::Char('y')
            }
            'n' if self.asks_yes_or_no(state) => Key::Char('n'),
            _ if state.preferences.options.keys == Keys::Vi => vi_key(first),
            '?' => Key::Char('?'),
            _ => return None,
        };
        let now = now();
        self.command_line.clear(editor);
        let command = self.key(key, state, editor, now);
        if matches!(key, Key::Char('y' | 'n' | '?')) {
            self.command_line.note_taken(first, now);
        }
        command
    }

    pub fn key(
        &mut self,
        key: Key,
        state: &ViewState,
        editor: &mut Editor,
        now: Instant,
    ) -> Option<Command> {
        // A button's release is a `Key::Other`, and must not part the two halves of a double click.
        if key == Key::Other || (self.is_too_small() && key != Key::Redraw) {
            return None;
        }
        let can_dig = matches!(key, Key::Char(' ') | Key::Click { button: Button::Left, .. });
        if self.debounce.is_repeat(key, now) && (can_dig || matches!(key, Key::Enter { .. })) {
            return None;
        }
        self.command_line.note_key(key);
        let action = self.action_of(key, state, editor)?;
        if can_dig && self.changes_what_is_on_top(&action) {
            self.debounce.arm();
        }
        self.perform(action, state, editor)
    }

    /// Whether the same press would land on something else after this action. Forms stay open.
    fn changes_what_is_on_top(&self, action: &Action) -> bool {
        match (action, self.dialog.as_ref().map(|open| &open.dialog)) {
            (Action::Select(_, action), _) => self.changes_what_is_on_top(action),
            (Action::Send(_), None | Some(Dialog::Settings))
            | (Action::Open(Dialog::NewGame(_)), Some(Dialog::NewGame(_))) => false,
            _ => matches!(action, Action::Send(_) | Action::Open(_) | Action::Close),
        }
    }

    /// The list of players asks for them itself, and would turn back to its first page.
    fn ask_for_names(&mut self) {
        if self.stack.top().0.tab() != Some(Tab::Players) {
            self.requests.add(Command::List(ListCommand::Who(1)));
            self.requests.add(Command::List(ListCommand::Lobby));
        }
    }

    pub(super) fn field(&self) -> Option<Field> {
        self.dialog.as_ref()?.field()
    }

    pub(super) fn asks_yes_or_no(&self, state: &ViewState) -> bool {
        match self.dialog.as_ref().map(|open| &open.dialog) {
            Some(dialog) => matches!(dialog, Dialog::Confirm | Dialog::Warning(..)),
            None => state.prompt == Prompt::Again && self.stack.shows_activity(),
        }
    }

    pub(super) fn escape_hint(&self, cx: &Context<'_>) -> &'static str {
        match self.escape(cx.state) {
            Action::Open(_) if cx.memory.has_new_invitation() => {
                text!(cx.lang, "screen-key-invitation")
            }
            Action::Open(_) => text!(cx.lang, "screen-key-menu"),
            Action::Send(Command::Quit) => text!(cx.lang, "screen-key-quit"),
            _ => text!(cx.lang, "screen-key-back"),
        }
    }

    /// What Esc does on an empty line. It never gives a game up.
    fn escape(&self, state: &ViewState) -> Action {
        if let Some(dialog) = &self.dialog {
            return dialog.cancel();
        }
        // To accept would end a game, so there the invitation is only a row of the menu.
        let is_free = matches!(
            state.activity,
            ActivityKind::Menu | ActivityKind::Ended | ActivityKind::Watching(_)
        );
        match (self.stack.tab(), &state.activity) {
            _ if is_free && self.memory.has_new_invitation() => Dialog::Invitation.into(),
            _ if self.stack.shows_desk() => Command::Quit.into(),
            (Some(Tab::Play), _) => Dialog::MainMenu.into(),
            (Some(_), _) => Action::ShowTab(Tab::Play),
            _ if !self.stack.shows_activity() => Action::Close,
            (_, ActivityKind::Replaying { .. } | ActivityKind::Watching(_)) => Command::Stop.into(),
            (_, ActivityKind::Ended) => Command::Menu.into(),
            _ => Dialog::GameMenu.into(),
        }
    }

    fn action_of(&mut self, key: Key, state: &ViewState, editor: &mut Editor) -> Option<Action> {
        let is_typing = !editor.text().is_empty() || self.command_line.is_open();
        if is_typing && key == Key::Escape {
            self.command_line.clear(editor);
            return None;
        }
        let cx = Context::new(state, &self.memory);
        if self.field().is_none() && self.command_line.key(key, is_typing, editor, &cx) {
            return None;
        }
        match key {
            Key::Redraw => {
                self.redraw_all();
                None
            }
            Key::Escape => Some(self.escape(state)),
            Key::Char('?') => Some(ListCommand::Help(self.stack.top().0.help()).into()),
            Key::Char(':') => {
                self.command_line.open();
                None
            }
            Key::Char(answer @ ('y' | 'n')) => Some(match self.dialog.as_deref() {
                Some(OpenDialog { dialog: Dialog::Warning(_, command), .. }) if answer == 'y' => {
                    Command::clone(command).into()
                }
                Some(dialog) if answer == 'n' => dialog.cancel(),
                _ if answer == 'y' => Command::Yes.into(),
                _ => Command::No.into(),
            }),
            _ => self.key_on_top(key, state, editor),
        }
    }

    /// Gives a key to the dialog or else the page, and then to its lists.
    fn key_on_top(&mut self, key: Key, state: &ViewState, editor: &Editor) -> Option<Action> {
        let cx = Context::new(state, &self.memory);
        let tab = self.stack.tab().filter(|_| self.dialog.is_none());
        let (page, page_focus) = self.stack.top();
        if self.dialog.is_none()
            && let Some(action) = page.key(key, &cx)
        {
            return Some(action);
        }
        let key = match (key, tab) {
            (Key::Click { button: Button::Left, col, row }, _) => {
                return self.clicked(Position::new(col, row), state, editor);
            }
            (Key::Tab, Some(tab)) => return Some(Action::ShowTab(neighbour(tab, 1))),
            (Key::BackTab, Some(tab)) => {
                return Some(Action::ShowTab(neighbour(tab, Tab::VARIANTS.len() - 1)));
            }
            (Key::Tab, None) => Key::Arrow(Direction::Down),
            (Key::BackTab, None) => Key::Arrow(Direction::Up),
            // Such a dialog may come in the middle of a run of digs, and the next must not close it.
            (Key::Char(' '), _) if self.dialog.as_ref().is_some_and(|it| it.is_lasting()) => {
                return None;
            }
            (Key::Char(' '), _) => ENTER_KEY,
            (other, _) => other,
        };
        let (mut lists, focus) = match self.dialog.as_deref_mut() {
            Some(dialog) => (dialog.lists(editor.text(), &cx), &mut dialog.focus),
            None => (Lists::new(page.lists(&cx), *page_focus), page_focus),
        };
        let action = lists.key(key);
        *focus = lists.focus().unwrap_or(*focus);
        action
    }

    /// Returns the command that the session has to be given, if there is one.
    fn perform(
        &mut self,
        action: Action,
        state: &ViewState,
        editor: &mut Editor,
    ) -> Option<Command> {
        if !matches!(action, Action::Nothing | Action::Select(..) | Action::Press(_)) {
            // What has been typed into a form, which may be a key, must not land on the command line.
            if self.field().is_some() {
                self.command_line.clear(editor);
            }
            if !matches!(action, Action::Send(_)) {
                self.memory.clear_messages();
            }
        }
        match action {
            Action::Nothing => {}
            Action::Send(command) => return Some(command),
            Action::Load(command) => self.requests.add(command),
            Action::Open(dialog) => self.open_dialog(dialog, editor),
            Action::ShowTab(tab) => {
                self.dialog = OpenDialog::for_prompt(state.prompt);
                self.stack.open(pages::of_tab(tab));
                self.load_page(state);
            }
            Action::Close => {
                let question = OpenDialog::for_prompt(state.prompt);
                match std::mem::replace(&mut self.dialog, question).map(|open| open.dialog) {
                    Some(Dialog::NewKey(_, next)) => return next.map(|next| *next),
                    None if self.stack.close() => self.load_page(state),
                    _ => {}
                }
            }
            Action::Tell(text) => {
                self.memory.messages.push((theme::BAD, text));
                self.memory.has_error = true;
            }
            Action::Press(key) => {
                let action = self.action_of(key, state, editor)?;
                return self.perform(action, state, editor);
            }
            Action::Select(selection, action) => {
                match self.dialog.as_deref_mut() {
                    Some(dialog) => dialog.focus = selection.into(),
                    None => *self.stack.top().1 = selection.into(),
                }
                return self.perform(*action, state, editor);
            }
        }
        None
    }

    fn open_dialog(&mut self, dialog: Dialog, editor: &mut Editor) {
        match (&dialog, &mut self.memory.invitation) {
            (Dialog::Invitation | Dialog::GameMenu, Some(invitation)) => invitation.is_new = false,
            (Dialog::Text(_), _) => self.command_line.clear(editor),
            // A replay is asked for by its place in the last list that the session has given.
            (Dialog::Racer(.., Some(_)), _) => self.requests.add(Command::Standings),
            _ => {}
        }
        match (self.dialog.as_deref_mut(), dialog) {
            // A form that has been changed keeps its selection.
            (
                Some(OpenDialog { dialog: old @ Dialog::NewGame(_), .. }),
                new @ Dialog::NewGame(_),
            ) => *old = new,
            (_, dialog) => self.dialog = Some(Box::new(dialog.into())),
        }
    }
}

fn neighbour(tab: Tab, steps: usize) -> Tab {
    Tab::VARIANTS[(tab as usize + steps) % Tab::VARIANTS.len()]
}
