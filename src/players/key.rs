//! A player's key. It has 60 random bits, so it needs no slow hash, and guessing needs no queue.

use std::fmt;

use rand::Rng;
use sha2::{Digest, Sha256};

use super::code::Code;
use super::fold;

pub(super) const LENGTH: usize = 12;

/// Crockford's base 32: an O is read as 0, and an I or an L as 1.
const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(Code<LENGTH>);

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

    /// Whether the text looks like a key that may have been mistyped: one of its words is written as
    /// the server writes keys, or the whole is as long as one and mixes letters with digits as one does.
    pub fn may_be_in(text: &str) -> bool {
        let signs = text.replace([' ', '-'], "");
        let is_bare =
            signs.len() == LENGTH && signs.chars().all(|c| SIGNS.contains(c.to_ascii_uppercase()));
        let runs = signs.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        // In small letters, `Matthew12345` is a name.
        let fewest_runs = if signs.contains(char::is_lowercase) { 4 } else { 2 };
        (is_bare && runs.count() >= fewest_runs) || text.split([' ', ':']).any(Self::is_shape_of)
    }

    /// Every key that `login` would read out of some part of the text.
    pub fn all_in(text: &str) -> Vec<Self> {
        let signs: Vec<char> = fold(text).chars().filter(|c| c.is_alphanumeric()).collect();
        signs.windows(LENGTH).filter_map(|part| Self::read(&String::from_iter(part))).collect()
    }

    /// The key's signs, without its dashes.
    pub(super) fn signs(&self) -> &str {
        self.0.as_str()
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
