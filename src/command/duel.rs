//! Reads the opponent and the size after `duel`. A name may end in a number, so only three numbers are a size.

use super::arguments::duel_kind;
use super::tokens::{Token, tokens};
use super::vocabulary::Vocabulary;
use super::{Command, DuelRequest, Opponent, ParseError, Preference, StartCommand, Verb};
use crate::coach::Level;
use crate::players::fold;

/// A size has at most this many pieces between spaces, as in `9 x 9 , 21`.
const MAX_PIECES: usize = 5;

pub fn command(words: &Vocabulary, text: &str) -> Result<Command, ParseError> {
    let word = fold(text);
    if let Some(is_on) = words.switches.get(&word) {
        return Ok(Command::Set(Preference::Invitable(is_on)));
    } else if words.verb(&word) == Some(Verb::No) {
        return Ok(Command::Decline);
    }
    let mut starts =
        text.rmatch_indices(char::is_whitespace).map(|(at, _)| at).chain([0]).take(MAX_PIECES);
    let sized = starts.find_map(|at| match tokens(words, &fold(&text[at..]))[..] {
        [Token::Number(rows), Token::Number(cols), Token::Number(treasures)] => {
            Some((text[..at].trim(), duel_kind([rows, cols, treasures])))
        }
        _ => None,
    });
    let (whom, setting) = match sized {
        Some((whom, kind)) => (whom, Some(kind?.setting())),
        None => (text, None),
    };
    let opponent = opponent(words, whom)?;
    Ok(Command::Start(StartCommand::Duel(DuelRequest { opponent, setting })))
}

fn opponent(words: &Vocabulary, typed: &str) -> Result<Opponent, ParseError> {
    let is_bot = |word: &str| words.verb(word) == Some(Verb::Bot);
    Ok(match tokens(words, &fold(typed))[..] {
        [] if typed.is_empty() => Opponent::Anybody,
        [Token::Word(bot)] if is_bot(bot) => Opponent::Bot(Level::Medium),
        [Token::Word(bot), Token::Word(level), ref rest @ ..] if is_bot(bot) => {
            match (words.levels.get(level), rest) {
                (Some(level), []) => Opponent::Bot(level),
                (Some(_), _) => return Err(ParseError::Incomplete(Verb::Duel)),
                (None, _) => Opponent::Player(typed.into()),
            }
        }
        [Token::Number(_), Token::Number(_)] => return Err(ParseError::Incomplete(Verb::Duel)),
        _ => Opponent::Player(typed.into()),
    })
}
