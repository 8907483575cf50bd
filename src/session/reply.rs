//! What has happened, as data. The views give it words.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::DateTime;

use super::{CommandError, Prompt, RaceView};
use crate::coach::{Comparison, DuelLesson, DuelReview, Hint, Lesson, Odds, Review};
use crate::game::{Cell, Deal, Distances, Ending, Kind, Move, Outcome, Seen};
use crate::hall::{News, Presence, Stats, WatchEnd};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::{Portrait, RankingPage, Rated, Standing};
use crate::leaderboard::{Scope, TopTen};
use crate::matches::challenge::{ChallengeTable, Offer, Share};
use crate::matches::duel::{self, Cause, Closure};
use crate::matches::race::Standings;
use crate::matches::{Feature, Removal, Stakes};
use crate::paging::Page;
use crate::players::{ChallengeCode, Key, Name, Pass, RaceCode, ResumeCode};
use crate::session::command::{Topic, View};
use crate::store::Summary;
use crate::time::{Day, Timestamp};

#[derive(Clone, Debug)]
pub struct Reply {
    pub events: Vec<Event>,
    pub prompt: Prompt,
    /// False for what comes between replies.
    pub asked: bool,
}

impl Reply {
    pub fn has_error(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Error(_)))
    }

    /// Whether this shows a game or a race going on.
    pub fn shows_play(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Board(_) | Event::Standings(..)))
    }

    /// Whether this is nothing but somebody's invitation.
    pub fn is_only_an_invitation(&self) -> bool {
        !self.asked && matches!(self.events[..], [Event::Remark(Remark::Invited { .. })])
    }

    /// What the command counts as against the rate limit.
    pub fn cost(&self) -> u32 {
        let cost = |event: &Event| match event {
            Event::Played(..) => 1,
            // The moves before it go to the disk again. After a longer pause, a page would redial.
            Event::Retrying { number, .. } => (number / 10).min(200),
            // This slows a guesser, and holds up no right code or key.
            Event::Error(
                CommandError::WrongCode | CommandError::WrongKey { .. } | CommandError::PassEnded,
            ) => 20,
            _ => 0,
        };
        self.events.iter().map(cost).sum::<u32>().max(1)
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Welcome {
        motd: Option<Arc<str>>,
    },
    Menu,
    Help(Topic),
    Started {
        kind: Kind,
        stakes: Stakes,
        resumed: bool,
    },
    ResumeCode(ResumeCode),
    /// With the lives that are left, in a hunt.
    Played(Outcome, Option<u8>),
    /// In a duel. A late dig was made at random.
    OpponentDug {
        name: Name,
        outcome: Outcome,
        is_late: bool,
    },
    /// Follows a duel's board.
    Turn {
        seen: Arc<Seen>,
        digger: Digger,
        opponent: Arc<Name>,
    },
    /// After a step that is not the last of its line.
    Distances(Distances),
    Marked(Cell, bool),
    /// A championship's finished board, before the next one.
    RoundWon(Arc<Seen>),
    Board(Arc<Seen>),
    Finished {
        kind: Kind,
        ending: Ending,
        score: u32,
    },
    SameBoard(Deal),
    /// The game is in the record.
    GameId(GameId),
    Key(Key),
    /// Whose it is, and the games with the days on which they ended.
    History(PlayerId, Name, Page<(Day, Summary)>),
    Me(Box<Portrait>),
    Standing(Box<Standing>),
    Rated(Rated),
    Ranking(Box<RankingPage>),
    /// What the menu offers besides its games.
    Offers(Vec<Offer>),
    ChallengeCode(Box<Offer>),
    Challenges(Page<Offer>),
    ChallengeTable(Box<ChallengeTable>),
    Streak(usize),
    Share(Share),
    Rank(Option<usize>),
    /// With the id of the player's new result.
    Table(TopTen, Option<GameId>),
    Tables(Page<TopTen>),
    Who {
        page: Page<Presence>,
        own: PlayerId,
        with_addresses: bool,
    },
    Races(Page<Arc<Standings>>),
    RaceCode(RaceCode),
    /// With the most rows to show, besides the player's own.
    Standings(RaceView, usize),
    /// The racer's place and the time left, in brief.
    RaceProgress(RaceView),
    Place {
        place: usize,
        of: usize,
    },
    /// In the room's series.
    Overall {
        place: usize,
        of: usize,
    },
    Replaying {
        name: Name,
        kind: Kind,
        at: usize,
        of: usize,
    },
    Odds(Arc<Seen>, Odds),
    Hint(Box<Hint>),
    Review(Kind, Option<GameId>, Box<Review>),
    Lesson(Box<Lesson>),
    DuelReview(Option<GameId>, Box<DuelReview>),
    DuelLesson(Box<DuelLesson>),
    /// The game's next move is tried a second time.
    Retrying {
        number: u32,
        was: Move,
    },
    Compared(Box<Comparison>),
    Stats(Box<Stats>),
    Bans(Vec<IpAddr>),
    News(News),
    Remark(Remark),
    Error(CommandError),
    Farewell(Farewell),
}

/// From whose side a duel is seen.
#[derive(Clone, Debug)]
pub enum Digger {
    /// With the time that is left for the dig.
    Oneself(Duration),
    Watched(Name),
}

/// An event that is one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    NameSet(Name),
    LangSet,
    ViewSet(View),
    ColorSet(bool),
    TrailSet(bool),
    NewsSet(bool),
    WatchableSet(bool),
    InvitableSet(bool),
    Cancelled,
    /// With what the game would then count as in an average, here and below.
    LeavingGame {
        counts_as: Option<u32>,
    },
    LeavingChallenge,
    TryExpired,
    GameExpired,
    /// With the date as the server's time zone has it.
    ClosesAt {
        code: ChallengeCode,
        closes: Timestamp,
        local: DateTime,
    },
    ChallengeClosed(ChallengeCode),
    Withdrawing(ChallengeCode),
    ChallengeWithdrawn(ChallengeCode),
    TryGivenBack(ChallengeCode, Name),
    GameWaits,
    LeavingRace,
    Unranking {
        counts_as: Option<u32>,
    },
    Registered {
        name: Name,
        is_program: bool,
    },
    NameOwned {
        wanted: Name,
        name: Name,
    },
    /// With the guest's name, if that could be registered.
    RegisterTip(Option<Name>),
    LoginFirst,
    NameWanted(Name),
    TableMissed {
        to_beat: u32,
    },
    TablesFull,
    ResultNotStored,
    NotYetStored,
    NowStored,
    NotKept,
    DiskFailing(bool),
    LoggedIn(Name),
    LoggedOut(Name),
    KeyRevoked,
    Pass(Pass),
    /// Whose key or pass it is.
    Owner {
        player: PlayerId,
        name: Name,
        is_registered: bool,
    },
    SshKeyTied(Name),
    SshKeyUntied,
    Clearing(Scope),
    Cleared(Scope),
    Restored(Scope),
    AdminGranted,
    Announced,
    Kicked {
        name: Name,
        from_room: bool,
    },
    Admitted(Name),
    AddressShared {
        address: IpAddr,
        players: usize,
        own: bool,
    },
    Banned(IpAddr),
    Unbanned(IpAddr),
    Removed(Removal, Name),
    Undone(Removal, Name),
    Renamed {
        was: Name,
        name: Name,
    },
    NameGiven(Name),
    WallSet(Feature),
    MembersOnlySet(bool),
    TakenOver,
    Idle(Duration),
    RaceOpened,
    Joined {
        is_late: bool,
    },
    NameTip,
    OnlyWatching,
    NowOpener,
    LimitSet {
        limit: Duration,
        is_running: bool,
    },
    LockSet(bool),
    RaceStarted,
    WaitingForOthers,
    RaceEnded,
    Rematch,
    LeftRoom,
    PutOut,
    RoomClosed,
    Watching(Name),
    NowPlaying(Name, Kind),
    NotPlaying(Name),
    WatchEnded(Name, WatchEnd),
    ReplayKeys,
    SeekingDuel(Kind),
    InvitationSent(Name, Kind),
    Invited {
        player: PlayerId,
        name: Name,
        /// Whether `duel` and the name would be read as something else.
        needs_id: bool,
        kind: Kind,
        time_left: Duration,
    },
    InvitationLapsed,
    Declined,
    DuelClosed(Closure),
    Hurry(Duration),
    /// The last of the late digs that are `left` loses.
    DugAtRandom {
        left: u8,
    },
    OpponentIs(Name, duel::Presence),
    OpponentRenamed(Name),
    LeavingDuel,
    /// With the duels that each has won since they met.
    DuelEnded {
        opponent: Name,
        ending: Ending,
        cause: Cause,
        wins: [u32; 2],
    },
    RematchAsked(Name),
    RematchWanted(Name),
    RematchLapsed(Name),
}

impl From<Remark> for Event {
    fn from(remark: Remark) -> Self {
        Self::Remark(remark)
    }
}

/// Why a connection ends. Its name is the `reason` in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Farewell {
    Quit,
    Idle,
    Kicked,
    Banned,
    Shutdown,
}

impl Farewell {
    /// Whether the player's game, or place in a room, waits for them.
    pub fn keeps_place(self) -> bool {
        matches!(self, Self::Idle | Self::Shutdown)
    }
}
