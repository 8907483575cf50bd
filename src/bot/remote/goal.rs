//! What a program is sent to play, read from the line that a person would type.

use serde_json::Value;

use super::text;
use crate::command::{self, Command, GameRequest, StartCommand};
use crate::game::Kind;
use crate::locale::Lang;
use crate::players::{ChallengeCode, RoomCode};
use crate::view::text::Writer;

const PLAYABLE: &str =
    "a bot can play a game such as `dig` or `hunt`, `daily` or a `duel`, or `join CODE`";

#[derive(Clone, Debug)]
pub struct Goal {
    pub line: String,
    target: Target,
    /// How many games to play at most.
    pub games: usize,
    /// Whether a game that an earlier run has left is to be given up, and not played out.
    pub gives_up_old_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Solo,
    Duel,
    Daily,
    Challenge(ChallengeCode),
    /// A room of races, or a tournament.
    Room(RoomCode),
}

impl Goal {
    /// With no number of `games`, a challenge or a room is played to its end, and anything else once.
    pub fn read(
        typed: &str,
        games: Option<usize>,
        gives_up_old_game: bool,
    ) -> Result<Self, String> {
        let mut line = typed.replace(char::is_control, " ");
        let command =
            command::parse(&line).map_err(|error| Writer::text_of(&error, Lang::English))?;
        let Command::Start(start) = command else { return Err(PLAYABLE.into()) };
        let target = match start {
            StartCommand::Game(GameRequest::Unsized(variant)) => {
                // A person would be asked for the size.
                line = Kind::default_field(variant).to_string();
                Target::Solo
            }
            StartCommand::Game(_) => Target::Solo,
            StartCommand::Duel(_) => Target::Duel,
            StartCommand::Daily => Target::Daily,
            StartCommand::Join(code, _) => ChallengeCode::read(&code)
                .map(Target::Challenge)
                .or(RoomCode::read(&code).map(Target::Room))
                .ok_or("a room's code has four letters, and a challenge's six")?,
            _ => return Err(PLAYABLE.into()),
        };
        let usual = if matches!(target, Target::Solo | Target::Duel) { 1 } else { usize::MAX };
        Ok(Self { line, target, games: games.unwrap_or(usual), gives_up_old_game })
    }

    pub fn is_a_challenge(&self) -> bool {
        matches!(self.target, Target::Daily | Target::Challenge(_))
    }

    pub fn leads_to(&self, code: ChallengeCode) -> bool {
        self.target == Target::Challenge(code)
            || (self.target == Target::Daily && code.is_of_a_day())
    }

    /// The command that shows a challenge's table.
    pub fn table_command(&self) -> Option<String> {
        if let Target::Challenge(code) = self.target {
            Some(format!("standings {code}"))
        } else {
            None
        }
    }

    /// Whether the player is in the room that the line leads to, where games begin by themselves.
    pub fn is_in_its_room(&self, state: &Value) -> bool {
        match self.target {
            Target::Solo | Target::Daily | Target::Challenge(_) => false,
            Target::Duel => state["activity"] == "duelling" && state["question"].is_null(),
            Target::Room(code) => ["race", "tournament"]
                .iter()
                .any(|room| text(&state[room]["code"]) == code.as_str()),
        }
    }
}
