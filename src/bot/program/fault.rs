//! What a program has done wrong, in words that a beginner can act on.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use humantime::format_duration;

use super::circling::MAX_STEPS_WITHOUT_A_DIAMOND;
use super::printable;

use crate::view::text::Writer;

pub const MAX_LINE_BYTES: usize = 1024;
const MAX_QUOTED_CHARS: usize = 60;
const HOW_TO_DEBUG: &str =
    "Send debug text to standard error: in Python, `print(..., file=sys.stderr)`.";

#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    /// The last lines of the program's standard error, ready to be printed.
    pub stderr: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    CannotStart(String),
    /// The program has closed its output. It has no status if it has not exited too.
    Ended(Option<ExitStatus>),
    /// No move has come within this time.
    Silent(Duration, Silence),
    LongLine,
    NoMove(Printed),
    /// The game has refused the move, for this reason.
    Refused(Printed, String),
    /// It has taken too many steps of a hunt without finding a diamond.
    Circling,
    /// The program was not run, since it had run out of time in so many games without ever moving.
    NotRun(usize),
}

/// A line of a program's standard output.
#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub text: String,
    /// The line was waiting before the program was asked, so it has printed too many.
    pub is_early: bool,
}

/// Why a program seems to have given no move in time.
#[derive(Clone, Copy, Debug)]
pub enum Silence {
    NotFlushed,
    NoLineBreak,
    NotReading,
    Unexplained,
}

impl Fault {
    /// Whether one example would explain both. Two crashes are alike if their last words are, but for
    /// any numbers.
    pub fn is_like(&self, other: &Self) -> bool {
        let last_words = |fault: &Self| Some(fault.stderr.last()?.replace(char::is_numeric, ""));
        match (&self.cause, &other.cause) {
            (Cause::Ended(_), Cause::Ended(_)) => last_words(self) == last_words(other),
            (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
        }
    }

    /// Writes what has happened and what to do, with the `board` on which the program was to move.
    pub fn explain(&self, board: &str, out: &mut Writer<'_>) {
        out.paragraph(format_args!("{}", self.cause.advice()));
        if matches!(self.cause, Cause::CannotStart(_) | Cause::NotRun(_)) {
            return;
        }
        out.line(format_args!("{board}"));
        match &self.stderr[..] {
            [] => out.line(format_args!("Its standard error was empty.")),
            lines => out.line(format_args!("The end of its standard error:\n{}", lines.join("\n"))),
        }
    }
}

impl Cause {
    pub(super) fn cannot_start(executable: &OsStr, error: &io::Error) -> Self {
        let name = printable(&executable.to_string_lossy());
        let advice = if Path::new(executable).is_file() {
            "A script needs its interpreter before its name, as in `python3 bot.py`, and an \
             executable in this folder needs ./ there."
        } else if name.contains(' ') {
            "Write the command's words apart, with no quotes around them all."
        } else {
            "Is it installed, and spelled right?"
        };
        Self::CannotStart(format!("cannot start {name}: {error}. {advice}"))
    }

    fn advice(&self) -> String {
        match self {
            Self::CannotStart(why) => format!("The program did not run: {why}"),
            Self::Ended(Some(status)) if !status.success() => {
                format!("The program crashed ({status}).")
            }
            Self::Ended(_) => "The program ended, or closed its output, without a move. It has to \
                keep reading lines in a loop, game after game, and print a move for each."
                .into(),
            Self::Silent(time, silence) => {
                format!("No move came within {}. {}", format_duration(*time), silence.advice())
            }
            Self::LongLine => format!(
                "The program printed over {MAX_LINE_BYTES} bytes on one line. Standard output is \
                 only for moves. {HOW_TO_DEBUG}"
            ),
            Self::NoMove(printed) => format!(
                "{} That is no move. A move is a row and a column, like `3 4`, or in a hunt one of \
                 up, down, left and right. {HOW_TO_DEBUG}",
                printed.sentence()
            ),
            Self::Refused(printed, reason) => format!("{} {reason}", printed.sentence()),
            Self::Circling => format!(
                "The program took {MAX_STEPS_WITHOUT_A_DIAMOND} steps without finding a diamond, so it \
                 is probably going in circles. `game.trail` has the cells where it has been."
            ),
            Self::NotRun(games) => format!(
                "The program was not started again, since it had run out of time in {games} games \
                 without making a single move."
            ),
        }
    }
}

impl Silence {
    fn advice(self) -> &'static str {
        match self {
            Self::NotFlushed => {
                "One came just after the program's input was closed, so it has probably not flushed \
                 its output: in Python, use `print(row, col, flush=True)`. If it does flush, it \
                 either reads all of its input where it should read one line, or is a little too \
                 slow for --move-time."
            }
            Self::NoLineBreak => "The program printed something, but no line break after it.",
            Self::NotReading => {
                "The program has not read the position. It has to read a line from standard input \
                 before each move."
            }
            Self::Unexplained => {
                "Look for an endless loop, or a way through the code that prints no move. Flush the \
                 output after each move. If the program only needs longer, raise --move-time."
            }
        }
    }
}

impl Printed {
    fn sentence(&self) -> String {
        let start = printable(&String::from_iter(self.text.chars().take(MAX_QUOTED_CHARS)));
        let cut = if self.text.chars().nth(MAX_QUOTED_CHARS).is_some() { "..." } else { "" };
        let early = if self.is_early {
            " before it was asked, though it may print only one line for each line that it reads"
        } else {
            ""
        };
        format!("The program printed \"{start}{cut}\"{early}.")
    }
}
