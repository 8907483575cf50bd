//! What may become a name. Nearly anything, but never a secret.

use super::context::Context;
use super::{CommandError, Remark, registering, starting};
use crate::players::{Key, Name, NameError, Pass, ResumeCode};
use crate::session::command::{
    Command, GameRequest, ParseError, PassRequest, Preference, Verb, View,
};

/// The name that a player gets by asking for this one in passing. A member's stays as it is, as
/// does one that the host has given.
pub fn check(typed: &str, cx: &mut Context<'_>) -> Result<Name, CommandError> {
    if !registering::may_name(cx) {
        return Ok(cx.who().name.clone());
    }
    let name = no_secret(Name::new(typed).map_err(CommandError::BadName)?, cx)?;
    let is_own = name == cx.who().name || name == Name::guest(cx.who().id);
    let is_anothers = cx.hall.members.owner(&name).is_some()
        || (name.is_reserved() && !is_own && !cx.caller.is_host);
    Ok(if is_anothers { as_a_guest(name, cx) } else { name })
}

pub fn as_a_guest(wanted: Name, cx: &mut Context<'_>) -> Name {
    let name = wanted.with_guest_suffix();
    cx.tell(Remark::NameOwned { wanted, name: name.clone() });
    name
}

pub fn no_secret(name: Name, cx: &Context<'_>) -> Result<Name, CommandError> {
    let (text, directory) = (name.as_str(), cx.directory);
    let is_key = Key::may_be_in(text) || cx.hall.keys.has_one_in(text);
    let is_code =
        |code: ResumeCode| cx.memory.last_code == Some(code) || directory.knows_code(code);
    let is_token = cx.caller.is_host && cx.hall.is_token(text);
    if is_key || is_token || ResumeCode::read(text).is_some_and(is_code) {
        return Err(CommandError::BadName(NameError::Secret));
    }
    Ok(name)
}

/// As [`check`], for a result's name. A miss ends the question, so this is no way to guess the token.
pub fn check_answer(typed: &str, cx: &mut Context<'_>) -> Result<Name, CommandError> {
    let name = check(typed, cx)?;
    if cx.hall.is_token(name.as_str()) {
        Err(CommandError::BadName(NameError::Secret))
    } else {
        Ok(name)
    }
}

/// What a line means at the name question. The exceptions to its being a name are what a player
/// types without having noticed the question.
pub fn interpret(
    line: &str,
    parsed: Result<Command, ParseError>,
    cx: &Context<'_>,
) -> Result<Command, CommandError> {
    use Command as C;
    let has_numbers = line.contains(|c: char| c.is_ascii_digit());
    // Scripts use the other views, and were promised that any such word is a name.
    let is_for_people = matches!(cx.caller.view, View::Plain | View::Screen);
    let is_command =
        || Name::new(line).map_or(CommandError::NameNeeded, CommandError::NameIsCommand);
    let is_secret = |typed: &str| Key::read(typed).is_some() || Pass::read(typed).is_some();
    match parsed {
        Ok(
            command @ (C::Empty
            | C::Quit
            | C::Logout
            | C::Scores(_)
            | C::AllScores(_)
            | C::Ranking(_)
            | C::Help(_)
            | C::Set(Preference::Name(_))),
        ) => Ok(command),
        Ok(C::Login(secret)) if is_secret(&secret) => Ok(C::Login(secret)),
        Ok(C::Pass(wish)) if wish != PassRequest::ShowKey || cx.caller.pass.is_some() => {
            Ok(C::Pass(wish))
        }
        Ok(C::Key(Some(key))) if Key::read(&key).is_some() => Err(CommandError::NameNeeded),
        Ok(C::Dig(_) | C::Mark(_) | C::Size(_) | C::Admin(_) | C::Resume(_) | C::Login(_))
        | Ok(C::Start(GameRequest::Practice(_)))
        | Err(ParseError::BadSize(_)) => Err(CommandError::NameNeeded),
        Ok(C::Start(GameRequest::Ranked(_)) | C::OpenRace(_)) if has_numbers => {
            Err(CommandError::NameNeeded)
        }
        Ok(command @ (C::Register { .. } | C::Decline)) if is_for_people => Ok(command),
        Ok(C::Join(code, _)) if starting::is_joinable(&code, cx) => Err(CommandError::NameNeeded),
        Ok(
            C::Again
            | C::Review(_)
            | C::Lesson(_)
            | C::Retry(_)
            | C::Replay(_)
            | C::Menu
            | C::Clear(_)
            | C::Yes
            | C::No
            | C::Daily
            | C::Duel(_)
            | C::Challenges(_),
        ) if is_for_people => Err(is_command()),
        Err(ParseError::Incomplete(Verb::Retry)) if is_for_people => Err(is_command()),
        _ if ResumeCode::is_shape_of(line.trim()) => Err(CommandError::BadName(NameError::Secret)),
        _ => Ok(C::Set(Preference::Name(line.into()))),
    }
}
