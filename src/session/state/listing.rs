//! The list that a player has last been shown, in which `replay 3` and `remove 3` count.

use std::sync::Arc;

use super::PastGame;
use crate::ids::GameId;
use crate::leaderboard::TopTen;
use crate::leaderboard::rankings::{Row, Score};
use crate::matches::Stakes;
use crate::matches::race::Results;
use crate::players::RoomCode;
use crate::store::Receipt;
use crate::view::event::{ChallengeEvent, Event, ScoreEvent};

pub enum Listing {
    Table(TopTen),
    Race(RaceListing),
    /// A ranking or a challenge's table: the ranks that stand for a game.
    Ranks(Vec<(usize, GameId)>),
}

impl Listing {
    pub fn of(event: &Event) -> Option<Self> {
        let best = |row: &Row| match row.score {
            Score::Best(_, game) => Some((row.rank, game)),
            Score::Average(_) | Score::Skill(_) | Score::Rating(..) => None,
        };
        Some(Self::Ranks(match event {
            Event::Score(ScoreEvent::Ranking(page)) => {
                page.rows.items.iter().filter_map(best).collect()
            }
            Event::Challenge(ChallengeEvent::ChallengeStandings(table)) => {
                table.rows.items.iter().filter_map(|row| Some((row.rank?, row.game))).collect()
            }
            _ => return None,
        }))
    }
}

#[derive(Clone)]
pub struct RaceListing {
    pub room: RoomCode,
    pub results: Arc<Results>,
    pub receipt: Receipt,
}

impl RaceListing {
    pub fn game(&self, place: usize) -> Option<PastGame> {
        let (row, record) = self.results.game(place)?;
        Some(PastGame::new(
            row.game,
            row.name.clone(),
            Stakes::Race(self.room),
            record,
            self.receipt,
        ))
    }
}

pub fn in_table(table: &TopTen, rank: usize) -> Option<GameId> {
    Some(table.entries.get(rank.checked_sub(1)?)?.id)
}

pub fn in_ranks(ranks: &[(usize, GameId)], rank: usize) -> Option<GameId> {
    ranks.iter().find(|row| row.0 == rank).map(|&(_, game)| game)
}
