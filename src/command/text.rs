//! The commands whose arguments are text, in which case and accents matter.

use std::time::Duration;

use super::arguments::{Arguments, index, quotable};
use super::tokens::{first_word, tokens};
use super::vocabulary::{Keyword, Vocabulary};
use super::{
    AccountCommand, AmendmentRequest, Command, HostCommand, ListCommand, ParseError, PassRequest,
    Preference, RoomCommand, StartCommand, Verb, Whom, duel, tournament,
};
use crate::matches::WallChoice;
use crate::players::{ChallengeCode, Key, Pass, RoomCode, fold};
use crate::time::parse_duration;

/// Returns `None` if the line is to be read as words and numbers instead.
pub fn with_text(
    words: &Vocabulary,
    verb: Verb,
    text: &str,
) -> Option<Result<Command, ParseError>> {
    let given = (!text.is_empty()).then(|| text.to_owned());
    let command = match verb {
        Verb::Name => given.map(|name| Command::Set(Preference::Name(name))),
        Verb::Admin => given.map(AccountCommand::Admin).map(Command::Account),
        Verb::Resume if Key::has_format(text) => {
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
            if class.is_empty() {
                return Some(Err(ParseError::Incomplete(verb)));
            }
            // People also put the number of games after the class.
            let (class, games) = split_off_games(words, class)
                .filter(|_| verb == Verb::Challenge)
                .unwrap_or((class, ""));
            let folded = fold(&format!("{before} {games}"));
            let rest = &tokens(words, &folded);
            return Some(Arguments { words, verb, rest, class: Some(class) }.command());
        }
        Verb::Duel => return Some(duel::command(words, text)),
        Verb::Tournament => return Some(tournament::command(words, text)),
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
        Verb::History => Some(Command::List(history(text))),
        Verb::Announce => given.map(HostCommand::Announce).map(Command::Host),
        Verb::Kick => given.map(HostCommand::Kick).map(Command::Host),
        Verb::Top => {
            Some(Command::Host(HostCommand::Top(given.map_or(Whom::Everybody, Whom::Named))))
        }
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
        Verb::Wall => wall(words, text).map(|it| Command::Host(HostCommand::Wall(Some(it)))),
        Verb::Admit => given.map(RoomCommand::Admit).map(Command::Room),
        Verb::Ban => Some(Command::Host(HostCommand::Ban(given))),
        Verb::Watch => Some(match words.switches.get(&fold(text)) {
            Some(allowed) => Command::Set(Preference::Watchable(allowed)),
            None => Command::Start(StartCommand::Watch(given)),
        }),
        Verb::Join => given.map(|whole| {
            Command::Start(match text.split_once(char::is_whitespace) {
                Some((code, name)) => StartCommand::Join(code.into(), Some(name.into())),
                None => StartCommand::Join(whole, None),
            })
        }),
        Verb::Limit => {
            let minutes = text.parse().map(|minutes: u32| Duration::from_secs(60) * minutes);
            let limit = minutes.ok().or_else(|| parse_duration(&fold(text)));
            limit.map(|limit| Command::Room(RoomCommand::Limit(limit)))
        }
        _ => return None,
    };
    Some(match command {
        Some(command) => Ok(command),
        // An error that quotes the text would repeat a mistyped key.
        None if text.is_empty() || verb == Verb::Pass => Err(ParseError::Incomplete(verb)),
        None => Err(ParseError::UnexpectedWord(verb, quotable(text))),
    })
}

/// Reads a name, a page, both or neither.
fn history(text: &str) -> ListCommand {
    let (whose, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    let is_number = !last.is_empty() && last.bytes().all(|byte| byte.is_ascii_digit());
    // A name such as `Agent 007` could not be put together again from a page's number.
    let is_page = is_number && (whose.is_empty() || !last.starts_with('0'));
    let (name, page) = if is_page { (whose.trim(), index(last)) } else { (text, 1) };
    ListCommand::History((!name.is_empty()).then(|| name.into()), page)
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

/// Reads a challenge's code, and whatever the verb takes after it.
fn amendment(words: &Vocabulary, verb: Verb, text: &str) -> Result<HostCommand, ParseError> {
    let (code, rest) = first_word(text);
    let unexpected = |word: &str| ParseError::UnexpectedWord(verb, quotable(word));
    let code = ChallengeCode::read(code).ok_or_else(|| unexpected(code))?;
    let request = match (verb, rest) {
        (Verb::Extend | Verb::GiveBack, "") => return Err(ParseError::Incomplete(verb)),
        (Verb::GiveBack, player) => AmendmentRequest::GiveBack(player.into()),
        (Verb::Extend, typed) => {
            let folded = fold(typed);
            let mut arguments =
                Arguments { words, verb, rest: &tokens(words, &folded), class: None };
            let time = arguments.time()?.filter(|_| arguments.rest.is_empty());
            AmendmentRequest::Extend(time.ok_or_else(|| unexpected(typed))?)
        }
        (Verb::Close, "") => AmendmentRequest::Close,
        (_, "") => AmendmentRequest::Withdraw,
        (_, more) => return Err(unexpected(more)),
    };
    Ok(HostCommand::Amend(code, request))
}

fn wall(words: &Vocabulary, text: &str) -> Option<WallChoice> {
    let word = fold(text);
    match (words.keywords.get(&word), words.verb(&word)) {
        (Some(Keyword::Auto), _) => Some(WallChoice::Auto),
        (_, Some(Verb::Scores)) => Some(WallChoice::Scores),
        _ => text.parse().ok(),
    }
}

/// Returns what stands before the word `class`, and after it.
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

/// Splits `7B games 5` before its last two words.
fn split_off_games<'a>(words: &Vocabulary, text: &'a str) -> Option<(&'a str, &'a str)> {
    let (rest, number) = text.rsplit_once(' ')?;
    let (class, word) = rest.trim_end().rsplit_once(' ')?;
    let is_games =
        words.keywords.get(&fold(word)) == Some(Keyword::Games) && number.parse::<u64>().is_ok();
    is_games.then(|| (class.trim_end(), &text[class.len()..]))
}
