//! Where a log's bytes come from: the running server, a file, or standard input.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::runtime::Runtime;

use crate::cli::context::data_folder;
use crate::cli::error::Result;
use crate::cli::requests::runtime;
use crate::server::Settings;
use crate::server::control::{self, ClientError, OpenStream, Stream};
use crate::stderr::tell;
use crate::store::FileId;

/// A follower looks this often for a file to grow, or for a server to come back.
const POLL: Duration = Duration::from_millis(200);

pub enum Source {
    /// The server that runs on this data folder.
    Server(PathBuf),
    File(PathBuf),
    StandardInput,
}

impl Source {
    pub fn new(file: Option<&PathBuf>, settings: &Settings) -> Result<Self> {
        Ok(match file {
            Some(file) if file.as_os_str() == "-" => Self::StandardInput,
            Some(file) => Self::File(file.clone()),
            None => Self::Server(data_folder(settings)?),
        })
    }

    pub fn can_be_read_twice(&self) -> bool {
        match self {
            Self::Server(_) => true,
            Self::File(path) => path.is_file(),
            Self::StandardInput => false,
        }
    }

    /// What `follows` never ends, but waits for more. A pipe ends with its writer all the same.
    pub fn open(&self, follows: bool) -> Result<Box<dyn Read>> {
        Ok(match self {
            Self::Server(folder) => Box::new(ServerLog::open(folder, follows)?),
            Self::File(path) => {
                let file = File::open(path).map_err(|error| {
                    format!(
                        "cannot read the file {}: {error}. For a player, give --player",
                        path.display()
                    )
                })?;
                if follows && path.is_file() {
                    Box::new(GrowingFile { path: path.clone(), file })
                } else {
                    Box::new(file)
                }
            }
            Self::StandardInput => Box::new(io::stdin()),
        })
    }
}

struct ServerLog {
    stream: OpenStream,
    runtime: Runtime,
    folder: PathBuf,
    follows: bool,
}

impl ServerLog {
    fn open(folder: &Path, follows: bool) -> Result<Self> {
        let runtime = runtime()?;
        let stream = match runtime.block_on(control::open(Stream::Log { follows }, folder)) {
            Err(error @ ClientError::NoServer(_)) => {
                return Err(format!("{error}. To read a saved log, name its file").into());
            }
            opened => opened?,
        };
        Ok(Self { stream, runtime, folder: folder.into(), follows })
    }

    fn wait_for_next_server(&mut self) {
        tell("The server has stopped. Waiting for it to start again.");
        loop {
            std::thread::sleep(POLL);
            let open = control::open(Stream::Log { follows: true }, &self.folder);
            if let Ok(stream) = self.runtime.block_on(open) {
                return self.stream = stream;
            }
        }
    }
}

impl Read for ServerLog {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.runtime.block_on(self.stream.read(bytes)) {
                Ok(0) | Err(_) if self.follows => self.wait_for_next_server(),
                read => return read,
            }
        }
    }
}

/// Reads a file as it grows, and from its start again once it has been emptied or replaced.
/// On Windows, only emptying is noticed.
struct GrowingFile {
    path: PathBuf,
    file: File,
}

impl Read for GrowingFile {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        loop {
            if let count @ 1.. = self.file.read(bytes)? {
                return Ok(count);
            }
            let own = self.file.metadata()?;
            let is_replaced = FileId::at(&self.path)?.is_some_and(|it| it != FileId::of(&own));
            if is_replaced || own.len() < self.file.stream_position()? {
                self.file = File::open(&self.path)?;
            }
            std::thread::sleep(POLL);
        }
    }
}
