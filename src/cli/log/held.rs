//! The latest lines of players who may yet turn out to be the one who is wanted.

use std::collections::{BTreeMap, BTreeSet};

const MAX_BYTES: usize = 16 << 20;
/// A line takes about this much room in the two trees, beside its text.
const OVERHEAD: usize = 160;

#[derive(Default)]
pub struct Held {
    /// Each line by its number, with the players that it mentions.
    lines: BTreeMap<u64, (Vec<u64>, Box<str>)>,
    /// Each player's id with the number of each of their lines.
    by_player: BTreeSet<(u64, u64)>,
    bytes: usize,
}

impl Held {
    pub fn add(&mut self, number: u64, players: Vec<u64>, line: &str) {
        self.by_player.extend(players.iter().map(|&player| (player, number)));
        self.lines.insert(number, (players, line.into()));
        self.bytes += line.len() + OVERHEAD;
        while self.bytes > MAX_BYTES
            && let Some(&oldest) = self.lines.keys().next()
        {
            self.remove(oldest);
        }
    }

    /// Takes out the lines that mention this player, each with its number.
    pub fn take(&mut self, player: u64) -> Vec<(u64, Box<str>)> {
        let own = self.by_player.range((player, 0)..=(player, u64::MAX));
        let numbers = Vec::from_iter(own.map(|&(_, number)| number));
        numbers.into_iter().filter_map(|number| Some((number, self.remove(number)?))).collect()
    }

    fn remove(&mut self, number: u64) -> Option<Box<str>> {
        let (players, line) = self.lines.remove(&number)?;
        for player in players {
            self.by_player.remove(&(player, number));
        }
        self.bytes -= line.len() + OVERHEAD;
        Some(line)
    }
}
