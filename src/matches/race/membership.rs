//! Who is in a room. A member whose line drops keeps the place for as long as the room is open.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::{Happenings, Member, Race};

use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::Address;
use crate::matches::{Match, Refused, Seat};
use crate::players::{LookupError, Name, ResumeCode, Target, Who};

pub const MAX_MEMBERS: usize = 1000;
/// Bounds a room's memory: fewer racers fit on huge boards.
const MAX_CELLS: usize = 1_000_000;
pub const MAX_BOTS: usize = 8;

impl Race {
    /// The members, and all who have a row in the results or the series.
    pub fn names(&self) -> impl Iterator<Item = (PlayerId, Name)> {
        let members: BTreeMap<PlayerId, &Name> =
            self.members.iter().map(|member| (member.id(), member.shown_name())).collect();
        let all: BTreeMap<PlayerId, &Name> = self.series.names().chain(members).collect();
        all.into_iter().map(|(id, name)| (id, name.clone()))
    }

    /// A member goes before a namesake who has left.
    pub fn find(&self, target: &Target) -> Result<(PlayerId, Name), LookupError> {
        let members = self.members().map(|member| (member.id(), member.shown_name().clone()));
        let id = target.pick(members).or_else(|error| match error {
            LookupError::Nobody => target.pick(self.names()),
            several => Err(several),
        })?;
        self.names().find(|&(known, _)| known == id).ok_or(LookupError::Nobody)
    }

    pub fn has_member(&self, id: PlayerId) -> bool {
        self.member(id).is_some()
    }

    /// Also for one who has left the race that runs.
    pub fn has_place_for(&self, id: PlayerId) -> bool {
        self.members.iter().any(|member| member.id() == id)
    }

    pub fn capacity(&self) -> usize {
        capacity(self.kind)
    }

    /// With those who have left the race that runs.
    pub fn places_of(&self, address: Address) -> usize {
        self.members
            .iter()
            .filter(|it| it.seat.bot.is_none() && address.has(it.seat.who.peer.ip()))
            .count()
    }

    /// Whether the room's lists have the player's name, or will between races.
    pub fn lists(&self, id: PlayerId) -> bool {
        self.member(id).is_some_and(|member| member.unlisted_by.is_none())
    }

    pub fn put_out_players(&self) -> impl Iterator<Item = (PlayerId, Name)> {
        self.barred.iter().map(|player| (player.id, player.name.clone()))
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
        let found =
            self.members.iter_mut().find(|member| member.id() == id && !member.seat.has_left);
        found.ok_or(Refused::NotMember)
    }

    /// A latecomer gets the board of the race that runs.
    pub(super) fn join(&mut self, newcomer: Member, out: &mut Happenings) -> Result<(), Refused> {
        let id = newcomer.id();
        // After a crash, the room may remember a player who does not remember the room.
        let is_known = self.has_place_for(id);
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
        let member = match known.map(|place| self.members.remove(place)) {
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
        if self.seats().filter(|seat| seat.bot.is_some()).count() >= MAX_BOTS {
            return Err(Refused::TooManyBots);
        }
        self.make_room()?;
        // A bot that was put out of the race that runs still has its row.
        match self.members.iter_mut().find(|member| member.id() == bot.id()) {
            Some(member) => member.seat = bot,
            None => self.members.push(Member::new(bot, false)),
        }
        Ok(())
    }

    /// Those who have left the race that runs stay in its standings, and have as much room again.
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
        let member = self.members.remove(absentee.filter(|&place| place > 0).ok_or(Refused::Full)?);
        self.hidden.keep_unlisted(member.id(), member.unlisted_by);
        Ok(())
    }

    pub(super) fn enter(
        &mut self,
        id: PlayerId,
        races: bool,
        out: &mut Happenings,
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
        out: &mut Happenings,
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
            remember(&mut self.spent, holder);
        }
        self.series.pass(holder, who.id);
        self.unhide(who.id);
        self.shown.take();
        if self.opener == Some(holder) {
            self.opener = Some(who.id);
        }
        if let Some(results) = &mut self.results
            && results.rows.iter().all(|row| row.id != who.id)
        {
            let rows = Arc::make_mut(results).rows.iter_mut();
            rows.filter(|row| row.id == holder).for_each(|row| row.id = who.id);
        }
        self.appear(who, out)
    }

    pub(super) fn appear(&mut self, who: Who, out: &mut Happenings) -> Result<(), Refused> {
        let member = self.member_mut(who.id)?;
        let name = if member.has_given_name { member.seat.who.name.clone() } else { who.name };
        (member.seat.who, member.seat.away_since) = (Who { name: name.clone(), ..who }, None);
        if member.play.is_none() {
            self.show_name(who.id, &name);
        }
        self.deal_out(out);
        Ok(())
    }

    /// In the last results and the series.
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

    pub(super) fn leave(&mut self, id: PlayerId, out: &mut Happenings) -> Result<(), Refused> {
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

/// The latest first, and so many only.
pub fn remember(players: &mut VecDeque<PlayerId>, player: PlayerId) {
    players.retain(|&earlier| earlier != player);
    players.truncate(MAX_MEMBERS - 1);
    players.push_front(player);
}

pub fn capacity(kind: Kind) -> usize {
    MAX_MEMBERS.min(MAX_CELLS / kind.setting().grid().area())
}
