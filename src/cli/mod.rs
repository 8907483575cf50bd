//! The `treasured` command. With no subcommand it runs the server.
//!
//! Each subcommand has a module with a `command` that declares its flags, and a `run` that is given
//! a [`Context`]. Those that only list read the data file. Those that change something go through
//! [`requests`]. `log`, `top`, `generate` and `bot play` print no list and read no data file, and so
//! have no context.

mod args;
mod backup;
mod banner;
mod bot;
mod context;
mod error;
mod filter;
mod games;
mod generate;
mod host;
mod log;
mod output;
mod players;
#[cfg(test)]
mod reference;
mod replay;
mod report;
mod requests;
mod scores;
mod settings;
mod signals;
mod spool;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod top;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::log::{Form, Log, Printer, read_filter};
use crate::server::keys::{KEYS, Key, Value};
use crate::server::{Server, Settings};
use crate::stderr::tell;
use banner::Banner;
use context::Context;
use error::Error;
use settings::Loaded;
use signals::{outlive_file_size_limit, stop_signal};
use terminal::has_color;

pub fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run(flags: &ArgMatches) -> Result<(), String> {
    let variables = std::env::vars_os().map(|(name, value)| {
        (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned())
    });
    let loaded = settings::load(flags, variables)?;
    for warning in &loaded.warnings {
        tell(&format!("warning: {warning}"));
    }
    outlive_file_size_limit().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let Some((name, flags)) = flags.subcommand() else { return serve(loaded) };
    // A lower priority lets a server on the same cores go first.
    #[cfg(unix)]
    rustix::process::nice(10).ok();
    match run_subcommand(name, &loaded.settings, flags) {
        // A reader that closes the pipe early, as `head` does, is no failure.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(|failure| failure.to_string()),
    }
}

fn run_subcommand(name: &str, settings: &Settings, flags: &ArgMatches) -> error::Result {
    let subcommand = match name {
        "bot" => return bot::run(settings, flags),
        "generate" => return generate::run(command(), flags),
        "log" => return log::run(settings, flags),
        "top" => return top::run(settings, flags),
        "backup" => backup::back_up,
        "games" => games::run,
        "host" => host::run,
        "players" => players::run,
        "report" => report::run,
        "restore" => backup::restore,
        "scores" => scores::run,
        _ => unreachable!("clap knows no other subcommand"),
    };
    Context::run(settings, flags, subcommand)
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
    let config = args::flag("config", "FILE").value_parser(value_parser!(PathBuf));
    Command::new("treasured")
        .version(env!("CARGO_PKG_VERSION"))
        .about(concat!(env!("CARGO_PKG_DESCRIPTION"), ". With no command, it serves."))
        .arg(config.global(true).help("The settings file [default: for root /etc/treasured/treasured.toml, or else config/treasured.toml, if there is one]"))
        .args(KEYS.iter().filter_map(flag))
        .subcommands([host::command(), players::command(), report::command(), games::command()])
        .subcommand(scores::command())
        .subcommands(backup::commands())
        .mut_subcommands(output::add_flag)
        .subcommands([log::command(), top::command(), generate::command()])
        // A student has no use for the server's settings, which would fill most of the help.
        .subcommand(bot::command().args(KEYS.iter().filter_map(flag).map(|flag| flag.hide(true))))
        .after_help(
            "Each setting is also a variable, like TREASURED_MAX_CONNECTIONS, and a key of the file, \
             like max-connections. A flag is the strongest, and the file the weakest. admin-token has \
             no flag, since flags show in ps. RUST_LOG filters the log.\n\n\
             The manual begins at README.md, which the .deb puts in /usr/share/doc/treasured.",
        )
}

fn serve(Loaded { settings, file, .. }: Loaded) -> Result<(), String> {
    let log = start_log(&settings).map_err(|error| format!("cannot start the log: {error}"))?;
    let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let served = runtime.block_on(async {
        let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
        let mut server = Server::bind(settings.clone()).await.map_err(|error| error.to_string())?;
        server.log = Some(log.recent.clone());
        let settings_file = file.as_deref();
        tell(&Banner { server: &server, settings: &settings, settings_file, open_files }.text());
        server.run(stop).await.map_err(|error| error.to_string())
    });
    runtime.shutdown_timeout(Duration::from_millis(200));
    log.flush(Duration::from_secs(1));
    served
}

fn start_log(settings: &Settings) -> io::Result<Log> {
    let form = match settings.calendar().filter(|_| io::stdout().is_terminal()) {
        _ if settings.log_as_json => Form::Json,
        Some(calendar) => Form::Sentences(Printer::new(calendar, has_color())),
        None => Form::Text,
    };
    let rust_log = std::env::var_os("RUST_LOG").unwrap_or_default();
    let (filter, complaints) = read_filter(&rust_log.to_string_lossy(), settings.log_moves);
    for complaint in complaints {
        tell(&format!("warning: {complaint}"));
    }
    let log = Log::start(form, io::stdout())?;
    log.install(filter)?;
    Ok(log)
}
