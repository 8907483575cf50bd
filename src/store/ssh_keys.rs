//! Which SSH keys stand for which players.

use rusqlite::params;

use super::database::{Database, Queries};
use super::error::Result;
use super::transaction::Transaction;
use crate::ids::PlayerId;
use crate::players::{KeyHash, SshKey};

/// A player can have this many SSH keys. Tying one more unties the oldest.
const MAX_TIED: u32 = 16;

impl Database {
    /// Returns the player's key that an SSH key was tied to. They may have replaced it since.
    pub fn tied_to(&self, key: SshKey) -> Result<Option<KeyHash>> {
        self.value("SELECT (SELECT key_hash FROM ssh_keys WHERE fingerprint = ?)", [key])
    }
}

impl Transaction<'_> {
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
}
