//! What the commands that work on the data file share: their flags, the file, and how they fail.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ArgMatches;

use super::output::{self, OutputFile};
use super::spool::Spool;
use super::table::{Format, Out, Sheet};
use crate::leaderboard::report::Heading;
use crate::server::Settings;
use crate::store::{DataError, Database, data_file};
use crate::time::Calendar;

pub type Done = Result<(), Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Said(String),
    #[error(transparent)]
    Data(#[from] DataError),
    #[error("cannot use the data file: {0}")]
    Sql(#[from] rusqlite::Error),
    #[error("cannot print: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Said(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Said(message.into())
    }
}

pub struct Shell<'a> {
    pub settings: &'a Settings,
    pub flags: &'a ArgMatches,
    pub folder: PathBuf,
    pub calendar: Calendar,
    format: Format,
    file: Option<OutputFile>,
    /// There is one while the data file is being read.
    spool: RefCell<Option<Spool>>,
}

impl<'a> Shell<'a> {
    pub fn run(
        settings: &'a Settings,
        flags: &'a ArgMatches,
        command: impl FnOnce(&Self) -> Done,
    ) -> Result<(), String> {
        if settings.in_memory {
            return Err(
                "in-memory is set, so there is no data file. The console at /host needs none"
                    .into(),
            );
        }
        let folder = settings.data_folder().ok_or("there is no home folder: set --data-dir")?;
        let calendar = settings.calendar().ok_or("cannot set time-zone: no such zone")?;
        let format = output::format(flags)?;
        let file = OutputFile::tried_out(flags, format, &calendar)?;
        if format == Format::Xlsx && file.is_none() && io::stdout().is_terminal() {
            return Err("a workbook is not for a terminal. Save it with --output FILE.xlsx".into());
        }
        let shell = Self { settings, flags, folder, calendar, format, file, spool: None.into() };
        // A server on the same cores goes first.
        #[cfg(unix)]
        rustix::process::nice(10).ok();
        let done = command(&shell);
        match shell.file.map_or_else(|| Ok(()), |file| file.finish(&done)).and(done) {
            // `| head` is no failure.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            done => done.map_err(|failure| failure.to_string()),
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn data_file(&self) -> PathBuf {
        data_file(&self.folder)
    }

    /// Sees the file at one moment, whether or not a server runs. What is printed meanwhile does not
    /// wait for a pager, since the server cannot fold its log past a moment that is being read.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&Database) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let outer = self.spool.replace(Some(Spool::default()));
        let done = Database::peek(&self.data_file(), |database| match read(database) {
            Err(Failure::Sql(error)) => Err(error),
            other => Ok(other),
        });
        let printed = self.spool.replace(outer).map_or(Ok(()), Spool::finish);
        // The spool knows why its writer failed.
        printed?;
        done?
    }

    /// Where a list is printed. A command asks for it once.
    pub fn out(&self) -> io::Result<Out> {
        Ok(match (&self.file, &*self.spool.borrow()) {
            (Some(file), _) => Box::new(file.create()?),
            (None, Some(spool)) => Box::new(spool.clone()),
            (None, None) => Box::new(io::stdout()),
        })
    }

    /// Begins to print one, in the format that was asked for.
    pub fn table(
        &self,
        name: &'static str,
        columns: &'static [&'static str],
    ) -> io::Result<Box<dyn Sheet>> {
        self.format.begin(Heading { name, columns, calendar: self.calendar.clone() }, self.out()?)
    }
}

/// Fails unless the answer is yes.
pub fn ask(question: &str) -> Done {
    super::tell(&format!("{question} Type yes or no."));
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).ok();
    match &*answer.trim().to_lowercase() {
        "y" | "yes" => Ok(()),
        _ => Err("nothing has been changed".into()),
    }
}
