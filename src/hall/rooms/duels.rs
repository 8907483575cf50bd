//! How two players come to share a duel's room.

use std::sync::Arc;

use tracing::info;

use super::Rooms;
use super::registry::{Quota, Registry};
use super::room::Room;
use crate::coach::Level;
use crate::game::{Kind, Setting};
use crate::hall::client::Notice;
use crate::ids::PlayerId;
use crate::limits::{Kept, Share};
use crate::matches::duel::{Action, Contender, Duel, Event, Phase};
use crate::matches::{Entrant, Stakes};
use crate::players::{Name, ResumeCode, RoomCode};

const MAX_DUELS: usize = 4096;

/// Whom a player wants to duel.
pub enum Wanted {
    Anybody,
    Player(PlayerId, Name),
    Bot(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingError {
    TooManyDuels,
    /// The other player has another invitation, or has had enough of them.
    Uninvitable,
}

impl Rooms {
    /// Joins the player who is wanted, if they wait for this one on such a board, and otherwise opens a
    /// room. The host's room comes out of no `share`, and always fits.
    pub fn find_opponent(
        &self,
        entrant: Entrant,
        wanted: Wanted,
        setting: Setting,
        share: Option<&Share>,
        on_wall: Option<RoomCode>,
    ) -> Result<Arc<Room<Duel>>, PairingError> {
        let me = entrant.who.id;
        // The lock is held throughout, so that two who ask at once do not both wait.
        let mut registry = self.registry.lock();
        if let Some(room) = self.join_waiting(&registry, &entrant, &wanted, setting) {
            return Ok(room);
        }
        let invited = match &wanted {
            Wanted::Player(id, name) if self.may_invite(me, *id) => Some((*id, name.clone())),
            Wanted::Player(..) => return Err(PairingError::Uninvitable),
            Wanted::Anybody | Wanted::Bot(_) => None,
        };
        let quota = |share: &Share| Quota {
            address: share.address,
            for_the_address: share.limits.most(Kept::Duels),
            in_all: MAX_DUELS,
        };
        if share.is_some_and(|share| !registry.make_room::<Duel>(quota(share))) {
            return Err(PairingError::TooManyDuels);
        }
        let services = &self.services;
        let code = registry
            .free_code(|| services.dice.roll(RoomCode::of_a_duel), on_wall)
            .ok_or(PairingError::TooManyDuels)?;
        let first = Contender::person(entrant, services.dice.roll(ResumeCode::random));
        let game_ids = services.recorder.journal.game_ids.clone();
        let now = services.clock.running();
        let duel = Duel::new(code, setting, first, invited, game_ids, now);
        let room = Room::open(code, duel, log, services.clone());
        registry.add(room.clone());

        let table = Kind::Duel(setting);
        match wanted {
            Wanted::Anybody => info!(event = "duel_sought", %table),
            Wanted::Player(id, name) => {
                info!(event = "invited", %table, player = name.as_str(), target_id = id.0);
                self.invitations.lock().add(me, id, room.clone(), now);
                self.notify_invited(id);
            }
            Wanted::Bot(level) => {
                self.join(&room, Contender::bot(level));
            }
        }
        Ok(room)
    }

    pub fn invitation_to(&self, player: PlayerId) -> Option<Arc<Room<Duel>>> {
        self.invitations.lock().standing(player).cloned()
    }

    /// Returns false if no invitation stands.
    pub fn decline(&self, player: PlayerId) -> bool {
        let room = self.invitations.lock().decline(player);
        room.is_some_and(|room| room.apply(player, Action::Decline).is_ok())
    }

    /// A crash can leave a player in two duels, of which the one that runs matters.
    pub fn duel_of(&self, player: PlayerId) -> Option<Arc<Room<Duel>>> {
        let is_in = |duel: &Duel| duel.has_player(player);
        let own = self.all().into_iter().filter(|room| room.read(is_in));
        own.max_by_key(|room| room.read(Duel::phase) == Phase::Running)
    }

    pub(super) fn tidy_invitations(&self) {
        let lapsed = self.invitations.lock().tidy(self.services.clock.running());
        for player in lapsed {
            self.notify_invited(player);
        }
    }

    /// An invitation to the entrant goes before all who wait for anybody.
    fn join_waiting(
        &self,
        registry: &Registry,
        entrant: &Entrant,
        wanted: &Wanted,
        setting: Setting,
    ) -> Option<Arc<Room<Duel>>> {
        let me = entrant.who.id;
        let is_wanted = |duel: &Duel| match *wanted {
            _ if duel.setting != setting || !duel.waits_for(me) => false,
            Wanted::Anybody => true,
            Wanted::Player(id, _) => duel.has_player(id),
            Wanted::Bot(_) => false,
        };
        let all = self.invitation_to(me).into_iter().chain(registry.of_kind());
        all.filter(|room| room.read(is_wanted)).find(|room| {
            let code = self.services.dice.roll(ResumeCode::random);
            self.join(room, Contender::person(entrant.clone(), code))
        })
    }

    /// Returns false if the player who waited has gone meanwhile.
    fn join(&self, room: &Room<Duel>, side: Contender) -> bool {
        room.apply(side.id(), Action::Join { side, seed: self.services.dice.seed() }).is_ok()
    }

    fn may_invite(&self, from: PlayerId, to: PlayerId) -> bool {
        let is_allowed = self.invitations.lock().allows(from, to);
        is_allowed && self.statuses.get(to).is_some_and(|status| status.is_invitable())
    }

    fn notify_invited(&self, player: PlayerId) {
        if let Some(status) = self.statuses.get(player) {
            status.notify(Notice::Invitation);
        }
    }
}

pub(super) fn log(code: RoomCode, event: &Event) {
    match event {
        Event::Started(games) => {
            let [first, other] = &**games;
            let _in_game = first.tag().span(&first.who).entered();
            info!(
                event = "duel_started",
                duel = %code,
                rated = first.stakes == Stakes::RatedDuel,
                opponent = other.who.name.as_str(),
                opponent_id = other.who.id.0,
                opponent_game_id = other.id.map(|id| id.0),
            );
        }
        Event::Ended(games, cause) => {
            let [won, lost] = &**games;
            let _in_game = won.tag().span(&won.who).entered();
            info!(
                event = "duel_finished",
                duel = %code,
                cause = <&str>::from(cause),
                found = won.score,
                opponent = lost.who.name.as_str(),
                opponent_id = lost.who.id.0,
                opponent_found = lost.score,
            );
        }
        Event::Changed | Event::Dug { .. } | Event::Marked(_) => {}
    }
}
