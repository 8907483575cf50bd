//! Where a hunt's diamonds and guards are, and how a seed deals them.

use std::collections::VecDeque;

use super::Hunt;
use crate::game::dealer::Dealer;
use crate::game::layout::{LayoutError, check_distinct};
use crate::game::{Cell, Direction};

/// The shortest route of a dealt layout has this many steps, so that starting over gains nothing.
const FAIR_ROUTE: std::ops::RangeInclusive<u32> = 21..=23;

/// Where the diamonds and their guards are. A layout always keeps the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntLayout {
    pub(super) diamonds: [Cell; Hunt::DIAMONDS],
    pub(super) guards: [Cell; Hunt::DIAMONDS],
}

impl HuntLayout {
    /// Takes each diamond with its guard. No two may share a cell or be on the start, each guard
    /// has to touch its diamond, and each diamond has to be reachable.
    pub fn new(pairs: [(Cell, Cell); Hunt::DIAMONDS]) -> Result<Self, LayoutError> {
        let layout = Self { diamonds: pairs.map(|pair| pair.0), guards: pairs.map(|pair| pair.1) };
        let mut cells = layout.diamonds.into_iter().chain(layout.guards);
        check_distinct(Hunt::GRID, cells.clone())?;
        if cells.any(|cell| cell == Hunt::START) {
            return Err(LayoutError::OnStart(Hunt::START));
        }
        if let Some((_, guard)) = layout.pairs().find(|(diamond, guard)| !diamond.touches(*guard)) {
            return Err(LayoutError::GuardAway(guard));
        }
        match layout.safe_steps(Hunt::START).iter().position(Option::is_none) {
            Some(walled_in) => Err(LayoutError::Unreachable(layout.diamonds[walled_in])),
            None => Ok(layout),
        }
    }

    /// Draws layouts until one keeps the rules and has a fair route.
    pub(crate) fn deal(dealer: &mut Dealer) -> Self {
        loop {
            let diamonds = dealer.draw(Hunt::GRID.cells().collect(), Hunt::DIAMONDS);
            let pairs = std::array::from_fn(|index| {
                let guard_cells: Vec<Cell> = Hunt::GRID.neighbours(diamonds[index]).collect();
                (diamonds[index], guard_cells[dealer.below(guard_cells.len())])
            });
            if let Ok(layout) = Self::new(pairs)
                && FAIR_ROUTE.contains(&layout.shortest_route())
            {
                return layout;
            }
        }
    }

    /// Each diamond with its guard, in the order of their numbers.
    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Cell)> + use<> {
        self.diamonds.into_iter().zip(self.guards)
    }

    /// The fewest steps that collect every diamond without meeting a guard.
    pub fn shortest_route(&self) -> u32 {
        type Legs = [Option<u32>; Hunt::DIAMONDS];
        /// Tries every order of the diamonds that are not in the bit set `collected`.
        fn shortest_rest(here: &Legs, between: &[Legs], collected: u8) -> u32 {
            (0..Hunt::DIAMONDS)
                .filter(|next| collected & (1 << next) == 0)
                .filter_map(|next| {
                    Some(
                        here[next]?
                            + shortest_rest(&between[next], between, collected | (1 << next)),
                    )
                })
                .min()
                .unwrap_or(0)
        }
        let between = self.diamonds.map(|diamond| self.safe_steps(diamond));
        shortest_rest(&self.safe_steps(Hunt::START), &between, 0)
    }

    /// The steps from `start` to each diamond around the guards, by breadth-first search.
    fn safe_steps(&self, start: Cell) -> [Option<u32>; Hunt::DIAMONDS] {
        let grid = Hunt::GRID;
        let mut steps = vec![None; grid.area()];
        let mut frontier = VecDeque::from([(start, 0)]);
        while let Some((cell, taken)) = frontier.pop_front() {
            if steps[grid.index(cell)].is_none() && !self.guards.contains(&cell) {
                steps[grid.index(cell)] = Some(taken);
                let around = Direction::ALL.into_iter().filter_map(|to| grid.step(cell, to));
                frontier.extend(around.map(|next| (next, taken + 1)));
            }
        }
        self.diamonds.map(|diamond| steps[grid.index(diamond)])
    }
}
