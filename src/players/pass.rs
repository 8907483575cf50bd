//! What a browser holds in place of a player's key. The server can end it, and keeps only its hash.

use std::fmt;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Key;
use super::code::Code;
use super::key::LENGTH;
use crate::ids::PlayerId;

/// On a shared computer, a pass ends when it has not been in use for this much running time.
pub const PASS_LIFE: Duration = Duration::from_secs(5 * 60);

/// It is written `7.` and 24 signs: the player's id, and a secret of 118 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pass {
    pub player: PlayerId,
    secret: Code<24>,
}

/// All that the server keeps of a pass. It is part of the data file's format.
///
/// It has the player's key, under a one-time pad that only the pass gives. So a pass can show its key
/// again although neither the browser nor the server could alone, and stops working when that is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassStub {
    hash: [u8; 16],
    sealed_key: [u8; LENGTH],
}

impl Pass {
    pub fn random(player: PlayerId, dice: &mut impl Rng) -> Self {
        Self { player, secret: Code::typable(dice) }
    }

    pub fn read(typed: &str) -> Option<Self> {
        let (player, secret) = typed.trim().split_once('.')?;
        // The disk has no room for larger ids.
        let player = PlayerId(player.parse::<i64>().ok()?.try_into().ok()?);
        Some(Self { player, secret: Code::read(secret)? })
    }

    pub fn stub(self, key: Key) -> PassStub {
        PassStub { hash: self.digest("hash"), sealed_key: self.padded(key.signs().as_bytes()) }
    }

    pub fn fits(self, stub: &PassStub) -> bool {
        self.digest("hash") == stub.hash
    }

    /// The key that the pass was bought with.
    pub fn unseal(self, stub: &PassStub) -> Option<Key> {
        Key::read(str::from_utf8(&self.padded(&stub.sealed_key)).ok()?)
    }

    fn padded(self, bytes: &[u8]) -> [u8; LENGTH] {
        let pad: [u8; LENGTH] = self.digest("pad");
        std::array::from_fn(|at| bytes[at] ^ pad[at])
    }

    fn digest<const BYTES: usize>(self, purpose: &str) -> [u8; BYTES] {
        let digest = Sha256::new_with_prefix(purpose).chain_update(self.secret.as_str()).finalize();
        std::array::from_fn(|at| digest[at])
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.player, self.secret)
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pass({}, ..)", self.player)
    }
}
