//! A beginner's hunter often paces to and fro. The rules allow 10,000 steps of that, which would take
//! long and teach nothing.

/// This is enough to walk over every cell.
pub const MAX_STEPS_WITHOUT_A_DIAMOND: u64 = 100;

/// Follows one hunt.
#[derive(Default)]
pub struct Circling {
    diamonds_left: u64,
    /// The steps that had been taken when that number last changed.
    since: u64,
}

impl Circling {
    /// Takes the hunt's steps so far and the diamonds that are left, before each step.
    pub fn has_gone_on_too_long(&mut self, steps: u64, diamonds_left: u64) -> bool {
        if diamonds_left != self.diamonds_left {
            *self = Self { diamonds_left, since: steps };
        }
        steps >= self.since + MAX_STEPS_WITHOUT_A_DIAMOND
    }
}
