//! The grammar of commands.

use std::time::Duration;

use super::tokens::{Token, arrow, tokens};
use super::vocabulary::{Keyword, Vocabulary, Words};
use super::{Advice, Command, HostCommand, Misread, Preference, RoomCommand, Seek, Topic};
use super::{ChallengeWish, Lang, RankingWish, Verb, Which, Wish};
use crate::coach::Level;
use crate::game::{Cell, Deal, Direction, FieldLayout, HuntLayout, Kind, Setting, Variant};
use crate::ids::GameId;
use crate::leaderboard::Scope;
use crate::players::{fold, is_unprintable};
use crate::rankings::Ranking;

pub fn parse(line: &str) -> Result<Command, Misread> {
    parse_with(Vocabulary::shared(), line)
}

pub(super) fn parse_with(words: &Vocabulary, line: &str) -> Result<Command, Misread> {
    // Most lines are like `3 4`, and need none of the work below.
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((row, col)) = line.split_once(' ')
        && is_number(row)
        && is_number(col)
    {
        return Ok(Command::Dig(cell(row, col)));
    }
    let folded = fold(line);
    if let Some(steps) = steps(words, &folded) {
        return Ok(Command::Steps(steps));
    }
    // Among other text, arrows and stray keys are slips of the fingers.
    let is_slip = |c: char| arrow(c).is_some() || (c.is_control() && c != '\t');
    if line.contains(is_slip)
        && typed_after_verb(words, line)
            .is_none_or(|(verb, _)| !matches!(verb, Verb::Name | Verb::Register))
    {
        return parse_with(words, &line.replace(is_slip, ""));
    }
    if let Some(command) =
        typed_after_verb(words, line).and_then(|(verb, text)| with_text(words, verb, text))
    {
        return command;
    }
    match tokens(words, &folded)[..] {
        [] if folded.trim().is_empty() => Ok(Command::Empty),
        [] => Err(Misread::UnknownCommand { word: quotable(line.trim()), nearest: None }),
        [Token::Word(word), ref rest @ ..] => match words.verb(word) {
            Some(verb) => Arguments { words, verb, rest, class: None }.command(),
            None => {
                Err(Misread::UnknownCommand { word: quotable(word), nearest: words.suggest(word) })
            }
        },
        [Token::Number(choice)] => Ok(Command::Choice(size(choice))),
        [Token::Number(row), Token::Number(col)] => Ok(Command::Dig(cell(row, col))),
        [Token::Number(rows), Token::Number(cols), Token::Number(treasures)] => {
            Ok(Command::Size([rows, cols, treasures].map(size)))
        }
        _ => Err(Misread::BadNumbers),
    }
}

/// Where the host's token or a key starts, if `line` has one. It must not be echoed.
pub fn secret_start(line: &str) -> Option<usize> {
    let (verb, text) = typed_after_verb(Vocabulary::shared(), line)?;
    (matches!(verb, Verb::Admin | Verb::Login | Verb::Key) && !text.is_empty())
        .then(|| line.trim_end().len() - text.len())
}

fn steps(words: &Vocabulary, folded: &str) -> Option<Vec<Direction>> {
    let key = |c: char| match c {
        'w' => Some(Direction::Up),
        's' => Some(Direction::Down),
        'a' => Some(Direction::Left),
        'd' => Some(Direction::Right),
        _ => arrow(c),
    };
    let mut steps = Vec::new();
    for word in folded.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        match words.directions.get(word) {
            Some(direction) => steps.push(direction),
            None => word.chars().try_for_each(|c| key(c).map(|step| steps.push(step)))?,
        }
    }
    (!steps.is_empty()).then_some(steps)
}

/// The line's verb, and the rest exactly as it was typed.
fn typed_after_verb<'a>(words: &Vocabulary, line: &'a str) -> Option<(Verb, &'a str)> {
    let (word, text) = first_word(line);
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let word = fold(word);
    words.verb(&word).map(|verb| (verb, text)).or_else(|| {
        let (second, text) = first_word(text);
        Some((words.verb(&format!("{word}{}", fold(second)))?, text))
    })
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// The commands whose arguments are text, in which case and accents matter.
fn with_text(words: &Vocabulary, verb: Verb, text: &str) -> Option<Result<Command, Misread>> {
    let given = (!text.is_empty()).then(|| text.to_owned());
    let command = match verb {
        Verb::Name => given.map(|name| Command::Set(Preference::Name(name))),
        Verb::Admin => given.map(Command::Admin),
        Verb::Resume => given.map(Command::Resume),
        Verb::Login => given.map(Command::Login),
        Verb::Register => {
            let (first, rest) = first_word(text);
            // Being a program is for good, so `Robot Rock` is a person's name.
            let is_capitalised =
                first.starts_with(char::is_uppercase) && first.ends_with(char::is_lowercase);
            let is_program = !is_capitalised && words.verb(&fold(first)) == Some(Verb::Bot);
            let name = if is_program { (!rest.is_empty()).then(|| rest.into()) } else { given };
            Some(Command::Register { name, is_program })
        }
        Verb::Scores | Verb::Challenge => {
            let (before, class) = split_at_class(words, text)?;
            let (folded, class) = (fold(before), Some(class).filter(|class| !class.is_empty()));
            let rest = &tokens(words, &folded);
            let with_class = |_| Arguments { words, verb, rest, class }.command();
            return Some(class.ok_or(Misread::Incomplete(verb)).and_then(with_class));
        }
        Verb::Key => Some(Command::Key(given)),
        Verb::History => {
            let (whose, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
            Some(match last.bytes().all(|byte| byte.is_ascii_digit()) && !last.is_empty() {
                true => {
                    Command::History((!whose.is_empty()).then(|| whose.trim().into()), index(last))
                }
                false => Command::History(given, 1),
            })
        }
        Verb::Announce => given.map(HostCommand::Announce).map(Command::Host),
        Verb::Kick => given.map(HostCommand::Kick).map(Command::Host),
        Verb::Unban => given.map(HostCommand::Unban).map(Command::Host),
        Verb::Ban => Some(Command::Host(HostCommand::Ban(given))),
        Verb::Watch => Some(match words.switches.get(&fold(text)) {
            Some(allowed) => Command::Set(Preference::Watchable(allowed)),
            None => Command::Watch(given),
        }),
        Verb::Join => given.map(|whole| match text.split_once(char::is_whitespace) {
            Some((code, name)) => Command::Join(code.into(), Some(name.into())),
            None => Command::Join(whole, None),
        }),
        Verb::Limit => {
            let minutes = text.parse().map(|minutes: u32| Duration::from_secs(60) * minutes);
            let limit = minutes.or_else(|_| humantime::parse_duration(&fold(text))).ok();
            limit.map(|limit| Command::Room(RoomCommand::Limit(limit)))
        }
        _ => return None,
    };
    Some(command.ok_or_else(|| match text {
        "" => Misread::Incomplete(verb),
        _ => Misread::UnexpectedWord(verb, quotable(text)),
    }))
}

/// What stands before the word `class`, and after it.
fn split_at_class<'a>(words: &Vocabulary, text: &'a str) -> Option<(&'a str, &'a str)> {
    let mut rest = text;
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        if words.keywords.get(&fold(word)) == Some(Keyword::Class) {
            return Some((&text[..text.len() - rest.len()], after));
        }
        rest = after;
    }
    None
}

struct Arguments<'a> {
    words: &'a Vocabulary,
    verb: Verb,
    rest: &'a [Token<'a>],
    /// As it was typed, after all of `rest`.
    class: Option<&'a str>,
}

impl<'a> Arguments<'a> {
    fn command(mut self) -> Result<Command, Misread> {
        let (verb, words) = (self.verb, self.words);
        let command = match verb {
            Verb::Dig if matches!(self.rest, [Token::Number(_), Token::Number(_)]) => {
                Command::Dig(self.cell()?)
            }
            Verb::Dig | Verb::Hotcold | Verb::Championship | Verb::Hunt => {
                Command::Start(self.wish()?)
            }
            Verb::Mark => Command::Mark(self.cell()?),
            Verb::Scores if self.class.is_none() && self.keyword(Keyword::All) => {
                Command::AllScores(self.index().unwrap_or(1))
            }
            Verb::Scores => self.scores()?,
            Verb::Me => Command::Me(self.index().unwrap_or(1)),
            Verb::Challenge => Command::OpenChallenge(self.challenge()?),
            Verb::Challenges => Command::Challenges(self.index().unwrap_or(1)),
            Verb::Standings => match self.word(|code| Some(code.to_owned())) {
                Some(code) => Command::StandingsOf(code, self.index().unwrap_or(1)),
                None => Command::Standings,
            },
            Verb::Clear => Command::Clear(self.scope()?),
            Verb::Restore => Command::Restore(self.scope()?),
            Verb::Remove => Command::Host(self.removal()?),
            Verb::Lang => Command::Set(Preference::Lang(self.lang()?)),
            Verb::View => Command::Set(Preference::View(self.needed(&words.views)?)),
            Verb::Color => Command::Set(Preference::Color(self.needed(&words.switches)?)),
            Verb::News => Command::Set(Preference::News(self.needed(&words.switches)?)),
            Verb::Help => {
                Command::Help(self.word(|word| words.topic(word)).unwrap_or(Topic::Commands))
            }
            Verb::Who => Command::Who(self.index().unwrap_or(1)),
            Verb::Races => Command::Races(self.index().unwrap_or(1)),
            Verb::Race => Command::OpenRace(self.race()?),
            Verb::Bot => Command::Room(RoomCommand::Bot(
                self.word(|word| words.levels.get(word)).unwrap_or(Level::Medium),
            )),
            Verb::Replay => Command::Replay(match self.game_id()? {
                Some(id) => Which::Game(id),
                None => self.index().map_or(Which::Last, Which::Listed),
            }),
            Verb::Review => Command::Review(self.game_id()?),
            _ => alone(verb).ok_or_else(|| self.misfit())?,
        };
        if self.rest.is_empty() { Ok(command) } else { Err(self.misfit()) }
    }

    fn wish(&mut self) -> Result<Wish, Misread> {
        let verb = self.verb;
        if let Some(deal) = self.layout()? {
            return Ok(Wish::Practice(deal));
        }
        if let (Some(variant), []) = (variant(verb), self.rest) {
            return Ok(Wish::Unsized(variant));
        }
        let kind = self.kind(verb)?;
        if !self.keyword(Keyword::Seed) {
            return Ok(Wish::Ranked(kind));
        }
        let seed = self.number().and_then(|seed| seed.parse().ok()).ok_or(Misread::BadSeed)?;
        Ok(Wish::Practice(Deal::Seeded(kind, seed)))
    }

    fn layout(&mut self) -> Result<Option<Deal>, Misread> {
        let Some(at) = self.find(Keyword::At) else {
            return Ok(None);
        };
        let (before, after) = (&self.rest[..at], &self.rest[at + 1..]);
        self.rest = after;
        let mut cells = Vec::new();
        while !self.rest.is_empty() {
            cells.push(self.cell().map_err(|_| Misread::BadPlaces(self.verb))?);
        }
        Ok(Some(match (variant(self.verb), before) {
            (Some(variant), &[Token::Number(rows), Token::Number(cols), ref count @ ..])
                if count.len() < 2
                    && count.iter().all(|n| size(n.text()) == cells.len() as u64) =>
            {
                Deal::Field(variant, FieldLayout::new(size(rows), size(cols), cells)?)
            }
            (None, []) if self.verb == Verb::Hunt && cells.len() == 10 => {
                Deal::Hunt(HuntLayout::new(std::array::from_fn(|i| {
                    (cells[2 * i], cells[2 * i + 1])
                }))?)
            }
            _ => return Err(Misread::BadPlaces(self.verb)),
        }))
    }

    /// The game that `game` names, with the setting that follows it.
    fn kind(&mut self, game: Verb) -> Result<Kind, Misread> {
        Ok(match (game, variant(game)) {
            (_, Some(variant)) if matches!(self.rest, [Token::Number(_), ..]) => {
                let mut next = || self.number().map(size).ok_or_else(|| self.misfit());
                Kind::Field(variant, Setting::new(next()?, next()?, next()?)?)
            }
            (_, Some(variant)) => Kind::default_field(variant),
            (Verb::Hunt, _) => Kind::Hunt,
            _ => Kind::Championship(self.verb_as(variant).unwrap_or(Variant::Dig)),
        })
    }

    fn table(&mut self) -> Result<Option<Kind>, Misread> {
        let is_game =
            |verb| matches!(verb, Verb::Championship | Verb::Hunt) || variant(verb).is_some();
        let named = self.verb_as(|verb| is_game(verb).then_some(verb));
        let sized = matches!(self.rest, [Token::Number(_), _, ..]).then_some(Verb::Dig);
        named.or(sized).map(|game| self.kind(game)).transpose()
    }

    /// The ranking may stand before its table or after it. A class alone is ranked by average.
    fn scores(&mut self) -> Result<Command, Misread> {
        let rankings = &self.words.rankings;
        let before = self.word(|word| rankings.get(word));
        let kind = self.table()?;
        let ranking = before.or_else(|| self.word(|word| rankings.get(word)));
        let Some(ranking) = ranking.or(self.class.map(|_| Ranking::Average)) else {
            return Ok(Command::Scores(kind));
        };
        let (class, page) = (self.class.map(String::from), self.index().unwrap_or(1));
        Ok(Command::Ranking(RankingWish { kind, ranking, class, page }))
    }

    /// The time is the numbers with units at the end: `3d`, `1h 30m` or `2 days`.
    fn challenge(&mut self) -> Result<ChallengeWish, Misread> {
        let mut time = String::new();
        while let [before @ .., Token::Number(number), Token::Word(unit)] = self.rest {
            time = format!("{number}{} {time}", self.words.units.get(unit).unwrap_or(unit));
            self.rest = before;
        }
        let read = || humantime::parse_duration(&time);
        let unfit = |_| Misread::UnexpectedWord(Verb::Challenge, quotable(time.trim()));
        let time = (!time.is_empty()).then(read).transpose().map_err(unfit)?;
        Ok(ChallengeWish { kind: self.race()?, time, class: self.class.map(String::from) })
    }

    fn scope(&mut self) -> Result<Option<Scope>, Misread> {
        if self.keyword(Keyword::All) {
            Ok(Some(Scope::All))
        } else {
            Ok(self.table()?.map(Scope::One))
        }
    }

    /// The rank may stand before its table or after it.
    fn removal(&mut self) -> Result<HostCommand, Misread> {
        let rank = match self.rest {
            &[Token::Word(_), .., Token::Number(last)] => {
                self.rest = &self.rest[..self.rest.len() - 1];
                size(last) as usize
            }
            _ => self.index().ok_or(Misread::Incomplete(self.verb))?,
        };
        Ok(HostCommand::Remove(self.table()?, rank))
    }

    fn race(&mut self) -> Result<Kind, Misread> {
        if self.find(Keyword::Seed).or(self.find(Keyword::At)).is_some() {
            return Err(Misread::PracticeRace);
        }
        self.table()?.ok_or_else(|| self.misfit())
    }

    fn cell(&mut self) -> Result<Cell, Misread> {
        let mut next = || self.number().ok_or_else(|| self.misfit());
        Ok(cell(next()?, next()?))
    }

    fn index(&mut self) -> Option<usize> {
        self.number().map(index)
    }

    /// `game 4711`, also as it is told: `game id: 4711`.
    fn game_id(&mut self) -> Result<Option<GameId>, Misread> {
        if !self.keyword(Keyword::Game) {
            return Ok(None);
        }
        self.word(|word| matches!(word, "id" | "id:" | "#").then_some(()));
        let id = self.number().map(size).ok_or(Misread::Incomplete(self.verb))?;
        Ok(Some(GameId(id.min(i64::MAX.unsigned_abs()))))
    }

    fn number(&mut self) -> Option<&'a str> {
        let [Token::Number(number), rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(number)
    }

    fn word<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let [Token::Word(word), rest @ ..] = self.rest else { return None };
        meaning(word).inspect(|_| self.rest = rest)
    }

    fn verb_as<T>(&mut self, meaning: impl Fn(Verb) -> Option<T>) -> Option<T> {
        let words = self.words;
        self.word(|word| meaning(words.verb(word)?))
    }

    fn needed<T: Copy + PartialEq>(&mut self, words: &Words<T>) -> Result<T, Misread> {
        self.word(|word| words.get(word)).ok_or_else(|| self.misfit())
    }

    fn lang(&mut self) -> Result<Lang, Misread> {
        let codes = &self.words.languages;
        self.word(|word| Lang::from_code(codes.get(word)?)).ok_or_else(|| self.misfit())
    }

    fn keyword(&mut self, wanted: Keyword) -> bool {
        let keywords = &self.words.keywords;
        self.word(|word| keywords.get(word).filter(|&keyword| keyword == wanted)).is_some()
    }

    fn find(&self, wanted: Keyword) -> Option<usize> {
        self.rest.iter().position(|token| self.words.keywords.get(token.text()) == Some(wanted))
    }

    /// What is wrong with what comes next.
    fn misfit(&self) -> Misread {
        match self.rest.first() {
            Some(token) => Misread::UnexpectedWord(self.verb, quotable(token.text())),
            None => Misread::Incomplete(self.verb),
        }
    }
}

/// The commands that take no arguments.
fn alone(verb: Verb) -> Option<Command> {
    Some(match verb {
        Verb::Yes => Command::Yes,
        Verb::No => Command::No,
        Verb::Again => Command::Again,
        Verb::Menu => Command::Menu,
        Verb::Quit => Command::Quit,
        Verb::Stats => Command::Host(HostCommand::Stats),
        Verb::Start => Command::Room(RoomCommand::Start),
        Verb::End => Command::Room(RoomCommand::End),
        Verb::Daily => Command::Daily,
        Verb::Next => Command::Seek(Seek::Next),
        Verb::Back => Command::Seek(Seek::Back),
        Verb::First => Command::Seek(Seek::First),
        Verb::Last => Command::Seek(Seek::Last),
        Verb::Stop => Command::Stop,
        Verb::Odds => Command::Advise(Advice::Odds),
        Verb::Hint => Command::Advise(Advice::Hint),
        Verb::Logout => Command::Logout,
        _ => return None,
    })
}

fn variant(verb: Verb) -> Option<Variant> {
    Variant::all().find(|variant| match variant {
        Variant::Dig => verb == Verb::Dig,
        Variant::Hotcold => verb == Verb::Hotcold,
    })
}

/// A negative or huge number is simply out of every range.
fn size(number: &str) -> u64 {
    number.parse().unwrap_or(u64::MAX)
}

fn index(number: &str) -> usize {
    usize::try_from(size(number)).unwrap_or(usize::MAX)
}

fn cell(row: &str, col: &str) -> Cell {
    Cell::new(row.parse().unwrap_or(u8::MAX), col.parse().unwrap_or(u8::MAX))
}

fn quotable(text: &str) -> String {
    text.chars().filter(|&c| !is_unprintable(c)).take(20).collect()
}
