//! Games that can never go on: histories, and which of them a player may replay or have reviewed.

use std::sync::Arc;

use super::context::Context;
use super::replay::Replay;
use super::{Done, Event, Mistake, PAGE_SIZE};
use crate::coach;
use crate::command::Which;
use crate::game::Record;
use crate::hall::Hall;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::TopTen;
use crate::matches::Stakes;
use crate::matches::race::Results;
use crate::players::{LookupError, Name, RaceCode, Target};
use crate::store::{Receipt, RecordedGame};

#[derive(Clone, Debug)]
pub struct PastGame {
    pub id: Option<GameId>,
    pub name: Name,
    pub stakes: Stakes,
    pub record: Record,
    /// Until this is stored, a crash could let the game go on. So its board is told to nobody.
    pub receipt: Receipt,
}

impl From<RecordedGame> for PastGame {
    fn from(RecordedGame { summary, record, .. }: RecordedGame) -> Self {
        let (id, receipt) = (Some(summary.id), Receipt::default());
        Self { id, name: summary.name, stakes: summary.stakes, record, receipt }
    }
}

/// A list of games as the player was shown it.
pub enum Listing {
    Table(TopTen),
    Race(RaceListing),
}

#[derive(Clone)]
pub struct RaceListing {
    pub room: RaceCode,
    pub results: Arc<Results>,
    pub receipt: Receipt,
}

impl RaceListing {
    pub fn game(&self, place: usize) -> Option<PastGame> {
        let (row, record) = self.results.game(place)?;
        let (stakes, receipt) = (Stakes::Race(self.room), self.receipt);
        Some(PastGame { id: row.game, name: row.name.clone(), stakes, record, receipt })
    }
}

enum Source {
    InMemory(PastGame),
    /// With what it means if the record does not have it.
    OnDisk(GameId, Mistake),
}

pub fn replay(which: Which, cx: &mut Context<'_>) -> Done {
    let in_table = |table: &TopTen, rank: usize| {
        let entry = table.entries.get(rank.wrapping_sub(1)).ok_or(Mistake::NoSuchRank)?;
        Ok::<_, Mistake>(Source::OnDisk(entry.id, Mistake::NoReplay))
    };
    let source = match (which, &cx.memory.listing) {
        (Which::Last, _) => last_game(cx)?,
        (Which::Game(id), _) => Source::OnDisk(id, Mistake::NoSuchGame),
        (Which::Listed(place), Some(Listing::Race(race))) => {
            Source::InMemory(race.game(place).ok_or(Mistake::NoSuchRank)?)
        }
        (Which::Listed(rank), Some(Listing::Table(shown))) => in_table(shown, rank)?,
        (Which::Listed(rank), None) => {
            in_table(&cx.hall.leaderboard.top_ten(cx.memory.kind), rank)?
        }
    };
    let game = fetch(source, cx.who().id, cx.hall.clone());
    cx.after(game, |router, cx, game| router.open_replay(Replay::new(game, 0), cx))
}

/// With no id, of the replay that is open, or else of the last game.
pub fn review(id: Option<GameId>, replay: Option<&Replay>, cx: &mut Context<'_>) -> Done {
    let source = match (id, replay) {
        (Some(id), _) => Source::OnDisk(id, Mistake::NoSuchGame),
        (None, Some(replay)) => Source::InMemory(replay.game().clone()),
        (None, None) => last_game(cx)?,
    };
    cx.after(fetch(source, cx.who().id, cx.hall.clone()), |_, cx, PastGame { record, .. }| {
        let (kind, moves) = (record.deal.kind(), record.moves.len());
        let review = move |cancel: &coach::Cancel| coach::review(&record, cancel);
        let review = cx.consult(move |hall| hall.coaches.for_a_review(kind, moves), review);
        cx.after(review, move |_, cx, review| cx.answer(Event::Review(kind, Box::new(review))))
    })
}

/// A name finds those who are here, and `#7` anybody.
pub fn history(target: Option<String>, mut page: usize, cx: &mut Context<'_>) -> Done {
    let (player, name) = match target.map(Target) {
        None => (cx.who().id, Some(cx.who().name.clone())),
        Some(target) => match (cx.hall.faces.find(&target), target.number()) {
            (Ok(face), _) => (face.id, Some(face.name())),
            (Err(LookupError::Nobody), Some(id @ PlayerId(1..))) => (id, None),
            // The number may be the end of a name, and no page.
            (Err(error @ LookupError::Nobody), _) => {
                let whole = cx.hall.faces.find(&Target(format!("{} {page}", target.0)));
                let face = whole.or(Err(error))?;
                page = 1;
                (face.id, Some(face.name()))
            }
            (Err(error), _) => return Err(error.into()),
        },
    };
    let hall = cx.hall.clone();
    let read = async move {
        let_the_disk_catch_up(&hall).await;
        Ok(hall.store.read(move |database| database.history(player, page, PAGE_SIZE)).await?)
    };
    cx.after(read, move |_, cx, games| {
        let name = name.or_else(|| games.items.first().map(|game| game.name.clone()));
        cx.answer(Event::History(player, name.ok_or(Mistake::NoSuchPlayer)?, games))
    })
}

fn last_game(cx: &Context<'_>) -> Result<Source, Mistake> {
    let game = cx.memory.last_game.as_deref().ok_or(Mistake::NoFinishedGame)?;
    Ok(Source::InMemory(PastGame { name: cx.who().name.clone(), ..game.clone() }))
}

/// The one way to a past game's board.
async fn fetch(source: Source, asker: PlayerId, hall: Arc<Hall>) -> Result<PastGame, Mistake> {
    let game = match source {
        Source::InMemory(game) => game,
        Source::OnDisk(id, missing) => {
            let_the_disk_catch_up(&hall).await;
            let game = hall.store.read(move |database| database.game(id)).await?.ok_or(missing)?;
            let room = game.summary.stakes.secret_of();
            if room
                .and_then(|code| hall.races.find(code))
                .is_some_and(|room| room.read(|race| race.keeps_secret(id)))
            {
                return Err(Mistake::SecretGame);
            } else if game.is_private && game.summary.player != asker {
                return Err(Mistake::PrivateGame);
            }
            // The others on a shared board may have ended a moment ago.
            let receipt = room.map(|_| hall.journal.receipt()).unwrap_or_default();
            PastGame { receipt, ..game.into() }
        }
    };
    if hall.journal.wait(game.receipt).await { Ok(game) } else { Err(Mistake::StillStoring) }
}

/// A disk that fails can still be read, as far as it has come.
async fn let_the_disk_catch_up(hall: &Hall) {
    if !hall.journal.is_failing() {
        hall.journal.wait(hall.journal.receipt()).await;
    }
}
