//! What `bot test` and `bot grade` share: their flags, the run with its progress bar, and the columns
//! of a program's figures.

use std::num::NonZeroUsize;

use clap::{Arg, ArgMatches, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{move_time_flag, supervise};
use crate::bot::{Findings, Launch, Results, Trial};
use crate::cli::args::{flag, switch};
use crate::cli::error::Result;
use crate::cli::table::{Format, row};
use crate::coach::{Coach, Level, Priority};
use crate::command::{self, Command, DuelRequest, GameRequest, Opponent, StartCommand};
use crate::game::Kind;
use crate::leaderboard::report::Cell;
use crate::locale::Lang;
use crate::view::text::Writer;

const MAX_GAMES: i64 = 100_000;

pub const COLUMNS: [&str; 7] =
    ["games", "faults", "won", "score", "score_margin", "cost", "margin"];

pub fn game_arg() -> Arg {
    let help = "dig, hotcold, hunt, 'championship dig', 'dig 5 5 3', duel, 'duel bot hard', ...";
    Arg::new("game").value_name("GAME").required(true).help(help)
}

pub fn flags() -> [Arg; 6] {
    let games = flag("games", "N").value_parser(value_parser!(u32).range(1..=MAX_GAMES));
    [
        games.default_value("100").help("How many games to play"),
        flag("seed", "N")
            .value_parser(value_parser!(u64))
            .help("The same seed deals the same boards [default: a random one]"),
        move_time_flag("1s"),
        switch("no-review").help("Leave out the costs and the worst moves, which is much quicker"),
        switch("compare").help("Let the built-in bots play all of the same boards"),
        Format::flag(),
    ]
}

pub fn read(game: &str, flags: &ArgMatches) -> Result<Trial> {
    let (kind, opponent) = read_game(game)?;
    Ok(Trial {
        kind,
        opponent,
        games: *flags.get_one::<u32>("games").expect("the flag has a default") as usize,
        // A seed of 53 bits survives JavaScript's numbers, and still cannot be guessed from a board.
        seed: flags.get_one("seed").copied().unwrap_or_else(|| rand::random::<u64>() >> 11),
        wants_review: !flags.get_flag("no-review"),
        wants_comparison: flags.get_flag("compare"),
        wants_feedback: true,
    })
}

/// A game is named as on a server.
fn read_game(typed: &str) -> Result<(Kind, Option<Level>), String> {
    let games =
        "dig, hotcold, hunt, championship or duel, with any size after it, like 'dig 5 5 3'";
    let duel = |request: &DuelRequest| request.setting.map_or(Kind::USUAL_DUEL, Kind::Duel);
    match command::parse(typed) {
        Ok(Command::Start(StartCommand::Game(request))) => match request {
            GameRequest::Unsized(variant) => Ok((Kind::default_field(variant), None)),
            GameRequest::Ranked(kind) => Ok((kind, None)),
            _ => Err(format!("the game is {games}. Give a seed with --seed")),
        },
        Ok(Command::Start(StartCommand::Duel(request))) => match request.opponent {
            Opponent::Anybody => Ok((duel(&request), Some(Level::Medium))),
            Opponent::Bot(level) => Ok((duel(&request), Some(level))),
            Opponent::Player(_) => {
                Err("name the opponent like 'duel bot easy', with easy, medium or hard".into())
            }
        },
        Err(error) if !matches!(error, command::ParseError::UnknownCommand { .. }) => {
            Err(Writer::text_of(&error, Lang::English))
        }
        _ => Err(format!("{typed:?} is no game. The game is {games}")),
    }
}

pub fn run(trial: Trial, programs: &[Launch]) -> Result<Findings> {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let coach =
        Coach::start(cores, Priority::Awaited).map_err(|error| format!("cannot start: {error}"))?;
    let is_shown = programs.iter().any(|program| program.is_shown);
    let progress = if is_shown { ProgressBar::hidden() } else { progress_bar() };
    let findings = supervise(async {
        Ok(trial.run(programs, cores, coach, progress).await.or(Err("the coach has failed"))?)
    })?;
    let reasons = findings.programs.iter().map(|(results, _)| results.why_never_started());
    match reasons.collect::<Option<Vec<&str>>>().as_deref() {
        Some([why, ..]) => Err((*why).into()),
        _ => Ok(findings),
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:10} [{wide_bar}] {pos}/{len}, {eta} left");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A program's cells in the [`COLUMNS`].
pub fn cells(results: &Results) -> [Cell; 7] {
    let figures = results.figures();
    row![
        results.games.len(),
        results.faults().count(),
        figures.won.value,
        figures.score.value,
        figures.score.margin,
        figures.cost.map(|cost| cost.value),
        results.margin(),
    ]
    .clone()
}
