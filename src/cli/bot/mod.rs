//! `treasured bot`: tests a program, grades a class of them, or lets one play on a server.

mod feedback_folder;
mod grade;
mod play;
mod run_pattern;
mod test;
mod trial;

use std::ffi::OsString;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::args::{flag, switch};
use super::context::Context;
use super::error::Result;
use super::signals::stop_signal;
use super::{output, requests};
use crate::bot::{Launch, Orphans};
use crate::server::Settings;
use crate::time::parse_duration;

const LONGEST_MOVE_TIME: Duration = Duration::from_secs(60 * 60);

pub fn command() -> Command {
    Command::new("bot")
        .about("Test a program that plays, grade a class of them, or let one play on a server")
        .subcommands([test::command(), grade::command(), play::command()])
        .mut_subcommands(output::add_flag)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help(
            "A bot is any program that reads a line of JSON and prints a move: ROW COL, or a step \
             such as up. It runs with your own rights, so put one that you do not trust in a sandbox.",
        )
}

pub fn run(settings: &Settings, flags: &ArgMatches) -> Result {
    match flags.subcommand() {
        Some(("test", flags)) => Context::run(settings, flags, test::run),
        Some(("grade", flags)) => Context::run(settings, flags, grade::run),
        Some(("play", flags)) => play::run(flags),
        _ => unreachable!("clap requires one of these"),
    }
}

/// Declares `--show`, and the program's command after `--`. [`given_program`] reads them.
fn program_args() -> [Arg; 2] {
    let command = Arg::new("command").value_name("COMMAND").required(true).last(true).num_args(1..);
    [
        switch("show").help("Show each board, the program's standard error, and its move"),
        command.value_parser(value_parser!(OsString)).help("The program, like: python3 bot.py"),
    ]
}

fn move_time_flag(default: &'static str) -> Arg {
    let parse = |typed: &str| {
        let time =
            parse_duration(typed).filter(|time| !time.is_zero() && *time <= LONGEST_MOVE_TIME);
        time.ok_or("give a time with its unit, like 200ms or 5s, of up to an hour")
    };
    flag("move-time", "TIME")
        .value_parser(parse)
        .default_value(default)
        .help("The time for each move")
}

fn given_move_time(flags: &ArgMatches) -> Duration {
    *flags.get_one("move-time").expect("the flag has a default")
}

fn given_program(flags: &ArgMatches) -> Launch {
    let command = flags.get_many("command").expect("the argument is required").cloned().collect();
    Launch { command, move_time: given_move_time(flags), is_shown: flags.get_flag("show") }
}

/// Does work that starts programs. None of them outlives this, also after Ctrl-C.
fn supervise<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    // The runtime is dropped first, and with it each task that has a program.
    let _orphans = Orphans::adopt();
    let runtime = requests::runtime()?;
    runtime.block_on(async {
        let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
        tokio::select! {
            done = work => done,
            () = stop => Err("interrupted".into()),
        }
    })
}
