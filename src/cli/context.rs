//! What every subcommand is given: its flags, the data folder, and where to print.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ArgMatches;

use super::error::{Error, Result};
use super::output::{self, OutputFile};
use super::spool::Spool;
use super::table::{Format, Out, Sheet};
use crate::leaderboard::report::Heading;
use crate::server::Settings;
use crate::store::{Database, data_file};
use crate::time::Calendar;

pub struct Context<'a> {
    pub settings: &'a Settings,
    pub flags: &'a ArgMatches,
    pub calendar: Calendar,
    pub format: Format,
    file: Option<OutputFile>,
    /// Standard output goes through a spool while the data file is being read.
    spool: RefCell<Option<Spool>>,
}

impl<'a> Context<'a> {
    pub fn run(
        settings: &'a Settings,
        flags: &'a ArgMatches,
        command: impl FnOnce(&Self) -> Result,
    ) -> Result {
        let calendar = settings.calendar().ok_or("cannot set time-zone: no such zone")?;
        let format = output::format(flags)?;
        let file = OutputFile::check_writable(flags, format, &calendar)?;
        if format == Format::Xlsx && file.is_none() && io::stdout().is_terminal() {
            return Err("a workbook is not for a terminal. Save it with --output FILE.xlsx".into());
        }
        let context = Self { settings, flags, calendar, format, file, spool: None.into() };
        let result = command(&context);
        let saved = match context.file {
            Some(file) => file.finish(&result),
            None => Ok(()),
        };
        saved.and(result)
    }

    pub fn folder(&self) -> Result<PathBuf> {
        Ok(data_folder(self.settings)?)
    }

    pub fn data_file(&self) -> Result<PathBuf> {
        Ok(data_file(&self.folder()?))
    }

    /// Reads the file as it is at one moment, whether or not a server runs. What is printed
    /// meanwhile does not wait for a pager, since the server cannot checkpoint past a moment that
    /// is being read.
    pub fn read<T>(&self, read: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let file = self.data_file()?;
        let outer = self.spool.replace(Some(Spool::default()));
        let result = Database::peek(&file, |database| match read(database) {
            Err(Error::Query(error)) => Err(error),
            other => Ok(other),
        });
        let printed = self.spool.replace(outer).map_or(Ok(()), Spool::finish);
        // The spool knows why its writer failed.
        printed?;
        result?
    }

    /// Opens the command's output. A command may call this only once.
    pub fn out(&self) -> io::Result<Out> {
        Ok(match (&self.file, &*self.spool.borrow()) {
            (Some(file), _) => Box::new(file.create()?),
            (None, Some(spool)) => Box::new(spool.clone()),
            (None, None) => Box::new(io::stdout()),
        })
    }

    /// Begins to print a table, in the format that was asked for.
    pub fn table(
        &self,
        name: &'static str,
        columns: &'static [&'static str],
    ) -> io::Result<Box<dyn Sheet>> {
        let (calendar, lang) = (self.calendar.clone(), self.settings.lang);
        self.format.begin(Heading { name, columns, calendar, lang }, self.out()?)
    }
}

/// The folder in which the data file and a running server are found.
pub fn data_folder(settings: &Settings) -> Result<PathBuf, &'static str> {
    if settings.in_memory {
        return Err("in-memory is set, so there is no data file. The console at /host needs none");
    }
    settings.data_folder().ok_or("there is no home folder: set --data-dir")
}
