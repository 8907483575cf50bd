//! `treasured host`: one of the host's commands, on the running server.

use std::io::{self, IsTerminal, Write};

use clap::{Arg, Command};

use super::errand;
use super::shell::{Done, Shell, ask};
use crate::store::{Refusal, Request};

pub fn command() -> Command {
    let words = Arg::new("words").value_name("COMMAND").required(true).num_args(1..);
    Command::new("host")
        .about("Run one of the host's commands on the running server")
        .arg(words.help("As in the game, like: announce Five more minutes"))
        .after_help("`treasured host help admin` lists the commands. Put '#7' in quotes.")
}

/// A script is not asked for a confirmation.
pub fn run(shell: &Shell<'_>) -> Done {
    let words = shell.flags.get_many::<String>("words").into_iter().flatten();
    let line = words.map(String::as_str).collect::<Vec<&str>>().join(" ");
    let send = |is_confirmed: bool| {
        errand::ask_the_server(&Request::Command { line: line.clone(), is_confirmed }, shell)
    };
    let mut verdict = send(!io::stdin().is_terminal())?;
    if let Err(Refusal::Unconfirmed(warning)) = verdict {
        ask(&warning)?;
        verdict = send(true)?;
    }
    let reply = verdict.map_err(|refusal| refusal.to_string())?;
    Ok(writeln!(io::stdout(), "{}", reply.unwrap_or_default())?)
}
