//! Runs one host's command from the console or the shell, in a session that has no connection and is in no list.

use std::net::SocketAddr;
use std::sync::Arc;

use super::Session;
use super::activity::{Activity, Desk};
use super::directory::Directory;
use crate::hall::{Client, PlayerStatus};
use crate::limits::Meter;
use crate::locale::Lang;
use crate::players::Who;
use crate::view::reply::Reply;
use crate::view::state::{Preferences, Prompt, ViewState};

/// A command that would ask first is answered with that question, unless it `is_confirmed`.
pub async fn run_host_command(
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
    let status = PlayerStatus::new(who.id, who.name.clone());
    let client = Arc::new(Client::new(who.connection, who.peer, Meter::unlimited()));
    let mut session =
        Session::of_guest(directory.clone(), who, client, status, Preferences::new(lang));
    session.caller.is_host = true;
    let mut player = session.player.lock();
    player.router.activity = Activity::Desk(Desk);
    player.profile.options.news = false;
    drop(player);
    session
}
