//! Games that can never go on: histories, and which of them a player may replay or have reviewed.

use super::{names, page_size};
use crate::command::Which;
use crate::hall::{Asker, BoardAccess};
use crate::ids::{GameId, PlayerId};
use crate::players::{LookupError, Target};
use crate::session::context::{Context, Done, JobRunner};
use crate::session::state::{Listing, PastGame, in_ranks, in_table};
use crate::store::{self, Database};
use crate::view::error::{CommandError, PlayerError, StudyError};
use crate::view::event::ScoreEvent;
use crate::view::protocol::History;

enum Source {
    InMemory(PastGame),
    /// The error is told if the record does not have the game.
    OnDisk(GameId, StudyError),
}

pub fn replay(which: Which, cx: &mut Context<'_>) -> Done {
    let listed = |game: Option<GameId>| {
        game.map(|game| Source::OnDisk(game, StudyError::NoReplay)).ok_or(StudyError::NoSuchRank)
    };
    let source = match (which, &cx.memory.listing) {
        (Which::Last, _) => last_game(cx)?,
        (Which::Game(id), _) => Source::OnDisk(id, StudyError::NoSuchGame),
        (Which::Listed(place), Some(Listing::Race(race))) => {
            Source::InMemory(race.game(place).ok_or(StudyError::NoSuchRank)?)
        }
        (Which::Listed(rank), Some(Listing::Table(shown))) => listed(in_table(shown, rank))?,
        (Which::Listed(rank), Some(Listing::Ranks(ranks))) => listed(in_ranks(ranks, rank))?,
        (Which::Listed(rank), None) => {
            listed(in_table(&cx.hall.leaderboard.top_ten(cx.memory.kind), rank))?
        }
    };
    let game = fetch(source, cx.asker(), cx.runner());
    cx.after(game, |cx, game| {
        super::replay::open(game, cx);
        Ok(())
    })
}

/// Finds the game with this id. With none, it is the replay that is open, or else the last game.
pub fn find(
    id: Option<GameId>,
    cx: &Context<'_>,
) -> Result<impl Future<Output = Result<PastGame, CommandError>> + use<>, CommandError> {
    let source = match (id, &cx.memory.replay) {
        (Some(id), _) => Source::OnDisk(id, StudyError::NoSuchGame),
        (None, Some(replay)) => Source::InMemory(replay.game().clone()),
        (None, None) => last_game(cx)?,
    };
    Ok(fetch(source, cx.asker(), cx.runner()))
}

/// A name finds a registered player or a guest who is here, and `#7` anybody.
pub fn show(target: Option<String>, mut page: usize, cx: &mut Context<'_>) -> Done {
    let find = |target: &Target| match names::owner(target, cx) {
        Some(owner) => Ok((owner, cx.hall.members.name(owner))),
        None => cx.hall.statuses.find(target).map(|status| (status.id, Some(status.name()))),
    };
    let (player, name) = match target.map(Target) {
        None => (cx.who().id, Some(cx.who().name.clone())),
        Some(target) => match (find(&target), target.number()) {
            (Ok(found), _) => found,
            (Err(LookupError::Nobody), Some(id @ PlayerId(1..))) => (id, cx.hall.members.name(id)),
            // The number may be the end of a name, and no page.
            (Err(LookupError::Nobody), _) => {
                let whole = Target(format!("{} {page}", target.0));
                page = 1;
                find(&whole).or(Err(LookupError::Nobody))?
            }
            (Err(error), _) => return Err(error.into()),
        },
    };
    cx.asker().may_see_history(player, cx.hall)?;
    let size = page_size(cx.caller.view).rows;
    let read = read_history(player, cx, move |database| database.history(player, page, size));
    cx.after(read, move |cx, games| {
        let name = name.or_else(|| games.items.first().map(|game| game.name.clone()));
        let games = games.map(|game| (cx.hall.config().calendar.day(game.ended), game));
        let name = name.ok_or(PlayerError::NoSuchPlayer)?;
        cx.answer(ScoreEvent::History(History { player, name, games }))
    })
}

fn last_game(cx: &Context<'_>) -> Result<Source, CommandError> {
    let game = cx.memory.last_game.as_deref().ok_or(StudyError::NoFinishedGame)?;
    Ok(Source::InMemory(PastGame { name: cx.who().name.clone(), ..game.clone() }))
}

/// Every past game's board comes through here, where the asker's right to see it is checked.
async fn fetch(source: Source, asker: Asker, runner: JobRunner) -> Result<PastGame, CommandError> {
    let hall = runner.hall.clone();
    let mut game = match source {
        Source::InMemory(game) => game,
        Source::OnDisk(id, missing) => {
            let game = runner.clone().read_after_all(move |database| database.game(id)).await?;
            let game = game.ok_or(missing)?;
            asker.may_see_game(&game, &hall)?;
            // The others in its race may have ended a moment ago.
            let receipt = game.summary.stakes.race().map(|_| hall.journal.receipt());
            PastGame { receipt: receipt.unwrap_or_default(), ..game.into() }
        }
    };
    if let Some(code) = game.stakes.shared_challenge() {
        game.is_secret = asker.reveal(code, &hall) == BoardAccess::OnlyFinds;
        game.receipt = hall.journal.receipt();
    }
    runner.require_stored(game.receipt).await?;
    Ok(game)
}

/// Reads once the player's own games are stored. Other players' results are stored before they are told.
pub fn read_latest<T: Send + 'static, J: FnOnce(&Database) -> store::Result<T> + Send + 'static>(
    cx: &Context<'_>,
    job: J,
) -> impl Future<Output = Result<T, CommandError>> + use<T, J> {
    cx.runner().read_after(cx.memory.last_left, job)
}

/// As [`read_latest`], for a query that may pass over all of one player's games.
pub fn read_history<
    T: Send + 'static,
    J: FnOnce(&Database) -> store::Result<T> + Send + 'static,
>(
    player: PlayerId,
    cx: &Context<'_>,
    job: J,
) -> impl Future<Output = Result<T, CommandError>> + use<T, J> {
    cx.runner().read_history_after(cx.memory.last_left, player, job)
}
