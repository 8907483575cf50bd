//! Checks that a name is safe to show to everyone, and tells whether two names could be confused.

use std::fmt;
use std::sync::LazyLock;

use smol_str::SmolStr;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::fold;
use crate::ids::PlayerId;

const MAX_LENGTH: usize = 20;
/// This follows the name of a guest who could pass for somebody else.
const GUEST_SUFFIX: &str = " (guest)";
/// A letter may carry this many combining marks.
const MAX_MARKS: usize = 4;
/// The width needs a limit of its own, since some scripts can string any number of letters into one
/// grapheme.
const MAX_COLUMNS: usize = 60;
const MAX_BYTES: usize = 160;

/// A player's name. Short ones are stored inline, so that the copy in each reply needs no
/// allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Name(SmolStr);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// The name has too few or too many letters, or is too wide.
    Length,
    /// The name takes too many bytes.
    Bytes,
    /// The name has a control character or one for private use.
    Control,
    /// The name has a character that changes the direction of text.
    Bidi,
    /// The name has an invisible character where that has no use.
    Invisible,
    /// The name has too many combining marks on one letter, or one on no letter.
    Marks,
    /// It is a key, a resume code or the host's token.
    Secret,
    /// It would pass for a guest's, a bot's or the host's.
    Reserved,
}

impl Name {
    /// Checks a name as it was typed, and normalises its spaces and accents.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        Self::with_min_length(3, typed)
    }

    /// As [`new`](Self::new), but also refuses the names that no player may own.
    pub fn claimable(typed: &str) -> Result<Self, NameError> {
        let name = Self::new(typed)?;
        // Lists put their own notes in brackets: `(guest)`, `(you)`.
        if name.is_reserved() || name.key().ends_with(')') {
            Err(NameError::Reserved)
        } else {
            Ok(name)
        }
    }

    pub(super) fn with_min_length(shortest: usize, typed: &str) -> Result<Self, NameError> {
        let is_space = |c: char| c.general_category() == GeneralCategory::SpaceSeparator;
        let words: Vec<&str> = typed.trim().split(is_space).filter(|w| !w.is_empty()).collect();
        let name: String = words.join(" ").nfc().collect();
        name.split(' ').try_for_each(check_word)?;
        let length = name.graphemes(true).count();
        if !(shortest..=MAX_LENGTH).contains(&length) || name.width() > MAX_COLUMNS {
            return Err(NameError::Length);
        } else if name.len() > MAX_BYTES {
            return Err(NameError::Bytes);
        }
        Ok(Self(name.into()))
    }

    /// Wraps a name that was checked before, or that the server made.
    pub fn trusted(name: &str) -> Self {
        Self(name.into())
    }

    pub fn guest(player: PlayerId) -> Self {
        Self(format!("guest-{player}").into())
    }

    /// This stands in a table for a pupil whom the reader may not see.
    pub fn of_a_pupil() -> Self {
        Self::trusted("(pupil)")
    }

    pub fn of_bot(level: &str) -> Self {
        Self(format!("bot-{level}").into())
    }

    /// Returns the number in a guest's name, such as the 7 of `guest-7`.
    pub fn guest_number(&self) -> Option<u64> {
        self.0.strip_prefix("guest-")?.parse().ok()
    }

    pub fn is_guest(&self) -> bool {
        self.guest_number().is_some()
    }

    /// The name without its case and accents.
    pub fn key(&self) -> String {
        fold(&self.0).replace(is_invisible, "")
    }

    /// What the name looks like: its UTS 39 skeleton, without case, accents and punctuation.
    ///
    /// The key cannot be derived from this, since a capital and its small letter may look like
    /// different letters. So two names count as the same if either their keys or their skeletons
    /// are equal.
    pub fn skeleton(&self) -> String {
        // A search by name compares thousands, and most of their letters are ASCII.
        static ASCII: LazyLock<[String; 128]> =
            LazyLock::new(|| std::array::from_fn(|code| skeleton_of(char::from(code as u8))));
        let mut bare = String::with_capacity(self.0.len());
        for c in self.0.chars() {
            match ASCII.get(c as usize) {
                Some(known) => bare.push_str(known),
                None => bare.push_str(&skeleton_of(c)),
            }
        }
        let words: Vec<&str> = bare.split_whitespace().collect();
        // A name of punctuation alone is like no other.
        if words.is_empty() { self.key() } else { words.join(" ") }
    }

    /// Whether the two are one name, whatever their case, accents, script and punctuation.
    pub fn is_like(&self, other: &Self) -> bool {
        self.key() == other.key() || self.skeleton() == other.skeleton()
    }

    /// Whether it passes for a guest's number, one of the server's bots, or the host.
    pub fn is_reserved(&self) -> bool {
        reads_as_reserved(&self.key(), str::to_owned)
            || reads_as_reserved(&self.skeleton(), |word| Self::trusted(word).skeleton())
    }

    pub fn with_guest_suffix(&self) -> Self {
        Self(format!("{self}{GUEST_SUFFIX}").into())
    }

    pub fn without_guest_suffix(&self) -> &str {
        self.0.strip_suffix(GUEST_SUFFIX).unwrap_or(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn skeleton_of(c: char) -> String {
    let prototypes = |text: String| String::from_iter(unicode_security::skeleton(&text));
    let letters = c.nfkd().filter(|&c| !is_invisible(c) && !is_mark(c)).collect();
    let small = prototypes(fold(&prototypes(letters)));
    // A capital I looks like an l, and an i is an I in the other case.
    small.replace('i', "l").replace(|c| is_light_punctuation(c) || is_mark(c), "")
}

/// Whether `name`, which is a key or a skeleton, is reserved. `spell` converts a word to that same
/// form.
fn reads_as_reserved(name: &str, spell: impl Fn(&str) -> String) -> bool {
    let after = |word: &str| {
        Some(name.strip_prefix(&spell(word))?.trim_start_matches(|c: char| !c.is_alphanumeric()))
    };
    let is_one_of = |text: &str, words: &[&str]| words.iter().any(|word| spell(word) == text);
    let digits = spell("0123456789");
    let is_number = |text: &str| !text.is_empty() && text.chars().all(|c| digits.contains(c));
    let level = after("bot").and_then(|rest| rest.split(' ').next());
    after("guest").is_some_and(is_number)
        || level.is_some_and(|level| is_one_of(level, &["easy", "medium", "hard"]))
        || name.contains(&spell("[bot]"))
        || is_one_of(name, &["host", "the host", "admin"])
}

/// Dots, dashes and apostrophes are easily overlooked. Brackets are not, and mark the lists' own notes.
fn is_light_punctuation(c: char) -> bool {
    use GeneralCategory::{ClosePunctuation, OpenPunctuation};
    c.general_category_group() == GeneralCategoryGroup::Punctuation
        && !matches!(c.general_category(), OpenPunctuation | ClosePunctuation)
}

/// Whether a character could drive a terminal, break a line or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || is_bidi(c) || matches!(c, '\u{2028}' | '\u{2029}')
}

fn check_word(word: &str) -> Result<(), NameError> {
    let chars: Vec<char> = word.chars().collect();
    let mut marks = 0;
    for (at, &c) in chars.iter().enumerate() {
        let before = &chars[..at];
        if is_bidi(c) {
            return Err(NameError::Bidi);
        } else if is_unprintable(c) || c.general_category() == GeneralCategory::PrivateUse {
            return Err(NameError::Control);
        } else if is_invisible(c) {
            if !shapes_its_neighbours(before, c, chars.get(at + 1).copied()) {
                return Err(NameError::Invisible);
            }
        } else if is_mark(c) {
            marks += 1;
            if marks > MAX_MARKS || before.is_empty() {
                return Err(NameError::Marks);
            }
        } else {
            marks = 0;
        }
    }
    Ok(())
}

/// Whether the invisible `c` is a joiner, selector or flag tag in a place where it has a use.
fn shapes_its_neighbours(before: &[char], c: char, after: Option<char>) -> bool {
    let Some(&last) = before.last() else { return false };
    if is_selector(c) {
        !is_invisible(last)
    } else if matches!(c, '\u{200c}' | '\u{200d}') {
        // After a virama, a joiner may end a word.
        let joins = after.map_or(is_mark(last) && !is_selector(last), |next| !is_invisible(next));
        joins && (is_selector(last) || !is_invisible(last))
    } else {
        let tags = before.iter().rev().take_while(|&&c| is_tag(c)).count();
        is_tag(c) && tags < 7 && before[..before.len() - tags].last() == Some(&'🏴')
    }
}

fn is_bidi(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(c: char) -> bool {
    let blank = matches!(
        c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2065}' | '\u{2800}'
    ) || matches!(c, '\u{3164}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{e0000}'..='\u{e0fff}');
    blank || is_selector(c) || c.general_category() == GeneralCategory::Format
}

fn is_selector(c: char) -> bool {
    matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

fn is_tag(c: char) -> bool {
    matches!(c, '\u{e0020}'..='\u{e007f}')
}

fn is_mark(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark
}
