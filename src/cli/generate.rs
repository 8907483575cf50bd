//! `treasured generate FOLDER`: the man pages and the shells' completions, for packages.

use std::fs;
use std::io;
use std::path::Path;

use clap::{ArgMatches, Command, ValueEnum};
use clap_complete::Shell;

use super::args;
use super::error::Result;

pub fn command() -> Command {
    Command::new("generate")
        .about("Write the man pages and the shells' completions")
        .arg(args::file("Gets the folders man and completions").value_name("FOLDER"))
        .hide(true)
}

/// Describes `program`, which is the whole command line's declaration.
pub fn run(program: Command, flags: &ArgMatches) -> Result {
    let folder = args::given_file(flags);
    let written = write(program, folder);
    Ok(written.map_err(|error| format!("cannot write in {}: {error}", folder.display()))?)
}

fn write(mut program: Command, folder: &Path) -> io::Result<()> {
    let [man, completions] = ["man", "completions"].map(|name| folder.join(name));
    fs::create_dir_all(&man)?;
    fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(program.clone(), man)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut program, "treasured", &completions)?;
    }
    Ok(())
}
