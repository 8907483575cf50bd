//! What the host's decisions about players and results do to a room.

use super::{Output, Race};
use crate::ids::{GameId, PlayerId};
use crate::matches::{Refused, Removal, Ruling};
use crate::players::Name;

impl Race {
    /// A ruling that does not concern the room is refused, and so costs it nothing.
    pub(super) fn follow(&mut self, ruling: Ruling, out: &mut Output) -> Result<(), Refused> {
        match ruling {
            Ruling::Rename(player, name) if self.knows(player) => self.rename(player, name),
            Ruling::Rename(player, _) if self.hidden.take_unlisting(player).is_some() => {}
            Ruling::Expel(player) if self.knows(player) => self.expel(player, out),
            Ruling::Ban(address) => {
                let banned = self.members.iter().filter(|it| it.seat.is_at(address) && !it.is_host);
                let players: Vec<PlayerId> = banned.map(|member| member.id()).collect();
                if players.is_empty() {
                    return Err(Refused::NotMember);
                }
                for player in players {
                    self.expel(player, out);
                }
            }
            Ruling::Remove(removal) => self.remove(removal)?,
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
        self.series.has(player) || self.has_seat_for(player) || self.is_barred(player)
    }

    fn rename(&mut self, player: PlayerId, name: Name) {
        self.show_name(player, &name);
        self.hidden.take_unlisting(player);
        for barred in self.barred.iter_mut().filter(|barred| barred.id == player) {
            barred.name = name.clone();
        }
        for member in self.members.iter_mut().filter(|member| member.id() == player) {
            member.seat.who.name = name.clone();
            member.has_given_name = true;
            member.raced_as = None;
            member.unlisted_by = None;
        }
    }

    fn remove(&mut self, removal: Removal) -> Result<(), Refused> {
        let is_whole = removal.games.only().is_none();
        let running = self.members.iter().filter_map(|it| Some((it.id(), it.game_id()?)));
        let all = running.chain(self.series.games(is_whole));
        let covered = all.filter(|&(player, game)| removal.covers(player, game));
        let games: Vec<GameId> = covered.map(|(_, game)| game).collect();
        match self.member_mut(removal.player) {
            // An earlier removal goes on hiding the name when this one is undone.
            Ok(member) if is_whole => {
                member.unlisted_by = member.unlisted_by.or(Some(removal.number))
            }
            _ if games.is_empty() => return Err(Refused::NotMember),
            _ => {}
        }
        self.hidden.remove(removal.number, games);
        Ok(())
    }
}
