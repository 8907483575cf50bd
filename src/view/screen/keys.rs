//! What keys and clicks do on the screen while the command line is empty.

use std::time::Instant;

use super::{Debounce, Screen, Style, has_cursor, panels};
use crate::command::{Command, GameRequest, PlayCommand, Seek, StartCommand};
use crate::game::{Board, Cell, Direction, Kind, Tile, Variant};
use crate::locale::{Lang, text};
use crate::view::Entered;
use crate::view::state::{Prompt, ViewState};
use crate::view::terminal::{Button, Key};

impl Screen {
    /// Handles Enter. A `cooked` terminal has echoed the line itself, and so has spoilt the frame.
    pub fn enter(&mut self, line: &str, prompt: Prompt, cooked: bool, now: Instant) -> Entered {
        if cooked {
            self.redraw_all();
        }
        let is_blank = line.trim().is_empty();
        if !is_blank {
            self.debounce = Debounce::default();
        } else if self.debounce.is_repeat(Key::Char('\r'), now) && prompt.is_to_move() {
            // An empty line would show the board again, which clears the rules from the messages.
            return Entered::Nothing;
        }
        // The Enter that began the negotiation was pressed before there was anything to choose.
        if !is_blank || self.sent.is_none() {
            Entered::Line
        } else if self.pager.take().is_some() {
            Entered::Nothing
        } else {
            self.choose(prompt, self.chosen).map_or(Entered::Line, Entered::Command)
        }
    }

    pub fn key(&mut self, key: Key, view_state: &ViewState, now: Instant) -> Option<Command> {
        // A button's release is a `Key::Other`, and must not part the two halves of a double click.
        let is_repeat = key != Key::Other && self.debounce.is_repeat(key, now);
        if key == Key::Redraw {
            self.redraw_all();
            return None;
        }
        if let Some(pager) = &mut self.pager {
            pager.scroll = match key {
                Key::Arrow(Direction::Up) => pager.scroll.saturating_sub(1),
                Key::Arrow(Direction::Down) => pager.scroll.saturating_add(1),
                Key::PageUp => pager.scroll.saturating_sub(pager.page),
                Key::PageDown | Key::Char(' ') => pager.scroll.saturating_add(pager.page),
                Key::Home => 0,
                Key::End => usize::MAX,
                _ => pager.scroll,
            };
            return None;
        }
        let prompt = if has_cursor(view_state.prompt) { Prompt::Dig } else { view_state.prompt };
        match (prompt, key) {
            (Prompt::Menu | Prompt::Variant, _) => self.menu_key(key, view_state.prompt),
            (Prompt::Step | Prompt::Replaying, Key::Arrow(to)) => {
                Some(Command::Play(PlayCommand::Steps(vec![to])))
            }
            (Prompt::Replaying, Key::Char(' ')) => Some(Command::Seek(Seek::Next)),
            (Prompt::Replaying, Key::Home) => Some(Command::Seek(Seek::First)),
            (Prompt::Replaying, Key::End) => Some(Command::Seek(Seek::Last)),
            (Prompt::Dig, Key::Char(' ') | Key::Click { button: Button::Left, .. })
                if is_repeat =>
            {
                None
            }
            (Prompt::Dig, Key::Char(' ')) => self.dig(self.viewport.cursor, view_state),
            (Prompt::Dig, Key::Tab) => Some(Command::Play(PlayCommand::Mark(self.viewport.cursor))),
            (Prompt::Dig, Key::Click { button: Button::Left, col, row }) => {
                self.click_cell(col, row).and_then(|cell| self.dig(cell, view_state))
            }
            (Prompt::Dig, Key::Click { button: Button::Right, col, row }) => {
                self.click_cell(col, row).map(PlayCommand::Mark).map(Command::Play)
            }
            _ => {
                let (to, steps) = match key {
                    Key::Arrow(to) => (to, 1),
                    Key::Click { button: Button::WheelUp, .. } => (Direction::Up, 1),
                    Key::Click { button: Button::WheelDown, .. } => (Direction::Down, 1),
                    Key::PageUp => (Direction::Up, self.viewport.visible_rows()),
                    Key::PageDown => (Direction::Down, self.viewport.visible_rows()),
                    Key::Home => (Direction::Left, 100),
                    Key::End => (Direction::Right, 100),
                    _ => return None,
                };
                self.viewport.move_cursor(view_state.board.as_ref()?.grid(), to, steps);
                None
            }
        }
    }

    /// A mark keeps its cell safe from a key or a click. Typed coordinates still dig it.
    fn dig(&mut self, cell: Cell, view_state: &ViewState) -> Option<Command> {
        match &view_state.board.as_ref()?.board {
            Board::Field(field) if field.tile(cell) == Some(Tile::Marked) => {
                let why = text!(view_state.preferences.lang, "screen-marked", cell);
                self.messages = vec![(Style::Plain, why)];
                None
            }
            _ => Some(Command::Play(PlayCommand::Dig(cell))),
        }
    }

    fn menu_key(&mut self, key: Key, prompt: Prompt) -> Option<Command> {
        let count = panels::choices(prompt, Lang::default()).len();
        match key {
            Key::Arrow(Direction::Up | Direction::Left) => {
                self.chosen = (self.chosen + count - 1) % count
            }
            Key::Arrow(Direction::Down | Direction::Right) => {
                self.chosen = (self.chosen + 1) % count
            }
            Key::Click { button: Button::Left, row, .. } => {
                return self.choose(prompt, body_row(row)?.checked_sub(self.first_choice)?);
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, prompt: Prompt, index: usize) -> Option<Command> {
        panels::choices(prompt, Lang::default()).get(index)?;
        self.chosen = 0;
        let usual = |variant| {
            Command::Start(StartCommand::Game(GameRequest::Ranked(Kind::default_field(variant))))
        };
        // A game that is picked with a key starts in its usual size. Only a typed number asks for
        // one.
        Some(match (prompt, index) {
            (Prompt::Menu, 0) => usual(Variant::Dig),
            (Prompt::Menu, 1) => usual(Variant::Hotcold),
            _ => Command::Choice(index as u64 + 1),
        })
    }

    /// Moves the cursor to the cell that was clicked.
    fn click_cell(&mut self, col: u16, row: u16) -> Option<Cell> {
        self.viewport.cursor = self.viewport.cell_at(col.into(), body_row(row)?)?;
        Some(self.viewport.cursor)
    }
}

/// A row of the window, counted from under the title bar.
fn body_row(row: u16) -> Option<usize> {
    usize::from(row).checked_sub(1)
}
