//! A queue for each size of work, so that the jobs of large boards never stand before those of small ones.

use crate::coach::Coach;
use crate::game::Kind;

/// The most cells of a board, and moves of a game, that count as small.
const SMALL: usize = 16 * 16;

pub struct Coaches {
    small_boards: Coach,
    small_reviews: Coach,
    the_rest: Coach,
}

impl Coaches {
    pub fn start() -> std::io::Result<Self> {
        let [small_boards, small_reviews, the_rest] = [(); 3].map(|()| Coach::start());
        Ok(Self { small_boards: small_boards?, small_reviews: small_reviews?, the_rest: the_rest? })
    }

    pub fn for_one_move(&self, kind: Kind) -> &Coach {
        if is_small(kind) { &self.small_boards } else { &self.the_rest }
    }

    pub fn for_a_review(&self, kind: Kind, moves: usize) -> &Coach {
        let is_small = is_small(kind) && moves <= SMALL;
        if is_small { &self.small_reviews } else { &self.the_rest }
    }
}

fn is_small(kind: Kind) -> bool {
    kind.setting().grid().area() <= SMALL
}
