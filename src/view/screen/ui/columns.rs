//! Lines up the cells of a list's rows, in whatever width there is.

use ratatui_core::text::Span;

use super::panel::{shortened, width_of};

const GAP: u16 = 2;
/// In less room than this, the columns are only one space apart.
const NARROW: u16 = 34;
/// A name is shortened to this before an extra column is left out.
const SHORT_NAME: u16 = 10;
/// A name's column takes no more spare room than this, so that a row's figures stay near it.
const MAX_SPARE: u16 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// A player's name takes any spare room, and is shortened before an extra column is left out.
    Name,
    /// A title takes any spare room too, but stays whole for as long as it can.
    Title,
    Left,
    Right,
    /// A column that is left out if the list is too narrow for it. The last one goes first.
    Extra,
}

pub struct Columns {
    kinds: &'static [Column],
    /// A column that is left out has no width.
    widths: Vec<u16>,
    gap: u16,
}

impl Columns {
    pub fn fit<'a>(
        kinds: &'static [Column],
        rows: impl Iterator<Item = &'a [Span<'static>]>,
        room: u16,
    ) -> Self {
        let mut widths = vec![0; kinds.len()];
        for cells in rows {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = width_of(&cell.content).max(*width);
            }
        }
        let mut columns = Self { kinds, widths, gap: if room < NARROW { 1 } else { GAP } };
        let name =
            kinds.iter().position(|kind| matches!(kind, Column::Name | Column::Title)).unwrap_or(0);
        let whole_name = columns.widths[name];
        if kinds[name] == Column::Name {
            columns.widths[name] = whole_name.min(SHORT_NAME);
        }
        for extra in (0..kinds.len()).rev().filter(|&index| kinds[index] == Column::Extra) {
            if columns.total() > room {
                columns.widths[extra] = 0;
            }
        }
        while columns.total() > room
            && let Some(widest) = columns.widths.iter_mut().max()
        {
            *widest -= 1;
        }
        let spare = room - columns.total();
        columns.widths[name] = (columns.widths[name] + spare).min(whole_name + MAX_SPARE);
        columns
    }

    pub fn spans(&self, cells: &[Span<'static>]) -> Vec<Span<'static>> {
        let shown = cells.iter().zip(self.kinds).zip(&self.widths).filter(|(_, width)| **width > 0);
        let mut spans = Vec::new();
        for ((cell, kind), &width) in shown {
            let text = shortened(&cell.content, width);
            let padding = usize::from(width - width_of(&text));
            let gap = if spans.is_empty() { 0 } else { usize::from(self.gap) };
            let (before, after) = match kind {
                Column::Right => (gap + padding, 0),
                Column::Name | Column::Title | Column::Left | Column::Extra => (gap, padding),
            };
            spans.push(Span::styled(format!("{:before$}{text}{:after$}", "", ""), cell.style));
        }
        spans
    }

    fn total(&self) -> u16 {
        let shown = self.widths.iter().filter(|&&width| width > 0);
        shown.map(|width| width + self.gap).sum::<u16>().saturating_sub(self.gap)
    }
}
