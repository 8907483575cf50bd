//! What the host does to players: adds them, gives them new keys, and erases them.

use std::collections::HashSet;
use std::path::Path;

use rusqlite::{Transaction, TransactionBehavior, params};

use super::writing::Writing;
use super::{
    Change, Contents, DataError, Database, Enrolment, PlayerRow, Pupil, Queries, Refusal, Verdict,
};
use crate::ids::PlayerId;
use crate::players::{Class, Key, KeyHash, Member, Name};
use crate::time::Timestamp;

impl Enrolment {
    pub fn of_a_class(class: Class, names: &[Name], keys: &[Key]) -> Self {
        let pupil = |(name, key): (&Name, &Key)| Pupil { name: name.clone(), key: key.hash() };
        Self::Add(class, names.iter().zip(keys).map(pupil).collect())
    }

    pub fn of_new_keys(players: &[PlayerId], keys: &[Key]) -> Self {
        Self::Reset(players.iter().copied().zip(keys.iter().map(|key| key.hash())).collect())
    }
}

impl Pupil {
    pub fn member(&self, id: PlayerId, class: &Class) -> Member {
        Member { id, name: self.name.clone(), is_program: false, class: Some(class.clone()) }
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
    pub fn alone(path: &Path, now: Timestamp) -> Result<Self, DataError> {
        if let Some(database) = Self::join(path)? {
            return Ok(database);
        }
        let (database, Contents { stamp, .. }) = Self::open(path, now)?;
        // Only for neatness: the numbers that opening has reserved will not be used.
        database
            .0
            .execute("UPDATE tally SET callers = ?, games = ?", [stamp.callers, stamp.games])
            .ok();
        Ok(database)
    }

    /// Only while no server runs. The tally keeps the time at which the last one stopped, so the
    /// races' clocks go on standing still.
    pub fn carry_out(&self, enrolment: &Enrolment, now: Timestamp) -> rusqlite::Result<Verdict> {
        let transaction = Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        let mut stamp = self.stamp()?;
        let changes: Vec<Change> = match enrolment {
            Enrolment::Add(class, pupils) => {
                let taken: HashSet<String> = self.members()?.iter().map(|m| m.name.key()).collect();
                if let Some(pupil) = pupils.iter().find(|pupil| taken.contains(&pupil.name.key())) {
                    return Ok(Err(Refusal::Taken(pupil.name.clone())));
                }
                let enrol = |pupil: &Pupil| {
                    stamp.callers += 1;
                    pupil.enrolled(pupil.member(PlayerId(stamp.callers), class))
                };
                pupils.iter().map(enrol).collect()
            }
            Enrolment::Reset(keys) => {
                for &(player, _) in keys {
                    if self.member(player)?.is_none() {
                        return Ok(Err(Refusal::Unregistered(player)));
                    }
                }
                keys.iter().map(|&(player, key)| Change::Rekey(player, key)).collect()
            }
            Enrolment::Forget(players) => players.iter().copied().map(Change::Forget).collect(),
        };
        // No game ends here, so nothing asks when today began.
        let mut writing = Writing::begin(&self.0, now, now)?;
        changes.iter().try_for_each(|change| writing.apply(change))?;
        writing.end(stamp)?;
        transaction.commit().map(|()| Ok(None))
    }

    pub fn key_of(&self, player: PlayerId) -> rusqlite::Result<Option<KeyHash>> {
        self.value("SELECT (SELECT key_hash FROM players WHERE id = ?)", [player])
    }
}

impl Writing<'_> {
    pub fn rekey(&self, player: PlayerId, key: KeyHash) -> rusqlite::Result<()> {
        self.run("UPDATE players SET key_hash = ? WHERE id = ?", params![key, player]).map(drop)
    }

    pub fn forget(&mut self, player: PlayerId) -> rusqlite::Result<()> {
        let tables = self.top_tens_with(player)?;
        let games = self.run("DELETE FROM record WHERE player = ?", [player])?;
        self.tally.recorded = self.tally.recorded.saturating_sub(games as u64);
        let own =
            ["members", "open_games", "tries", "rankings", "removals", "given_names", "ssh_keys"];
        for table in own {
            self.run(&format!("DELETE FROM {table} WHERE player = ?"), [player])?;
        }
        self.run("DELETE FROM players WHERE id = ?", [player])?;
        tables.into_iter().try_for_each(|(kind, list)| self.derive(kind, list))
    }
}
