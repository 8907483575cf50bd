//! The JSON form of a tournament, and of the final tables of past ones.

use serde::Serialize;

use super::lists::Page;
use super::values::{Rfc3339, serialize_as};
use crate::coach::Level;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::matches::race::Phase;
use crate::matches::tournament::{Row, ShownPairing, Standings};
use crate::matches::{FinalRow, Format, PutOut};
use crate::paging;
use crate::players::{Name, RoomCode};
use crate::store::PastFinal;
use crate::time::Day;
use crate::view::state::TournamentView;

serialize_as!(TournamentView => Tournament<'_>, Standings => Tournament<'_>, Champions => FinalPage<'_>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tournament<'a> {
    code: RoomCode,
    format: Format,
    table: Kind,
    phase: Phase,
    round: usize,
    rounds: usize,
    /// The seconds until the round begins, while it waits for its players.
    starts_in: Option<u64>,
    /// The seconds until the round's limit, while it is played.
    seconds_left: Option<u64>,
    limit_seconds: u64,
    opener: Option<&'a Name>,
    you_are_opener: bool,
    you_may_run: bool,
    /// Whether the round waits for the player's `ready`.
    you_are_awaited: bool,
    hosted: bool,
    locked: bool,
    /// Whether a newcomer could enter now.
    open: bool,
    players: usize,
    pairings: Vec<&'a ShownPairing>,
    standings: Vec<&'a Row>,
    champion: Option<&'a Name>,
    /// Only those who may run the room are sent this.
    put_out: &'a [PutOut],
}

#[derive(Clone, Debug)]
pub struct Champions {
    /// The code that was asked for. Each table is then whole.
    pub code: Option<RoomCode>,
    pub finals: paging::Page<(Day, PastFinal)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FinalPage<'a> {
    #[serde(flatten)]
    page: Page,
    code: Option<RoomCode>,
    champions: Vec<Final<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Final<'a> {
    code: RoomCode,
    /// This is null for a series of races.
    format: Option<Format>,
    table: Kind,
    rounds: u32,
    at: Rfc3339,
    players: usize,
    champion: Option<&'a Name>,
    standings: Vec<FinalPlace<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FinalPlace<'a> {
    place: usize,
    id: PlayerId,
    name: &'a Name,
    bot: Option<Level>,
    points: u32,
    buchholz: Option<u32>,
}

/// This is the summary that a list of rooms shows, which has no rows.
impl<'a> From<&'a Standings> for Tournament<'a> {
    fn from(all: &'a Standings) -> Self {
        Self {
            code: all.code,
            format: all.format,
            table: all.kind,
            phase: all.phase,
            round: all.round,
            rounds: all.rounds,
            starts_in: all.starts_in.map(|left| left.as_secs()),
            seconds_left: all.time_left.map(|left| left.as_secs()),
            limit_seconds: all.limit.as_secs(),
            opener: all.opener.as_ref(),
            you_are_opener: false,
            you_may_run: false,
            you_are_awaited: false,
            hosted: all.is_hosted,
            locked: all.is_locked,
            open: all.is_open,
            players: all.rows.len(),
            pairings: Vec::new(),
            standings: Vec::new(),
            champion: all.champion().map(|player| &player.name),
            put_out: &[],
        }
    }
}

impl<'a> From<&'a TournamentView> for Tournament<'a> {
    fn from(view: &'a TournamentView) -> Self {
        Self {
            you_are_opener: view.is_opener,
            you_may_run: view.may_run_room,
            you_are_awaited: view.is_awaited(),
            pairings: view.pairings().collect(),
            standings: view.rows().collect(),
            put_out: if view.may_run_room { &view.standings.put_out } else { &[] },
            ..Self::from(&*view.standings)
        }
    }
}

impl<'a> From<&'a Champions> for FinalPage<'a> {
    fn from(Champions { code, finals }: &'a Champions) -> Self {
        Self {
            page: finals.into(),
            code: *code,
            champions: finals.items.iter().map(|(_, past)| past.into()).collect(),
        }
    }
}

impl<'a> From<&'a PastFinal> for Final<'a> {
    fn from(PastFinal { table, ended, players }: &'a PastFinal) -> Self {
        let place = |row: &'a FinalRow| FinalPlace {
            place: row.place,
            id: row.id,
            name: &row.name,
            bot: row.bot,
            points: row.points,
            buchholz: row.buchholz,
        };
        Self {
            code: table.code,
            format: table.format,
            table: table.kind,
            rounds: table.rounds,
            at: Rfc3339((*ended).into()),
            players: *players,
            champion: table.champion().map(|row| &row.name),
            standings: table.rows.iter().map(place).collect(),
        }
    }
}
