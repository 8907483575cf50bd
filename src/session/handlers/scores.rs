//! The leaderboard as a player meets it: reading, clearing and restoring.

use super::{page_size, rankings};
use crate::command::{Command, RankingRequest, View};
use crate::game::{Kind, RankedBy};
use crate::ids::GameId;
use crate::leaderboard::Scope;
use crate::leaderboard::rankings::Ranking;
use crate::session::context::{Context, Done, Timing};
use crate::session::state::{Consent, Listing};
use crate::store::{Change, Receipt};
use crate::view::error::{CommandError, HostError};
use crate::view::event::ScoreEvent;

/// `own` is the player's new result.
pub fn show(kind: Kind, own: Option<GameId>, cx: &mut Context<'_>) -> Done {
    if kind.ranked_by() == RankedBy::Rating {
        let request =
            RankingRequest { kind: Some(kind), ranking: Ranking::Rating, class: None, page: 1 };
        return rankings::show(request, cx);
    }
    let table = cx.hall.leaderboard.top_ten(kind);
    cx.caller.note_shown(&table);
    cx.memory.listing = Some(Listing::Table(table.clone()));
    let your_rank = own.and_then(|id| table.rank(id));
    let leads_to_others = table.entries.is_empty() && cx.hall.leaderboard.table_count() > 0;
    cx.answer(ScoreEvent::Table { table, your_rank, own, leads_to_others })
}

pub fn list(page: usize, cx: &mut Context<'_>) -> Done {
    let size = page_size(cx.caller.view).rows;
    // The protocol promises programs the last changed first. People get an order that holds still.
    let tables = match cx.caller.view {
        View::Json => cx.hall.leaderboard.page(page, size),
        _ => cx.hall.leaderboard.page_in_display_order(page, size),
    };
    tables.items.iter().for_each(|table| cx.caller.note_shown(table));
    cx.answer(ScoreEvent::Tables(tables))
}

pub fn clear(scope: Option<Scope>, consent: Consent, cx: &mut Context<'_>) -> Done {
    let scope = clearable(scope, cx)?;
    if consent == Consent::NotAsked {
        return cx.confirm(ScoreEvent::Clearing { table: scope }, Command::Clear(Some(scope)));
    }
    edit(Change::Clear(scope), ScoreEvent::Cleared { table: scope }, None, cx)?;
    tracing::info!(event = "scores_cleared", table = %scope);
    Ok(())
}

pub fn restore(scope: Option<Scope>, cx: &mut Context<'_>) -> Done {
    let scope = clearable(scope, cx)?;
    let read = cx.runner().read(move |database| database.can_restore(scope));
    cx.after(read, move |cx, can_restore| {
        if !can_restore {
            return Err(HostError::NothingToRestore.into());
        }
        let shown = if let Scope::One(kind) = scope { Some(kind) } else { None };
        edit(Change::Restore(scope), ScoreEvent::Restored { table: scope }, shown, cx)?;
        tracing::info!(event = "scores_restored", table = %scope);
        Ok(())
    })
}

fn edit(change: Change, done: ScoreEvent, shown: Option<Kind>, cx: &mut Context<'_>) -> Done {
    cx.check_journal()?;
    let receipt = cx.hall.record(change);
    cx.confirm_stored(receipt, done)?;
    show_once_stored(receipt, shown, cx)
}

/// Shows the table that a change has made. One that comes late is left out, since the host's next
/// `remove` would count in it before they have seen it.
pub fn show_once_stored(receipt: Receipt, kind: Option<Kind>, cx: &mut Context<'_>) -> Done {
    cx.once_stored(receipt, move |cx, timing| {
        if let (Some(kind), Timing::InTime) = (kind, timing) {
            show(kind, None, cx).ok();
        }
    });
    Ok(())
}

fn clearable(scope: Option<Scope>, cx: &Context<'_>) -> Result<Scope, CommandError> {
    let may_clear = cx.caller.is_host || cx.hall.config().anyone_clears;
    if !may_clear {
        return Err(HostError::HostClears.into());
    }
    Ok(scope.unwrap_or(Scope::One(cx.memory.kind)))
}
