//! A user's program as a player. It is started when it is first asked, and again after a fault.

mod circling;
mod fault;
mod input_probe;
mod orphans;
mod process;
mod stderr;

use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

pub use circling::Circling;
pub use fault::{Cause, Fault};
pub use orphans::Orphans;

use crate::command::{self, Command, PlayCommand};
use crate::game::Move;
use crate::players::is_unprintable;
use crate::stderr::tell;
use fault::Printed;
use process::Process;

/// How to run a program.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The executable and its arguments. They never pass through a shell.
    pub command: Vec<OsString>,
    pub move_time: Duration,
    /// Whether the user follows each move, and all of the program's standard error.
    pub is_shown: bool,
}

pub struct Program {
    launch: Launch,
    process: Option<Process>,
    last_line: Printed,
}

impl Program {
    pub fn new(launch: Launch) -> Self {
        Self { launch, process: None, last_line: Printed::default() }
    }

    pub fn is_shown(&self) -> bool {
        self.launch.is_shown
    }

    /// Sends the position, which ends in a line break, and reads the move.
    pub async fn ask(&mut self, position: &str) -> Result<Move, Fault> {
        match self.exchange(position).await {
            Ok(next) => Ok(next),
            Err(cause) => Err(self.fail(cause).await),
        }
    }

    /// Stops the program, since the game has refused its last move for this `reason`.
    pub async fn refuse(&mut self, reason: String) -> Fault {
        self.fail(Cause::Refused(self.last_line.clone(), reason)).await
    }

    pub async fn stop(self) {
        if let Some(process) = self.process {
            process.finish().await;
        }
    }

    async fn exchange(&mut self, position: &str) -> Result<Move, Cause> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(Process::start(&self.launch)?),
        };
        self.last_line = process.ask(position, self.launch.move_time).await?;
        let next = read_move(&self.last_line.text);
        let next = next.ok_or_else(|| Cause::NoMove(self.last_line.clone()))?;
        if self.launch.is_shown {
            process.catch_up_on_stderr().await;
            tell(&format!("move: {}\n", next.command()));
        }
        Ok(next)
    }

    /// Stops the program for a fault.
    pub async fn fail(&mut self, cause: Cause) -> Fault {
        match self.process.take() {
            Some(process) => process.diagnose(cause).await,
            None => Fault { cause, stderr: Vec::new() },
        }
    }
}

/// Writes the command as a shell would take it.
impl fmt::Display for Launch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.command.iter().map(|word| printable(&word.to_string_lossy()));
        out.write_str(&shell_words::join(words))
    }
}

/// A move may be written in any way that a person could type it. Other commands are no moves, so a
/// program can neither ask the coach nor leave its game.
fn read_move(line: &str) -> Option<Move> {
    match command::parse(line).ok()? {
        Command::Play(PlayCommand::Dig(cell)) => Some(Move::Dig(cell)),
        Command::Play(PlayCommand::Steps(steps)) if steps.len() == 1 => Some(Move::Step(steps[0])),
        _ => None,
    }
}

/// Makes one line of somebody's text safe for a terminal.
pub fn printable(line: &str) -> String {
    line.replace('\t', "    ").replace(is_unprintable, "?")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Cell, Direction};

    #[test]
    fn a_move_may_be_printed_as_a_tuple_or_a_list_but_no_other_command_is_one() {
        for line in ["3 4", "3,4", "(3, 4)", "[3, 4]", " 3\t4 ", "dig 3 4"] {
            assert_eq!(read_move(line), Some(Move::Dig(Cell::new(3, 4))), "{line}");
        }
        for line in ["up", "UP", "w"] {
            assert_eq!(read_move(line), Some(Move::Step(Direction::Up)), "{line}");
        }
        for line in ["None", "3", "3 4 5", "3.5 4.5", "ww", "hint", "quit", "mark 3 4", "dig"] {
            assert_eq!(read_move(line), None, "{line}");
        }
    }
}
