//! What a line means while the player is asked for a result's name. The rule is the same in every view.

use crate::command::{
    AccountCommand, Command, GameRequest, ListCommand, ParseError, PassRequest, PlayCommand,
    Preference, StartCommand, Verb,
};
use crate::players::{Key, Name, NameError, Pass, ResumeCode};
use crate::session::context::Context;
use crate::session::handlers::rooms;
use crate::view::error::{AccountError, CommandError};

/// A line is the name, unless it is what a player types without having noticed the question. A
/// command that leaves the question standing is obeyed, and one that would lose it is refused.
pub fn interpret(
    line: &str,
    parsed: Result<Command, ParseError>,
    cx: &Context<'_>,
) -> Result<Command, CommandError> {
    let command = match parsed {
        Ok(command) => command,
        Err(ParseError::BadSize(_)) => return Err(AccountError::NameNeeded.into()),
        Err(ParseError::Incomplete(Verb::Retry)) => return Err(is_a_command(line)),
        Err(_) => return as_a_name(line),
    };
    if is_obeyed(&command, cx) {
        Ok(command)
    } else if is_no_name(&command, line, cx) {
        Err(AccountError::NameNeeded.into())
    } else if could_be_either(&command) {
        Err(is_a_command(line))
    } else {
        as_a_name(line)
    }
}

fn is_obeyed(command: &Command, cx: &Context<'_>) -> bool {
    match command {
        Command::Empty
        | Command::Quit
        | Command::Decline
        | Command::Rules
        | Command::Set(Preference::Name(_)) => true,
        Command::List(list) => matches!(
            list,
            ListCommand::Scores(_)
                | ListCommand::AllScores(_)
                | ListCommand::Ranking(_)
                | ListCommand::Help(_)
        ),
        Command::Account(account) => match account {
            AccountCommand::Logout | AccountCommand::Register { .. } => true,
            AccountCommand::Login(typed) => {
                Key::read(typed).is_some() || Pass::read(typed).is_some()
            }
            AccountCommand::Pass(request) => {
                *request != PassRequest::ShowKey || cx.caller.pass.is_some()
            }
            AccountCommand::Key(_) | AccountCommand::Admin(_) => false,
        },
        _ => false,
    }
}

/// Whether the line is a move, a new game or a secret, which nobody means as a name.
fn is_no_name(command: &Command, line: &str, cx: &Context<'_>) -> bool {
    match command {
        Command::Size(_) | Command::Play(PlayCommand::Dig(_) | PlayCommand::Mark(_)) => true,
        Command::Account(AccountCommand::Admin(_) | AccountCommand::Login(_)) => true,
        Command::Account(AccountCommand::Key(Some(key))) => Key::read(key).is_some(),
        Command::Start(start) => match start {
            StartCommand::Resume(_) | StartCommand::Game(GameRequest::Practice(_)) => true,
            StartCommand::Game(GameRequest::Ranked(_)) | StartCommand::Race(_) => {
                line.contains(|c: char| c.is_ascii_digit())
            }
            StartCommand::Join(code, _) => rooms::is_joinable(code, cx),
            _ => false,
        },
        _ => false,
    }
}

/// Whether the line is a word that players often type after a game. `name WORD` takes it as a name.
fn could_be_either(command: &Command) -> bool {
    matches!(
        command,
        Command::Again
            | Command::Menu
            | Command::Yes
            | Command::No
            | Command::Clear(_)
            | Command::Study(_)
            | Command::Start(
                StartCommand::Daily
                    | StartCommand::Duel(_)
                    | StartCommand::Game(GameRequest::Coached(_))
            )
            | Command::List(ListCommand::Challenges(_))
    )
}

fn is_a_command(line: &str) -> CommandError {
    Name::new(line).map_or(AccountError::NameNeeded, AccountError::NameIsCommand).into()
}

fn as_a_name(line: &str) -> Result<Command, CommandError> {
    if ResumeCode::has_format(line.trim()) {
        return Err(AccountError::BadName(NameError::Secret).into());
    }
    Ok(Command::Set(Preference::Name(line.into())))
}
