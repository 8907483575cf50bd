//! Challenges and their tries, as they are written and read.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::database::{Database, Queries};
use super::encoding::{self, Blob, Text};
use super::error::Result;
use super::transaction::Transaction;
use crate::game::{Ending, Record};
use crate::ids::{GameId, PlayerId};
use crate::matches::challenge::{Challenge, ChallengeTable, Offer, Try, TryRow};
use crate::matches::{Finished, OpenGame, RevealedGame, Stakes};
use crate::paging::Page;
use crate::players::{ChallengeCode, Class};
use crate::time::{Day, Timestamp};

/// The most closed challenges that are kept, not counting daily boards and homework.
const MAX_KEPT: u64 = 10_000;

/// A challenge's table lists the winners by score, the earlier first, and programs after all
/// people.
pub const TRY_ORDER: &str =
    "is_program, iif(result = 'won', score, NULL) NULLS LAST, ended NULLS LAST, game";

pub struct OpenChallenge {
    pub challenge: Challenge,
    pub tries: HashMap<PlayerId, Try>,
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
        let row = |row: &Row<'_>| {
            let ending = encoding::ending(row)?;
            let is_program: bool = row.get("is_program")?;
            let has_ended = row.get::<_, Option<Timestamp>>("ended")?.is_some();
            Ok(TryRow {
                rank: (ending == Some(Ending::Won) && !is_program).then_some(row.get("place")?),
                player: row.get("player")?,
                name: row.get("name")?,
                is_program,
                game: row.get("game")?,
                is_over: has_ended || challenge.deadline() <= now,
                ending,
                score: row.get("score")?,
            })
        };
        rows.items = self.all(
            &format!(
                "SELECT * FROM (
                    SELECT tries.*, name, is_program, row_number() OVER (ORDER BY {TRY_ORDER}) AS place
                    FROM tries JOIN members USING (player) WHERE code = ?1 AND removed = 0
                 ) WHERE place BETWEEN ?2 + 1 AND ?2 + ?3 OR player = ?4 ORDER BY place"
            ),
            params![code, rows.skipped(size).min(total), size, asker],
            row,
        )?;
        let own = "SELECT (SELECT ended IS NOT NULL FROM tries WHERE code = ? AND player = ?)";
        let own: Option<bool> = self.value(own, params![code, asker])?;
        let own =
            own.map_or(Try::Untried, |is_over| progress(is_over || challenge.deadline() <= now));
        let opener = challenge.opener.map_or(Ok(None), |id| self.member(id))?;
        let offer = challenge.offer(opener.map(|member| member.name), total, own, now);
        Ok(ChallengeTable { offer, asker, is_secret: self.can_be_played(challenge, now)?, rows })
    }

    pub(super) fn can_be_played(&self, challenge: &Challenge, now: Timestamp) -> Result<bool> {
        let goes_on = "SELECT EXISTS (SELECT 1 FROM tries WHERE code = ? AND ended IS NULL)";
        if now < challenge.closes {
            return Ok(true);
        }
        Ok(now < challenge.deadline() && self.value(goes_on, [Text(challenge.code)])?)
    }

    /// A try that was given up before its first move is not in the record, and so has no moves.
    pub fn ended_tries(&self, code: ChallengeCode) -> Result<Vec<RevealedGame>> {
        let query = "SELECT game, tries.player, members.name, challenges.deal, coalesce(moves, x'')
                     FROM tries JOIN members USING (player) JOIN challenges USING (code)
                        LEFT JOIN record ON record.id = game
                     WHERE code = ? AND tries.ended IS NOT NULL ORDER BY game";
        self.all(query, [Text(code)], |row| {
            let (id, player, name, Text(deal), Blob(moves)) = row.try_into()?;
            let (stakes, record) = (Stakes::Challenge(code), Record { deal, moves });
            Ok(RevealedGame { id, player, name, stakes, record })
        })
    }

    /// Returns the homework that has closed, the latest first.
    pub fn closed_homework(&self, most: usize, now: Timestamp) -> Result<Vec<Offer>> {
        let offer =
            |it: Challenge| Ok(it.offer(None, self.shown_tries(it.code)?, Try::Untried, now));
        let query = "SELECT * FROM challenges WHERE closes <= ? AND class IS NOT NULL
                     ORDER BY closes DESC LIMIT ?";
        self.all(query, params![now, most], challenge)?.into_iter().map(offer).collect()
    }

    fn shown_tries(&self, code: ChallengeCode) -> Result<usize> {
        self.value("SELECT count(*) FROM tries WHERE code = ? AND removed = 0", [Text(code)])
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
            let query = "SELECT player, ended IS NOT NULL FROM tries WHERE code = ?";
            let tries = self.all(query, [Text(challenge.code)], |row| {
                row.try_into().map(|(player, is_over)| (player, progress(is_over)))
            })?;
            Ok(OpenChallenge { challenge, tries: tries.into_iter().collect() })
        };
        let open = self.all("SELECT * FROM challenges WHERE NOT is_final", [], challenge)?;
        open.into_iter().map(with_tries).collect()
    }
}

impl Transaction<'_> {
    pub fn open_challenge(&self, challenge: &Challenge) -> Result<()> {
        let Challenge { code, deal, opener, class, day, opened, closes } = challenge;
        self.run(
            "INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
            params![Text(code), Text(deal), opener, class, day, opened, closes],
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

    /// A player has a second try only if the host has given the first one back, so the later one
    /// counts.
    pub fn begin_try(&self, code: ChallengeCode, game: &OpenGame) -> Result<()> {
        self.run(
            "INSERT INTO tries VALUES (?, ?, ?, ?, NULL, NULL, 0, 0, NULL)
             ON CONFLICT DO UPDATE SET game = ?3, started = ?4, ended = NULL, result = NULL,
                score = 0, removed = 0, seconds = NULL WHERE game < ?3",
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
            "INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)
             ON CONFLICT DO UPDATE SET game = ?3, ended = ?5, result = ?6, score = ?7, seconds = ?8
                WHERE game <= ?3",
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

fn progress(is_over: bool) -> Try {
    if is_over { Try::Over } else { Try::Playing }
}

fn challenge(row: &Row<'_>) -> rusqlite::Result<Challenge> {
    let (Text(code), Text(deal), opener, class, day, opened, closes) = row.try_into()?;
    Ok(Challenge { code, deal, opener, class, day, opened, closes })
}
