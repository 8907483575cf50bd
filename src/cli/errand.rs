//! Gets a request carried out: by the server if one runs, and else on the file itself.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::shell::{Done, Failure, Shell};
use crate::store::{self, Database, Enrolment, Folder, Request, Verdict};
use crate::time::Timestamp;

const PATIENCE: Duration = Duration::from_secs(10);
/// A scrub rebuilds the whole file.
const SCRUB_PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(25);

pub fn carry_out(enrolment: Enrolment, shell: &Shell<'_>) -> Done {
    let erases = matches!(enrolment, Enrolment::Forget(_));
    // A server deletes these by itself.
    let copies = store::kept_copies(&shell.data_file()).unwrap_or_default();
    let verdict = match claim(shell)? {
        Some(_folder) => on_the_file(&enrolment, &Database::alone(&shell.data_file())?, shell)?,
        None => ask_the_server(&Request::Enrol(enrolment), shell)?,
    };
    verdict.map_err(|refusal| format!("{refusal}. Nothing has been changed"))?;
    if erases {
        let deleted = see_scrubbed(shell).map_err(|failure| {
            format!(
                "the players are erased, but their names are still in the data folder's bytes: \
                 {failure}. A server keeps trying to clear them, also after its next start"
            )
        })?;
        for copy in BTreeSet::from_iter(copies.into_iter().chain(deleted)) {
            super::tell(&format!("Deleted the old copy {}, which may name them.", copy.display()));
        }
    }
    Ok(())
}

fn on_the_file(
    enrolment: &Enrolment,
    database: &Database,
    shell: &Shell<'_>,
) -> Result<Verdict, Failure> {
    if matches!(enrolment, Enrolment::Forget(_)) {
        store::owe_scrub(&shell.data_file()).map_err(|error| unusable(error, shell))?;
    }
    Ok(database.carry_out(enrolment, Timestamp::now())?)
}

/// Waits for the server to scrub the folder, or does it if there is none. Returns the copies that
/// were deleted here.
fn see_scrubbed(shell: &Shell<'_>) -> Result<Vec<PathBuf>, Failure> {
    let (file, began) = (shell.data_file(), Instant::now());
    while store::is_scrub_owed(&file) {
        if let Some(_folder) = claim(shell)? {
            return Ok(Database::alone(&file)?.scrub(&file).map_err(|error| error.to_string())?);
        } else if began.elapsed() > SCRUB_PATIENCE {
            return Err("the server has not cleared them yet, and its log may say why".into());
        }
        std::thread::sleep(POLL);
    }
    Ok(Vec::new())
}

fn unusable(error: std::io::Error, shell: &Shell<'_>) -> String {
    format!("cannot use the data folder {}: {error}", shell.folder.display())
}

/// `None` if a server has it.
pub fn claim(shell: &Shell<'_>) -> Result<Option<Folder>, String> {
    match Folder::claim(&shell.folder) {
        Ok(folder) => Ok(Some(folder)),
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        Err(error) => Err(unusable(error, shell)),
    }
}

pub fn ask_the_server(request: &Request, shell: &Shell<'_>) -> Result<Verdict, Failure> {
    let no_server = || format!("no server is running on {}", shell.folder.display()).into();
    if matches!(request, Request::Command { .. })
        && (!shell.data_file().exists() || claim(shell)?.is_some())
    {
        return Err(no_server());
    }
    let database = Database::join(&shell.data_file())?
        .ok_or("the server is still starting, or is of an earlier release")?;
    let (id, began) = (database.post(request, Timestamp::now() + PATIENCE)?, Instant::now());
    loop {
        // In this order, so that a server's last answer is not missed.
        let (folder, verdict) = (claim(shell)?, database.verdict(id)?);
        if let Some(verdict) = verdict {
            // If this fails, the server tidies up later.
            database.discard(id).ok();
            return Ok(verdict);
        } else if folder.is_some() {
            database.discard(id)?;
            let Request::Enrol(enrolment) = request else { return Err(no_server()) };
            return on_the_file(enrolment, &database, shell);
        } else if began.elapsed() > PATIENCE && database.withdraw(id).unwrap_or(false) {
            return Err("the running server has not answered in time. \
                 The request is withdrawn, and nothing has been changed"
                .into());
        } else if began.elapsed() > 3 * PATIENCE {
            return Err("the server has not stored the change, though it still may. Is its disk \
                 full? If keys were to be made, `players reset` makes up for them"
                .into());
        }
        std::thread::sleep(POLL);
    }
}
