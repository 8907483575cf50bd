//! Measures the server's binary over loopback, beside a bare tokio server. It needs Linux.
//!
//! Run it with `cargo bench --profile dist --bench hosting [-- SCENARIO...]`. docs/reference/performance.md
//! describes the method and the scenarios.

mod baseline;
mod bystander;
mod class;
mod client;
mod console;
mod costs;
mod crowd;
mod floods;
mod hints;
mod lobbies;
mod memory;
mod moves;
mod player;
mod process;
mod race;
mod report;
mod rush;
mod ssh;
mod storage;
mod term;
mod top;
mod tournament;
mod viewer;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use strum::{EnumString, VariantArray, VariantNames};

use report::Report;

#[derive(Clone, Copy, EnumString, VariantArray, VariantNames, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Scenario {
    Moves,
    Log,
    Views,
    Screen,
    Lobbies,
    WebSocket,
    Ssh,
    Large,
    Memory,
    Crowd,
    Results,
    Start,
    Record,
    Term,
    Costs,
    Race,
    Rush,
    Tournament,
    Hints,
    Console,
    Top,
    Viewer,
    Churn,
    Floods,
    Class,
}

impl Scenario {
    fn named(name: &str) -> Result<Self> {
        let known = <Self as VariantNames>::VARIANTS.join(", ");
        name.parse().map_err(|_| anyhow!("{name} is no scenario. There are: {known}"))
    }

    async fn run(self, report: &mut Report) -> Result<()> {
        match self {
            Self::Moves => moves::unlogged(report).await,
            Self::Log => moves::logged(report).await,
            Self::Views => moves::in_other_views(report).await,
            Self::Screen => moves::on_the_screen(report).await,
            Self::Lobbies => lobbies::run(report).await,
            Self::WebSocket => moves::on_a_websocket(report).await,
            Self::Ssh => moves::over_ssh(report).await,
            Self::Large => moves::on_a_large_board(report).await,
            Self::Memory => memory::per_connection(report).await,
            Self::Crowd => crowd::run(report).await,
            Self::Results => storage::results_at_once(report).await,
            Self::Start => storage::start_with_full_tables(report).await,
            Self::Record => storage::start_with_a_full_record(report).await,
            Self::Term => term::run(report).await,
            Self::Costs => costs::run(report).await,
            Self::Race => race::run(report).await,
            Self::Rush => rush::run(report).await,
            Self::Tournament => tournament::run(report).await,
            Self::Hints => hints::run(report).await,
            Self::Console => console::run(report).await,
            Self::Top => top::run(report).await,
            Self::Viewer => viewer::run(report).await,
            Self::Churn => memory::under_churn(report).await,
            Self::Floods => bystander::run(report).await,
            Self::Class => class::run(report).await,
        }
    }
}

fn main() -> Result<ExitCode> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    if let Ok(size) = std::env::var(baseline::REPLY_SIZE) {
        match baseline::serve(size.parse()?)? {}
    }
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, on a debug build.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let scenarios = if names.is_empty() {
        <Scenario as VariantArray>::VARIANTS.to_vec()
    } else {
        names.iter().map(|name| Scenario::named(name)).collect::<Result<_>>()?
    };

    let runtime = client::client_runtime()?;
    let mut report = Report::begin();
    for scenario in scenarios {
        // All clients share one task, which tokio would otherwise interrupt every 128 operations.
        let run = tokio::task::unconstrained(scenario.run(&mut report));
        if let Err(error) = runtime.block_on(run) {
            report.failure(scenario, &error);
        }
    }
    Ok(if report.is_all_met() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
