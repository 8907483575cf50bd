//! The commands whose arguments are text, in which case and accents matter.

use std::time::Duration;

use super::arguments::{Arguments, index, quotable};
use super::parse::{first_word, parse_with, typed_after_verb};
use super::tokens::tokens;
use super::vocabulary::{Keyword, Vocabulary};
use super::{Command, HostCommand, Misread, Preference, RoomCommand, Verb, duel};
use crate::matches::Feature;
use crate::players::{Key, fold};

pub fn with_text(words: &Vocabulary, verb: Verb, text: &str) -> Option<Result<Command, Misread>> {
    let given = (!text.is_empty()).then(|| text.to_owned());
    let command = match verb {
        Verb::Name => given.map(|name| Command::Set(Preference::Name(name))),
        Verb::Admin => given.map(Command::Admin),
        Verb::Resume if Key::is_shape_of(text) => given.map(Command::Login),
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
        Verb::Duel => return Some(duel::command(words, text)),
        Verb::Key => Some(Command::Key(given)),
        Verb::History => {
            let (whose, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
            // A name such as `Agent 007` could not be put together again from a number.
            let is_page = last.bytes().all(|byte| byte.is_ascii_digit()) && !last.is_empty();
            Some(match is_page && (whose.is_empty() || !last.starts_with('0')) {
                true => {
                    Command::History((!whose.is_empty()).then(|| whose.trim().into()), index(last))
                }
                false => Command::History(given, 1),
            })
        }
        Verb::Announce => given.map(HostCommand::Announce).map(Command::Host),
        Verb::Kick => given.map(HostCommand::Kick).map(Command::Host),
        Verb::Unban => given.map(HostCommand::Unban).map(Command::Host),
        Verb::Rename => given.map(HostCommand::Rename).map(Command::Host),
        Verb::Remove => {
            let (first, player) = first_word(text);
            words.keywords.get(&fold(first)).filter(|&word| word == Keyword::Player)?;
            if player.is_empty() {
                return Some(Err(Misread::Incomplete(verb)));
            }
            Some(Command::Host(HostCommand::RemovePlayer(player.into())))
        }
        Verb::Wall if text.is_empty() => Some(Command::Host(HostCommand::Wall(None))),
        Verb::Wall => feature(words, text).map(Some).map(HostCommand::Wall).map(Command::Host),
        Verb::Admit => given.map(RoomCommand::Admit).map(Command::Room),
        Verb::Room if !text.is_empty() => return Some(in_room(words, text)),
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

fn feature(words: &Vocabulary, text: &str) -> Option<Feature> {
    let word = fold(text);
    match (words.keywords.get(&word), words.verb(&word)) {
        (Some(Keyword::Auto), _) => Some(Feature::Auto),
        (_, Some(Verb::Scores)) => Some(Feature::Scores),
        _ => text.parse().ok(),
    }
}

/// A room's code, and any of the opener's commands.
fn in_room(words: &Vocabulary, text: &str) -> Result<Command, Misread> {
    let (code, rest) = first_word(text);
    let unfit = || Misread::UnexpectedWord(Verb::Room, quotable(first_word(rest).0));
    if typed_after_verb(words, rest).is_some_and(|(verb, _)| verb == Verb::Room) {
        return Err(unfit());
    }
    let command = match parse_with(words, rest)? {
        Command::Empty | Command::Standings => None,
        Command::Room(command) => Some(command),
        Command::Again => Some(RoomCommand::Again(None)),
        Command::Host(HostCommand::Kick(target)) => Some(RoomCommand::PutOut(target)),
        _ => return Err(unfit()),
    };
    Ok(Command::InRoom(code.into(), command))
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
