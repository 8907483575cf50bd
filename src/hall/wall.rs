//! What the wall shows that is costly to find, as it was a moment ago. Anybody may ask for the wall,
//! so all share one snapshot.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::Hall;
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::leaderboard::rankings::{Ranking, Row};
use crate::leaderboard::{PLACES, TopTen};
use crate::matches::WallChoice;
use crate::matches::challenge::ChallengeTable;
use crate::paging::Page;
use crate::players::ChallengeCode;
use crate::store::{self, Database};
use crate::time::Timestamp;

/// The wall shows at most this many players of one race or challenge.
pub const MAX_WALL_LINES: usize = 200;
/// A snapshot is shared for this long. Walls ask each second, so a removed name is gone within
/// two.
const SHARED_FOR: Duration = Duration::from_millis(800);
const READ_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_TOP_TENS: usize = 16;

/// How a guest gets here: a web address, and the commands for a terminal. Its fields are those of
/// `/api/invitation`.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Invitation {
    /// This is `None` if the web is off.
    pub web: Option<String>,
    pub telnet: String,
    pub nc: String,
    pub ssh: Option<String>,
}

impl Invitation {
    /// The web address, which joins the race or the challenge that has the `code`.
    pub fn link(&self, code: Option<&str>) -> Option<String> {
        let web = self.web.as_ref()?;
        Some(code.map_or_else(|| web.clone(), |code| format!("{web}?join={code}")))
    }
}

/// Makes the invitation anew, since a laptop's address changes when it joins another network.
pub type InvitationSource = Box<dyn Fn() -> Invitation + Send + Sync>;

#[derive(Default)]
pub struct WallSnapshot {
    pub choice: WallChoice,
    /// The invitation for a viewer who has not come by any name of the server's.
    pub invitation: Invitation,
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
pub struct WallCache(Mutex<Option<(Instant, Arc<WallSnapshot>)>>);

impl Hall {
    pub async fn wall_snapshot(self: Arc<Self>) -> Arc<WallSnapshot> {
        // This is a task of its own, or else viewers who hang up could each cause a snapshot.
        let latest = tokio::spawn(async move {
            let mut last = self.wall_cache.0.lock().await;
            let choice = self.wall();
            match &*last {
                Some((at, it)) if at.elapsed() < SHARED_FOR && it.choice == choice => it.clone(),
                _ => {
                    let snapshot = Arc::new(read(&self, choice).await);
                    *last = Some((Instant::now(), snapshot.clone()));
                    snapshot
                }
            }
        });
        latest.await.unwrap_or_default()
    }
}

/// If the disk fails or is slow, this has only the top tens, which are in memory.
async fn read(hall: &Hall, choice: WallChoice) -> WallSnapshot {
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
        Ok((rankings(database, &kinds, midnight)?, daily, table(chosen, MAX_WALL_LINES)?))
    });
    let stored = timeout(READ_TIMEOUT, stored).await.ok().and_then(Result::ok);
    let (rankings, daily, challenge) = stored.unwrap_or_default();
    let invitation = (hall.config.invitation)();
    WallSnapshot { choice, invitation, standard, custom, left_out, rankings, daily, challenge }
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
    let of_scores =
        [Ranking::Skill, Ranking::Today, Ranking::Average].into_iter().flat_map(of_each_kind);
    of_scores.chain([(Kind::USUAL_DUEL, Ranking::Rating)]).map(first_page).collect()
}
