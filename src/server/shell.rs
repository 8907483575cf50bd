//! Takes the requests that the `treasured` command leaves in the data file, and answers them there.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::net::connection::ConnectionConfig;
use crate::session::{self, Prompt};
use crate::store::{Change, Refusal, Request, StoreFailed, Verdict};
use crate::view::text::Writer;

const POLL: Duration = Duration::from_millis(500);

/// A request that meets a failing disk is tried again, until it expires.
pub async fn serve(config: &ConnectionConfig) {
    loop {
        if !matches!(serve_one(config).await, Ok(true)) {
            tokio::time::sleep(POLL).await;
        }
    }
}

/// Tells whether there was one.
async fn serve_one(config: &ConnectionConfig) -> Result<bool, StoreFailed> {
    let hall = &config.hall;
    let Some((id, request)) = hall.store.take_request(hall.now()).await? else { return Ok(false) };
    let (changes, verdict) = match request {
        Ok(Request::Command { line, is_confirmed }) => {
            (Vec::new(), command(&line, is_confirmed, config).await)
        }
        Ok(Request::Enrol(enrolment)) => match session::enrol(&enrolment, &config.players).await? {
            Ok(changes) => (changes, Ok(None)),
            Err(refusal) => (Vec::new(), Err(refusal)),
        },
        Err(refusal) => (Vec::new(), Err(refusal)),
    };
    let receipt = hall.journal.write(changes.into_iter().chain([Change::Answer(id, verdict)]));
    // Until then, the file would offer this request again.
    hall.journal.stored(receipt).await;
    Ok(true)
}

async fn command(line: &str, is_confirmed: bool, config: &ConnectionConfig) -> Verdict {
    let from = (SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0)), config.lang);
    let (reply, _) =
        session::command_from_the_desk(&config.players, from, line, is_confirmed).await;
    let text =
        Writer::collect(config.lang, |writer| reply.events.iter().for_each(|it| writer.event(it)));
    match reply.prompt {
        _ if reply.has_error() => Err(Refusal::Mistake(text)),
        Prompt::Confirm => Err(Refusal::Unconfirmed(text)),
        _ => Ok(Some(text)),
    }
}
