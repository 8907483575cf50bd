//! The questions that lie over an activity, and what counts as an answer.

use crate::command::{
    self, Advice, Command, DuelRequest, GameRequest, Opponent, PlayCommand, StartCommand,
    StudyCommand,
};
use crate::game::{Kind, Setting, Variant};
use crate::matches::tournament::Plan;
use crate::view::error::{CommandError, InputError};
use crate::view::state::Prompt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Asks for a board's size. Any consent to the command that raised it holds for the answer too.
    Size(Variant, Consent),
    /// Asks which game a championship is played in.
    Variant,
    /// A yes obeys the command.
    Confirm(Box<Command>),
}

/// Whether the player has already agreed to what a command costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

/// What a command means to the standing question.
pub enum Response {
    Means(Command),
    Declined,
    Unrelated,
}

impl Question {
    /// What the player has agreed to by answering. Naming a size is no consent to anything.
    pub fn consent(&self) -> Consent {
        match self {
            Self::Size(_, consent) => *consent,
            Self::Variant => Consent::NotAsked,
            Self::Confirm(_) => Consent::Given,
        }
    }

    pub fn prompt(&self) -> Prompt {
        match self {
            Self::Size(variant, _) => Prompt::Size(*variant),
            Self::Variant => Prompt::Variant,
            Self::Confirm(_) => Prompt::Confirm,
        }
    }

    /// Writes the question for the disk. One that holds a secret, or takes the host's rights, is not kept.
    pub fn written(&self) -> Option<String> {
        let command = match self {
            Self::Size(variant, _) => return Some(format!("size {}", variant.as_str())),
            Self::Variant => return Some("variant".into()),
            Self::Confirm(command) => &**command,
        };
        Some(match command {
            Command::Start(StartCommand::Game(GameRequest::Unsized(variant))) => {
                variant.as_str().into()
            }
            Command::Start(StartCommand::Game(GameRequest::Ranked(kind))) => kind.to_string(),
            Command::Start(StartCommand::Game(GameRequest::Practice(deal))) => deal.to_string(),
            Command::Start(StartCommand::Game(GameRequest::Coached(kind))) => {
                format!("practice {}", kind.map(|it| it.to_string()).unwrap_or_default())
            }
            Command::Study(StudyCommand::Puzzle) => "puzzle".into(),
            Command::Again => "again".into(),
            Command::Study(StudyCommand::Retry(number)) => format!("retry {number}"),
            Command::Menu => "menu".into(),
            Command::Start(StartCommand::Daily) => "daily".into(),
            Command::Start(StartCommand::Race(kind)) => format!("race {kind}"),
            Command::Start(StartCommand::Tournament(Plan { format, setting, rounds })) => {
                let rounds = rounds.map(|rounds| format!("rounds {rounds}")).unwrap_or_default();
                format!("tournament {format} {setting} {rounds}")
            }
            Command::Start(StartCommand::Join(code, name)) => {
                format!("join {code} {}", name.as_deref().unwrap_or_default())
            }
            Command::Start(StartCommand::Watch(Some(target))) => format!("watch {target}"),
            Command::Start(StartCommand::Duel(DuelRequest { opponent, setting })) => {
                let whom = match opponent {
                    Opponent::Anybody => String::new(),
                    Opponent::Player(typed) => typed.clone(),
                    Opponent::Bot(level) => format!("bot {}", <&str>::from(level)),
                };
                format!("duel {whom} {}", setting.map(|it| it.to_string()).unwrap_or_default())
            }
            Command::Play(PlayCommand::Advise(Advice::Hint)) => "hint".into(),
            Command::Play(PlayCommand::Advise(Advice::Odds)) => "odds".into(),
            Command::Play(PlayCommand::Advise(Advice::CellOdds(cell))) => format!("odds {cell}"),
            _ => return None,
        })
    }

    pub fn read(written: &str) -> Option<Self> {
        match written.strip_prefix("size ").map(command::parse) {
            Some(Ok(Command::Start(StartCommand::Game(GameRequest::Unsized(variant))))) => {
                Some(Self::Size(variant, Consent::NotAsked))
            }
            _ if written == "variant" => Some(Self::Variant),
            _ => command::parse(written).ok().map(|command| Self::Confirm(Box::new(command))),
        }
    }

    /// Whether a question still stands after this command, which is no answer to it.
    pub fn outlasts(command: &Command) -> bool {
        matches!(
            command,
            Command::Empty
                | Command::Decline
                | Command::Rules
                | Command::InRoom(_, None)
                | Command::List(_)
                | Command::Set(_)
                | Command::Account(_)
        )
    }

    /// Fails if the command is meant as an answer, but does not fit.
    pub fn response(&self, command: &Command) -> Result<Response, CommandError> {
        let start = |kind: Kind| Command::Start(StartCommand::Game(GameRequest::Ranked(kind)));
        let meant = match (self, command) {
            (_, Command::No | Command::Stop) => return Ok(Response::Declined),
            (Self::Confirm(meant), Command::Yes) => Command::clone(meant),
            (&Self::Size(variant, _), Command::Empty | Command::Yes) => {
                start(Kind::default_field(variant))
            }
            (&Self::Size(variant, _), &Command::Size([rows, cols, treasures])) => {
                start(Kind::Field(variant, Setting::new(rows, cols, treasures)?))
            }
            (Self::Size(..), Command::Choice(_) | Command::Play(PlayCommand::Dig(_))) => {
                return Err(InputError::SizeNeeded.into());
            }
            (Self::Variant, Command::Empty | Command::Choice(1)) => {
                start(Kind::Championship(Variant::Dig))
            }
            (Self::Variant, Command::Choice(2)) => start(Kind::Championship(Variant::Hotcold)),
            (Self::Variant, &Command::Start(StartCommand::Game(GameRequest::Unsized(variant)))) => {
                start(Kind::Championship(variant))
            }
            (Self::Variant, Command::Choice(_)) => return Err(InputError::VariantNeeded.into()),
            _ => return Ok(Response::Unrelated),
        };
        Ok(Response::Means(meant))
    }
}
