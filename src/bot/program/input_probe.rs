//! Tells whether a program has read all that it has been sent. Only Linux can tell that from the
//! writing end of a pipe, and elsewhere the answer is unknown.

use std::time::Duration;

use tokio::process::ChildStdin;
use tokio::time::sleep;

pub struct InputProbe(#[cfg(target_os = "linux")] Option<std::os::fd::OwnedFd>);

impl InputProbe {
    pub async fn wait_until_read(&self) {
        // The first pause lets the line be written.
        loop {
            sleep(Duration::from_millis(5)).await;
            if self.is_read() == Some(true) {
                return;
            }
        }
    }
}

#[cfg(target_os = "linux")]
impl InputProbe {
    pub fn of(stdin: &ChildStdin) -> Self {
        Self(std::os::fd::AsFd::as_fd(stdin).try_clone_to_owned().ok())
    }

    pub fn is_read(&self) -> Option<bool> {
        Some(rustix::io::ioctl_fionread(self.0.as_ref()?).ok()? == 0)
    }
}

#[cfg(not(target_os = "linux"))]
impl InputProbe {
    pub fn of(_: &ChildStdin) -> Self {
        Self()
    }

    pub fn is_read(&self) -> Option<bool> {
        None
    }
}
