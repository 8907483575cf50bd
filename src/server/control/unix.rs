//! The control socket as a Unix domain socket.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::net::SocketAddr;
use std::path::{Path, PathBuf};

use tokio::net::{UnixListener, UnixStream};

use crate::store::{FileId, give_to_folder_owner, remove_if_there};

const SOCKET_FILE: &str = "control.sock";

pub type ServerStream = UnixStream;
pub type ClientStream = UnixStream;

/// Dropping the listener deletes its file.
pub struct Listener {
    socket: UnixListener,
    path: PathBuf,
    file: Option<FileId>,
    /// The folder's owner, the server's own user, and root, all of whom can read the data anyway.
    allowed_users: [u32; 3],
}

impl Listener {
    /// The caller must hold the folder's lock, since this replaces any socket that is there.
    pub fn bind(folder: &Path) -> io::Result<Self> {
        let allowed_users = [folder.metadata()?.uid(), rustix::process::geteuid().as_raw(), 0];
        let path = folder.join(SOCKET_FILE);
        remove_if_there(&path)?;
        let socket = UnixListener::bind(&Address::of(folder)?.path)?;
        fs::set_permissions(&path, Permissions::from_mode(0o600))?;
        give_to_folder_owner(&path);
        Ok(Self { socket, file: FileId::at(&path)?, path, allowed_users })
    }

    /// Whether the file in the folder still leads to this listener.
    pub fn is_in_place(&self) -> bool {
        FileId::at(&self.path).is_ok_and(|file| file.is_some() && file == self.file)
    }

    pub async fn accept(&mut self) -> io::Result<ServerStream> {
        loop {
            let (stream, _) = self.socket.accept().await?;
            // The file's mode is not enough: it is set only after binding, and some systems ignore it.
            if stream.peer_cred().is_ok_and(|peer| self.allowed_users.contains(&peer.uid())) {
                return Ok(stream);
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if self.is_in_place() {
            fs::remove_file(&self.path).ok();
        }
    }
}

pub async fn connect(folder: &Path) -> io::Result<ClientStream> {
    let address = Address::of(folder)?;
    UnixStream::connect(&address.path).await
}

/// A path to the socket that fits in a socket address, which holds only about 100 bytes. A folder
/// with a longer path is reached through a temporary link, which lasts as long as this value.
struct Address {
    path: PathBuf,
    link: Option<PathBuf>,
}

impl Address {
    fn of(folder: &Path) -> io::Result<Self> {
        let fits = |folder: &Path| SocketAddr::from_pathname(folder.join(SOCKET_FILE)).is_ok();
        if fits(folder) {
            return Ok(Self { path: folder.join(SOCKET_FILE), link: None });
        }
        let name = format!("treasured-{:016x}", rand::random::<u64>());
        let target = std::path::absolute(folder)?;
        let mut link = std::env::temp_dir().join(&name);
        if !fits(&link) || symlink(&target, &link).is_err() {
            link = Path::new("/tmp").join(&name);
            symlink(&target, &link)?;
        }
        Ok(Self { path: link.join(SOCKET_FILE), link: Some(link) })
    }
}

impl Drop for Address {
    fn drop(&mut self) {
        if let Some(link) = &self.link {
            fs::remove_file(link).ok();
        }
    }
}
