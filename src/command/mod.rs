//! Parses a typed line, in any language, into a [`Command`]. The session then carries it out.

mod arguments;
mod completion;
mod duel;
mod parse;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod tournament;
mod verb;
mod vocabulary;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use completion::{completions, is_only_an_answer};
pub use parse::{is_lettered_cell, parse, secret_start};
pub use tokens::arrow_char;
pub use verb::Verb;

use crate::coach::Level;
use crate::game::{Cell, Deal, Direction, Kind, LayoutError, Setting, SettingError, Variant};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::Scope;
use crate::leaderboard::rankings::Ranking;
use crate::locale::Lang;
use crate::matches::WallChoice;
use crate::matches::tournament::Plan;
use crate::players::{ChallengeCode, Key, ResumeCode, RoomCode};

/// How a connection is shown the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum View {
    #[default]
    Plain,
    Compact,
    Screen,
    Json,
}

// The names in serde are in the data file and in the protocol.
/// Which keys play on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Keys {
    #[default]
    Arrows,
    Vi,
}

// The names in serde are in the data file and in the protocol.
/// Which characters a terminal is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    Ascii,
    Unicode,
}

/// Codes, names and secrets are kept as they were typed. A `usize` in a list's command is its page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Empty,
    Yes,
    No,
    /// The line is one number, such as a choice from the menu.
    Choice(u64),
    /// The line is three numbers: rows, columns and treasures.
    Size([u64; 3]),
    Again,
    Menu,
    Stop,
    Quit,
    /// Shows the standings of the room or the challenge that the player is in.
    Standings,
    /// Shows the help of the current or last game.
    Rules,
    /// Says no to an invitation to a duel.
    Decline,
    /// Tells a tournament that its next round may begin.
    Ready,
    /// Gives up a tournament's duel, and stays in the tournament. Elsewhere it is `Menu`.
    Resign,
    /// Moves through a replay.
    Seek(Seek),
    Play(PlayCommand),
    Start(StartCommand),
    List(ListCommand),
    Study(StudyCommand),
    Account(AccountCommand),
    Set(Preference),
    /// Runs the room that the player is in.
    Room(RoomCommand),
    /// Runs the room that has this code. With no command, it shows that room's standings.
    InRoom(String, Option<RoomCommand>),
    OpenChallenge(ChallengeRequest),
    /// With no scope, `Clear` and `Restore` mean the table of the current or last game.
    Clear(Option<Scope>),
    Restore(Option<Scope>),
    Host(HostCommand),
}

impl Command {
    /// Whether this is `resume` with that code.
    pub fn resumes(&self, code: ResumeCode) -> bool {
        matches!(self, Self::Start(StartCommand::Resume(typed)) if ResumeCode::read(typed) == Some(code))
    }
}

/// What a player does in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Dig(Cell),
    Mark(Cell),
    Steps(Vec<Direction>),
    Advise(Advice),
}

/// Begins an activity in place of the present one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartCommand {
    Game(GameRequest),
    Race(Kind),
    Tournament(Plan),
    /// Joins the room or the challenge that has this code, under any name that follows it.
    Join(String, Option<String>),
    Daily,
    Duel(DuelRequest),
    /// Names a player or a room. With neither, a racer watches their own race in place of playing.
    Watch(Option<String>),
    Resume(String),
}

/// Shows something, and changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListCommand {
    Help(Topic),
    Me(usize),
    /// Names a player, unless the history is the asker's own.
    History(Option<String>, usize),
    /// With no kind, it shows the table of the current or last game.
    Scores(Option<Kind>),
    AllScores(usize),
    Ranking(RankingRequest),
    Who(usize),
    Races(usize),
    Challenges(usize),
    /// Lists the past tournaments and series, or those that had this code.
    Champions(Option<RoomCode>, usize),
    /// Shows the standings of the challenge that has this code.
    StandingsOf(String, usize),
    /// These two have no verb. The screen sends them by itself, to keep its menu and its wall fresh.
    Lobby,
    Wall,
}

/// Looks back on a game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    Replay(Which),
    /// With no id, it reviews the replay that is open, or else the last game.
    Review(Option<GameId>),
    /// Explains the move with this number, in the game that was last reviewed or ended.
    Lesson(u32),
    /// Plays that game on from before the move with this number.
    Retry(u32),
    /// Plays on from before one of the player's own costly moves.
    Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountCommand {
    /// Makes a key. To replace one, the player gives the old one.
    Key(Option<String>),
    Login(String),
    Logout,
    Pass(PassRequest),
    /// With no name, it registers the player's present one.
    Register {
        name: Option<String>,
        is_program: bool,
    },
    /// Asks for the host's rights, with the token.
    Admin(String),
}

/// Names a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    Last,
    /// The game has this rank or place in the list that was shown last.
    Listed(usize),
    Game(GameId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRequest {
    Unsized(Variant),
    Ranked(Kind),
    Practice(Deal),
    /// Practice on a new board, with the coach's comments. With no kind, it is that of the last game.
    Coached(Option<Kind>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingRequest {
    pub kind: Option<Kind>,
    pub ranking: Ranking,
    pub class: Option<String>,
    pub page: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeRequest {
    pub kind: Kind,
    pub time: Option<Duration>,
    /// How many boards of their own each player gets, unless all are to share one.
    pub games: Option<u64>,
    pub class: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AmendmentRequest {
    Close,
    Extend(Duration),
    Withdraw,
    /// Gives this player their try back.
    GiveBack(String),
}

/// What a browser asks, so that it need not keep a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PassRequest {
    Issue {
        key: Key,
        is_own_device: bool,
    },
    /// Asks whose key or pass this is.
    Check(String),
    ShowKey,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelRequest {
    pub opponent: Opponent,
    pub setting: Option<Setting>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Anybody,
    Player(String),
    Bot(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preference {
    Name(String),
    Lang(Lang),
    View(View),
    Color(bool),
    Keys(Keys),
    /// With no choice, the terminal decides.
    Glyphs(Option<Glyphs>),
    Trail(bool),
    News(bool),
    Watchable(bool),
    Invitable(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostCommand {
    Announce(String),
    Kick(String),
    /// With nobody named, lists the bans.
    Ban(Option<String>),
    Unban(String),
    /// Holds the player and the new name in one text, since both may have spaces.
    Rename(String),
    RemoveRank(Option<Kind>, usize),
    RemoveGame(GameId),
    RemovePlayer(String),
    /// With no number, it undoes the last removal.
    Undo(Option<u64>),
    /// With no choice, it tells what the wall shows.
    Wall(Option<WallChoice>),
    MembersOnly(bool),
    Amend(ChallengeCode, AmendmentRequest),
    Stats,
    Top(Whom),
}

/// Whom the host's live screen shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whom {
    Everybody,
    Named(String),
    /// The screen goes on following a player by their id, also after they have left.
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Start,
    End,
    Finish,
    Limit(Duration),
    Bot(Level),
    Lock(bool),
    /// With no kind, the room plays the same game again.
    Again(Option<Kind>),
    PutOut(String),
    Admit(String),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Next,
    Back,
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Odds,
    CellOdds(Cell),
    Hint,
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Commands,
    Dig,
    Hotcold,
    Championship,
    Hunt,
    Duel,
    Scores,
    Rankings,
    Race,
    Tournament,
    Challenge,
    Watch,
    Coach,
    Player,
    Settings,
    Keys,
    Admin,
    Top,
}

impl From<Kind> for Topic {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Field(Variant::Dig, _) => Self::Dig,
            Kind::Field(Variant::Hotcold, _) => Self::Hotcold,
            Kind::Championship(_) => Self::Championship,
            Kind::Hunt => Self::Hunt,
            Kind::Duel(_) => Self::Duel,
        }
    }
}

/// Why a line is no command. Any word of the player's in here is short and printable.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum ParseError {
    /// The line starts with no known command.
    UnknownCommand { word: String, nearest: Option<String> },
    /// The command lacks something that it needs.
    Incomplete(Verb),
    /// The command has a word that does not fit there.
    UnexpectedWord(Verb, String),
    /// The line is bare numbers that are no choice, cell or size.
    BadNumbers,
    /// The rows, the columns or the treasures are out of range.
    BadSize(SettingError),
    /// The layout after `at` breaks the rules.
    BadLayout(LayoutError),
    /// The cells after `at` cannot be read.
    BadPlaces(Verb),
    /// The seed is no whole number that fits in 64 bits.
    BadSeed,
    /// A race or a challenge takes no `seed` or `at`.
    PracticeRace,
    /// A duel takes an odd number of treasures.
    EvenTreasures,
    /// Only a Swiss takes `rounds`, and only from 1 to 20.
    BadRounds,
}

impl From<SettingError> for ParseError {
    fn from(error: SettingError) -> Self {
        Self::BadSize(error)
    }
}

impl From<LayoutError> for ParseError {
    fn from(error: LayoutError) -> Self {
        match error {
            LayoutError::Setting(error) => Self::BadSize(error),
            _ => Self::BadLayout(error),
        }
    }
}
