//! Decides whether a line is steps, numbers or a verb, and hands it to the grammar for that.

use super::arguments::{Arguments, cell, quotable, size};
use super::text::with_text;
use super::tokens::{Token, arrow, first_word, tokens};
use super::vocabulary::Vocabulary;
use super::{Command, HostCommand, ParseError, PlayCommand, RoomCommand, Verb};
use crate::game::Direction;
use crate::players::fold;

pub fn parse(line: &str) -> Result<Command, ParseError> {
    parse_with(Vocabulary::shared(), line)
}

pub(super) fn parse_with(words: &Vocabulary, line: &str) -> Result<Command, ParseError> {
    // Most lines are like `3 4`, and need none of the work below.
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((row, col)) = line.split_once(' ')
        && is_number(row)
        && is_number(col)
    {
        return Ok(Command::Play(PlayCommand::Dig(cell(row, col))));
    }
    let folded = fold(line);
    if let Some(steps) = steps(words, &folded) {
        return Ok(Command::Play(PlayCommand::Steps(steps)));
    }
    // Among other text, arrows and stray keys are slips of the fingers.
    let is_slip = |c: char| arrow(c).is_some() || (c.is_control() && c != '\t');
    let is_naming =
        || matches!(typed_after_verb(words, line), Some((Verb::Name | Verb::Register, _)));
    if line.contains(is_slip) && !is_naming() {
        return parse_with(words, &line.replace(is_slip, ""));
    }
    if let Some((verb, text)) = typed_after_verb(words, line) {
        if verb == Verb::Room && !text.is_empty() {
            return in_room(words, text);
        }
        if let Some(command) = with_text(words, verb, text) {
            return command;
        }
    }
    match tokens(words, &folded)[..] {
        [] if folded.trim().is_empty() => Ok(Command::Empty),
        [] => Err(ParseError::UnknownCommand { word: quotable(line.trim()), nearest: None }),
        [Token::Word(word), ref rest @ ..] => match words.verb(word) {
            Some(verb) => Arguments { words, verb, rest, class: None }.command(),
            None => Err(ParseError::UnknownCommand {
                word: quotable(word),
                nearest: words.suggest(word),
            }),
        },
        [Token::Number(choice)] => Ok(Command::Choice(size(choice))),
        [Token::Number(row), Token::Number(col)] => {
            Ok(Command::Play(PlayCommand::Dig(cell(row, col))))
        }
        [Token::Number(rows), Token::Number(cols), Token::Number(treasures)] => {
            Ok(Command::Size([rows, cols, treasures].map(size)))
        }
        _ => Err(ParseError::BadNumbers),
    }
}

/// Where the host's token or a key starts, if `line` has one. It must not be echoed.
pub fn secret_start(line: &str) -> Option<usize> {
    let (verb, text) = typed_after_verb(Vocabulary::shared(), line)?;
    let takes_a_secret = matches!(verb, Verb::Admin | Verb::Login | Verb::Key | Verb::Pass);
    (takes_a_secret && !text.is_empty()).then(|| line.trim_end().len() - text.len())
}

/// Whether the line is a cell as other games write it, such as `a1` or `b 3`.
pub fn is_lettered_cell(line: &str) -> bool {
    let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
    matches!(tokens(Vocabulary::shared(), &fold(line))[..], [Token::Word(word), Token::Number(_)] if is_letter(word))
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
            None => steps.extend(word.chars().map(key).collect::<Option<Vec<_>>>()?),
        }
    }
    (!steps.is_empty()).then_some(steps)
}

/// The line's verb, and the rest exactly as it was typed.
pub(super) fn typed_after_verb<'a>(words: &Vocabulary, line: &'a str) -> Option<(Verb, &'a str)> {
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

/// Reads what follows `room`: a room's code, and any of its opener's commands.
fn in_room(words: &Vocabulary, text: &str) -> Result<Command, ParseError> {
    let (code, rest) = first_word(text);
    let unexpected = || ParseError::UnexpectedWord(Verb::Room, quotable(first_word(rest).0));
    if typed_after_verb(words, rest).is_some_and(|(verb, _)| verb == Verb::Room) {
        return Err(unexpected());
    }
    let command = match parse_with(words, rest)? {
        Command::Empty | Command::Standings => None,
        Command::Room(command) => Some(command),
        Command::Again => Some(RoomCommand::Again(None)),
        Command::Host(HostCommand::Kick(target)) => Some(RoomCommand::PutOut(target)),
        _ => return Err(unexpected()),
    };
    Ok(Command::InRoom(code.into(), command))
}
