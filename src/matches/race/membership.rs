//! Who is in a room. A member whose line drops keeps the seat for as long as the room is open.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Member, Output, Race};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::Address;
use crate::matches::orders::MAX_CELLS;
use crate::matches::orders::check_room_for_a_bot;
use crate::matches::{Match, PutOut, Refused, Seat};
use crate::players::{Name, ResumeCode, Who};

pub const MAX_MEMBERS: usize = 1000;

impl Race {
    /// The members, and all who have a row in the results or the series.
    pub fn names(&self) -> impl Iterator<Item = (PlayerId, Name)> {
        let members: BTreeMap<PlayerId, &Name> =
            self.members.iter().map(|member| (member.id(), member.shown_name())).collect();
        let all: BTreeMap<PlayerId, &Name> = self.series.names().chain(members).collect();
        all.into_iter().map(|(id, name)| (id, name.clone()))
    }

    pub fn has_member(&self, id: PlayerId) -> bool {
        self.member(id).is_some()
    }

    /// Whether the player has a seat. One who has left the race that runs keeps theirs until it ends.
    pub fn has_seat_for(&self, id: PlayerId) -> bool {
        self.members.iter().any(|member| member.id() == id)
    }

    pub fn capacity(&self) -> usize {
        capacity(self.kind)
    }

    /// Counts the seats of the people at an address, with those who have left the race that runs.
    pub fn seats_of(&self, address: Address) -> usize {
        self.members.iter().filter(|member| member.seat.is_at(address)).count()
    }

    /// Describes a player or a bot for the list of those who are put out, if the room knows them.
    pub(super) fn as_put_out(&self, id: PlayerId) -> Option<PutOut> {
        let (_, name) = self.names().find(|&(known, _)| known == id)?;
        let member = self.members.iter().find(|member| member.id() == id);
        let bot = member.map_or_else(|| self.series.bot_level(id), |member| member.seat.bot);
        Some(PutOut { id, name, bot })
    }

    pub(super) fn is_barred(&self, id: PlayerId) -> bool {
        self.barred.iter().any(|player| player.id == id)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.seat.has_left)
    }

    pub(super) fn member(&self, id: PlayerId) -> Option<&Member> {
        self.members().find(|member| member.id() == id)
    }

    pub(super) fn member_mut(&mut self, id: PlayerId) -> Result<&mut Member, Refused> {
        let mut present = self.members.iter_mut().filter(|member| !member.seat.has_left);
        present.find(|member| member.id() == id).ok_or(Refused::NotMember)
    }

    /// A latecomer gets the board of the race that runs.
    pub(super) fn join(&mut self, newcomer: Member, out: &mut Output) -> Result<(), Refused> {
        let id = newcomer.id();
        // After a crash, the room may remember a player who does not remember the room.
        let is_known = self.has_seat_for(id);
        let belongs = (is_known || self.series.has(id)) && !self.hidden.covers(id, None);
        if self.is_barred(id) && !newcomer.is_host {
            return Err(Refused::Barred);
        } else if self.is_locked && !belongs && !newcomer.is_host {
            return Err(Refused::Locked);
        }
        if !is_known || (!self.has_member(id) && self.members().count() >= self.capacity()) {
            self.make_room()?;
        }
        let known = self.members.iter().position(|member| member.id() == id);
        // One who has left this race comes back for the next, and gets no second try at its board.
        let member = match known.map(|index| self.members.remove(index)) {
            Some(Member { play, is_racing, finished, raced_as, unlisted_by, .. }) => {
                Member { play, is_racing, finished, raced_as, unlisted_by, ..newcomer }
            }
            None => Member { unlisted_by: self.hidden.take_unlisting(id), ..newcomer },
        };
        if self.members.is_empty() && (member.is_host || !self.is_hosted) {
            self.opener = Some(id);
        }
        self.barred.retain(|barred| barred.id != id);
        self.unhide(id);
        let who = member.seat.who.clone();
        self.members.push(member);
        self.appear(who, out)
    }

    pub(super) fn add_bot(&mut self, bot: Seat) -> Result<(), Refused> {
        check_room_for_a_bot(self)?;
        self.make_room()?;
        // A bot that was put out of the race that runs still has its row.
        match self.members.iter_mut().find(|member| member.id() == bot.id()) {
            Some(member) => member.seat = bot,
            None => self.members.push(Member::new(bot, false)),
        }
        Ok(())
    }

    /// Frees a seat if the room is full. Those who have left the race that runs stay in its
    /// standings, so they may fill the room's capacity once more.
    fn make_room(&mut self) -> Result<(), Refused> {
        let most = self.capacity();
        if self.members().count() < most && self.members.len() < 2 * most {
            Ok(())
        } else {
            self.give_way(|_| true)
        }
    }

    /// The latest absentee to have joined goes, so nobody can fill a room with absentees.
    pub(super) fn give_way(&mut self, is_meant: impl Fn(&Member) -> bool) -> Result<(), Refused> {
        let absentee = self.members.iter().rposition(|member| member.is_idle() && is_meant(member));
        // The first member has opened the room, and never gives way.
        let index = absentee.filter(|&index| index > 0).ok_or(Refused::Full)?;
        let member = self.members.remove(index);
        self.hidden.keep_unlisted(member.id(), member.unlisted_by);
        Ok(())
    }

    pub(super) fn enter(
        &mut self,
        id: PlayerId,
        races: bool,
        out: &mut Output,
    ) -> Result<(), Refused> {
        let member = self.member_mut(id)?;
        if member.is_racing && !races {
            return Err(Refused::Running);
        }
        member.races = races;
        self.deal_out(out);
        Ok(())
    }

    pub(super) fn claim(
        &mut self,
        who: Who,
        code: ResumeCode,
        out: &mut Output,
    ) -> Result<(), Refused> {
        let holder = self.holder_of(code).ok_or(Refused::WrongCode)?.id;
        if self.is_barred(who.id) {
            return Err(Refused::Barred);
        }
        // One player has one row in a race.
        if holder != who.id && self.members.iter().any(|m| m.id() == who.id && m.play.is_some()) {
            return Err(Refused::Running);
        }
        self.members.retain(|member| member.id() != who.id || member.id() == holder);
        let member = self.member_mut(holder)?;
        member.seat.who.id = who.id;
        if member.play.is_some() && holder != who.id {
            self.spent.retain(|&earlier| earlier != holder);
            self.spent.truncate(MAX_MEMBERS - 1);
            self.spent.push_front(holder);
        }
        self.series.pass(holder, who.id);
        self.unhide(who.id);
        self.shown.take();
        if self.opener == Some(holder) {
            self.opener = Some(who.id);
        }
        if let Some(results) = &mut self.results
            && results.rows.iter().all(|row| row.id != who.id)
            && let Some(index) = results.rows.iter().position(|row| row.id == holder)
        {
            Arc::make_mut(results).rows[index].id = who.id;
        }
        self.appear(who, out)
    }

    pub(super) fn appear(&mut self, who: Who, out: &mut Output) -> Result<(), Refused> {
        let member = self.member_mut(who.id)?;
        let name = if member.has_given_name { member.seat.who.name.clone() } else { who.name };
        member.seat.who = Who { name: name.clone(), ..who };
        member.seat.away_since = None;
        if member.play.is_none() {
            self.show_name(who.id, &name);
        }
        self.deal_out(out);
        Ok(())
    }

    /// Renames the player in the last results and the series.
    pub(super) fn show_name(&mut self, id: PlayerId, name: &Name) {
        if self.series.rename(id, name) {
            self.shown.take();
        }
        if let Some(results) = &mut self.results
            && let Some(at) = results.rows.iter().position(|row| row.id == id && row.name != *name)
        {
            Arc::make_mut(results).rows[at].name = name.clone();
            self.shown.take();
        }
    }

    pub(super) fn unhide(&mut self, id: PlayerId) {
        if self.hidden.show(id) {
            self.shown.take();
        }
    }

    pub(super) fn leave(&mut self, id: PlayerId, out: &mut Output) -> Result<(), Refused> {
        let now = self.now;
        let member = self.member_mut(id)?;
        member.seat.has_left = true;
        out.extend(member.end_game(now));
        self.drop_leavers(|member| member.play.is_none());
        Ok(())
    }

    /// Drops those who have left and that `may_go` picks. A removed name is remembered, or leaving
    /// and joining would put it back on the wall.
    pub(super) fn drop_leavers(&mut self, may_go: impl Fn(&Member) -> bool) {
        for member in self.members.extract_if(.., |member| member.seat.has_left && may_go(member)) {
            self.hidden.keep_unlisted(member.id(), member.unlisted_by);
        }
    }
}

pub fn capacity(kind: Kind) -> usize {
    MAX_MEMBERS.min(MAX_CELLS / kind.setting().grid().area())
}
