//! The key by which clients know this server.

use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};

use crate::store::Folder;

const FILE: &str = "ssh-host-key";

#[derive(Clone)]
pub struct HostKey(pub(super) PrivateKey);

impl HostKey {
    pub fn random() -> Self {
        Self(Ed25519Keypair::from_seed(&rand::random()).into())
    }

    /// Reads the key from the data folder. If there is none, it writes one in `ssh-keygen`'s
    /// format.
    pub fn load_or_create(folder: &Folder) -> Result<Self, String> {
        let read = || -> Result<PrivateKey, Box<dyn std::error::Error>> {
            let fresh = Self::random().0.to_openssh(LineEnding::LF)?;
            let key = PrivateKey::from_openssh(folder.secret(FILE, fresh.trim_end())?)?;
            if key.is_encrypted() { Err("it has a passphrase".into()) } else { Ok(key) }
        };
        read().map(Self).map_err(|error| {
            let file = folder.file(FILE);
            format!(
                "cannot use {} as the host key: {error}. Delete it to get a new one",
                file.display()
            )
        })
    }

    /// The fingerprint, as `ssh` shows it on a first connection.
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}
