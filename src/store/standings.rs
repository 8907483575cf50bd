//! Reading the rankings, and where one player stands in them.

use rusqlite::{Row as SqlRow, params};

use super::costs::IS_GIVEN_UP;
use super::database::{Database, Queries};
use super::encoding::Text;
use super::error::Result;
use super::rankings;
use super::top_tens::TableRow;
use crate::coach;
use crate::coach::MeanCost;
use crate::game::{Kind, RankedBy};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::{
    AVERAGED, Average, Place, Progress, Ranking, Rated, RecentScore, Row, Score, Skill, Standing,
};
use crate::leaderboard::ratings::Estimate;
use crate::leaderboard::skill::LEAST_RANKED;
use crate::paging::Page;
use crate::players::{Class, Name};
use crate::time::Timestamp;

/// The chart of a player's progress shows this many of their last games.
const RECENT: usize = 24;
/// A trend takes more games to show.
const RECENT_COSTS: usize = 60;

type RankedRow =
    (PlayerId, Option<Name>, i64, i64, GameId, Option<Estimate>, Option<i32>, Option<u32>);

/// One ranking of one table, as it is now.
pub struct RankingQuery<'a> {
    database: &'a Database,
    ranking: Ranking,
    list: Option<u64>,
    key: u64,
    class: Option<String>,
}

impl Database {
    pub fn ranking(
        &self,
        (kind, ranking): (Kind, Ranking),
        class: Option<&Class>,
        midnight: Timestamp,
    ) -> Result<RankingQuery<'_>> {
        let list = TableRow::shown_list(&self.0, kind)?;
        let key = rankings::key(ranking, midnight);
        Ok(RankingQuery { database: self, ranking, list, key, class: class.map(Class::key) })
    }

    pub fn standing(&self, player: PlayerId, kind: Kind, midnight: Timestamp) -> Result<Standing> {
        let member = self.member(player)?;
        let is_program = member.as_ref().is_some_and(|member| member.is_program);
        let place =
            |ranking: Ranking| self.ranking((kind, ranking), None, midnight)?.place_of(player);
        let league = if is_program { Ranking::Bots } else { Ranking::Average };
        let (average, rated) = match place(league)? {
            Some((Score::Average(average), place)) => (Some((average, place)), None),
            Some((Score::Rating(rating, game, change), place)) => {
                (None, Some(Rated { rating, place, game, change }))
            }
            Some((Score::Best(..) | Score::Skill(_), _)) | None => (None, None),
        };
        let counted = self.counted_games(player, kind)?;
        let best = self.value(
            "SELECT min(score) FROM record WHERE player = ? AND kind = ?
             AND result = 'won' AND stakes IN ('ranked', 'counted') AND removed = 0",
            params![player, Text(kind)],
        )?;
        let today = place(Ranking::Today)?.map(|(_, place)| place);
        let games_needed = (member.is_some() && kind.ranked_by() == RankedBy::Score)
            .then(|| if average.is_some() { 0 } else { AVERAGED - counted });
        Ok(Standing { kind, best, today, average, games_needed, rated })
    }

    /// Returns `None` for a guest, and for a table whose games get no cost.
    pub fn skill(
        &self,
        player: PlayerId,
        kind: Kind,
        midnight: Timestamp,
    ) -> Result<Option<Skill>> {
        let Some(member) = self.member(player)?.filter(|_| coach::is_fair(kind)) else {
            return Ok(None);
        };
        let ranking = if member.is_program { Ranking::BotSkill } else { Ranking::Skill };
        Ok(Some(match self.ranking((kind, ranking), None, midnight)?.place_of(player)? {
            Some((Score::Skill(cost), place)) => Skill::Ranked(cost, place),
            _ => Skill::GamesNeeded(LEAST_RANKED.saturating_sub(self.counted_games(player, kind)?)),
        }))
    }

    /// Counts the games that enter the player's average, as far as it takes them.
    fn counted_games(&self, player: PlayerId, kind: Kind) -> Result<usize> {
        self.value(
            "SELECT count(*) FROM
                (SELECT 1 FROM record WHERE season = ? AND player = ? AND removed = 0 LIMIT ?)",
            params![TableRow::shown_list(&self.0, kind)?, player, AVERAGED],
        )
    }

    /// Returns a page of the player's progress in each table, the standard games first.
    pub fn progress(
        &self,
        player: PlayerId,
        (page, size): (usize, usize),
        midnight: Timestamp,
    ) -> Result<Page<Progress>> {
        let query = "SELECT kind, count(*) FROM record WHERE player = ? GROUP BY +kind";
        let mut played: Vec<(Kind, usize)> = self
            .all(query, [player], |row| row.try_into().map(|(Text(kind), games)| (kind, games)))?;
        played.sort_by_key(|&(kind, _)| kind.display_order());
        let progress = |(kind, games): (Kind, usize)| {
            let query = format!(
                "SELECT coalesce(counts, score), {IS_GIVEN_UP} FROM record
                 WHERE player = ? AND +kind = ? AND removed = 0
                    AND (counts IS NOT NULL OR stakes = 'ranked' AND result = 'won')
                 ORDER BY id DESC LIMIT ?"
            );
            let mut recent = self.all(&query, params![player, Text(kind), RECENT], |row| {
                row.try_into().map(|(score, is_given_up)| RecentScore { score, is_given_up })
            })?;
            recent.reverse();
            Ok(Progress {
                standing: self.standing(player, kind, midnight)?,
                games,
                recent,
                skill: self.skill(player, kind, midnight)?,
                costs: self.recent_costs(player, kind, RECENT_COSTS)?,
            })
        };
        Page::of(played.into_iter(), page, size).try_map(progress)
    }
}

impl RankingQuery<'_> {
    /// Returns a page of the ranking. The asker's row is added in its order, even if it belongs on
    /// another page.
    pub fn page(&self, page: usize, size: usize, asker: PlayerId) -> Result<Page<Row>> {
        let mut page = Page::empty(page, size, self.total()?);
        let skipped = page.skipped(size).min(page.total);
        let rows =
            self.rows("ORDER BY score, turn LIMIT ?4 OFFSET ?5", [size as i64, skipped as i64])?;
        page.items =
            (skipped + 1..).zip(rows).map(|(rank, (row, _))| Row { rank, ..row }).collect();
        page.items.extend(self.row_of(asker)?);
        page.items.sort_by_key(|row| row.rank);
        page.items.dedup();
        Ok(page)
    }

    fn place_of(&self, player: PlayerId) -> Result<Option<(Score, Place)>> {
        let Some(Row { rank, score, .. }) = self.row_of(player)? else { return Ok(None) };
        Ok(Some((score, Place { rank, of: self.total()? })))
    }

    fn total(&self) -> Result<usize> {
        self.count_before([i64::MAX, 0])
    }

    fn row_of(&self, player: PlayerId) -> Result<Option<Row>> {
        let Some((row, order)) =
            self.rows("AND player = ?4 LIMIT ?5", [player.0.cast_signed(), 1])?.pop()
        else {
            return Ok(None);
        };
        Ok(Some(Row { rank: self.count_before(order)? + 1, ..row }))
    }

    fn count_before(&self, [score, turn]: [i64; 2]) -> Result<usize> {
        let query = format!("SELECT count(*) {} AND (score, turn) < (?4, ?5)", self.source());
        self.database.value(&query, params![self.list, self.key, self.class, score, turn])
    }

    /// Returns rows whose rank is not filled in, each with the score and turn that it is sorted by.
    fn rows(&self, rest: &str, [a, b]: [i64; 2]) -> Result<Vec<(Row, [i64; 2])>> {
        let name = "coalesce(
            (SELECT name FROM members WHERE members.player = rankings.player),
            (SELECT name FROM given_names WHERE given_names.player = rankings.player),
            (SELECT name FROM record WHERE id = game))";
        let columns = format!("player, {name}, score, turn, game, estimate, change, margin");
        let query = format!("SELECT {columns} {} {rest}", self.source());
        let row = |row: &SqlRow<'_>| {
            let (player, name, figure, turn, game, estimate, change, margin): RankedRow =
                row.try_into()?;
            let score = match (self.ranking, estimate.zip(change)) {
                (_, Some((estimate, change))) => Score::Rating(estimate.rating(), game, change),
                (Ranking::Today, None) => Score::Best(figure as u32, game),
                (Ranking::Skill | Ranking::BotSkill, None) => {
                    Score::Skill(MeanCost { hundredths: figure as u32, margin })
                }
                (_, None) => Score::Average(Average(figure as u32)),
            };
            let name = name.unwrap_or_else(|| Name::guest(player));
            Ok((Row { rank: 0, player, name, score }, [figure, turn]))
        };
        self.database.all(&query, params![self.list, self.key, self.class, a, b], row)
    }

    fn source(&self) -> &'static str {
        match self.class {
            None => "FROM rankings WHERE list = ?1 AND ranking = ?2",
            Some(_) => {
                "FROM rankings WHERE list = ?1 AND ranking = ?2
                 AND player IN (SELECT player FROM members WHERE class_key = ?3)"
            }
        }
    }
}
