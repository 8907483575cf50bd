//! `treasured bot grade`: plays many programs on the same boards, and ranks them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::{Arg, Command, value_parser};

use super::feedback_folder::FeedbackFolder;
use super::run_pattern::RunPattern;
use super::{given_move_time, trial};
use crate::bot::{self, Feedback, Findings, Launch, Measure, Ranked, Trial, printable};
use crate::cli::args::{flag, given_words};
use crate::cli::context::Context;
use crate::cli::error::Result;
use crate::cli::table::Format;
use crate::leaderboard::report::Cell;
use crate::stderr::tell;
use crate::view::text::{joined, wrap};

static COLUMNS: LazyLock<Vec<&str>> =
    LazyLock::new(|| [&["rank", "name"][..], &trial::COLUMNS, &["too_close_to"]].concat());

pub fn command() -> Command {
    let files = Arg::new("files").value_name("FILE").required(true).num_args(1..);
    let run = flag("run", "COMMAND").value_parser(str::parse::<RunPattern>).default_value("{}");
    let feedback = flag("feedback", "FOLDER").value_parser(value_parser!(PathBuf));
    Command::new("grade")
        .about("Play many bots on the same boards, rank them, and write a page of feedback for each")
        .arg(trial::game_arg())
        .arg(files.value_parser(value_parser!(PathBuf)).help("One file for each bot"))
        .arg(run.help("How to run a bot, with {} for its file. No shell is used"))
        .arg(feedback.help("Save the pages in this new folder, in place of printing them"))
        .args(trial::flags())
        .after_help(
            "Example: treasured bot grade dig --run 'python3 {}' --feedback pages handed-in/*.py\n\
             The bots run with your own rights, unless --run puts them in a sandbox such as bubblewrap.",
        )
}

pub fn run(context: &Context<'_>) -> Result {
    let flags = context.flags;
    let trial = &trial::read(&given_words(flags, "game"), flags)?;
    let files = Vec::from_iter(flags.get_many::<PathBuf>("files").into_iter().flatten().cloned());
    files.iter().try_for_each(|file| check_exists(file))?;
    let pattern: &RunPattern = flags.get_one("run").expect("the flag has a default");
    let move_time = given_move_time(flags);
    let launch =
        |file: &PathBuf| Launch { command: pattern.for_file(file), move_time, is_shown: false };
    let launches = Vec::from_iter(files.iter().map(launch));
    let folder = flags
        .get_one::<PathBuf>("feedback")
        .map(|path| FeedbackFolder::create(path))
        .transpose()?;

    let findings = trial::run(*trial, &launches)?;

    let comparison = findings.comparison.as_ref().expect("the trial wants feedback");
    let pages = launches.iter().zip(&findings.programs).zip(&files).map(
        |((launch, (results, mistakes)), file)| {
            let name = printable(&file.to_string_lossy());
            format!("#### {name}\n\n{}", Feedback { trial, launch, results, mistakes, comparison })
        },
    );
    // The table is printed even if the pages cannot be, since it has taken long to make.
    let delivered = match &folder {
        Some(folder) => folder.save(&files, pages),
        None => print_pages(&joined(pages, "\n"), context),
    };
    print_table(&files, &findings, context)?;
    delivered?;
    tell(&wrap(&format!("\n{}", explain_table(trial, folder.as_ref())), 79).join("\n"));
    if findings.programs.iter().all(|(results, _)| results.has_never_moved()) {
        tell(
            "\nwarning: no bot has made a single move. Is --run right? The pages tell what went wrong.",
        );
    }
    Ok(())
}

fn check_exists(file: &Path) -> Result<(), String> {
    let Err(error) = file.metadata() else { return Ok(()) };
    let is_a_number = file.to_str().is_some_and(|word| word.parse::<u16>().is_ok());
    let advice = if is_a_number { ". Put a game of several words in quotes" } else { "" };
    Err(format!("cannot read {}: {error}{advice}", printable(&file.to_string_lossy())))
}

/// The pages go to standard error if a program is to read standard output.
fn print_pages(pages: &str, context: &Context<'_>) -> Result {
    if context.format != Format::Text && !context.flags.contains_id("output") {
        tell(pages);
        return Ok(());
    }
    match writeln!(io::stdout(), "{pages}") {
        // As an `Error::Output`, this would be taken for a failure of the table's file, and delete that.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the pages: {error}").into())
        }
        _ => Ok(()),
    }
}

fn print_table(files: &[PathBuf], findings: &Findings, context: &Context<'_>) -> Result {
    let rows = bot::rank(findings.programs.iter().map(|(results, _)| results));
    let mut table = context.table("bots", &COLUMNS)?;
    for Ranked { player, rank, too_close } in &rows {
        let name = files[*player].to_string_lossy();
        // JSON escapes what would drive a terminal, and a script needs the name as it is.
        let name = if context.format == Format::Json { name.into() } else { printable(&name) };
        let mut cells = vec![Cell::from(*rank), name.into()];
        cells.extend(trial::cells(&findings.programs[*player].0));
        cells.push((!too_close.is_empty()).then(|| as_ranks(too_close, &rows)).into());
        table.row(&cells)?;
    }
    Ok(table.finish()?)
}

/// Writes rows by their ranks, like `#2, #4-#7`. The sign keeps a spreadsheet from reading a date.
fn as_ranks(indices: &[usize], rows: &[Ranked]) -> String {
    let mut ranks = Vec::from_iter(indices.iter().map(|&index| rows[index].rank));
    ranks.dedup();
    let are_neighbours =
        |&a: &usize, &b: &usize| !rows.iter().any(|row| a < row.rank && row.rank < b);
    let runs = ranks.chunk_by(are_neighbours).map(|run| match run {
        [first, .., last] => format!("#{first}-#{last}"),
        _ => format!("#{}", run[0]),
    });
    joined(runs, ", ")
}

fn explain_table(trial: &Trial, folder: Option<&FeedbackFolder>) -> String {
    let measure = match trial.measure() {
        Measure::Cost => "cost, the lowest first",
        Measure::Score => "score, the lowest first",
        Measure::Wins => "the percentage won",
    };
    let pages = match folder {
        Some(folder) => format!("A page for each bot is in {}.", folder.path.display()),
        None => "`--feedback FOLDER` saves each bot's page in a file.".into(),
    };
    format!(
        "The bots are ranked by {measure}, and `margin` is that figure's. A bot cannot be told apart \
         from the ranks in `too_close_to`, unless they play more games. `--seed {}` deals these \
         boards again. {pages}",
        trial.seed
    )
}
