//! Pairs a round of a Swiss: equal points meet, no pairing is repeated, and nobody gets two byes.

use std::collections::HashSet;

use super::{Pairing, Round, Score};
use crate::matches::tournament::MAX_ROUNDS;

/// This stands for the opponent of whoever has the bye.
const NOBODY: usize = usize::MAX;
/// A small field can be paired into a dead end, so a pairing has to leave this many later rounds possible.
const ROUNDS_AHEAD: usize = 2;
/// A search is given up after this many steps, which takes a few milliseconds. One that meets no
/// dead end needs a step for each pair.
const MAX_STEPS: u32 = 4000;
/// Among more players than this, there is always a way to pair all.
const FEW_PLAYERS: usize = 2 * MAX_ROUNDS as usize;
/// Two players who are both this many first turns ahead, or behind, are kept apart if they can be.
const TOO_UNEVEN: i32 = 2;

type Pair = [usize; 2];

/// Pairs the `players`, who are in the order of the table, and of whom `later_rounds` more are wanted.
/// Returns `None` if they cannot be paired without a repeat.
pub fn pair(players: &[usize], scores: &[Score], later_rounds: usize) -> Option<Round> {
    let mut fair = Search::new(players, scores);
    fair.barred.extend(uneven_pairs(players, scores));
    let order = preferred_order(players, scores, &mut fair);
    // As a last resort, any pairing without a repeat will do.
    let mut any = Search { enough_choices: usize::MAX, ..Search::new(players, scores) };
    let rounds_ahead = later_rounds.min(ROUNDS_AHEAD);
    let pairs = fair
        .pair(&order, rounds_ahead)
        .or_else(|| (0..=rounds_ahead).rev().find_map(|ahead| any.pair(&order, ahead)))?;
    let (byes, duels): (Vec<Pair>, Vec<Pair>) =
        pairs.into_iter().partition(|pair| pair.contains(&NOBODY));
    let duels = duels.into_iter().map(|[one, other]| Pairing::fair_duel(other, one, scores));
    let byes = byes.into_iter().map(|[one, other]| Some(one.min(other)));
    Some(duels.chain(byes.map(|player| Pairing::bye(player, player))).collect())
}

/// The pairs whose duel would put one of them three first turns off. The leaders have to meet all the
/// same, or no winner would be found.
fn uneven_pairs(players: &[usize], scores: &[Score]) -> Vec<Pair> {
    let leads = |player: usize| scores[player].points == scores[players[0]].points;
    let is_uneven = |&player: &usize| scores[player].first_turns.abs() >= TOO_UNEVEN;
    let uneven = Vec::from_iter(players.iter().copied().filter(is_uneven));
    let pairs = uneven.iter().flat_map(|&one| uneven.iter().map(move |&other| sorted(one, other)));
    let is_alike = |&[one, other]: &Pair| scores[one].first_turns * scores[other].first_turns > 0;
    pairs.filter(is_alike).filter(|pair| !pair.iter().copied().all(leads)).collect()
}

/// Orders the players so that neighbours are the pairs that would be best. Each group of equal points
/// is paired within itself, and whoever is left over joins the next. The bye comes last.
fn preferred_order(players: &[usize], scores: &[Score], search: &mut Search) -> Vec<usize> {
    let mut players = players.to_vec();
    let mut last = Vec::new();
    if players.len() % 2 == 1 {
        let lowest = players.iter().rposition(|&player| !scores[player].has_had_bye);
        last.extend(lowest.map(|index| players.remove(index)));
        last.push(NOBODY);
    }
    let mut order = Vec::new();
    let mut waiting = Vec::new();
    for group in players.chunk_by(|&one, &other| scores[one].points == scores[other].points) {
        waiting.extend(halves_in_turn(group, scores));
        let even = waiting.len() / 2 * 2;
        if let Some(pairs) = search.pair(&waiting[..even], 0) {
            order.extend(pairs.into_iter().flatten());
            waiting.drain(..even);
        }
    }
    [order, waiting, last].concat()
}

/// Alternates between those who are owed a first turn and those who are not. Where that is equal, as
/// in the first round, it alternates between the group's upper and lower half.
fn halves_in_turn(group: &[usize], scores: &[Score]) -> Vec<usize> {
    let mut group = group.to_vec();
    group.sort_by_key(|&player| scores[player].first_turns);
    let half = group.len().div_ceil(2);
    (0..group.len()).map(|index| group[index / 2 + index % 2 * half]).collect()
}

/// A depth-first search, in which the first player takes the nearest opponent who leaves the rest pairable.
struct Search {
    /// Each pair that may not meet, with the smaller number first.
    barred: HashSet<Pair>,
    steps_left: u32,
    /// With fewer possible opponents than this, a player is paired out of turn.
    enough_choices: usize,
}

impl Search {
    fn new(players: &[usize], scores: &[Score]) -> Self {
        let mut barred = HashSet::new();
        for &player in players {
            let Score { opponents, has_had_bye, .. } = &scores[player];
            let others = opponents.iter().copied().chain(has_had_bye.then_some(NOBODY));
            barred.extend(others.map(|other| sorted(player, other)));
        }
        Self { barred, steps_left: 0, enough_choices: 2 }
    }

    fn pair(&mut self, players: &[usize], rounds_ahead: usize) -> Option<Vec<Pair>> {
        self.steps_left = MAX_STEPS;
        let mut pairs = self.pair_rest(players, players, rounds_ahead)?;
        pairs.reverse();
        Some(pairs)
    }

    /// Whoever has too few possible opponents goes first. A dead end would otherwise be noticed only
    /// after all other choices have been tried.
    fn next_to_pair(&self, unpaired: &[usize]) -> usize {
        let choices = |player: usize| {
            let is_possible =
                |&&other: &&usize| other != player && !self.barred.contains(&sorted(player, other));
            unpaired.iter().filter(is_possible).take(self.enough_choices).count()
        };
        if unpaired.len() > FEW_PLAYERS {
            return 0;
        }
        (0..unpaired.len()).min_by_key(|&index| choices(unpaired[index])).unwrap_or(0)
    }

    /// Returns the pairs of the `unpaired`, the last one first.
    fn pair_rest(
        &mut self,
        unpaired: &[usize],
        all: &[usize],
        rounds_ahead: usize,
    ) -> Option<Vec<Pair>> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if unpaired.is_empty() {
            let is_open = rounds_ahead == 0 || self.pair_rest(all, all, rounds_ahead - 1).is_some();
            return is_open.then(Vec::new);
        }
        let mut others = unpaired.to_vec();
        let first = others.remove(self.next_to_pair(unpaired));
        for (index, &other) in others.iter().enumerate() {
            if self.steps_left == 0 {
                break;
            }
            if !self.barred.insert(sorted(first, other)) {
                continue;
            }
            let rest = [&others[..index], &others[index + 1..]].concat();
            let found = self.pair_rest(&rest, all, rounds_ahead);
            self.barred.remove(&sorted(first, other));
            if let Some(mut pairs) = found {
                pairs.push([first, other]);
                return Some(pairs);
            }
        }
        None
    }
}

fn sorted(one: usize, other: usize) -> Pair {
    [one.min(other), one.max(other)]
}
