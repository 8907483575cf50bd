//! The host's tools. The rights to them belong to a connection, never to a player.

use std::net::IpAddr;
use std::sync::Arc;

use super::context::Context;
use super::question::Consent;
use super::runner::Runner;
use super::{CommandError, Done, Event, Remark, amendments, rulings};
use crate::hall::{Guesser, News, Notice, PlayerStatus, Seat};
use crate::matches::Feature;
use crate::players::{Target, is_unprintable, log};
use crate::session::command::{Command, HostCommand};

pub fn log_in(token: String, cx: &mut Context<'_>) -> Done {
    let (Runner { hall, seat }, who) = (cx.runner(), cx.who().clone());
    let guesser = std::mem::replace(&mut cx.caller.guesser, Guesser::HasMissed);
    let check = async move {
        let checked = hall.check_token((&seat.meter, guesser), &token).await;
        Ok(checked.inspect_err(|_| log!(warn, who, "admin_refused"))?)
    };
    cx.after(check, |router, cx, ()| {
        cx.caller.is_host = true;
        log!(info, cx.who(), "admin_granted");
        cx.tell(Remark::AdminGranted);
        report_disk(cx);
        router.activity_mut().became_host(cx);
        Ok(())
    })
}

/// Tells a host when the disk fails, and when it works again.
pub fn report_disk(cx: &mut Context<'_>) {
    let fails = cx.caller.is_host && cx.hall.journal.is_failing();
    if std::mem::replace(&mut cx.caller.knows_disk_fails, fails) != fails {
        cx.tell(Remark::DiskFailing(fails));
    }
}

pub fn govern(command: HostCommand, consent: Consent, cx: &mut Context<'_>) -> Done {
    if !cx.caller.is_host {
        return Err(CommandError::HostOnly);
    }
    match command {
        HostCommand::Announce(text) => {
            let text = text.replace(is_unprintable, " ");
            log!(info, cx.who(), "announced", text);
            cx.hall.publish(News::Announcement(text.into()), None);
            cx.answer(Remark::Announced)
        }
        HostCommand::Kick(target) => kick(target, cx),
        HostCommand::Ban(None) => cx.answer(Event::Bans(cx.hall.roster.bans())),
        HostCommand::Ban(Some(target)) => ban(target, consent, cx),
        HostCommand::Unban(address) => unban(&address, cx),
        HostCommand::Rename(typed) => rulings::rename(typed, cx),
        HostCommand::RemoveRank(kind, rank) => rulings::remove_rank(kind, rank, cx),
        HostCommand::RemoveGame(id) => rulings::remove_game(id, None, cx),
        HostCommand::RemovePlayer(typed) => rulings::remove_player(typed, cx),
        HostCommand::Amend(code, wish) => amendments::amend(code, wish, consent, cx),
        HostCommand::Undo(number) => rulings::undo(number, cx),
        HostCommand::Wall(choice) => set_wall(choice, cx),
        HostCommand::MembersOnly(on) => {
            cx.wait_for(cx.hall.set_members_only(on));
            let on = cx.hall.is_members_only();
            log!(info, cx.who(), "members_only_set", on);
            cx.answer(Remark::MembersOnlySet(on))
        }
        HostCommand::Stats => {
            log!(info, cx.who(), "stats_shown");
            cx.answer(Event::Stats(Box::new(cx.hall.stats())))
        }
    }
}

fn find(target: String, cx: &Context<'_>) -> Result<(Arc<PlayerStatus>, Arc<Seat>), CommandError> {
    let player = cx.hall.faces.find(&Target(target))?;
    let seat = player.seat().ok_or(CommandError::NoSuchPlayer)?;
    Ok((player, seat))
}

fn kick(target: String, cx: &mut Context<'_>) -> Done {
    let (player, seat) = find(target, cx)?;
    if player.id == cx.who().id {
        return Err(CommandError::NotYourself);
    }
    let name = player.name();
    seat.throw_out(Notice::Kicked);
    cx.hall.expel(player.id);
    let (player_session, target_id) = (seat.id.0, player.id.0);
    log!(info, cx.who(), "kicked", player = name.as_str(), player_session, target_id);
    cx.answer(Remark::Kicked { name, from_room: false })
}

fn ban(target: String, consent: Consent, cx: &mut Context<'_>) -> Done {
    let address = match target.parse::<IpAddr>() {
        Ok(address) => address.to_canonical(),
        Err(_) => find(target, cx)?.1.peer.ip(),
    };
    let there = cx.hall.roster.seats_at(cx.hall.shares.neighbourhood.address_of(address));
    // No ban reaches the desk.
    let (players, own) = (there.len(), there.iter().any(|seat| seat.id == cx.caller.seat.id));
    if consent == Consent::NotAsked && (players > 1 || own) {
        let ban = Command::Host(HostCommand::Ban(Some(address.to_string())));
        return cx.confirm(Remark::AddressShared { address, players, own }, ban);
    }
    cx.wait_for(cx.hall.ban(address, cx.who()));
    log!(info, cx.who(), "banned", address = %address);
    cx.answer(Remark::Banned(address))
}

fn unban(address: &str, cx: &mut Context<'_>) -> Done {
    let address = address.parse::<IpAddr>().or(Err(CommandError::NotBanned))?.to_canonical();
    cx.wait_for(cx.hall.unban(address).ok_or(CommandError::NotBanned)?);
    log!(info, cx.who(), "unbanned", address = %address);
    cx.answer(Remark::Unbanned(address))
}

fn set_wall(choice: Option<Feature>, cx: &mut Context<'_>) -> Done {
    let Some(feature) = choice else { return cx.answer(Remark::WallSet(cx.hall.rulings.wall())) };
    let hall = cx.hall.clone();
    let check = async move {
        let exists = match feature {
            Feature::Auto | Feature::Scores => true,
            Feature::Room(code) => {
                hall.races.find(code).is_some() || hall.duels.find(code).is_some()
            }
            Feature::Challenge(code) => {
                hall.store.read(move |database| database.challenge(code)).await?.is_some()
            }
        };
        exists.then_some(()).ok_or(CommandError::NoSuchRace)
    };
    cx.after(check, move |_, cx, ()| {
        cx.wait_for(cx.hall.set_wall(feature));
        log!(info, cx.who(), "wall_set", wall = %feature);
        cx.answer(Remark::WallSet(feature))
    })
}
