//! The random words that people type: resume codes, race codes and the host's token.

use std::fmt;

use rand::seq::IndexedRandom;

/// No 0, 1, I, L or O, which are misread.
const TYPABLE: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// No vowels, so no words, and no two letters whose names are easily confused.
const SPEAKABLE: &[u8] = b"FHJKLMQRTWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

/// 49 bits.
pub type ResumeCode = Code<10>;
pub type RaceCode = Code<4>;

impl ResumeCode {
    pub fn random() -> Self {
        Self::drawn_from(TYPABLE)
    }
}

impl RaceCode {
    pub fn random() -> Self {
        Self::drawn_from(SPEAKABLE)
    }
}

/// 99 bits.
pub fn random_token() -> String {
    Code::<20>::drawn_from(TYPABLE).to_string().to_lowercase()
}

impl<const LENGTH: usize> Code<LENGTH> {
    fn drawn_from(alphabet: &[u8]) -> Self {
        let mut rng = rand::rng();
        Self(std::array::from_fn(|_| alphabet.choose(&mut rng).copied().unwrap_or_default()))
    }

    /// Letter case, spaces and punctuation do not matter.
    pub fn read(typed: &str) -> Option<Self> {
        let signs = typed
            .bytes()
            .filter(|&byte| !byte.is_ascii_whitespace() && !byte.is_ascii_punctuation());
        let signs: Vec<u8> = signs.map(|byte| byte.to_ascii_uppercase()).collect();
        let signs: [u8; LENGTH] = signs.try_into().ok()?;
        signs.iter().all(u8::is_ascii_alphanumeric).then_some(Self(signs))
    }
}

impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}
