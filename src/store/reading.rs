//! What is read from the file: at the start, and when a player asks.

use std::collections::HashMap;
use std::net::IpAddr;

use rusqlite::{Row, params};

use super::acts;
use super::challenges::OpenChallenge;
use super::database::{Database, Queries};
use super::encoding::{self, Blob, Text};
use super::error::Result;
use super::rankings::LAST_FIXED_KEY;
use super::rulings::Rulings;
use super::top_tens::TableRow;
use super::transaction::CommitStamp;
use crate::game::{Ending, Kind, Move, Record};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::{Scope, Table};
use crate::matches::challenge::Challenge;
use crate::matches::{KeptGame, OpenGame, Parked, SavedRoom, Stakes};
use crate::paging::Page;
use crate::players::{KeyHash, Member, Name, RoomCode, Who};
use crate::time::{Day, Timestamp};

const WITH_RIVALS: &str = "named AS own LEFT JOIN record AS other ON other.id = own.rival";
const OPPONENT: &str = "other.player AS opponent,
    (SELECT shown_name FROM named WHERE id = other.id) AS opponents_name";

/// All that a server keeps in memory of the file.
pub struct StoredState {
    /// The stamp of the last server's last commit.
    pub stamp: CommitStamp,
    pub tables: Vec<Table>,
    pub open_games: Vec<KeptGame>,
    pub rooms: Vec<(RoomCode, SavedRoom)>,
    /// The moves of those of the rooms' games that have ended.
    pub recorded: HashMap<GameId, Vec<Move>>,
    pub bans: Vec<IpAddr>,
    pub rulings: Rulings,
    pub given_names: Vec<(PlayerId, Name)>,
    pub members: Vec<Member>,
    pub challenges: Vec<OpenChallenge>,
    /// The days that have had a daily board.
    pub days: Vec<Day>,
    pub keys: Vec<KeyHash>,
    /// Whether any game awaits its cost.
    pub has_backlog: bool,
}

/// A game in the record, without its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub player: PlayerId,
    pub name: Name,
    pub kind: Kind,
    pub stakes: Stakes,
    /// `None` if it was abandoned.
    pub ending: Option<Ending>,
    pub score: u32,
    pub ended: Timestamp,
    pub is_removed: bool,
    /// A duel has an opponent, unless their game is no longer in the record.
    pub opponent: Option<(PlayerId, Name)>,
}

impl Summary {
    pub fn was_played_by(&self, player: PlayerId) -> bool {
        self.player == player || self.opponent.as_ref().is_some_and(|(other, _)| *other == player)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedGame {
    pub summary: Summary,
    pub record: Record,
    /// The challenge that it was a try at, unless that is gone.
    pub challenge: Option<Challenge>,
    pub is_in_top_ten: bool,
    /// Whether it stands for its player in a day's ranking.
    pub is_best_of_a_day: bool,
    /// Whether its player or their opponent has turned spectators off.
    pub refuses_spectators: bool,
}

impl Database {
    /// Returns the top tens that have entries.
    pub fn tables(&self) -> Result<Vec<Table>> {
        let all = TableRow::of(&self.0, Scope::All)?.into_iter().map(|row| row.table(&self.0));
        all.filter(|table| !table.as_ref().is_ok_and(|table| table.top.entries.is_empty()))
            .collect()
    }

    pub fn can_restore(&self, scope: Scope) -> Result<bool> {
        Ok(TableRow::of(&self.0, scope)?.iter().any(|row| row.cleared.is_some()))
    }

    pub fn game(&self, id: GameId) -> Result<Option<RecordedGame>> {
        let query = format!(
            "SELECT own.*, {OPPONENT}, own.id IN (SELECT game FROM tops) AS is_top,
                EXISTS (SELECT 1 FROM rankings WHERE list = own.list AND ranking > {LAST_FIXED_KEY}
                    AND player = own.player AND game = own.id) AS is_best,
                EXISTS (SELECT 1 FROM players WHERE id IN (own.player, other.player)
                    AND NOT watchable) AS refuses
             FROM {WITH_RIVALS} WHERE own.id = ?"
        );
        let game = self.one(&query, [id], |row| {
            let Text(deal) = row.get("deal")?;
            let Blob(moves) = row.get("moves")?;
            Ok(RecordedGame {
                challenge: None,
                summary: summary(row)?,
                record: Record { deal, moves },
                is_in_top_ten: row.get("is_top")?,
                is_best_of_a_day: row.get("is_best")?,
                refuses_spectators: row.get("refuses")?,
            })
        })?;
        let Some(mut game) = game else { return Ok(None) };
        if let Some(code) = game.summary.stakes.challenge() {
            game.challenge = self.challenge(code)?;
        }
        Ok(Some(game))
    }

    /// Whether this game has ended unfinished as the player's, and was not taken over by another.
    pub fn was_abandoned(&self, game: GameId, player: PlayerId) -> Result<bool> {
        self.value(
            "SELECT EXISTS (SELECT 1 FROM record WHERE id = ?1 AND player = ?2 AND result IS NULL)
                OR EXISTS (SELECT 1 FROM tries WHERE player = ?2 AND game = ?1 AND result IS NULL)",
            params![game, player],
        )
    }

    /// Whether a query that passes over all of the player's games would hold other readers up.
    pub(super) fn has_long_history(&self, player: PlayerId) -> Result<bool> {
        const LONG: usize = 2000;
        let query = "SELECT EXISTS (SELECT 1 FROM record WHERE player = ? LIMIT 1 OFFSET ?)";
        self.value(query, params![player, LONG])
    }

    /// Returns a page of the player's games, the newest first.
    pub fn history(&self, player: PlayerId, page: usize, size: usize) -> Result<Page<Summary>> {
        let total = self.value("SELECT count(*) FROM record WHERE player = ?", [player])?;
        let mut page = Page::empty(page, size, total);
        page.items = self.all(
            &format!(
                "SELECT own.id, own.player, own.shown_name, own.kind, own.stakes, own.room,
                    own.unaided, own.result, own.score, own.ended, own.removed, {OPPONENT}
                 FROM {WITH_RIVALS} WHERE own.player = ? ORDER BY own.id DESC LIMIT ? OFFSET ?"
            ),
            params![player, size, page.skipped(size).min(total)],
            summary,
        )?;
        Ok(page)
    }

    #[cfg(test)]
    pub fn open_deal(&self, id: Option<GameId>) -> Result<crate::game::Deal> {
        self.value("SELECT deal FROM open_games WHERE id = ?", [id]).map(|Text(deal)| deal)
    }

    /// Parks the games that a crash has left in play. The last commit stands in for their last
    /// move.
    pub(super) fn park_open_games(&self) -> Result<()> {
        let park = "UPDATE open_games SET parked = running, last_move = running,
                    last_move_date = max(started, alive) FROM tally WHERE parked IS NULL";
        self.0.execute(park, [])?;
        Ok(())
    }

    pub(super) fn stored_state(&self) -> Result<StoredState> {
        let query = "SELECT callers, games, alive, running FROM tally";
        let (callers, games, now, running) = self.0.query_one(query, [], |row| row.try_into())?;
        let mut acts = acts::read(&self.0)?;
        let open_games = self.all("SELECT * FROM open_games", [], |row| {
            Ok(KeptGame {
                open: open_game(row)?,
                acts: acts.remove(&row.get("id")?).unwrap_or_default(),
            })
        })?;
        let rooms: Vec<(RoomCode, SavedRoom)> =
            self.all("SELECT code, state FROM rooms", [], |row| {
                row.try_into().map(|(Text(code), Text(room))| (code, room))
            })?;
        let mut recorded = HashMap::new();
        for id in rooms.iter().flat_map(|(_, room)| room.games()) {
            recorded.extend(self.game(id)?.map(|game| (id, game.record.moves)));
        }
        Ok(StoredState {
            stamp: CommitStamp { callers, games, now, settled: now, running },
            tables: self.tables()?,
            open_games,
            rooms,
            recorded,
            bans: self.all("SELECT address FROM bans", [], |row| row.get(0).map(|Text(ip)| ip))?,
            rulings: self.rulings()?,
            given_names: self.all("SELECT * FROM given_names", [], |row| row.try_into())?,
            members: self.members()?,
            challenges: self.open_challenges()?,
            days: self.column("SELECT day FROM challenges WHERE day IS NOT NULL", [])?,
            keys: self.column("SELECT key_hash FROM players WHERE key_hash IS NOT NULL", [])?,
            has_backlog: self
                .value("SELECT EXISTS (SELECT 1 FROM record WHERE awaits_cost > 0)", [])?,
        })
    }
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let Text(kind) = row.get("kind")?;
    Ok(Summary {
        id: row.get("id")?,
        player: row.get("player")?,
        name: row.get("shown_name")?,
        kind,
        stakes: encoding::stakes(row)?,
        ending: encoding::ending(row)?,
        score: row.get("score")?,
        ended: row.get("ended")?,
        is_removed: row.get("removed")?,
        opponent: Option::zip(row.get("opponent")?, row.get("opponents_name")?),
    })
}

fn open_game(row: &Row<'_>) -> rusqlite::Result<OpenGame> {
    let Text(peer) = row.get("peer")?;
    let Text(deal) = row.get("deal")?;
    let id = row.get("player")?;
    let name = row.get("name")?;
    let connection = row.get("connection")?;
    let times = Option::zip(row.get("parked")?, row.get("last_move")?);
    Ok(OpenGame {
        id: row.get("id")?,
        who: Who { id, name, connection, peer },
        stakes: encoding::stakes(row)?,
        deal,
        started: row.get("dealt")?,
        code: row.get::<_, Option<Text<_>>>("code")?.map(|Text(code)| code),
        parked: times.map(|(since, last_move)| Parked { since, last_move }),
    })
}
