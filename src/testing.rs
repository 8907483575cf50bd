//! What the unit tests share.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::time::Instant;

use crate::game::{Cell, Deal, Game, Move, Outcome};
use crate::hall::{Client, Coaches, Hall, HallConfig, Invitation, Transport, World};
use crate::ids::{ConnectionId, Counter, GameId, PlayerId};
use crate::limits::{Limits, Meter};
use crate::locale::{Lang, Locale};
use crate::matches::{Finished, GameEntry, Happened, KeptGame, Match, Refused, StoredGames};
use crate::net::connection::ConnectionConfig;
use crate::players::Who;
use crate::session::Directory;
use crate::store::{Store, StoredState};
use crate::time::{Calendar, RunningTime, Timestamp};

pub const TOKEN: &str = "open-sesame";
/// When made-up time begins.
pub const DAWN: Timestamp = Timestamp(1_800_000_000_000);
/// The running time at which a match in a test begins.
pub const START: RunningTime = RunningTime(1_000_000);

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2323), failure_persistence: None, ..Config::default() }
}

pub fn dice(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn hall() -> Arc<Hall> {
    hall_on(Store::in_memory(0).unwrap(), DAWN, Arc::default(), 0)
}

/// The hall's date starts at `now`, follows tokio's clock, and is off by `offset` seconds.
pub fn hall_on(
    store: (Store, StoredState),
    now: Timestamp,
    offset: Arc<AtomicI64>,
    seed: u64,
) -> Arc<Hall> {
    hall_with(Limits::LIFTED, store, now, offset, seed)
}

pub fn hall_with_shares() -> Arc<Hall> {
    hall_with(Limits::USUAL, Store::in_memory(0).unwrap(), DAWN, Arc::default(), 0)
}

pub fn client(hall: &Hall, peer: SocketAddr) -> Arc<Client> {
    hall.admit(peer, Transport::Tcp, Meter::new(hall.shares.of(peer.ip()))).unwrap()
}

fn hall_with(
    shares: Limits,
    store: (Store, StoredState),
    now: Timestamp,
    offset: Arc<AtomicI64>,
    seed: u64,
) -> Arc<Hall> {
    let config = HallConfig {
        max_connections: 1000,
        shares,
        anyone_clears: false,
        admin_token: TOKEN.into(),
        motd: None,
        members_only: false,
        calendar: Calendar::named("Europe/Tallinn").unwrap(),
        invitation: Box::new(invitation),
    };
    let start = Instant::now();
    let date = move || {
        let Timestamp(right) = now + start.elapsed();
        Timestamp(right.saturating_add_signed(1000 * offset.load(Ordering::Relaxed)))
    };
    let world =
        World { date: Arc::new(date), dice: dice(seed), local_networks: Default::default() };
    Hall::open(config, store, Coaches::start().unwrap(), world)
}

pub fn invitation() -> Invitation {
    Invitation {
        web: Some("http://192.0.2.7:2324/".into()),
        telnet: "telnet 192.0.2.7 2323".into(),
        nc: "nc 192.0.2.7 2323".into(),
        ssh: Some("ssh -p 2322 192.0.2.7".into()),
    }
}

/// An address from the range that is kept for documentation.
pub fn peer(number: u8) -> SocketAddr {
    ([192, 0, 2, number], 1024).into()
}

pub fn guest(id: u64) -> Who {
    Who::guest(PlayerId(id), ConnectionId(id), peer(1))
}

/// Lists the treasures of a board of dig, row by row.
pub fn treasures(deal: &Deal) -> Vec<Cell> {
    let game = Game::new(deal.clone());
    let is_treasure = |&cell: &Cell| {
        game.clone().play(Move::Dig(cell)).unwrap().outcome == Outcome::Treasure(cell)
    };
    game.seen().grid().cells().filter(is_treasure).collect()
}

/// Stands in for a room and the journal: it runs a match on made-up time, and keeps what comes out.
pub struct TestRoom<M: Match> {
    pub rules: M,
    pub now: RunningTime,
    pub news: Vec<M::Event>,
    pub open: HashMap<GameId, KeptGame>,
    pub recorded: Vec<Finished>,
}

impl<M: Match> TestRoom<M> {
    pub fn running(rules: M) -> Self {
        Self { rules, now: START, news: Vec::new(), open: HashMap::new(), recorded: Vec::new() }
    }

    pub fn act(&mut self, by: u64, action: M::Action) -> Result<(), Refused> {
        self.rules.apply(PlayerId(by), action, self.now).map(|output| self.note(output))
    }

    pub fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        let output = self.rules.advance(self.now);
        self.note(output);
    }

    /// Returns the moves of each recorded game.
    pub fn moves(&self) -> HashMap<GameId, Vec<Move>> {
        self.recorded.iter().map(|game| (game.id.unwrap(), game.record.moves.clone())).collect()
    }

    pub fn stored_games(&self, game_ids: Arc<Counter>) -> StoredGames {
        StoredGames { open: self.open.clone(), recorded: self.moves(), game_ids, now: self.now }
    }

    fn note(&mut self, output: Vec<Happened<M::Event>>) {
        for happened in output {
            match happened {
                Happened::Game(GameEntry::Dealt(open)) => {
                    self.open.insert(open.id.unwrap(), KeptGame { open: *open, acts: Vec::new() });
                }
                Happened::Game(GameEntry::Acted(id, act)) => {
                    self.open.get_mut(&id).unwrap().acts.push(act)
                }
                Happened::Game(GameEntry::Ended(game)) => {
                    assert!(self.open.remove(&game.id.unwrap()).is_some(), "a game ends twice");
                    self.recorded.push(*game);
                }
                Happened::News(event) => self.news.push(event),
                _ => {}
            }
        }
    }
}

/// The real languages and a made-up one, which borrows Polish's code for its three plurals.
pub fn with_made_up_language() -> &'static [Locale] {
    let real = Lang::ALL.iter().map(|lang| Locale::new(lang.code(), lang.source()));
    let made_up = Locale::new("pl", include_str!("../tests/fixtures/made-up.ftl"));
    real.chain([made_up]).collect::<Vec<Locale>>().leak()
}

pub const IDLE: Duration = Duration::from_secs(1800);

pub fn config() -> Arc<ConnectionConfig> {
    let hall = hall_with_shares();
    Arc::new(ConnectionConfig {
        players: Directory::new(hall.clone()),
        hall,
        lang: Lang::English,
        command_rate: 100,
        idle_timeout: IDLE,
        web_place: None,
    })
}

/// All of the code under `path`, without its comments and tests.
pub fn code_under(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if path.file_stem().is_some_and(|name| name == "tests") {
        return String::new();
    }
    if let Ok(entries) = path.read_dir() {
        return entries.map(|entry| code_under(entry.unwrap().path())).collect();
    }
    let code = std::fs::read_to_string(path).unwrap_or_default();
    code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// Each generated file starts with this.
pub const NOTICE: &str =
    "Generated from the code by `UPDATE_GENERATED=1 cargo test --lib generated`. Do not edit.";

/// One line of a table in Markdown.
pub fn markdown_row<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let cells = Vec::from_iter(cells.into_iter().map(|cell| cell.replace('|', "\\|")));
    format!("| {} |\n", cells.join(" | "))
}

/// Fails unless the file at `path` has the text that the code now generates for it. With
/// `UPDATE_GENERATED` set, it writes that text instead.
#[track_caller]
pub fn assert_generated(path: &str, fresh: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        return std::fs::write(file, fresh).unwrap();
    }
    assert!(
        std::fs::read_to_string(file).unwrap().lines().eq(fresh.lines()),
        "{path} is stale: run `UPDATE_GENERATED=1 cargo test --lib generated`"
    );
}
