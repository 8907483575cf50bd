//! `treasured games ID`: one game, move by move.

use std::io::{self, Write};

use super::context::Context;
use super::error::Result;
use super::table::{Format, row};
use crate::game::{Ending, Game, Outcome, Record, Seen};
use crate::ids::GameId;
use crate::leaderboard::report::Cell;
use crate::locale::Lang;
use crate::store::RecordedGame;
use crate::time::Timestamp;
use crate::view::text::Writer;

pub fn draw(id: GameId, context: &Context<'_>) -> Result {
    let game = context.read(|database| {
        let game = database.game(id)?.ok_or(format!("no game {id} has ended"))?;
        if database.is_in_play(&game, Timestamp::now())? {
            let stakes = <&str>::from(game.summary.stakes);
            return Err(
                format!("the board of game {id} is secret until its {stakes} is over").into()
            );
        }
        Ok(game)
    })?;
    match context.format {
        Format::Text => as_boards(&game, context),
        _ => as_table(&game.record, context),
    }
}

fn as_boards(RecordedGame { summary, record, .. }: &RecordedGame, context: &Context<'_>) -> Result {
    let out = &mut io::BufWriter::new(context.out()?);
    writeln!(out, "game id: {}\nname: {}", summary.id, summary.name)?;
    if let Some((_, name)) = &summary.opponent {
        writeln!(out, "opponent: {name}")?;
    }
    writeln!(out, "ended: {}", Cell::Time(summary.ended).written(&context.calendar))?;
    writeln!(out, "same board: {}", record.deal.as_solo())?;
    let mut game = Game::new(record.deal.clone());
    writeln!(out, "\n{}", board(game.seen()))?;
    for (number, &next) in (1u32..).zip(&record.moves) {
        let played = game.play(next).map_err(damaged)?;
        writeln!(out, "\nmove {number}: {} ({})", next.command(), played.outcome.as_str())?;
        // A round's last dig shows the board that it finished.
        writeln!(out, "{}", board(&played.finished_round.unwrap_or_else(|| game.disclosed())))?;
    }
    writeln!(out, "\nresult: {}\nscore: {}", Ending::or_abandoned(summary.ending), summary.score)?;
    Ok(out.flush()?)
}

fn as_table(record: &Record, context: &Context<'_>) -> Result {
    let mut table = context.table("moves", &["move", "row", "col", "outcome", "clue"])?;
    let mut game = Game::new(record.deal.clone());
    for (number, &next) in (1u32..).zip(&record.moves) {
        let outcome = game.play(next).map_err(damaged)?.outcome;
        let clue = if let Outcome::Empty(_, clue) = outcome { Some(clue) } else { None };
        table.row(row![number, outcome.cell().row, outcome.cell().col, outcome.as_str(), clue])?;
    }
    Ok(table.finish()?)
}

fn board(seen: &Seen) -> String {
    Writer::collect(Lang::English, |writer| writer.plain_board(seen, false))
}

fn damaged(error: impl std::error::Error) -> String {
    format!("this game's record is damaged: {error}")
}
