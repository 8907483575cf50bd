//! `treasured report`: who has played, and how.

use std::cmp::Reverse;
use std::collections::HashMap;

use clap::Command;

use super::args::flag;
use super::context::Context;
use super::error::{Error, Result};
use super::filter;
use super::table::{Format, row, save};
use crate::game::{Ending, Game};
use crate::matches::race;
use crate::sheets::{CHALLENGE_COLUMNS, Source};

use crate::leaderboard::report::{COLUMNS, Cell, ListedGame};
use crate::players::{ChallengeCode, Member, RoomCode};
use crate::store::{self, Database, Filter, Order};
use crate::time::Timestamp;

const ROOM_COLUMNS: [&str; 13] = [
    "race",
    "place",
    "player_id",
    "name",
    "class",
    "table",
    "result",
    "score",
    "started",
    "seconds",
    "game_id",
    "full_name",
    "points",
];

const FINAL_COLUMNS: [&str; 11] = [
    "tournament",
    "place",
    "player_id",
    "name",
    "class",
    "points",
    "buchholz",
    "champion",
    "format",
    "ended",
    "full_name",
];

pub fn command() -> Command {
    let challenge = flag("challenge", "CODE")
        .value_parser(|typed: &str| ChallengeCode::read(typed).ok_or("it has six letters"))
        .conflicts_with_all(["race", "game", "since", "until"])
        .help("Who has played this challenge, and who in its class has not");
    let race = flag("race", "CODE")
        .value_parser(|typed: &str| RoomCode::read(typed).ok_or("it has four letters"))
        .help("Who has raced in this room");
    let tournament = flag("tournament", "CODE")
        .value_parser(|typed: &str| RoomCode::read(typed).ok_or("it has four letters"))
        .conflicts_with_all(["challenge", "race", "game", "since", "until"])
        .help("The final table of this tournament, or series of races");
    let about = "Print a row for each player: how much they have played, and how well";
    let own_flags = [challenge, race, tournament, Format::flag()];
    Command::new("report").about(about).args(filter::flags()).args(own_flags)
}

pub fn run(context: &Context<'_>) -> Result {
    context.read(|database| {
        let filter = filter::read(context, database)?;
        let (calendar, lang) = (&context.calendar, context.settings.lang);
        if let Some(&code) = context.flags.get_one("tournament") {
            return print_finals(code, &filter, database, context);
        }
        let source = Source { database, filter: &filter, calendar, lang, now: Timestamp::now() };
        match (context.flags.get_one("challenge"), context.flags.get_one("race")) {
            (Some(&code), _) => print_challenge(code, &source, context),
            (_, Some(&code)) => print_room(code, &filter, database, context),
            _ if context.format == Format::Xlsx => {
                Ok(save(source.class_workbook::<Error>()?, context.out()?)?)
            }
            _ => print_players(&filter, database, context),
        }
    })
}

fn print_players(filter: &Filter, database: &Database, context: &Context<'_>) -> Result {
    let mut table = context.table("players", &COLUMNS)?;
    database.each_player(filter, &context.calendar, |progress| -> Result {
        Ok(table.row(&progress.cells())?)
    })?;
    Ok(table.finish()?)
}

fn print_challenge(code: ChallengeCode, source: &Source<'_>, context: &Context<'_>) -> Result {
    let challenge =
        source.database.challenge(code)?.ok_or(format!("there is no challenge {code}"))?;
    let mut table = context.table("players", &CHALLENGE_COLUMNS)?;
    for row in source.challenge_rows(&challenge)? {
        table.row(&row)?;
    }
    Ok(table.finish()?)
}

/// A room may have held several tournaments. They are numbered, the oldest first.
fn print_finals(
    code: RoomCode,
    filter: &Filter,
    database: &Database,
    context: &Context<'_>,
) -> Result {
    let finals = database.finals(Some(code), (1, usize::MAX), usize::MAX)?.items;
    if finals.is_empty() {
        return Err(format!("no tournament or series {code} has ended").into());
    }
    let mut table = context.table("players", &FINAL_COLUMNS)?;
    for (number, past) in (1u64..).zip(finals.iter().rev()) {
        for row in &past.table.rows {
            let member = database.member(row.id)?;
            let class = member.as_ref().and_then(|member| member.class.as_ref());
            if filter.admits(row.id, &row.name, class) {
                table.row(row![
                    number,
                    row.place,
                    row.bot.is_none().then_some(row.id),
                    &row.name,
                    class,
                    row.points,
                    row.buchholz,
                    past.table.champion() == Some(row),
                    past.table.format.map_or("series".into(), |format| format.to_string()),
                    past.ended,
                    member.as_ref().map_or(row.name.as_str(), Member::full_name_or_name),
                ])?;
            }
        }
    }
    Ok(table.finish()?)
}

/// One of a room's races.
struct Race {
    is_running: bool,
    /// Each game comes with the number of treasures that its player has found.
    games: Vec<(u16, ListedGame)>,
}

fn print_room(
    code: RoomCode,
    filter: &Filter,
    database: &Database,
    context: &Context<'_>,
) -> Result {
    // Places are counted among all who raced, bots included, whoever the filter asks about.
    let everybody = Filter { race: Some(code), player: None, class: None, ..filter.clone() };
    let races = read_races(&everybody, database)?;
    if races.is_empty() {
        return Err(format!("there is no such game of a race {code} in the record").into());
    }
    let mut table = context.table("players", &ROOM_COLUMNS)?;
    for (number, Race { is_running, mut games }) in (1u64..).zip(races) {
        games.retain(|(_, game)| !game.is_removed);
        games.sort_by_key(|(found, game)| (Reverse(*found), game.score, game.turn));
        let racers = games.len();
        for (place, (_, game)) in (1..).zip(games) {
            let below = racers - place + game.idle_racers;
            let points = race::points(game.ending == Some(Ending::Won), below);
            if game.has_player() && filter.admits(game.player, &game.name, game.class.as_ref()) {
                table.row(row![
                    number,
                    (!is_running).then_some(place),
                    game.player,
                    &game.name,
                    game.class.as_ref(),
                    game.kind,
                    Cell::Word(Ending::or_abandoned(game.ending)),
                    game.score,
                    game.started,
                    game.ending.map(|_| game.seconds),
                    game.id,
                    game.full_name,
                    (!is_running).then_some(points),
                ])?;
            }
        }
    }
    Ok(table.finish()?)
}

/// Returns a room's races, the oldest first. The games of one race are those that have the same
/// deal.
fn read_races(filter: &Filter, database: &Database) -> store::Result<Vec<Race>> {
    let mut races = Vec::<Race>::new();
    let mut by_deal = HashMap::new();
    database.each_game(filter, Order::OldestFirst, |game| -> store::Result<()> {
        let Some(whole) = database.game(game.id)? else { return Ok(()) };
        let at = *by_deal.entry(whole.record.deal.to_string()).or_insert(races.len());
        if at == races.len() {
            let is_running = database.is_in_play(&whole, Timestamp::now())?;
            races.push(Race { is_running, games: Vec::new() });
        }
        let played = Game::replay(whole.record.deal, &whole.record.moves);
        races[at].games.push((played.map_or(0, |played| played.seen().found()), game));
        Ok(())
    })?;
    Ok(races)
}
