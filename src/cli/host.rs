//! `treasured host`: runs one of the host's commands.

use std::io::{self, IsTerminal, Write};

use clap::{Arg, Command};

use super::args::given_words;
use super::context::Context;
use super::error::Result;
use super::requests;
use super::terminal::ask;
use crate::server::control::{Answer, Request};
use crate::stderr::tell;

pub fn command() -> Command {
    let words = Arg::new("words").value_name("COMMAND").required(true).num_args(1..);
    Command::new("host")
        .about("Run one of the host's commands, whether or not the server runs")
        .arg(words.help("As in the game, like: announce Five more minutes"))
        .after_help("`treasured host help admin` lists the commands. Put '#7' in quotes.")
}

pub fn run(context: &Context<'_>) -> Result {
    let folder = context.folder()?;
    let folder = folder.display();
    // A mistyped data-dir must not become a new, empty data folder.
    if matches!(context.data_file()?.try_exists(), Ok(false)) {
        return Err(format!("no server is running on {folder}, and it has no data file").into());
    }
    let line = given_words(context.flags, "words");
    let send = |is_confirmed: bool| {
        requests::send(&Request::Command { line: line.clone(), is_confirmed }, context)
    };

    // A script is not asked for a confirmation.
    let mut outcome = send(!io::stdin().is_terminal())?;
    if let Answer::Confirm { question } = &outcome.answer {
        ask(question)?;
        outcome = send(true)?;
    }
    if outcome.was_offline {
        tell(&format!("No server is running on {folder}, so the command has run on its data."));
    }
    match outcome.answer {
        Answer::Done { reply, is_stored } => {
            if !is_stored {
                tell(
                    "warning: the server's disk is failing, so the latest changes are not stored yet.",
                );
            }
            Ok(writeln!(io::stdout(), "{reply}")?)
        }
        Answer::Refused { reason } | Answer::Confirm { question: reason } => Err(reason.into()),
        other => Err(requests::unexpected(&other).into()),
    }
}
