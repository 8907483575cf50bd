//! Draws a frame, and sends only what differs from the last one.
//!
//! ratatui's `Terminal` would keep two buffers of 40 bytes a cell for each player, and draw all of
//! both for each move. Here a frame is a sequence of *parts*, each with a key. A part is drawn only
//! if its key has changed, into a buffer that the thread lends. A player keeps one hash for each
//! part's key and one for each of its rows, by which the rows that look the same are left out.
//!
//! If the parts lie elsewhere than in the last frame, the whole window is written over.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::{FixedState, FoldHasher};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::widgets::Widget;
use ratatui_widgets::clear::Clear;

use super::ansi;
use crate::view::screen::action::Action;

/// The cursor is hidden while a frame is written, or it would be seen to jump about.
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

thread_local! {
    /// This grows to the largest window that the thread has drawn.
    static BUFFER: RefCell<Buffer> = RefCell::default();
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Palette {
    pub has_color: bool,
    pub has_unicode: bool,
}

impl Palette {
    /// Whether a board can be drawn in blocks of colour.
    pub fn has_solid_colors(self) -> bool {
        self.has_color && self.has_unicode
    }
}

/// What is remembered of the frame that a terminal shows.
#[derive(Default)]
pub struct Sent {
    window: Rect,
    palette: Palette,
    /// A hash of where the parts lie, and of the backdrops' keys.
    layout: u64,
    /// For each part, the hash of its key and then those of its rows.
    hashes: Vec<u32>,
    cursor: Position,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Sends the rows that have changed.
    Patch,
    /// Draws every part, so that the whole window can be sent afterwards.
    Whole,
    /// Draws nothing, and only finds what lies at this place.
    Click(Position),
}

pub struct Canvas<'a> {
    pass: Pass,
    buffer: &'a mut Buffer,
    sent: &'a mut Sent,
    out: &'a mut String,
    layout: FoldHasher<'static>,
    /// The index in [`Sent::hashes`] at which the next part's hashes begin.
    next_hash: usize,
    is_inside_part: bool,
    clicked: Option<Action>,
}

impl Sent {
    pub fn window(&self) -> Rect {
        self.window
    }

    /// Writes what turns the last frame into the one that `draw` draws. It may be called twice.
    pub fn update(
        &mut self,
        window: Rect,
        palette: Palette,
        out: &mut String,
        mut draw: impl FnMut(&mut Canvas<'_>),
    ) {
        let (start, old_cursor) = (out.len(), self.cursor);
        out.push_str(HIDE_CURSOR);
        let body = out.len();
        let is_same_terminal = (self.window, self.palette) == (window, palette);
        (self.window, self.palette) = (window, palette);
        BUFFER.with_borrow_mut(|buffer| {
            if buffer.area.union(window) != buffer.area {
                buffer.resize(buffer.area.union(window));
            }
            if !is_same_terminal || self.run(Pass::Patch, buffer, out, &mut draw).0 != self.layout {
                out.truncate(body);
                self.write_whole(buffer, out, &mut draw);
            }
        });
        if out.len() == body && self.cursor == old_cursor {
            out.truncate(start);
        } else {
            ansi::move_cursor(self.cursor, out);
            out.push_str(SHOW_CURSOR);
        }
    }

    /// Finds what a click at this place means in the frame that `draw` draws.
    pub fn click(&mut self, at: Position, mut draw: impl FnMut(&mut Canvas<'_>)) -> Option<Action> {
        self.run(Pass::Click(at), &mut Buffer::default(), &mut String::new(), &mut draw).1
    }

    fn write_whole(
        &mut self,
        buffer: &mut Buffer,
        out: &mut String,
        draw: &mut dyn FnMut(&mut Canvas<'_>),
    ) {
        Clear.render(self.window, buffer);
        self.hashes.clear();
        self.layout = self.run(Pass::Whole, buffer, out, draw).0;
        self.hashes.shrink_to_fit();
        for row in self.window.rows() {
            ansi::write_row(buffer, row, self.palette.has_color, out);
        }
    }

    /// Returns the frame's layout, and what was clicked.
    fn run(
        &mut self,
        pass: Pass,
        buffer: &mut Buffer,
        out: &mut String,
        draw: &mut dyn FnMut(&mut Canvas<'_>),
    ) -> (u64, Option<Action>) {
        let mut canvas = Canvas {
            pass,
            buffer,
            sent: self,
            out,
            layout: FixedState::default().build_hasher(),
            next_hash: 0,
            is_inside_part: false,
            clicked: None,
        };
        draw(&mut canvas);
        (canvas.layout.finish(), canvas.clicked)
    }
}

impl Canvas<'_> {
    pub fn window(&self) -> Rect {
        self.sent.window
    }

    pub fn palette(&self) -> Palette {
        self.sent.palette
    }

    /// Draws a widget, which is its own key.
    pub fn widget(&mut self, area: Rect, widget: impl Widget + Hash) {
        self.part(area, hash(&widget), |canvas| canvas.render(area, widget));
    }

    /// Runs `draw` if `key` has changed, so the key has to hold all that the drawing depends on.
    /// Parts must not overlap, except inside another part.
    pub fn part(&mut self, area: Rect, key: impl Hash, draw: impl FnOnce(&mut Self)) {
        self.note_place((area, true));
        self.part_if_changed(area, Some(hash(key)), draw);
    }

    /// Makes a part whose place follows from a backdrop's key. A board has hundreds of these, and
    /// hashing their places would take a twentieth of a move's time.
    pub fn tile(&mut self, area: Rect, key: impl Hash, draw: impl FnOnce(&mut Self)) {
        self.part_if_changed(area, Some(hash(key)), draw);
    }

    /// Makes a part that is drawn in each frame, for things that lie over each other.
    pub fn layers(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.note_place((area, false));
        self.part_if_changed(area, None, draw);
    }

    /// Draws what lies around other parts, such as their border. If `key` changes, the whole window
    /// is sent.
    pub fn backdrop(&mut self, area: Rect, key: impl Hash, draw: impl FnOnce(&mut Self)) {
        self.note_place((area, key));
        if self.is_inside_part || self.pass != Pass::Patch {
            let was_inside = std::mem::replace(&mut self.is_inside_part, true);
            draw(self);
            self.is_inside_part = was_inside;
        }
    }

    /// Renders a widget inside a part or a backdrop.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        self.paint(|buffer| widget.render(area, buffer));
    }

    /// Lends the buffer, inside a part or a backdrop.
    pub fn paint(&mut self, paint: impl FnOnce(&mut Buffer)) {
        if !matches!(self.pass, Pass::Click(_)) {
            debug_assert!(self.is_inside_part);
            paint(self.buffer);
        }
    }

    /// Says what a click in `area` does. A later call goes before an earlier one.
    pub fn on_click(&mut self, area: Rect, action: impl FnOnce() -> Action) {
        if matches!(self.pass, Pass::Click(at) if area.contains(at)) {
            self.clicked = Some(action());
        }
    }

    /// Puts the terminal's cursor here, where it stays until a later frame moves it.
    pub fn set_cursor(&mut self, at: Position) {
        if !matches!(self.pass, Pass::Click(_)) {
            self.sent.cursor = at;
        }
    }

    fn note_place(&mut self, place: impl Hash) {
        if !self.is_inside_part {
            place.hash(&mut self.layout);
        }
    }

    fn part_if_changed(&mut self, area: Rect, key: Option<u32>, draw: impl FnOnce(&mut Self)) {
        if self.is_inside_part || matches!(self.pass, Pass::Click(_)) {
            return draw(self);
        }

        let first = self.next_hash;
        self.next_hash += 1 + usize::from(area.height);
        if self.pass == Pass::Whole {
            self.sent.hashes.resize(self.next_hash, 0);
        } else if self.next_hash > self.sent.hashes.len() || Some(self.sent.hashes[first]) == key {
            return;
        }
        self.sent.hashes[first] = key.unwrap_or_default();
        Clear.render(area, self.buffer);
        self.is_inside_part = true;
        draw(self);
        self.is_inside_part = false;
        self.send_changed_rows(area.intersection(self.sent.window), first + 1);
    }

    fn send_changed_rows(&mut self, area: Rect, first_hash: usize) {
        if area.is_empty() {
            return;
        }
        for (row, known) in area.rows().zip(&mut self.sent.hashes[first_hash..]) {
            let start = self.out.len();
            ansi::write_row(self.buffer, row, self.sent.palette.has_color, self.out);
            let new = hash(&self.out[start..]);
            if std::mem::replace(known, new) == new || self.pass == Pass::Whole {
                self.out.truncate(start);
            }
        }
    }
}

fn hash(value: impl Hash) -> u32 {
    FixedState::default().hash_one(value) as u32
}
