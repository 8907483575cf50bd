//! Events about challenges, homework and the daily board.

use jiff::civil::DateTime;
use serde::Serialize;

use crate::matches::challenge::{ChallengeTable, Offer, Share};
use crate::paging::Page;
use crate::players::{ChallengeCode, Name};
use crate::view::protocol::Rfc3339;
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say, time_left};

/// # Challenges
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum ChallengeEvent {
    /// You are offered challenges. This follows `menu`.
    Offers {
        /// Today's board, and up to three challenges that wait for you.
        challenges: Vec<Offer>,
    },
    /// You have opened a challenge.
    ChallengeCode(Box<Offer>),
    /// You are shown a page of the open challenges.
    Challenges(Page<Offer>),
    /// You are shown a challenge's table.
    ChallengeStandings(Box<ChallengeTable>),
    /// You are told your streak. This follows the table of a daily board that you have played.
    Streak {
        /// How many daily boards in a row you have tried.
        streak: usize,
    },
    /// You are given a line to share, which is in `text`. This follows `streak`.
    Share {
        #[serde(skip)]
        share: Share,
    },
    /// A yes to `confirm` would give up your game in a challenge.
    LeavingChallenge {
        /// Whether the game is on a board of your own. Otherwise it is your only try.
        own_board: bool,
    },
    /// Your try has run an hour past its challenge's close, or the host has withdrawn the
    /// challenge. You are back at the menu.
    TryExpired,
    /// You are told when a challenge closes. This follows `challenge_code`, and answers `extend`.
    ClosesAt {
        /// The challenge's code.
        code: ChallengeCode,
        /// The time, in RFC 3339.
        closes_at: Rfc3339,
        /// The same moment in the server's time zone.
        #[serde(skip)]
        local: DateTime,
    },
    /// You have closed a challenge, as the host.
    ChallengeClosed {
        /// The challenge's code.
        code: ChallengeCode,
    },
    /// A yes to `confirm` would delete a challenge and its table.
    Withdrawing {
        /// The challenge's code.
        code: ChallengeCode,
    },
    /// You have deleted a challenge, as the host.
    ChallengeWithdrawn {
        /// The challenge's code.
        code: ChallengeCode,
    },
    /// You have given a player a new try, as the host.
    TryGivenBack {
        /// The challenge's code.
        code: ChallengeCode,
        /// The player's name.
        name: Name,
    },
}

impl Describe for ChallengeEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Offers { challenges } => out.offers(challenges),
            Self::ChallengeCode(offer) => {
                let Offer { code, left, class, games, .. } = &**offer;
                fact!(out, "fact-challenge-code", code);
                let left = time_left(*left, out.lang);
                match (class, games) {
                    (Some(class), None) => say!(out, "homework-opened", code, left, class),
                    (None, None) => say!(out, "challenge-opened", code, left),
                    (Some(class), Some(games)) => {
                        say!(out, "homework-games-opened", code, left, class, games)
                    }
                    (None, Some(games)) => say!(out, "challenge-games-opened", code, left, games),
                }
            }
            Self::Challenges(page) => out.challenges(page),
            Self::ChallengeStandings(table) => out.challenge_table(table),
            Self::Streak { streak } => fact!(out, "fact-streak", streak),
            Self::Share { share } => out.share(share),
            Self::LeavingChallenge { own_board: false } => say!(out, "event-leaving-challenge"),
            Self::LeavingChallenge { own_board: true } => say!(out, "event-leaving-own-board"),
            Self::TryExpired => say!(out, "event-try-expired"),
            Self::ClosesAt { local, .. } => {
                let time = local.strftime("%H:%M").to_string();
                say!(out, "event-closes-at", date = local.date().to_string(), time);
            }
            Self::ChallengeClosed { code } => say!(out, "event-challenge-closed", code),
            Self::Withdrawing { code } => say!(out, "event-withdrawing", code),
            Self::ChallengeWithdrawn { code } => say!(out, "event-challenge-withdrawn", code),
            Self::TryGivenBack { code, name } => say!(out, "event-try-given-back", code, name),
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Offers { .. } | Self::ChallengeCode(_) => Tone::Notable,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::Challenges(_) | Self::ChallengeStandings(_) | Self::Offers { .. } => {
                Placement::Drawn
            }
            Self::Streak { .. } | Self::Share { .. } => Placement::Result,
            Self::LeavingChallenge { .. } | Self::Withdrawing { .. } => Placement::Question,
            _ => Placement::Message,
        }
    }
}
