//! Two coaches, so that work of seconds never stands before work of milliseconds.

use crate::coach::Coach;
use crate::game::Kind;

/// The largest board whose advice counts as quick.
const SMALL: usize = 16 * 16;

pub struct Coaches {
    quick: Coach,
    slow: Coach,
}

impl Coaches {
    pub fn start() -> std::io::Result<Self> {
        Ok(Self { quick: Coach::start()?, slow: Coach::start()? })
    }

    pub fn for_one_move(&self, kind: Kind) -> &Coach {
        if kind.setting().grid().area() <= SMALL { &self.quick } else { &self.slow }
    }

    pub fn for_a_review(&self) -> &Coach {
        &self.slow
    }
}
