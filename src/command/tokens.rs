//! Cuts a line into words and numbers, however it was punctuated.

use super::vocabulary::Vocabulary;
use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// Digits, perhaps after a minus sign.
    Number(&'a str),
}

impl<'a> Token<'a> {
    pub fn text(self) -> &'a str {
        let (Self::Word(text) | Self::Number(text)) = self;
        text
    }
}

/// Stands for an arrow key that was typed inside a line. These are private-use characters.
pub fn arrow_char(direction: Direction) -> char {
    match direction {
        Direction::Up => '\u{f700}',
        Direction::Down => '\u{f701}',
        Direction::Left => '\u{f702}',
        Direction::Right => '\u{f703}',
    }
}

pub fn arrow(c: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| arrow_char(direction) == c)
}

pub fn tokens<'a>(words: &'a Vocabulary, folded: &'a str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let is_gap =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '/' | '`');
    for mut rest in folded.split(is_gap).map(|piece| piece.trim_end_matches(['.', '!'])) {
        let mut sign = usize::from(rest.starts_with('-'));
        while !rest.is_empty() {
            let is_number = rest[sign..].starts_with(|c: char| c.is_ascii_digit());
            let end = rest[sign..].find(|c: char| c.is_ascii_digit() != is_number);
            let (text, tail) = rest.split_at(end.map_or(rest.len(), |end| sign + end));
            let token = if is_number { Token::Number(text) } else { Token::Word(text) };
            push(words, &mut tokens, token);
            rest = tail;
            sign = 0;
        }
    }
    tokens
}

/// Adds a token. This drops the `x` in `10x10`, and makes one word of `soe-külm` and of `hazine avı`.
fn push<'a>(words: &'a Vocabulary, tokens: &mut Vec<Token<'a>>, token: Token<'a>) {
    let spelling = |joined: String| words.spelling(&joined);
    match (&tokens[..], token) {
        ([.., Token::Number(_), Token::Word("x" | "×" | "*")], Token::Number(_)) => {
            tokens.pop();
        }
        (_, Token::Word(word)) if word.contains('-') => {
            return tokens.push(Token::Word(spelling(word.replace('-', "")).unwrap_or(word)));
        }
        (&[.., Token::Word(first)], Token::Word(second)) if words.opens_verb(first) => {
            if let Some(whole) = spelling([first, second].concat()) {
                tokens.pop();
                return tokens.push(Token::Word(whole));
            }
        }
        _ => {}
    }
    tokens.push(token);
}

/// Splits a line after its first word, and trims both parts.
pub fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}
