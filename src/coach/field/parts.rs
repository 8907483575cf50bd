//! Splits the cells that the rules name into independent parts, each in a good order for counting.

use std::collections::BTreeMap;

use super::clues::{Clues, Spot};

/// Cells that the same rules name. It matters only how many of them hold a treasure.
pub struct Group {
    pub cells: Vec<usize>,
    pub rules: Vec<usize>,
}

/// The parts, and the unknown cells that no rule names.
pub fn split(clues: &Clues) -> (Vec<Vec<Group>>, Vec<usize>) {
    let mut rules_of = vec![Vec::new(); clues.spots.len()];
    for (index, rule) in clues.rules.iter().enumerate() {
        rule.cells.iter().for_each(|&cell| rules_of[cell].push(index));
    }
    let free = clues.cells(Spot::Unknown).filter(|&cell| rules_of[cell].is_empty()).collect();
    let mut unplaced: Vec<usize> = clues.rules.iter().map(|rule| rule.cells.len()).collect();
    let mut parts = Vec::new();
    for first in 0..clues.rules.len() {
        let (mut part, mut begun) = (Vec::new(), vec![first]);
        // Finishing the rule with the fewest cells to go keeps few rules half done.
        while let Some(&next) = begun.iter().min_by_key(|&&rule| unplaced[rule]) {
            let mut alike = BTreeMap::<_, Vec<usize>>::new();
            for &cell in clues.rules[next].cells.iter() {
                if !rules_of[cell].is_empty() {
                    alike.entry(std::mem::take(&mut rules_of[cell])).or_default().push(cell);
                }
            }
            for (rules, cells) in alike {
                for &rule in &rules {
                    if unplaced[rule] == clues.rules[rule].cells.len() {
                        begun.push(rule);
                    }
                    unplaced[rule] -= cells.len();
                }
                part.push(Group { cells, rules });
            }
            begun.retain(|&rule| unplaced[rule] > 0);
        }
        if !part.is_empty() {
            parts.push(part);
        }
    }
    (parts, free)
}
