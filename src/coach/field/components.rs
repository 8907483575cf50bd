//! Splits the constrained cells into connected components, which can be counted separately.
//!
//! Two cells are connected if a constraint names both. Each component is listed in an order that
//! keeps few constraints half done at a time, since the cost of counting grows with their number.

use std::collections::BTreeMap;

use super::constraints::{CellState, Constraints};

/// Cells that the same constraints name. It matters only how many of them hold a treasure.
pub struct Group {
    pub cells: Vec<usize>,
    /// Indices into [`Constraints::list`].
    pub constraints: Vec<usize>,
}

/// Returns the groups of each component, and the *free* cells: unknown ones that no constraint names.
pub fn split(constraints: &Constraints) -> (Vec<Vec<Group>>, Vec<usize>) {
    let list = &constraints.list;
    // A cell's entry is emptied when the cell joins a group.
    let mut constraints_of = vec![Vec::new(); constraints.states.len()];
    for (index, constraint) in list.iter().enumerate() {
        for &cell in &constraint.cells {
            constraints_of[cell].push(index);
        }
    }
    let unknown = constraints.cells(CellState::Unknown);
    let free_cells = unknown.filter(|&cell| constraints_of[cell].is_empty()).collect();

    let mut cells_left: Vec<usize> = list.iter().map(|constraint| constraint.cells.len()).collect();
    let mut components = Vec::new();
    for first in 0..list.len() {
        let mut groups = Vec::new();
        let mut half_done = vec![first];
        // Finishing the constraint with the fewest cells left keeps few of them half done.
        while let Some(&next) = half_done.iter().min_by_key(|&&index| cells_left[index]) {
            for group in take_groups(&list[next].cells, &mut constraints_of) {
                for &index in &group.constraints {
                    let is_untouched = cells_left[index] == list[index].cells.len();
                    if is_untouched {
                        half_done.push(index);
                    }
                    cells_left[index] -= group.cells.len();
                }
                groups.push(group);
            }
            half_done.retain(|&index| cells_left[index] > 0);
        }
        if !groups.is_empty() {
            components.push(groups);
        }
    }
    (components, free_cells)
}

/// Groups those of the `cells` that are in no group yet.
fn take_groups(cells: &[usize], constraints_of: &mut [Vec<usize>]) -> Vec<Group> {
    let mut groups = BTreeMap::<Vec<usize>, Vec<usize>>::new();
    for &cell in cells {
        let constraints = std::mem::take(&mut constraints_of[cell]);
        if !constraints.is_empty() {
            groups.entry(constraints).or_default().push(cell);
        }
    }
    groups.into_iter().map(|(constraints, cells)| Group { cells, constraints }).collect()
}
