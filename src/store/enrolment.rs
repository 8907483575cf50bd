//! What the host does to players: adds them, gives them new keys, moves them, and erases them.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use rusqlite::{Transaction, TransactionBehavior, params};

use super::writing::Writing;
use super::{
    Change, Contents, DataError, Database, Enrolment, PlayerRow, Pupil, Queries, Refusal, Stamp,
    Text, Verdict,
};
use crate::ids::{Counter, PlayerId};
use crate::matches::{Happened, Match, Revival, Ruling, SavedRoom, duel, race};
use crate::players::class_list::Newcomer;
use crate::players::{Class, Key, KeyHash, Member, RaceCode};
use crate::time::{RunningTime, Timestamp};

impl Enrolment {
    pub fn of_a_class(class: Class, newcomers: &[Newcomer], keys: &[Key]) -> Self {
        let pupil = |(Newcomer { name, full_name }, key): (&Newcomer, &Key)| Pupil {
            name: name.clone(),
            full_name: (full_name != name.as_str()).then(|| full_name.clone()),
            key: key.hash(),
        };
        Self::Add(class, newcomers.iter().zip(keys).map(pupil).collect())
    }

    pub fn of_new_keys(players: &[PlayerId], keys: &[Key]) -> Self {
        Self::Reset(players.iter().copied().zip(keys.iter().map(|key| key.hash())).collect())
    }
}

impl Pupil {
    pub fn member(&self, id: PlayerId, class: &Class) -> Member {
        let Self { name, full_name, .. } = self.clone();
        Member { id, name, is_program: false, class: Some(class.clone()), full_name }
    }

    /// With no state, they keep the language of the connection that first logs in.
    pub fn enrolled(&self, member: Member) -> Change {
        let (id, key, name) = (member.id, Some(self.key), self.name.clone());
        let (member, state) = (Some(member), String::new());
        Change::Player(Box::new(PlayerRow { id, key, name, watchable: true, member, state }))
    }
}

impl Database {
    /// For whoever holds the folder's lock, but does not serve.
    pub fn alone(path: &Path) -> Result<Self, DataError> {
        if let Some(database) = Self::join(path)? {
            return Ok(database);
        }
        let (database, Contents { stamp, .. }) = Self::open(path)?;
        // Only for neatness: the numbers that opening has reserved will not be used.
        database
            .0
            .execute("UPDATE tally SET callers = ?, games = ?", [stamp.callers, stamp.games])
            .ok();
        Ok(database)
    }

    /// This is for when no server runs.
    pub fn carry_out(&self, enrolment: &Enrolment, now: Timestamp) -> rusqlite::Result<Verdict> {
        let transaction = Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        let stopped = self.stamp()?;
        let mut stamp = Stamp { now, ..stopped };
        let changes: Vec<Change> = match enrolment {
            Enrolment::Add(class, pupils) => {
                let (keys, skeletons): (HashSet<String>, HashSet<String>) =
                    self.members()?.iter().map(|it| (it.name.key(), it.name.skeleton())).unzip();
                let is_taken = |Pupil { name, .. }: &&Pupil| {
                    keys.contains(&name.key()) || skeletons.contains(&name.skeleton())
                };
                if let Some(pupil) = pupils.iter().find(is_taken) {
                    return Ok(Err(Refusal::Taken(pupil.name.clone())));
                }
                let enrol = |pupil: &Pupil| {
                    stamp.callers += 1;
                    pupil.enrolled(pupil.member(PlayerId(stamp.callers), class))
                };
                pupils.iter().map(enrol).collect()
            }
            Enrolment::Reset(keys) => {
                if let Some(guest) = self.first_guest(keys.iter().map(|&(player, _)| player))? {
                    return Ok(Err(Refusal::Unregistered(guest)));
                }
                keys.iter().map(|&(player, key)| Change::Rekey(player, key)).collect()
            }
            Enrolment::Move(players, class) => {
                if let Some(guest) = self.first_guest(players.iter().copied())? {
                    return Ok(Err(Refusal::Unregistered(guest)));
                }
                players.iter().map(|&player| Change::Move(player, class.clone())).collect()
            }
            Enrolment::Forget(players) => {
                let mut changes = self.erase_from_rooms(players)?;
                changes.extend(players.iter().copied().map(Change::Forget));
                changes
            }
        };
        // No ranked game ends here, so nothing asks when today began.
        let mut writing = Writing::begin(&self.0, stamp, now)?;
        changes.iter().try_for_each(|change| writing.apply(change))?;
        writing.end()?;
        transaction.commit().map(|()| Ok(None))
    }

    fn first_guest(
        &self,
        players: impl Iterator<Item = PlayerId>,
    ) -> rusqlite::Result<Option<PlayerId>> {
        for player in players {
            if self.member(player)?.is_none() {
                return Ok(Some(player));
            }
        }
        Ok(None)
    }

    /// Does to the stored rooms what a server does to its own when it forgets these players.
    fn erase_from_rooms(&self, players: &[PlayerId]) -> rusqlite::Result<Vec<Change>> {
        let Contents { stamp, open_games, rooms, recorded, .. } = self.contents()?;
        let mut revival = Revival {
            open: open_games.into_iter().filter_map(|game| Some((game.open.id?, game))).collect(),
            recorded,
            game_ids: Arc::new(Counter::new(stamp.games, stamp.games)),
            now: stamp.running,
        };
        let rulings = || players.iter().copied().flat_map(Ruling::to_forget);
        let follow = |(code, saved): (RaceCode, SavedRoom)| match saved {
            SavedRoom::Race(race) => {
                let actions = rulings().map(race::Action::Rule);
                apply_all(code, race.restore(code, &mut revival), actions, stamp.running)
            }
            SavedRoom::Duel(duel) => {
                let actions = rulings().map(duel::Action::Rule);
                apply_all(code, duel.restore(code, &mut revival), actions, stamp.running)
            }
        };
        Ok(rooms.into_iter().flat_map(follow).collect())
    }

    pub fn is_void(&self, key: KeyHash) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM void_keys WHERE key_hash = ?)", [key])
    }

    pub fn has_void_key(&self, player: PlayerId) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM void_keys WHERE player = ?)", [player])
    }

    pub fn key_of(&self, player: PlayerId) -> rusqlite::Result<Option<KeyHash>> {
        self.value("SELECT (SELECT key_hash FROM players WHERE id = ?)", [player])
    }
}

/// Returns what has to be written of a room after these actions.
fn apply_all<M: Match>(
    code: RaceCode,
    mut room: Option<M>,
    actions: impl Iterator<Item = M::Action>,
    now: RunningTime,
) -> Vec<Change> {
    let happened = actions.filter_map(|it| room.as_mut()?.apply(PlayerId::NOBODY, it, now).ok());
    let game = |happened: Happened<M::Event>| match happened {
        Happened::Game(entry) => Some(Change::Game(entry)),
        _ => None,
    };
    let mut changes: Vec<Change> = happened.flatten().filter_map(game).collect();
    changes.push(Change::Room(code, room.and_then(|room| room.saved())));
    changes
}

impl Writing<'_> {
    /// A class whose last pupil moves takes its homework along.
    pub fn move_to(&self, player: PlayerId, class: &Class) -> rusqlite::Result<()> {
        let old = self.member(player)?.and_then(|member| member.class);
        let update = "UPDATE members SET class = ?, class_key = ? WHERE player = ?";
        self.run(update, params![class, class.key(), player])?;
        for code in self.homework_left_by(old)? {
            self.run("UPDATE challenges SET class = ? WHERE code = ?", params![class, Text(code)])?;
        }
        Ok(())
    }

    pub(super) fn has_pupils(&self, class: &Class) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM members WHERE class_key = ?)", [class.key()])
    }

    /// Homework outlives its class while it has the try of a pupil who has moved.
    fn withdraw_abandoned_homework(&self) -> rusqlite::Result<()> {
        let untried = "SELECT code, class FROM challenges WHERE class IS NOT NULL
                       AND NOT EXISTS (SELECT 1 FROM tries WHERE tries.code = challenges.code)";
        for (Text(code), class) in self.all(untried, [], |row| row.try_into())? {
            if !self.has_pupils(&class)? {
                self.withdraw(code)?;
            }
        }
        Ok(())
    }

    fn void_key(&self, player: PlayerId) -> rusqlite::Result<()> {
        let void = "INSERT OR IGNORE INTO void_keys
                    SELECT key_hash, id FROM players WHERE id = ? AND key_hash IS NOT NULL";
        self.run(void, [player]).map(drop)
    }

    pub fn rekey(&self, player: PlayerId, key: KeyHash) -> rusqlite::Result<()> {
        self.void_key(player)?;
        self.run("UPDATE players SET key_hash = ? WHERE id = ?", params![key, player]).map(drop)
    }

    pub fn forget(&mut self, player: PlayerId) -> rusqlite::Result<()> {
        let tables = self.top_tens_with(player)?;
        self.void_key(player)?;
        let games = self.run("DELETE FROM record WHERE player = ?", [player])?;
        self.tally.recorded = self.tally.recorded.saturating_sub(games as u64);
        let own =
            ["members", "open_games", "tries", "rankings", "removals", "given_names", "ssh_keys"];
        for table in own {
            self.run(&format!("DELETE FROM {table} WHERE player = ?"), [player])?;
        }
        self.run("DELETE FROM players WHERE id = ?", [player])?;
        self.withdraw_abandoned_homework()?;
        tables.into_iter().try_for_each(|(kind, list)| self.derive(kind, list))
    }
}
