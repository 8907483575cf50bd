//! Games, tables and races as data.

use serde_json::{Value, json};

use super::merged;
use crate::game::{Board, Cell, Ending, Field, Hunt, Kind, ROUNDS, Seen, Tile, Variant};
use crate::hall::race::Standing;
use crate::leaderboard::{Entry, TopTen};
use crate::session::RaceView;

pub const LIVE_ROWS: usize = 10;

pub fn cell(cell: Cell) -> Value {
    json!([cell.row, cell.col])
}

pub fn kind(kind: Kind) -> Value {
    let setting = kind.setting();
    json!({
        "table": kind.to_string(),
        "game": kind.game(),
        "variant": kind.variant().map(Variant::as_str),
        "rows": setting.grid().rows(),
        "cols": setting.grid().cols(),
        "treasures": setting.treasures(),
    })
}

pub fn game(seen: &Seen, ranked: bool) -> Value {
    let common = json!({
        "rows": seen.grid().rows(),
        "cols": seen.grid().cols(),
        "ranked": ranked,
        "score": seen.score(),
        "result": seen.ending().map(Ending::as_str),
        "round": seen.round.map(|round| round.number),
        "rounds": seen.round.map(|_| ROUNDS),
    });
    let board = match &seen.board {
        Board::Field(board) => field(board),
        Board::Hunt(board) => hunt(board),
    };
    merged(merged(kind(seen.kind), common), board)
}

fn field(field: &Field) -> Value {
    let tile = |tile: &Tile| match *tile {
        Tile::Closed => Value::Null,
        Tile::Marked => "mark".into(),
        Tile::Treasure => "treasure".into(),
        Tile::Clue(clue) => clue.into(),
    };
    let rows = field.tiles().chunks(field.grid().cols().into());
    let mut data =
        json!({"digs": field.digs(), "left": field.left(), "last_dig": field.last_dig().map(cell)});
    data["board"] = rows.map(|row| row.iter().map(tile).collect::<Value>()).collect();
    data
}

fn hunt(hunt: &Hunt) -> Value {
    let pair =
        |(diamond, guard): (Cell, Cell)| json!({"diamond": cell(diamond), "guard": cell(guard)});
    json!({
        "steps": hunt.steps(),
        "left": hunt.left(),
        "lives": hunt.lives(),
        "hunter": cell(hunt.hunter()),
        "distances": hunt.distances(),
        "earlier_distances": hunt.earlier_distances(),
        "caught_at": hunt.caught_at().map(cell),
        "layout": hunt.layout().map(|layout| layout.pairs().map(pair).collect::<Value>()),
    })
}

pub fn table(table: &TopTen) -> Value {
    let entry = |(rank, entry): (usize, &Entry)| {
        let at = humantime::format_rfc3339_seconds(entry.at).to_string();
        json!({"rank": rank, "name": entry.name.as_str(), "score": entry.score, "at": at})
    };
    merged(
        kind(table.kind),
        json!({"entries": (1..).zip(&table.entries).map(entry).collect::<Value>()}),
    )
}

/// With the first `most` racers, and the player's own row.
pub fn race(view: &RaceView, most: usize) -> Value {
    let all = &view.standings;
    let row = |(place, row): (usize, &Standing)| {
        json!({
            "place": place,
            "id": row.id,
            "name": row.name.as_str(),
            "has_namesake": row.has_namesake,
            "you": view.own == Some(row.id),
            "bot": row.bot.map(<&str>::from),
            "status": <&str>::from(row.status),
            "score": row.score,
            "found": row.found,
        })
    };
    let mut race = json!({
        "code": all.code.to_string(),
        "phase": all.phase.as_str(),
        "opener": all.opener.as_ref().map(|name| name.as_str()),
        "you_are_opener": view.is_opener,
        "limit_seconds": all.limit.as_secs(),
        "seconds_left": all.time_left().map(|left| left.as_secs()),
        "to_find": all.kind.to_find(),
        "racers": all.rows.len(),
        "newcomers": all.newcomers.len(),
        "place": view.place(),
    });
    race["standings"] = view.rows(most).map(row).collect();
    merged(kind(all.kind), race)
}
