//! Lets a program play on a server. It is sent the same lines as in a trial, and only its moves are
//! passed on.

mod account;
mod address;
mod board;
mod connection;
mod goal;
mod lookup;
mod narrator;
mod play;

use std::time::Duration;

use serde_json::Value;

pub use account::Account;
pub use address::Address;
pub use goal::Goal;

use super::program::{Launch, printable};
use crate::server::DEFAULT_PORT;
use crate::stderr::tell;
use connection::Connection;
use play::Play;

/// The pause before dialling again doubles from the first of these to the second.
const REDIAL_PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(5)];

/// Why the play on one connection has ended early.
pub enum Stop {
    /// Another connection may do better.
    Dropped(String),
    Failed(String),
}

/// Plays the goal's games. Once it has been connected, it dials again for as long as it takes.
pub async fn play(
    address: &Address,
    mut account: Account,
    goal: Goal,
    launch: Launch,
) -> Result<(), String> {
    let mut play = Play::new(goal, launch);
    let mut server =
        Connection::open(address).await.map_err(|(Stop::Dropped(why) | Stop::Failed(why))| {
            format!(
                "cannot connect to {address}: {why}. A bot needs the port for telnet and nc, \
                 which is usually {DEFAULT_PORT}"
            )
        })?;
    loop {
        let played = async {
            account.log_in(&mut server).await?;
            tell(&format!("Playing as {} on {address}.", text(&server.state["name"])));
            play.run(&mut server).await
        };
        match played.await {
            Ok(()) => break,
            Err(Stop::Failed(why)) => return Err(why),
            Err(Stop::Dropped(why)) => {
                tell(&format!("The line has dropped: {why}. Dialling again."))
            }
        }
        server = redial(address).await;
    }
    play.finish(server).await;
    Ok(())
}

async fn redial(address: &Address) -> Connection {
    let [mut pause, longest] = REDIAL_PAUSES;
    let mut told = String::new();
    loop {
        tokio::time::sleep(pause).await;
        match Connection::open(address).await {
            Ok(server) => return server,
            Err(Stop::Dropped(why) | Stop::Failed(why)) if why != told => {
                tell(&format!("Not yet: {why}"));
                told = why;
            }
            Err(_) => {}
        }
        pause = longest.min(2 * pause);
    }
}

/// A field's text, made safe for a terminal. Anything else than a string is empty.
fn text(field: &Value) -> String {
    printable(field.as_str().unwrap_or_default())
}
