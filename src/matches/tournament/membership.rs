//! Who is in a tournament's room. One whose line drops keeps their place, and one who leaves can
//! take theirs again.

use super::{Entry, Event, Output, Tournament};
use crate::ids::PlayerId;
use crate::matches::orders::MAX_CELLS;
use crate::matches::race::Phase;
use crate::matches::{CommonAction, Entrant, Format, Happened, Match, Refused, Ruling, duel};
use crate::players::{Name, ResumeCode};

const MAX_PLAYERS: usize = 256;
/// Everybody meets everybody, so a larger round robin would take all night.
const MAX_IN_ROUND_ROBIN: usize = 32;
/// This also counts those who only watch, and those who were put out.
const MAX_ENTRIES: usize = 2 * MAX_PLAYERS;

impl Tournament {
    /// The members, and all who have left and still have a row.
    pub(super) fn names(&self) -> impl Iterator<Item = (PlayerId, Name)> {
        self.entries
            .iter()
            .filter(|entry| !entry.is_vacant())
            .map(|entry| (entry.id(), entry.name().clone()))
    }

    /// Whether everybody has been away for long. Such a room is in no list, and gives way to others.
    pub fn is_dormant(&self) -> bool {
        self.opener().is_none() && !self.is_hosted
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_member())
    }

    pub(super) fn member_index(&self, id: PlayerId) -> Result<usize, Refused> {
        self.entries
            .iter()
            .position(|entry| entry.id() == id && entry.is_member())
            .ok_or(Refused::NotMember)
    }

    pub(super) fn member_mut(&mut self, id: PlayerId) -> Result<&mut Entry, Refused> {
        self.member_index(id).map(|index| &mut self.entries[index])
    }

    /// Finds the player's entry, also if they have left.
    pub(super) fn entry_index(&self, id: PlayerId) -> Result<usize, Refused> {
        self.entries.iter().position(|entry| entry.id() == id).ok_or(Refused::NotMember)
    }

    /// Whoever has opened the room, or else the first person who can stand in for them.
    pub(super) fn opener(&self) -> Option<&Entry> {
        let people =
            || self.members().filter(|it| it.seat.is_person() && !it.seat.is_long_away(self.now));
        let stand_in = || people().next().filter(|_| !self.is_hosted);
        people().find(|entry| entry.id() == self.opened_by).or_else(stand_in)
    }

    /// Whether somebody who has no row yet would get one by joining.
    pub(super) fn takes_newcomers(&self) -> bool {
        !self.phase.is_running()
            || (self.plan.format == Format::Swiss && self.rounds.len() < self.round_count())
    }

    /// Whether the entry has a row in the table.
    pub(super) fn is_player(&self, entry: &Entry) -> bool {
        if self.phase == Phase::Lobby { entry.is_entered() } else { entry.is_in_field }
    }

    pub(super) fn player_count(&self) -> usize {
        self.entries.iter().filter(|entry| self.is_player(entry)).count()
    }

    fn capacity(&self) -> usize {
        let most =
            if self.plan.format == Format::RoundRobin { MAX_IN_ROUND_ROBIN } else { MAX_PLAYERS };
        most.min(MAX_CELLS / self.plan.setting.grid().area())
    }

    pub(super) fn join(&mut self, newcomer: Entry, out: &mut Output) -> Result<(), Refused> {
        let known = self.entry_index(newcomer.id()).ok().map(|index| &self.entries[index]);
        let belongs = known.is_some_and(|entry| !entry.is_vacant() && !entry.is_expelled);
        if known.is_some_and(|entry| entry.is_barred) && !newcomer.is_host {
            return Err(Refused::Barred);
        } else if self.is_locked && !belongs && !newcomer.is_host {
            return Err(Refused::Locked);
        }
        self.enter(newcomer, out)
    }

    /// Seats a person or a bot. One who has had an entry takes it up again.
    pub(super) fn enter(&mut self, newcomer: Entry, out: &mut Output) -> Result<(), Refused> {
        let known = self.entry_index(newcomer.id()).ok();
        let has_place = |entry: &Entry| {
            if self.phase.is_running() { entry.is_in_field } else { entry.is_entered() }
        };
        if !known.is_some_and(|index| has_place(&self.entries[index])) {
            if !self.takes_newcomers() {
                return Err(Refused::Running);
            }
            if self.entries.iter().filter(|entry| has_place(entry)).count() >= self.capacity() {
                self.drop_an_absentee(out)?;
            }
        }
        let index = match known.or_else(|| self.entries.iter().position(Entry::is_vacant)) {
            Some(index) => index,
            None if self.entries.len() < MAX_ENTRIES => {
                self.entries.push(newcomer.clone());
                self.entries.len() - 1
            }
            None => return Err(Refused::Full),
        };
        let entry = &mut self.entries[index];
        let removals =
            if known.is_some() { std::mem::take(&mut entry.removals) } else { Vec::new() };
        *entry = Entry {
            is_in_field: entry.is_in_field || self.phase.is_running(),
            removals,
            final_name: entry.final_name.take().filter(|_| known.is_some()),
            ..newcomer
        };
        self.reseat(index, out);
        Ok(())
    }

    /// Before the start, an absentee gives way, so that nobody can fill a room with absentees.
    fn drop_an_absentee(&mut self, out: &mut Output) -> Result<(), Refused> {
        let may_go = |it: &Entry| {
            it.is_entered() && it.seat.away_since.is_some() && it.id() != self.opened_by
        };
        let absentee = self.entries.iter().rposition(may_go).filter(|_| !self.phase.is_running());
        self.leave(absentee.ok_or(Refused::Full)?, out);
        Ok(())
    }

    /// The player loses any duel that they are in, and each later one that they are paired for.
    pub(super) fn leave(&mut self, index: usize, out: &mut Output) {
        let id = self.entries[index].id();
        if let Some(running) = self.duel_of(id) {
            let happened = self.duels[running].duel.apply(id, duel::Action::Concede, self.now);
            self.follow_duel(running, happened.unwrap_or_default(), out);
        }
        let was_paired = self.scores()[index].was_paired();
        let entry = &mut self.entries[index];
        entry.seat.has_left = true;
        entry.is_in_field &= was_paired;
        entry.last = None;
    }

    pub(super) fn expel(&mut self, index: usize, out: &mut Output) {
        self.leave(index, out);
        self.entries[index].is_expelled = true;
        out.push(Happened::News(Event::Changed));
    }

    pub(super) fn apply_common(
        &mut self,
        by: PlayerId,
        action: CommonAction,
        out: &mut Output,
    ) -> Result<(), Refused> {
        match action {
            CommonAction::Appear(entrant) => self.appear(self.member_index(by)?, entrant),
            CommonAction::Claim(entrant, code) => self.claim(entrant, code)?,
            CommonAction::NewCode(code) => self.member_mut(by)?.seat.code = Some(code),
            CommonAction::StepAway => {
                let now = self.now;
                let entry = self.member_mut(by)?;
                entry.seat.away_since = Some(now);
                entry.is_ready = false;
            }
            // A tournament that runs waits for its players, however long the pause.
            CommonAction::CloseIfDormant if self.is_dormant() && !self.phase.is_running() => {
                self.close(out)
            }
            CommonAction::CloseIfDormant => return Err(Refused::Running),
            CommonAction::Rule(ruling) => self.follow(ruling, out)?,
        }
        if let Ok(index) = self.member_index(by) {
            self.reseat(index, out);
        }
        Ok(())
    }

    fn appear(&mut self, index: usize, Entrant { who, league }: Entrant) {
        let entry = &mut self.entries[index];
        entry.seat.who = who;
        entry.seat.away_since = None;
        entry.league = league;
    }

    fn claim(&mut self, entrant: Entrant, code: ResumeCode) -> Result<(), Refused> {
        let holder = self.holder_of(code).ok_or(Refused::WrongCode)?.id;
        let index = self.member_index(holder)?;
        if let Ok(own) = self.entry_index(entrant.who.id)
            && own != index
        {
            match &mut self.entries[own] {
                entry if entry.is_barred => return Err(Refused::Barred),
                // One player has one row.
                entry if entry.is_in_field => return Err(Refused::Running),
                entry => {
                    entry.seat.has_left = true;
                    entry.seat.who.id = PlayerId::NOBODY;
                }
            }
        }
        if holder != entrant.who.id {
            // The last duel stays in its own player's history.
            self.entries[index].last = None;
        }
        if self.opened_by == holder {
            self.opened_by = entrant.who.id;
        }
        self.appear(index, entrant);
        Ok(())
    }

    /// A ruling that does not concern the room is refused, and so costs it nothing. A single game's
    /// removal changes no result, since later pairings have followed from it.
    fn follow(&mut self, ruling: Ruling, out: &mut Output) -> Result<(), Refused> {
        match ruling {
            Ruling::Rename(id, name) => {
                let index = self.entry_index(id)?;
                self.entries[index].seat.who.name = name;
                self.entries[index].final_name = None;
                self.reseat(index, out);
            }
            Ruling::Expel(id) => self.expel(self.entry_index(id)?, out),
            Ruling::Ban(address) => {
                let is_banned =
                    |it: &Entry| it.is_member() && it.seat.is_at(address) && !it.is_host;
                while let Some(index) = self.entries.iter().position(is_banned) {
                    self.expel(index, out);
                }
            }
            Ruling::Remove(removal) if removal.games.only().is_none() => {
                let index = self.entry_index(removal.player)?;
                self.entries[index].removals.push(removal.number);
            }
            Ruling::Remove(_) => return Err(Refused::NotMember),
            Ruling::Undo(removal) => {
                for entry in &mut self.entries {
                    entry.removals.retain(|&number| number != removal.number);
                }
            }
        }
        Ok(())
    }
}
