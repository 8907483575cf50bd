//! The random words that people type: the codes of games, races and challenges, and the host's token.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand::seq::IndexedRandom;

/// No 0, 1, I, L or O, which are misread.
const TYPABLE: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// No vowels, so no words, and no two letters whose names are easily confused.
const SPEAKABLE: &[u8] = b"FHJKLMQRTWXYZ";

/// Capital letters and digits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

/// 49 bits.
pub type ResumeCode = Code<10>;
pub type RaceCode = Code<4>;
/// Longer than a race's, so that `join` tells them apart, and since none is used twice.
pub type ChallengeCode = Code<6>;

impl ResumeCode {
    pub fn random(dice: &mut impl Rng) -> Self {
        Self::typable(dice)
    }

    /// Whether this is written just as the server writes codes, and as no word is.
    pub fn is_shape_of(text: &str) -> bool {
        text.len() == 10
            && text.bytes().all(|byte| TYPABLE.contains(&byte))
            && text.bytes().any(|byte| byte.is_ascii_digit())
    }
}

impl RaceCode {
    pub fn random(dice: &mut impl Rng) -> Self {
        Self::drawn_from(SPEAKABLE, dice)
    }

    /// No race's code has its D.
    pub fn of_a_duel(dice: &mut impl Rng) -> Self {
        let mut code = Self::drawn_from(&[SPEAKABLE, b"23456789"].concat(), dice);
        code.0[0] = b'D';
        code
    }
}

impl ChallengeCode {
    /// Of a daily board. No random code has its D.
    pub fn of_day(since_1970: i64) -> Self {
        let base = SPEAKABLE.len() as i64;
        let sign =
            |at: usize| SPEAKABLE[(since_1970 / base.pow(at as u32)).rem_euclid(base) as usize];
        Self(std::array::from_fn(|at| at.checked_sub(1).map_or(b'D', sign)))
    }

    pub fn random(dice: &mut impl Rng) -> Self {
        Self::drawn_from(SPEAKABLE, dice)
    }
}

/// 99 bits.
pub const TOKEN_LENGTH: usize = 20;

pub fn random_token() -> String {
    Code::<TOKEN_LENGTH>::typable(&mut rand::rng()).as_str().to_lowercase()
}

impl<const LENGTH: usize> Code<LENGTH> {
    pub(super) fn typable(dice: &mut impl Rng) -> Self {
        Self::drawn_from(TYPABLE, dice)
    }

    pub(super) fn drawn_from(alphabet: &[u8], dice: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| alphabet.choose(dice).copied().unwrap_or_default()))
    }

    /// Letter case, spaces and punctuation do not matter.
    pub fn read(typed: &str) -> Option<Self> {
        // Phones and word processors make other dashes of a hyphen.
        let signs = typed.replace(|c: char| !c.is_alphanumeric(), "").to_ascii_uppercase();
        let signs: [u8; LENGTH] = signs.as_bytes().try_into().ok()?;
        signs.is_ascii().then_some(Self(signs))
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
