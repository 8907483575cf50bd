//! The course of a tournament that runs: a round is paired, waits for its players, and is played.

use std::cmp::Reverse;

use std::time::Duration;

use super::pairing::{self, Decision, Pairing, Round, Score};
use super::{Entry, Event, Output, RunningDuel, Tournament};
use crate::game::Dealer;
use crate::ids::PlayerId;
use crate::matches::duel::{self, Duel};

use crate::matches::{Format, Happened, Match, Presence, Refused, Seat};

/// A round waits for this long for those who are not ready.
pub const PAUSE: Duration = Duration::from_secs(20);
/// A tournament from which everybody is away stands still for this long, and then ends.
const LONGEST_STANDSTILL: Duration = Duration::from_secs(24 * 60 * 60);
/// A closer duel takes the place of the one on show only after this long.
const FEATURED_FOR: Duration = Duration::from_secs(20);

impl Tournament {
    /// How many rounds there are to be, as far as is known.
    pub(super) fn round_count(&self) -> usize {
        let players = self.player_count();
        let to_meet_all = pairing::rounds_to_meet_all(players);
        let planned = match (self.plan.format, self.plan.rounds) {
            (Format::RoundRobin, _) => to_meet_all,
            (Format::Swiss, Some(asked)) => to_meet_all.min(asked.into()),
            (Format::Swiss | Format::Knockout, _) => pairing::rounds_to_find_a_winner(players),
        };
        if self.is_complete { self.rounds.len() } else { planned.max(self.rounds.len()) }
    }

    pub(super) fn scores(&self) -> Vec<Score> {
        pairing::scores(self.plan.format, self.entries.len(), &self.rounds)
    }

    /// The players' indices in the order of the table. Where all else is equal, the seed decides.
    pub(super) fn ranked(&self, scores: &[Score]) -> Vec<usize> {
        let mut players =
            Vec::from_iter((0..self.entries.len()).filter(|&it| self.is_player(&self.entries[it])));
        players.sort_by_key(|&player| scores[player].rank_key());
        players
    }

    pub(super) fn pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn duel_of(&self, player: PlayerId) -> Option<usize> {
        self.duels.iter().position(|running| running.duel.seat_of(player).is_some())
    }

    /// This is the path of every dig, so it settles nothing unless the duel has ended.
    pub(super) fn play(&mut self, by: PlayerId, action: duel::Action) -> Result<Output, Refused> {
        let running = self.duel_of(by).ok_or(Refused::NotPlaying)?;
        let happened = self.duels[running].duel.apply(by, action, self.now)?;
        let mut out = Vec::new();
        if self.follow_duel(running, happened, &mut out) {
            self.settle(&mut out);
        }
        Ok(out)
    }

    /// While nobody is connected the clocks stand still, so that a power cut or a night's pause decides nothing.
    pub(super) fn run_clocks(&mut self, passed: Duration, out: &mut Output) {
        let people = || self.seats().filter(|seat| seat.is_person());
        let is_anybody_here = people().any(|seat| seat.presence() == Presence::Here);
        let last_gone =
            people().filter_map(|seat| seat.away_since).max().filter(|_| !is_anybody_here);
        let mut has_changed = false;
        match last_gone {
            Some(since) if since + LONGEST_STANDSTILL <= self.now => {
                self.close(out);
                has_changed = true;
            }
            Some(_) => {
                self.due = self.due + passed;
                for running in &mut self.duels {
                    running.duel.hold(self.now);
                }
            }
            None => {
                has_changed = self.duels.is_empty() && self.due <= self.now;
                for running in (0..self.duels.len()).rev() {
                    let happened = self.duels[running].duel.advance(self.now);
                    has_changed |= self.follow_duel(running, happened, out);
                }
            }
        }
        if has_changed {
            self.settle(out);
        }
    }

    /// Passes on what has happened in a duel, and takes its result. Returns whether it has ended.
    pub(super) fn follow_duel(
        &mut self,
        running: usize,
        happened: Vec<Happened<duel::Event>>,
        out: &mut Output,
    ) -> bool {
        self.pass_on(running, happened, out);
        let duel = &mut self.duels[running].duel;
        if duel.winner().is_none() && self.due <= self.now {
            let happened = duel.call_time();
            self.pass_on(running, happened, out);
        }
        let Some(side) = self.duels[running].duel.winner() else { return false };
        let running = self.duels.remove(running);
        let players = self.pairings()[running.pairing].players;
        self.decide(
            running.pairing,
            Decision { winner: players[side], found: Some(running.duel.found()) },
        );
        for player in players.into_iter().flatten() {
            let entry = &mut self.entries[player];
            entry.last = running.seen_by(entry.id()).map(|duel| (duel, self.now));
        }
        true
    }

    /// Gives the player's duel, if they are in one, their seat as it is now.
    pub(super) fn reseat(&mut self, player: usize, out: &mut Output) {
        for running in 0..self.duels.len() {
            let players = self.pairings()[self.duels[running].pairing].players;
            if let Some(side) = players.iter().position(|&it| it == Some(player)) {
                let Entry { seat, league, .. } = &self.entries[player];
                let mut happened = self.duels[running].duel.reseat(side, seat.clone(), *league);
                happened.push(Happened::News(duel::Event::Changed));
                self.pass_on(running, happened, out);
            }
        }
    }

    /// A duel's news is for its two players alone.
    fn pass_on(&mut self, running: usize, happened: Vec<Happened<duel::Event>>, out: &mut Output) {
        let players = self.pairings()[self.duels[running].pairing].players;
        let ids = players.map(|player| player.map_or(PlayerId::NOBODY, |it| self.entries[it].id()));
        for happened in happened {
            if let Happened::News(dig @ duel::Event::Dug { .. }) = &happened {
                self.duels[running].note_dig(dig.clone());
            }
            out.push(match happened.map(Event::Duel) {
                Happened::News(event) => Happened::Concerns(ids, event),
                other => other,
            });
        }
    }

    fn decide(&mut self, pairing: usize, decision: Decision) {
        if let Some(round) = self.rounds.last_mut() {
            round[pairing].decision = Some(decision);
        }
    }

    /// Goes on until the tournament has to wait for its players, or has ended.
    pub(super) fn go_through_rounds(&mut self, out: &mut Output) {
        while self.phase.is_running() && self.duels.is_empty() {
            let open = || self.pairings().iter().filter(|pairing| pairing.decision.is_none());
            let mut players = open().filter_map(Pairing::both).flatten();
            if open().next().is_none() {
                self.pair_next_round(out);
            } else if self.due <= self.now || !players.any(|it| self.entries[it].is_awaited()) {
                self.begin_round(out);
            } else {
                break;
            }
        }
    }

    fn pair_next_round(&mut self, out: &mut Output) {
        let Some(round) = self.next_round() else {
            self.is_complete = true;
            return self.end(out);
        };
        self.rounds.push(round);
        self.due = self.now + PAUSE;
        out.push(Happened::News(Event::Changed));
    }

    fn next_round(&self) -> Option<Round> {
        let later_rounds = self.round_count().checked_sub(self.rounds.len() + 1)?;
        let scores = self.scores();
        match self.plan.format {
            Format::Knockout => {
                Some(pairing::knockout(self.player_count(), self.rounds.last(), &scores))
            }
            Format::RoundRobin => {
                Some(pairing::round_robin(self.player_count(), self.rounds.len()))
            }
            Format::Swiss => {
                let mut players = self.ranked(&scores);
                players.retain(|&player| self.entries[player].is_member());
                (players.len() > 1).then(|| pairing::swiss(&players, &scores, later_rounds))?
            }
        }
    }

    /// Whoever has left loses without a duel.
    fn begin_round(&mut self, out: &mut Output) {
        self.rounds_begun += 1;
        self.due = self.now + self.limit;
        let mut dealer = Dealer::new(self.seed, self.rounds_begun.into());
        for index in 0..self.pairings().len() {
            let pairing = self.pairings()[index];
            let Some(players) = pairing.both().filter(|_| pairing.decision.is_none()) else {
                continue;
            };
            let is_in = |player: &usize| self.entries[*player].is_member();
            if players.iter().all(is_in) {
                self.begin_duel(index, players, dealer.seed(), out);
            } else {
                let winner = players.into_iter().find(is_in);
                self.decide(index, Decision { winner, found: None });
                if let Some(winner) = winner {
                    self.entries[winner].walkovers += 1;
                }
            }
        }
        out.push(Happened::News(Event::RoundStarted {
            round: self.rounds.len(),
            duels: self.duels.len(),
        }));
    }

    fn begin_duel(&mut self, pairing: usize, players: [usize; 2], seed: u64, out: &mut Output) {
        for player in players {
            self.entries[player].is_ready = false;
        }
        let sides = players.map(|player| self.entries[player].contender());
        let (duel, happened) = Duel::paired(
            (self.code, self.rounds_begun),
            (self.plan.setting, seed),
            sides,
            // An opener can decide a duel by an order, so only the host's are rated.
            self.is_hosted,
            self.game_ids.clone(),
            self.now,
        );
        self.duels.push(RunningDuel::new(pairing, duel));
        self.pass_on(self.duels.len() - 1, happened, out);
    }

    /// Picks the duel to show: the closest, and of those the furthest along. Duels with an absentee,
    /// and those between bots, come last.
    pub(super) fn choose_featured(&mut self) {
        let may_be_shown = |running: &&RunningDuel| {
            let mut players = self.pairings()[running.pairing].players.into_iter().flatten();
            players.all(|it| self.entries[it].allows_spectators && !self.entries[it].is_hidden())
        };
        let candidates = || self.duels.iter().filter(may_be_shown);
        let stays = |&(pairing, since): &(usize, _)| {
            self.now < since + FEATURED_FOR
                && candidates().any(|running| running.pairing == pairing)
        };
        let closest = || {
            let running = candidates().min_by_key(|running| {
                let [first, second] = running.duel.found();
                let has_absentee =
                    running.duel.seats().any(|seat| seat.presence() == Presence::Away);
                (
                    has_absentee,
                    !running.duel.seats().any(Seat::is_person),
                    first.abs_diff(second),
                    Reverse(first + second),
                )
            })?;
            Some((running.pairing, self.now))
        };
        self.featured = self.featured.filter(stays).or_else(closest);
    }
}
