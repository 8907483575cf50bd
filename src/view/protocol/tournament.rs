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

/// A [tournament](rules.md#tournaments). Its duels are like any other, but have no rematch. While
/// it runs, a message has its first 64 rows and 32 pairings, and your own. The command `standings`
/// gives all.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tournament<'a> {
    /// The code that `join` and `watch` take.
    code: RoomCode,
    /// How the players are paired.
    format: Format,
    /// The board of the duels, such as `duel 9 9 21`.
    table: Kind,
    /// How far the tournament has come.
    phase: Phase,
    /// The round that is being played or is about to be. It is 0 in the lobby.
    round: usize,
    /// How many rounds there are to be with the present players.
    rounds: usize,
    /// The seconds until the round starts, or null unless it waits for its players.
    starts_in: Option<u64>,
    /// The time that the round has left, or null unless it is being played.
    seconds_left: Option<u64>,
    /// The time limit of a round.
    limit_seconds: u64,
    /// The name of the player who starts and ends the tournament, or null.
    opener: Option<&'a Name>,
    /// Whether you are the opener.
    you_are_opener: bool,
    /// Whether you can give the opener's commands, as the opener or as the host.
    you_may_run: bool,
    /// Whether the round waits for your `ready`.
    you_are_awaited: bool,
    /// Whether the room is the host's own.
    hosted: bool,
    /// Whether the room is shut to newcomers.
    locked: bool,
    /// Whether a newcomer could enter now.
    open: bool,
    /// How many players are in the table.
    players: usize,
    /// The pairings of the present round.
    pairings: Vec<&'a ShownPairing>,
    /// The rows of the table.
    standings: Vec<&'a Row>,
    /// The winner's name, or null.
    champion: Option<&'a Name>,
    /// The players whom the room keeps out, the latest first. The list is empty unless you may run
    /// the room.
    put_out: &'a [PutOut],
}

#[derive(Clone, Debug)]
pub struct Champions {
    /// The code that was asked for. Each table is then whole.
    pub code: Option<RoomCode>,
    pub finals: paging::Page<(Day, PastFinal)>,
}

/// One page of the tournaments and series that have ended.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct FinalPage<'a> {
    #[serde(flatten)]
    page: Page,
    /// The code that you named, or null.
    code: Option<RoomCode>,
    /// The final tables, the latest first.
    champions: Vec<Final<'a>>,
}

/// The final table of a tournament or of a series of races.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Final<'a> {
    /// The code that its room had.
    code: RoomCode,
    /// The tournament's format, or null for a series of races.
    format: Option<Format>,
    /// The board of the duels, or the game of a series' last race.
    table: Kind,
    /// How many rounds or races were played.
    rounds: u32,
    /// When it ended, in RFC 3339.
    at: Rfc3339,
    /// How many players are in the whole table.
    players: usize,
    /// The winner's name, or null if nobody won.
    champion: Option<&'a Name>,
    /// The first 32 rows, or all rows if you named a code.
    standings: Vec<FinalPlace<'a>>,
}

/// One row of a final table.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct FinalPlace<'a> {
    /// The player's place, from 1.
    place: usize,
    /// The player's id.
    id: PlayerId,
    /// The player's name.
    name: &'a Name,
    /// The level of one of the server's bots, or null for any other player.
    bot: Option<Level>,
    /// The player's points.
    points: u32,
    /// The sum of the opponents' points, or null outside a Swiss.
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
