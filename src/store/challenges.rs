//! Challenges and their tries, as they are written and read.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::database::{Database, Queries};
use super::encoding::{self, Blob, Text};
use super::error::Result;
use super::members::member;
use super::transaction::Transaction;
use crate::coach::MeanCost;
use crate::game::{Ending, Record};
use crate::ids::{GameId, PlayerId};
use crate::matches::challenge::{Boards, Challenge, ChallengeTable, Offer, Tried, TryRow};
use crate::matches::{Finished, OpenGame, RevealedGame, Stakes};
use crate::paging::Page;
use crate::players::{ChallengeCode, Class, Member};
use crate::time::{Day, Timestamp};

/// The most closed challenges that are kept, not counting daily boards and homework.
const MAX_KEPT: u64 = 10_000;

/// A row for each player of the challenge `?1`, with their place in its table. That lists the winners
/// of a shared board by score, or those who have played all of their own by mean cost, the earlier
/// first. Programs come after all people. Those with a removed game come last of all.
const ENTRIES: &str = "
    SELECT *, row_number() OVER (ORDER BY is_removed, is_program, ranked_by NULLS LAST,
        played DESC, iif(?2, cost_sum / assessed, 0) NULLS LAST, ended NULLS LAST, game) AS place
    FROM (
        SELECT player, max(removed) > 0 AS is_removed, max(game) AS game, min(started) AS started,
            iif(count(ended) = count(*), max(ended), NULL) AS ended, count(ended) AS played,
            iif(?2 IS NULL, result, NULL) AS result, sum(score) AS score,
            sum(coalesce(seconds, max(0, ended - started) / 1000)) AS seconds,
            count(cost) AS assessed, total(cost) AS cost_sum,
            total(cost * cost) AS cost_squares,
            CASE WHEN ?2 IS NULL AND result = 'won' THEN score
                WHEN count(cost) >= ?2 THEN avg(cost) END AS ranked_by
        FROM tries WHERE code = ?1 GROUP BY player
    ) JOIN members USING (player)";

/// A player's row in a challenge's table, with what a report adds to it.
pub struct ListedTry {
    pub row: TryRow,
    pub member: Member,
    pub started: Timestamp,
    /// Whether none of their games goes on.
    pub has_ended: bool,
    /// The running time from deal to end, over all of their games.
    pub seconds: Option<u64>,
    pub is_removed: bool,
}

pub struct OpenChallenge {
    pub challenge: Challenge,
    pub tries: HashMap<PlayerId, Tried>,
}

impl Database {
    pub fn challenge(&self, code: ChallengeCode) -> Result<Option<Challenge>> {
        self.one("SELECT * FROM challenges WHERE code = ?", [Text(code)], challenge)
    }

    pub fn challenge_table(
        &self,
        challenge: &Challenge,
        asker: PlayerId,
        (page, size): (usize, usize),
        now: Timestamp,
    ) -> Result<ChallengeTable> {
        let code = Text(challenge.code);
        let total = self.shown_tries(challenge.code)?;
        let mut rows = Page::empty(page, size, total);
        let query = format!(
            "SELECT * FROM ({ENTRIES})
             WHERE NOT is_removed AND (place BETWEEN ?3 + 1 AND ?3 + ?4 OR player = ?5)
             ORDER BY place"
        );
        let values =
            params![code, challenge.boards.own_games(), rows.skipped(size).min(total), size, asker];
        rows.items = self.all(&query, values, |row| try_row(row, challenge, now))?;
        let own =
            "SELECT count(ended), count(ended) < count(*) FROM tries WHERE code = ? AND player = ?";
        let own = self.one(own, params![code, asker], tried)?.unwrap_or_default();
        let opener = challenge.opener.map_or(Ok(None), |id| self.member(id))?;
        let offer = challenge.offer(opener.map(|member| member.name), total, own, now);
        Ok(ChallengeTable { offer, asker, is_secret: self.can_be_played(challenge, now)?, rows })
    }

    /// Returns all rows of a challenge's table, and after them those of the removed tries.
    pub fn listed_tries(&self, challenge: &Challenge, now: Timestamp) -> Result<Vec<ListedTry>> {
        let values = params![Text(challenge.code), challenge.boards.own_games()];
        self.all(&format!("{ENTRIES} ORDER BY place"), values, |row| {
            Ok(ListedTry {
                row: try_row(row, challenge, now)?,
                member: member(row)?,
                started: row.get("started")?,
                has_ended: row.get::<_, Option<Timestamp>>("ended")?.is_some(),
                seconds: row.get("seconds")?,
                is_removed: row.get("is_removed")?,
            })
        })
    }

    /// Whether the challenge has a shared board that somebody can still play.
    pub(super) fn can_be_played(&self, challenge: &Challenge, now: Timestamp) -> Result<bool> {
        let goes_on = "SELECT EXISTS (SELECT 1 FROM tries WHERE code = ? AND ended IS NULL)";
        if challenge.boards.own_games().is_some() {
            return Ok(false);
        } else if now < challenge.closes {
            return Ok(true);
        }
        Ok(now < challenge.deadline() && self.value(goes_on, [Text(challenge.code)])?)
    }

    /// Returns the tries at a shared board. One that was given up before its first move is not in the record,
    /// and so has no moves.
    pub fn ended_tries(&self, code: ChallengeCode) -> Result<Vec<RevealedGame>> {
        let query = "SELECT game, tries.player, members.name, challenges.deal, coalesce(moves, x'')
                     FROM tries JOIN members USING (player) JOIN challenges USING (code)
                        LEFT JOIN record ON record.id = game
                     WHERE code = ? AND tries.ended IS NOT NULL AND challenges.games IS NULL
                     ORDER BY game";
        self.all(query, [Text(code)], |row| {
            let (id, player, name, Text(deal), Blob(moves)) = row.try_into()?;
            let (stakes, record) = (Stakes::Challenge(code), Record { deal, moves });
            Ok(RevealedGame { id, player, name, stakes, record })
        })
    }

    /// Returns the homework that has closed, the latest first.
    pub fn closed_homework(&self, most: usize, now: Timestamp) -> Result<Vec<Offer>> {
        let offer =
            |it: Challenge| Ok(it.offer(None, self.shown_tries(it.code)?, Tried::default(), now));
        let query = "SELECT * FROM challenges WHERE closes <= ? AND class IS NOT NULL
                     ORDER BY closes DESC LIMIT ?";
        self.all(query, params![now, most], challenge)?.into_iter().map(offer).collect()
    }

    /// Returns all homework, the earliest first.
    pub fn homework(&self) -> Result<Vec<Challenge>> {
        self.all("SELECT * FROM challenges WHERE class IS NOT NULL ORDER BY opened", [], challenge)
    }

    fn shown_tries(&self, code: ChallengeCode) -> Result<usize> {
        let query = "SELECT count(*) FROM
            (SELECT 1 FROM tries WHERE code = ? GROUP BY player HAVING max(removed) = 0)";
        self.value(query, [Text(code)])
    }

    /// Counts the daily boards in a row that the player has tried. Not having tried today's yet
    /// breaks no streak, and neither does a day on which the server was off.
    pub fn streak(&self, player: PlayerId, today: Day) -> Result<usize> {
        self.value(
            "SELECT count(*) FROM tries JOIN challenges USING (code)
             WHERE player = ?1 AND day <= ?2 AND day > coalesce((
                SELECT day FROM challenges AS missed WHERE day < ?2 AND NOT EXISTS
                    (SELECT 1 FROM tries WHERE code = missed.code AND player = ?1)
                ORDER BY day DESC LIMIT 1), 0)",
            params![player, today],
        )
    }

    /// Reads the challenges that are not final, with their tries.
    pub(super) fn open_challenges(&self) -> Result<Vec<OpenChallenge>> {
        let with_tries = |challenge: Challenge| {
            let query = "SELECT count(ended), count(ended) < count(*), player FROM tries
                         WHERE code = ? GROUP BY player";
            let tries = self
                .all(query, [Text(challenge.code)], |row| Ok((row.get("player")?, tried(row)?)))?;
            Ok(OpenChallenge { challenge, tries: tries.into_iter().collect() })
        };
        let open = self.all("SELECT * FROM challenges WHERE NOT is_final", [], challenge)?;
        open.into_iter().map(with_tries).collect()
    }
}

impl Transaction<'_> {
    pub fn open_challenge(&self, challenge: &Challenge) -> Result<()> {
        let Challenge { code, boards, opener, class, day, opened, closes } = challenge;
        let deal = match boards {
            Boards::Shared(deal) => deal.to_string(),
            Boards::Own { kind, .. } => kind.to_string(),
        };
        self.run(
            "INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)",
            params![Text(code), deal, opener, class, day, opened, closes, boards.own_games()],
        )?;
        let oldest: Vec<String> = self.column(
            "DELETE FROM challenges WHERE code IN (
                SELECT code FROM challenges WHERE is_final AND day IS NULL AND class IS NULL
                ORDER BY closes DESC LIMIT -1 OFFSET ?
             ) RETURNING code",
            [MAX_KEPT],
        )?;
        oldest.iter().try_for_each(|code| self.run("DELETE FROM tries WHERE code = ?", [code]))
    }

    pub fn begin_try(&self, code: ChallengeCode, game: &OpenGame) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO tries VALUES (?, ?, ?, ?, NULL, NULL, 0, 0, NULL, NULL)",
            params![Text(code), game.who.id, game.id, self.stamp.date_of(game.started)],
        )
    }

    pub fn end_try(
        &self,
        code: ChallengeCode,
        game: &Finished,
        started: Timestamp,
        ended: Timestamp,
    ) -> Result<()> {
        let Finished { id, who, score, .. } = game;
        let result = game.ending.map(Ending::as_str);
        self.run(
            "INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, NULL)
             ON CONFLICT DO UPDATE SET ended = ?5, result = ?6, score = ?7, seconds = ?8",
            params![Text(code), who.id, id, started, ended, result, score, game.seconds()],
        )?;
        // The host may have withdrawn the challenge while this try went on.
        let orphans = "DELETE FROM tries WHERE code = ?1
                       AND NOT EXISTS (SELECT 1 FROM challenges WHERE code = ?1)";
        self.run(orphans, [Text(code)])
    }

    pub fn give_back(
        &self,
        code: ChallengeCode,
        player: PlayerId,
        last_game: GameId,
    ) -> Result<()> {
        let delete = "DELETE FROM tries WHERE code = ? AND player = ? AND game <= ?";
        self.run(delete, params![Text(code), player, last_game])
    }

    pub fn withdraw(&self, code: ChallengeCode) -> Result<()> {
        self.run("DELETE FROM tries WHERE code = ?", [Text(code)])?;
        self.run("DELETE FROM challenges WHERE code = ?", [Text(code)])
    }

    /// Returns the codes of a class's homework if the class has no pupil left, and else none.
    pub fn homework_left_by(&self, class: Option<Class>) -> Result<Vec<ChallengeCode>> {
        let Some(class) = class else { return Ok(Vec::new()) };
        if self.has_pupils(&class)? {
            return Ok(Vec::new());
        }
        let homework =
            self.all("SELECT * FROM challenges WHERE class IS NOT NULL", [], challenge)?;
        let is_own = |homework: &Challenge| homework.class.as_ref().is_some_and(|it| it.is(&class));
        Ok(homework.into_iter().filter(is_own).map(|homework| homework.code).collect())
    }
}

fn tried(row: &Row<'_>) -> rusqlite::Result<Tried> {
    row.try_into().map(|(ended, is_playing)| Tried { ended, is_playing })
}

/// Reads a row of [`ENTRIES`].
fn try_row(row: &Row<'_>, challenge: &Challenge, now: Timestamp) -> rusqlite::Result<TryRow> {
    let is_program: bool = row.get("is_program")?;
    let played: u32 = row.get("played")?;
    let assessed = row.get("assessed")?;
    let cost = MeanCost::from_sums(assessed, row.get("cost_sum")?, row.get("cost_squares")?);
    let is_ranked = row.get::<_, Option<f64>>("ranked_by")?.is_some()
        && (!is_program || challenge.class.is_some())
        && !row.get("is_removed")?;
    Ok(TryRow {
        rank: is_ranked.then_some(row.get("place")?),
        player: row.get("player")?,
        name: row.get("name")?,
        is_program,
        game: row.get("game")?,
        is_over: played >= challenge.boards.games() || challenge.deadline() <= now,
        ending: encoding::ending(row)?,
        score: row.get("score")?,
        played,
        cost: cost.filter(|_| assessed == played as usize),
    })
}

fn challenge(row: &Row<'_>) -> rusqlite::Result<Challenge> {
    let boards = match row.get("games")? {
        Some(games) => Boards::Own { kind: row.get::<_, Text<_>>("deal")?.0, games },
        None => Boards::Shared(row.get::<_, Text<_>>("deal")?.0),
    };
    let (Text(code), _, opener, class, day, opened, closes): (_, String, _, _, _, _, _) =
        row.try_into()?;
    Ok(Challenge { code, boards, opener, class, day, opened, closes })
}
