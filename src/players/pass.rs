//! A pass is what a browser holds in place of a player's key. The server can revoke it, and keeps
//! only its hash.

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
pub const PASS_IDLE_TIMEOUT: Duration = Duration::from_secs(5 * 60);

/// A pass is written as the player's id, a dot, and a secret of 24 characters, or 118 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pass {
    pub player: PlayerId,
    secret: Code<24>,
}

/// All that the server keeps of a pass. It is part of the data file's format.
///
/// It holds the player's key, encrypted with a one-time pad that is derived from the pass. So the
/// key can be shown again to the pass's holder, although neither the browser nor the server knows
/// it alone. The pass stops working when that key is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPass {
    hash: [u8; 16],
    sealed_key: [u8; LENGTH],
}

impl Pass {
    pub fn random(player: PlayerId, rng: &mut impl Rng) -> Self {
        Self { player, secret: Code::typable(rng) }
    }

    pub fn read(typed: &str) -> Option<Self> {
        let (player, secret) = typed.trim().split_once('.')?;
        // The database stores ids as `i64`, so a larger one is nobody's.
        let player = PlayerId(player.parse::<i64>().ok()?.try_into().ok()?);
        Some(Self { player, secret: Code::read(secret)? })
    }

    /// Makes what the server keeps of this pass.
    pub fn stub(self, key: Key) -> StoredPass {
        StoredPass {
            hash: self.digest("hash"),
            sealed_key: self.xor_with_pad(key.symbols().as_bytes()),
        }
    }

    /// Whether `stored` was made for this pass.
    pub fn fits(self, stored: &StoredPass) -> bool {
        self.digest("hash") == stored.hash
    }

    /// Decrypts the key for which the pass was issued.
    pub fn unseal(self, stored: &StoredPass) -> Option<Key> {
        Key::read(str::from_utf8(&self.xor_with_pad(&stored.sealed_key)).ok()?)
    }

    fn xor_with_pad(self, bytes: &[u8]) -> [u8; LENGTH] {
        let pad: [u8; LENGTH] = self.digest("pad");
        std::array::from_fn(|at| bytes[at] ^ pad[at])
    }

    /// Derives bytes from the secret, which are independent for each `purpose`.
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
