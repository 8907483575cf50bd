//! Adds players, gives them new keys, moves and erases them, in the memory of a running server.

use std::sync::Arc;

use super::directory::Directory;
use super::player::{Player, as_holder};
use super::state::Caller;
use crate::hall::{Hall, Notice};
use crate::ids::PlayerId;
use crate::players::{Class, KeyHash, Member, Name, Who};
use crate::store::{Change, Database, Enrolment, Pupil, Refusal, StoreFailed};
use crate::view::state::Preferences;

type Outcome = Result<Vec<Change>, Refusal>;

/// Returns what the caller has to journal at once.
pub async fn enrol(
    enrolment: &Enrolment,
    directory: &Arc<Directory>,
) -> Result<Outcome, StoreFailed> {
    let hall = &directory.hall;
    Ok(match enrolment {
        Enrolment::Add(class, pupils) => add(class, pupils, hall),
        Enrolment::Reset(keys) => {
            let players = keys.iter().map(|&(player, _)| player).collect();
            reset(keys, stored_keys(players, hall).await?, directory)
        }
        Enrolment::Move(players, class) => move_to(players, class, hall),
        Enrolment::Forget(players) => {
            forget(players, stored_keys(players.clone(), hall).await?, directory)
        }
    })
}

async fn stored_keys(
    players: Vec<PlayerId>,
    hall: &Hall,
) -> Result<Vec<Option<KeyHash>>, StoreFailed> {
    let read = |database: &Database| players.into_iter().map(|id| database.key_of(id)).collect();
    hall.store.read(read).await
}

fn add(class: &Class, pupils: &[Pupil], hall: &Hall) -> Outcome {
    let members: Vec<Member> =
        pupils.iter().map(|pupil| pupil.member(PlayerId(hall.next_id()), class)).collect();
    hall.members.claim_all(&members).map_err(Refusal::Taken)?;
    for (pupil, member) in pupils.iter().zip(&members) {
        hall.members.keys.add(pupil.key);
        hall.wake_namesakes(&member.name);
    }
    tracing::info!(event = "players_added", class = class.as_str(), players = members.len());
    Ok(pupils.iter().zip(members).map(|(pupil, member)| pupil.enrolled(member)).collect())
}

fn reset(
    keys: &[(PlayerId, KeyHash)],
    stored: Vec<Option<KeyHash>>,
    directory: &Arc<Directory>,
) -> Outcome {
    let hall = &directory.hall;
    let name = |&(id, _): &_| hall.members.name(id).ok_or(Refusal::Unregistered(id));
    let names: Vec<Name> = keys.iter().map(name).collect::<Result<_, _>>()?;
    for ((&(player, key), stored), name) in keys.iter().zip(stored).zip(names) {
        lock_out(player, stored, directory);
        hall.members.keys.add(key);
        tracing::info!(event = "key_reset", name = name.as_str(), player_id = player.0);
    }
    Ok(keys.iter().map(|&(player, key)| Change::Rekey(player, key)).collect())
}

fn move_to(players: &[PlayerId], class: &Class, hall: &Hall) -> Outcome {
    if let Some(&guest) = players.iter().find(|&&id| hall.members.name(id).is_none()) {
        return Err(Refusal::Unregistered(guest));
    }
    players.iter().for_each(|&player| hall.move_to(player, class));
    tracing::info!(event = "players_moved", class = class.as_str(), players = players.len());
    Ok(players.iter().map(|&player| Change::Move(player, class.clone())).collect())
}

fn forget(
    players: &[PlayerId],
    stored: Vec<Option<KeyHash>>,
    directory: &Arc<Directory>,
) -> Outcome {
    let hall = &directory.hall;
    // Only its own connection can reach a guest who has no key.
    let is_out_of_reach = |&&id: &&PlayerId| {
        hall.statuses.get(id).is_some_and(|status| status.client().is_some())
            && !directory.holds(id)
    };
    if let Some(&guest) = players.iter().find(is_out_of_reach) {
        return Err(Refusal::Connected(guest));
    }
    for (&player, stored) in players.iter().zip(stored) {
        lock_out(player, stored, directory);
        hall.forget(player);
        tracing::info!(event = "player_forgotten", player_id = player.0);
    }
    Ok(players.iter().copied().map(Change::Forget).collect())
}

/// The player goes as if their connection had ended, and leaves memory. Whoever still holds them, as a
/// login in progress does, finds a new guest, and so can write nothing of them back.
fn lock_out(id: PlayerId, stored: Option<KeyHash>, directory: &Arc<Directory>) {
    let Some(handle) = directory.revoke(id, stored) else { return };
    let hall = &directory.hall;
    let mut player = handle.lock();
    // They may have replaced their key before we had their lock.
    directory.revoke(id, None);
    let who = player.profile.who.clone();
    let lang = player.profile.lang;
    if let Some(client) = player.client.clone() {
        let status = hall.statuses.enter(&who, &client);
        let mut caller =
            Caller::new(&who, client.clone(), status, as_holder(&handle), Preferences::new(lang));
        player.depart(hall, &mut caller);
        client.post(Notice::Look);
    }
    *player = Player::new(Who::guest(PlayerId(hall.next_id()), who.connection, who.peer), lang);
}
