//! Gets a request carried out: by the server if one runs, and else on the file itself.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use super::shell::{Done, Failure, Shell};
use crate::store::{Database, Enrolment, Folder, Request, Verdict};
use crate::time::Timestamp;

const PATIENCE: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(25);

pub fn carry_out(enrolment: Enrolment, shell: &Shell<'_>) -> Done {
    let verdict = match claim(shell)? {
        Some(_folder) => {
            let now = Timestamp::now();
            Database::alone(&shell.data_file())?.carry_out(&enrolment, now)?
        }
        None => ask_the_server(&Request::Enrol(enrolment), shell)?,
    };
    verdict.map(drop).map_err(|refusal| format!("{refusal}. Nothing has been changed").into())
}

/// `None` if a server has it.
fn claim(shell: &Shell<'_>) -> Result<Option<Folder>, String> {
    match Folder::claim(&shell.folder) {
        Ok(folder) => Ok(Some(folder)),
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        Err(error) => {
            Err(format!("cannot use the data folder {}: {error}", shell.folder.display()))
        }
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
            return Ok(database.carry_out(enrolment, Timestamp::now())?);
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
