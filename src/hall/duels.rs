//! The duels' rooms, and how two players come to share one.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use rand::RngExt;

use super::invitations::Invitations;
use super::{Hall, Notice, Room, spawn_bot};
use crate::coach::Level;
use crate::game::Setting;
use crate::ids::PlayerId;
use crate::limits::{Kept, Share};
use crate::matches::duel::{Action, Duel, Entrant, Event, Phase};
use crate::matches::{Bots, Match, Stakes};
use crate::players::{Name, RaceCode, ResumeCode, Who, log};
use crate::store::Change;

const MAX_DUELS: usize = 4096;

pub type DuelRoom = Arc<Room<Duel>>;

/// Whom a player wants to duel.
pub enum Wanted {
    Anybody,
    Player(PlayerId, Name),
    Bot(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmatched {
    TooManyDuels,
    /// The other has another invitation, or has had enough of them.
    Uninvitable,
}

#[derive(Default)]
pub struct Duels(Mutex<Lobby>);

#[derive(Default)]
struct Lobby {
    rooms: BTreeMap<RaceCode, DuelRoom>,
    invitations: Invitations,
}

impl Duels {
    /// Joins the one who is wanted, if they wait for this player on such a board, or else opens a room.
    /// With no `share`, it is the host's, and always fits.
    pub fn meet(
        &self,
        hall: &Arc<Hall>,
        (entrant, share): (Entrant, Option<&Share>),
        wanted: Wanted,
        setting: Setting,
    ) -> Result<DuelRoom, Unmatched> {
        let (me, on_wall) = (entrant.who.id, hall.rulings.wall().room());
        let lobby = &mut *self.0.lock();
        let is_wanted = |duel: &Duel| match wanted {
            _ if duel.setting != setting || !duel.waits_for(me) => false,
            Wanted::Anybody => true,
            Wanted::Player(id, _) => duel.has_player(id),
            Wanted::Bot(_) => false,
        };
        let all = lobby.invitations.standing(me).into_iter().chain(lobby.rooms.values());
        let mut waiting = all.filter(|room| room.read(is_wanted));
        if let Some(room) = waiting.find(|room| join(hall, room, entrant.clone())) {
            return Ok(room.clone());
        }

        let invited = match &wanted {
            Wanted::Player(id, name) if lobby.invitations.allows(me, *id) && is_free(hall, *id) => {
                Some((*id, name.clone()))
            }
            Wanted::Player(..) => return Err(Unmatched::Uninvitable),
            Wanted::Anybody | Wanted::Bot(_) => None,
        };
        share.map_or(Some(()), |it| lobby.make_room(hall, it)).ok_or(Unmatched::TooManyDuels)?;
        let room =
            lobby.open(hall, &entrant, setting, invited, on_wall).ok_or(Unmatched::TooManyDuels)?;
        let (who, table) = (&entrant.who, room.read(Duel::kind));
        match wanted {
            Wanted::Anybody => log!(info, who, "duel_sought", table = %table),
            Wanted::Player(id, name) => {
                log!(info, who, "invited", table = %table, player = name.as_str(), target_id = id.0);
                lobby.invitations.add(me, id, room.clone(), hall.clock.running());
                tell_of_invitations(hall, id);
            }
            Wanted::Bot(level) => {
                join(hall, &room, Entrant::bot(level, who));
                spawn_bot(hall, &room, (PlayerId::NOBODY, level));
            }
        }
        Ok(room)
    }

    pub fn invitation_to(&self, player: PlayerId) -> Option<DuelRoom> {
        self.0.lock().invitations.standing(player).cloned()
    }

    /// False if no invitation stands.
    pub fn decline(&self, hall: &Hall, player: PlayerId) -> bool {
        let room = self.0.lock().invitations.decline(player);
        room.is_some_and(|room| room.apply(hall, player, Action::Decline).is_ok())
    }

    pub fn find(&self, code: RaceCode) -> Option<DuelRoom> {
        self.0.lock().rooms.get(&code).cloned()
    }

    /// A crash can leave a player in two, of which the one that runs matters.
    pub fn of_player(&self, player: PlayerId) -> Option<DuelRoom> {
        let is_in = |duel: &Duel| duel.deadline().is_some() && duel.has_player(player);
        let rooms = &self.0.lock().rooms;
        let own = rooms.values().filter(|room| room.read(is_in));
        own.max_by_key(|room| room.read(Duel::phase) == Phase::Running).cloned()
    }

    /// The room in which a side has this code, and whoever holds it.
    pub fn find_side(&self, code: ResumeCode) -> Option<(DuelRoom, Who)> {
        self.0.lock().rooms.values().find_map(|room| {
            let holder = room.read(|duel| duel.deadline().and(duel.holder_of(code).cloned()))?;
            Some((room.clone(), holder))
        })
    }

    pub fn all(&self) -> Vec<DuelRoom> {
        self.0.lock().rooms.values().cloned().collect()
    }

    /// Takes in a duel that has outlived a restart.
    pub(super) fn reopen(&self, hall: &Arc<Hall>, duel: Duel) {
        let room = hall.revive(duel.code, duel, log_duel);
        self.0.lock().rooms.insert(room.code, room);
    }

    pub(super) fn tick(&self, hall: &Hall) {
        for closed in self.all().into_iter().filter(|room| !room.tick(hall)) {
            let rooms = &mut self.0.lock().rooms;
            if rooms.get(&closed.code).is_some_and(|room| Arc::ptr_eq(room, &closed)) {
                rooms.remove(&closed.code);
            }
        }
        let relieved = self.0.lock().invitations.tidy(hall.clock.running());
        relieved.into_iter().for_each(|player| tell_of_invitations(hall, player));
    }
}

impl Lobby {
    /// Past the address's share or the server's, a room that nobody is in gives way.
    fn make_room(&mut self, hall: &Hall, share: &Share) -> Option<()> {
        self.rooms.retain(|_, room| room.read(Duel::deadline).is_some());
        let is_own = |room: &DuelRoom| room.read(|duel| duel.is_opened_from(share.address));
        let has_its_share = self.rooms.values().filter(|room| is_own(room)).count()
            >= share.limits.most(Kept::Duels);
        if has_its_share || self.rooms.len() >= MAX_DUELS {
            let closes = |room: &&DuelRoom| {
                room.apply(hall, PlayerId::NOBODY, Action::CloseIfDormant).is_ok()
            };
            let mut all = self.rooms.values().filter(|room| !has_its_share || is_own(room));
            let code = all.find(closes)?.code;
            self.rooms.remove(&code);
        }
        Some(())
    }

    fn open(
        &mut self,
        hall: &Hall,
        first: &Entrant,
        setting: Setting,
        invited: Option<(PlayerId, Name)>,
        on_wall: Option<RaceCode>,
    ) -> Option<DuelRoom> {
        const TRIES: usize = 100;
        let codes = std::iter::repeat_with(|| hall.roll(RaceCode::of_a_duel));
        // The wall may still be set to a duel that has closed.
        let is_free = |&code: &RaceCode| !self.rooms.contains_key(&code) && on_wall != Some(code);
        let code = codes.take(TRIES).find(is_free)?;
        let (first, ids) = ((first.clone(), hall.roll(ResumeCode::random)), &hall.journal.game_ids);
        let duel = Duel::new((code, setting), first, invited, ids.clone(), hall.clock.running());
        hall.record([Change::Room(code, duel.saved())]);
        Some(self.rooms.entry(code).or_insert(Room::new(code, duel, log_duel)).clone())
    }
}

/// False if the one who waited has gone meanwhile.
fn join(hall: &Hall, room: &DuelRoom, entrant: Entrant) -> bool {
    let (code, seed) = hall.roll(|dice| (ResumeCode::random(dice), dice.random()));
    room.apply(hall, entrant.who.id, Action::Join(entrant, code, seed)).is_ok()
}

fn is_free(hall: &Hall, player: PlayerId) -> bool {
    hall.faces.get(player).is_some_and(|face| face.is_invitable())
}

fn tell_of_invitations(hall: &Hall, player: PlayerId) {
    if let Some(seat) = hall.faces.get(player).and_then(|face| face.seat()) {
        seat.post(Notice::Invitation);
    }
}

fn log_duel(code: RaceCode, event: &Event) {
    match event {
        Event::Started(games) => {
            let [first, other] = &**games;
            log!(
                info,
                first.who,
                in first.tag(),
                "duel_started",
                duel = %code,
                rated = first.stakes == Stakes::RatedDuel,
                opponent = other.who.name.as_str(),
                opponent_id = other.who.id.0,
                opponent_game_id = other.id.map(|id| id.0),
            );
        }
        Event::Ended(games, cause) => {
            let [won, lost] = &**games;
            log!(
                info,
                won.who,
                in won.tag(),
                "duel_finished",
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
