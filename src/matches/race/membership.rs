//! Who is in a room. A member whose line drops keeps the place for as long as the room is open.

use std::sync::Arc;

use super::{Event, GRACE, Happenings, Race};
use crate::coach::Level;
use crate::ids::PlayerId;
use crate::matches::{GameEntry, Happened, Play, Refused};
use crate::players::{LookupError, ResumeCode, Target, Who};
use crate::time::Timestamp;

const MAX_MEMBERS: usize = 1000;
/// Bounds a room's memory: fewer racers fit on huge boards.
const MAX_CELLS: usize = 1_000_000;
pub const MAX_BOTS: usize = 8;
const MAX_BARRED: usize = 1000;

#[derive(Debug)]
pub struct Member {
    pub who: Who,
    /// A bot has a level, and a person a code.
    pub bot: Option<Level>,
    pub code: Option<ResumeCode>,
    /// False for one who only watches.
    pub races: bool,
    pub away_since: Option<Timestamp>,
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
    pub fn person(who: Who, code: ResumeCode) -> Self {
        Self { code: Some(code), ..Self::new(who) }
    }

    pub fn bot(who: Who, level: Level) -> Self {
        Self { bot: Some(level), ..Self::new(who) }
    }

    fn new(who: Who) -> Self {
        Self {
            who,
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

    pub fn is_person(&self) -> bool {
        self.bot.is_none() && !self.left
    }

    pub fn is_long_away(&self, now: Timestamp) -> bool {
        self.away_since.is_some_and(|since| since + GRACE <= now)
    }

    pub fn waits_for_a_board(&self) -> bool {
        self.races && self.away_since.is_none() && self.play.is_none()
    }

    /// Ends the member's game as it stands, unless it has ended.
    pub fn end_game(&mut self, now: Timestamp) -> Option<Happened<Event>> {
        let play = self.play.as_ref().filter(|_| std::mem::take(&mut self.is_racing))?;
        Some(Happened::Game(GameEntry::Ended(Box::new(play.finished(&self.who, now)))))
    }
}

impl Race {
    pub fn find(&self, target: &Target) -> Result<Who, LookupError> {
        let id =
            target.pick(self.members().map(|member| (member.who.id, member.who.name.clone())))?;
        self.member(id).map(|member| member.who.clone()).ok_or(LookupError::Nobody)
    }

    pub fn holder_of(&self, code: ResumeCode) -> Option<&Who> {
        self.members().find(|member| member.code == Some(code)).map(|member| &member.who)
    }

    pub fn bots(&self) -> impl Iterator<Item = (PlayerId, Level)> {
        self.members().filter_map(|member| Some((member.who.id, member.bot?)))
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

    pub(super) fn join(&mut self, newcomer: Member) -> Result<(), Refused> {
        if self.barred.contains(&newcomer.who.id) {
            return Err(Refused::Barred);
        }
        self.check_not_running()?;
        if newcomer.bot.is_some() && self.bots().count() >= MAX_BOTS {
            return Err(Refused::TooManyBots);
        }
        // After a crash, the room may remember a player who does not remember the room.
        self.members.retain(|member| member.who.id != newcomer.who.id);
        if self.members.len() >= MAX_MEMBERS.min(MAX_CELLS / self.kind.setting().grid().area()) {
            // The latest to join gives way, so nobody can fill a room with absentees.
            let absentee = self.members.iter().rposition(|member| member.away_since.is_some());
            self.members.remove(absentee.filter(|&place| place > 0).ok_or(Refused::Full)?);
        }
        self.opener = self.opener.or(self.members.is_empty().then_some(newcomer.who.id));
        self.members.push(newcomer);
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
        self.member_mut(holder)?.who.id = who.id;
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
        (member.who, member.away_since) = (who, None);
        self.deal_out(out);
        Ok(())
    }

    pub(super) fn leave(&mut self, id: PlayerId, out: &mut Happenings) -> Result<(), Refused> {
        let now = self.now;
        let member = self.member_mut(id)?;
        member.left = true;
        out.extend(member.end_game(now));
        self.members.retain(|member| !member.left || member.play.is_some());
        Ok(())
    }

    /// One who stands in for the opener cannot put the opener out.
    pub(super) fn put_out(&mut self, id: PlayerId, out: &mut Happenings) -> Result<(), Refused> {
        let earlier = self.members().take_while(|member| Some(member.who.id) != self.opener);
        if earlier.filter(|member| member.is_person()).any(|member| member.who.id == id) {
            return Err(Refused::NotOpener);
        }
        self.leave(id, out)?;
        self.barred.truncate(MAX_BARRED - 1);
        self.barred.push_front(id);
        Ok(())
    }
}
