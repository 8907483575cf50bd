//! Events of a tournament. Its duels have those of any duel, and its room shares some with a race's.

use std::sync::Arc;

use serde::Serialize;

use crate::matches::tournament::{NamedPlayer, Standings};
use crate::players::{Name, RoomCode};
use crate::view::protocol::Champions;
use crate::view::state::TournamentView;
use crate::view::text::{Describe, Placement, Tone, Writer, fact, player_name, say};

/// # Tournaments
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum TournamentEvent {
    /// You are shown the open tournaments. This follows the first page of `races`, if any
    /// tournament is open.
    Tournaments {
        /// The tournaments, with no pairings and no standings.
        tournaments: Vec<Arc<Standings>>,
    },
    /// A tournament has opened.
    TournamentCode {
        /// The code that `join` takes.
        code: RoomCode,
    },
    /// You have joined a tournament.
    TournamentJoined,
    /// You are shown a tournament's table.
    TournamentStandings {
        /// The tournament, with its first ten rows and yours. The command `standings` gives all
        /// rows.
        tournament: Box<TournamentView>,
    },
    // Only live views get this.
    /// The message's `tournament` has changed. This event has no `text`, and does not come during
    /// your own duel.
    TournamentChanged,
    /// A round has been paired.
    RoundPaired {
        /// The round's number, from 1.
        round: usize,
        /// How many rounds there are to be.
        rounds: usize,
        /// Your opponent, or null.
        opponent: Option<NamedPlayer>,
        /// Whether you have a bye.
        bye: bool,
        /// The time until the round starts, or null if it has started.
        seconds_left: Option<u64>,
        #[serde(skip)]
        is_awaited: bool,
    },
    /// You are ready for your next duel.
    Ready,
    /// You have won the round without a duel, since your opponent has left.
    Walkover,
    /// You are out of the tournament, and have no more duels.
    KnockedOut,
    /// You are shown another pair's duel while you wait. Your `activity` is `watching` meanwhile.
    NowShowing {
        /// The names of its two players.
        names: [Name; 2],
    },
    /// You have sent `stop`, and are no longer shown others' duels.
    NotShowing,
    /// You have become the opener of your tournament's room.
    NowOpener,
    /// You are in a tournament's room, but don't play.
    OnlyWatching,
    /// The tournament has ended.
    TournamentEnded {
        /// The winner's name, or null.
        champion: Option<Name>,
        /// Your place, or null if you have none.
        place: Option<usize>,
        /// How many players are in the table.
        players: usize,
    },
    /// A yes to `confirm` would take you out of the tournament.
    LeavingTournament,
    /// You are shown the final tables of past tournaments and series.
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
