//! Every word that commands know, gathered from all the languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::{Glyphs, Keys, Topic, Verb, View};
use crate::coach::Level;
use crate::game::Direction;
use crate::leaderboard::rankings::Ranking;
use crate::locale::{Locale, text};
use crate::matches::Format;
use crate::players::fold;

// In these tables, each message of `locales/` lists the spellings of the value beside it.
pub const TOPICS: &[(&str, Topic)] = &[
    ("word-help-commands", Topic::Commands),
    ("word-help-coach", Topic::Coach),
    ("word-help-player", Topic::Player),
    ("word-help-settings", Topic::Settings),
    ("word-help-keys", Topic::Keys),
    ("word-help-admin", Topic::Admin),
    ("word-help-scores", Topic::Scores),
    ("word-help-rankings", Topic::Rankings),
    ("word-average", Topic::Rankings),
    ("word-skill", Topic::Rankings),
    ("word-games", Topic::Challenge),
    ("word-rating", Topic::Duel),
    ("word-class", Topic::Rankings),
    ("word-seed", Topic::Scores),
    ("word-at", Topic::Scores),
];
pub const KEYWORDS: &[(&str, Keyword)] = &[
    ("word-all", Keyword::All),
    ("word-seed", Keyword::Seed),
    ("word-at", Keyword::At),
    ("word-game", Keyword::Game),
    ("word-games", Keyword::Games),
    ("word-class", Keyword::Class),
    ("word-player", Keyword::Player),
    ("word-auto", Keyword::Auto),
    ("word-rounds", Keyword::Rounds),
];
const DIRECTIONS: &[(&str, Direction)] = &[
    ("word-up", Direction::Up),
    ("word-down", Direction::Down),
    ("word-left", Direction::Left),
    ("word-right", Direction::Right),
];
pub const SWITCHES: &[(&str, bool)] = &[("word-on", true), ("word-off", false)];
pub const KEYS: &[(&str, Keys)] = &[("word-vi", Keys::Vi), ("word-arrows", Keys::Arrows)];
pub const GLYPHS: &[(&str, Option<Glyphs>)] = &[
    ("word-ascii", Some(Glyphs::Ascii)),
    ("word-unicode", Some(Glyphs::Unicode)),
    ("word-auto", None),
];
pub const VIEWS: &[(&str, View)] = &[
    ("word-plain", View::Plain),
    ("word-compact", View::Compact),
    ("word-screen", View::Screen),
    ("word-json", View::Json),
];
pub const LEVELS: &[(&str, Level)] =
    &[("word-easy", Level::Easy), ("word-medium", Level::Medium), ("word-hard", Level::Hard)];
pub const FORMATS: &[(&str, Format)] = &[
    ("word-knockout", Format::Knockout),
    ("word-swiss", Format::Swiss),
    ("word-roundrobin", Format::RoundRobin),
];

pub const RANKINGS: &[(&str, Ranking)] = &[
    ("word-skill", Ranking::Skill),
    ("word-today", Ranking::Today),
    ("word-average", Ranking::Average),
    ("word-bots", Ranking::Bots),
    ("word-rating", Ranking::Rating),
];

/// The words that stand for no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    All,
    Seed,
    At,
    Game,
    Games,
    Class,
    Player,
    Auto,
    Rounds,
}

/// Every word in here, and every word that is looked up, is folded.
pub struct Vocabulary {
    /// These are in the order that breaks ties between suggestions.
    spellings: Vec<(String, Verb)>,
    verbs: Words<Verb>,
    /// The first words of the verbs that have two.
    openers: Words<()>,
    topics: Words<Topic>,
    pub keywords: Words<Keyword>,
    pub directions: Words<Direction>,
    pub switches: Words<bool>,
    pub views: Words<View>,
    pub keys: Words<Keys>,
    pub glyphs: Words<Option<Glyphs>>,
    pub levels: Words<Level>,
    pub rankings: Words<Ranking>,
    pub formats: Words<Format>,
    /// A word's meaning is its unit of time in English.
    pub units: Words<&'static str>,
    /// A word's meaning is a language's code.
    pub languages: Words<&'static str>,
}

impl Vocabulary {
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::new(Locale::all()));
        &SHARED
    }

    pub fn new(locales: &'static [Locale]) -> Self {
        let verbs = Verb::VARIANTS.iter();
        let phrases: Vec<_> =
            verbs.flat_map(|&verb| spelled(locales, &verb.message_id(), verb)).collect();
        let opener = |phrase: &str| Some((phrase.split_once([' ', '-'])?.0.to_owned(), ()));
        let spellings: Vec<_> =
            phrases.iter().map(|(phrase, verb)| (phrase.replace([' ', '-'], ""), *verb)).collect();
        let names = |locale: &'static Locale| {
            let words = listed(text!(locale, "language-words")).chain([fold(locale.code())]);
            words.map(|word| (word, locale.code()))
        };
        Self {
            verbs: Words::new(spellings.iter().cloned()),
            openers: Words::new(phrases.iter().filter_map(|(phrase, _)| opener(phrase))),
            spellings,
            topics: Words::read(locales, TOPICS),
            keywords: Words::read(locales, KEYWORDS),
            directions: Words::read(locales, DIRECTIONS),
            switches: Words::read(locales, SWITCHES),
            views: Words::read(locales, VIEWS),
            keys: Words::read(locales, KEYS),
            glyphs: Words::read(locales, GLYPHS),
            levels: Words::read(locales, LEVELS),
            rankings: Words::read(locales, RANKINGS),
            formats: Words::read(locales, FORMATS),
            units: Words::read(locales, &[("word-days", "d"), ("word-hours", "h")]),
            languages: Words::new(locales.iter().flat_map(names)),
        }
    }

    pub fn verb(&self, word: &str) -> Option<Verb> {
        self.verbs.get(word)
    }

    /// Returns the vocabulary's own copy of `word`, if that spells a verb.
    pub fn spelling(&self, word: &str) -> Option<&str> {
        self.verbs.0.get_key_value(word).map(|(spelling, _)| &**spelling)
    }

    pub fn opens_verb(&self, word: &str) -> bool {
        self.openers.get(word).is_some()
    }

    pub fn topic(&self, word: &str) -> Option<Topic> {
        let of_steps = || self.directions.get(word).map(|_| Topic::Hunt);
        self.topics.get(word).or_else(of_steps).or_else(|| self.verb(word).map(Verb::topic))
    }

    /// Returns an example of the command whose verb `word` starts, or misses by a slip of the fingers.
    /// It keeps the language that the player was typing in.
    pub fn suggest(&self, word: &str) -> Option<String> {
        let allowed = match word.len() {
            0..=1 | 20.. => return None,
            2..=6 => 1,
            _ => 2,
        };
        let slips = |spelling: &str| {
            if spelling.starts_with(word) { 1 } else { strsim::osa_distance(word, spelling) }
        };
        let all = self.spellings.iter();
        let near = all.filter(|(spelling, _)| spelling.len() > 2 && slips(spelling) <= allowed);
        let (spelling, verb) = near.min_by_key(|(spelling, _)| slips(spelling))?;
        Some(verb.example().replacen(<&str>::from(verb), spelling, 1))
    }
}

/// Words and their meanings.
pub struct Words<T>(HashMap<String, T>);

impl<T: Copy + PartialEq> Words<T> {
    fn new(words: impl Iterator<Item = (String, T)>) -> Self {
        let mut all = HashMap::new();
        for (word, meaning) in words {
            let known = *all.entry(word.clone()).or_insert(meaning);
            debug_assert!(known == meaning, "`{word}` means two things");
        }
        Self(all)
    }

    fn read(locales: &[Locale], meanings: &[(&str, T)]) -> Self {
        Self::new(meanings.iter().flat_map(|&(id, meaning)| spelled(locales, id, meaning)))
    }

    pub fn get(&self, word: &str) -> Option<T> {
        self.0.get(word).copied()
    }
}

/// The spellings that the message `id` lists in each language.
fn spelled<T: Copy>(locales: &[Locale], id: &str, meaning: T) -> Vec<(String, T)> {
    let words = locales.iter().flat_map(|locale| listed(locale.fixed(id)));
    words.map(|word| (word, meaning)).collect()
}

fn listed(words: &str) -> impl Iterator<Item = String> {
    words.split(',').map(|word| fold(word.trim())).filter(|word| !word.is_empty())
}
