//! What a program is sent to play, read from the line that a person would type.

use serde_json::Value;

use super::text;
use crate::command::{self, Command, GameRequest, StartCommand};
use crate::game::Kind;
use crate::locale::Lang;
use crate::players::{ChallengeCode, RoomCode};
use crate::view::text::Writer;

#[derive(Clone, Debug)]
pub struct Goal {
    pub line: String,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Solo,
    Duel,
    /// The daily board, homework, or a player's challenge.
    Challenge,
    /// A room of races, or a tournament.
    Room(RoomCode),
}

impl Goal {
    pub fn read(typed: &str) -> Result<Self, String> {
        let other = || {
            "a bot can play a game such as `dig` or `hunt`, `daily` or a `duel`, or `join CODE`"
                .to_owned()
        };
        let mut line = typed.replace(char::is_control, " ");
        let command =
            command::parse(&line).map_err(|error| Writer::text_of(&error, Lang::English))?;
        let Command::Start(start) = command else { return Err(other()) };
        let sort = match start {
            StartCommand::Game(GameRequest::Unsized(variant)) => {
                // A person would be asked for the size.
                line = Kind::default_field(variant).to_string();
                Sort::Solo
            }
            StartCommand::Game(_) => Sort::Solo,
            StartCommand::Duel(_) => Sort::Duel,
            StartCommand::Daily => Sort::Challenge,
            StartCommand::Join(code, _) if ChallengeCode::read(&code).is_some() => Sort::Challenge,
            StartCommand::Join(code, _) => Sort::Room(
                RoomCode::read(&code)
                    .ok_or("a room's code has four letters, and a challenge's six")?,
            ),
            _ => return Err(other()),
        };
        Ok(Self { line, sort })
    }

    /// The games to play if the user gives no number. A challenge or a room is played to its end.
    pub fn usual_games(&self) -> usize {
        match self.sort {
            Sort::Solo | Sort::Duel => 1,
            Sort::Challenge | Sort::Room(_) => usize::MAX,
        }
    }

    /// Whether the player is where the line leads, and has only to wait for the next game.
    pub fn is_awaited(&self, state: &Value) -> bool {
        match self.sort {
            Sort::Solo | Sort::Challenge => false,
            Sort::Duel => state["activity"] == "duelling" && state["question"].is_null(),
            Sort::Room(code) => ["race", "tournament"]
                .iter()
                .any(|room| text(&state[room]["code"]) == code.as_str()),
        }
    }
}
