//! The `treasured` command.

mod banner;
mod drawing;
mod errand;
mod export;
mod filter;
mod games;
mod host;
mod log;
mod output;
mod players;
mod report;
mod restore;
mod shell;
mod signals;
mod sources;
mod spool;
mod table;
#[cfg(test)]
mod tests;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, Command, value_parser};

use crate::server::Server;
use crate::server::keys::{KEYS, Key, Value};
use log::Log;
use shell::Shell;
use signals::{outlive_file_size_limit, stop_signal};
use sources::Loaded;

pub fn main() -> ExitCode {
    let flags = command().get_matches();
    let variables = std::env::vars_os().map(|(name, value)| {
        (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned())
    });
    let done = sources::load(&flags, variables).and_then(|loaded| {
        loaded.warnings.iter().for_each(|warning| tell(&format!("warning: {warning}")));
        outlive_file_size_limit().map_err(|error| format!("cannot listen for signals: {error}"))?;
        match flags.subcommand() {
            Some(("scores", flags)) => Shell::run(&loaded.settings, flags, export::scores),
            Some(("games", flags)) => Shell::run(&loaded.settings, flags, games::run),
            Some(("report", flags)) => Shell::run(&loaded.settings, flags, report::run),
            Some(("players", flags)) => Shell::run(&loaded.settings, flags, players::run),
            Some(("host", flags)) => Shell::run(&loaded.settings, flags, host::run),
            Some(("restore", flags)) => Shell::run(&loaded.settings, flags, restore::run),
            Some((_, flags)) => Shell::run(&loaded.settings, flags, export::backup),
            None => serve(loaded),
        }
    });
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn command() -> Command {
    let flag = |key: &Key| {
        let flag =
            Arg::new(key.name).long(key.name).help(key.about).global(true).overrides_with(key.name);
        let flag = flag.help_heading("Settings");
        match key.value {
            Value::Named(name) | Value::List(name) => {
                Some(flag.value_name(name).allow_negative_numbers(true))
            }
            Value::Switch => {
                Some(flag.value_name("BOOL").num_args(0..=1).default_missing_value("true"))
            }
            Value::Secret => None,
        }
    };
    let config =
        Arg::new("config").long("config").value_name("FILE").value_parser(value_parser!(PathBuf));
    Command::new("treasured")
        .version(env!("CARGO_PKG_VERSION"))
        .about(concat!(env!("CARGO_PKG_DESCRIPTION"), ". With no command, it serves."))
        .arg(config.global(true).help("The settings file [default: config/treasured.toml, if there is one]"))
        .args(KEYS.iter().filter_map(flag))
        .subcommands([host::command(), players::command(), report::command(), games::command()])
        .subcommands(export::commands())
        .subcommand(restore::command())
        .mut_subcommands(output::add_flag)
        .after_help(
            "Each setting is also a variable, like TREASURED_MAX_CONNECTIONS, and a key of the file, \
             like max-connections. A flag is the strongest, and the file the weakest. admin-token has \
             no flag, since flags show in ps. RUST_LOG filters the log.",
        )
}

fn serve(Loaded { settings, file, .. }: Loaded) -> Result<(), String> {
    let log = Log::install(&settings).map_err(|error| format!("cannot start the log: {error}"))?;
    let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let served = runtime.block_on(async {
        let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
        let server = Server::bind(settings.clone()).await.map_err(|error| error.to_string())?;
        tell(&banner::compose(
            &server,
            &settings,
            file.as_deref(),
            open_files,
            std::io::stderr().is_terminal(),
        ));
        server.run(stop).await.map_err(|error| error.to_string())
    });
    runtime.shutdown_timeout(Duration::from_millis(200));
    log.flush(Duration::from_secs(1));
    served
}

/// Unlike `eprintln`, this does not panic if standard error is closed.
fn tell(text: &str) {
    std::io::stderr().write_all(format!("{text}\n").as_bytes()).ok();
}
