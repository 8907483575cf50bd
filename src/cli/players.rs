//! `treasured players`: adds a class, lists the registered, makes new keys, and erases.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::shell::{Done, Failure, Shell, ask};
use super::table::{Format, row};
use super::{errand, filter, tell};
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::players::{Class, Key, Name, class_list};
use crate::store::{Enrolment, Filter, ListedMember};
use crate::view::text::Writer;

const COLUMNS: [&str; 6] = ["player_id", "name", "class", "program", "games", "registered"];

pub fn command() -> Command {
    let file = Arg::new("file").value_name("FILE").required(true);
    let file =
        file.value_parser(value_parser!(PathBuf)).help("One name a line; - is standard input");
    let player = Arg::new("player").value_name("PLAYER").help("A name, or an id like '#7'");
    let class = Arg::new("class").long("class").value_name("NAME");
    let class = class.help("The class to add to, or to list, reset or forget as a whole");
    Command::new("players")
        .about("Add a class, list the registered players, make a new key, or erase a player")
        .args([class.global(true), Format::flag().global(true)])
        .subcommands([
            Command::new("add").about("Register a class list, and print each key").arg(file),
            Command::new("list").about("List the registered players"),
            Command::new("reset").about("Make a new key, and void the old one").arg(&player),
            Command::new("forget").about("Erase a player and their games for good").arg(player),
        ])
}

pub fn run(shell: &Shell<'_>) -> Done {
    let class = shell.flags.get_one::<String>("class").map(String::as_str);
    match shell.flags.subcommand() {
        Some(("add", flags)) => {
            let file = flags.get_one::<PathBuf>("file").ok_or("name the list's file")?;
            add(file, class.ok_or("name the class, like --class 7B")?, shell)
        }
        Some(("reset", flags)) => reset(chosen(flags, class, shell)?, shell),
        Some(("forget", flags)) => forget(chosen(flags, class, shell)?, shell),
        _ => list(class, shell),
    }
}

fn list(class: Option<&str>, shell: &Shell<'_>) -> Done {
    let members = shell.read(|database| {
        let (mut listed, members) = (database.listed_members()?, database.members()?);
        let class = class.map(|typed| filter::class(typed, &members)).transpose()?;
        let filter = Filter { class, ..Filter::default() };
        listed.retain(|ListedMember { member, .. }| {
            filter.admits(member.id, &member.name, member.class.as_ref())
        });
        Ok(listed)
    })?;
    let mut table = shell.table("players", &COLUMNS)?;
    for ListedMember { member, since, games } in members {
        let class = member.class.as_ref();
        table.row(row![member.id, &member.name, class, member.is_program, games, since])?;
    }
    Ok(table.finish()?)
}

fn add(file: &Path, class: &str, shell: &Shell<'_>) -> Done {
    // A class may be added before the server has ever run.
    let members = match shell.data_file().try_exists() {
        Ok(false) => Vec::new(),
        _ => shell.read(|database| Ok(database.members()?))?,
    };
    let class = filter::class(class, &members)
        .or_else(|_| Class::new(class))
        .or(Err(text!(Lang::English, "class-list-bad-class")))?;
    let list =
        contents(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let names = class_list::read(&list, &class, &members).map_err(|refused| {
        let faults = Writer::collect(Lang::English, |writer| writer.refused_list(&refused));
        format!("the list is refused, and nobody has been added.\n{faults}")
    })?;
    confirm(&names, &format!("Add {} to class {class}?", counted(&names)))?;
    let added = format!("Added {} to class {class}", counted(&names));
    let keys = Key::several(names.len());
    hand_out(Enrolment::of_a_class(class, &names, &keys), &names, &keys, shell)?;
    tell(&format!("{added}, in {}. The keys cannot be shown again.", shell.folder.display()));
    Ok(())
}

fn reset(players: Vec<(PlayerId, Name)>, shell: &Shell<'_>) -> Done {
    let (ids, names): (Vec<PlayerId>, Vec<Name>) = players.into_iter().unzip();
    if names.len() > 1 {
        confirm(&names, &format!("Void the keys of {}?", counted(&names)))?;
    }
    let keys = Key::several(ids.len());
    hand_out(Enrolment::of_new_keys(&ids, &keys), &names, &keys, shell)
}

fn forget(players: Vec<(PlayerId, Name)>, shell: &Shell<'_>) -> Done {
    let (ids, names): (Vec<PlayerId>, Vec<Name>) = players.into_iter().unzip();
    confirm(&names, &format!("Erase {} and their games for good?", counted(&names)))?;
    errand::carry_out(Enrolment::Forget(ids.clone()), shell)?;
    let mut table = shell.table("forgotten", &["player_id", "name"])?;
    ids.iter().zip(&names).try_for_each(|(&id, name)| table.row(row![id, name]))?;
    table.finish()?;
    tell(&format!("Erased {} and their games.", counted(&names)));
    Ok(())
}

/// Keys are printed only once they work. Here a closed pipe is a failure, since it loses them.
fn hand_out(enrolment: Enrolment, names: &[Name], keys: &[Key], shell: &Shell<'_>) -> Done {
    errand::carry_out(enrolment, shell)?;
    let print = || {
        let mut table = shell.table("players", &["name", "key"])?;
        names
            .iter()
            .zip(keys)
            .try_for_each(|(name, key)| table.row(row![name, key.to_string()]))?;
        table.finish()
    };
    print().map_err(|error| {
        format!("the keys are made, but cannot be printed: {error}. `players reset` makes new ones")
            .into()
    })
}

/// One player, or all of a class.
fn chosen(
    flags: &ArgMatches,
    class: Option<&str>,
    shell: &Shell<'_>,
) -> Result<Vec<(PlayerId, Name)>, Failure> {
    shell.read(|database| {
        let members = database.members()?;
        match (flags.get_one::<String>("player"), class) {
            (Some(typed), None) => Ok(vec![filter::player(typed, &members, database)?.ok_or(
                format!("no registered player is called {typed:?}, and nobody has that id"),
            )?]),
            (None, Some(typed)) => {
                let class = Some(filter::class(typed, &members)?.key());
                let pupils =
                    members.into_iter().filter(|m| m.class.as_ref().map(Class::key) == class);
                Ok(pupils.map(|member| (member.id, member.name)).collect())
            }
            _ => Err("name either a player, or a class with --class".into()),
        }
    })
}

/// A script is not asked.
fn confirm(names: &[Name], question: &str) -> Done {
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    names.iter().for_each(|name| tell(&format!("  {name}")));
    ask(question)
}

/// A byte more than a list may have, if there is one.
fn contents(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(class_list::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn counted(names: &[Name]) -> String {
    if names.len() == 1 { "1 player".into() } else { format!("{} players", names.len()) }
}
