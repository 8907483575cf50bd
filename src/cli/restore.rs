//! `treasured restore`: puts a backup in the data file's place.

use std::path::PathBuf;

use clap::{Arg, Command, value_parser};

use super::context::Context;
use super::error::Result;
use super::terminal::tell;
use crate::store::Database;

pub fn command() -> Command {
    let file =
        Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    Command::new("restore")
        .about("Put a backup in the data file's place, and keep the old file beside it")
        .arg(file.help("The backup, which is checked first and left as it is"))
}

pub fn run(context: &Context<'_>) -> Result {
    let backup = context.flags.get_one::<PathBuf>("file").ok_or("name the backup")?;
    backup.metadata().map_err(|error| format!("cannot read {}: {error}", backup.display()))?;
    let _folder = context
        .claim_folder()?
        .ok_or(format!("a server is running on {}. Stop it first", context.folder.display()))?;
    let file = context.data_file();
    let kept = Database::restore(backup, &file)
        .map_err(|error| format!("{error}. Nothing has been restored"))?;
    tell(&format!("Restored {} from {}.", file.display(), backup.display()));
    tell("Keys are as they were in the backup: reset again any that you have reset since.");
    if let Some(kept) = kept {
        tell(&format!("The old data is kept as {}.", kept.display()));
    }
    Ok(())
}
