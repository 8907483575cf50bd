//! Who is in a room. A member whose line drops keeps the place for as long as the room is open.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::{Event, GRACE, Happenings, Race, Rights};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::limits::Address;
use crate::matches::{Bots, GameEntry, Happened, Play, Refused};
use crate::players::{LookupError, Name, ResumeCode, Target, Who};
use crate::time::RunningTime;

const MAX_MEMBERS: usize = 1000;
/// Bounds a room's memory: fewer racers fit on huge boards.
const MAX_CELLS: usize = 1_000_000;
pub const MAX_BOTS: usize = 8;

#[derive(Debug)]
pub struct Member {
    pub who: Who,
    /// The name at the deal, which stays in the standings while the race runs.
    pub raced_as: Option<Name>,
    /// By the host. Then it stays, whoever resumes the place.
    pub has_given_name: bool,
    /// The removal of all of their results, which keeps them out of the lobby's list.
    pub unlisted_by: Option<u64>,
    pub is_host: bool,
    /// A bot has a level, and a person a code.
    pub bot: Option<Level>,
    pub code: Option<ResumeCode>,
    /// False for one who only watches.
    pub races: bool,
    pub away_since: Option<RunningTime>,
    /// One who leaves in mid-race stays in its standings.
    pub left: bool,
    /// In the race that runs.
    pub play: Option<Play>,
    /// Whether that game can go on.
    pub is_racing: bool,
    /// How many had finished before this racer.
    pub finished: Option<usize>,
}

impl Member {
    pub fn person(who: Who, code: ResumeCode, rights: Rights) -> Self {
        Self { code: Some(code), is_host: rights == Rights::Host, ..Self::new(who) }
    }

    pub fn bot(who: Who, level: Level) -> Self {
        Self { bot: Some(level), ..Self::new(who) }
    }

    fn new(who: Who) -> Self {
        Self {
            who,
            raced_as: None,
            has_given_name: false,
            unlisted_by: None,
            is_host: false,
            bot: None,
            code: None,
            races: true,
            away_since: None,
            left: false,
            play: None,
            is_racing: false,
            finished: None,
        }
    }

    pub fn shown_name(&self) -> &Name {
        self.raced_as.as_ref().unwrap_or(&self.who.name)
    }

    pub fn is_person(&self) -> bool {
        self.bot.is_none() && !self.left
    }

    pub fn is_long_away(&self, now: RunningTime) -> bool {
        self.away_since.is_some_and(|since| since + GRACE <= now)
    }

    pub fn is_idle(&self) -> bool {
        self.away_since.is_some() && self.play.is_none()
    }

    pub fn waits_for_a_board(&self) -> bool {
        self.races && self.away_since.is_none() && self.play.is_none()
    }

    /// Ends the member's game as it stands, unless it has ended.
    pub fn end_game(&mut self, now: RunningTime) -> Option<Happened<Event>> {
        let play = self.play.as_ref().filter(|_| std::mem::take(&mut self.is_racing))?;
        Some(Happened::Game(GameEntry::Ended(Box::new(play.finished(&self.who, now)))))
    }
}

impl Race {
    /// The members, and all who have a row in the results or the series.
    pub fn names(&self) -> impl Iterator<Item = (PlayerId, Name)> {
        let members: BTreeMap<PlayerId, &Name> =
            self.members.iter().map(|member| (member.who.id, member.shown_name())).collect();
        let all: BTreeMap<PlayerId, &Name> = self.series.names().chain(members).collect();
        all.into_iter().map(|(id, name)| (id, name.clone()))
    }

    /// A member goes before a namesake who has left.
    pub fn find(&self, target: &Target) -> Result<(PlayerId, Name), LookupError> {
        let members = self.members().map(|member| (member.who.id, member.shown_name().clone()));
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
        self.members.iter().any(|member| member.who.id == id)
    }

    pub fn capacity(&self) -> usize {
        capacity(self.kind)
    }

    /// With those who have left the race that runs.
    pub fn places_of(&self, address: Address) -> usize {
        self.members.iter().filter(|it| it.bot.is_none() && address.has(it.who.peer.ip())).count()
    }

    pub fn barred(&self) -> impl Iterator<Item = PlayerId> {
        self.barred.iter().copied()
    }

    pub fn holder_of(&self, code: ResumeCode) -> Option<&Who> {
        self.members().find(|member| member.code == Some(code)).map(|member| &member.who)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.left)
    }

    pub(super) fn member(&self, id: PlayerId) -> Option<&Member> {
        self.members().find(|member| member.who.id == id)
    }

    pub(super) fn member_mut(&mut self, id: PlayerId) -> Result<&mut Member, Refused> {
        let found = self.members.iter_mut().find(|member| member.who.id == id && !member.left);
        found.ok_or(Refused::NotMember)
    }

    /// A latecomer gets the board of the race that runs.
    pub(super) fn join(&mut self, newcomer: Member, out: &mut Happenings) -> Result<(), Refused> {
        let id = newcomer.who.id;
        // After a crash, the room may remember a player who does not remember the room.
        let is_known = self.has_place_for(id);
        let belongs = (is_known || self.series.has(id)) && !self.hidden.covers(id, None);
        if self.barred.contains(&id) && !newcomer.is_host {
            return Err(Refused::Barred);
        } else if self.is_locked && !belongs && !newcomer.is_host {
            return Err(Refused::Locked);
        }
        if !is_known || (!self.has_member(id) && self.members().count() >= self.capacity()) {
            self.make_room()?;
        }
        let known = self.members.iter().position(|member| member.who.id == id);
        // One who has left this race comes back for the next, and gets no second try at its board.
        let member = match known.map(|place| self.members.remove(place)) {
            Some(Member { play, is_racing, finished, raced_as, .. }) => {
                Member { play, is_racing, finished, raced_as, ..newcomer }
            }
            None => newcomer,
        };
        if self.members.is_empty() && (member.is_host || !self.is_hosted) {
            self.opener = Some(id);
        }
        self.barred.retain(|&barred| barred != id);
        self.hidden.show(id);
        let who = member.who.clone();
        self.members.push(member);
        self.appear(who, out)
    }

    pub(super) fn add_bot(&mut self, bot: Member) -> Result<(), Refused> {
        self.check_not_running()?;
        if self.bots().len() >= MAX_BOTS {
            return Err(Refused::TooManyBots);
        }
        self.make_room().map(|()| self.members.push(bot))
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
        self.members.remove(absentee.filter(|&place| place > 0).ok_or(Refused::Full)?);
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
        if self.barred.contains(&who.id) {
            return Err(Refused::Barred);
        }
        // One player has one row in a race.
        if holder != who.id && self.members.iter().any(|m| m.who.id == who.id && m.play.is_some()) {
            return Err(Refused::Running);
        }
        self.members.retain(|member| member.who.id != who.id || member.who.id == holder);
        let member = self.member_mut(holder)?;
        member.who.id = who.id;
        if member.play.is_some() && holder != who.id {
            remember(&mut self.spent, holder);
        }
        self.series.pass(holder, who.id);
        self.hidden.show(who.id);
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
        let name = if member.has_given_name { member.who.name.clone() } else { who.name };
        (member.who, member.away_since) = (Who { name: name.clone(), ..who }, None);
        if member.play.is_none() {
            self.show_name(who.id, &name);
        }
        self.deal_out(out);
        Ok(())
    }

    /// In the last results and the series.
    pub(super) fn show_name(&mut self, id: PlayerId, name: &Name) {
        self.series.rename(id, name);
        if let Some(results) = &mut self.results
            && let Some(at) = results.rows.iter().position(|row| row.id == id && row.name != *name)
        {
            Arc::make_mut(results).rows[at].name = name.clone();
        }
    }

    pub(super) fn leave(&mut self, id: PlayerId, out: &mut Happenings) -> Result<(), Refused> {
        let now = self.now;
        let member = self.member_mut(id)?;
        member.left = true;
        out.extend(member.end_game(now));
        self.members.retain(|member| !member.left || member.play.is_some());
        Ok(())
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
