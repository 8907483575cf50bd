//! `treasured bot test`: plays one program with no server, and tells how it has done.

use std::io::{self, Write};

use clap::Command;
use serde_json::json;

use super::{given_program, program_args, trial};
use crate::bot::{Feedback, Trial};
use crate::cli::args::given_words;
use crate::cli::context::Context;
use crate::cli::error::Result;
use crate::cli::table::Format;
use crate::stderr::tell;

pub fn command() -> Command {
    Command::new("test")
        .about("Play many games with no server, and tell the bot's score, faults and worst moves")
        .arg(trial::game_arg().num_args(1..))
        .args(trial::flags())
        .args(program_args())
        .after_help("Example: treasured bot test dig -- python3 bot.py")
}

pub fn run(context: &Context<'_>) -> Result {
    let trial = trial::read(&given_words(context.flags, "game"), context.flags)?;
    let trial = &Trial { wants_feedback: context.format == Format::Text, ..trial };
    let launch = &given_program(context.flags);
    let findings = trial::run(*trial, std::slice::from_ref(launch))?;
    let (results, mistakes) = &findings.programs[0];
    let page = |comparison| Feedback { trial, launch, results, mistakes, comparison }.to_string();
    let page = findings.comparison.as_ref().map(page).unwrap_or_default();
    if context.format != Format::Text && results.faults().next().is_some() {
        // These formats only count the faults, so the page has to say what went wrong.
        tell(&page);
    }
    let cells = trial::cells(results);
    match context.format {
        Format::Text => Ok(write!(context.out()?, "{page}")?),
        Format::Json => {
            let measure: &str = trial.measure().into();
            let mut object =
                json!({ "table": trial.kind, "seed": trial.seed, "margin_of": measure });
            for (column, cell) in trial::COLUMNS.into_iter().zip(cells) {
                object[column] = serde_json::to_value(cell).map_err(io::Error::from)?;
            }
            Ok(writeln!(context.out()?, "{object}")?)
        }
        Format::Csv | Format::Xlsx => {
            let mut table = context.table("bots", &trial::COLUMNS)?;
            table.row(&cells)?;
            Ok(table.finish()?)
        }
    }
}
