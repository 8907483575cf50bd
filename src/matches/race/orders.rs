//! What the opener and the host can do to a room.

use std::time::Duration;

use super::membership::{MAX_MEMBERS, capacity};
use super::{Action, Event, MAX_AGE, Member, Output, Phase, Race};
use crate::game::{Deal, Kind};
use crate::ids::PlayerId;
use crate::matches::orders::MAX_LIMIT;
use crate::matches::orders::check_limit;
use crate::matches::{Happened, Match, Order, PutOut, Refused, Rights, Seat, TakesOrders};
use crate::players::{LookupError, Name, Target};

impl TakesOrders for Race {
    fn order(order: Order, rights: Rights) -> Action {
        Action::Order(order, rights)
    }

    /// A member goes before a namesake who has left.
    fn find(&self, target: &Target) -> Result<(PlayerId, Name), LookupError> {
        let members = self.members().map(|member| (member.id(), member.shown_name().clone()));
        let id = target.pick(members).or_else(|error| match error {
            LookupError::Nobody => target.pick(self.names()),
            several => Err(several),
        })?;
        self.names().find(|&(known, _)| known == id).ok_or(LookupError::Nobody)
    }

    fn put_out_players(&self) -> Vec<PutOut> {
        self.barred.iter().cloned().collect()
    }

    fn is_clock_running(&self) -> bool {
        self.phase.is_running()
    }
}

impl Race {
    pub(super) fn obey(
        &mut self,
        by: PlayerId,
        rights: Rights,
        order: Order,
        out: &mut Output,
    ) -> Result<(), Refused> {
        if rights == Rights::Player && self.opener != Some(by) {
            return Err(Refused::NotOpener);
        }
        match order {
            Order::AddBot(id, level) => {
                self.check_not_running()?;
                self.add_bot(Seat::bot(id, level))?;
            }
            Order::PutOut(member) => self.put_out(member, rights, out)?,
            Order::Admit(player) => self.admit(player, out)?,
            Order::Limit(limit) => self.set_limit(limit)?,
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::Change(kind) => self.change(kind, out)?,
            Order::Start { seed } => self.start(seed, out)?,
            Order::End if self.phase.is_running() => self.end(out),
            Order::End => return Err(Refused::NotRunning),
            Order::Finish => self.finish(out)?,
            Order::Close if rights == Rights::Host => self.close(out),
            Order::Close => return Err(Refused::NotHost),
        }
        Ok(())
    }

    pub(super) fn expel(&mut self, player: PlayerId, out: &mut Output) {
        self.leave(player, out).ok();
        self.hidden.hide(player);
        self.shown.take();
    }

    /// Nobody puts the host out, and one who stands in for the opener cannot put the opener out.
    fn put_out(&mut self, id: PlayerId, rights: Rights, out: &mut Output) -> Result<(), Refused> {
        let earlier = self.seats().take_while(|seat| Some(seat.id()) != self.opener);
        let is_senior = earlier.filter(|seat| seat.is_person()).any(|seat| seat.id() == id);
        // Once a line has dropped, nobody knows whether its player will come back as the host.
        let is_safe =
            |it: &Member| it.is_host && (rights == Rights::Player || it.seat.away_since.is_none());
        if self.member(id).is_some_and(is_safe) {
            return Err(Refused::IsHost);
        } else if is_senior && rights == Rights::Player {
            return Err(Refused::NotOpener);
        }
        let put_out = self.as_put_out(id).ok_or(Refused::NotMember)?;
        self.expel(id, out);
        self.barred.retain(|earlier| earlier.id != id);
        self.barred.truncate(MAX_MEMBERS - 1);
        self.barred.push_front(put_out);
        Ok(())
    }

    /// A person may then join again. A bot cannot do that, so it gets its seat back at once.
    fn admit(&mut self, id: PlayerId, out: &mut Output) -> Result<(), Refused> {
        let index = self.barred.iter().position(|it| it.id == id).ok_or(Refused::NotBarred)?;
        if let Some(level) = self.barred[index].bot {
            self.add_bot(Seat::bot(id, level))?;
            self.deal_out(out);
        }
        self.barred.remove(index);
        self.unhide(id);
        Ok(())
    }

    /// A limit that is set during a race counts from now, and holds for that race alone.
    fn set_limit(&mut self, limit: Duration) -> Result<(), Refused> {
        check_limit(limit)?;
        if self.phase.is_running() {
            self.ends = (self.now + limit).min(self.opened + MAX_AGE + MAX_LIMIT);
            self.present_limit = limit;
        } else {
            self.limit = limit;
        }
        Ok(())
    }

    fn change(&mut self, kind: Kind, out: &mut Output) -> Result<(), Refused> {
        self.check_not_running()?;
        let absentees = self.members.iter().skip(1).filter(|member| member.is_idle()).count();
        if self.members.len() - absentees > capacity(kind) {
            return Err(Refused::Full);
        }
        while self.members.len() > capacity(kind) {
            self.give_way(|_| true)?;
        }
        self.kind = kind;
        self.open_lobby(out);
        Ok(())
    }

    /// Those whose line is down get the board when they come back.
    fn start(&mut self, seed: u64, out: &mut Output) -> Result<(), Refused> {
        self.check_not_running()?;
        if !self.members.iter().any(Member::waits_for_a_board) {
            return Err(Refused::NobodyRaces);
        }
        self.drop_finished_series();
        self.deal = Some(Deal::Seeded(self.kind, seed));
        self.phase = Phase::Running;
        self.races_started += 1;
        self.present_limit = self.limit;
        self.ends = self.now + self.limit;
        self.deal_out(out);
        out.push(Happened::News(Event::Started(self.races_started)));
        Ok(())
    }

    /// A series that nobody has finished is kept all the same.
    pub(super) fn close(&mut self, out: &mut Output) {
        self.end(out);
        if self.series_races() > 1 {
            self.finish(out).ok();
        }
        self.is_closed = true;
        out.push(Happened::News(Event::Closed));
    }
}
