//! The real binary.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};

use serde_json::Value;

use super::{Client, PATIENCE};

/// The command, on loopback, with no settings of the machine's. `limits` is a line for `ulimit`.
pub fn treasured(folder: &Path, limits: Option<&str>) -> Command {
    let mut command = Command::new("sh");
    let limits = limits.map(|limits| format!("ulimit {limits} && ")).unwrap_or_default();
    command.args(["-c", &format!("{limits}exec \"$@\""), "sh", env!("CARGO_BIN_EXE_treasured")]);
    command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", folder).current_dir(folder);
    command.env("TREASURED_LISTEN", "127.0.0.1:0").env("TREASURED_DATA_DIR", folder.join("data"));
    command
}

pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
    pub banner: String,
    errors: BufReader<ChildStderr>,
    lines: Option<Receiver<String>>,
    /// The log as far as it has been read.
    pub log: Vec<String>,
}

impl Process {
    /// Serves from `folder`, and logs as JSON.
    pub fn start(folder: &Path) -> Self {
        Self::spawn(treasured(folder, None).args(["--log-format", "json"])).reading_log()
    }

    /// Nobody reads the log until [`reading_log`](Self::reading_log).
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut errors, mut banner) =
            (BufReader::new(child.stderr.take().unwrap()), String::new());
        while !banner.contains("Ctrl-C") {
            assert!(
                errors.read_line(&mut banner).unwrap() > 0,
                "the server did not start:\n{banner}"
            );
        }
        let netcat = banner.lines().find_map(|line| line.trim().strip_prefix("nc ")).unwrap();
        let address = netcat.replace(' ', ":").parse().unwrap();
        Self { child, address, banner, errors, lines: None, log: Vec::new() }
    }

    pub fn reading_log(mut self) -> Self {
        let (sender, lines) = channel();
        let log = BufReader::new(self.child.stdout.take().unwrap());
        std::thread::spawn(move || {
            log.lines().map(Result::unwrap).try_for_each(|line| sender.send(line))
        });
        self.lines = Some(lines);
        self
    }

    pub fn client(&self) -> Client {
        Client::connect(self.address)
    }

    pub fn player(&self, name: &str) -> Client {
        self.client().named(name)
    }

    /// The next line of the log that has `wanted` in it.
    #[track_caller]
    pub fn log_line(&mut self, wanted: &str) -> String {
        loop {
            let Ok(line) = self.lines.as_ref().unwrap().recv_timeout(PATIENCE) else {
                panic!("no {wanted} in the log:\n{}", self.log.join("\n"));
            };
            self.log.push(line.clone());
            if line.contains(wanted) {
                return line;
            }
        }
    }

    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        serde_json::from_str(&self.log_line(&format!(r#""event":"{name}""#))).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends SIGTERM. Returns how it ended, and the rest of its standard error.
    pub fn stop(&mut self) -> (ExitStatus, String) {
        self.signal("TERM");
        let mut errors = String::new();
        self.errors.read_to_string(&mut errors).unwrap();
        self.log.extend(self.lines.iter().flatten());
        (self.child.wait().unwrap(), errors)
    }
}

/// This is `kill -9`.
impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().unwrap();
    }
}
