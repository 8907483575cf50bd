//! What every kind of match has to offer, so that a room can run it.

use std::net::IpAddr;
use std::sync::Arc;

use super::{Entrant, FinalTable, GameEntry, Removal, RevealedGame, Seat, Tag};
use crate::game::{Game, Kind, Move, MoveError, Played, Seen};
use crate::ids::{GameId, PlayerId};
use crate::limits::Address;
use crate::players::{Name, ResumeCode, Who};
use crate::time::RunningTime;

/// The rules of shared play, as a state machine: an action and the time go in, and a list of what
/// has happened comes out.
pub trait Match: Send + 'static {
    type Action: From<CommonAction> + From<Move>;
    type Event: Clone + Send;
    type View;

    fn apply(
        &mut self,
        by: PlayerId,
        action: Self::Action,
        now: RunningTime,
    ) -> Result<Vec<Happened<Self::Event>>, Refused>;

    /// Lets time pass. The room calls this twice a second, and before any action past the deadline.
    fn advance(&mut self, now: RunningTime) -> Vec<Happened<Self::Event>>;

    /// When time alone will next change something. This is `None` once the match has closed.
    fn deadline(&self) -> Option<RunningTime>;

    /// All that this viewer may know.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// The JSON that a restart needs besides the games themselves, or `None` if there is nothing to keep.
    fn saved(&self) -> Option<String>;

    fn kind(&self) -> Kind;

    /// The seats of the players and bots who have not left.
    fn seats(&self) -> impl Iterator<Item = &Seat>;

    /// The player's game, if it is their turn to move in it.
    fn game_to_play(&self, player: PlayerId) -> Option<&Game>;

    /// The room, and the thinking of its bots, come out of this address's share.
    fn opened_from(&self) -> IpAddr;

    /// The bots of the host's own room think out of no address's share.
    fn is_hosted(&self) -> bool {
        false
    }

    /// All whom the room's tables name, or would name if they were not hidden.
    fn listed_names(&self) -> Vec<(PlayerId, Name)> {
        Vec::new()
    }

    /// Whether the room's lists have the player's name, so that a removal would change them.
    fn lists(&self, _: PlayerId) -> bool {
        false
    }

    fn is_closed(&self) -> bool {
        self.deadline().is_none()
    }

    fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.seats().find(|seat| seat.id() == player)
    }

    fn holder_of(&self, code: ResumeCode) -> Option<&Who> {
        self.seats().find(|seat| seat.code == Some(code)).map(|seat| &seat.who)
    }
}

/// The actions that every kind of match takes.
#[derive(Clone, Debug)]
pub enum CommonAction {
    /// The player is connected again, has a new name, or has registered.
    Appear(Entrant),
    /// Takes the seat that has this code, whoever had it.
    Claim(Entrant, ResumeCode),
    NewCode(ResumeCode),
    /// The player's connection has ended.
    StepAway,
    /// Closes the match to make way for another, if nobody would notice.
    CloseIfDormant,
    Rule(Ruling),
}

/// What the host has decided about a player, for the whole server.
#[derive(Clone, Debug)]
pub enum Ruling {
    Rename(PlayerId, Name),
    /// The player leaves, and is in no list until they join again.
    Expel(PlayerId),
    /// Expels everybody at this address, also those who are away.
    Ban(Address),
    Remove(Removal),
    Undo(Removal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(PlayerId),
    /// The wall, or a list of rooms.
    Public,
}

/// What a match asks its room to carry out.
#[derive(Debug)]
pub enum Happened<E> {
    /// A game has begun, changed or ended, which goes to the journal.
    Game(GameEntry),
    Moved(Box<MoveMade>),
    /// The board of these games is no longer secret.
    Revealed(Vec<RevealedGame>),
    /// A race has ended in which so many have made no move. The record has no game of theirs, so
    /// these games, which have earned a point for each of them, keep their number.
    IdleRacers(Vec<GameId>, u32),
    /// A tournament or a series has ended, and its table is kept.
    Final(Box<FinalTable>),
    /// The match has to be saved again.
    Changed,
    /// The view is out of date. The audience is woken at the next tick, so that the cost of a move
    /// does not grow with its size.
    ViewChanged,
    /// A clock is running, so a restart has to know until when the server ran.
    Ticked,
    /// Only the player who acted is told this.
    Answer(E),
    /// Everybody is told this at once.
    News(E),
    /// Only these two are woken at once, and find it in their view. The event is for the log.
    Concerns([PlayerId; 2], E),
}

impl<E> Happened<E> {
    /// Makes this of a match that lies inside another.
    pub fn map<Outer>(self, wrap: impl FnOnce(E) -> Outer) -> Happened<Outer> {
        match self {
            Self::Game(entry) => Happened::Game(entry),
            Self::Moved(made) => Happened::Moved(made),
            Self::Revealed(games) => Happened::Revealed(games),
            Self::Final(table) => Happened::Final(table),
            Self::IdleRacers(games, count) => Happened::IdleRacers(games, count),
            Self::Changed => Happened::Changed,
            Self::ViewChanged => Happened::ViewChanged,
            Self::Ticked => Happened::Ticked,
            Self::Answer(event) => Happened::Answer(wrap(event)),
            Self::News(event) => Happened::News(wrap(event)),
            Self::Concerns(players, event) => Happened::Concerns(players, wrap(event)),
        }
    }
}

/// A move, for the log and the host's console.
#[derive(Debug)]
pub struct MoveMade {
    pub who: Who,
    pub game: Tag,
    pub played: Played,
    /// The board after the move.
    pub seen: Arc<Seen>,
}

/// Why a match does not allow an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Closed,
    Full,
    Locked,
    Barred,
    NotBarred,
    NotMember,
    NotOpener,
    NotHost,
    /// The player who would be put out is the host.
    IsHost,
    WrongCode,
    Running,
    NotRunning,
    NobodyRaces,
    TooFewPlayers,
    /// No race has been run since the series began.
    NoSeries,
    TooManyBots,
    BadLimit,
    /// The member has no board in this race.
    NotPlaying,
    NoOpponent,
    NotYourTurn,
    Move(MoveError),
}
