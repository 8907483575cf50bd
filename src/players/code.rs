//! The random words that people type: the codes of games, races and challenges, and the host's token.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand::seq::IndexedRandom;

/// This alphabet leaves out 0, 1, I, L and O, which are easily misread.
const TYPABLE: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// This alphabet is for codes that are read aloud. It has no vowels, so it spells no words, and no
/// two letters whose names are easily confused.
const SPEAKABLE: &[u8] = b"FHJKLMQRTWXYZ";

/// A code of a fixed length, in capital letters and digits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

/// Resumes a game. It has 49 random bits.
pub type ResumeCode = Code<10>;
/// Names the room of a race or a duel.
pub type RoomCode = Code<4>;
/// Names a challenge. It is longer than a race's code, so that `join` tells them apart, and because
/// none is ever used twice.
pub type ChallengeCode = Code<6>;

impl ResumeCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::typable(rng)
    }

    /// Whether the text is written exactly as the server writes resume codes. It has to have a
    /// digit, so that no word is taken for one.
    pub fn has_format(text: &str) -> bool {
        text.len() == 10
            && text.bytes().all(|byte| TYPABLE.contains(&byte))
            && text.bytes().any(|byte| byte.is_ascii_digit())
    }
}

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::drawn_from(SPEAKABLE, rng)
    }

    /// Draws a duel's code. It starts with a D, which no race's code has.
    pub fn of_a_duel(rng: &mut impl Rng) -> Self {
        let mut code = Self::drawn_from(&[SPEAKABLE, b"23456789"].concat(), rng);
        code.0[0] = b'D';
        code
    }
}

impl ChallengeCode {
    /// The code of a day's daily board: a D, which no random code has, and the day's number written
    /// in the speakable letters.
    pub fn of_day(since_1970: i64) -> Self {
        let base = SPEAKABLE.len() as i64;
        let mut code = [b'D'; 6];
        let mut rest = since_1970;
        for letter in &mut code[1..] {
            *letter = SPEAKABLE[rest.rem_euclid(base) as usize];
            rest /= base;
        }
        Self(code)
    }

    pub fn is_of_a_day(self) -> bool {
        self.0[0] == b'D'
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        Self::drawn_from(SPEAKABLE, rng)
    }
}

/// The length of a host's token that the server makes, which gives it 99 random bits.
pub const TOKEN_LENGTH: usize = 20;

pub fn random_token() -> String {
    Code::<TOKEN_LENGTH>::typable(&mut rand::rng()).as_str().to_lowercase()
}

impl<const LENGTH: usize> Code<LENGTH> {
    pub(super) fn typable(rng: &mut impl Rng) -> Self {
        Self::drawn_from(TYPABLE, rng)
    }

    pub(super) fn drawn_from(alphabet: &[u8], rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| alphabet.choose(rng).copied().unwrap_or_default()))
    }

    /// Parses a code as it was typed. Letter case, spaces and punctuation do not matter.
    pub fn read(typed: &str) -> Option<Self> {
        // All punctuation goes, since phones and word processors turn a hyphen into other dashes.
        let symbols = typed.replace(|c: char| !c.is_alphanumeric(), "").to_ascii_uppercase();
        let symbols: [u8; LENGTH] = symbols.as_bytes().try_into().ok()?;
        symbols.is_ascii().then_some(Self(symbols))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<const LENGTH: usize> FromStr for Code<LENGTH> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or("not a code")
    }
}

impl<const LENGTH: usize> From<Code<LENGTH>> for String {
    fn from(code: Code<LENGTH>) -> Self {
        code.as_str().into()
    }
}

impl<const LENGTH: usize> TryFrom<String> for Code<LENGTH> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
