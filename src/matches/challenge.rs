//! One secret board with one try for each registered player, or a number of boards of their own for
//! each. A try is a solo game with the stakes of its challenge, so nobody's move waits for another's.

use std::time::Duration;

use crate::coach::MeanCost;
use crate::game::{Deal, Ending, Kind, Variant};
use crate::ids::{GameId, PlayerId};
use crate::paging::Page;
use crate::players::{ChallengeCode, Class, Name};
use crate::time::{Calendar, DAY, Day, Timestamp};

pub const USUAL_TIME: Duration = DAY;
pub const LONGEST_TIME: Duration = Duration::from_secs(30 * DAY.as_secs());
/// The most boards of their own that a challenge can give each player.
pub const MAX_GAMES: u32 = 200;
/// A try that has begun in time may go on for this long after the close.
pub const GRACE: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub code: ChallengeCode,
    pub boards: Boards,
    /// A daily board has no opener.
    pub opener: Option<PlayerId>,
    /// The class whose homework this is.
    pub class: Option<Class>,
    pub day: Option<Day>,
    pub opened: Timestamp,
    pub closes: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Boards {
    /// Everybody plays this one, and is ranked by score.
    Shared(Deal),
    /// Each player is dealt so many at random, and is ranked by their mean cost.
    Own { kind: Kind, games: u32 },
}

/// What one player has played of a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tried {
    pub ended: u32,
    pub is_playing: bool,
}

/// How far a player has come in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Try {
    /// The player has not begun.
    Untried,
    /// The player is in a game, or between two boards of their own.
    Playing,
    /// The player has no game left to play.
    Over,
}

/// All that one player may know of a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub code: ChallengeCode,
    pub kind: Kind,
    /// The number of boards of their own that each player gets, unless all share one.
    pub games: Option<u32>,
    pub opener: Option<Name>,
    pub class: Option<Class>,
    pub day: Option<Day>,
    pub opened: Timestamp,
    pub closes: Timestamp,
    /// The time until it closes, which is zero once it has.
    pub left: Duration,
    pub players: usize,
    pub own: Try,
    /// How many of the player's games have ended.
    pub played: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TryRow {
    /// People are ranked once they have won a shared board, or have a cost for each of their own.
    /// Programs are ranked only in homework, and there after any people.
    pub rank: Option<usize>,
    pub player: PlayerId,
    pub name: Name,
    pub is_program: bool,
    pub game: GameId,
    pub is_over: bool,
    /// On boards of their own, a player has no ending, and the score is that of all of their games.
    pub ending: Option<Ending>,
    pub score: u32,
    /// How many of the player's games have ended.
    pub played: u32,
    /// The mean cost of those, once each has its own.
    pub cost: Option<MeanCost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeTable {
    pub offer: Offer,
    pub asker: PlayerId,
    /// Somebody can still play its board.
    pub is_secret: bool,
    /// The asker's row is always among these, even if it belongs on another page.
    pub rows: Page<TryRow>,
}

/// A daily result in one line. It has no cell in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub day: Day,
    pub kind: Kind,
    /// The score and the rank, if it was won.
    pub won: Option<(u32, Option<usize>)>,
    pub players: usize,
    pub streak: usize,
}

impl Boards {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Shared(deal) => deal.kind(),
            Self::Own { kind, .. } => *kind,
        }
    }

    pub fn own_games(&self) -> Option<u32> {
        if let Self::Own { games, .. } = self { Some(*games) } else { None }
    }

    /// How many games each player has.
    pub fn games(&self) -> u32 {
        self.own_games().unwrap_or(1)
    }

    pub fn progress(&self, tried: Tried) -> Try {
        match tried {
            Tried { ended: 0, is_playing: false } => Try::Untried,
            Tried { ended, is_playing: false } if ended >= self.games() => Try::Over,
            _ => Try::Playing,
        }
    }

    /// Whether the player has a game left, and is not in one.
    pub fn has_next(&self, tried: Tried) -> bool {
        !tried.is_playing && tried.ended < self.games()
    }
}

impl Challenge {
    /// The daily boards take turns among dig, hotcold and hunt.
    pub fn daily(calendar: &Calendar, now: Timestamp, seed: u64) -> Self {
        let day = calendar.day(now);
        let kind = match day.since_1970().rem_euclid(3) {
            0 => Kind::default_field(Variant::Dig),
            1 => Kind::default_field(Variant::Hotcold),
            _ => Kind::Hunt,
        };
        Self {
            code: ChallengeCode::of_day(day.since_1970()),
            boards: Boards::Shared(Deal::Seeded(kind, seed)),
            opener: None,
            class: None,
            day: Some(day),
            opened: now,
            closes: calendar.end(day),
        }
    }

    /// No try goes on past this.
    pub fn deadline(&self) -> Timestamp {
        self.closes + GRACE
    }

    pub fn offer(
        &self,
        opener: Option<Name>,
        players: usize,
        tried: Tried,
        now: Timestamp,
    ) -> Offer {
        let Self { code, boards, day, opened, closes, class, .. } = self.clone();
        Offer {
            code,
            kind: boards.kind(),
            games: boards.own_games(),
            opener,
            class,
            day,
            opened,
            closes,
            left: closes - now,
            players,
            own: if now < self.deadline() || tried == Tried::default() {
                boards.progress(tried)
            } else {
                Try::Over
            },
            played: tried.ended,
        }
    }
}

impl TryRow {
    /// Its name in the JSON and in reports, in a challenge that has so many boards of one's own.
    pub fn status(&self, own_games: Option<u32>) -> &'static str {
        match own_games {
            _ if !self.is_over => "playing",
            Some(games) if self.played >= games => "finished",
            _ => Ending::or_abandoned(self.ending),
        }
    }
}

impl ChallengeTable {
    pub fn own(&self) -> Option<&TryRow> {
        self.rows.items.iter().find(|row| row.player == self.asker)
    }

    /// Returns `None` unless this is a daily board that the asker has played.
    pub fn share(&self, streak: usize) -> Option<Share> {
        let own = self.own().filter(|own| own.is_over)?;
        let day = self.offer.day?;
        let won = (own.ending == Some(Ending::Won)).then_some((own.score, own.rank));
        Some(Share { day, kind: self.offer.kind, won, players: self.rows.total, streak })
    }
}
