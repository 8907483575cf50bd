//! Carries out a request, in a running server and in an offline one alike.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::protocol::{Answer, Request};
use crate::hall::Hall;
use crate::locale::Lang;
use crate::session::{self, Directory};
use crate::store::Enrolment;
use crate::view::state::Prompt;
use crate::view::text::{Describe, Writer};

/// An enrolment waits this long for the disk, since keys are printed only once they are stored.
pub const ENROLMENT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Handler {
    pub hall: Arc<Hall>,
    pub players: Arc<Directory>,
    /// The language of the replies to commands.
    pub lang: Lang,
}

impl Handler {
    pub async fn handle(&self, request: &Request) -> Answer {
        match request {
            Request::Command { line, is_confirmed } => self.run_command(line, *is_confirmed).await,
            Request::Enrol(enrolment) => self.enrol(enrolment).await,
            Request::Stream(_) => Answer::refused("only a running server has streams"),
        }
    }

    /// Commands run also while the disk is failing, when a host may need `announce` and `stats` most.
    async fn run_command(&self, line: &str, is_confirmed: bool) -> Answer {
        let (reply, _) = session::run_host_command(
            &self.players,
            (session::SHELL, self.lang),
            line,
            is_confirmed,
        )
        .await;
        let text = Writer::collect(self.lang, |writer| {
            for event in &reply.events {
                event.describe(writer);
            }
        });
        if reply.has_error() {
            return Answer::Refused { reason: text };
        }
        if reply.prompt == Prompt::Confirm {
            return Answer::Confirm { question: text };
        }
        let journal = &self.hall.journal;
        Answer::Done { reply: text, is_stored: journal.wait(journal.receipt()).await }
    }

    async fn enrol(&self, enrolment: &Enrolment) -> Answer {
        let journal = &self.hall.journal;
        if journal.is_failing() {
            return Answer::refused(
                "the server cannot write to its data file, and its log says why",
            );
        }
        let changes = match session::enrol(enrolment, &self.players).await {
            Ok(Ok(changes)) => changes,
            Ok(Err(refusal)) => return Answer::refused(refusal),
            Err(error) => return Answer::refused(format!("cannot read the data file: {error}")),
        };
        let receipt = journal.write(changes);
        let is_stored = timeout(ENROLMENT_TIMEOUT, journal.stored(receipt)).await.is_ok();
        Answer::Done { reply: String::new(), is_stored }
    }
}
