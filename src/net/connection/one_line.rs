//! A visit of one line, as a guest: the answer, with no greeting and no prompt.

use std::pin::pin;
use std::sync::Arc;

use super::{COST_OF_CONNECTING, ConnectionConfig, End};
use crate::hall::Seat;
use crate::net::link::{Link, Scratch};
use crate::session::{Preferences, Prompt, Session};
use crate::view::terminal::whole_line;
use crate::view::text::Writer;
use crate::view::write_lines;

pub async fn one_line(
    mut link: impl Link,
    line: Vec<u8>,
    seat: Arc<Seat>,
    config: Arc<ConnectionConfig>,
) {
    let meter = seat.meter.clone();
    let mut session = Session::new(config.players.clone(), seat, Preferences::new(config.lang));
    let answer = async {
        let mut reply = match whole_line(&line) {
            Ok(line) => session.say(&line).await,
            Err(fault) => session.refuse(fault.into()),
        };
        meter.charge_commands(COST_OF_CONNECTING + reply.cost());
        let (mut scratch, preferences) = (Scratch::borrow(), session.view_state().preferences);
        let prompt = std::mem::replace(&mut reply.prompt, Prompt::Closed);
        write_lines(&reply, preferences, &mut scratch.text);
        let mut writer = Writer::wrapping(&mut scratch.text, preferences.lang);
        if session.view_state().has_key {
            writer.how_to_tie();
        } else if !matches!(prompt, Prompt::Menu | Prompt::Closed) {
            writer.how_to_stay();
        }
        link.send(scratch, false).await.map(|()| reply.has_error())
    };
    let has_error = meter.run(pin!(answer)).await;
    // As for any connection, the seat is held until its last step is paid for.
    meter.run(pin!(async {})).await;
    session.end_reason = has_error.map_or_else(End::from, |_| End::Closed).into();
    drop(session);
    if has_error == Ok(false) { link.close().await } else { link.fail().await }
}
