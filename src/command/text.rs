//! The commands whose arguments are text, in which case and accents matter.

use std::time::Duration;

use super::arguments::{Arguments, index, quotable};

use super::tokens::{first_word, tokens};
use super::vocabulary::{Keyword, Vocabulary};
use super::{
    AccountCommand, AmendmentRequest, Command, HostCommand, ListCommand, ParseError, PassRequest,
    Preference, RoomCommand, StartCommand, Verb, duel,
};
use crate::matches::WallChoice;
use crate::players::{ChallengeCode, Key, Pass, RoomCode, fold};
use crate::time::parse_duration;

pub fn with_text(
    words: &Vocabulary,
    verb: Verb,
    text: &str,
) -> Option<Result<Command, ParseError>> {
    let given = (!text.is_empty()).then(|| text.to_owned());
    let command = match verb {
        Verb::Name => given.map(|name| Command::Set(Preference::Name(name))),
        Verb::Admin => given.map(AccountCommand::Admin).map(Command::Account),
        Verb::Resume if Key::is_shape_of(text) => {
            given.map(AccountCommand::Login).map(Command::Account)
        }
        Verb::Resume => given.map(StartCommand::Resume).map(Command::Start),
        Verb::Login => given.map(AccountCommand::Login).map(Command::Account),
        Verb::Register => {
            let (first, rest) = first_word(text);
            // Being a program is for good, so `Robot Rock` is a person's name.
            let is_capitalised =
                first.starts_with(char::is_uppercase) && first.ends_with(char::is_lowercase);
            let is_program = !is_capitalised && words.verb(&fold(first)) == Some(Verb::Bot);
            let name = if is_program { (!rest.is_empty()).then(|| rest.into()) } else { given };
            Some(Command::Account(AccountCommand::Register { name, is_program }))
        }
        Verb::Scores | Verb::Challenge => {
            let (before, class) = split_at_class(words, text)?;
            let (folded, class) = (fold(before), Some(class).filter(|class| !class.is_empty()));
            let rest = &tokens(words, &folded);
            let with_class = |_| Arguments { words, verb, rest, class }.command();
            return Some(class.ok_or(ParseError::Incomplete(verb)).and_then(with_class));
        }
        Verb::Duel => return Some(duel::command(words, text)),
        Verb::Pass => pass(text).map(AccountCommand::Pass).map(Command::Account),
        Verb::Close if text.is_empty() => return None,
        Verb::Close if RoomCode::read(text).is_some() => {
            Some(Command::InRoom(text.into(), Some(RoomCommand::Close)))
        }
        Verb::Close | Verb::Extend | Verb::Withdraw | Verb::GiveBack if !text.is_empty() => {
            return Some(amendment(words, verb, text).map(Command::Host));
        }
        Verb::Extend | Verb::Withdraw | Verb::GiveBack => None,
        Verb::Key => Some(Command::Account(AccountCommand::Key(given))),
        Verb::History => {
            let (whose, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
            // A name such as `Agent 007` could not be put together again from a number.
            let is_page = last.bytes().all(|byte| byte.is_ascii_digit()) && !last.is_empty();
            Some(match is_page && (whose.is_empty() || !last.starts_with('0')) {
                true => Command::List(ListCommand::History(
                    (!whose.is_empty()).then(|| whose.trim().into()),
                    index(last),
                )),
                false => Command::List(ListCommand::History(given, 1)),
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
                return Some(Err(ParseError::Incomplete(verb)));
            }
            Some(Command::Host(HostCommand::RemovePlayer(player.into())))
        }
        Verb::Wall if text.is_empty() => Some(Command::Host(HostCommand::Wall(None))),
        Verb::Wall => feature(words, text).map(Some).map(HostCommand::Wall).map(Command::Host),
        Verb::Admit => given.map(RoomCommand::Admit).map(Command::Room),

        Verb::Ban => Some(Command::Host(HostCommand::Ban(given))),
        Verb::Watch => Some(match words.switches.get(&fold(text)) {
            Some(allowed) => Command::Set(Preference::Watchable(allowed)),
            None => Command::Start(StartCommand::Watch(given)),
        }),
        Verb::Join => given.map(|whole| match text.split_once(char::is_whitespace) {
            Some((code, name)) => {
                Command::Start(StartCommand::Join(code.into(), Some(name.into())))
            }
            None => Command::Start(StartCommand::Join(whole, None)),
        }),
        Verb::Limit => {
            let minutes = text.parse().map(|minutes: u32| Duration::from_secs(60) * minutes);
            let limit = minutes.ok().or_else(|| parse_duration(&fold(text)));
            limit.map(|limit| Command::Room(RoomCommand::Limit(limit)))
        }
        _ => return None,
    };
    Some(command.ok_or_else(|| match text {
        // A complaint would repeat a mistyped key.
        _ if text.is_empty() || verb == Verb::Pass => ParseError::Incomplete(verb),
        _ => ParseError::UnexpectedWord(verb, quotable(text)),
    }))
}

/// Only the page sends these, so their words have no translations.
fn pass(text: &str) -> Option<PassRequest> {
    let (word, secret) = first_word(text);
    let issue =
        |is_own_device| Key::read(secret).map(|key| PassRequest::Issue { key, is_own_device });
    match &*fold(word) {
        "own" => issue(true),
        "shared" => issue(false),
        "check" if Key::read(secret).is_some() || Pass::read(secret).is_some() => {
            Some(PassRequest::Check(secret.into()))
        }
        "key" if secret.is_empty() => Some(PassRequest::ShowKey),
        _ => None,
    }
}

/// A challenge's code, and whatever the verb takes after it.
fn amendment(words: &Vocabulary, verb: Verb, text: &str) -> Result<HostCommand, ParseError> {
    let (code, rest) = first_word(text);
    let unfit = |word: &str| ParseError::UnexpectedWord(verb, quotable(word));
    let code = ChallengeCode::read(code).ok_or_else(|| unfit(code))?;
    let wish = match (verb, rest) {
        (Verb::Extend | Verb::GiveBack, "") => return Err(ParseError::Incomplete(verb)),
        (Verb::GiveBack, player) => AmendmentRequest::GiveBack(player.into()),
        (Verb::Extend, typed) => {
            let folded = fold(typed);
            let mut arguments =
                Arguments { words, verb, rest: &tokens(words, &folded), class: None };
            let time = arguments.time()?.filter(|_| arguments.rest.is_empty());
            AmendmentRequest::Extend(time.ok_or_else(|| unfit(typed))?)
        }
        (Verb::Close, "") => AmendmentRequest::Close,
        (_, "") => AmendmentRequest::Withdraw,
        (_, more) => return Err(unfit(more)),
    };
    Ok(HostCommand::Amend(code, wish))
}

fn feature(words: &Vocabulary, text: &str) -> Option<WallChoice> {
    let word = fold(text);
    match (words.keywords.get(&word), words.verb(&word)) {
        (Some(Keyword::Auto), _) => Some(WallChoice::Auto),
        (_, Some(Verb::Scores)) => Some(WallChoice::Scores),
        _ => text.parse().ok(),
    }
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
