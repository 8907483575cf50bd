//! The flags that pick games and players.

use std::collections::BTreeSet;
use std::str::FromStr;

use clap::Arg;

use super::shell::{Failure, Shell};
use crate::command::{self, Command};
use crate::game::Kind;
use crate::ids::PlayerId;
use crate::players::{Class, Member, Name, fold};
use crate::store::{Database, Filter, Whose};
use crate::time::Day;

pub fn flags() -> [Arg; 5] {
    let flag =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    [
        flag("player", "PLAYER").help("Only this player: a name, or an id like '#7'"),
        flag("class", "NAME").help("Only this class"),
        flag("game", "GAME").value_parser(kind).help("Only this table, like hunt or 'dig 5 5 3'"),
        flag("since", "DAY").value_parser(Day::from_str).help("From this day on, like 2026-09-01"),
        flag("until", "DAY").value_parser(Day::from_str).help("Up to and with this day"),
    ]
}

/// A name that fits nobody is an error, since an empty list would say that they have not played.
pub fn read(shell: &Shell<'_>, database: &Database) -> Result<Filter, Failure> {
    let (text, members) = (|flag: &str| shell.flags.get_one::<String>(flag), database.members()?);
    let [since, until] = ["since", "until"].map(|flag| shell.flags.get_one::<Day>(flag).copied());
    if since.zip(until).is_some_and(|(since, until)| since > until) {
        return Err("--since is later than --until".into());
    }
    Ok(Filter {
        player: text("player").map(|typed| whose(typed, &members, database)).transpose()?,
        class: text("class").map(|typed| class(typed, &members)).transpose()?,
        kind: shell.flags.get_one("game").copied(),
        race: None,
        since: since.map(|day| shell.calendar.start(day)),
        before: until.map(|day| shell.calendar.end(day)),
    })
}

/// As the host first wrote it.
pub fn class(typed: &str, members: &[Member]) -> Result<Class, String> {
    let wanted = Class::new(typed).map_or_else(|_| fold(typed), |class| class.key());
    let classes = || members.iter().filter_map(|member| member.class.as_ref());
    classes().find(|class| class.key() == wanted).cloned().ok_or_else(|| {
        let known = Vec::from_iter(classes().map(Class::as_str).collect::<BTreeSet<_>>());
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        format!("there is no class {typed:?}. The classes are: {known}")
    })
}

/// A registered player by their name, or anybody by `#7`. An id goes first, as in the game.
pub fn player(
    typed: &str,
    members: &[Member],
    database: &Database,
) -> rusqlite::Result<Option<(PlayerId, Name)>> {
    let id = typed.strip_prefix('#').and_then(|id| id.parse::<i64>().ok()).filter(|&id| id > 0);
    let id = id.map(|id| PlayerId(id.cast_unsigned()));
    let key = Name::new(typed).ok().map(|name| name.key());
    let is_meant = |member: &&Member| match id {
        Some(id) => member.id == id,
        None => Some(member.name.key()) == key,
    };
    Ok(match (members.iter().find(is_meant), id) {
        (Some(member), _) => Some((member.id, member.name.clone())),
        (None, Some(id)) => database.guests_name(id)?.map(|name| (id, name)),
        (None, None) => None,
    })
}

fn whose(typed: &str, members: &[Member], database: &Database) -> Result<Whose, Failure> {
    let name = Name::new(typed).unwrap_or_else(|_| Name::trusted(typed));
    match player(typed, members, database)? {
        Some((id, _)) => Ok(Whose::Player(id)),
        None if database.has_game_under(&name)? => Ok(Whose::Guests(name)),
        None => Err(format!("there is no player {typed:?}").into()),
    }
}

/// It is written as after `scores`.
fn kind(typed: &str) -> Result<Kind, &'static str> {
    match command::parse(&format!("scores {typed}")) {
        Ok(Command::Scores(Some(kind))) => Ok(kind),
        _ => Err("name a game, like dig, hotcold, hunt or 'dig 5 5 3'"),
    }
}
