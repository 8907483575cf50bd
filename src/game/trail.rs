//! A hunter's own notes: what each cell that was stepped on has turned out to hold.

use super::{Cell, Hunt, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Walked = 1,
    Diamond,
    Guard,
}

/// Two bits a cell, so that a hunt stays small and is copied without an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trail([u8; 25]);

impl Trail {
    pub(super) fn new() -> Self {
        let mut trail = Self([0; _]);
        trail.add(Outcome::Moved(Hunt::START));
        trail
    }

    /// A cell keeps its first note, since a collected diamond's is empty from then on.
    pub(super) fn add(&mut self, met: Outcome) {
        let note = match met {
            Outcome::Diamond(..) => Note::Diamond,
            Outcome::Caught(_) => Note::Guard,
            _ => Note::Walked,
        };
        if self.at(met.cell()).is_none() {
            let (byte, shift) = place(met.cell());
            self.0[byte] |= (note as u8) << shift;
        }
    }

    pub fn at(&self, cell: Cell) -> Option<Note> {
        let (byte, shift) = place(cell);
        let notes = [None, Some(Note::Walked), Some(Note::Diamond), Some(Note::Guard)];
        notes[usize::from(self.0[byte] >> shift & 3)]
    }

    /// Row by row.
    pub fn cells(&self, note: Note) -> impl Iterator<Item = Cell> {
        Hunt::GRID.cells().filter(move |&cell| self.at(cell) == Some(note))
    }
}

fn place(cell: Cell) -> (usize, usize) {
    let index = Hunt::GRID.index(cell);
    (index / 4, index % 4 * 2)
}
