//! Players and a host type at random and all at once, at a real server on all cores.
//!
//! The simulation checks far more, but on one thread. This test is for what only threads can cause:
//! a deadlock leaves a line unanswered, and a broken invariant panics or loses a game.
#![cfg(unix)]

use std::collections::HashSet;
use std::io::Write;
use std::net::SocketAddr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Client, PATIENCE, Process, TOKEN, printed, schema, text, treasured};

const PLAYERS: u64 = 16;
const USUAL_STEPS: u32 = 400;

// `CODE`, `PLAYER`, `GAME` and `NAME` are filled in at random.
#[rustfmt::skip]
const PLAYERS_LINES: &[&str] = &[
    "", "yes", "yes", "yes", "no", "again", "again", "menu", "who", "races", "scores", "scores today",
    "history", "me", "dig 2 2 2", "hotcold 2 3 2", "race dig 2 2 2", "join CODE", "join CODE",
    "join CODE", "start", "start", "end", "lock", "unlock", "bot easy", "kick PLAYER", "admit PLAYER",
    "standings", "watch CODE", "watch PLAYER", "stop", "duel", "duel 2 3 3", "duel PLAYER 2 3 3",
    "duel no", "challenge dig 2 3 2 1m", "daily", "replay game GAME", "review game GAME", "hint",
    "name NAME", "register NAME",
];
#[rustfmt::skip]
const HOSTS_LINES: &[&str] = &[
    "yes", "yes", "who", "stats", "races", "announce hello", "race dig 2 2 2", "room CODE start",
    "room CODE end", "room CODE again", "room CODE close", "wall CODE", "close CODE", "kick PLAYER",
    "rename PLAYER NAME", "remove game GAME", "remove player PLAYER", "undo", "clear dig 2 2 2",
    "restore dig 2 2 2",
];

/// What the players have been told, and tell each other.
#[derive(Default)]
struct Told {
    codes: Vec<String>,
    players: Vec<String>,
    /// The games whose ids were told, which means that they are stored.
    games: Vec<u64>,
    events: HashSet<String>,
}

impl Told {
    fn note(&mut self, message: &Value) {
        let player = format!("#{}", message["player_id"]);
        if !latest(&self.players, PLAYERS as usize).contains(&player) {
            self.players.push(player);
        }
        for event in message["events"].as_array().unwrap() {
            let name = text(&event["event"]);
            match name.as_str() {
                "race_code" | "challenge_code" => self.codes.push(text(&event["code"])),
                "game_id" => self.games.push(event["id"].as_u64().unwrap()),
                _ => {}
            }
            self.events.insert(name);
        }
    }

    fn fill_in(&self, line: &str, dice: &mut StdRng) -> String {
        let code = latest(&self.codes, 3).choose(dice).map_or("KQTM", String::as_str);
        let player = latest(&self.players, PLAYERS as usize).choose(dice).unwrap();
        let game = latest(&self.games, 20).choose(dice).unwrap_or(&1);
        line.replace("NAME", &format!("Walker {}", dice.random_range(0..PLAYERS * 2)))
            .replace("GAME", &game.to_string())
            .replace("PLAYER", player)
            .replace("CODE", code)
    }
}

fn latest<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}

struct Walker<'a> {
    address: SocketAddr,
    client: Client,
    /// The last message, which tells all that this player can see.
    state: Value,
    told: &'a Mutex<Told>,
    dice: StdRng,
}

impl<'a> Walker<'a> {
    fn new(address: SocketAddr, told: &'a Mutex<Told>, seed: u64) -> Self {
        let client = Client::connect(address).into_json();
        Self { address, client, state: Value::Null, told, dice: StdRng::seed_from_u64(seed) }
    }

    /// Sends a line and reads up to its reply. Returns `None` if the host has kicked this player.
    fn ask(&mut self, line: &str) -> Option<()> {
        let began = Instant::now();
        self.client.heard.clear();
        self.client.stream.write_all(format!("{line}\n").as_bytes()).ok()?;
        while let Some(message) = self.client.try_until("\n") {
            self.state = schema::parse(&message);
            self.told.lock().unwrap().note(&self.state);
            if self.state["type"] == "reply" {
                return Some(());
            }
        }
        assert!(began.elapsed() < PATIENCE, "{line:?} got no reply after {}", self.state);
        None
    }

    /// Logs in on a new connection while the old one is still open, as a reload does.
    fn reconnect(&mut self, login: &str) {
        let new = Client::connect(self.address).into_json();
        let _old = std::mem::replace(&mut self.client, new);
        self.ask(login);
    }

    fn random_line(&mut self, lines: &[&str]) -> String {
        let line = lines.choose(&mut self.dice).unwrap();
        self.told.lock().unwrap().fill_in(line, &mut self.dice)
    }

    fn random_dig(&mut self) -> String {
        let rows = self.state["game"]["rows"].as_u64().unwrap();
        let cols = self.state["game"]["cols"].as_u64().unwrap();
        format!("{} {}", self.dice.random_range(0..rows), self.dice.random_range(0..cols))
    }

    fn play(mut self, key: &str, steps: u32) {
        let login = format!("login {key}");
        self.ask(&login);
        for _ in 0..steps {
            let line = if self.state["to_move"] == true && self.dice.random_bool(0.8) {
                self.random_dig()
            } else {
                self.random_line(PLAYERS_LINES)
            };
            if self.ask(&line).is_none() || self.dice.random_bool(0.02) {
                self.reconnect(&login);
            }
        }
    }

    fn rule(mut self, is_over: &AtomicBool) {
        let login = format!("admin {TOKEN}");
        self.ask(&login);
        while !is_over.load(Ordering::Relaxed) {
            let line = self.random_line(HOSTS_LINES);
            if self.ask(&line).is_none() {
                self.reconnect(&login);
            }
        }
    }
}

#[test]
fn a_random_walk_on_all_cores_is_always_answered_and_loses_no_game() {
    let steps = std::env::var("WALK_STEPS").map_or(USUAL_STEPS, |steps| steps.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--command-rate=0", "--max-per-address=0", "--log-moves=false"];
    let mut server = Process::hosted(folder.path(), &flags);
    let (told, is_over) = (Mutex::default(), AtomicBool::new(false));

    std::thread::scope(|scope| {
        let mut players = Vec::new();
        for seed in 0..PLAYERS {
            let mut walker = Walker::new(server.address, &told, seed);
            let key = walker.client.make_key();
            players.push(scope.spawn(move || walker.play(&key, steps)));
        }
        let host = Walker::new(server.address, &told, PLAYERS);
        scope.spawn(|| host.rule(&is_over));
        let outcomes: Vec<_> = players.into_iter().map(|player| player.join()).collect();
        is_over.store(true, Ordering::Relaxed);
        assert!(outcomes.iter().all(Result::is_ok), "a player has failed");
    });

    let (status, errors) = server.stop();
    assert!(status.success(), "{errors}");
    let failures: Vec<_> = server.log.iter().filter(|line| line.contains(r#""ERROR""#)).collect();
    assert!(failures.is_empty(), "{failures:#?}");

    let told = told.into_inner().unwrap();
    for event in ["game_id", "race_started", "place", "duel_ended", "logged_in", "removed"] {
        assert!(told.events.contains(event), "the walk never came to {event}");
    }
    let listing = printed(treasured(folder.path(), None).args(["games", "--format=csv"]));
    let stored: HashSet<u64> =
        listing.lines().filter_map(|row| row.split(',').next()?.parse().ok()).collect();
    let lost: Vec<_> = told.games.iter().filter(|id| !stored.contains(id)).collect();
    assert!(lost.is_empty(), "these games were told and not stored: {lost:?}");
}
