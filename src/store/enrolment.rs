//! What the host does to players: adds them, gives them new keys, moves them, and erases them.
//!
//! The session checks an [`Enrolment`] against the server's memory, and turns it into changes. This
//! file writes those.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::database::{Database, Queries};
use super::encoding::Text;
use super::error::Result;
use super::journal::Change;
use super::members::PlayerRow;
use super::transaction::Transaction;
use crate::ids::PlayerId;
use crate::players::class_list::Newcomer;
use crate::players::{Class, Key, KeyHash, Member, Name};

/// An enrolment is carried out whole, or not at all.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Enrolment {
    Add(Class, Vec<Pupil>),
    Reset(Vec<(PlayerId, KeyHash)>),
    Move(Vec<PlayerId>, Class),
    Forget(Vec<PlayerId>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub name: Name,
    pub full_name: Option<String>,
    pub key: KeyHash,
    pub is_program: bool,
}

/// Why an enrolment was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("somebody has just registered the name {0}")]
    Taken(Name),
    #[error("#{0} is not registered")]
    Unregistered(PlayerId),
    #[error("#{0} is a guest who is connected. Put them out with `kick #{0}` first")]
    Connected(PlayerId),
}

impl Enrolment {
    pub fn of_a_class(class: Class, newcomers: &[Newcomer], keys: &[Key]) -> Self {
        let pupil = |(Newcomer { name, full_name, is_program }, key): (&Newcomer, &Key)| Pupil {
            name: name.clone(),
            full_name: (full_name != name.as_str()).then(|| full_name.clone()),
            key: key.hash(),
            is_program: *is_program,
        };
        Self::Add(class, newcomers.iter().zip(keys).map(pupil).collect())
    }

    pub fn of_new_keys(players: &[PlayerId], keys: &[Key]) -> Self {
        Self::Reset(players.iter().copied().zip(keys.iter().map(|key| key.hash())).collect())
    }
}

impl Pupil {
    pub fn member(&self, id: PlayerId, class: &Class) -> Member {
        let Self { name, full_name, is_program, .. } = self.clone();
        Member { id, name, is_program, class: Some(class.clone()), full_name }
    }

    /// Returns the change that stores a new pupil. It has no state, so they take the language of
    /// the connection that first logs in.
    pub fn enrolled(&self, member: Member) -> Change {
        let id = member.id;
        let key = Some(self.key);
        let name = self.name.clone();
        let member = Some(member);
        let state = String::new();
        Change::Player(Box::new(PlayerRow { id, key, name, watchable: true, member, state }))
    }
}

impl Database {
    pub fn is_void(&self, key: KeyHash) -> Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM void_keys WHERE key_hash = ?)", [key])
    }

    pub fn has_void_key(&self, player: PlayerId) -> Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM void_keys WHERE player = ?)", [player])
    }

    pub fn key_of(&self, player: PlayerId) -> Result<Option<KeyHash>> {
        self.value("SELECT (SELECT key_hash FROM players WHERE id = ?)", [player])
    }
}

impl Transaction<'_> {
    /// A class whose last pupil moves takes its homework along.
    pub fn move_to(&self, player: PlayerId, class: &Class) -> Result<()> {
        let old = self.member(player)?.and_then(|member| member.class);
        let update = "UPDATE members SET class = ?, class_key = ? WHERE player = ?";
        self.run(update, params![class, class.key(), player])?;
        for code in self.homework_left_by(old)? {
            self.run("UPDATE challenges SET class = ? WHERE code = ?", params![class, Text(code)])?;
        }
        Ok(())
    }

    pub(super) fn has_pupils(&self, class: &Class) -> Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM members WHERE class_key = ?)", [class.key()])
    }

    /// Homework outlives its class while it has the try of a pupil who has moved.
    fn withdraw_abandoned_homework(&self) -> Result<()> {
        let untried = "SELECT code, class FROM challenges WHERE class IS NOT NULL
                       AND NOT EXISTS (SELECT 1 FROM tries WHERE tries.code = challenges.code)";
        for (Text(code), class) in self.all(untried, [], |row| row.try_into())? {
            if !self.has_pupils(&class)? {
                self.withdraw(code)?;
            }
        }
        Ok(())
    }

    fn void_key(&self, player: PlayerId) -> Result<()> {
        let void = "INSERT OR IGNORE INTO void_keys
                    SELECT key_hash, id FROM players WHERE id = ? AND key_hash IS NOT NULL";
        self.run(void, [player])
    }

    pub fn rekey(&self, player: PlayerId, key: KeyHash) -> Result<()> {
        self.void_key(player)?;
        self.run("UPDATE players SET key_hash = ? WHERE id = ?", params![key, player])
    }

    pub fn forget(&mut self, player: PlayerId) -> Result<()> {
        let tables = self.top_tens_with(player)?;
        self.void_key(player)?;
        let games = self.run_counting("DELETE FROM record WHERE player = ?", [player])?;
        self.totals.recorded = self.totals.recorded.saturating_sub(games as u64);
        let own = [
            "members",
            "open_games",
            "tries",
            "rankings",
            "removals",
            "given_names",
            "ssh_keys",
            "places",
        ];
        for table in own {
            self.run(&format!("DELETE FROM {table} WHERE player = ?"), [player])?;
        }
        self.run("DELETE FROM players WHERE id = ?", [player])?;
        self.withdraw_abandoned_homework()?;
        tables.into_iter().try_for_each(|(kind, list)| self.update_top_ten(kind, list))
    }
}
