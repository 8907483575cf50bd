//! Who meets whom, and what the results add up to. A player is a number here, and 0 is the top seed.

mod swiss;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use swiss::pair as swiss;

use crate::matches::Format;

/// This type and its parts belong to the data file's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first digs first. With no second, the first has a bye. A knock-out's pairing has neither
    /// if all who could have reached it have left.
    pub players: [Option<usize>; 2],
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// The winner gets a point.
    pub winner: Option<usize>,
    /// Each side's treasures, if a duel was played.
    pub found: Option<[u16; 2]>,
}

pub type Round = Vec<Pairing>;

/// One player's results.
#[derive(Clone, Debug, Default)]
pub struct Score {
    pub points: u32,
    /// In a Swiss this is the Buchholz score, the sum of the opponents' points. In a round robin it
    /// is the wins against those who have as many points.
    pub tiebreak: u32,
    pub has_lost: bool,
    pub has_had_bye: bool,
    pub opponents: Vec<usize>,
    beaten: Vec<usize>,
    /// The treasures that the player has found, less those that their opponents have.
    margin: i32,
    /// The duels in which the player dug first, less those in which they dug second.
    first_turns: i32,
}

impl Pairing {
    fn duel(first: usize, second: usize) -> Self {
        Self { players: [Some(first), Some(second)], decision: None }
    }

    /// Whoever has had fewer first turns digs first.
    fn fair_duel(one: usize, other: usize, scores: &[Score]) -> Self {
        if scores[other].first_turns < scores[one].first_turns {
            Self::duel(other, one)
        } else {
            Self::duel(one, other)
        }
    }

    fn bye(player: Option<usize>, winner: Option<usize>) -> Self {
        Self { players: [player, None], decision: Some(Decision { winner, found: None }) }
    }

    pub fn both(&self) -> Option<[usize; 2]> {
        Some([self.players[0]?, self.players[1]?])
    }

    pub fn winner(&self) -> Option<usize> {
        self.decision?.winner
    }
}

impl Score {
    pub fn was_paired(&self) -> bool {
        self.has_had_bye || !self.opponents.is_empty()
    }

    /// The better score has the smaller key.
    pub fn rank_key(&self) -> impl Ord + use<> {
        Reverse((self.points, self.tiebreak, self.margin))
    }
}

/// Adds up the results of so many players.
pub fn scores(format: Format, players: usize, rounds: &[Round]) -> Vec<Score> {
    let mut scores = vec![Score::default(); players];
    for pairing in rounds.iter().flatten() {
        for (side, player) in pairing.players.into_iter().enumerate() {
            if let Some(player) = player {
                add(&mut scores[player], player, side, pairing);
            }
        }
    }
    let points: Vec<u32> = scores.iter().map(|score| score.points).collect();
    for score in &mut scores {
        score.tiebreak = match format {
            Format::Knockout => 0,
            Format::Swiss => score.opponents.iter().map(|&other| points[other]).sum(),
            Format::RoundRobin => {
                score.beaten.iter().filter(|&&other| points[other] == score.points).count() as u32
            }
        };
    }
    scores
}

fn add(score: &mut Score, player: usize, side: usize, pairing: &Pairing) {
    let has_won = pairing.winner() == Some(player);
    score.points += u32::from(has_won);
    let Some(opponent) = pairing.players[1 - side] else {
        score.has_had_bye = true;
        return;
    };
    score.opponents.push(opponent);
    score.beaten.extend(has_won.then_some(opponent));
    score.has_lost |= pairing.decision.is_some() && !has_won;
    score.first_turns += if side == 0 { 1 } else { -1 };
    if let Some(Decision { found: Some(found), .. }) = pairing.decision {
        score.margin += i32::from(found[side]) - i32::from(found[1 - side]);
    }
}

/// After this many rounds, at most one of the players has won them all.
pub fn rounds_to_find_a_winner(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}

/// After this many rounds, everybody has met everybody.
pub fn rounds_to_meet_all(players: usize) -> usize {
    if players < 2 { 0 } else { players.next_multiple_of(2) - 1 }
}

/// Pairs the round after `last`. The first round's bracket keeps the top seeds apart for as long as
/// it can, and gives them its byes.
pub fn knockout(players: usize, last: Option<&Round>, scores: &[Score]) -> Round {
    let slots: Vec<Option<usize>> = match last {
        Some(round) => round.iter().map(Pairing::winner).collect(),
        None => bracket(players.next_power_of_two())
            .into_iter()
            .map(|seed| (seed < players).then_some(seed))
            .collect(),
    };
    let pair = |&[one, other]: &[Option<usize>; 2]| match (one, other) {
        // The lower seed digs first, unless they have had more first turns.
        (Some(one), Some(other)) => Pairing::fair_duel(one.max(other), one.min(other), scores),
        _ => Pairing::bye(one.or(other), one.or(other)),
    };
    slots.as_chunks().0.iter().map(pair).collect()
}

/// Lists the seeds from the top of a bracket to its bottom. `size` is a power of two.
fn bracket(size: usize) -> Vec<usize> {
    if size == 1 {
        return vec![0];
    }
    bracket(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect()
}

/// Pairs a round, counted from 0, by the circle method. A bye gives no point, since everybody has one.
pub fn round_robin(players: usize, round: usize) -> Round {
    let circle = rounds_to_meet_all(players);
    let pair = |one: usize, other: usize| {
        let (low, high) = (one.min(other), one.max(other));
        // Going by the parity gives each player the first turn against every second opponent.
        match (low + high) % 2 {
            _ if high == players => Pairing::bye(Some(low), None),
            0 => Pairing::duel(low, high),
            _ => Pairing::duel(high, low),
        }
    };
    let across = (1..=circle / 2)
        .map(|step| pair((round + step) % circle, (round + circle - step) % circle));
    across.chain([pair(round, circle)]).collect()
}
