//! hunt: walk to five guarded diamonds by their distances.

use std::collections::VecDeque;

use super::deal::check_apart;
use super::dealer::Dealer;
use super::{Cell, Direction, Ending, Grid, LayoutError, MoveError, Outcome, Setting, Trail};

pub(super) const SETTING: Setting = Setting::known(10, 10, Hunt::DIAMONDS as u16);

/// Dealt layouts take about as long as each other, so that starting over gains nothing.
pub(super) const FAIR_ROUTE: std::ops::RangeInclusive<u32> = 21..=23;

/// A hunt, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    hunter: Cell,
    steps: u32,
    captures: u8,
    distances: Distances,
    earlier_distances: Distances,
    caught_at: Option<Cell>,
    trail: Trail,
    layout: Option<HuntLayout>,
}

/// The steps to each diamond, or `None` for one that is collected.
pub type Distances = [Option<u8>; Hunt::DIAMONDS];

impl Hunt {
    pub const DIAMONDS: usize = 5;
    pub const GRID: Grid = Grid::new(10, 10);
    pub const START: Cell = Cell::new(2, 4);
    /// The captures that a hunter survives.
    pub const LIVES: u8 = 3;
    /// A hunt that is not won by this step is lost.
    pub const MAX_STEPS: u32 = 10_000;

    pub(crate) fn new(layout: &HuntLayout) -> Self {
        let distances = layout.diamonds.map(|diamond| Some(Self::START.distance(diamond)));
        Self {
            hunter: Self::START,
            steps: 0,
            captures: 0,
            distances,
            earlier_distances: distances,
            caught_at: None,
            trail: Trail::new(),
            layout: None,
        }
    }

    pub fn hunter(&self) -> Cell {
        self.hunter
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn lives(&self) -> u8 {
        Self::LIVES.saturating_sub(self.captures)
    }

    /// The diamonds not yet collected.
    pub fn left(&self) -> u16 {
        self.distances.iter().flatten().count() as u16
    }

    pub fn distances(&self) -> Distances {
        self.distances
    }

    /// The distances before the last step.
    pub fn earlier_distances(&self) -> Distances {
        self.earlier_distances
    }

    /// Where the last step met a guard, if it did.
    pub fn caught_at(&self) -> Option<Cell> {
        self.caught_at
    }

    pub(crate) fn trail(&self) -> &Trail {
        &self.trail
    }

    /// Where everything lay. Only [`Game::disclosed`](super::Game::disclosed) tells.
    pub fn layout(&self) -> Option<&HuntLayout> {
        self.layout.as_ref()
    }

    pub(super) fn set_layout(&mut self, layout: Option<HuntLayout>) {
        self.layout = layout;
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.left() == 0 {
            Some(Ending::Won)
        } else if self.captures > Self::LIVES || self.steps >= Self::MAX_STEPS {
            Some(Ending::Lost)
        } else {
            None
        }
    }

    pub(crate) fn step(
        &mut self,
        to: Direction,
        layout: &HuntLayout,
    ) -> Result<Outcome, MoveError> {
        let cell = Self::GRID.step(self.hunter, to).ok_or(MoveError::Edge)?;
        self.steps += 1;
        self.earlier_distances = self.distances;
        self.caught_at = layout.guards.contains(&cell).then_some(cell);
        let mut outcome = Outcome::Moved(cell);
        self.hunter = cell;
        if self.caught_at.is_some() {
            self.captures += 1;
            self.hunter = Self::START;
            outcome = Outcome::Caught(cell);
        }
        for (index, diamond) in layout.diamonds.into_iter().enumerate() {
            let distance = &mut self.distances[index];
            if distance.is_some() && diamond == cell {
                *distance = None;
                outcome = Outcome::Diamond(cell, index as u8 + 1);
            }
            *distance = distance.map(|_| self.hunter.distance(diamond));
        }
        self.trail.add(outcome);
        Ok(outcome)
    }
}

/// Where the diamonds and their guards are. A layout always keeps the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntLayout {
    diamonds: [Cell; Hunt::DIAMONDS],
    guards: [Cell; Hunt::DIAMONDS],
}

impl HuntLayout {
    /// Takes each diamond with its guard.
    pub fn new(pairs: [(Cell, Cell); Hunt::DIAMONDS]) -> Result<Self, LayoutError> {
        let layout = Self { diamonds: pairs.map(|pair| pair.0), guards: pairs.map(|pair| pair.1) };
        let mut cells = layout.diamonds.into_iter().chain(layout.guards);
        check_apart(Hunt::GRID, cells.clone())?;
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

    pub(super) fn deal(dealer: &mut Dealer) -> Self {
        loop {
            let diamonds = dealer.draw(Hunt::GRID.cells().collect(), Hunt::DIAMONDS);
            let pairs = std::array::from_fn(|index| {
                let posts: Vec<Cell> = Hunt::GRID.neighbours(diamonds[index]).collect();
                (diamonds[index], posts[dealer.below(posts.len())])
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
        fn onward(here: &Legs, between: &[Legs], collected: u8) -> u32 {
            (0..Hunt::DIAMONDS)
                .filter(|next| collected & (1 << next) == 0)
                .filter_map(|next| {
                    Some(here[next]? + onward(&between[next], between, collected | (1 << next)))
                })
                .min()
                .unwrap_or(0)
        }
        let between = self.diamonds.map(|diamond| self.safe_steps(diamond));
        onward(&self.safe_steps(Hunt::START), &between, 0)
    }

    /// The steps from `start` to each diamond, around the guards.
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
