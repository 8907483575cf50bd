//! The grammar of the commands that take words and numbers.

use std::time::Duration;

use super::tokens::Token;
use super::vocabulary::{Keyword, Vocabulary, Words};
use super::{
    AccountCommand, Advice, ChallengeRequest, Command, GameRequest, HostCommand, ListCommand,
    ParseError, PlayCommand, Preference, RankingRequest, RoomCommand, Seek, StartCommand,
    StudyCommand, Topic, Verb, Which,
};
use crate::coach::Level;
use crate::game::{Cell, Deal, FieldLayout, HuntLayout, Kind, RankedBy, Setting, Variant};
use crate::ids::GameId;
use crate::leaderboard::Scope;
use crate::leaderboard::rankings::Ranking;
use crate::locale::Lang;
use crate::players::{RoomCode, is_unprintable};
use crate::time::parse_duration;

/// Reads the tokens after a verb. Each method takes what it understands off `rest`.
pub struct Arguments<'a> {
    pub words: &'a Vocabulary,
    pub verb: Verb,
    pub rest: &'a [Token<'a>],
    /// The class that the line names after all of `rest`, as it was typed.
    pub class: Option<&'a str>,
}

impl<'a> Arguments<'a> {
    pub fn command(mut self) -> Result<Command, ParseError> {
        let Self { verb, words, .. } = self;
        let command = match verb {
            Verb::Dig if matches!(self.rest, [Token::Number(_), Token::Number(_)]) => {
                Command::Play(PlayCommand::Dig(self.cell()?))
            }
            Verb::Dig | Verb::Hotcold | Verb::Championship | Verb::Hunt => {
                Command::Start(StartCommand::Game(self.game_request()?))
            }
            Verb::Practice if self.rest.is_empty() => {
                Command::Start(StartCommand::Game(GameRequest::Coached(None)))
            }
            Verb::Practice => {
                Command::Start(StartCommand::Game(GameRequest::Coached(Some(self.solo_game()?))))
            }
            Verb::Odds if !self.rest.is_empty() => {
                Command::Play(PlayCommand::Advise(Advice::CellOdds(self.cell()?)))
            }
            Verb::Mark => Command::Play(PlayCommand::Mark(self.cell()?)),
            Verb::Scores if self.class.is_none() && self.keyword(Keyword::All) => {
                Command::List(ListCommand::AllScores(self.page()))
            }
            Verb::Scores => self.scores()?,
            Verb::Me => Command::List(ListCommand::Me(self.page())),
            Verb::Challenge => Command::OpenChallenge(self.challenge()?),
            Verb::Challenges => Command::List(ListCommand::Challenges(self.page())),
            Verb::Standings => match self.word(|code| Some(code.to_owned())) {
                Some(code) => Command::List(ListCommand::StandingsOf(code, self.page())),
                None => Command::Standings,
            },
            Verb::Clear => Command::Clear(self.scope()?),
            Verb::Restore => Command::Restore(self.scope()?),
            Verb::Remove => Command::Host(self.removal()?),
            Verb::Members => Command::Host(HostCommand::MembersOnly(self.one_of(&words.switches)?)),
            Verb::Undo => Command::Host(HostCommand::Undo(self.number().map(size))),
            Verb::Again if !self.rest.is_empty() => {
                Command::Room(RoomCommand::Again(Some(self.race()?)))
            }
            Verb::Lang => Command::Set(Preference::Lang(self.lang()?)),
            Verb::View => Command::Set(Preference::View(self.one_of(&words.views)?)),
            Verb::Trail => Command::Set(Preference::Trail(self.one_of(&words.switches)?)),
            Verb::Color => Command::Set(Preference::Color(self.one_of(&words.switches)?)),
            Verb::Keys => Command::Set(Preference::Keys(self.one_of(&words.keys)?)),
            Verb::Glyphs => Command::Set(Preference::Glyphs(self.one_of(&words.glyphs)?)),
            Verb::News => Command::Set(Preference::News(self.one_of(&words.switches)?)),
            Verb::Rules if self.rest.is_empty() => Command::Rules,
            Verb::Help | Verb::Rules => Command::List(ListCommand::Help(
                self.word(|word| words.topic(word)).unwrap_or(Topic::Commands),
            )),
            Verb::Who => Command::List(ListCommand::Who(self.page())),
            Verb::Champions => {
                Command::List(ListCommand::Champions(self.word(RoomCode::read), self.page()))
            }
            Verb::Races => Command::List(ListCommand::Races(self.page())),
            Verb::Race => Command::Start(StartCommand::Race(self.race()?)),
            Verb::Bot => Command::Room(RoomCommand::Bot(
                self.word(|word| words.levels.get(word)).unwrap_or(Level::Medium),
            )),
            Verb::Replay => Command::Study(StudyCommand::Replay(match self.game_id()? {
                Some(id) => Which::Game(id),
                None => self.index().map_or(Which::Last, Which::Listed),
            })),
            Verb::Review => match self.move_number() {
                Some(number) => Command::Study(StudyCommand::Lesson(number)),
                None => Command::Study(StudyCommand::Review(self.game_id()?)),
            },
            Verb::Retry => Command::Study(StudyCommand::Retry(
                self.move_number().ok_or_else(|| self.unexpected())?,
            )),
            _ => without_arguments(verb).ok_or_else(|| self.unexpected())?,
        };
        if self.rest.is_empty() { Ok(command) } else { Err(self.unexpected()) }
    }

    fn game_request(&mut self) -> Result<GameRequest, ParseError> {
        let verb = self.verb;
        if let Some(deal) = self.layout()? {
            return Ok(GameRequest::Practice(deal));
        }
        if let (Some(variant), []) = (variant(verb), self.rest) {
            return Ok(GameRequest::Unsized(variant));
        }
        let kind = self.kind(verb)?;
        if !self.keyword(Keyword::Seed) {
            return Ok(GameRequest::Ranked(kind));
        }
        let seed = self.number().and_then(|seed| seed.parse().ok()).ok_or(ParseError::BadSeed)?;
        Ok(GameRequest::Practice(Deal::Seeded(kind, seed)))
    }

    /// Reads `at` and the cells after it, with any size before it.
    fn layout(&mut self) -> Result<Option<Deal>, ParseError> {
        let Some(at) = self.find(Keyword::At) else {
            return Ok(None);
        };
        let before = &self.rest[..at];
        self.rest = &self.rest[at + 1..];
        let mut cells = Vec::new();
        while !self.rest.is_empty() {
            cells.push(self.cell().map_err(|_| ParseError::BadPlaces(self.verb))?);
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
            _ => return Err(ParseError::BadPlaces(self.verb)),
        }))
    }

    /// Reads the size, if any, that follows the verb of a game.
    fn kind(&mut self, game: Verb) -> Result<Kind, ParseError> {
        Ok(match (game, variant(game)) {
            (_, Some(variant)) if matches!(self.rest, [Token::Number(_), ..]) => {
                let mut next = || self.number().map(size).ok_or_else(|| self.unexpected());
                Kind::Field(variant, Setting::new(next()?, next()?, next()?)?)
            }
            (_, Some(variant)) => Kind::default_field(variant),
            (Verb::Hunt, _) => Kind::Hunt,
            (Verb::Duel, _) => match *self.rest {
                [Token::Number(rows), Token::Number(cols), Token::Number(count), ref rest @ ..] => {
                    self.rest = rest;
                    duel_kind([rows, cols, count])?
                }
                _ => Kind::USUAL_DUEL,
            },
            _ => Kind::Championship(self.verb_as(variant).unwrap_or(Variant::Dig)),
        })
    }

    /// Reads a game and its size. A size alone is one of `dig`.
    fn table(&mut self) -> Result<Option<Kind>, ParseError> {
        let is_game = |verb| {
            matches!(verb, Verb::Championship | Verb::Hunt | Verb::Duel) || variant(verb).is_some()
        };
        let named = self.verb_as(|verb| is_game(verb).then_some(verb));
        let sized = matches!(self.rest, [Token::Number(_), _, ..]).then_some(Verb::Dig);
        named.or(sized).map(|game| self.kind(game)).transpose()
    }

    /// The ranking may stand before its table or after it. A class alone is ranked by average.
    fn scores(&mut self) -> Result<Command, ParseError> {
        let before = self.ranking(None);
        let kind = self.table()?;
        let ranking = self.ranking(before);
        let is_paged = self.class.is_some()
            || (kind.is_some_and(|kind| kind.ranked_by() == RankedBy::Rating)
                && !self.rest.is_empty());
        let Some(ranking) = ranking.or(is_paged.then_some(Ranking::Average)) else {
            return Ok(Command::List(ListCommand::Scores(kind)));
        };
        let class = self.class.map(String::from);
        let page = self.page();
        Ok(Command::List(ListCommand::Ranking(RankingRequest { kind, ranking, class, page })))
    }

    /// Reads on from a ranking that has been named. `skill` and `bots` go together, in either order.
    fn ranking(&mut self, mut named: Option<Ranking>) -> Option<Ranking> {
        let rankings = &self.words.rankings;
        let join = |named: Option<Ranking>, word: &str| match (named, rankings.get(word)?) {
            (None, ranking) => Some(ranking),
            (Some(Ranking::Skill), Ranking::Bots) | (Some(Ranking::Bots), Ranking::Skill) => {
                Some(Ranking::BotSkill)
            }
            _ => None,
        };
        while let Some(ranking) = self.word(|word| join(named, word)) {
            named = Some(ranking);
        }
        named
    }

    /// The number of games may stand after the time or before it.
    fn challenge(&mut self) -> Result<ChallengeRequest, ParseError> {
        let last = self.games();
        let time = self.time()?;
        let games = last.or_else(|| self.games());
        if self.find(Keyword::Games).is_some() {
            return Err(ParseError::Incomplete(self.verb));
        }
        Ok(ChallengeRequest {
            kind: self.race()?,
            time,
            games,
            class: self.class.map(String::from),
        })
    }

    /// Takes `games 5` or `5 games` off the end. Some languages count in the singular.
    fn games(&mut self) -> Option<u64> {
        let keywords = &self.words.keywords;
        let is_games =
            |word: &str| matches!(keywords.get(word), Some(Keyword::Games | Keyword::Game));
        let ([before @ .., Token::Word(word), Token::Number(games)]
        | [before @ .., Token::Number(games), Token::Word(word)]) = self.rest
        else {
            return None;
        };
        is_games(word).then(|| {
            self.rest = before;
            size(games)
        })
    }

    /// Takes the numbers with units at the end: `3d`, `1h 30m` or `2 days`.
    pub fn time(&mut self) -> Result<Option<Duration>, ParseError> {
        let mut time = String::new();
        while let [before @ .., Token::Number(number), Token::Word(unit)] = self.rest
            && self.words.keywords.get(unit).is_none()
        {
            time = format!("{number}{} {time}", self.words.units.get(unit).unwrap_or(unit));
            self.rest = before;
        }
        if time.is_empty() {
            return Ok(None);
        }
        let error = || ParseError::UnexpectedWord(self.verb, quotable(time.trim()));
        parse_duration(&time).map(Some).ok_or_else(error)
    }

    fn scope(&mut self) -> Result<Option<Scope>, ParseError> {
        if self.keyword(Keyword::All) {
            Ok(Some(Scope::All))
        } else {
            Ok(self.table()?.map(Scope::One))
        }
    }

    /// The rank may stand before its table or after it.
    fn removal(&mut self) -> Result<HostCommand, ParseError> {
        if let Some(id) = self.game_id()? {
            return Ok(HostCommand::RemoveGame(id));
        }
        let rank = match self.rest {
            &[Token::Word(_), .., Token::Number(last)] => {
                self.rest = &self.rest[..self.rest.len() - 1];
                size(last) as usize
            }
            _ => self.index().ok_or(ParseError::Incomplete(self.verb))?,
        };
        Ok(HostCommand::RemoveRank(self.table()?, rank))
    }

    fn race(&mut self) -> Result<Kind, ParseError> {
        if self.find(Keyword::Seed).or(self.find(Keyword::At)).is_some() {
            return Err(ParseError::PracticeRace);
        }
        self.solo_game()
    }

    fn solo_game(&mut self) -> Result<Kind, ParseError> {
        let error = self.unexpected();
        self.table()?.filter(|kind| kind.ranked_by() == RankedBy::Score).ok_or(error)
    }

    fn cell(&mut self) -> Result<Cell, ParseError> {
        let mut next = || self.number().ok_or_else(|| self.unexpected());
        Ok(cell(next()?, next()?))
    }

    fn index(&mut self) -> Option<usize> {
        self.number().map(index)
    }

    fn page(&mut self) -> usize {
        self.index().unwrap_or(1)
    }

    fn move_number(&mut self) -> Option<u32> {
        self.number().map(|number| u32::try_from(size(number)).unwrap_or(u32::MAX))
    }

    /// Reads `game 4711`, or `game id: 4711` as the server prints it.
    fn game_id(&mut self) -> Result<Option<GameId>, ParseError> {
        if !self.keyword(Keyword::Game) {
            return Ok(None);
        }
        self.word(|word| matches!(word, "id" | "id:" | "#").then_some(()));
        let id = self.number().map(size).ok_or(ParseError::Incomplete(self.verb))?;
        Ok(Some(GameId(id.min(i64::MAX.unsigned_abs()))))
    }

    fn number(&mut self) -> Option<&'a str> {
        let [Token::Number(number), rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(number)
    }

    fn word<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let [Token::Word(word), rest @ ..] = self.rest else { return None };
        let meant = meaning(word)?;
        self.rest = rest;
        Some(meant)
    }

    fn verb_as<T>(&mut self, meaning: impl Fn(Verb) -> Option<T>) -> Option<T> {
        let words = self.words;
        self.word(|word| meaning(words.verb(word)?))
    }

    fn one_of<T: Copy + PartialEq>(&mut self, words: &Words<T>) -> Result<T, ParseError> {
        self.word(|word| words.get(word)).ok_or_else(|| self.unexpected())
    }

    fn lang(&mut self) -> Result<Lang, ParseError> {
        let codes = &self.words.languages;
        self.word(|word| Lang::from_code(codes.get(word)?)).ok_or_else(|| self.unexpected())
    }

    fn keyword(&mut self, wanted: Keyword) -> bool {
        let keywords = &self.words.keywords;
        self.word(|word| keywords.get(word).filter(|&keyword| keyword == wanted)).is_some()
    }

    fn find(&self, wanted: Keyword) -> Option<usize> {
        self.rest.iter().position(|token| self.words.keywords.get(token.text()) == Some(wanted))
    }

    fn unexpected(&self) -> ParseError {
        unexpected(self.verb, self.rest)
    }
}

/// The error for a next token that does not fit, or is missing.
pub fn unexpected(verb: Verb, rest: &[Token<'_>]) -> ParseError {
    match rest.first() {
        Some(token) => ParseError::UnexpectedWord(verb, quotable(token.text())),
        None => ParseError::Incomplete(verb),
    }
}

fn without_arguments(verb: Verb) -> Option<Command> {
    Some(match verb {
        Verb::Yes => Command::Yes,
        Verb::No => Command::No,
        Verb::Again => Command::Again,
        Verb::Menu => Command::Menu,
        Verb::Quit => Command::Quit,
        Verb::Stats => Command::Host(HostCommand::Stats),
        Verb::Start => Command::Room(RoomCommand::Start),
        Verb::End => Command::Room(RoomCommand::End),
        Verb::Finish => Command::Room(RoomCommand::Finish),
        Verb::Ready => Command::Ready,
        Verb::Resign => Command::Resign,
        Verb::Lock => Command::Room(RoomCommand::Lock(true)),
        Verb::Unlock => Command::Room(RoomCommand::Lock(false)),
        Verb::Close => Command::Room(RoomCommand::Close),
        Verb::Daily => Command::Start(StartCommand::Daily),
        Verb::Next => Command::Seek(Seek::Next),
        Verb::Back => Command::Seek(Seek::Back),
        Verb::First => Command::Seek(Seek::First),
        Verb::Last => Command::Seek(Seek::Last),
        Verb::Stop => Command::Stop,
        Verb::Puzzle => Command::Study(StudyCommand::Puzzle),
        Verb::Odds => Command::Play(PlayCommand::Advise(Advice::Odds)),
        Verb::Hint => Command::Play(PlayCommand::Advise(Advice::Hint)),
        Verb::Logout => Command::Account(AccountCommand::Logout),
        _ => return None,
    })
}

fn variant(verb: Verb) -> Option<Variant> {
    Variant::all().find(|variant| variant.as_str() == <&str>::from(verb))
}

pub fn duel_kind(numbers: [&str; 3]) -> Result<Kind, ParseError> {
    let [rows, cols, treasures] = numbers.map(size);
    Kind::duel(Setting::new(rows, cols, treasures)?).ok_or(ParseError::EvenTreasures)
}

/// A negative or huge number is simply out of every range.
pub fn size(number: &str) -> u64 {
    number.parse().unwrap_or(u64::MAX)
}

pub fn index(number: &str) -> usize {
    usize::try_from(size(number)).unwrap_or(usize::MAX)
}

pub fn cell(row: &str, col: &str) -> Cell {
    Cell::new(row.parse().unwrap_or(u8::MAX), col.parse().unwrap_or(u8::MAX))
}

/// Makes a player's text short and printable, so that an error can repeat it.
pub fn quotable(text: &str) -> String {
    text.chars().filter(|&c| !is_unprintable(c)).take(20).collect()
}
