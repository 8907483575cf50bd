//! A host's command that comes by no player's connection. It takes no seat, and is in no list.

use std::net::SocketAddr;
use std::sync::Arc;

use super::activity::Desk;
use super::caller::Caller;
use super::player::Player;
use super::{Directory, Preferences, Prompt, Reply, Router, Scene, Session};
use crate::hall::{Face, Seat};
use crate::locale::Lang;
use crate::players::Who;
use crate::share::Meter;

/// A command that would ask first is answered with that question, unless it `is_confirmed`.
pub async fn command_from_the_desk(
    directory: &Arc<Directory>,
    (peer, lang): (SocketAddr, Lang),
    line: &str,
    is_confirmed: bool,
) -> (Reply, Scene) {
    let mut session = desk(directory, Who::host(peer), lang);
    let mut reply = session.say(line).await;
    if reply.prompt == Prompt::Confirm && is_confirmed {
        reply = session.say("yes").await;
    }
    (reply, session.scene.clone())
}

fn desk(directory: &Arc<Directory>, who: Who, lang: Lang) -> Session {
    let (face, seat) = (
        Face::new(who.id, who.name.clone()),
        Arc::new(Seat::new(who.connection, who.peer, Meter::unlimited())),
    );
    let scene = Scene::at_the_menu(&who, Preferences::new(lang));
    let mut caller = Caller::new(&directory.hall, face, seat, scene.preferences);
    caller.is_host = true;
    let player = Player::guest(who, lang, &caller.seat);
    player.lock().router = Router::new(Desk);
    player.lock().profile.news = false;
    Session { directory: directory.clone(), caller, player, scene, end_reason: "" }
}
