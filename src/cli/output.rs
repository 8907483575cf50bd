//! `--output FILE`, and the format that the flags ask for.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::args;
use super::error::{Error, Result};
use super::table::Format;
use crate::leaderboard::report::Heading;
use crate::locale::Lang;
use crate::store::private_file;
use crate::time::Calendar;

/// Each command that has `--format` gets `--output` too.
pub fn add_flag(command: Command) -> Command {
    let format = command.get_arguments().find(|flag| flag.get_id() == "format");
    let Some(is_global) = format.map(Arg::is_global_set) else { return command };
    let flag = args::flag("output", "FILE").global(is_global);
    let help = "Save it in a new file, whose ending picks the format: .txt, .json, .csv or .xlsx";
    command.arg(flag.value_parser(value_parser!(PathBuf)).help(help))
}

pub fn format(flags: &ArgMatches) -> Result<Format, String> {
    let asked = flags.try_get_one("format").ok().flatten().copied();
    let Some(path) = path(flags) else { return Ok(asked.unwrap_or(Format::Text)) };
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let by_ending = if ending == "txt" { Some(Format::Text) } else { ending.parse().ok() };
    match (asked, by_ending) {
        (Some(asked), Some(by_ending)) if asked != by_ending => {
            Err(format!("the ending of {} contradicts --format", path.display()))
        }
        _ => asked.or(by_ending).ok_or_else(|| {
            format!("let {} end in .txt, .json, .csv or .xlsx, or give --format", path.display())
        }),
    }
}

fn path(flags: &ArgMatches) -> Option<&Path> {
    flags.try_get_one::<PathBuf>("output").ok().flatten().map(PathBuf::as_path)
}

/// The file that `--output` names. Only its owner can read it, since it may hold keys.
pub struct OutputFile {
    path: PathBuf,
    is_made: Cell<bool>,
}

impl OutputFile {
    /// Keys are shown only once, so a trial list proves that the file can be written before any is made.
    pub fn check_writable(
        flags: &ArgMatches,
        format: Format,
        calendar: &Calendar,
    ) -> Result<Option<Self>, String> {
        let Some(path) = path(flags) else { return Ok(None) };
        let file = Self { path: path.into(), is_made: Cell::new(false) };
        let (calendar, lang) = (calendar.clone(), Lang::default());
        let heading = Heading { name: "trial", columns: &["trial"], calendar, lang };
        let tried = file.create().and_then(|out| format.begin(heading, Box::new(out))?.finish());
        file.delete();
        tried.map_err(|error| file.describe(&error))?;
        Ok(Some(file))
    }

    pub fn create(&self) -> io::Result<File> {
        let file = private_file().create_new(true).open(&self.path)?;
        self.is_made.set(true);
        Ok(file)
    }

    /// Syncs the file, or deletes it after a failure, so that half a list is not taken for a whole
    /// one. A command that has explained its own failure may have printed keys, so its file stays.
    pub fn finish(self, result: &Result) -> Result {
        let sync = || private_file().open(&self.path)?.sync_all();
        match result {
            Ok(()) if self.is_made.get() => Ok(sync().map_err(|error| self.describe(&error))?),
            Ok(()) | Err(Error::Message(_)) => Ok(()),
            Err(Error::Output(error)) => {
                self.delete();
                Err(self.describe(error).into())
            }
            Err(_) => {
                self.delete();
                Ok(())
            }
        }
    }

    fn delete(&self) {
        if self.is_made.take() {
            fs::remove_file(&self.path).ok();
        }
    }

    fn describe(&self, error: &io::Error) -> String {
        let path = self.path.display();
        match error.kind() {
            ErrorKind::AlreadyExists => format!("{path} already exists. Name another file"),
            _ => format!("cannot write {path}: {error}"),
        }
    }
}
