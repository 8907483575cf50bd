//! The coach's strength and cost: `cargo bench --bench coach -- [strength|bots|cost|crowd] [GAMES]`.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use treasured::coach::{self, Cancel, Level, Position};
use treasured::game::Variant::{Dig, Hotcold};
use treasured::game::{Cell, Deal, Ending, FieldLayout, Game, Kind, Move, Setting, Variant};
use treasured::{Listen, Server, Settings};

const ASKERS: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).filter(|w| !w.starts_with('-')).collect();
    let games = words.iter().find_map(|word| word.parse().ok()).unwrap_or(2000);
    let named = words.iter().find(|word| word.parse::<u64>().is_err());
    let wanted = |section: &str| named.is_none_or(|named| named == section);
    if wanted("strength") {
        strength(games);
    }
    if wanted("bots") {
        bots(games / 10);
    }
    if wanted("cost") {
        cost(games / 20);
    }
    if wanted("crowd") {
        crowd()?;
    }
    Ok(())
}

fn strength(games: u64) {
    println!("Moves when following hints, with the standard error");
    for variant in [Dig, Hotcold] {
        let deals = every_three_of_nine().map(|layout| Deal::Field(variant, layout));
        let total: u32 = deals.map(|deal| play(deal, Level::Hard).seen().score()).sum();
        println!("  {:24}{total} over the 84 layouts", field(variant, 3, 3).to_string());
    }
    for kind in [field(Dig, 8, 10), field(Hotcold, 10, 5)] {
        report_scores(kind, Level::Hard, games);
    }
    let others = [(Dig, 5, 10), (Dig, 16, 40), (Hotcold, 7, 3), (Hotcold, 15, 8)];
    for kind in others.map(|(v, side, count)| field(v, side, count)).into_iter().chain([Kind::Hunt])
    {
        report_scores(kind, Level::Hard, games / 10);
    }
}

fn bots(games: u64) {
    for level in [Level::Easy, Level::Medium] {
        println!("Moves of the {} bot", <&str>::from(level));
        for kind in [field(Dig, 8, 10), field(Hotcold, 10, 5), Kind::Hunt] {
            report_scores(kind, level, games);
        }
    }
}

fn report_scores(kind: Kind, level: Level, games: u64) {
    let played = (0..games).map(|seed| play(Deal::Seeded(kind, seed), level));
    let won = played.filter(|game| game.seen().ending() == Some(Ending::Won));
    let scores: Vec<f64> = won.map(|game| game.seen().score().into()).collect();
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = (variance / count).sqrt();
    println!("  {:24}{mean:.2} ± {error:.2}, {count} of {games} won", kind.to_string());
}

/// Random play leaves the most tangled positions and the longest games, so both kinds are timed.
fn cost(games: u64) {
    println!("Milliseconds, as p50 / p99 / most");
    let championships = [Dig, Hotcold].map(Kind::Championship);
    for kind in
        [field(Dig, 8, 10), field(Hotcold, 10, 5), Kind::Hunt].into_iter().chain(championships)
    {
        let deals = || (0..games).map(|seed| Deal::Seeded(kind, seed));
        let hinted = deals().map(|deal| play(deal, Level::Hard));
        let careless = deals().map(|deal| match kind {
            Kind::Field(..) => dig_at_random(deal),
            _ => play(deal, Level::Easy),
        });
        report_costs(kind, hinted.chain(careless), |_| true);
    }
    for variant in [Dig, Hotcold] {
        for treasures in [1, 10, 100, 1000, 3000, 9000] {
            let kind = field(variant, 100, treasures);
            let game = dig_at_random(Deal::Seeded(kind, 0));
            report_costs(kind, [game], |moves| {
                moves < 8 || moves.is_power_of_two() || moves % 500 == 0
            });
        }
    }
}

fn report_costs(kind: Kind, games: impl IntoIterator<Item = Game>, is_timed: fn(usize) -> bool) {
    let (mut hints, mut reviews, cancel) = (Vec::new(), Vec::new(), Cancel::default());
    for game in games {
        let mut replay = Game::new(game.record().deal.clone());
        for (moves, &next) in game.record().moves.iter().enumerate() {
            if is_timed(moves) {
                hints.push(timed(|| coach::hint(&Position::of(&replay), &cancel).expect("a hint")));
            }
            replay.play(next).expect("a move that was played");
        }
        reviews.push(timed(|| coach::review(game.record(), &cancel).expect("a review")));
    }
    println!("  {:24}hint {:24}review {}", kind.to_string(), spread(hints), spread(reviews));
}

/// Times one player's moves on a real server, alone and among players who ask for hints.
fn crowd() -> Result<(), Box<dyn Error>> {
    let runtime = tokio::runtime::Runtime::new()?;
    let mut settings = Settings::default();
    settings.listen = Listen::Address(([127, 0, 0, 1], 0).into());
    (settings.in_memory, settings.command_rate) = (true, 0);
    let server = runtime.block_on(Server::bind(settings))?;
    let address = server.local_addr();
    runtime.spawn(server.run(std::future::pending()));
    println!("Milliseconds for a step, as p50 / p99 / most");
    for askers in [0, ASKERS] {
        let is_done = AtomicBool::new(false);
        let ask = |seed: usize| {
            let mut player = Player::join(address, &format!("hotcold 10 10 5 seed {seed}"));
            let replies = std::iter::repeat_with(|| player.send("hint"));
            let replies = replies.take_while(|_| !is_done.load(Ordering::Relaxed));
            replies.filter(|reply| reply.contains("hint: ")).count()
        };
        std::thread::scope(|scope| {
            let asking: Vec<_> = (0..askers).map(|seed| scope.spawn(move || ask(seed))).collect();
            let mut player =
                Player::join(address, "hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8");
            let step = |direction| {
                std::thread::sleep(Duration::from_millis(2));
                timed(|| player.send(direction))
            };
            let times = ["left", "right"].into_iter().cycle().take(4000).map(step).collect();
            is_done.store(true, Ordering::Relaxed);
            let hints: usize =
                asking.into_iter().map(|asker| asker.join().expect("an asker")).sum();
            println!("  {askers:2} players asking, {hints:5} hints   {}", spread(times));
        });
    }
    Ok(())
}

struct Player(BufReader<TcpStream>);

impl Player {
    fn join(address: SocketAddr, game: &str) -> Self {
        let mut player = Self(BufReader::new(TcpStream::connect(address).expect("a connection")));
        player.read_to_prompt();
        player.send(game);
        player
    }

    fn send(&mut self, command: &str) -> String {
        self.0.get_mut().write_all(format!("{command}\n").as_bytes()).expect("a write");
        self.read_to_prompt()
    }

    fn read_to_prompt(&mut self) -> String {
        let mut reply = Vec::new();
        self.0.read_until(b'>', &mut reply).expect("a reply");
        String::from_utf8_lossy(&reply).into()
    }
}

fn field(variant: Variant, side: u64, treasures: u64) -> Kind {
    Kind::Field(variant, Setting::new(side, side, treasures).expect("a setting"))
}

fn every_three_of_nine() -> impl Iterator<Item = FieldLayout> {
    (0..1_u32 << 9).filter(|cells| cells.count_ones() == 3).map(|cells| {
        let treasures = (0..9).filter(|i| cells >> i & 1 == 1).map(|i| Cell::new(i / 3, i % 3));
        FieldLayout::new(3, 3, treasures.collect()).expect("a layout")
    })
}

fn play(deal: Deal, level: Level) -> Game {
    let mut whims = deal.seed().unwrap_or_default() << 32;
    let mut game = Game::new(deal);
    while let Some(next) = coach::bot_move(level, &Position::of(&game), whims, &Cancel::default()) {
        game.play(next).expect("a legal move");
        whims += 1;
    }
    game
}

fn dig_at_random(deal: Deal) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(deal.seed().unwrap_or_default());
    let mut game = Game::new(deal);
    let mut cells: Vec<Cell> = game.seen().grid().cells().collect();
    cells.shuffle(&mut random);
    for cell in cells {
        game.play(Move::Dig(cell)).ok();
    }
    game
}

fn timed<T>(task: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(task());
    start.elapsed()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at =
        |percent: usize| times[((times.len() - 1) * percent).div_ceil(100)].as_secs_f64() * 1e3;
    format!("{:.1} / {:.1} / {:.1}", at(50), at(99), at(100))
}
