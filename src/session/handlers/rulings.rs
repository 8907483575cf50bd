//! The host's `rename`, `remove` and `undo`. They reach those who have gone as well as those who are here.

use super::{names, scores};
use crate::command::{ParseError, Verb};
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::matches::Games;

use crate::players::{LookupError, Name, Target};
use crate::session::context::{Context, Done, JobRunner};
use crate::session::state::{Listing, in_ranks, in_table};
use crate::view::error::{CommandError, HostError, PlayerError, StudyError};
use crate::view::event::HostEvent;
use crate::view::protocol::Removal;

/// Both names may have spaces, so the first ends wherever that makes it somebody's.
pub fn rename(typed: String, cx: &mut Context<'_>) -> Done {
    let splits = typed.match_indices(char::is_whitespace).map(|(at, _)| typed.split_at(at));
    // An id is an id, whatever somebody has named themselves.
    let splits = splits.take(if typed.starts_with('#') { 1 } else { usize::MAX });
    let (targets, names): (Vec<Target>, Vec<String>) =
        splits.map(|(old, new)| (Target(old.trim().into()), new.trim().into())).unzip();
    if targets.is_empty() {
        return Err(ParseError::Incomplete(Verb::Rename).into());
    }
    cx.after(identify(targets, cx.runner()), move |cx, (which, player, was)| {
        let name = names::claimable(&names[which], cx)?;
        cx.check_journal()?;
        let receipt = cx.hall.give_name(player, &name)?;
        let target_id = player.0;
        tracing::info!(
            event = "player_renamed",
            player = name.as_str(),
            target_id,
            was = was.as_str()
        );
        cx.confirm_stored(receipt, HostEvent::Renamed { was, name })
    })
}

/// The rank counts in the list as the host last saw it, so a new result cannot shift the aim.
pub fn remove_rank(kind: Option<Kind>, rank: usize, cx: &mut Context<'_>) -> Done {
    let game = match (&cx.memory.listing, kind) {
        (Some(Listing::Table(shown)), _) if kind.is_none_or(|kind| kind == shown.kind) => {
            in_table(shown, rank)
        }
        (Some(Listing::Race(race)), None) => race.game(rank).and_then(|game| game.id),
        (Some(Listing::Ranks(ranks)), None) => in_ranks(ranks, rank),
        // The host may mean the ranking of that table, or its top ten.
        (Some(Listing::Ranks(_)), Some(_)) => return Err(HostError::NotATopTen.into()),
        (_, kind) => {
            let kind = kind.unwrap_or(cx.memory.kind);
            let shown = cx.caller.tables_shown.iter().find(|table| table.kind == kind);
            in_table(&shown.cloned().unwrap_or_else(|| cx.hall.leaderboard.top_ten(kind)), rank)
        }
    };
    remove_game(game.ok_or(StudyError::NoSuchRank)?, Some(rank), cx)
}

/// `rank` is given if the host has named the game by its rank.
pub fn remove_game(id: GameId, rank: Option<usize>, cx: &mut Context<'_>) -> Done {
    let read = cx.runner().read_after_all(move |database| database.game(id));
    cx.after(read, move |cx, game| {
        let game = match (game, rank) {
            (Some(game), _) if !game.summary.is_removed => game.summary,
            (_, Some(_)) => return Err(StudyError::NoSuchRank.into()),
            (Some(_), None) => return Err(HostError::AlreadyRemoved.into()),
            (None, None) => return Err(StudyError::NoSuchGame.into()),
        };
        cx.check_journal()?;
        let in_top_ten = cx.hall.leaderboard.top_ten(game.kind).rank(id);
        let (removal, receipt) = cx.hall.remove(game.player, &game.name, Games::One(id));
        tracing::info!(
            event = "score_removed", game_id = id.0, table = %game.kind, rank = rank.or(in_top_ten),
            player = game.name.as_str(), target_id = game.player.0, score = game.score,
            removal = removal.number,
        );
        // The next rank that the host names has to count in a list that they have been shown.
        let shows_another_list =
            matches!(cx.memory.listing, Some(Listing::Race(_) | Listing::Ranks(_)));
        let shown = (in_top_ten.is_some() && !shows_another_list).then_some(game.kind);
        cx.confirm_stored(receipt, HostEvent::Removed(Removal::new(&removal, &game.name)))?;
        scores::show_once_stored(receipt, shown, cx)
    })
}

pub fn remove_player(typed: String, cx: &mut Context<'_>) -> Done {
    let hall = cx.hall.clone();
    let runner = cx.runner();
    let find = async move {
        let (_, player, name) = identify(vec![Target(typed)], runner.clone()).await?;
        let has_games = runner.read(move |database| database.has_unremoved_games(player));
        let is_new = has_games.await? || !hall.has_removed(player) || hall.rooms.lists(player);
        if is_new { Ok((player, name)) } else { Err(HostError::AlreadyRemoved.into()) }
    };
    cx.after(find, |cx, (player, name)| {
        cx.check_journal()?;
        let games = Games::UpTo(GameId(cx.hall.journal.game_ids.last()));
        let (removal, receipt) = cx.hall.remove(player, &name, games);
        let target_id = player.0;
        let player = name.as_str();
        tracing::info!(event = "player_removed", player, target_id, removal = removal.number);
        cx.confirm_stored(receipt, HostEvent::Removed(Removal::new(&removal, &name)))
    })
}

pub fn undo(number: Option<u64>, cx: &mut Context<'_>) -> Done {
    cx.check_journal()?;
    let ((removal, name), receipt) = cx.hall.undo(number).ok_or(HostError::NothingToUndo)?;
    let player = name.as_str();
    let target_id = removal.player.0;
    tracing::info!(event = "removal_undone", player, target_id, removal = removal.number);
    cx.confirm_stored(receipt, HostEvent::Undone(Removal::new(&removal, &name)))
}

/// Finds the one player whom any of the targets means. Returns that target's index, the player and
/// their name. A name means its owner, and any guest whom the host may have seen under it.
async fn identify(
    targets: Vec<Target>,
    runner: JobRunner,
) -> Result<(usize, PlayerId, Name), CommandError> {
    let hall = runner.hall.clone();
    let numbers: Vec<PlayerId> = targets.iter().filter_map(Target::number).collect();
    let stored = runner.read_after_all(|database| {
        let mut known = database.recent_names()?;
        for id in numbers.into_iter().filter(|&id| id != PlayerId::NOBODY) {
            known.extend(database.guests_name(id)?.map(|name| (id, name)));
        }
        Ok(known)
    });
    let mut known = stored.await?;
    known.extend(hall.rooms.listed_names());
    known.extend(hall.statuses.all().iter().map(|status| (status.id, status.name())));
    let owner = |target: &Target| hall.members.owner(&Name::new(&target.0).ok()?);
    let owners = targets.iter().filter_map(owner);
    known.extend(owners.filter_map(|id| Some((id, hall.members.name(id)?))));
    known.sort_by(|a, b| (a.0, a.1.as_str()).cmp(&(b.0, b.1.as_str())));

    let mut found: Vec<(usize, PlayerId)> = Vec::new();
    for (which, target) in targets.iter().enumerate() {
        match target.pick(known.iter().cloned()) {
            Ok(player) if found.iter().all(|&(_, other)| other != player) => {
                found.push((which, player))
            }
            Ok(_) | Err(LookupError::Nobody) => {}
            Err(several) => return Err(several.into()),
        }
    }
    let (which, player) = match found[..] {
        [] => return Err(PlayerError::NoSuchPlayer.into()),
        [one] => one,
        _ => return Err(PlayerError::SeveralPlayers(found.iter().map(|it| it.1).collect()).into()),
    };
    let present = hall.members.name(player).or_else(|| Some(hall.statuses.get(player)?.name()));
    let past = || known.into_iter().find(|&(id, _)| id == player).map(|(_, name)| name);
    Ok((which, player, present.or_else(past).ok_or(PlayerError::NoSuchPlayer)?))
}
