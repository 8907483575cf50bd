//! The numbers on a board, as rules about its closed cells.

use crate::coach::Why;
use crate::coach::work::Work;
use crate::game::{Cell, Field, Grid, Tile, Variant};

const WORK_PER_CELL: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Open,
    Empty,
    Treasure,
    Unknown,
}

/// `need` of the `cells` hold a treasure: exactly so many in dig, and at least so many in hotcold.
#[derive(Debug)]
pub struct Rule {
    pub cells: Vec<usize>,
    pub need: usize,
    source: Why,
}

/// What follows from the numbers one at a time, and the rules that this leaves to be met.
#[derive(Debug)]
pub struct Clues {
    pub variant: Variant,
    pub spots: Vec<Spot>,
    /// They name unknown cells only.
    pub rules: Vec<Rule>,
    /// How many cells are unknown.
    pub unknown: usize,
    /// The treasures in the unknown cells.
    pub hidden: usize,
    /// The first treasure that was proven, and by which number.
    pub forced: Option<(usize, Why)>,
}

impl Clues {
    pub fn read(field: &Field, work: &mut Work) -> Option<Self> {
        let spot = |tile: &Tile| if tile.is_closed() { Spot::Unknown } else { Spot::Open };
        let mut clues = Self {
            variant: field.variant(),
            spots: field.tiles().iter().map(spot).collect(),
            rules: Vec::new(),
            unknown: 0,
            hidden: field.left().into(),
            forced: None,
        };
        let grid = field.grid();
        work.spend(grid.area() * WORK_PER_CELL)?;
        if field.variant().tells_distance() {
            clues.rule_out_nearer_cells(field);
        }
        for (clue, &tile) in grid.cells().zip(field.tiles()) {
            let Tile::Clue(shows) = tile else { continue };
            work.spend(WORK_PER_CELL * usize::from(shows.min(grid.rows())))?;
            let source = Why::Forced { clue, shows };
            match field.variant() {
                Variant::Dig if shows == 0 => {}
                Variant::Dig => clues.add(field, grid.neighbours(clue), shows, source),
                Variant::Hotcold => clues.add(field, ring(grid, clue, shows), 1, source),
            }
        }
        while clues.settle_plain_rules() {
            work.spend(clues.rules.len() * WORK_PER_CELL)?;
        }
        clues.unknown = clues.cells(Spot::Unknown).count();
        clues.rules.sort_by(|a, b| a.cells.cmp(&b.cells));
        clues.rules.dedup_by(|a, b| a.cells == b.cells);
        Some(clues)
    }

    pub fn cells(&self, wanted: Spot) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(move |&cell| self.spots[cell] == wanted)
    }

    /// Every cell's chance, given those of the unknown ones.
    pub fn chances(&self, of_unknown: impl Fn(usize) -> f32) -> Vec<Option<f32>> {
        let chance = |(cell, spot): (usize, &Spot)| match spot {
            Spot::Open => None,
            Spot::Empty => Some(0.0),
            Spot::Treasure => Some(1.0),
            Spot::Unknown => Some(of_unknown(cell)),
        };
        self.spots.iter().enumerate().map(chance).collect()
    }

    fn rule_out_nearer_cells(&mut self, field: &Field) {
        // A cell is nearer to a number than it says if their distance less the number is negative.
        let slack = |tile: &Tile| if let Tile::Clue(shows) = *tile { -i16::from(shows) } else { 0 };
        let mut slacks: Vec<i16> = field.tiles().iter().map(slack).collect();
        spread(&mut slacks, field.grid());
        for (spot, slack) in self.spots.iter_mut().zip(slacks) {
            if *spot == Spot::Unknown && slack < 0 {
                *spot = Spot::Empty;
            }
        }
    }

    fn add(&mut self, field: &Field, around: impl Iterator<Item = Cell>, need: u8, source: Why) {
        let mut rule = Rule { cells: Vec::new(), need: need.into(), source };
        for cell in around.map(|cell| field.grid().index(cell)) {
            if field.tiles()[cell] == Tile::Treasure {
                rule.need = rule.need.saturating_sub(1);
            } else if self.spots[cell] == Spot::Unknown {
                rule.cells.push(cell);
            }
        }
        if !rule.cells.is_empty() {
            self.rules.push(rule);
        }
    }

    /// Applies and drops the rules that need none or all of their cells. Tells if there were any.
    fn settle_plain_rules(&mut self) -> bool {
        let before = self.rules.len();
        self.rules.retain_mut(|rule| {
            let met = rule.cells.iter().filter(|&&cell| self.spots[cell] == Spot::Treasure).count();
            rule.need = rule.need.saturating_sub(met);
            rule.cells.retain(|&cell| self.spots[cell] == Spot::Unknown);
            let verdict = match (rule.need, self.variant) {
                (0, Variant::Dig) => Spot::Empty,
                (0, Variant::Hotcold) => Spot::Unknown,
                (need, _) if need == rule.cells.len() => {
                    self.hidden -= need;
                    self.forced.get_or_insert((rule.cells[0], rule.source));
                    Spot::Treasure
                }
                _ => return true,
            };
            rule.cells.iter().for_each(|&cell| self.spots[cell] = verdict);
            false
        });
        self.rules.len() < before
    }
}

/// The cells exactly `radius` steps from `centre`, row by row.
fn ring(grid: Grid, centre: Cell, radius: u8) -> impl Iterator<Item = Cell> {
    let rows = centre.row.saturating_sub(radius)..=centre.row.saturating_add(radius);
    rows.take_while(move |&row| row < grid.rows()).flat_map(move |row| {
        let aside = radius - row.abs_diff(centre.row);
        let cols =
            [centre.col.checked_sub(aside).filter(|_| aside > 0), centre.col.checked_add(aside)];
        cols.into_iter()
            .flatten()
            .map(move |col| Cell { row, col })
            .filter(move |&c| grid.contains(c))
    })
}

/// Lowers each cell to the least, over all cells, of that cell's value plus the steps to it.
pub fn spread(values: &mut [i16], grid: Grid) {
    fn sweep<'a>(row: impl Iterator<Item = &'a mut i16>) {
        row.fold(i16::MAX, |before, value| {
            *value = (*value).min(before.saturating_add(1));
            *value
        });
    }
    fn carry<'a>(rows: impl Iterator<Item = &'a mut [i16]>) {
        rows.reduce(|before, row| {
            row.iter_mut().zip(before).for_each(|(v, b)| *v = (*v).min(b.saturating_add(1)));
            row
        });
    }
    let cols = grid.cols().into();
    for row in values.chunks_mut(cols) {
        sweep(row.iter_mut());
        sweep(row.iter_mut().rev());
    }
    carry(values.chunks_mut(cols));
    carry(values.chunks_mut(cols).rev());
}
