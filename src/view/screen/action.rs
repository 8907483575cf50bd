//! What a key or a click can do, and the tabs and dialogs that it can lead to.

use std::time::Duration;

use crate::command::Command;
use crate::game::Kind;
use crate::hall::Presence;
use crate::ids::{GameId, PlayerId};
use crate::matches::Format;
use crate::matches::challenge::Offer;
use crate::players::{ChallengeCode, Name, RoomCode};
use crate::view::terminal::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Nothing,
    /// Gives the session a command, as if the player had typed it.
    Send(Command),
    /// Asks the session for data that the present page shows. This opens no page.
    Load(Command),
    Open(Dialog),
    ShowTab(Tab),
    /// Closes the dialog, or else the page.
    Close,
    /// Shows a message that the session has no part in.
    Tell(String),
    /// Does what this key does. A click on the key bar comes as this.
    Press(Key),
    /// Selects a row that was clicked, and then does what the click has asked for.
    Select(Selection, Box<Action>),
}

/// A row in one of the lists of a page or a dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub list: usize,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Tab {
    Play,
    Together,
    Challenges,
    Scores,
    Me,
    Players,
}

/// A menu, a form or a question that lies over the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// What Esc opens at the menu, and in a game.
    MainMenu,
    GameMenu,
    Settings,
    /// The ways to find an opponent.
    Opponents(Kind),
    Invitation,
    Player(Box<Presence>),
    /// What the host can do about a player.
    Manage(PlayerId, Name),
    Race(RoomCode, Kind),
    Bots,
    /// A game that has ended, and its player unless that is obvious.
    PastGame(GameId, Option<(PlayerId, Name)>),
    /// A member of the room, with their place in its last race if they have one.
    Racer(PlayerId, Name, Option<usize>),
    Challenge(Box<Offer>),
    NewGame(Draft),
    Text(Field),
    /// The session's questions: whether the player is sure, and which championship they mean.
    Confirm,
    Variant,
    /// Asks before a command that the session would obey at once.
    Warning(String, Box<Command>),
    /// A key is shown only once, so nothing but the player closes this. The command follows that.
    NewKey(String, Option<Box<Command>>),
    /// A text, with any command that the player may want to give.
    Note(String, Option<Box<Command>>),
}

/// A game that is being set up in a form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub kind: Kind,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Solo,
    /// The session has asked for the size.
    Answer,
    Race,
    NextRace,
    /// A Swiss may be given a number of rounds.
    Tournament(Format, Option<u8>),
    /// A challenge is open for this time, and may give each player so many boards of their own.
    Challenge(Duration, Option<u64>),
    Duel,
}

/// A form's line of text. While it is open, what is typed goes there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    /// The session has asked for the name under which a result enters a top ten.
    ResultName,
    /// A guest who has picked a challenge goes on to it once they have registered.
    Register(Option<ChallengeCode>),
    Key,
    Code,
    Seed(Kind),
    /// The name that the host gives to this player.
    Rename(PlayerId),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Send(command)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

/// Lets each subject's command stand wherever an action is wanted.
macro_rules! actions_from_commands {
    ($($variant:ident($command:ident)),+) => {$(
        impl From<crate::command::$command> for Action {
            fn from(command: crate::command::$command) -> Self {
                Self::Send(Command::$variant(command))
            }
        }
    )+};
}

actions_from_commands! {
    Play(PlayCommand), Start(StartCommand), List(ListCommand), Study(StudyCommand),
    Account(AccountCommand), Set(Preference), Room(RoomCommand), Seek(Seek)
}
