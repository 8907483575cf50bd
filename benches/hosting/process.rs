//! Runs a server in a process of its own, and reads its CPU time and memory from /proc.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::baseline;

/// Makes a temporary folder beside the build, since the system's own may be in memory.
pub fn scratch_folder() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

/// The command that runs the game with its data in `folder`, its limits lifted and a quiet log.
pub fn treasured(folder: &Path) -> Command {
    let mut command = treasured_with_limits(folder);
    // All players come from one address. The rate is counted as usual, but never reached.
    command.args(["--max-per-address", "0", "--command-rate", "1000000"]).env("RUST_LOG", "warn");
    command
}

/// The command that runs the game with its usual limits, and none of the caller's environment.
fn treasured_with_limits(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_treasured"));
    command.current_dir(folder).env_clear();
    command.args(["--data-dir", ".", "--listen", "127.0.0.1:0", "--ssh", "0"]);
    command
}

/// The most memory that has been resident at any time.
pub fn peak_kib(process: &Child) -> Result<f64> {
    Ok(status(process, "VmHWM:")?.trim_end_matches(" kB").parse()?)
}

fn status(process: &Child, label: &str) -> Result<String> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id()))?;
    let value = status.lines().find_map(|line| line.strip_prefix(label));
    Ok(value.with_context(|| format!("the status has no {label}"))?.trim().into())
}

/// A running server. Dropping it kills the process with SIGKILL.
pub struct Server {
    child: Child,
    pub address: SocketAddr,
    web: Option<SocketAddr>,
    ssh: Option<SocketAddr>,
    pub is_baseline: bool,
    folder: Option<TempDir>,
}

impl Server {
    /// Starts the game on an empty data folder, with its limits lifted.
    pub fn fresh() -> Result<Self> {
        let folder = scratch_folder()?;
        let mut server = Self::start(treasured(folder.path()).stdout(std::io::stderr()))?;
        server.folder = Some(folder);
        Ok(server)
    }

    /// Starts the game on an empty data folder, with its usual limits and log. The log is
    /// discarded.
    pub fn with_usual_limits(flags: &[&str]) -> Result<Self> {
        let folder = scratch_folder()?;
        let mut server =
            Self::start(treasured_with_limits(folder.path()).args(flags).stdout(Stdio::null()))?;
        server.folder = Some(folder);
        Ok(server)
    }

    /// Starts the bare tokio server, with replies of `reply_size` bytes.
    pub fn baseline(reply_size: usize) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        let mut server = Self::start(command.env(baseline::REPLY_SIZE, reply_size.to_string()))?;
        server.is_baseline = true;
        Ok(server)
    }

    /// Starts `command`, and returns once the server's banner has told its ports.
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stderr(Stdio::piped()).spawn()?;
        let (mut output, mut web, mut ssh) = (String::new(), None, None);
        let banner = BufReader::new(child.stderr.as_mut().context("no standard error")?);
        for line in banner.lines().map_while(Result::ok) {
            web = web.or_else(|| line.split('/').nth(2)?.parse().ok());
            if let Some(Ok(port)) = line.trim().strip_prefix("nc 127.0.0.1 ").map(str::parse) {
                let address = (Ipv4Addr::LOCALHOST, port).into();
                return Ok(Self { child, address, web, ssh, is_baseline: false, folder: None });
            }
            if let Some(Ok(port)) = line.split_whitespace().nth(2).map(str::parse::<u16>)
                && line.contains("ssh -p")
            {
                ssh = Some((Ipv4Addr::LOCALHOST, port).into());
            }
            output += &line;
        }
        bail!("the server did not start ({}): {output}", child.wait()?)
    }

    pub fn web(&self) -> Result<SocketAddr> {
        self.web.context("no web")
    }

    pub fn ssh(&self) -> Result<SocketAddr> {
        self.ssh.context("no SSH")
    }

    /// Sends SIGTERM, and returns how long the server takes to exit.
    pub async fn stop(&self) -> Result<Duration> {
        let began = Instant::now();
        let kill = format!("kill {}", self.child.id());
        ensure!(Command::new("sh").args(["-c", &kill]).status()?.success());
        while !status(&self.child, "State:")?.starts_with('Z') {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Ok(began.elapsed())
    }

    pub fn peak_kib(&self) -> Result<f64> {
        peak_kib(&self.child)
    }

    pub fn token(&self) -> Result<String> {
        Ok(fs::read_to_string(
            self.folder.as_ref().context("no folder")?.path().join("admin-token"),
        )?)
    }

    pub fn resident_kib(&self) -> Result<f64> {
        // Unlike `status`, this file is exact.
        let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.child.id()))?;
        let rss = rollup.lines().find_map(|line| line.strip_prefix("Rss:")?.strip_suffix("kB"));
        Ok(rss.context("no Rss")?.trim().parse()?)
    }

    /// Does `work`, and tells how much CPU time the server used meanwhile, the kernel's included.
    pub async fn cpu_during<T>(
        &self,
        work: impl Future<Output = Result<T>>,
    ) -> Result<(Duration, T)> {
        let before = self.cpu_by_thread()?;
        let outcome = work.await?;
        let used = |(thread, after)| after - before.get(&thread).copied().unwrap_or_default();
        Ok((self.cpu_by_thread()?.into_iter().map(used).sum(), outcome))
    }

    /// Each thread's CPU time. Linux counts these in nanoseconds, but the total only in ticks of 10
    /// ms.
    fn cpu_by_thread(&self) -> Result<HashMap<OsString, Duration>> {
        let mut times = HashMap::new();
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let thread = thread?;
            // An idle thread of the blocking pool may have just ended.
            let Ok(stat) = fs::read_to_string(thread.path().join("schedstat")) else { continue };
            let nanos = stat.split(' ').next().unwrap_or_default().parse()?;
            times.insert(thread.file_name(), Duration::from_nanos(nanos));
        }
        Ok(times)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
