//! A knock-out's rounds, as the columns of a bracket that leads to its final.

use std::iter::successors;

use crate::view::wall::{Labels, PairingLine, RoundCard};

/// Nobody could read a taller column from across a room, so earlier rounds are left out.
const MAX_PAIRINGS: usize = 16;

/// There are no columns while even the present round is too large for one.
pub fn columns(rounds: &[RoundCard], labels: &Labels) -> Vec<RoundCard> {
    let fitting = rounds.iter().skip_while(|round| round.pairings.len() > MAX_PAIRINGS);
    let mut columns: Vec<RoundCard> = fitting.cloned().collect();
    let first_to_come = columns.last().and_then(|round| next(round, labels));
    columns.extend(successors(first_to_come, |round| next(round, labels)));
    columns
}

/// Makes the round that is still to be paired, with the winners who are known so far.
fn next(round: &RoundCard, labels: &Labels) -> Option<RoundCard> {
    let meet = |earlier: &[PairingLine]| {
        let mut line = PairingLine { sides: Default::default(), is_running: false, is_bye: false };
        for (side, pairing) in line.sides.iter_mut().zip(earlier) {
            side.name.extend(pairing.sides.iter().filter(|it| it.has_won).map(|it| &*it.name));
        }
        line
    };
    let pairings: Vec<PairingLine> = round.pairings.chunks(2).map(meet).collect();
    let heading = match pairings.len() {
        1 => labels.final_round,
        2 => labels.semifinals,
        _ => "",
    };
    (round.pairings.len() > 1).then(|| RoundCard { heading: heading.into(), pairings })
}
