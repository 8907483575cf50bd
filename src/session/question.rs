//! The questions that lie over an activity, and what counts as an answer.

use super::{CommandError, Prompt};
use crate::game::{Kind, Setting, Variant};
use crate::session::command::{self, Advice, Command, DuelRequest, GameRequest, Opponent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// With the consent that the player has given to the command that raised it.
    Size(Variant, Consent),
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

pub enum Cancel {
    Declined,
    Unfit(CommandError),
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

    /// For the disk. A question that holds a secret, or takes the host's rights, is not kept.
    pub fn written(&self) -> Option<String> {
        let command = match self {
            Self::Size(variant, _) => return Some(format!("size {}", variant.as_str())),
            Self::Variant => return Some("variant".into()),
            Self::Confirm(command) => &**command,
        };
        Some(match command {
            Command::Start(GameRequest::Unsized(variant)) => variant.as_str().into(),
            Command::Start(GameRequest::Ranked(kind)) => kind.to_string(),
            Command::Start(GameRequest::Practice(deal)) => deal.to_string(),
            Command::Again => "again".into(),
            Command::Retry(number) => format!("retry {number}"),
            Command::Menu => "menu".into(),
            Command::Daily => "daily".into(),
            Command::OpenRace(kind) => format!("race {kind}"),
            Command::Join(code, name) => {
                format!("join {code} {}", name.as_deref().unwrap_or_default())
            }
            Command::Watch(Some(target)) => format!("watch {target}"),
            Command::Duel(DuelRequest { opponent, setting }) => {
                let whom = match opponent {
                    Opponent::Anybody => String::new(),
                    Opponent::Player(typed) => typed.clone(),
                    Opponent::Bot(level) => format!("bot {}", <&str>::from(level)),
                };
                format!("duel {whom} {}", setting.map(|it| it.to_string()).unwrap_or_default())
            }
            Command::Advise(Advice::Hint) => "hint".into(),
            Command::Advise(Advice::Odds) => "odds".into(),
            _ => return None,
        })
    }

    pub fn read(written: &str) -> Option<Self> {
        match written.strip_prefix("size ").map(command::parse) {
            Some(Ok(Command::Start(GameRequest::Unsized(variant)))) => {
                Some(Self::Size(variant, Consent::NotAsked))
            }
            _ if written == "variant" => Some(Self::Variant),
            _ => command::parse(written).ok().map(|command| Self::Confirm(Box::new(command))),
        }
    }

    /// The command that an answer stands for, or `None` if this is no answer.
    pub fn answer(&self, command: &Command) -> Result<Option<Command>, Cancel> {
        let start = |kind: Kind| Command::Start(GameRequest::Ranked(kind));
        let meant = match (self, command) {
            (_, Command::No | Command::Stop) => return Err(Cancel::Declined),
            (Self::Confirm(meant), Command::Yes) => Command::clone(meant),
            (&Self::Size(variant, _), Command::Empty | Command::Yes) => {
                start(Kind::default_field(variant))
            }
            (&Self::Size(variant, _), &Command::Size([rows, cols, treasures])) => {
                let setting = Setting::new(rows, cols, treasures);
                start(Kind::Field(variant, setting.map_err(|error| Cancel::Unfit(error.into()))?))
            }
            (Self::Size(..), Command::Choice(_) | Command::Dig(_)) => {
                return Err(Cancel::Unfit(CommandError::SizeNeeded));
            }
            (Self::Variant, Command::Empty | Command::Choice(1)) => {
                start(Kind::Championship(Variant::Dig))
            }
            (Self::Variant, Command::Choice(2)) => start(Kind::Championship(Variant::Hotcold)),
            (Self::Variant, &Command::Start(GameRequest::Unsized(variant))) => {
                start(Kind::Championship(variant))
            }
            (Self::Variant, Command::Choice(_)) => {
                return Err(Cancel::Unfit(CommandError::VariantNeeded));
            }
            _ => return Ok(None),
        };
        Ok(Some(meant))
    }
}

/// Whether a question still stands after this command.
pub fn is_aside(command: &Command) -> bool {
    use Command as C;
    let is_list = matches!(
        command,
        C::Scores(_) | C::AllScores(_) | C::Ranking(_) | C::Me(_) | C::History(..) | C::Who(_)
    ) || matches!(
        command,
        C::Races(_) | C::InRoom(_, None) | C::Challenges(_) | C::StandingsOf(..) | C::Help(_)
    );
    let is_about_the_player = matches!(command, C::Set(_) | C::Admin(_) | C::Register { .. });
    let is_about_login = matches!(command, C::Key(_) | C::Pass(_) | C::Login(_) | C::Logout);
    matches!(command, C::Empty | C::Decline) || is_list || is_about_the_player || is_about_login
}
