//! Runs the real binary as a child process.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::SocketAddr;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStderr, Command, ExitStatus, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use serde_json::Value;

use super::{Client, PATIENCE, TOKEN};

const BINARY: &str = env!("CARGO_BIN_EXE_treasured");

/// Prepares the command to run in `folder`, on loopback, with none of the machine's settings.
/// `limits` holds arguments for `ulimit`.
pub fn treasured(folder: &Path, limits: Option<&str>) -> Command {
    command(BINARY.as_ref(), folder, limits)
}

/// As [`treasured`], for a user who owns `folder` and, unlike root, is bound by its files' modes.
pub fn treasured_without_root(folder: &Path) -> Command {
    const NOBODY: u32 = 65534;
    if !rustix::process::geteuid().is_root() {
        return treasured(folder, None);
    }
    // The build's folder may be closed to that user.
    let binary = folder.join("treasured");
    if !binary.exists() {
        printed(Command::new("cp").arg(BINARY).arg(&binary));
    }
    printed(Command::new("chown").args(["-R", &NOBODY.to_string()]).arg(folder));
    let mut command = command(&binary, folder, None);
    command.uid(NOBODY).gid(NOBODY);
    command
}

/// Prepares a line for `sh`, in which `treasured` runs as it does from [`treasured`].
pub fn shell(folder: &Path, line: &str) -> Command {
    let mut command = Command::new("sh");
    let path = format!("{}:/usr/bin:/bin", Path::new(BINARY).parent().unwrap().display());
    command
        .args(["-c", line])
        .env_clear()
        .env("PATH", path)
        .env("HOME", folder)
        .current_dir(folder);
    command.env("TREASURED_LISTEN", "127.0.0.1:0").env("TREASURED_DATA_DIR", folder.join("data"));
    command
}

fn command(binary: &Path, folder: &Path, limits: Option<&str>) -> Command {
    let limits = limits.map(|limits| format!("ulimit {limits} && ")).unwrap_or_default();
    let mut command = shell(folder, &format!("{limits}exec \"$@\""));
    command.arg("sh").arg(binary);
    command
}

/// Runs a command that has to succeed, and returns its standard output.
#[track_caller]
pub fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{status}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Runs a command that has to fail, and returns its standard error. If a server starts instead, the
/// test fails at once.
#[track_caller]
pub fn complaint(command: &mut Command) -> String {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = String::new();
    for line in BufReader::new(child.stderr.take().unwrap()).lines() {
        said += &(line.unwrap() + "\n");
        if said.contains("Ctrl-C") {
            child.kill().unwrap();
        }
    }
    assert_eq!(child.wait().unwrap().code(), Some(1), "{said}");
    said
}

/// Whether `program` is installed. If not, this prints that the test is left out, or fails it under
/// `REQUIRE_REAL_CLIENTS`.
pub fn has_program(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_there = std::env::split_paths(&path).any(|folder| folder.join(program).exists());
    if !is_there {
        assert!(std::env::var_os("REQUIRE_REAL_CLIENTS").is_none(), "{program} is not installed");
        // The notice goes straight to standard error, since the harness hides what a passing test
        // prints.
        let test = std::thread::current();
        let notice = format!("LEFT OUT: {}, as {program} is not installed\n", test.name().unwrap());
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_there
}

/// A running server, which is killed when this is dropped.
pub struct Process {
    pub child: Child,
    pub address: SocketAddr,
    /// What the server printed to standard error as it started.
    pub banner: String,
    errors: BufReader<ChildStderr>,
    /// The log's lines, once a thread is reading them.
    lines: Option<Receiver<String>>,
    /// The log as far as it has been read.
    pub log: Vec<String>,
}

impl Process {
    /// Serves from `folder`, and logs as JSON.
    pub fn start(folder: &Path) -> Self {
        Self::spawn(treasured(folder, None).args(["--log-format", "json"])).reading_log()
    }

    /// As [`start`](Self::start), with a token that [`host`](Self::host) knows.
    pub fn hosted(folder: &Path, flags: &[&str]) -> Self {
        let mut command = treasured(folder, None);
        command.env("TREASURED_ADMIN_TOKEN", TOKEN).arg("--log-format=json").args(flags);
        Self::spawn(&mut command).reading_log()
    }

    /// Starts the server and waits for its banner. Nobody reads its log until
    /// [`reading_log`](Self::reading_log).
    pub fn spawn(command: &mut Command) -> Self {
        Self::spawn_to(command, Stdio::piped())
    }

    /// As [`spawn`](Self::spawn), with the log going to `log`.
    pub fn spawn_to(command: &mut Command, log: Stdio) -> Self {
        let mut child =
            command.stdin(Stdio::null()).stdout(log).stderr(Stdio::piped()).spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        let mut banner = String::new();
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

    /// Connects a guest with this name, in the JSON view.
    pub fn script(&self, name: &str) -> Client {
        self.player(name).into_json()
    }

    /// Connects a client that has the host's rights, in the JSON view.
    pub fn host(&self) -> Client {
        let mut host = self.client().into_json();
        host.ok(&format!("admin {TOKEN}"));
        host
    }

    /// The web server's address, as the banner gives it.
    pub fn web(&self) -> SocketAddr {
        let mut words = self.banner.split([' ', '/', ',']);
        words.find_map(|word| word.parse().ok()).unwrap()
    }

    /// The SSH server's address, as the banner gives it.
    pub fn ssh(&self) -> SocketAddr {
        let command = self.banner.lines().find_map(|line| line.trim().strip_prefix("ssh -p "));
        let (port, host) = command.unwrap().split_once(' ').unwrap();
        format!("{host}:{port}").parse().unwrap()
    }

    /// The status of `/healthz`.
    pub fn health(&self) -> u16 {
        let mut monitor = Client::dial(self.web(), self.address.ip());
        monitor.send("GET /healthz HTTP/1.0\r\n\r\n");
        monitor.rest()[9..12].parse().unwrap()
    }

    /// The next line of the log that has `wanted` in it.
    #[track_caller]
    pub fn log_line(&mut self, wanted: &str) -> String {
        let began = Instant::now();
        loop {
            let patience = PATIENCE.saturating_sub(began.elapsed());
            let Ok(line) = self.lines.as_ref().unwrap().recv_timeout(patience) else {
                panic!("no {wanted} in the log:\n{}", self.log.join("\n"));
            };
            self.log.push(line.clone());
            if line.contains(wanted) {
                return line;
            }
        }
    }

    /// Reads on to the next log event of this name.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        serde_json::from_str(&self.log_line(&format!(r#""event":"{name}""#))).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends SIGTERM, and then does as [`end`](Self::end).
    pub fn stop(&mut self) -> (ExitStatus, String) {
        self.signal("TERM");
        self.end()
    }

    /// Waits for the exit. Returns its status, and the rest of the standard error.
    pub fn end(&mut self) -> (ExitStatus, String) {
        let mut errors = String::new();
        self.errors.read_to_string(&mut errors).unwrap();
        self.log.extend(self.lines.iter().flatten());
        (self.child.wait().unwrap(), errors)
    }
}

/// Dropping kills the server with SIGKILL, so it gets no chance to clean up.
impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().unwrap();
    }
}
