//! `treasured top`: the host's live screen. The server draws it, as it does for a host on SSH, so
//! this only passes keys one way and frames the other.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod console;

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::interval;

use super::context::data_folder;
use super::error::Result;
use super::requests::runtime;
use super::signals::stop_signal;
use crate::locale::Lang;
use crate::net::codec::{Abilities, LocalTerminal, window_size};
use crate::server::Settings;
use crate::server::control::{self, Stream};
use crate::view::HAND_BACK;
use crate::view::text::joined;

/// The window's size is looked at this often, which works on every platform.
const SIZE_POLL: Duration = Duration::from_millis(100);
const BUFFER: usize = 16 << 10;

pub fn command() -> Command {
    Command::new("top")
        .about("Watch the running server: every board, the events, the load and the disk")
        .arg(
            Arg::new("player")
                .value_name("PLAYER")
                .num_args(1..)
                .help("Follow this player at once"),
        )
        .after_help("Enter picks a player to follow, rename or kick. Esc goes back, and quits.")
}

pub fn run(settings: &Settings, flags: &ArgMatches) -> Result {
    let folder = data_folder(settings)?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("this needs a terminal. `treasured host top` prints the players once".into());
    }
    let terminal = LocalTerminal { size: console::size(), abilities: Abilities::of_this_process() };
    let is_chosen = flags.contains_id("lang") || settings.lang != Lang::default();
    let lang = is_chosen.then(|| settings.lang.code().into());
    let followed = flags.get_many::<String>("player").map(|words| joined(words, " "));
    runtime()?.block_on(watch(Stream::Top { terminal, lang, followed }, &folder))
}

async fn watch(wanted: Stream, folder: &Path) -> Result {
    let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let (frames, keys) = tokio::io::split(control::open(wanted, folder).await?);
    let _raw_mode = console::RawMode::enter()?;
    let mut has_screen = true;
    let was_stopped = tokio::select! {
        shown = show_frames(frames, &mut has_screen) => shown.map(|()| false)?,
        () = send_keys(keys) => true,
        () = stop => true,
    };
    // The server hands the terminal back itself, unless it has been killed.
    if has_screen {
        print(HAND_BACK.as_bytes())?;
        if !was_stopped {
            return Err("the server has gone".into());
        }
    }
    Ok(())
}

/// Returns when the server hangs up.
async fn show_frames(mut frames: impl AsyncRead + Unpin, has_screen: &mut bool) -> io::Result<()> {
    let mut bytes = vec![0; BUFFER];
    while let Ok(count @ 1..) = frames.read(&mut bytes).await {
        print(&bytes[..count])?;
        *has_screen = !is_farewell(&bytes[..count]);
    }
    Ok(())
}

/// The server says farewell in lines, after it has left the screen. A frame has no line break.
fn is_farewell(bytes: &[u8]) -> bool {
    bytes.ends_with(b"\n")
}

/// Returns when the terminal has gone. If the server has, its last frames are still to be shown.
async fn send_keys(mut server: impl AsyncWrite + Unpin) {
    let (mut typed, mut polls) = (read_keys(), interval(SIZE_POLL));
    let mut size = None;
    loop {
        let bytes = tokio::select! {
            biased;
            _ = polls.tick() => {
                let now = console::size();
                if size.replace(now) == Some(now) {
                    continue;
                }
                window_size(now)
            }
            keys = typed.recv() => match keys {
                Some(keys) => keys,
                None => return,
            },
        };
        server.write_all(&bytes).await.ok();
    }
}

/// A read of standard input cannot be cancelled, so it gets a thread that the process leaves behind.
fn read_keys() -> Receiver<Vec<u8>> {
    let (sender, typed) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut bytes = vec![0; BUFFER];
        while let Ok(count @ 1..) = io::stdin().read(&mut bytes)
            && sender.blocking_send(bytes[..count].to_vec()).is_ok()
        {}
    });
    typed
}

fn print(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(bytes).and_then(|()| out.flush())
}
