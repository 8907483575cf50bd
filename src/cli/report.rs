//! `treasured report`: who has played, and how.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use clap::{Arg, Command};

use super::filter;
use super::shell::{Done, Shell};
use super::table::{Format, row};
use crate::game::{Ending, Game};
use crate::ids::PlayerId;
use crate::leaderboard::report::{COLUMNS, Cell, each_player, full_name, members};
use crate::players::{ChallengeCode, RaceCode};
use crate::store::{Database, Filter, ListedGame, ListedTry, Order};
use crate::time::Timestamp;

const OF_A_CHALLENGE: [&str; 10] = [
    "rank",
    "player_id",
    "name",
    "class",
    "result",
    "score",
    "started",
    "seconds",
    "game_id",
    "full_name",
];
const OF_A_ROOM: [&str; 12] = [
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
];

pub fn command() -> Command {
    let code = |name: &'static str| Arg::new(name).long(name).value_name("CODE");
    let challenge = code("challenge")
        .value_parser(|typed: &str| ChallengeCode::read(typed).ok_or("it has six letters"))
        .conflicts_with_all(["race", "game", "since", "until"])
        .help("Who has played this challenge, and who in its class has not");
    let race = code("race")
        .value_parser(|typed: &str| RaceCode::read(typed).ok_or("it has four letters"))
        .help("Who has raced in this room");
    let about = "Print a row for each player: how much they have played, and how well";
    Command::new("report").about(about).args(filter::flags()).args([
        challenge,
        race,
        Format::flag(),
    ])
}

pub fn run(shell: &Shell<'_>) -> Done {
    shell.read(|database| {
        let filter = filter::read(shell, database)?;
        match (shell.flags.get_one("challenge"), shell.flags.get_one("race")) {
            (Some(&code), _) => of_a_challenge(code, &filter, database, shell),
            (_, Some(&code)) => of_a_room(code, &filter, database, shell),
            _ => of_players(&filter, database, shell),
        }
    })
}

fn of_players(filter: &Filter, database: &Database, shell: &Shell<'_>) -> Done {
    let mut table = shell.table("players", &COLUMNS)?;
    each_player(database, filter, &shell.calendar, |it| -> Done { Ok(table.row(&it.cells())?) })?;
    Ok(table.finish()?)
}

fn of_a_challenge(
    code: ChallengeCode,
    filter: &Filter,
    database: &Database,
    shell: &Shell<'_>,
) -> Done {
    let challenge = database.challenge(code)?.ok_or(format!("there is no challenge {code}"))?;
    let (tries, is_over) = (database.listed_tries(code)?, challenge.deadline() <= Timestamp::now());
    let mut table = shell.table("players", &OF_A_CHALLENGE)?;
    for (place, ListedTry { member, game, ending, score, started, ended, seconds, is_removed }) in
        (1u64..).zip(&tries)
    {
        if filter.admits(member.id, &member.name, member.class.as_ref()) {
            table.row(row![
                (*ending == Some(Ending::Won) && !member.is_program && !is_removed)
                    .then_some(place),
                member.id,
                &member.name,
                member.class.as_ref(),
                match (is_removed, ended.is_some() || is_over) {
                    (true, _) => "removed",
                    (false, true) => Ending::or_abandoned(*ending),
                    (false, false) => "playing",
                },
                ended.map(|_| *score),
                *started,
                ending.and(*seconds),
                *game,
                full_name(member),
            ])?;
        }
    }
    let asked = Filter { class: filter.class.clone().or(challenge.class), ..filter.clone() };
    if asked.class.is_some() || asked.player.is_some() {
        let tried: HashSet<PlayerId> = tries.iter().map(|tried| tried.member.id).collect();
        for member in members(&asked, database)?.filter(|member| !tried.contains(&member.id)) {
            use Cell::Empty;
            let (id, name, class) = (member.id, &member.name, member.class.as_ref());
            table.row(row![
                Empty,
                id,
                name,
                class,
                "not played",
                Empty,
                Empty,
                Empty,
                Empty,
                full_name(&member)
            ])?;
        }
    }
    Ok(table.finish()?)
}

/// One of a room's races.
struct Heat {
    is_running: bool,
    /// Each with how much it has found.
    games: Vec<(u16, ListedGame)>,
}

fn of_a_room(code: RaceCode, filter: &Filter, database: &Database, shell: &Shell<'_>) -> Done {
    // Places are among all who raced, whoever is asked about.
    let everybody = Filter { race: Some(code), player: None, class: None, ..filter.clone() };
    let heats = heats(&everybody, database)?;
    if heats.is_empty() {
        return Err(format!("there is no such game of a race {code} in the record").into());
    }
    let mut table = shell.table("players", &OF_A_ROOM)?;
    for (number, Heat { is_running, mut games }) in (1u64..).zip(heats) {
        games.retain(|(_, game)| !game.is_removed);
        games.sort_by_key(|(found, game)| (Reverse(*found), game.score, game.turn));
        for (place, (_, game)) in (1u64..).zip(games) {
            if filter.admits(game.player, &game.name, game.class.as_ref()) {
                table.row(row![
                    number,
                    (!is_running).then_some(place),
                    game.player,
                    &game.name,
                    game.class.as_ref(),
                    game.kind,
                    Ending::or_abandoned(game.ending),
                    game.score,
                    game.started,
                    game.ending.map(|_| game.seconds),
                    game.id,
                    game.full_name,
                ])?;
            }
        }
    }
    Ok(table.finish()?)
}

/// The oldest first. A race is told by its deal.
fn heats(filter: &Filter, database: &Database) -> rusqlite::Result<Vec<Heat>> {
    let (mut heats, mut by_deal) = (Vec::<Heat>::new(), HashMap::new());
    database.each_game(filter, Order::OldestFirst, |game| -> rusqlite::Result<()> {
        let Some(whole) = database.game(game.id)? else { return Ok(()) };
        let at = *by_deal.entry(whole.record.deal.to_string()).or_insert(heats.len());
        if at == heats.len() {
            let is_running = database.is_in_play(&whole, Timestamp::now())?;
            heats.push(Heat { is_running, games: Vec::new() });
        }
        let played = Game::replay(whole.record.deal, &whole.record.moves);
        heats[at].games.push((played.map_or(0, |played| played.seen().found()), game));
        Ok(())
    })?;
    Ok(heats)
}
