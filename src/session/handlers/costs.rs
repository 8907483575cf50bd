//! Tells a player what their game has cost. The coach works that out apart from the game, so it comes
//! as a notice.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::timeout;

use crate::hall::Assessed;
use crate::ids::GameId;
use crate::session::context::{Context, JobRunner};
use crate::view::error::CommandError;
use crate::view::event::{Event, ScoreEvent};
use crate::view::protocol::ToldCost;

/// How long a result waits for a cost that is only a moment away.
const PATIENCE: Duration = Duration::from_millis(100);

/// A line view gets the cost with its next answer, so that it never interrupts a half-typed line.
pub fn tell(assessed: Assessed, cx: &mut Context<'_>) {
    // Somebody else may have logged in since.
    if assessed.player != cx.who().id {
        return;
    }
    let read = with_skill(assessed, cx.runner());
    let keep = |cx: &mut Context<'_>, cost: Option<Box<ToldCost>>| {
        cx.caller.untold_cost = cost;
        Ok(())
    };
    cx.after(async { Ok(read.await.ok()) }, keep).ok();
}

/// A line view cannot be told anything unasked. So its result has the cost too, if the coach has kept
/// up with the game.
pub fn tell_with_result(game: GameId, cx: &mut Context<'_>) {
    let player = cx.who().id;
    if cx.caller.is_live() || cx.profile.member.is_none() {
        return;
    }
    let is_nearly_done = cx.hall.assessor.is_nearly_done(player, game);

    let runner = cx.runner();
    cx.tell_when_read(async move {
        let notice = runner.client.take_assessed();
        let assessed = if is_nearly_done {
            timeout(PATIENCE, notice).await.ok()
        } else {
            notice.now_or_never()
        };
        let Some(assessed) = assessed.flatten().filter(|it| it.player == player) else {
            return Ok(Vec::new());
        };
        Ok(vec![Event::from(ScoreEvent::Cost(with_skill(*assessed, runner).await?))])
    });
}

async fn with_skill(assessed: Assessed, runner: JobRunner) -> Result<Box<ToldCost>, CommandError> {
    let Assessed { player, kind, stakes, cost } = assessed;
    let midnight = runner.hall.midnight();
    // Races and challenges have tables of their own, and do not count for the ranking.
    let skill = match stakes.code() {
        Some(_) => None,
        None => runner.read(move |database| database.skill(player, kind, midnight)).await?,
    };
    Ok(Box::new(ToldCost { player, kind, cost, skill }))
}
