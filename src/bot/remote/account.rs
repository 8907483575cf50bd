//! A program's player on a server. Its key is kept in a file of the present folder, so pupils who
//! share a computer but not a folder each have their own.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::address::Address;
use super::connection::Connection;
use super::{Stop, text};
use crate::bot::program::Launch;
use crate::players::{Key, Name};
use crate::stderr::tell;
use crate::store::private_file;

/// These are escaped in the name of a key's file.
const UNSAFE_IN_A_FILE_NAME: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// A name that the user has not chosen gets a number up to this, if somebody else has it.
const MAX_NAMESAKES: usize = 200;
/// This leaves room in a name for that number.
const MAX_STEM_CHARS: usize = 16;

pub struct Account {
    /// The names to try when registering. There are none if the host has made the player.
    names: Vec<String>,
    key: Option<Key>,
    /// Whether `key` is the last one in the file.
    is_kept: bool,
    path: PathBuf,
    /// The file stays locked, since a second login with its key would take the player over.
    file: File,
}

impl Account {
    /// A key that is `given` without a name serves all programs in this folder from then on.
    pub fn open(
        address: &Address,
        name: Option<&str>,
        given: Option<Key>,
        launch: &Launch,
    ) -> Result<Self, String> {
        let of_the_folder = key_file("", address);
        let (path, names) = match name {
            Some(name) => (key_file(name, address), vec![name.into()]),
            None if given.is_some() || of_the_folder.exists() => (of_the_folder, Vec::new()),
            None => {
                let stem = name_after_file(launch);
                let numbered = (2..=MAX_NAMESAKES).map(|number| format!("{stem} {number}"));
                (key_file(&stem, address), [stem.clone()].into_iter().chain(numbered).collect())
            }
        };
        let (file, kept) =
            open_key_file(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let names = if given.is_some() { Vec::new() } else { names };
        let key = given.or(kept);
        Ok(Self { names, key, is_kept: key == kept, path, file })
    }

    pub async fn log_in(&mut self, server: &mut Connection) -> Result<(), Stop> {
        let Some(key) = self.key else { return self.register(server).await };
        match server.ask(&format!("login {key}")).await? {
            None => {}
            Some(refusal) if refusal.code == "wrong_key" && !self.names.is_empty() => {
                tell(&format!("The server no longer knows the key in {}.", self.path.display()));
                return self.register(server).await;
            }
            Some(refusal) if refusal.code == "wrong_key" => {
                let source = if self.is_kept {
                    format!("in {}", self.path.display())
                } else {
                    "that you gave".into()
                };
                return Err(Stop::Failed(format!(
                    "the server does not know the key {source}. Ask the host for a new one, and \
                     give it with --key"
                )));
            }
            Some(refusal) => return Err(Stop::Failed(refusal.message)),
        }
        server.ask("me").await?;
        if server.event("me").is_some_and(|me| me["program"] == false) {
            return Err(Stop::Failed(
                "that key is a person's, and a program must stay out of people's tables. The host \
                 makes keys for programs with `treasured players add --programs`"
                    .into(),
            ));
        }
        self.keep(key)
    }

    async fn register(&mut self, server: &mut Connection) -> Result<(), Stop> {
        let mut why_not = "give the key with --key".to_owned();
        for name in &self.names {
            let Some(refusal) = server.ask(&format!("register bot {name}")).await? else {
                let key = server.event("key").and_then(|event| Key::read(&text(&event["key"])));
                self.is_kept = false;
                return self.keep(key.ok_or(Stop::Failed("the server has told no key".into()))?);
            };
            why_not = match &*refusal.code {
                "name_taken" | "bad_name" => {
                    format!("{} Give another with --name.", refusal.message)
                }
                "members_only" => {
                    "the server is only for its members. Give your key with --key".into()
                }
                _ => refusal.message,
            };
            if refusal.code != "name_taken" {
                break;
            }
        }
        Err(Stop::Failed(format!("cannot register: {why_not}")))
    }

    /// A new key goes below any earlier ones, so that none is lost.
    fn keep(&mut self, key: Key) -> Result<(), Stop> {
        self.key = Some(key);
        if std::mem::replace(&mut self.is_kept, true) {
            return Ok(());
        }
        let path = self.path.display();
        let written = writeln!(self.file, "\n{key}").and_then(|()| self.file.sync_all());
        written.map_err(|error| {
            Stop::Failed(format!("cannot write {path}: {error}. The key is {key}"))
        })?;
        tell(&format!("The key is kept in {path}. Whoever has that file can play as this bot."));
        Ok(())
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        if self.file.metadata().is_ok_and(|file| file.len() == 0) {
            fs::remove_file(&self.path).ok();
        }
    }
}

fn key_file(name: &str, Address { host, port }: &Address) -> PathBuf {
    let dash = if name.is_empty() { "" } else { "-" };
    utf8_percent_encode(&format!("{name}{dash}{host}-{port}.key"), UNSAFE_IN_A_FILE_NAME)
        .to_string()
        .into()
}

/// The file is made before the player is: a key that could not be kept would lose the name for good.
fn open_key_file(path: &Path) -> io::Result<(File, Option<Key>)> {
    let mut file = private_file().read(true).append(true).open(path)?;
    // Some network folders have no locks, and are used without one.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(io::Error::other(
            "another `bot play` is using this key. Give each its own --name",
        ));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let last_line = text.lines().map(str::trim).rfind(|line| !line.is_empty());
    let read =
        |line: &str| Key::read(line).ok_or_else(|| io::Error::other("its last line is no key"));
    Ok((file, last_line.map(read).transpose()?))
}

/// Names a bot after the last file in its command, so `python3 digger.py` plays as `digger`.
fn name_after_file(launch: &Launch) -> String {
    let mut words = launch.command.iter().map(Path::new);
    let stem = words.rfind(|word| word.is_file()).and_then(Path::file_stem).unwrap_or_default();
    let stem = String::from_iter(stem.to_string_lossy().chars().take(MAX_STEM_CHARS));
    Name::claimable(&stem).map_or("program".into(), |name| name.to_string())
}
