//! One run of a program: its pipes, its time limits, and its end.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use futures_util::StreamExt;
use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::io::AsyncWriteExt;
use tokio::process::{ChildStdin, ChildStdout};
use tokio::time::{sleep, timeout};
use tokio_util::codec::{AnyDelimiterCodec, FramedRead};

use super::Launch;
use super::fault::{Cause, Fault, MAX_LINE_BYTES, Printed, Silence};
use super::input_probe::InputProbe;
use super::stderr::Stderr;

/// A program has this long to start and read its first line. The time for its move begins then.
const START_TIME: Duration = Duration::from_secs(10);
/// A program whose input has been closed has this long to end by itself.
const EXIT_TIME: Duration = Duration::from_millis(250);
/// What a program has written already can be read within this time.
const CATCH_UP_TIME: Duration = Duration::from_millis(2);
/// This many empty lines in a row are passed over.
const MAX_EMPTY_LINES: usize = 8;

pub struct Process {
    group: Group,
    stdin: ChildStdin,
    stdout: Stdout,
    stderr: Stderr,
    has_been_asked: bool,
}

type Stdout = FramedRead<ChildStdout, AnyDelimiterCodec>;

/// A program and all that it has started. Dropping this kills them.
struct Group(Box<dyn ChildWrapper>);

impl Process {
    pub fn start(launch: &Launch) -> Result<Self, Cause> {
        let cannot_start = |error: io::Error| Cause::cannot_start(&launch.command[0], &error);
        let mut group = Group::spawn(launch).map_err(cannot_start)?;
        let piped = "all three are piped";
        let lines = AnyDelimiterCodec::new_with_max_length(vec![b'\n'], Vec::new(), MAX_LINE_BYTES);
        Ok(Self {
            stdin: group.0.stdin().take().expect(piped),
            stdout: FramedRead::new(group.0.stdout().take().expect(piped), lines),
            stderr: Stderr::new(group.0.stderr().take().expect(piped), launch.is_shown),
            group,
            has_been_asked: false,
        })
    }

    /// Sends one line, and reads one.
    pub async fn ask(&mut self, line: &str, move_time: Duration) -> Result<Printed, Cause> {
        let is_early = !self.stdout.read_buffer().trim_ascii().is_empty();
        let is_starting = !std::mem::replace(&mut self.has_been_asked, true);
        let input = is_starting.then(|| InputProbe::of(&self.stdin));
        let answer = async {
            // A program that has gone away shows that by closing its output.
            self.stdin.write_all(line.as_bytes()).await.ok();
            read_line(&mut self.stdout).await
        };
        let time_is_up = async {
            if let Some(input) = input {
                timeout(START_TIME, input.wait_until_read()).await.ok();
            }
            sleep(move_time).await;
        };
        tokio::select! {
            biased;
            text = answer => Ok(Printed { text: text?, is_early }),
            () = time_is_up => Err(Cause::Silent(move_time, Silence::Unexplained)),
            never = self.stderr.read_forever() => match never {},
        }
    }

    pub async fn catch_up_on_stderr(&mut self) {
        timeout(CATCH_UP_TIME, self.stderr.read_to_end()).await.ok();
    }

    /// Ends a program that has failed, and finds out what it can about the cause.
    pub async fn diagnose(mut self, mut cause: Cause) -> Fault {
        if let Cause::Ended(status) = &mut cause {
            let exit =
                async { tokio::join!(self.group.0.inner_mut().wait(), self.stderr.read_to_end()) };
            timeout(EXIT_TIME, exit).await.ok();
            *status = self.group.0.inner_mut().try_wait().ok().flatten();
        } else if let Cause::Silent(..) = cause
            && let Ok(status @ Some(_)) = self.group.0.inner_mut().try_wait()
        {
            // Its output has stayed open only because a process of its own has inherited it.
            cause = Cause::Ended(status);
        }
        self.catch_up_on_stderr().await;
        let Self { group, stdin, mut stdout, stderr, .. } = self;
        if let Cause::Silent(_, silence) = &mut cause {
            *silence = explain_silence(stdin, &mut stdout).await;
        }
        group.kill().await;
        Fault { cause, stderr: stderr.last_lines() }
    }

    /// Closes the program's input, and gives it a moment to end by itself.
    pub async fn finish(self) {
        let Self { mut group, stdin, mut stderr, .. } = self;
        drop(stdin);
        tokio::select! {
            biased;
            _ = timeout(EXIT_TIME, group.0.inner_mut().wait()) => {}
            never = stderr.read_forever() => match never {},
        }
        group.kill().await;
    }
}

async fn read_line(stdout: &mut Stdout) -> Result<String, Cause> {
    for _ in 0..=MAX_EMPTY_LINES {
        let line = stdout.next().await.ok_or(Cause::Ended(None))?.or(Err(Cause::LongLine))?;
        let text = encoding_rs::UTF_8.decode(&line).0;
        if !text.trim().is_empty() {
            return Ok(text.trim().into());
        }
    }
    Ok(String::new())
}

/// A program that has not flushed its move does so when its input ends, and it exits.
async fn explain_silence(stdin: ChildStdin, stdout: &mut Stdout) -> Silence {
    if !stdout.read_buffer().is_empty() {
        return Silence::NoLineBreak;
    } else if InputProbe::of(&stdin).is_read() == Some(false) {
        return Silence::NotReading;
    }
    drop(stdin);
    match timeout(EXIT_TIME, read_line(stdout)).await {
        Ok(Ok(_)) => Silence::NotFlushed,
        _ => Silence::Unexplained,
    }
}

impl Group {
    fn spawn(launch: &Launch) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&launch.command[0], |command| {
            // A teacher may grade on the server's machine, with the host's token in the environment.
            command.args(&launch.command[1..]).env_remove("TREASURED_ADMIN_TOKEN");
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        // In a session of its own, a program cannot reach the user's terminal either.
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessSession);
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::tokio::PropagateThreadDeath::new(
            rustix::process::Signal::KILL.as_raw(),
        )?);
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::KillOnDrop).wrap(process_wrap::tokio::JobObject);
        command.spawn().map(Self)
    }

    /// Unlike a drop, this also waits for the processes to be gone.
    async fn kill(mut self) {
        self.0.start_kill().ok();
        timeout(EXIT_TIME, self.0.wait()).await.ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.0.start_kill().ok();
    }
}
