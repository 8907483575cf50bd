//! The host's tools. The rights to them belong to a connection, never to a player.

use std::net::IpAddr;
use std::sync::Arc;

use super::{amendments, lists, rulings};
use crate::command::{Command, HostCommand, ListCommand, View, Whom};
use crate::hall::{Client, Guesser, News, Notice, PlayerStatus};
use crate::matches::WallChoice;
use crate::paging::Page;
use crate::players::{Target, is_unprintable};
use crate::session::context::{Context, Done, Effect, JobRunner};
use crate::session::state::Consent;
use crate::view::error::{CommandError, HostError, PlayerError, RoomError};
use crate::view::event::{HostEvent, WatchEvent};
use crate::view::protocol::PlayerList;

pub fn log_in(token: String, cx: &mut Context<'_>) -> Done {
    let JobRunner { hall, client } = cx.runner();
    let guesser = std::mem::replace(&mut cx.caller.guesser, Guesser::HasMissed);
    let check = async move {
        let checked = hall.host_access.check(&token, guesser, &client.meter).await;
        Ok(checked.inspect_err(|_| tracing::warn!(event = "admin_refused"))?)
    };
    cx.after(check, |cx, ()| {
        cx.caller.is_host = true;
        tracing::info!(event = "admin_granted");
        cx.tell(HostEvent::AdminGranted);
        report_disk(cx);
        cx.request(Effect::BecameHost)
    })
}

/// Whoever sits down next at a shared computer must not be the host.
pub fn log_out(cx: &mut Context<'_>) {
    cx.caller.is_host = false;
    cx.caller.client.meter.unmark_as_host();
    cx.caller.knows_disk_fails = false;
    cx.caller.tables_shown.clear();
}

/// Tells a host when the disk fails, and when it works again.
pub fn report_disk(cx: &mut Context<'_>) {
    let fails = cx.caller.is_host && cx.is_disk_failing();
    if std::mem::replace(&mut cx.caller.knows_disk_fails, fails) != fails {
        cx.tell(HostEvent::DiskFailing { failing: fails });
    }
}

pub fn obey(command: HostCommand, consent: Consent, cx: &mut Context<'_>) -> Done {
    if !cx.caller.is_host {
        let means_a_move = command == HostCommand::Undo(None);
        return Err(if means_a_move { HostError::NoUndo } else { HostError::HostOnly }.into());
    }
    match command {
        HostCommand::Announce(text) => {
            let text = text.replace(is_unprintable, " ");
            tracing::info!(event = "announced", text);
            cx.hall.publish(News::Announcement { message: text.into() }, None);
            cx.answer(HostEvent::Announced)
        }
        HostCommand::Kick(target) => kick(target, cx),
        HostCommand::Ban(None) => cx.answer(HostEvent::Bans { addresses: cx.hall.roster.bans() }),
        HostCommand::Ban(Some(target)) => ban(target, consent, cx),
        HostCommand::Unban(address) => unban(&address, cx),
        HostCommand::Rename(typed) => rulings::rename(typed, cx),
        HostCommand::RemoveRank(kind, rank) => rulings::remove_rank(kind, rank, cx),
        HostCommand::RemoveGame(id) => rulings::remove_game(id, None, cx),
        HostCommand::RemovePlayer(typed) => rulings::remove_player(typed, cx),
        HostCommand::Amend(code, request) => amendments::amend(code, request, consent, cx),
        HostCommand::Undo(number) => rulings::undo(number, cx),
        HostCommand::Wall(choice) => set_wall(choice, cx),
        HostCommand::MembersOnly(on) => {
            cx.wait_for(cx.hall.set_members_only(on));
            let on = cx.hall.is_members_only();
            tracing::info!(event = "members_only_set", on);
            cx.answer(HostEvent::MembersOnlySet { on })
        }
        HostCommand::Top(whom) => top(whom, cx),
        HostCommand::Stats => {
            tracing::info!(event = "stats_shown");
            cx.answer(HostEvent::Stats(Box::new(cx.hall.stats())))
        }
    }
}

/// A view that cannot be drawn anew gets the figures and the players once.
fn top(whom: Whom, cx: &mut Context<'_>) -> Done {
    let followed = match whom {
        Whom::Everybody => None,
        Whom::Named(target) => Some(find(target, cx)?.0.id),
        Whom::Player(player) => Some(player),
    };
    if cx.caller.view == View::Screen {
        return cx.answer(WatchEvent::Overview(Arc::new(cx.hall.overview(cx.who().id, followed))));
    }
    cx.tell(HostEvent::Stats(Box::new(cx.hall.stats())));
    let Some(player) = followed else { return lists::show(ListCommand::Who(1), cx) };
    let presence = cx.hall.statuses.get(player).and_then(|status| status.presence());
    let page = Page::of(presence.into_iter(), 1, 1);
    cx.answer(WatchEvent::Who(PlayerList { page, own: cx.who().id, with_addresses: true }))
}

fn find(
    target: String,
    cx: &Context<'_>,
) -> Result<(Arc<PlayerStatus>, Arc<Client>), CommandError> {
    let player = cx.hall.statuses.find(&Target(target))?;
    let client = player.client().ok_or(PlayerError::NoSuchPlayer)?;
    Ok((player, client))
}

fn kick(target: String, cx: &mut Context<'_>) -> Done {
    let (player, client) = find(target, cx)?;
    if player.id == cx.who().id {
        return Err(PlayerError::NotYourself.into());
    }
    let name = player.name();
    client.throw_out(Notice::Kicked);
    cx.hall.expel(player.id);

    tracing::info!(
        event = "kicked",
        player = name.as_str(),
        player_session = client.id.0,
        target_id = player.id.0
    );
    cx.answer(HostEvent::Kicked { name, from_room: false })
}

fn ban(target: String, consent: Consent, cx: &mut Context<'_>) -> Done {
    let address = match target.parse::<IpAddr>() {
        Ok(address) => address.to_canonical(),
        Err(_) => find(target, cx)?.1.peer.ip(),
    };
    let there = cx.hall.roster.clients_at(cx.hall.shares.local_networks.address_of(address));
    // This goes by client and not by address, since no ban reaches the desk.
    let yours = there.iter().any(|client| client.id == cx.caller.client.id);
    let players = there.len();
    if consent == Consent::NotAsked && (players > 1 || yours) {
        let ban = Command::Host(HostCommand::Ban(Some(address.to_string())));
        return cx.confirm(HostEvent::AddressShared { address, players, yours }, ban);
    }
    cx.wait_for(cx.hall.ban(address, cx.who()));
    tracing::info!(event = "banned", address = %address);
    cx.answer(HostEvent::Banned { address })
}

fn unban(address: &str, cx: &mut Context<'_>) -> Done {
    let address = address.parse::<IpAddr>().or(Err(HostError::NotBanned))?.to_canonical();
    cx.wait_for(cx.hall.unban(address).ok_or(HostError::NotBanned)?);
    tracing::info!(event = "unbanned", address = %address);
    cx.answer(HostEvent::Unbanned { address })
}

fn set_wall(choice: Option<WallChoice>, cx: &mut Context<'_>) -> Done {
    let Some(wall) = choice else {
        return cx.answer(HostEvent::WallSet { wall: cx.hall.wall() });
    };
    let hall = cx.hall.clone();
    let check = async move {
        let exists = match wall {
            WallChoice::Auto | WallChoice::Scores => true,
            WallChoice::Room(code) => hall.rooms.has(code),
            WallChoice::Challenge(code) => {
                hall.store.read(move |database| database.challenge(code)).await?.is_some()
            }
        };
        if exists { Ok(()) } else { Err(RoomError::NoSuchRace.into()) }
    };
    cx.after(check, move |cx, ()| {
        cx.wait_for(cx.hall.set_wall(wall));
        tracing::info!(event = "wall_set", wall = %wall);
        cx.answer(HostEvent::WallSet { wall })
    })
}
