//! The host's tools.

use std::net::IpAddr;

use super::question::Consent;
use super::replaying::Listing;
use super::{Done, Event, Mistake, Remark, Session};
use crate::command::{Command, HostCommand};
use crate::game::Kind;
use crate::hall::{News, Notice, Target, log};
use crate::leaderboard::is_unprintable;

impl Session {
    pub(super) async fn become_host(&mut self, token: &str) -> Done {
        if let Err(denied) = self.hall.check_token(self.who.peer.ip(), token).await {
            log!(warn, self.who, "admin_refused");
            return Err(Mistake::denied(denied, Mistake::WrongToken));
        }
        self.is_host = true;
        log!(info, self.who, "admin_granted");
        self.answer(Remark::AdminGranted)
    }

    pub(super) async fn govern(&mut self, command: HostCommand, consent: Consent) -> Done {
        if let HostCommand::Kick(target) = &command
            && let Some(done) = self.put_out(&Target(target.clone()))
        {
            return done;
        }
        if !self.is_host {
            return Err(Mistake::HostOnly);
        }
        match command {
            HostCommand::Announce(text) => {
                let text = text.replace(is_unprintable, " ");
                log!(info, self.who, "announced", text);
                self.hall.publish(News::Announcement(text.into()), None);
                self.answer(Remark::Announced)
            }
            HostCommand::Kick(target) => self.kick(&Target(target)),
            HostCommand::Ban(None) => self.answer(Event::Bans(self.hall.roster.bans())),
            HostCommand::Ban(Some(target)) => self.ban(target, consent).await,
            HostCommand::Unban(address) => self.unban(&address).await,
            HostCommand::Remove(kind, rank) => self.remove(kind, rank).await,
            HostCommand::Stats => {
                log!(info, self.who, "stats_shown");
                self.answer(Event::Stats(Box::new(self.hall.stats())))
            }
        }
    }

    fn kick(&mut self, target: &Target) -> Done {
        let seat = self.hall.roster.find(target)?;
        if seat.id == self.who.id {
            return Err(Mistake::NotYourself);
        }
        let name = seat.who().name;
        seat.post(Notice::Kicked);
        log!(info, self.who, "kicked", player = name.as_str(), player_session = seat.id);
        self.answer(Remark::Kicked(name))
    }

    async fn ban(&mut self, target: String, consent: Consent) -> Done {
        let address = match target.parse::<IpAddr>() {
            Ok(address) => address.to_canonical(),
            Err(_) => self.hall.roster.find(&Target(target))?.peer.ip(),
        };
        let seats_there = |session: &Self| {
            let seats = session.hall.roster.seats().into_iter();
            seats.filter(|seat| seat.peer.ip() == address).collect::<Vec<_>>()
        };
        let (players, own) = (seats_there(self).len(), address == self.who.peer.ip());
        if consent == Consent::NotAsked && (players > 1 || own) {
            let ban = Command::Host(HostCommand::Ban(Some(address.to_string())));
            return self.confirm(Remark::AddressShared { address, players, own }, ban);
        }
        let stored = self.hall.set_banned(address, true).await;
        // The host stays, and so can undo a ban on their own address.
        for seat in seats_there(self).iter().filter(|seat| seat.id != self.who.id) {
            seat.post(Notice::Banned);
        }
        log!(info, self.who, "banned", address = %address);
        self.tell(Remark::Banned(address));
        Ok(stored?)
    }

    async fn unban(&mut self, address: &str) -> Done {
        let address = address.parse::<IpAddr>().ok().map(|address| address.to_canonical());
        let address =
            address.filter(|&a| self.hall.roster.is_banned(a)).ok_or(Mistake::NotBanned)?;
        let stored = self.hall.set_banned(address, false).await;
        log!(info, self.who, "unbanned", address = %address);
        self.tell(Remark::Unbanned(address));
        Ok(stored?)
    }

    /// The rank counts in the table as the host last saw it, so a new result cannot shift the aim.
    async fn remove(&mut self, kind: Option<Kind>, rank: usize) -> Done {
        let table = match &self.listing {
            Some(Listing::Table(shown)) if kind.is_none_or(|kind| kind == shown.kind) => {
                shown.clone()
            }
            _ => self.hall.leaderboard.top_ten(kind.unwrap_or(self.kind)),
        };
        let entry = table.entries.get(rank.wrapping_sub(1)).ok_or(Mistake::NoSuchRank)?;
        if !self.hall.leaderboard.remove(table.kind, entry.id).await? {
            return Err(Mistake::NoSuchRank);
        }
        self.hall.tables_changed([table.kind]);
        let (player, score) = (entry.name.as_str(), entry.score);
        log!(info, self.who, "score_removed", table = %table.kind, rank, player, score);
        self.tell(Remark::Removed(entry.name.clone()));
        self.show_table(table.kind)
    }
}
