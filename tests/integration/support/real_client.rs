//! A real program on a terminal of 80 x 24.

use std::fs::File;
use std::os::fd::AsFd;
use std::process::Child;

use pty_process::Size;
use pty_process::blocking::{Command, Pty};

use super::{Terminal, TestServer, has_program};

pub struct RealClient {
    pub terminal: Terminal,
    pub pty: Pty,
    pub child: Child,
}

impl RealClient {
    /// `command` is a shell command, in which `PORT` stands for the server's port.
    pub fn run(server: &TestServer, program: &str, command: &str) -> Option<Self> {
        let command = command.replace("PORT", &server.address.port().to_string());
        has_program(program).then(|| Self::spawn(&command))
    }

    pub fn spawn(command: &str) -> Self {
        let (pty, far_end) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let child = Command::new("sh")
            .args(["-c", command])
            .env("TERM", "xterm")
            .env("LC_ALL", "C.UTF-8")
            .spawn(far_end)
            .unwrap();
        let end = || File::from(pty.as_fd().try_clone_to_owned().unwrap());
        Self { terminal: Terminal::new(end(), end()), pty, child }
    }
}

impl Drop for RealClient {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().unwrap();
    }
}
