//! Tracks the half-done constraints while a component is counted group by group.
//!
//! A constraint's *tally* is how many treasures have been placed in its cells so far. All tallies
//! are packed into one `u128`, so that states are cheap to compare. A constraint gets a slot in it
//! with its first group, and frees the slot with its last.

use super::components::Group;
use super::constraints::Constraints;
use crate::game::Variant;

pub struct TallySlots<'a> {
    constraints: &'a Constraints,
    bits_per_slot: u32,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    constraint: Option<usize>,
    /// The constraint's cells in groups that are yet to come. The slot is free if there are none.
    cells_left: usize,
}

/// What the constraints of one group ask of a state once that group is filled.
pub struct Checks {
    slot_mask: u128,
    /// Whether more treasures than needed break a constraint, as they do in dig.
    is_exact_count: bool,
    checks: Vec<Check>,
}

struct Check {
    shift: u32,
    need: usize,
    cells_left: usize,
}

impl<'a> TallySlots<'a> {
    pub fn new(constraints: &'a Constraints) -> Self {
        // A tally goes up to 8 in dig, and up to 1 in hotcold.
        let bits_per_slot = match constraints.variant {
            Variant::Dig => 4,
            Variant::Hotcold => 1,
        };
        let slots = vec![Slot::default(); (u128::BITS / bits_per_slot) as usize];
        Self { constraints, bits_per_slot, slots }
    }

    /// Moves on to `group`. Returns `None` if its constraints find no free slots.
    pub fn advance(&mut self, group: &Group) -> Option<Checks> {
        let list = &self.constraints.list;
        for &index in &group.constraints {
            if self.slots.iter().all(|slot| slot.constraint != Some(index)) {
                let free = self.slots.iter_mut().find(|slot| slot.cells_left == 0)?;
                *free = Slot { constraint: Some(index), cells_left: list[index].cells.len() };
            }
        }
        let mut checks = Vec::new();
        for (position, slot) in (0..).zip(&mut self.slots) {
            if let Some(index) = slot.constraint
                && group.constraints.contains(&index)
            {
                slot.cells_left -= group.cells.len();
                let shift = position * self.bits_per_slot;
                checks.push(Check { shift, need: list[index].need, cells_left: slot.cells_left });
            }
        }
        Some(Checks {
            slot_mask: (1 << self.bits_per_slot) - 1,
            is_exact_count: !self.constraints.variant.tells_distance(),
            checks,
        })
    }
}

impl Checks {
    /// Returns the tallies after `placed` treasures in the group, unless that breaks a constraint.
    pub fn apply(&self, mut tallies: u128, placed: usize) -> Option<u128> {
        for &Check { shift, need, cells_left } in &self.checks {
            let tally = ((tallies >> shift) & self.slot_mask) as usize + placed;
            let has_too_many = self.is_exact_count && tally > need;
            let has_too_few = tally + cells_left < need;
            if has_too_many || has_too_few {
                return None;
            }
            // A finished constraint's tally is cleared, so that more states become equal.
            let kept = if cells_left == 0 { 0 } else { tally.min(need) };
            tallies = (tallies & !(self.slot_mask << shift)) | ((kept as u128) << shift);
        }
        Some(tallies)
    }
}
