//! `treasured top`: the host's live screen. The server draws it, as it does for a host on SSH, so
//! this only passes keys one way and frames the other.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod console;

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use clap::Command;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::interval;

use super::context::data_folder;
use super::error::Result;
use super::requests::runtime;
use super::signals::stop_signal;
use crate::net::codec::{Abilities, LocalTerminal, window_size};
use crate::server::Settings;
use crate::server::control::{self, Stream};
use crate::view::HAND_BACK;

/// The window's size is looked at this often, which works on every platform.
const SIZE_POLL: Duration = Duration::from_millis(100);
const BUFFER: usize = 16 << 10;

pub fn command() -> Command {
    Command::new("top")
        .about("Watch the running server: every board, the events, the load and the disk")
        .after_help("Enter picks a player to follow, rename or kick. Esc goes back, and quits.")
}

pub fn run(settings: &Settings) -> Result {
    let folder = data_folder(settings)?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("this needs a terminal. `treasured host top` prints the players once".into());
    }
    runtime()?.block_on(watch(&folder))
}

async fn watch(folder: &Path) -> Result {
    let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let terminal = LocalTerminal { size: console::size(), abilities: Abilities::of_this_process() };
    let (frames, keys) = tokio::io::split(control::open(Stream::Top(terminal), folder).await?);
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

/// Returns when the server hangs up. Its last words come after the screen, and end their line.
async fn show_frames(mut frames: impl AsyncRead + Unpin, has_screen: &mut bool) -> io::Result<()> {
    let mut bytes = vec![0; BUFFER];
    while let Ok(count @ 1..) = frames.read(&mut bytes).await {
        print(&bytes[..count])?;
        *has_screen = bytes[count - 1] != b'\n';
    }
    Ok(())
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
