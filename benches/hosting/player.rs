//! Players who follow a script, and check every reply against it.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep_until};
use treasured::game::{Board, Cell, Game, Move};

use crate::baseline;
use crate::client::{Client, View, digs_on_screen, many};
use crate::process::Server;

pub const DEFAULT_GAME: &str = "hotcold 10 10 5";
/// A hunt in which the hunter can step left and right without meeting anything.
pub const SAFE_HUNT: &str = "hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8";

/// A line to send, and a part of the reply that it must get.
pub struct Exchange {
    pub line: String,
    pub expected: String,
}

/// One whole game, from the line that starts it to its last treasure.
pub static GAME: LazyLock<Vec<Exchange>> =
    LazyLock::new(|| whole_game(|digs, left| format!("digs: {digs}, treasures left: {left}")));

/// The same game in JSON. Its facts are searched for as text, since parsing would take CPU time
/// from the server.
static GAME_IN_JSON: LazyLock<Vec<Exchange>> =
    LazyLock::new(|| whole_game(|digs, left| format!(r#""digs":{digs},"left":{left},"#)));

/// The same game on the screen, whose last dig brings the result's card in place of the facts.
static GAME_ON_SCREEN: LazyLock<Vec<Exchange>> = LazyLock::new(|| {
    whole_game(|digs, left| if left > 0 { digs_on_screen(digs) } else { format!("{digs} digs") })
});

fn game_in(view: View) -> &'static [Exchange] {
    match view {
        View::Json | View::WebSocket => &GAME_IN_JSON,
        _ if view.is_screen() => &GAME_ON_SCREEN,
        _ => &GAME,
    }
}

fn whole_game(write_facts: fn(u32, u16) -> String) -> Vec<Exchange> {
    let facts = |game: &Game| {
        let Board::Field(field) = &game.seen().board else { unreachable!("hotcold has a field") };
        write_facts(field.digs(), field.left())
    };
    let start = format!("{DEFAULT_GAME} seed 1");
    let mut game = Game::new(start.parse().expect("a deal"));
    let mut script = vec![Exchange { line: start, expected: facts(&game) }];
    for cell in scattered_cells() {
        if game.play(Move::Dig(cell)).is_ok() {
            let line = format!("{} {}", cell.row, cell.col);
            script.push(Exchange { line, expected: facts(&game) });
        }
    }
    script
}

/// Digs for a board whose treasures are unknown.
pub static BLIND_DIGS: LazyLock<Vec<Exchange>> = LazyLock::new(|| {
    let dig = |(digs, Cell { row, col })| Exchange {
        line: format!("{row} {col}"),
        expected: format!("digs: {digs}, treasures left: "),
    };
    (1..).zip(scattered_cells()).map(dig).collect()
});

/// Yields each cell of the default board once, in a scattered order.
fn scattered_cells() -> impl Iterator<Item = Cell> {
    (0..100u16).map(|n| (n * 37 % 100) as u8).map(|index| Cell::new(index / 10, index % 10))
}

pub struct Player {
    client: Client,
    script: std::iter::Cycle<std::slice::Iter<'static, Exchange>>,
    plays_baseline: bool,
}

impl Player {
    pub fn new(client: Client, server: &Server, script: &'static [Exchange]) -> Self {
        Self { client, script: script.iter().cycle(), plays_baseline: server.is_baseline }
    }

    /// Sends the script's next line, and returns the size of the reply.
    pub async fn play(&mut self) -> Result<usize> {
        let Exchange { line, expected } = self.script.next().expect("a script is not empty");
        let expected = if self.plays_baseline { baseline::FACTS } else { expected };
        Ok(self.client.ask(line, expected).await?.len())
    }

    pub async fn play_times(&mut self, moves: usize) -> Result<()> {
        for _ in 0..moves {
            self.play().await?;
        }
        Ok(())
    }
}

/// Connects `count` players of [`GAME`], who are spread evenly over its course.
pub async fn gather(server: &Server, view: View, count: usize) -> Result<Vec<Player>> {
    gather_after(|index| index % GAME.len(), server, view, count).await
}

/// Connects `count` players of [`GAME`]. Each makes the number of digs that `digs` gives for its
/// index.
pub async fn gather_after(
    digs: fn(usize) -> usize,
    server: &Server,
    view: View,
    count: usize,
) -> Result<Vec<Player>> {
    many(count, async |index| {
        let mut player = Player::new(Client::connect(server, view).await?, server, game_in(view));
        player.play_times(1 + digs(index)).await?;
        Ok(player)
    })
    .await
}

/// The mean size of a reply over one game, which is what the baseline has to send.
pub async fn reply_size(view: View) -> Result<usize> {
    let server = Server::fresh()?;
    let mut player = Player::new(Client::connect(&server, view).await?, &server, game_in(view));
    let mut total = 0;
    for _ in 0..GAME.len() {
        total += player.play().await?;
    }
    Ok(total / GAME.len())
}

/// Each player moves once in each `period`, at a moment of its own. Returns how many milliseconds
/// each reply took.
pub async fn play_paced(players: &mut [Player], period: Duration, moves: u32) -> Result<Vec<f64>> {
    // Starting a little later gives every player the time to set its timer.
    let start = Instant::now() + Duration::from_millis(50);
    let gap = period / players.len() as u32;
    let play = async |(index, player): (u32, &mut Player)| {
        let mut waits = Vec::with_capacity(moves as usize);
        for turn in 0..moves {
            sleep_until(start + gap * index + period * turn).await;
            let sent = Instant::now();
            player.play().await?;
            waits.push(sent.elapsed().as_secs_f64() * 1e3);
        }
        anyhow::Ok(waits)
    };
    Ok(try_join_all((0..).zip(players).map(play)).await?.concat())
}
