//! What the opener and the host can do to a tournament.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Action, Entry, Event, Output, Tournament};
use crate::ids::PlayerId;
use crate::matches::orders::{check_limit, check_room_for_a_bot};
use crate::matches::race::Phase;
use crate::matches::{Happened, Order, PutOut, Refused, Rights, TakesOrders};
use crate::players::{LookupError, Name, Target};

/// A player who has no rating is seeded by the one that they would begin with.
const FIRST_RATING: i32 = 1500;

impl TakesOrders for Tournament {
    fn order(order: Order, rights: Rights) -> Action {
        Action::Order(order, rights)
    }

    fn find(&self, target: &Target) -> Result<(PlayerId, Name), LookupError> {
        let id = target.pick(self.names())?;
        self.names().find(|&(known, _)| known == id).ok_or(LookupError::Nobody)
    }

    fn put_out_players(&self) -> Vec<PutOut> {
        self.entries.iter().filter(|entry| entry.is_barred).map(Entry::as_put_out).collect()
    }

    fn is_clock_running(&self) -> bool {
        !self.duels.is_empty()
    }
}

impl Tournament {
    pub(super) fn obey(
        &mut self,
        by: PlayerId,
        rights: Rights,
        order: Order,
        out: &mut Output,
    ) -> Result<(), Refused> {
        if rights == Rights::Player && self.opener().is_none_or(|opener| opener.id() != by) {
            return Err(Refused::NotOpener);
        }
        match order {
            Order::AddBot(id, level) => self.add_bot(Entry::bot(id, level), out)?,
            Order::PutOut(id) => self.put_out(self.entry_index(id)?, rights, out)?,
            Order::Admit(id) => self.admit(id, out)?,
            Order::Limit(limit) => self.set_limit(limit)?,
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::Change(_) | Order::Start { .. } if self.phase.is_running() => {
                return Err(Refused::Running);
            }
            Order::Change(_) => self.open_lobby(out),
            Order::Start { seed } => self.start(seed, out)?,
            Order::End | Order::Finish if self.phase.is_running() => self.end(out),
            Order::End | Order::Finish => return Err(Refused::NotRunning),
            Order::Close if rights == Rights::Host => self.close(out),
            Order::Close => return Err(Refused::NotHost),
        }
        Ok(())
    }

    pub(super) fn close(&mut self, out: &mut Output) {
        if self.phase.is_running() {
            self.end(out);
        }
        self.is_closed = true;
        out.push(Happened::News(Event::Changed));
    }

    fn add_bot(&mut self, bot: Entry, out: &mut Output) -> Result<(), Refused> {
        check_room_for_a_bot(self)?;
        self.enter(bot, out)
    }

    /// No player puts the host out, and one who stands in for the opener cannot put the opener out.
    fn put_out(&mut self, index: usize, rights: Rights, out: &mut Output) -> Result<(), Refused> {
        let entry = &self.entries[index];
        if rights == Rights::Player && entry.is_host && entry.is_member() {
            return Err(Refused::IsHost);
        } else if rights == Rights::Player && entry.id() == self.opened_by && entry.is_member() {
            return Err(Refused::NotOpener);
        }
        self.expel(index, out);
        self.entries[index].is_barred = true;
        Ok(())
    }

    /// A person may then join again. A bot cannot do that, so it gets its seat back at once.
    fn admit(&mut self, id: PlayerId, out: &mut Output) -> Result<(), Refused> {
        let index = self
            .entry_index(id)
            .ok()
            .filter(|&index| self.entries[index].is_barred)
            .ok_or(Refused::NotBarred)?;
        if let Some(level) = self.entries[index].seat.bot {
            self.add_bot(Entry::bot(id, level), out)?;
        }
        let entry = &mut self.entries[index];
        entry.is_barred = false;
        entry.is_expelled = false;
        Ok(())
    }

    /// A limit that is set during a round counts from now.
    fn set_limit(&mut self, limit: Duration) -> Result<(), Refused> {
        check_limit(limit)?;
        self.limit = limit;
        if !self.duels.is_empty() {
            self.due = self.now + limit;
        }
        Ok(())
    }

    /// Forgets the last tournament, and keeps its members for the next.
    fn open_lobby(&mut self, out: &mut Output) {
        self.phase = Phase::Lobby;
        self.rounds.clear();
        self.is_complete = false;
        self.has_champion = false;
        for entry in &mut self.entries {
            entry.is_in_field = false;
            entry.last = None;
            entry.final_name = None;
        }
        out.push(Happened::News(Event::Changed));
    }

    /// Seeds the players by their ratings, and then by the order of joining. Bots come last.
    fn start(&mut self, seed: u64, out: &mut Output) -> Result<(), Refused> {
        // A second press on `start` must not wipe out the champion, so `again` has to come first.
        if self.phase == Phase::Over {
            return Err(Refused::NotRunning);
        }
        let players = self.player_count();
        if players < 2 {
            return Err(Refused::TooFewPlayers);
        }
        for entry in &mut self.entries {
            entry.is_in_field = entry.is_entered();
            // As in a race, a removal does not cover what its player goes on to play.
            entry.removals.clear();
        }
        self.entries.sort_by_key(|entry| {
            (
                !entry.is_in_field,
                entry.seat.bot.is_some(),
                Reverse(entry.rating.unwrap_or(FIRST_RATING)),
            )
        });
        self.seed = seed;
        self.phase = Phase::Running;
        out.push(Happened::News(Event::Started { players, rounds: self.round_count() }));
        Ok(())
    }
}
