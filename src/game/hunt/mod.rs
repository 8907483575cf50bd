//! The game of hunt: walk to five guarded diamonds, knowing only the distance to each.

mod layout;
mod trail;

pub use layout::HuntLayout;
pub(crate) use trail::{Note, Trail};

use super::{Cell, Direction, Ending, Grid, MoveError, Outcome, Setting};

pub(super) const SETTING: Setting = Setting::known(10, 10, Hunt::DIAMONDS as u16);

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
    /// The number of diamonds, each of which has one guard.
    pub const DIAMONDS: usize = 5;
    /// The board of every hunt.
    pub const GRID: Grid = Grid::new(10, 10);
    /// Where the hunter starts, and is sent back to when caught.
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

    /// Where the hunter stands.
    pub fn hunter(&self) -> Cell {
        self.hunter
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// How many more captures the hunter survives.
    pub fn lives(&self) -> u8 {
        Self::LIVES.saturating_sub(self.captures)
    }

    /// The diamonds not yet collected.
    pub fn left(&self) -> u16 {
        self.distances.iter().flatten().count() as u16
    }

    /// The distance from the hunter to each diamond, ignoring the guards.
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

    /// Where everything lay. This is `None` except in what
    /// [`Game::disclosed`](super::Game::disclosed) returns for a hunt that has ended.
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
