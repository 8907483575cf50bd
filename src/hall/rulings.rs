//! What the host decides about players and results, carried out wherever they are shown.
//!
//! A ruling holds the rulings' lock until its change is in the journal. Otherwise two hosts' rulings
//! could reach memory in one order and the disk in the other.

use std::net::IpAddr;

use super::{ClaimError, Hall, News, Notice, Presence, WatchEnd};
use crate::ids::PlayerId;
use crate::matches::{Games, Removal, Ruling, WallChoice};
use crate::players::{Class, Name, Who};
use crate::store::{Change, Receipt};

impl Hall {
    pub fn wall(&self) -> WallChoice {
        self.rulings.lock().wall
    }

    /// Whether a removal of all of this player's games stands.
    pub fn has_removed(&self, player: PlayerId) -> bool {
        let is_whole =
            |removal: &Removal| removal.player == player && removal.games.only().is_none();
        self.rulings.lock().removals.iter().any(|(removal, _)| is_whole(removal))
    }

    /// The player takes the name on at their next visit, which this brings about.
    pub fn give_name(&self, player: PlayerId, name: &Name) -> Result<Receipt, ClaimError> {
        let _in_order = self.rulings.lock();
        self.members.give_name(player, name)?;
        let change = Change::GiveName(player, name.clone());
        let receipt = self.rooms.rule(Ruling::Rename(player, name.clone()), Some(change));
        self.news.rename(player, name);
        self.recorder.feed.rename(player, name);
        self.wake_namesakes(name);
        if let Some(status) = self.statuses.get(player) {
            status.set_name(name.clone());
            status.notify(Notice::Look);
        }
        Ok(receipt)
    }

    /// Takes a player who was kicked or banned out of the rooms and the news.
    pub fn expel(&self, player: PlayerId) {
        self.rooms.rule(Ruling::Expel(player), None);
        self.news.withdraw(|news| news.maker() == Some(player));
    }

    /// Ends the address's connections, requests, seats and waiting work. The host who orders this
    /// stays, and so can undo a ban on their own address.
    pub fn ban(&self, ip: IpAddr, by: &Who) -> Receipt {
        let _in_order = self.rulings.lock();
        self.roster.ban(ip);
        let share = self.shares.of(ip);
        // The players are listed first, since one who has been thrown out soon has no presence.
        let mut banned: Vec<Presence> =
            self.statuses.all().iter().filter_map(|status| status.presence()).collect();
        banned.retain(|it| share.address.has(it.who.peer.ip()) && it.who.id != by.id);
        for client in self.roster.clients_at(share.address) {
            if client.id != by.connection {
                client.throw_out(Notice::Banned);
            }
        }
        self.shares.cut_off(&share);
        for presence in banned {
            self.expel(presence.who.id);
        }
        self.rooms.rule(Ruling::Ban(share.address), Some(Change::Ban(ip, true)))
    }

    /// Returns `None` if the address is not banned.
    pub fn unban(&self, ip: IpAddr) -> Option<Receipt> {
        let _in_order = self.rulings.lock();
        let lifted = self.roster.unban(self.shares.local_networks.address_of(ip));
        lifted.into_iter().map(|ip| self.record(Change::Ban(ip, false))).max()
    }

    /// Leaves the player's name nowhere in memory.
    pub fn forget(&self, player: PlayerId) {
        self.expel(player);
        self.rooms.rule(Ruling::Rename(player, Name::guest(player)), None);
        self.recorder.feed.rename(player, &Name::guest(player));
        if let Some(status) = self.statuses.get(player) {
            status.set_name(Name::guest(player));
            status.send_spectators_away(WatchEnd::Left);
        }
        self.rulings.lock().removals.retain(|(removal, _)| removal.player != player);
        self.solo_games.forget(player);
        self.challenges.forget(player);
        self.members.forget(player);
        self.lobby_cache.clear();
        self.challenges.follow_class(None);
    }

    /// A class whose last pupil moves takes its homework along.
    pub fn move_to(&self, player: PlayerId, class: &Class) {
        let old = self.members.class_of(player);
        self.members.move_to(player, class);
        if let Some(old) = old {
            self.challenges.follow_class(Some((&old, class)));
        }
    }

    pub fn remove(&self, player: PlayerId, name: &Name, games: Games) -> (Removal, Receipt) {
        let mut state = self.rulings.lock();
        state.last_number += 1;
        let removal = Removal { number: state.last_number, player, games };
        state.removals.push((removal, name.clone()));
        let change = Change::Remove(removal, name.clone());
        let receipt = self.rooms.rule(Ruling::Remove(removal), Some(change));
        self.news.withdraw(|news| match (news, games) {
            (News::FirstPlace { game, .. }, Games::One(removed)) => *game == removed,
            (_, games) => games.only().is_none() && news.maker() == Some(player),
        });
        (removal, receipt)
    }

    /// Undoes the removal that has this number, or else the last one.
    pub fn undo(&self, number: Option<u64>) -> Option<((Removal, Name), Receipt)> {
        let removals = &mut self.rulings.lock().removals;
        let index = removals.iter().rposition(|(it, _)| number.is_none_or(|n| n == it.number))?;
        let (removal, name) = self.with_present_name(&removals.remove(index));
        let receipt = self.rooms.rule(Ruling::Undo(removal), Some(Change::Undo(removal)));
        Some(((removal, name), receipt))
    }

    /// The newest removal comes first.
    pub fn removals(&self, most: usize) -> Vec<(Removal, Name)> {
        let removals = &self.rulings.lock().removals;
        removals.iter().rev().take(most).map(|it| self.with_present_name(it)).collect()
    }

    pub fn set_wall(&self, feature: WallChoice) -> Receipt {
        let mut state = self.rulings.lock();
        state.wall = feature;
        self.record(Change::Wall(feature))
    }

    /// Either the setting or the host's command can turn this on.
    pub fn is_members_only(&self) -> bool {
        self.config.members_only || self.rulings.lock().members_only
    }

    pub fn set_members_only(&self, on: bool) -> Receipt {
        let mut state = self.rulings.lock();
        state.members_only = on;
        self.record(Change::MembersOnly(on))
    }

    fn with_present_name(&self, (removal, name): &(Removal, Name)) -> (Removal, Name) {
        (*removal, self.members.given_name(removal.player).unwrap_or_else(|| name.clone()))
    }
}
