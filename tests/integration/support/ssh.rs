//! OpenSSH's client, with none of the machine's settings and keys.

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{has_program, printed};

/// A player's machine, with its own key and its own list of known hosts.
pub struct Computer {
    home: TempDir,
}

/// The exit status and the output of one run of `ssh`.
#[derive(Debug)]
pub struct Visit {
    pub status: i32,
    pub text: String,
    pub errors: String,
}

impl Computer {
    /// Makes a key of this type for `ssh-keygen`, or no key for "none". Returns `None` if `ssh` is
    /// not installed.
    pub fn with_key(kind: &str) -> Option<Self> {
        if !has_program("ssh") {
            return None;
        }
        let computer = Self { home: tempfile::tempdir().unwrap() };
        if kind != "none" {
            printed(
                Command::new("ssh-keygen").args(["-t", kind, "-N", "", "-f"]).arg(computer.key()),
            );
        }
        Some(computer)
    }

    pub fn key(&self) -> PathBuf {
        self.home.path().join("key")
    }

    /// Builds the shell command that runs `ssh`. `words` are the options, the destination and any
    /// command.
    pub fn ssh(&self, server: SocketAddr, words: &str) -> String {
        format!(
            "exec ssh -F none -p {} -o IdentityAgent=none -o IdentityFile={} -o UserKnownHostsFile={} \
             -o StrictHostKeyChecking=accept-new -o LogLevel=ERROR {words}",
            server.port(),
            self.key().display(),
            self.home.path().join("known").display(),
        )
    }

    pub fn run(&self, server: SocketAddr, words: &str, input: &str) -> Visit {
        let mut shell = Command::new("sh");
        shell.args(["-c", &self.ssh(server, words)]);
        let piped = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [text, errors] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Visit { status: output.status.code().unwrap(), text, errors }
    }

    /// Pipes these lines into a session without a terminal, which has to succeed. Returns its
    /// output.
    #[track_caller]
    pub fn play(&self, server: SocketAddr, lines: &str) -> String {
        let visit = self.run(server, "-T 127.0.0.1", lines);
        assert_eq!((visit.status, &*visit.errors), (0, ""), "{}", visit.text);
        visit.text
    }
}
