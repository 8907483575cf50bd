//! Takes the requests that the `treasured` command leaves in the data file, and answers them there.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::connection::Terms;
use crate::session::{self, Prompt};
use crate::store::{Change, Refusal, Request, StoreFailed, Verdict};
use crate::view::text::Writer;

const POLL: Duration = Duration::from_millis(500);

/// A request that meets a failing disk is tried again, until it expires.
pub async fn serve(terms: &Terms) {
    loop {
        if !matches!(serve_one(terms).await, Ok(true)) {
            tokio::time::sleep(POLL).await;
        }
    }
}

/// Tells whether there was one.
async fn serve_one(terms: &Terms) -> Result<bool, StoreFailed> {
    let hall = &terms.hall;
    let Some((id, request)) = hall.store.take_request(hall.now()).await? else { return Ok(false) };
    let (changes, verdict) = match request {
        Ok(Request::Command { line, is_confirmed }) => {
            (Vec::new(), command(&line, is_confirmed, terms).await)
        }
        Ok(Request::Enrol(enrolment)) => match session::enrol(&enrolment, &terms.players).await? {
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

async fn command(line: &str, is_confirmed: bool, terms: &Terms) -> Verdict {
    let from = (SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0)), terms.lang);
    let (reply, _) = session::command_from_the_desk(&terms.players, from, line, is_confirmed).await;
    let text =
        Writer::collect(terms.lang, |writer| reply.events.iter().for_each(|it| writer.event(it)));
    match reply.prompt {
        _ if reply.has_mistake() => Err(Refusal::Mistake(text)),
        Prompt::Confirm => Err(Refusal::Unconfirmed(text)),
        _ => Ok(Some(text)),
    }
}
