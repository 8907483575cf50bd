//! `--boards`: draws a game's board after a move. The log has only the cells that were dug or
//! stepped on, so those that a 0 has opened stay closed here.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;

use super::events::Event;
use super::filter::sides_of_a_duel;
use crate::game::{Cell, Grid, Hunt, Kind};
use crate::locale::Lang;
use crate::log::{LogRecord, Printer, WIDTH, sentences};

use crate::view::Symbol;

/// The log's latest moves are remembered up to this number, and as many duels.
const MAX_MOVES: usize = 200_000;
/// Of a larger board, the part around the move is drawn.
const MAX_ROWS: u8 = 20;
const INDENT: usize = 9;

#[derive(Default)]
pub struct Boards {
    /// The moves, by their board and their event's number. A board goes by its game's id.
    moves: BTreeMap<(u64, u64), Move>,
    oldest_first: VecDeque<(u64, u64)>,
    /// The board of a duel's second game is that of its first.
    shared_boards: BTreeMap<u64, u64>,
}

#[derive(Clone, Copy)]
struct Move {
    game: Option<u64>,
    round: u8,
    cell: Cell,
    symbol: Symbol,
}

impl Boards {
    pub fn note(&mut self, event: &Event<'_>) {
        let Some(board) = self.board_of(&event.record) else { return };
        if let Some([first, second]) = sides_of_a_duel(&event.record) {
            self.shared_boards.insert(second, first);
        } else if let Some(made) = Move::of(&event.record) {
            self.moves.insert((board, event.number), made);
            self.oldest_first.push_back((board, event.number));
        } else if event.record.event() == "game_started" {
            // A server that stores nothing gives out the same ids after each start.
            let earlier = Vec::from_iter(self.moves_until(board, event).map(|(key, _)| *key));
            earlier.iter().for_each(|key| _ = self.moves.remove(key));
        }
        if self.oldest_first.len() > MAX_MOVES
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            self.moves.remove(&oldest);
        }
        if self.shared_boards.len() > MAX_MOVES {
            self.shared_boards.pop_first();
        }
    }

    /// Draws the board after the event's move, or after each move of a game that it reveals.
    pub fn draw(
        &self,
        event: &Event<'_>,
        printer: &Printer,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let record = &event.record;
        let Some(kind) = record.word("table").and_then(|table| table.parse().ok()) else {
            return Ok(());
        };
        let highlight = printer.style(Style::new().bold());
        if let Some(board) = self.board_of(record).filter(|_| Move::of(record).is_some()) {
            let moves = Vec::from_iter(self.moves_until(board, event).map(|(_, made)| *made));
            return draw(kind, &moves, highlight, out);
        }
        let name = if kind == Kind::Hunt { "step" } else { "dig" };
        let mut moves = Vec::new();
        for item in record.list("moves").into_iter().flatten().take(Hunt::MAX_STEPS as usize) {
            let Some(fields) = LogRecord::of_object(item.get()) else { break };
            let Some(made) = Move::of(&fields) else { break };
            moves.push(made);
            let mut text = String::new();
            printer.write_detail(&sentences::of(name, &fields), &mut text);
            out.write_all(text.as_bytes())?;
            draw(kind, &moves, highlight, out)?;
        }
        Ok(())
    }

    fn board_of(&self, record: &LogRecord<'_>) -> Option<u64> {
        let game = record.number("game_id")?;
        Some(self.shared_boards.get(&game).copied().unwrap_or(game))
    }

    fn moves_until(
        &self,
        board: u64,
        event: &Event<'_>,
    ) -> impl Iterator<Item = (&(u64, u64), &Move)> {
        self.moves.range((board, 0)..=(board, event.number))
    }
}

impl Move {
    /// Returns `None` for any other event, and for a move on a secret board.
    fn of(fields: &LogRecord<'_>) -> Option<Self> {
        let small = |name: &str| u8::try_from(fields.number(name)?).ok();
        let symbol = match fields.word("outcome")? {
            "treasure" | "diamond" => Symbol::Treasure,
            "empty" => Symbol::Clue(small("clue")?),
            "moved" => Symbol::Walked,
            "caught" => Symbol::guard(Lang::English),
            _ => return None,
        };
        let (cell, round) = (Cell::new(small("row")?, small("col")?), small("round").unwrap_or(1));
        Some(Self { game: fields.number("game_id"), round, cell, symbol })
    }
}

/// Draws the board with the last move in brackets.
fn draw(kind: Kind, moves: &[Move], highlight: Style, out: &mut impl Write) -> io::Result<()> {
    let Some(last) = moves.last() else { return Ok(()) };
    let grid = kind.setting_of_round(last.round).grid();
    let symbols = symbols(kind, grid, moves);
    let is_small = grid.cols() <= 10 && symbols.iter().all(|it| !matches!(it, Symbol::Clue(10..)));
    let width = if is_small { 1 } else { 3 };
    let rows = around(last.cell.row, MAX_ROWS, grid.rows());
    let cols = around(last.cell.col, ((WIDTH - INDENT - 3) / (width + 2)) as u8, grid.cols());

    let labels = String::from_iter(cols.clone().map(|col| format!(" {col:width$} ")));
    writeln!(out, "{:INDENT$}   {}", "", labels.trim_end())?;
    for row in rows {
        let mut line = format!("{:INDENT$}{row:2} ", "");
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            let mut sign = String::new();
            symbols[grid.index(cell)].write(width, &mut sign);
            line += &match cell == last.cell {
                true => format!("{highlight}[{sign}]{highlight:#}"),
                false => format!(" {sign} "),
            };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// What each cell shows after these moves, as the player of the last one sees it.
fn symbols(kind: Kind, grid: Grid, moves: &[Move]) -> Vec<Symbol> {
    let mut symbols = vec![Symbol::Closed; grid.area()];
    let Some(last) = moves.last() else { return symbols };
    for made in moves.iter().filter(|made| made.round == last.round && grid.contains(made.cell)) {
        let shown = &mut symbols[grid.index(made.cell)];
        *shown = match made.symbol {
            Symbol::Treasure if made.game != last.game => Symbol::TheirTreasure,
            // A hunter may walk over the place of a diamond again.
            Symbol::Walked if *shown != Symbol::Closed => *shown,
            symbol => symbol,
        };
    }
    let hunter = if matches!(last.symbol, Symbol::Guard(_)) { Hunt::START } else { last.cell };
    if kind == Kind::Hunt && last.symbol != Symbol::Treasure && grid.contains(hunter) {
        symbols[grid.index(hunter)] = Symbol::Hunter;
    }
    symbols
}

/// Picks at `most` so many of `all` rows or columns, with `middle` as near their middle as can be.
fn around(middle: u8, most: u8, all: u8) -> Range<u8> {
    let count = most.min(all);
    let start = middle.saturating_sub(count / 2).min(all - count);
    start..start + count
}
