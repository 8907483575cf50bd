//! A first bot: it digs the first closed cell. In a crate of your own, it needs `cargo add serde_json`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let message: serde_json::Value = serde_json::from_str(&line?)?;
        // A cell is null while it is closed, and then "treasure" or its number.
        let board: Vec<Vec<serde_json::Value>> =
            serde_json::from_value(message["game"]["board"].clone())?;
        let first =
            board.iter().flatten().position(|cell| cell.is_null()).ok_or("no closed cell")?;
        println!("{} {}", first / board[0].len(), first % board[0].len());
    }
    Ok(())
}
