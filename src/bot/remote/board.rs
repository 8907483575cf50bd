//! Draws a game from its JSON, which is all that a client has of it.

use serde_json::Value;

use crate::view::text::joined;

pub fn draw(game: &Value) -> String {
    let Some(rows) = game["board"].as_array() else {
        let fields = ["hunter", "distances", "steps", "lives"];
        return joined(fields.map(|field| format!("{field}: {}", game[field])), ", ");
    };
    let line = |label: String, cells: Vec<String>| {
        format!("{label:>4}{}\n", String::from_iter(cells.iter().map(|cell| format!("{cell:>3}"))))
    };
    let cols = rows.first().and_then(Value::as_array).map_or(0, Vec::len);
    let mut board = line(String::new(), (0..cols).map(|col| col.to_string()).collect());
    for (number, row) in rows.iter().filter_map(Value::as_array).enumerate() {
        board += &line(format!("{number} |"), row.iter().map(symbol).collect());
    }
    board + &format!("digs: {}, treasures left: {}", game["digs"], game["left"])
}

fn symbol(cell: &Value) -> String {
    match cell {
        Value::Number(clue) => clue.to_string(),
        _ if cell == "treasure" => "+".into(),
        _ => ".".into(),
    }
}
