//! What the host's decisions about players and results do to a room.

use super::{Happenings, Race};
use crate::ids::{GameId, PlayerId};
use crate::matches::{Refused, Removal, Ruling};
use crate::players::Name;

impl Race {
    /// A ruling that does not concern the room is refused, and so costs it nothing.
    pub(super) fn follow(&mut self, ruling: Ruling, out: &mut Happenings) -> Result<(), Refused> {
        match ruling {
            Ruling::Rename(player, name) if self.knows(player) => self.rename(player, name),
            Ruling::Rename(player, _) if self.hidden.take_unlisting(player).is_some() => {}
            Ruling::Expel(player) if self.knows(player) => self.expel(player, out),
            Ruling::Ban(address) => {
                let there = self.members.iter().filter(|it| it.seat.bot.is_none() && !it.is_host);
                let there = there.filter(|member| address.has(member.seat.who.peer.ip()));
                let players: Vec<PlayerId> = there.map(|member| member.id()).collect();
                players.first().ok_or(Refused::NotMember)?;
                players.into_iter().for_each(|player| self.expel(player, out));
            }
            Ruling::Remove(removal) => self.strike(removal)?,
            Ruling::Undo(Removal { number, .. }) if self.hidden.restore(number) => {
                for member in &mut self.members {
                    member.unlisted_by.take_if(|by| *by == number);
                }
            }
            Ruling::Rename(..) | Ruling::Expel(_) | Ruling::Undo(_) => {
                return Err(Refused::NotMember);
            }
        }
        self.shown.take();
        Ok(())
    }

    fn knows(&self, player: PlayerId) -> bool {
        self.series.has(player) || self.has_place_for(player) || self.is_barred(player)
    }

    fn rename(&mut self, player: PlayerId, name: Name) {
        self.show_name(player, &name);
        self.hidden.take_unlisting(player);
        for barred in self.barred.iter_mut().filter(|barred| barred.id == player) {
            barred.name = name.clone();
        }
        for member in self.members.iter_mut().filter(|member| member.id() == player) {
            (member.seat.who.name, member.raced_as) = (name.clone(), None);
            (member.has_given_name, member.unlisted_by) = (true, None);
        }
    }

    fn strike(&mut self, removal: Removal) -> Result<(), Refused> {
        let is_whole = removal.games.only().is_none();
        let running = self.members.iter().filter_map(|it| Some((it.id(), it.play.as_ref()?.id?)));
        let all = running.chain(self.series.games(is_whole));
        let games: Vec<GameId> = all
            .filter(|&(player, game)| removal.covers(player, game))
            .map(|(_, game)| game)
            .collect();
        match self.member_mut(removal.player) {
            Ok(member) if is_whole => member.unlisted_by = Some(removal.number),
            _ if games.is_empty() => return Err(Refused::NotMember),
            _ => {}
        }
        self.hidden.strike(removal.number, games);
        Ok(())
    }
}
