//! The control socket as a named pipe.
//!
//! Pipes are in no folder, so the pipe gets a random name, which is written to a file in the data
//! folder. By a pipe's default permissions, only its creator and administrators can write to it.

use std::path::{Path, PathBuf};
use std::{fs, io, mem};

use tokio::net::windows::named_pipe::{
    ClientOptions, NamedPipeClient, NamedPipeServer, ServerOptions,
};

use crate::store::remove_if_there;

const NAME_FILE: &str = "control.pipe";

pub type ServerStream = NamedPipeServer;
pub type ClientStream = NamedPipeClient;

/// Dropping the listener deletes its file.
pub struct Listener {
    /// Each client uses up one instance of the pipe. This is the one for the next client.
    instance: NamedPipeServer,
    name: String,
    path: PathBuf,
}

impl Listener {
    /// The caller must hold the folder's lock, since this replaces any name that is there.
    pub fn bind(folder: &Path) -> io::Result<Self> {
        let name = format!("{:032x}", rand::random::<u128>());
        let instance = ServerOptions::new().first_pipe_instance(true).create(address(&name))?;
        let path = folder.join(NAME_FILE);
        remove_if_there(&path)?;
        fs::write(&path, &name)?;
        Ok(Self { instance, name, path })
    }

    /// Whether the file in the folder still leads to this listener.
    pub fn is_in_place(&self) -> bool {
        fs::read_to_string(&self.path).is_ok_and(|name| name == self.name)
    }

    pub async fn accept(&mut self) -> io::Result<ServerStream> {
        let connected = self.instance.connect().await;
        let next = ServerOptions::new().create(address(&self.name))?;
        let stream = mem::replace(&mut self.instance, next);
        connected?;
        Ok(stream)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if self.is_in_place() {
            fs::remove_file(&self.path).ok();
        }
    }
}

/// This fails while the pipe is busy with another client, and the caller then tries again.
pub async fn connect(folder: &Path) -> io::Result<ClientStream> {
    let name = fs::read_to_string(folder.join(NAME_FILE))?;
    ClientOptions::new().open(address(&name))
}

fn address(name: &str) -> String {
    format!(r"\\.\pipe\treasured-{name}")
}
