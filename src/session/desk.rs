//! A host's command that comes by no player's connection. It takes no seat, and is in no list.

use std::net::SocketAddr;
use std::sync::Arc;

use super::activity::Desk;
use super::caller::Caller;
use super::player::Player;
use super::{Directory, Preferences, Prompt, Reply, Router, Session, ViewState};
use crate::hall::{PlayerStatus, Seat};
use crate::limits::Meter;
use crate::locale::Lang;
use crate::players::Who;

/// A command that would ask first is answered with that question, unless it `is_confirmed`.
pub async fn command_from_the_desk(
    directory: &Arc<Directory>,
    (peer, lang): (SocketAddr, Lang),
    line: &str,
    is_confirmed: bool,
) -> (Reply, ViewState) {
    let mut session = desk(directory, Who::host(peer), lang);
    let mut reply = session.say(line).await;
    if reply.prompt == Prompt::Confirm && is_confirmed {
        reply = session.say("yes").await;
    }
    (reply, session.view_state.clone())
}

fn desk(directory: &Arc<Directory>, who: Who, lang: Lang) -> Session {
    let (face, seat) = (
        PlayerStatus::new(who.id, who.name.clone()),
        Arc::new(Seat::new(who.connection, who.peer, Meter::unlimited())),
    );
    let view_state = ViewState::at_the_menu(&who, Preferences::new(lang));
    let mut caller = Caller::new(&directory.hall, face, seat, view_state.preferences);
    caller.is_host = true;
    let player = Player::guest(who, lang, &caller.seat);
    player.lock().router = Router::new(Desk);
    player.lock().profile.news = false;
    Session { directory: directory.clone(), caller, player, view_state, end_reason: "" }
}
