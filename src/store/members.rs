//! Players, their registrations and their SSH keys, as they are written and read.

use rusqlite::{Row, params};

use super::database::{Database, Queries};
use super::encoding::Text;
use super::error::Result;
use super::rankings;
use super::transaction::Transaction;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::players::{Class, KeyHash, Member, Name, SshKey};

/// A player can have this many SSH keys. Tying one more unties the oldest.
const MAX_TIED: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRow {
    pub id: PlayerId,
    pub key: Option<KeyHash>,
    pub name: Name,
    pub watchable: bool,
    /// The registration is written with the key, so no crash leaves a name that nobody can log in
    /// to.
    pub member: Option<Member>,
    /// The rest of the player's state, as JSON that the session writes.
    pub state: String,
}

const MEMBER: &str = "SELECT * FROM members WHERE player = ?";

impl Database {
    pub fn player(&self, key: KeyHash) -> Result<Option<PlayerRow>> {
        let query = "SELECT id, key_hash, name, watchable, state FROM players WHERE key_hash = ?";
        let Some((id, key, name, watchable, state)) =
            self.one(query, [key], |row| row.try_into())?
        else {
            return Ok(None);
        };
        Ok(Some(PlayerRow { id, key, name, watchable, member: self.member(id)?, state }))
    }

    pub fn member(&self, player: PlayerId) -> Result<Option<Member>> {
        self.one(MEMBER, [player], member)
    }

    /// Returns the player's key that an SSH key was tied to. They may have replaced it since.
    pub fn tied_to(&self, key: SshKey) -> Result<Option<KeyHash>> {
        self.value("SELECT (SELECT key_hash FROM ssh_keys WHERE fingerprint = ?)", [key])
    }

    pub fn members(&self) -> Result<Vec<Member>> {
        self.all("SELECT * FROM members ORDER BY player", [], member)
    }
}

impl Transaction<'_> {
    pub fn save(&mut self, player: &PlayerRow) -> Result<()> {
        let PlayerRow { id, key, name, watchable, member, state } = player;
        self.totals.players_saved += 1;
        self.run(
            "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)",
            params![id, key, name, watchable, self.stamp.now, state],
        )?;
        if let Some(member) = member {
            self.enrol(member)?;
        }
        Ok(())
    }

    pub fn member(&self, player: PlayerId) -> Result<Option<Member>> {
        self.one(MEMBER, [player], member)
    }

    pub fn tie(&self, key: SshKey, to: Option<(PlayerId, KeyHash)>) -> Result<()> {
        self.run("DELETE FROM ssh_keys WHERE fingerprint = ?", [key])?;
        let Some((player, own)) = to else { return Ok(()) };
        self.run("INSERT INTO ssh_keys VALUES (?, ?, ?)", params![key, player, own])?;
        self.run(
            "DELETE FROM ssh_keys WHERE rowid IN
             (SELECT rowid FROM ssh_keys WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            params![player, MAX_TIED],
        )
    }

    fn enrol(&mut self, member: &Member) -> Result<()> {
        let earlier = self.member(member.id)?;
        let Member { id, name, is_program, class, full_name } = member;
        if earlier.as_ref() == Some(member) {
            return Ok(());
        }
        let class_key = class.as_ref().map(Class::key);
        let games = match earlier {
            Some(_) => 0,
            None => self.run_counting(
                "UPDATE record SET tier = ? WHERE player = ?",
                params![tier(Some(member)), id],
            )?,
        };
        self.run(
            // The player may have been saved before hearing of a name or a class that the host has given.
            // A save may also be written ahead of a rename, which needs a pupil's old name.
            "INSERT INTO members VALUES
                (?1, coalesce((SELECT name FROM given_names WHERE player = ?1), ?2), ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT DO UPDATE SET name = excluded.name WHERE class IS NULL",
            params![id, name, is_program, class, class_key, self.stamp.now, games, full_name],
        )?;
        let tables = self.top_tens_with(*id)?;
        if *is_program && earlier.is_none() {
            // What it has won as a guest leaves the people's tables.
            self.run("UPDATE record SET list = NULL WHERE player = ?", [id])?;
            let todays = "DELETE FROM rankings WHERE ranking > ? AND player = ?";
            self.run(todays, params![rankings::LAST_FIXED_KEY, id])?;
            return tables.into_iter().try_for_each(|(kind, list)| self.update_top_ten(kind, list));
        }
        tables.into_iter().try_for_each(|(kind, _)| self.publish(kind))
    }

    /// Returns the kind and the list of each top ten in which the player has a game.
    pub fn top_tens_with(&self, player: PlayerId) -> Result<Vec<(Kind, u64)>> {
        let query =
            "SELECT DISTINCT kind, tops.list FROM record JOIN tops ON id = game WHERE player = ?";
        let table = |row: &Row<'_>| row.try_into().map(|(Text(kind), list)| (kind, list));
        self.all(query, [player], table)
    }
}

/// Returns the column `tier` for a player's games. The lowest tier is pruned first, and `None`
/// last.
pub fn tier(member: Option<&Member>) -> Option<u8> {
    member.map_or(Some(0), |member| member.is_program.then_some(1))
}

pub fn member(row: &Row<'_>) -> rusqlite::Result<Member> {
    Ok(Member {
        id: row.get("player")?,
        name: row.get("name")?,
        is_program: row.get("is_program")?,
        class: row.get("class")?,
        full_name: row.get("full_name")?,
    })
}
