//! `treasured games`: the record, a row for each game.

use clap::{Arg, Command, value_parser};

use super::context::Context;
use super::error::Result;
use super::table::{Format, row};
use super::{filter, replay};
use crate::game::Ending;
use crate::ids::GameId;
use crate::leaderboard::report::Cell;
use crate::store::Order;

const COLUMNS: [&str; 16] = [
    "id",
    "player_id",
    "name",
    "class",
    "table",
    "result",
    "score",
    "stakes",
    "code",
    "started",
    "ended",
    "removed",
    "full_name",
    "cost",
    "opponent_id",
    "opponent",
];

pub fn command() -> Command {
    let filters = filter::flags();
    let id = Arg::new("id")
        .value_name("ID")
        .value_parser(value_parser!(u64).range(..=i64::MAX.cast_unsigned()))
        .conflicts_with_all(filters.iter().map(Arg::get_id))
        .help("Draw this game, move by move");
    Command::new("games").about("List games, or draw one").arg(id).args(filters).arg(Format::flag())
}

pub fn run(context: &Context<'_>) -> Result {
    if let Some(&id) = context.flags.get_one("id") {
        return replay::draw(GameId(id), context);
    }
    context.read(|database| {
        let filter = filter::read(context, database)?;
        let mut table = context.table("games", &COLUMNS)?;
        database.each_game(&filter, Order::OldestFirst, |game| -> Result {
            Ok(table.row(row![
                game.id,
                game.player,
                &game.name,
                game.class.as_ref(),
                game.kind,
                Cell::Word(Ending::or_abandoned(game.ending)),
                game.score,
                game.stakes.public_name(),
                game.stakes.code(),
                game.started,
                game.ended,
                game.is_removed,
                game.full_name,
                game.cost,
                game.opponent.as_ref().map(|(id, _)| *id),
                game.opponent.as_ref().map(|(_, name)| name),
            ])?)
        })?;
        Ok(table.finish()?)
    })
}
