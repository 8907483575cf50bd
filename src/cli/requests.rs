//! Sends a request to the running server. If there is none, the same code carries it out in this
//! process.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};

use super::context::Context;
use super::error::Result;
use crate::server::control::{self, Answer, OfflineServer, Request, Target};
use crate::stderr::tell;
use crate::store::{self, Enrolment, Folder};

/// A scrub rebuilds the whole file, which takes long for a large one.
const SCRUB_TIMEOUT: Duration = Duration::from_secs(120);
const SCRUB_POLL: Duration = Duration::from_millis(25);

/// What has become of a request.
pub struct Outcome {
    pub answer: Answer,
    /// Whether no server was running.
    pub was_offline: bool,
    /// The old copies of the data file that the folder had before the request.
    copies: Vec<PathBuf>,
}

pub fn send(request: &Request, context: &Context<'_>) -> Result<Outcome> {
    let file = context.data_file()?;
    let list_copies = || store::kept_copies(&file).unwrap_or_default();
    let copies = list_copies();
    let runtime = runtime()?;
    let folder = match runtime.block_on(control::send(request, &context.folder()?))? {
        Target::Server(answer) => return Ok(Outcome { answer, was_offline: false, copies }),
        Target::Nobody(folder) => folder,
    };
    let server = OfflineServer::open(folder)?;
    // Opening the file may have migrated it, which leaves one more copy.
    let copies = list_copies();
    let answer = runtime.block_on(server.handle(request, context.settings))?;
    // A write that hangs must not keep the command from ending.
    runtime.shutdown_background();
    if matches!(answer, Answer::Done { is_stored: false, .. }) {
        return Err("the change could not be stored. Is the disk full, or is another program \
                    writing to the data file?"
            .into());
    }
    Ok(Outcome { answer, was_offline: true, copies })
}

/// Returns once the enrolment is stored, and the names of any erased players are gone from the disk.
pub fn enrol(enrolment: Enrolment, context: &Context<'_>) -> Result {
    let erases = matches!(enrolment, Enrolment::Forget(_));
    let Outcome { answer, copies, .. } = send(&Request::Enrol(enrolment), context)?;
    match answer {
        Answer::Done { is_stored: true, .. } => {}
        Answer::Done { is_stored: false, .. } => {
            return Err("the server has not stored the change, though it still may. Is its disk \
                        full? If keys were to be made, `players reset` makes up for them"
                .into());
        }
        Answer::Refused { reason } => {
            return Err(format!("{reason}. Nothing has been changed").into());
        }
        other => return Err(unexpected(&other).into()),
    }
    if erases {
        let deleted = wait_for_scrub(context).map_err(|error| {
            format!(
                "the players are erased, but their names are still in the data folder's bytes: \
                 {error}. A server keeps trying to clear them, also after its next start"
            )
        })?;
        for copy in BTreeSet::from_iter(copies.into_iter().chain(deleted)) {
            tell(&format!("Deleted the old copy {}, which may name them.", copy.display()));
        }
    }
    Ok(())
}

pub fn runtime() -> Result<Runtime> {
    let runtime = Builder::new_current_thread().enable_all().build();
    Ok(runtime.map_err(|error| format!("cannot start: {error}"))?)
}

pub fn unexpected(answer: &Answer) -> String {
    format!("the server has answered {answer:?}. Is it of another release?")
}

/// Waits for the server to scrub the folder, or does it if there is none. Returns the copies that
/// were deleted here.
fn wait_for_scrub(context: &Context<'_>) -> Result<Vec<PathBuf>> {
    let file = context.data_file()?;
    let began = Instant::now();
    while store::is_scrub_owed(&file) {
        if let Some(_lock) = Folder::try_claim(&context.folder()?)? {
            return Ok(store::scrub(&file).map_err(|error| error.to_string())?);
        }
        if began.elapsed() > SCRUB_TIMEOUT {
            return Err("the server has not cleared them yet, and its log may say why".into());
        }
        std::thread::sleep(SCRUB_POLL);
    }
    Ok(Vec::new())
}
