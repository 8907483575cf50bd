//! Answers a single command, as in `ssh HOST scores`: as a guest, with no greeting and no prompt.

use std::pin::pin;
use std::sync::Arc;

use tokio::time::Instant;

use super::{COST_OF_CONNECTING, ConnectionConfig, End};
use crate::command::{self, Command, HostCommand};
use crate::hall::Client;
use crate::net::link::Link;
use crate::session::Session;
use crate::view::reply::Reply;
use crate::view::state::{Preferences, Prompt};
use crate::view::terminal::whole_line;
use crate::view::text::Writer;
use crate::view::{write_for_terminal, write_lines};

pub async fn one_line(
    mut link: impl Link,
    line: Vec<u8>,
    client: Arc<Client>,
    config: Arc<ConnectionConfig>,
) {
    let meter = client.meter.clone();
    let mut session = Session::new(config.players.clone(), client, Preferences::new(config.lang));
    let mut has_error = false;
    let answer = async {
        let began = Instant::now();
        let reply = match whole_line(&line) {
            Ok(line) => session.say(&line).await,
            Err(fault) => session.refuse(fault.into()),
        };
        session.note_answer(&reply, began.elapsed());
        meter.charge_commands(COST_OF_CONNECTING + reply.cost());
        has_error = reply.has_error();
        // A guest's `wall` is refused, but what it lacks is a screen and not the host's token.
        if asks_for_wall(&line) {
            let mut text = String::new();
            Writer::wrapping(&mut text, config.lang).how_to_see_the_wall();
            return link.send(text).await;
        }
        let (preferences, mut text) = (session.view_state().preferences, String::new());
        write_for_terminal(preferences, link.terminal_state(), &mut text, |text| {
            write_reply(reply, &session, text)
        });
        link.send(text).await
    };
    let sent = meter.run(pin!(answer)).await;
    meter.settle().await;

    let end = sent.map_or_else(End::from, |()| End::Closed);
    session.end_reason = end.into();
    drop(session);
    if sent.is_ok() && !has_error { link.close().await } else { link.fail().await }
}

/// Whether the line is `wall` alone, in any language.
pub fn asks_for_wall(line: &[u8]) -> bool {
    whole_line(line)
        .is_ok_and(|line| command::parse(&line) == Ok(Command::Host(HostCommand::Wall(None))))
}

/// Writes the reply without its prompt. If the command needs a whole session, it says how to get
/// one.
fn write_reply(mut reply: Reply, session: &Session, text: &mut String) {
    let view_state = session.view_state();
    let prompt = std::mem::replace(&mut reply.prompt, Prompt::Closed);
    write_lines(&reply, view_state.preferences, text);
    let mut writer = Writer::wrapping(text, view_state.preferences.lang);
    if view_state.has_key {
        writer.how_to_tie();
    } else if !matches!(prompt, Prompt::Menu | Prompt::Closed) {
        writer.how_to_stay();
    }
}
