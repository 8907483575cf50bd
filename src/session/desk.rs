//! The host's desk: a session with the host's rights that is in no list. It runs one command from
//! the console or the shell, or serves the screen of `treasured top`.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use super::Session;
use super::activity::{Activity, Desk};
use super::directory::Directory;
use crate::command::View;
use crate::hall::{Client, PlayerStatus, Transport};
use crate::limits::Meter;
use crate::locale::Lang;
use crate::players::Who;
use crate::view::reply::Reply;
use crate::view::state::{Preferences, Prompt, ViewState};

/// The shell reaches the server from no address.
pub const SHELL: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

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

impl Session {
    pub fn at_the_desk_with_screen(directory: &Arc<Directory>, lang: Lang) -> Self {
        let mut session = desk(directory, Who::host(SHELL), lang);
        session.caller.view = View::Screen;
        session
    }
}

fn desk(directory: &Arc<Directory>, who: Who, lang: Lang) -> Session {
    let status = PlayerStatus::new(who.id, who.name.clone());
    let client =
        Arc::new(Client::new(who.connection, who.peer, Transport::Desk, Meter::unlimited()));
    let mut session =
        Session::of_guest(directory.clone(), who, client, status, Preferences::new(lang));
    session.caller.is_host = true;
    let mut player = session.player.lock();
    player.router.activity = Activity::Desk(Desk);
    player.profile.options.news = false;
    drop(player);
    session
}
