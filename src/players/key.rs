//! A player's key. It has 60 random bits, so it needs no slow hash, and guessing needs no queue.

use std::fmt;

use rand::Rng;
use sha2::{Digest, Sha256};

use super::code::Code;

/// Crockford's base 32: an O is read as 0, and an I or an L as 1.
const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(Code<12>);

/// All that the server keeps of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct KeyHash(pub [u8; 32]);

/// The SHA-256 fingerprint of a client's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SshKey(pub [u8; 32]);

impl Key {
    pub fn random(dice: &mut impl Rng) -> Self {
        Self(Code::drawn_from(SIGNS.as_bytes(), dice))
    }

    pub fn several(count: usize) -> Vec<Self> {
        (0..count).map(|_| Self::random(&mut rand::rng())).collect()
    }

    /// Letter case, spaces and dashes do not matter.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed.replace(['O', 'o'], "0").replace(['I', 'i', 'İ', 'ı', 'L', 'l'], "1");
        Code::read(&typed).map(Self)
    }

    /// Whether this is written as the server writes keys, but for its case.
    pub fn is_shape_of(text: &str) -> bool {
        let is_group = |group: &str| group.len() == 4 && group.chars().all(|c| SIGNS.contains(c));
        let text = text.to_ascii_uppercase();
        text.len() == 14 && text.split('-').all(is_group)
    }

    /// Whether one of the words is a key, or the whole is one in capitals without its dashes.
    pub fn may_be_in(text: &str) -> bool {
        let signs = text.replace([' ', '-'], "");
        let is_bare = signs.len() == 12 && signs.chars().all(|c| SIGNS.contains(c));
        let is_mixed = signs.contains(char::is_numeric) && signs.contains(char::is_alphabetic);
        (is_bare && is_mixed) || text.split([' ', ':']).any(Self::is_shape_of)
    }

    pub fn hash(self) -> KeyHash {
        KeyHash(Sha256::digest(self.0.as_str()).into())
    }
}

/// `7KQ2-M9XW-TD4F`
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = self.0.as_str();
        write!(f, "{}-{}-{}", &signs[..4], &signs[4..8], &signs[8..])
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}
