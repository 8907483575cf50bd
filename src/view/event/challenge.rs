//! Events about challenges, homework and the daily board.

use jiff::civil::DateTime;
use serde::Serialize;

use crate::matches::challenge::{ChallengeTable, Offer, Share};
use crate::paging::Page;
use crate::players::{ChallengeCode, Name};
use crate::view::protocol::Rfc3339;
use crate::view::text::{Describe, Placement, Tone, Writer, fact, say, time_left};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum ChallengeEvent {
    /// Lists what the menu offers besides its games.
    Offers {
        challenges: Vec<Offer>,
    },
    ChallengeCode(Box<Offer>),
    Challenges(Page<Offer>),
    ChallengeStandings(Box<ChallengeTable>),
    Streak {
        streak: usize,
    },
    Share {
        #[serde(skip)]
        share: Share,
    },
    /// Warns that the player would give up their one try, or one of their own boards.
    LeavingChallenge {
        own_board: bool,
    },
    TryExpired,
    ClosesAt {
        code: ChallengeCode,
        closes_at: Rfc3339,
        /// The same moment in the server's time zone.
        #[serde(skip)]
        local: DateTime,
    },
    ChallengeClosed {
        code: ChallengeCode,
    },
    Withdrawing {
        code: ChallengeCode,
    },
    ChallengeWithdrawn {
        code: ChallengeCode,
    },
    TryGivenBack {
        code: ChallengeCode,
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
