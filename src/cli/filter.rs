//! The flags that pick games and players.

use std::collections::BTreeSet;
use std::str::FromStr;

use clap::Arg;

use super::args::flag;
use super::context::Context;
use super::error::Result;
use crate::command::{self, Command, ListCommand};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::players::{Class, Member, Name, fold};
use crate::store::{Database, Filter, PlayerFilter};
use crate::time::Day;

pub fn flags() -> [Arg; 5] {
    [
        flag("player", "PLAYER").help("Only this player: a name, or an id like '#7'"),
        flag("class", "NAME").help("Only this class"),
        flag("game", "GAME").value_parser(kind).help("Only this table, like hunt or 'dig 5 5 3'"),
        flag("since", "DAY").value_parser(Day::from_str).help("From this day on, like 2026-09-01"),
        flag("until", "DAY").value_parser(Day::from_str).help("Up to and with this day"),
    ]
}

/// Makes a filter from the flags. A name that fits nobody is an error, since an empty list would
/// say that they have not played.
pub fn read(context: &Context<'_>, database: &Database) -> Result<Filter> {
    let text = |flag: &str| context.flags.get_one::<String>(flag);
    let members = database.members()?;
    let [since, until] = ["since", "until"].map(|flag| context.flags.get_one::<Day>(flag).copied());
    if since.zip(until).is_some_and(|(since, until)| since > until) {
        return Err("--since is later than --until".into());
    }
    Ok(Filter {
        player: text("player").map(|typed| player_filter(typed, &members, database)).transpose()?,
        class: text("class").map(|typed| class(typed, &members)).transpose()?,
        kind: context.flags.get_one("game").copied(),
        race: None,
        since: since.map(|day| context.calendar.start(day)),
        before: until.map(|day| context.calendar.end(day)),
    })
}

/// Finds a class that has pupils, and returns it in the spelling that the host first used.
pub fn class(typed: &str, members: &[Member]) -> Result<Class, String> {
    let wanted = Class::new(typed).map_or_else(|_| fold(typed), |class| class.key());
    let classes = || members.iter().filter_map(|member| member.class.as_ref());
    classes().find(|class| class.key() == wanted).cloned().ok_or_else(|| {
        let known = Vec::from_iter(classes().map(Class::as_str).collect::<BTreeSet<_>>());
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        format!("there is no class {typed:?}. The classes are: {known}")
    })
}

/// Finds a registered player by name or full name, or anybody by an id like `#7`. As in the game,
/// an id goes before a name.
pub fn player(typed: &str, members: &[Member], database: &Database) -> Result<Option<Member>> {
    let id = typed.strip_prefix('#').and_then(|id| id.parse::<i64>().ok()).filter(|&id| id > 0);
    if let Some(id) = id.map(|id| PlayerId(id.cast_unsigned())) {
        let guest = |name| Member { id, name, is_program: false, class: None, full_name: None };
        let member = members.iter().find(|member| member.id == id).cloned();
        return Ok(member.or(database.guests_name(id)?.map(guest)));
    }
    match find_by_name(typed, members)[..] {
        [] => Ok(None),
        [member] => Ok(Some(member.clone())),
        ref several => {
            let line = |member: &&Member| {
                let class = member.class.as_ref().map_or("no class", Class::as_str);
                format!("\n  '#{}'  {} ({class})", member.id, member.name)
            };
            let lines = String::from_iter(several.iter().map(line));
            Err(format!("several players fit {typed:?}. Name one by id:{lines}").into())
        }
    }
}

/// A look-alike counts only if nobody has the very name.
fn find_by_name<'a>(typed: &str, members: &'a [Member]) -> Vec<&'a Member> {
    let wanted = Name::new(typed).unwrap_or_else(|_| Name::trusted(typed.trim()));
    let those = |fits: fn(&Name, &Name) -> bool| {
        let has_it = |member: &&Member| {
            let mut full_name = member.full_name.iter().map(|name| Name::trusted(name));
            fits(&member.name, &wanted) || full_name.any(|name| fits(&name, &wanted))
        };
        Vec::from_iter(members.iter().filter(has_it))
    };
    let exact = those(Name::eq);
    if exact.is_empty() { those(Name::is_like) } else { exact }
}

fn player_filter(typed: &str, members: &[Member], database: &Database) -> Result<PlayerFilter> {
    let name = Name::new(typed).unwrap_or_else(|_| Name::trusted(typed));
    match player(typed, members, database)? {
        Some(player) => Ok(PlayerFilter::Player(player.id)),
        None if database.has_game_under(&name)? => Ok(PlayerFilter::Guests(name)),
        None => Err(format!("there is no player {typed:?}").into()),
    }
}

/// Parses a kind of game, as it is written after the game's command `scores`.
fn kind(typed: &str) -> Result<Kind, &'static str> {
    match command::parse(&format!("scores {typed}")) {
        Ok(Command::List(ListCommand::Scores(Some(kind)))) => Ok(kind),
        _ => Err("name a game, like dig, hotcold, hunt or 'dig 5 5 3'"),
    }
}
