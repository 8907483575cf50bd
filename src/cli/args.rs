//! The kinds of argument that several commands declare.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};

/// Declares a flag that takes a value, like `--class NAME`.
pub fn flag(name: &'static str, value: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value)
}

/// Declares a flag that takes no value, like `--programs`.
pub fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

/// Declares the required argument FILE, which [`given_file`] reads.
pub fn file(help: &'static str) -> Arg {
    Arg::new("file")
        .value_name("FILE")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .help(help)
}

pub fn given_file(flags: &ArgMatches) -> &PathBuf {
    flags.get_one("file").expect("the argument is required")
}

/// Joins an argument that may be given as several words, or as one in quotes.
pub fn given_words(flags: &ArgMatches, id: &str) -> String {
    Vec::from_iter(flags.get_many::<String>(id).into_iter().flatten().cloned()).join(" ")
}
