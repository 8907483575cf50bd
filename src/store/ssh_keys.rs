//! Which SSH keys stand for which players.

use rusqlite::params;

use super::database::{Database, Queries};
use super::error::Result;
use super::transaction::Transaction;
use crate::ids::PlayerId;
use crate::players::{KeyHash, SshKey};

/// Of one player's, the oldest go.
const MAX_TIED: u32 = 16;

impl Database {
    /// The player may have replaced the key that this returns.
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
