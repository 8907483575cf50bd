//! The leaderboard as a player meets it: reading, clearing and restoring.

use super::context::Context;
use super::listing::Listing;
use super::question::Consent;
use super::{CommandError, Done, Event, PAGE_SIZE, Remark, rankings};
use crate::game::Kind;
use crate::ids::GameId;
use crate::leaderboard::Scope;
use crate::leaderboard::rankings::Ranking;
use crate::players::log;
use crate::session::command::{Command, RankingRequest, View};
use crate::store::{Change, Receipt};

/// `own` is the player's new result.
pub fn show(kind: Kind, own: Option<GameId>, cx: &mut Context<'_>) -> Done {
    if kind.is_duel() {
        let wish =
            RankingRequest { kind: Some(kind), ranking: Ranking::Rating, class: None, page: 1 };
        return rankings::show(wish, cx);
    }
    let table = cx.hall.leaderboard.top_ten(kind);
    cx.caller.note_shown(&table);
    cx.memory.listing = Some(Listing::Table(table.clone()));
    cx.answer(Event::Table(table, own))
}

/// Programs were promised the last changed first.
pub fn list(page: usize, cx: &mut Context<'_>) -> Done {
    let tables = match cx.caller.view {
        View::Json => cx.hall.leaderboard.page(page, PAGE_SIZE),
        View::Plain | View::Compact | View::Screen => {
            cx.hall.leaderboard.page_for_people(page, PAGE_SIZE)
        }
    };
    tables.items.iter().for_each(|table| cx.caller.note_shown(table));
    cx.answer(Event::Tables(tables))
}

pub fn clear(scope: Option<Scope>, consent: Consent, cx: &mut Context<'_>) -> Done {
    let scope = clearable(scope, cx)?;
    if consent == Consent::NotAsked {
        return cx.confirm(Remark::Clearing(scope), Command::Clear(Some(scope)));
    }
    edit(Change::Clear(scope), Remark::Cleared(scope), None, cx)?;
    log!(info, cx.who(), "scores_cleared", table = %scope);
    Ok(())
}

pub fn restore(scope: Option<Scope>, cx: &mut Context<'_>) -> Done {
    let scope = clearable(scope, cx)?;
    let look = cx.runner().read(move |database| database.can_restore(scope));
    cx.after(look, move |_, cx, can_restore| {
        if !can_restore {
            return Err(CommandError::NothingToRestore);
        }
        let shown = if let Scope::One(kind) = scope { Some(kind) } else { None };
        edit(Change::Restore(scope), Remark::Restored(scope), shown, cx)?;
        log!(info, cx.who(), "scores_restored", table = %scope);
        Ok(())
    })
}

fn edit(change: Change, done: Remark, shown: Option<Kind>, cx: &mut Context<'_>) -> Done {
    cx.check_the_journal()?;
    once_stored(cx.hall.record([change]), done, shown, cx)
}

/// Tells that a change is `done`, and shows its table, once the disk has it.
pub fn once_stored(
    receipt: Receipt,
    done: Remark,
    shown: Option<Kind>,
    cx: &mut Context<'_>,
) -> Done {
    let hall = cx.hall.clone();
    cx.after(async move { Ok(hall.journal.wait(receipt).await) }, move |_, cx, is_stored| {
        if !is_stored {
            cx.caller.owe(receipt, done);
            return cx.answer(Remark::NotYetStored);
        }
        cx.tell(done);
        shown.map_or(Ok(()), |kind| show(kind, None, cx))
    })
}

fn clearable(scope: Option<Scope>, cx: &Context<'_>) -> Result<Scope, CommandError> {
    let may_clear = cx.caller.is_host || cx.hall.rules.anyone_clears;
    may_clear.then(|| scope.unwrap_or(Scope::One(cx.memory.kind))).ok_or(CommandError::HostClears)
}
