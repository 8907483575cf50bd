//! A hunter's own notes: what each cell that was stepped on has turned out to hold.

use super::Hunt;
use crate::game::{Cell, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Walked = 1,
    Diamond,
    Guard,
}

/// A note takes two bits per cell, so that a hunt stays small and is copied without an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trail([u8; 25]);

impl Trail {
    pub(super) fn new() -> Self {
        let mut trail = Self([0; _]);
        trail.add(Outcome::Moved(Hunt::START));
        trail
    }

    /// Notes what a step met. A cell keeps its first note, so a diamond's cell stays marked when
    /// the hunter passes it again.
    pub(super) fn add(&mut self, outcome: Outcome) {
        let note = match outcome {
            Outcome::Diamond(..) => Note::Diamond,
            Outcome::Caught(_) => Note::Guard,
            _ => Note::Walked,
        };
        if self.at(outcome.cell()).is_none() {
            let (byte, shift) = bit_position(outcome.cell());
            self.0[byte] |= (note as u8) << shift;
        }
    }

    pub fn at(&self, cell: Cell) -> Option<Note> {
        let (byte, shift) = bit_position(cell);
        let notes = [None, Some(Note::Walked), Some(Note::Diamond), Some(Note::Guard)];
        notes[usize::from(self.0[byte] >> shift & 3)]
    }

    /// The cells that have this note, row by row.
    pub fn cells(&self, note: Note) -> impl Iterator<Item = Cell> {
        Hunt::GRID.cells().filter(move |&cell| self.at(cell) == Some(note))
    }
}

/// The byte that holds a cell's note, and the note's shift in it.
fn bit_position(cell: Cell) -> (usize, usize) {
    let index = Hunt::GRID.index(cell);
    (index / 4, index % 4 * 2)
}
