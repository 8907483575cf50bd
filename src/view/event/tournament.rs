//! Events of a tournament. Its duels have those of any duel, and its room shares some with a race's.

use std::sync::Arc;

use serde::Serialize;

use crate::matches::tournament::{NamedPlayer, Standings};
use crate::players::{Name, RoomCode};
use crate::view::protocol::Champions;
use crate::view::state::TournamentView;
use crate::view::text::{Describe, Placement, Tone, Writer, fact, player_name, say};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum TournamentEvent {
    Tournaments {
        tournaments: Vec<Arc<Standings>>,
    },
    TournamentCode {
        code: RoomCode,
    },
    TournamentJoined,
    TournamentStandings {
        tournament: Box<TournamentView>,
    },
    /// Only live views get this. The view state has what has changed.
    TournamentChanged,
    RoundPaired {
        round: usize,
        rounds: usize,
        opponent: Option<NamedPlayer>,
        bye: bool,
        /// The time until the round begins, unless it has.
        seconds_left: Option<u64>,
        #[serde(skip)]
        is_awaited: bool,
    },
    Ready,
    Walkover,
    KnockedOut,
    NowShowing {
        names: [Name; 2],
    },
    NotShowing,
    NowOpener,
    OnlyWatching,
    TournamentEnded {
        champion: Option<Name>,
        place: Option<usize>,
        players: usize,
    },
    LeavingTournament,
    Champions(Box<Champions>),
}

impl Describe for TournamentEvent {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::Tournaments { tournaments } => out.tournaments(tournaments),
            Self::TournamentCode { code } => fact!(out, "fact-tournament-code", code),
            Self::TournamentJoined => say!(out, "tournament-joined"),
            Self::TournamentStandings { tournament } => out.tournament(tournament),
            Self::TournamentChanged => {}
            Self::RoundPaired { round, rounds, opponent, bye, seconds_left, is_awaited } => {
                match opponent {
                    Some(opponent) => say!(
                        out,
                        "tournament-you-meet",
                        round,
                        rounds,
                        name = player_name(opponent)
                    ),
                    None if *bye => say!(out, "tournament-your-bye", round, rounds),
                    None => say!(out, "tournament-round-paired", round, rounds),
                }
                if let Some(seconds) = seconds_left.filter(|_| *is_awaited) {
                    say!(out, "tournament-type-ready", seconds);
                }
            }
            Self::Ready => say!(out, "tournament-ready"),
            Self::Walkover => say!(out, "tournament-walkover"),
            Self::KnockedOut => say!(out, "tournament-knocked-out"),
            Self::NowShowing { names: [name, other] } => {
                say!(out, "tournament-now-showing", name, other)
            }
            Self::NotShowing => say!(out, "tournament-not-showing"),
            Self::NowOpener => say!(out, "tournament-now-opener"),
            Self::OnlyWatching => say!(out, "tournament-only-watching"),
            Self::TournamentEnded { champion, place, players } => {
                say!(out, "tournament-ended");
                out.champion(champion.as_ref());
                if let Some(place) = place {
                    fact!(out, "fact-place", place, of = players);
                }
            }
            Self::LeavingTournament => say!(out, "tournament-leaving"),
            Self::Champions(champions) => out.champions(champions),
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::TournamentCode { .. } | Self::RoundPaired { .. } => Tone::Notable,
            Self::TournamentEnded { .. } => Tone::Good,
            _ => Tone::Plain,
        }
    }

    fn placement(&self) -> Placement {
        match self {
            Self::TournamentStandings { tournament }
                if tournament.row_limit == TournamentView::ALL_ROWS =>
            {
                Placement::Text
            }
            Self::Champions(champions) if champions.code.is_some() => Placement::Text,
            Self::LeavingTournament => Placement::Question,
            Self::Walkover | Self::NotShowing | Self::NowOpener | Self::OnlyWatching => {
                Placement::Message
            }
            _ => Placement::Drawn,
        }
    }
}
