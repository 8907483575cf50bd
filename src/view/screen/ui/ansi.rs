//! Writes a buffer's cells as text and escape sequences.

use ratatui_core::buffer::{Buffer, Cell, CellWidth};
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Modifier};

type Pen = (Color, Color, Modifier);
const NO_PEN: Pen = (Color::Reset, Color::Reset, Modifier::empty());

/// Writes an area that is one row high. The bytes assume nothing about those before them, so the
/// same cells always give the same bytes.
pub fn write_row(buffer: &Buffer, row: Rect, has_color: bool, out: &mut String) {
    let start = buffer.index_of(row.x, row.y);
    let cells = &buffer.content[start..start + usize::from(row.width)];
    move_cursor(row.as_position(), out);
    let mut pen = NO_PEN;
    let mut at = 0;
    while let Some(cell) = cells.get(at) {
        let wanted = match has_color {
            true => (cell.fg, cell.bg, cell.modifier),
            false => (Color::Reset, Color::Reset, cell.modifier),
        };
        if wanted != pen {
            pen = wanted;
            write_pen(pen, out);
        }
        if let Some(character) = one_column_everywhere(cell.symbol()) {
            out.push(character);
            at += 1;
        } else {
            at += write_foreign_symbol(&cells[at..], Position::new(row.x + at as u16, row.y), out);
        }
    }
    if pen != NO_PEN {
        out.push_str("\x1b[m");
    }
}

pub fn move_cursor(to: Position, out: &mut String) {
    write_number("\x1b[", to.y + 1, out);
    write_number(";", to.x + 1, out);
    out.push('H');
}

/// Returns the symbol if it is a Latin, Greek or Cyrillic letter, or a sign that the screen draws with.
fn one_column_everywhere(symbol: &str) -> Option<char> {
    let is_known = |it: &char| matches!(it, ..'\u{530}' | '…' | '‹' | '›' | '←'..='↓' | '─'..='●');
    symbol.chars().next().filter(|it| is_known(it) && it.len_utf8() == symbol.len())
}

/// Writes the first cell's symbol, which is `at` this place, and returns how many cells it takes.
///
/// Terminals disagree on the width of such a symbol. So its cells are blanked first, and the place
/// of the next is spelt out.
fn write_foreign_symbol(cells: &[Cell], at: Position, out: &mut String) -> usize {
    let width = cells[0].cell_width().max(1);
    let hidden = cells.get(1..width.into());
    // A dialog's edge may have covered half of a wide symbol.
    if !hidden.is_some_and(|hidden| hidden.iter().all(|cell| cell.symbol() == " ")) {
        out.push(' ');
        return 1;
    }
    out.extend(std::iter::repeat_n(' ', width.into()));
    move_cursor(at, out);
    out.push_str(cells[0].symbol());
    move_cursor(Position::new(at.x + width, at.y), out);
    width.into()
}

fn write_pen((foreground, background, modifier): Pen, out: &mut String) {
    const MODIFIERS: [(Modifier, &str); 3] =
        [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")];
    out.push_str("\x1b[0");
    for (one, code) in MODIFIERS {
        if modifier.contains(one) {
            out.push_str(code);
        }
    }
    for (color, code) in [(foreground, ";38;5;"), (background, ";48;5;")] {
        if let Color::Indexed(index) = color {
            write_number(code, index.into(), out);
        }
    }
    out.push('m');
}

fn write_number(prefix: &str, number: u16, out: &mut String) {
    out.push_str(prefix);
    out.push_str(itoa::Buffer::new().format(number));
}
