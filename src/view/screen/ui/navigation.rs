//! Moves the selection through the lists of a page or a dialog.

use ratatui_core::layout::Rect;
use ratatui_core::text::Span;

use super::canvas::Canvas;
use super::list::{List, Row};
use super::panel::{shortened, width_of};
use super::theme;
use crate::game::Direction;
use crate::view::screen::action::{Action, Selection};
use crate::view::terminal::{Button, Key};

/// Page Up and Page Down move by this many rows.
const PAGE: isize = 10;

/// The selection, as it is kept from one frame to the next.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    selection: Selection,
    /// The id of the selected row, if it has one.
    id: Option<u64>,
}

impl From<Selection> for Focus {
    fn from(selection: Selection) -> Self {
        Self { selection, id: None }
    }
}

/// Lists as they are at one moment, with a selection that is valid in them.
pub struct Lists {
    lists: Vec<List>,
    /// This is `None` if no list has a row.
    selection: Option<Selection>,
}

impl Lists {
    pub fn new(lists: Vec<List>, Focus { selection, id }: Focus) -> Self {
        let in_list = |list: usize, wanted: usize| {
            let rows = &lists.get(list)?.rows;
            let is_it =
                |&row: &usize| id.is_some() && rows.get(row).is_some_and(|row| row.id == id);
            let moved = std::iter::once(wanted).chain(0..rows.len()).find(is_it);
            Some(Selection { list, row: moved.unwrap_or(wanted).min(rows.len().checked_sub(1)?) })
        };
        let selection = in_list(selection.list, selection.row)
            .or_else(|| (0..lists.len()).find_map(|list| in_list(list, 0)));
        Self { lists, selection }
    }

    pub fn get(&self, index: usize) -> &List {
        &self.lists[index]
    }

    pub fn selection(&self) -> Option<Selection> {
        self.selection
    }

    pub fn has_focus(&self, list: usize) -> bool {
        self.selection.is_some_and(|it| it.list == list)
    }

    pub fn selected(&self) -> Option<&Row> {
        self.selection.map(|Selection { list, row }| &self.lists[list].rows[row])
    }

    /// What to keep for the next frame, or `None` while there is nothing to select.
    pub fn focus(&self) -> Option<Focus> {
        Some(Focus { selection: self.selection?, id: self.selected()?.id })
    }

    pub fn draw(&self, index: usize, area: Rect, canvas: &mut Canvas<'_>) {
        let selected = self.selection.filter(|it| it.list == index).map(|it| it.row);
        self.lists[index].draw(Some(index), selected, area, canvas);
    }

    /// Draws only the list that has the selection, for a window that has no room for more. Its lower
    /// border names the list that comes next.
    pub fn draw_focused(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let count = self.lists.len();
        if count == 0 {
            return;
        }
        let present = self.selection.map_or(0, |it| it.list);
        let mut others = (1..count).map(|step| (present + step) % count);
        let Some(next) = others.find(|&list| !self.lists[list].rows.is_empty()) else {
            return self.draw(present, area, canvas);
        };
        let arrow = if next > present { '↓' } else { '↑' };
        let title = shortened(&self.lists[next].title, area.width.saturating_sub(8));
        let sign = format!(" {arrow} {title} ");
        let place = Rect::new(area.x + 2, area.bottom() - 1, width_of(&sign), 1);
        canvas.layers(area, |canvas| {
            self.draw(present, area, canvas);
            canvas.render(place, Span::styled(sign, theme::ACCENT));
        });
        let first_row = Selection { list: next, row: 0 };
        canvas.on_click(place, || Action::Select(first_row, Box::new(Action::Nothing)));
    }

    /// Moves the selection, or returns what the key does in the selected row.
    pub fn key(&mut self, key: Key) -> Option<Action> {
        let row = self.selected()?;
        match key {
            Key::Enter { .. } if row.action == Action::Nothing => return row.step(1),
            Key::Enter { .. } => return Some(row.action.clone()),
            Key::Arrow(Direction::Left) if row.is_switch() => return row.step(-1),
            Key::Arrow(Direction::Right) if row.is_switch() => return row.step(1),
            Key::Arrow(Direction::Right) if row.more.is_some() => {
                return row.more.as_ref().map(|(_, action)| action.clone());
            }
            Key::Arrow(Direction::Left) => self.change_list(-1),
            Key::Arrow(Direction::Right) => self.change_list(1),
            Key::Arrow(Direction::Up) | Key::Click { button: Button::WheelUp, .. } => self.go(-1),
            Key::Arrow(Direction::Down) | Key::Click { button: Button::WheelDown, .. } => {
                self.go(1)
            }
            Key::PageUp => self.go(-PAGE),
            Key::PageDown => self.go(PAGE),
            Key::Home => self.go(isize::MIN),
            Key::End => self.go(isize::MAX),
            _ => return None,
        }
        Some(Action::Nothing)
    }

    /// Moves by so many rows. The end of one list leads into the next.
    fn go(&mut self, rows: isize) {
        let places = self.lists.iter().enumerate().flat_map(|(list, it)| {
            (0..it.rows.len()).map(move |row| Some(Selection { list, row }))
        });
        self.selection = stepped(places.collect(), self.selection, rows);
    }

    fn change_list(&mut self, step: isize) {
        let filled = (0..self.lists.len()).filter(|&list| !self.lists[list].rows.is_empty());
        let present = self.selection.map(|it| it.list);
        let next = stepped(filled.map(Some).collect(), present, step);
        if next != present {
            self.selection = next.map(|list| Selection { list, row: 0 });
        }
    }
}

/// Steps from `present` through `all`, and stops at either end.
fn stepped<T: Copy + PartialEq>(all: Vec<T>, present: T, step: isize) -> T {
    let Some(at) = all.iter().position(|it| *it == present) else { return present };
    all[at.saturating_add_signed(step).min(all.len() - 1)]
}
