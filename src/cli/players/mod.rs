//! `treasured players`: adds a class, lists the registered, makes new keys, moves, and erases.

mod add;

use std::io::{self, IsTerminal};

use clap::{Arg, ArgMatches, Command};

use super::args::flag;
use super::context::Context;
use super::error::Result;
use super::table::{Format, row};
use super::terminal::ask;
use super::{filter, requests};
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::players::{Class, Key, Member};
use crate::stderr::tell;
use crate::store::{Enrolment, Filter, ListedMember};

const COLUMNS: [&str; 7] =
    ["player_id", "name", "class", "program", "games", "registered", "full_name"];

/// A player's name in the game, and their full name.
type Names<'a> = (&'a str, &'a str);

pub fn command() -> Command {
    let player = Arg::new("player").value_name("PLAYER").help("A name, or an id like '#7'");
    let class = flag("class", "NAME")
        .help("The class to add or move to, or to list, reset or forget as a whole");
    let from = flag("from", "NAME").help("Move all of this class");
    Command::new("players")
        .about("Add a class, list the registered players, make a new key, move or erase a player")
        .args([class.global(true), Format::flag().global(true)])
        .subcommands([
            add::command(),
            Command::new("list").about("List the registered players"),
            Command::new("reset").about("Make a new key, and void the old one").arg(&player),
            Command::new("move")
                .about("Move a player, or all of a class, to a class")
                .args([&player, &from]),
            Command::new("forget").about("Erase a player and their games for good").arg(player),
        ])
}

pub fn run(context: &Context<'_>) -> Result {
    let class = context.flags.get_one::<String>("class").map(String::as_str);
    let needed_class = || class.ok_or("name the class, like --class 7B");
    match context.flags.subcommand() {
        Some(("add", flags)) => add::run(flags, needed_class()?, context),
        Some(("reset", flags)) => reset(&chosen(flags, "class", context)?, context),
        Some(("move", flags)) => {
            move_to(needed_class()?, &chosen(flags, "from", context)?, context)
        }
        Some(("forget", flags)) => forget(&chosen(flags, "class", context)?, context),
        _ => list(class, context),
    }
}

fn list(class: Option<&str>, context: &Context<'_>) -> Result {
    let members = context.read(|database| {
        let mut listed = database.listed_members()?;
        let members = database.members()?;
        let class = class.map(|typed| filter::class(typed, &members)).transpose()?;
        let filter = Filter { class, ..Filter::default() };
        listed.retain(|listed| filter.admits_member(&listed.member));
        Ok(listed)
    })?;
    let mut table = context.table("players", &COLUMNS)?;
    for ListedMember { member, since, games } in members {
        let Member { id, name, class, is_program, .. } = &member;
        let full_name = member.full_name_or_name();
        table.row(row![*id, name, class.as_ref(), *is_program, games, since, full_name])?;
    }
    Ok(table.finish()?)
}

fn reset(players: &[Member], context: &Context<'_>) -> Result {
    let (ids, names) = ids_and_names(players);
    if names.len() > 1 {
        confirm(&names, &format!("Void the keys of {}?", counted(&names)))?;
    }
    let keys = Key::several(ids.len());
    requests::enrol(Enrolment::of_new_keys(&ids, &keys), context)?;
    print_keys(&names, &keys, context)
}

fn move_to(class: &str, players: &[Member], context: &Context<'_>) -> Result {
    let (ids, names) = ids_and_names(players);
    let members = context.read(|database| Ok(database.members()?))?;
    let class = class_named(class, &members)?;
    let place = describe_class(&class, &members);
    confirm(&names, &format!("Move {} to {place}?", counted(&names)))?;
    requests::enrol(Enrolment::Move(ids.clone(), class.clone()), context)?;
    let mut table = context.table("moved", &["player_id", "name", "class", "full_name"])?;
    for (&id, &(name, full_name)) in ids.iter().zip(&names) {
        table.row(row![id, name, &class, full_name])?;
    }
    table.finish()?;
    tell(&format!("Moved {} to {place}.", counted(&names)));
    Ok(())
}

fn forget(players: &[Member], context: &Context<'_>) -> Result {
    let (ids, names) = ids_and_names(players);
    confirm(&names, &format!("Erase {} and their games for good?", counted(&names)))?;
    requests::enrol(Enrolment::Forget(ids.clone()), context)?;
    let mut table = context.table("forgotten", &["player_id", "name", "full_name"])?;
    for (&id, &(name, full_name)) in ids.iter().zip(&names) {
        table.row(row![id, name, full_name])?;
    }
    table.finish()?;
    tell(&format!("Erased {} and their games.", counted(&names)));
    Ok(())
}

/// Prints keys that have been stored. Here a closed pipe is a failure, since it loses them.
fn print_keys(names: &[Names<'_>], keys: &[Key], context: &Context<'_>) -> Result {
    let print = || {
        let mut table = context.table("players", &["name", "key", "full_name"])?;
        for (&(name, full_name), key) in names.iter().zip(keys) {
            table.row(row![name, key.to_string(), full_name])?;
        }
        table.finish()
    };
    print().map_err(|error| {
        format!("the keys are made, but cannot be printed: {error}. `players reset` makes new ones")
            .into()
    })
}

/// Returns the player that the flags name, or all of the class that `class_flag` names.
fn chosen(flags: &ArgMatches, class_flag: &str, context: &Context<'_>) -> Result<Vec<Member>> {
    context.read(|database| {
        let mut members = database.members()?;
        match (flags.get_one::<String>("player"), flags.get_one::<String>(class_flag)) {
            (Some(typed), None) => Ok(vec![filter::player(typed, &members, database)?.ok_or(
                format!("no registered player is called {typed:?}, and nobody has that id"),
            )?]),
            (None, Some(typed)) => {
                let class = filter::class(typed, &members)?;
                members.retain(|member| member.is_in(&class));
                Ok(members)
            }
            _ => Err(format!("name either a player, or a class with --{class_flag}").into()),
        }
    })
}

/// A class that exists keeps its spelling.
fn class_named(typed: &str, members: &[Member]) -> Result<Class, &'static str> {
    let class = filter::class(typed, members).or_else(|_| Class::new(typed));
    class.or(Err(text!(Lang::English, "class-list-bad-class")))
}

/// Describes a class as new or existing, which lets the teacher notice a typo such as `7.b` for
/// `7B`.
fn describe_class(class: &Class, members: &[Member]) -> String {
    let is_new = filter::class(class.as_str(), members).is_err();
    format!("the {} class {class}", if is_new { "new" } else { "existing" })
}

fn ids_and_names(players: &[Member]) -> (Vec<PlayerId>, Vec<Names<'_>>) {
    players
        .iter()
        .map(|player| (player.id, (player.name.as_str(), player.full_name_or_name())))
        .unzip()
}

/// Lists the players and asks the question, unless a script runs the command.
fn confirm(names: &[Names<'_>], question: &str) -> Result {
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    for (name, full_name) in names {
        let in_game = if name == full_name { String::new() } else { format!(", as {name}") };
        tell(&format!("  {full_name}{in_game}"));
    }
    ask(question)
}

fn counted(names: &[Names<'_>]) -> String {
    if names.len() == 1 { "1 player".into() } else { format!("{} players", names.len()) }
}
