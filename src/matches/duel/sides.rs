//! Who is on each side of a duel. One whose line drops keeps the side, and the clock runs on.

use super::{Cause, Closure, Contender, Duel, Output, Phase};
use crate::ids::PlayerId;
use crate::matches::{Entrant, GameEntry, Happened, Match, Presence, Refused, Ruling, Seat};
use crate::players::{Name, ResumeCode};

impl Duel {
    /// The seats of the people who have not left.
    fn people(&self) -> impl Iterator<Item = &Seat> {
        self.seats().filter(|seat| seat.is_person())
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.sides.iter().map(Contender::name)
    }

    pub fn has_player(&self, id: PlayerId) -> bool {
        self.people().any(|side| side.id() == id)
    }

    pub fn invites(&self, id: PlayerId) -> bool {
        self.closure.is_none() && self.invited.as_ref().is_some_and(|(invited, _)| *invited == id)
    }

    /// Whether this player would begin it by joining.
    pub fn waits_for(&self, id: PlayerId) -> bool {
        let is_open = self.closure.is_none() && self.invited.is_none();
        let [first] = &self.sides[..] else { return false };
        first.seat.presence() == Presence::Here && first.id() != id && (is_open || self.invites(id))
    }

    /// Whether nobody would notice its closing.
    pub(super) fn is_dormant(&self) -> bool {
        self.phase() != Phase::Running && self.people().all(|it| it.presence() == Presence::Away)
    }

    pub(super) fn side_of(&self, id: PlayerId) -> Result<usize, Refused> {
        let is_it = |side: &Contender| side.id() == id && !side.seat.has_left;
        self.sides.iter().position(is_it).ok_or(Refused::NotMember)
    }

    pub(super) fn side_mut(&mut self, id: PlayerId) -> Result<&mut Contender, Refused> {
        self.side_of(id).map(|side| &mut self.sides[side])
    }

    pub(super) fn appear(&mut self, side: usize, entrant: Entrant, out: &mut Output) {
        let contender = &mut self.sides[side];
        contender.league = entrant.league;
        contender.seat.who = entrant.who;
        contender.seat.away_since = None;
        if self.phase() == Phase::Running {
            out.push(Happened::Game(GameEntry::Changed(Box::new(self.open_game_of(side)))));
        }
    }

    pub(super) fn step_away(&mut self, side: usize) {
        self.sides[side].seat.away_since = Some(self.now);
        // No rematch may begin behind a player's back.
        self.sides[side].wants_rematch = false;
        // An invitation that cannot be accepted would only keep others out.
        if self.invited.is_some() {
            self.closure = Some(Closure::Deserted);
        }
    }

    pub(super) fn claim(
        &mut self,
        entrant: Entrant,
        code: ResumeCode,
        out: &mut Output,
    ) -> Result<(), Refused> {
        let side = self.side_of(self.holder_of(code).ok_or(Refused::WrongCode)?.id)?;
        // Nobody plays both sides.
        if self.sides.get(1 - side).is_some_and(|other| other.id() == entrant.who.id) {
            return Err(Refused::WrongCode);
        }
        self.appear(side, entrant, out);
        Ok(())
    }

    pub(super) fn leave(&mut self, side: usize, heard_of: u32, out: &mut Output) {
        self.sides[side].seat.has_left = true;
        self.sides[side].wants_rematch = false;
        if self.phase() == Phase::Running && heard_of < self.number {
            self.closure = Some(Closure::Withdrawn);
            out.extend(self.abandon());
        } else if self.phase() == Phase::Running {
            self.finish(side, Cause::Left, out);
        }
        if self.people().next().is_none() {
            self.closure.get_or_insert(Closure::Deserted);
        }
    }

    /// A ruling that does not concern the duel is refused, and so costs it nothing.
    pub(super) fn follow(&mut self, ruling: Ruling, out: &mut Output) -> Result<(), Refused> {
        let expelled: Vec<usize> = match ruling {
            Ruling::Rename(id, name) => {
                let sides = self.sides.iter_mut().map(|side| &mut side.seat.who);
                let sides = sides.map(|who| (who.id, &mut who.name));
                let mut all = sides.chain(self.invited.iter_mut().map(|(id, name)| (*id, name)));
                let (_, old) = all.find(|&(known, _)| known == id).ok_or(Refused::NotMember)?;
                *old = name;
                return Ok(());
            }
            Ruling::Expel(id) => self.side_of(id).into_iter().collect(),
            // Those who are here have been expelled one by one.
            Ruling::Ban(address) => {
                let away = self.people().filter(|side| side.presence() == Presence::Away);
                let there = away.filter(|side| address.has(side.who.peer.ip()));
                there.filter_map(|side| self.side_of(side.id()).ok()).collect()
            }
            Ruling::Remove(_) | Ruling::Undo(_) => Vec::new(),
        };
        if expelled.is_empty() {
            return Err(Refused::NotMember);
        }
        for side in expelled {
            self.leave(side, self.number, out);
        }
        Ok(())
    }
}
