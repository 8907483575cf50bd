//! The tables as they were a moment ago. Anybody may ask for the wall, so all share one snapshot.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use crate::game::Kind;
use crate::hall::Hall;
use crate::ids::PlayerId;
use crate::leaderboard::rankings::{Ranking, Row};
use crate::leaderboard::{PLACES, TopTen};
use crate::matches::WallChoice;
use crate::matches::challenge::ChallengeTable;
use crate::paging::Page;
use crate::players::ChallengeCode;
use crate::store::{self, Database};
use crate::time::Timestamp;

use super::main_card::MAX_LINES;

/// A snapshot is shared for this long. Browsers ask each second, so a removed name is gone within
/// two.
const SHARED_FOR: Duration = Duration::from_millis(800);
const READ_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_TOP_TENS: usize = 16;

#[derive(Default)]
pub struct Snapshot {
    pub standard: Vec<TopTen>,
    /// The top tens of the sizes that players have made up, the last changed first.
    pub custom: Vec<TopTen>,
    /// The number of top tens that are in neither list.
    pub left_out: usize,
    pub rankings: Vec<(Kind, Ranking, Page<Row>)>,
    pub daily: Option<ChallengeTable>,
    /// The challenge that the host has put on the wall.
    pub challenge: Option<ChallengeTable>,
}

#[derive(Default)]
pub struct SnapshotCache(Mutex<Option<(Instant, WallChoice, Arc<Snapshot>)>>);

impl SnapshotCache {
    pub async fn latest(self: Arc<Self>, hall: Arc<Hall>, choice: WallChoice) -> Arc<Snapshot> {
        // This is a task of its own, or else viewers who hang up could each cause a snapshot.
        let latest = tokio::spawn(async move {
            let mut last = self.0.lock().await;
            match &*last {
                Some((at, of, it)) if at.elapsed() < SHARED_FOR && *of == choice => it.clone(),
                _ => {
                    let snapshot = Arc::new(read(&hall, choice).await);
                    *last = Some((Instant::now(), choice, snapshot.clone()));
                    snapshot
                }
            }
        });
        latest.await.unwrap_or_default()
    }
}

/// If the disk fails or is slow, this has only the top tens, which are in memory.
async fn read(hall: &Hall, choice: WallChoice) -> Snapshot {
    let mut standard = hall.leaderboard.page_in_display_order(1, MAX_TOP_TENS).items;
    standard.retain(|top| top.kind.is_standard());
    let Page { items: mut custom, total, .. } = hall.leaderboard.page(1, MAX_TOP_TENS);
    custom.retain(|top| !top.kind.is_standard());
    let left_out = total.saturating_sub(standard.len() + custom.len());

    let kinds: Vec<Kind> = standard.iter().map(|top| top.kind).collect();
    let today = hall.challenges.today();
    let now = hall.now();
    let midnight = hall.midnight();
    let chosen = if let WallChoice::Challenge(code) = choice { Some(code) } else { None };
    let stored = hall.store.read(move |database| {
        let table = |code: Option<ChallengeCode>, rows: usize| {
            let challenge = code.map_or(Ok(None), |code| database.challenge(code))?;
            let table = |it| database.challenge_table(&it, PlayerId::NOBODY, (1, rows), now);
            challenge.map(table).transpose()
        };
        let daily = table(Some(today).filter(|_| chosen != Some(today)), PLACES)?;
        Ok((rankings(database, &kinds, midnight)?, daily, table(chosen, MAX_LINES)?))
    });
    let stored = timeout(READ_TIMEOUT, stored).await.ok().and_then(Result::ok);
    let (rankings, daily, challenge) = stored.unwrap_or_default();
    Snapshot { standard, custom, left_out, rankings, daily, challenge }
}

fn rankings(
    database: &Database,
    kinds: &[Kind],
    midnight: Timestamp,
) -> store::Result<Vec<(Kind, Ranking, Page<Row>)>> {
    let first_page = |(kind, ranking)| {
        let board = database.ranking((kind, ranking), None, midnight)?;
        Ok((kind, ranking, board.page(1, PLACES, PlayerId::NOBODY)?))
    };
    let of_each_kind = |ranking: Ranking| kinds.iter().map(move |&kind| (kind, ranking));
    let of_scores = [Ranking::Today, Ranking::Average].into_iter().flat_map(of_each_kind);
    of_scores.chain([(Kind::USUAL_DUEL, Ranking::Rating)]).map(first_page).collect()
}
