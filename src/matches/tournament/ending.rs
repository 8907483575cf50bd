//! A tournament's end: its champion, and the table that is kept.

use std::sync::Arc;

use super::pairing::{Pairing, Score};
use super::{Event, Output, Tournament};
use crate::matches::orders::MAX_WAIT;
use crate::matches::race::Phase;
use crate::matches::{FinalRow, FinalTable, Format, Happened, Match};

impl Tournament {
    /// Ends the tournament with the table as it stands. The duels that still run count for nobody.
    pub(super) fn end(&mut self, out: &mut Output) {
        for running in std::mem::take(&mut self.duels) {
            out.extend(
                running.duel.abandon().into_iter().map(|happened| happened.map(Event::Duel)),
            );
        }
        // A round in which no duel was played to its end gives no point for a bye or a walkover either.
        let is_played = |pairing: &Pairing| pairing.decision.is_some_and(|it| it.found.is_some());
        if !self.is_complete && !self.pairings().iter().any(is_played) {
            self.rounds.pop();
        }
        let scores = self.scores();
        self.final_order = self.listed(&scores);
        self.has_champion = self.has_leader_won(&scores);
        self.phase = Phase::Over;
        self.due = self.now + MAX_WAIT;
        for entry in &mut self.entries {
            entry.is_ready = false;
            entry.final_name = entry.is_in_field.then(|| entry.name().clone());
        }
        let table = self.final_table(&scores);
        if !self.rounds.is_empty() {
            out.push(Happened::Final(Box::new(table.clone())));
        }
        out.push(Happened::News(Event::Ended(Arc::new(table))));
    }

    fn has_leader_won(&self, scores: &[Score]) -> bool {
        let points = |place: usize| self.final_order.get(place).map_or(0, |&it| scores[it].points);
        match self.plan.format {
            // After an early end, no tie is broken.
            _ if !self.is_complete => points(0) > points(1),
            Format::Knockout => {
                let winner = self.pairings().first().and_then(Pairing::winner);
                winner.is_some() && winner.as_ref() == self.final_order.first()
            }
            Format::Swiss | Format::RoundRobin => points(0) > 0,
        }
    }

    /// This has the rows of removed players too, since a removal can be undone.
    fn final_table(&self, scores: &[Score]) -> FinalTable {
        let row = |(place, &player): (usize, &usize)| {
            let (entry, score) = (&self.entries[player], &scores[player]);
            FinalRow {
                place,
                id: entry.id(),
                name: entry.name().clone(),
                bot: entry.seat.bot,
                points: score.points,
                buchholz: self.buchholz(score),
                removed_by: entry.removals.first().copied(),
            }
        };
        FinalTable {
            code: self.code,
            format: Some(self.plan.format),
            kind: self.kind(),
            rounds: self.rounds.len() as u32,
            is_hosted: self.is_hosted,
            has_champion: self.has_champion,
            rows: (1..).zip(&self.final_order).map(row).collect(),
        }
    }
}
