//! `treasured backup`, which also works while a server runs, and `treasured restore`.

use clap::Command;

use super::args;
use super::context::Context;
use super::error::Result;
use crate::stderr::tell;
use crate::store::{Database, Folder};

pub fn commands() -> [Command; 2] {
    [
        Command::new("backup")
            .about("Copy the data file")
            .arg(args::file("The copy, which must not exist yet")),
        Command::new("restore")
            .about("Put a backup in the data file's place, and keep the old file beside it")
            .arg(args::file("The backup, which is checked first and left as it is")),
    ]
}

pub fn back_up(context: &Context<'_>) -> Result {
    let copy = args::given_file(context.flags);
    let source = context.data_file()?;
    Database::back_up(&source, copy)?;
    tell(&format!("Copied {} to {}.", source.display(), copy.display()));
    Ok(())
}

pub fn restore(context: &Context<'_>) -> Result {
    let backup = args::given_file(context.flags);
    backup.metadata().map_err(|error| format!("cannot read {}: {error}", backup.display()))?;
    let folder = context.folder()?;
    let _lock = Folder::try_claim(&folder)?
        .ok_or(format!("a server is running on {}. Stop it first", folder.display()))?;
    let file = context.data_file()?;
    let kept = Database::restore(backup, &file)
        .map_err(|error| format!("{error}. Nothing has been restored"))?;
    tell(&format!("Restored {} from {}.", file.display(), backup.display()));
    tell("Keys are as they were in the backup: reset again any that you have reset since.");
    if let Some(kept) = kept {
        tell(&format!("The old data is kept as {}.", kept.display()));
    }
    Ok(())
}
