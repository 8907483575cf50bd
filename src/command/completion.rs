//! Completes a line that is being typed: its verb, or else what that verb takes.

use strum::VariantArray;

use super::vocabulary::{self, Keyword, Vocabulary};
use super::{Topic, Verb};
use crate::locale::{Lang, Locale};
use crate::players::fold;

const VARIANTS: &[Verb] = &[Verb::Dig, Verb::Hotcold];
const SOLO_GAMES: &[Verb] = &[Verb::Dig, Verb::Hotcold, Verb::Championship, Verb::Hunt];
/// The verbs that are the names of their own help topics.
const TOPIC_VERBS: &[Verb] =
    &[Verb::Duel, Verb::Scores, Verb::Race, Verb::Tournament, Verb::Challenge, Verb::Watch];
const ROOM_VERBS: &[Verb] = &[
    Verb::Start,
    Verb::End,
    Verb::Finish,
    Verb::Again,
    Verb::Standings,
    Verb::Limit,
    Verb::Bot,
    Verb::Lock,
    Verb::Unlock,
    Verb::Kick,
    Verb::Admit,
    Verb::Close,
];

/// Returns the whole lines that `line` could be completed to, the best first. `names` are those of
/// players, and `codes` those of rooms and challenges.
pub fn completions(line: &str, lang: Lang, names: &[&str], codes: &[&str]) -> Vec<String> {
    let line = line.trim_start();
    let choices = Choices { words: Vocabulary::shared(), locale: lang.into(), names, codes };
    let mut lines = Vec::new();
    for completed in verbs(line, choices.locale).into_iter().chain(choices.arguments(line)) {
        if !lines.contains(&completed) {
            lines.push(completed);
        }
    }
    lines
}

/// Whether a line that begins with this letter can be nothing but a yes or a no in this language.
pub fn is_only_an_answer(letter: char, lang: Lang) -> bool {
    let others = Verb::VARIANTS.iter().filter(|verb| !matches!(verb, Verb::Yes | Verb::No));
    !others
        .flat_map(|verb| spellings(lang.into(), &verb.message_id()))
        .any(|it| it.starts_with(letter))
}

/// Other spellings are offered only if no main one fits, and other languages only after those.
fn verbs(typed: &str, own: &'static Locale) -> Vec<String> {
    // Only the page sends `pass`. The host's verbs come last, since few players can use them.
    let mut verbs: Vec<Verb> =
        Verb::VARIANTS.iter().copied().filter(|&it| it != Verb::Pass).collect();
    verbs.sort_by_key(|verb| verb.topic() == Topic::Admin);
    let main = |locale: &'static Locale| {
        verbs.iter().flat_map(move |verb| spellings(locale, &verb.message_id()).take(1))
    };
    let all = |locale: &'static Locale| {
        verbs.iter().flat_map(move |verb| spellings(locale, &verb.message_id()))
    };
    let tiers: [Vec<&str>; 4] = [
        main(own).collect(),
        all(own).collect(),
        Locale::all().iter().flat_map(main).collect(),
        Locale::all().iter().flat_map(all).collect(),
    ];
    let best = tiers.into_iter().map(|tier| fitting(typed, tier)).find(|fits| !fits.is_empty());
    best.unwrap_or_default().into_iter().map(String::from).collect()
}

/// Keeps the choices that start with `typed`. One that is typed in full comes first.
fn fitting<'a>(typed: &str, mut choices: Vec<&'a str>) -> Vec<&'a str> {
    let comparable = |text: &str| fold(text).replace('-', " ");
    let typed = comparable(typed);
    choices.retain(|choice| comparable(choice).starts_with(&typed));
    choices.sort_by_key(|choice| comparable(choice) != typed);
    choices
}

/// The spellings that the message `id` lists, with their accents. The first is the main one.
fn spellings(locale: &'static Locale, id: &str) -> impl Iterator<Item = &'static str> + use<> {
    locale.fixed(id).split(',').map(str::trim)
}

/// All that can follow a verb.
struct Choices<'a> {
    words: &'static Vocabulary,
    locale: &'static Locale,
    names: &'a [&'a str],
    codes: &'a [&'a str],
}

impl<'a> Choices<'a> {
    /// A name or a game may be several words, so the part to complete may start at any word.
    fn arguments(&self, line: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for (gap, _) in line.match_indices(' ') {
            let (head, typed) = line.split_at(gap + 1);
            let folded = fold(head).replace('-', "");
            let before: Vec<&str> = folded.split_whitespace().collect();
            let Some((verb, before)) = self.split_verb(&before) else { continue };
            let fits = fitting(typed, self.after(verb, before));
            lines.extend(fits.into_iter().map(|choice| format!("{head}{choice}")));
        }
        lines
    }

    /// Takes a verb of one or two words off the front.
    fn split_verb<'w>(&self, typed: &'w [&'w str]) -> Option<(Verb, &'w [&'w str])> {
        if let [first, second, rest @ ..] = typed
            && self.words.opens_verb(first)
            && let Some(verb) = self.words.verb(&format!("{first}{second}"))
        {
            return Some((verb, rest));
        }
        let (first, rest) = typed.split_first()?;
        Some((self.words.verb(first)?, rest))
    }

    /// What may follow `verb` and the folded words `before`. A verb that takes a secret gets nothing.
    fn after(&self, verb: Verb, before: &[&str]) -> Vec<&'a str> {
        let (names, codes) = (self.names.to_vec(), self.codes.to_vec());
        let switches = || self.table(vocabulary::SWITCHES);
        match (verb, before) {
            (Verb::Help, []) => {
                let others =
                    vocabulary::TOPICS.iter().filter(|(id, _)| id.starts_with("word-help"));
                let others = others.map(|(id, _)| self.word(id)).collect();
                [self.verbs(SOLO_GAMES), self.verbs(TOPIC_VERBS), others].concat()
            }
            (Verb::Rules, []) => [self.verbs(SOLO_GAMES), self.verbs(&[Verb::Duel])].concat(),
            (Verb::Championship, []) => self.verbs(VARIANTS),
            (Verb::Scores, _) => self.after_scores(before),
            (Verb::Race | Verb::Challenge | Verb::Again | Verb::Practice, []) => {
                self.verbs(SOLO_GAMES)
            }
            (Verb::Clear | Verb::Restore, []) => {
                [self.verbs(SOLO_GAMES), self.keyword(Keyword::All)].concat()
            }
            (
                Verb::Race
                | Verb::Challenge
                | Verb::Again
                | Verb::Practice
                | Verb::Clear
                | Verb::Restore,
                _,
            ) => self.after_inner_verb(&[Verb::Championship], before),
            (Verb::Duel, []) => [names, self.verbs(&[Verb::Bot]), switches()].concat(),
            (Verb::Duel, _) => self.after_inner_verb(&[Verb::Bot], before),
            (Verb::Tournament, []) => self.table(vocabulary::FORMATS),
            (Verb::Bot, []) => self.table(vocabulary::LEVELS),
            (Verb::Watch, []) => [names, codes, switches()].concat(),
            (
                Verb::History | Verb::Kick | Verb::Ban | Verb::Admit | Verb::Rename | Verb::Top,
                [],
            ) => names,
            (Verb::GiveBack, [_]) => names,
            (Verb::Remove, []) => {
                [Keyword::Player, Keyword::Game].map(|it| self.keyword(it)).concat()
            }
            (Verb::Remove, [word]) if self.words.keywords.get(word) == Some(Keyword::Player) => {
                names
            }
            (Verb::Replay | Verb::Review, []) => self.keyword(Keyword::Game),
            (Verb::Join | Verb::Standings | Verb::Room | Verb::Close, []) => codes,
            (Verb::Extend | Verb::Withdraw | Verb::GiveBack, []) => codes,
            (Verb::Room, [_]) => self.verbs(ROOM_VERBS),
            (Verb::Room, [_, rest @ ..]) => {
                self.after_inner_verb(&[Verb::Again, Verb::Bot, Verb::Kick, Verb::Admit], rest)
            }
            (Verb::Wall, []) => {
                [codes, self.verbs(&[Verb::Scores]), self.keyword(Keyword::Auto)].concat()
            }
            (Verb::Color | Verb::Trail | Verb::News | Verb::Members, []) => switches(),
            (Verb::View, []) => self.table(vocabulary::VIEWS),
            (Verb::Keys, []) => self.table(vocabulary::KEYS),
            (Verb::Glyphs, []) => self.table(vocabulary::GLYPHS),
            (Verb::Lang, []) => Lang::ALL.iter().map(|lang| lang.code()).collect(),
            _ => Vec::new(),
        }
    }

    /// Goes on from a verb that stands among another's arguments, as in `duel bot`.
    fn after_inner_verb(&self, allowed: &[Verb], before: &[&str]) -> Vec<&'a str> {
        match self.split_verb(before) {
            Some((verb, rest)) if allowed.contains(&verb) => self.after(verb, rest),
            _ => Vec::new(),
        }
    }

    /// A ranking may stand before its game or after it.
    fn after_scores(&self, before: &[&str]) -> Vec<&'a str> {
        let is_ranking = |word: &&str| self.words.rankings.get(word).is_some();
        let games = [self.verbs(SOLO_GAMES), self.verbs(&[Verb::Duel])].concat();
        let rankings = self.table(vocabulary::RANKINGS);
        match before {
            [] => [games, rankings, self.keyword(Keyword::All)].concat(),
            [word] if is_ranking(word) => games,
            _ if before.iter().any(is_ranking) || self.split_verb(before).is_none() => Vec::new(),
            _ => [self.after_inner_verb(&[Verb::Championship], before), rankings].concat(),
        }
    }

    fn word(&self, id: &str) -> &'a str {
        spellings(self.locale, id).next().unwrap_or_default()
    }

    fn verbs(&self, verbs: &[Verb]) -> Vec<&'a str> {
        verbs.iter().map(|verb| self.word(&verb.message_id())).collect()
    }

    fn table<T>(&self, table: &[(&str, T)]) -> Vec<&'a str> {
        table.iter().map(|(id, _)| self.word(id)).collect()
    }

    fn keyword(&self, wanted: Keyword) -> Vec<&'a str> {
        let rows = vocabulary::KEYWORDS.iter().filter(|&&(_, keyword)| keyword == wanted);
        rows.map(|(id, _)| self.word(id)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{ParseError, parse};

    #[track_caller]
    fn check(lang: Lang, line: &str, expected: &[&str]) {
        let (names, codes) = (["Ada Lovelace", "Işıl", "Ada", "Ada"], ["KQTM", "KQTMXF"]);
        assert_eq!(completions(line, lang, &names, &codes), expected, "{line:?}");
    }

    #[test]
    fn a_first_word_becomes_a_verb_of_the_players_language_if_one_fits() {
        check(Lang::English, "st", &["start", "standings", "stop", "stats"]);
        check(Lang::English, " HI", &["history", "hint"]);
        check(Lang::English, "give b", &["give back"]);
        check(Lang::English, "leader", &["leaderboard"]);
        check(Lang::English, "edet", &["edetabel"]);
        check(Lang::English, "pas", &[]);
        check(Lang::Estonian, "voi", &["võistlus", "võistlused"]);
        check(Lang::Estonian, "soe k", &["soe-külm"]);
        check(Lang::Turkish, "SAMP", &["şampiyona", "şampiyonlar"]);
    }

    #[test]
    fn a_verb_is_followed_by_what_it_takes() {
        check(Lang::English, "color ", &["color on", "color off"]);
        check(Lang::English, "scores h", &["scores hotcold", "scores hunt"]);
        check(Lang::English, "scores dig 8 8 10 t", &["scores dig 8 8 10 today"]);
        check(Lang::English, "race championship h", &["race championship hotcold"]);
        check(Lang::English, "duel bot e", &["duel bot easy"]);
        check(Lang::English, "help k", &["help keys"]);
        check(Lang::English, "lang e", &["lang en", "lang et"]);
        check(Lang::English, "watch ada", &["watch Ada", "watch Ada Lovelace"]);
        check(Lang::English, "kick ada l", &["kick Ada Lovelace"]);
        check(Lang::English, "room KQTM kick isi", &["room KQTM kick Işıl"]);
        check(Lang::English, "join kq", &["join KQTM", "join KQTMXF"]);
        check(Lang::Turkish, "meydan okuma hazine a", &["meydan okuma hazine avı"]);
        check(Lang::Turkish, "geri al he", &["geri al hepsi"]);
    }

    #[test]
    fn nothing_follows_a_verb_that_takes_a_secret() {
        for line in ["admin ", "login K", "log in ", "key ", "key A", "pass ", "resume K"] {
            check(Lang::English, line, &[]);
        }
    }

    #[test]
    fn the_parser_knows_every_word_that_is_offered() {
        for &lang in Lang::ALL {
            let next = |line: &String| completions(&format!("{line} "), lang, &[], &[]);
            let verbs = completions("", lang, &[], &[]);
            let second: Vec<String> = verbs.iter().flat_map(next).collect();
            let third: Vec<String> = second.iter().flat_map(next).collect();
            assert!(!third.is_empty());
            for line in [verbs, second, third].concat() {
                let parsed = parse(&line);
                assert!(
                    matches!(parsed, Ok(_) | Err(ParseError::Incomplete(_))),
                    "{line}: {parsed:?}"
                );
            }
        }
    }
}
