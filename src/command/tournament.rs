//! Reads the format, the size and the number of rounds after `tournament`.

use super::arguments::{duel_kind, unexpected};
use super::tokens::{Token, tokens};
use super::vocabulary::{Keyword, Vocabulary};
use super::{Command, ParseError, StartCommand, Verb};
use crate::game::Kind;
use crate::matches::Format;
use crate::matches::tournament::{MAX_ROUNDS, Plan};
use crate::players::fold;

pub fn command(words: &Vocabulary, text: &str) -> Result<Command, ParseError> {
    let folded = fold(text);
    let tokens = tokens(words, &folded);
    let (format, mut rest) =
        format(words, &tokens).ok_or_else(|| unexpected(Verb::Tournament, &tokens))?;
    let mut plan = Plan { format, setting: Kind::USUAL_DUEL.setting(), rounds: None };
    let is_rounds = |word: &str| words.keywords.get(word) == Some(Keyword::Rounds);
    loop {
        rest = match *rest {
            [] => return Ok(Command::Start(StartCommand::Tournament(plan))),
            [Token::Word(word), Token::Number(count), ref later @ ..]
            | [Token::Number(count), Token::Word(word), ref later @ ..]
                if is_rounds(word) =>
            {
                let is_allowed =
                    |count: &u8| format == Format::Swiss && (1..=MAX_ROUNDS).contains(count);
                plan.rounds =
                    Some(count.parse().ok().filter(is_allowed).ok_or(ParseError::BadRounds)?);
                later
            }
            [Token::Word(word)] if is_rounds(word) => return Err(ParseError::BadRounds),
            [
                Token::Number(rows),
                Token::Number(cols),
                Token::Number(treasures),
                ref later @ ..,
            ] => {
                plan.setting = duel_kind([rows, cols, treasures])?.setting();
                later
            }
            _ => return Err(unexpected(Verb::Tournament, rest)),
        };
    }
}

/// People write a format as one word, as two, or with a hyphen.
fn format<'t, 'a>(
    words: &Vocabulary,
    tokens: &'t [Token<'a>],
) -> Option<(Format, &'t [Token<'a>])> {
    [2, 1].into_iter().find_map(|length| {
        let (named, rest) = tokens.split_at_checked(length)?;
        let word: String = named.iter().map(|token| token.text().replace('-', "")).collect();
        Some((words.formats.get(&word)?, rest))
    })
}
