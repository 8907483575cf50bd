//! A player's key, with which they log in. It has 60 random bits, so it needs neither a slow hash
//! nor a limit on guesses.

use std::fmt;

use rand::Rng;
use sha2::{Digest, Sha256};

use super::code::Code;
use super::fold;

pub(super) const LENGTH: usize = 12;

/// This is Crockford's base 32, in which an O is read as 0, and an I or an L as 1.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(Code<LENGTH>);

/// All that the server keeps of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct KeyHash(pub [u8; 32]);

/// The SHA-256 fingerprint of a client's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SshKey(pub [u8; 32]);

impl Key {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(Code::drawn_from(ALPHABET.as_bytes(), rng))
    }

    /// Makes `count` random keys.
    pub fn several(count: usize) -> Vec<Self> {
        (0..count).map(|_| Self::random(&mut rand::rng())).collect()
    }

    /// Parses a key as it was typed. Letter case, spaces and dashes do not matter.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed.replace(['O', 'o'], "0").replace(['I', 'i', 'İ', 'ı', 'L', 'l'], "1");
        Code::read(&typed).map(Self)
    }

    /// Whether the text has the form `XXXX-XXXX-XXXX`, in either case.
    pub fn has_format(text: &str) -> bool {
        let is_group =
            |group: &str| group.len() == 4 && group.chars().all(|c| ALPHABET.contains(c));
        let text = text.to_ascii_uppercase();
        text.len() == 14 && text.split('-').all(is_group)
    }

    /// Whether the text looks like a key that may have been mistyped: one of its words is written as
    /// the server writes keys, or the whole is as long as one and mixes letters with digits as one does.
    pub fn seems_to_be_in(text: &str) -> bool {
        let symbols = text.replace([' ', '-'], "");
        let is_bare = symbols.len() == LENGTH
            && symbols.chars().all(|c| ALPHABET.contains(c.to_ascii_uppercase()));
        // A run is a stretch of digits or of letters. Random keys have many.
        let runs = symbols.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        // Text with small letters needs more runs, since `Matthew12345` is a name.
        let fewest_runs = if symbols.contains(char::is_lowercase) { 4 } else { 2 };
        (is_bare && runs.count() >= fewest_runs) || text.split([' ', ':']).any(Self::has_format)
    }

    /// Every key that `login` would read out of some part of the text.
    pub fn candidates_in(text: &str) -> Vec<Self> {
        let symbols: Vec<char> = fold(text).chars().filter(|c| c.is_alphanumeric()).collect();
        symbols.windows(LENGTH).filter_map(|part| Self::read(&String::from_iter(part))).collect()
    }

    /// The key's characters, without its dashes.
    pub(super) fn symbols(&self) -> &str {
        self.0.as_str()
    }

    pub fn hash(self) -> KeyHash {
        KeyHash(Sha256::digest(self.0.as_str()).into())
    }
}

/// A key is written like `7KQ2-M9XW-TD4F`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.0.as_str();
        write!(f, "{}-{}-{}", &symbols[..4], &symbols[4..8], &symbols[8..])
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}
