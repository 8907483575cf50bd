//! The coach's strength and cost: `cargo bench --profile dist --bench coach -- [SECTION] [GAMES]`.

mod duels;
mod luck;
mod usual;

use std::fmt;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use treasured::coach::{self, Cancel, Level, Position};
use treasured::game::Variant::{Dig, Hotcold};
use treasured::game::{Board, Cell, Deal, Ending, FieldLayout, Game, Kind, Move, Setting, Variant};

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|w| !w.starts_with('-')).collect();
    let games = words.iter().find_map(|word| word.parse().ok()).unwrap_or(1000);
    let named = words.iter().find(|word| word.parse::<u64>().is_err());
    let wanted = |section: &str| named.is_none_or(|named| named == section);
    if wanted("strength") {
        strength(games);
    }
    if wanted("bots") {
        bots(games / 5);
    }
    if wanted("duels") {
        duels::report(games * 2);
    }
    if wanted("luck") {
        fairness(games / 5);
    }
    if wanted("cost") {
        cost(games / 50);
    }
    // This section takes long, and is needed only when the coach's play has changed.
    if named.is_some_and(|named| named == "usual") {
        usual_scores(games);
    }
}

fn strength(games: u64) {
    println!("Moves when following hints, with the standard error");
    for variant in [Dig, Hotcold] {
        let deals = every_three_of_nine().map(|layout| Deal::Field(variant, layout));
        let total: u32 = deals.map(|deal| play(deal, Level::Hard).seen().score()).sum();
        println!("  {:24}{total} over the 84 layouts", field(variant, 3, 3).to_string());
    }
    // Scores in dig spread more, and its games are quicker to play.
    report_scores(field(Dig, 8, 10), Level::Hard, games * 4);
    report_scores(field(Hotcold, 10, 5), Level::Hard, games);
    let others = [(Dig, 5, 10), (Dig, 16, 40), (Hotcold, 7, 3), (Hotcold, 12, 6)];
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
    let mean = Mean::of(won.map(|game| game.seen().score().into()));
    println!("  {:24}{mean:.2}, {} of {games} won", kind.to_string(), mean.count);
}

fn fairness(games: u64) {
    println!("Means of the reviews, with luck's standard error");
    let fields = [(Dig, 8, 10), (Hotcold, 10, 5), (Dig, 10, 15), (Hotcold, 8, 4)];
    let fields = fields.map(|(variant, side, treasures)| field(variant, side, treasures));
    for kind in fields.into_iter().chain([Kind::Hunt]) {
        for player in luck::PLAYERS {
            luck::report(kind, player, games);
        }
    }
}

fn usual_scores(games: u64) {
    report_scores(Kind::Hunt, Level::Hard, games);
    for (variant, settings) in [(Dig, 2 * games), (Hotcold, games)] {
        println!("The {} championship's rounds", variant.as_str());
        let mut game = Game::new(Deal::Seeded(Kind::Championship(variant), 0));
        while let Board::Field(board) = game.seen().board.clone()
            && !game.is_over()
        {
            if board.digs() == 0 {
                report_scores(Kind::Field(variant, board.setting()), Level::Hard, games / 2);
            }
            let hint = coach::hint(&Position::of(&game), &Cancel::default()).expect("a hint");
            game.play(hint.play).expect("a legal move");
        }
        let settings = usual::random_settings(settings as usize).zip(0..);
        let played = settings.map(|(setting, seed)| (setting, usual::digs(variant, setting, seed)));
        println!("  the curve's weights: {:.3?}", usual::fit(&played.collect::<Vec<_>>()));
    }
}

struct Mean {
    value: f64,
    /// The standard error.
    error: f64,
    count: usize,
}

impl Mean {
    fn of(figures: impl Iterator<Item = f64>) -> Self {
        let figures: Vec<f64> = figures.collect();
        let count = figures.len() as f64;
        let value = figures.iter().sum::<f64>() / count;
        let squares: f64 = figures.iter().map(|figure| (figure - value).powi(2)).sum();
        Self { value, error: (squares / (count - 1.0) / count).sqrt(), count: figures.len() }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(out)?;
        write!(out, " ± {:.2}", self.error)
    }
}

/// Random play leaves the most tangled positions and the longest games, so both kinds are timed.
fn cost(games: u64) {
    println!("Milliseconds of CPU, as p50 / p99 / most");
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
        for treasures in [10, 300, 3000, 9000] {
            let kind = field(variant, 100, treasures);
            let game = dig_at_random(Deal::Seeded(kind, 0));
            report_costs(kind, [game], |moves| {
                moves < 8 || moves.is_power_of_two() || moves % 500 == 0
            });
        }
    }
}

/// Times each game's review, and a hint after each number of moves that `is_timed` picks.
fn report_costs(kind: Kind, games: impl IntoIterator<Item = Game>, is_timed: fn(usize) -> bool) {
    let (mut hints, mut reviews, cancel) = (Vec::new(), Vec::new(), Cancel::default());
    for game in games {
        let mut replay = Game::new(game.record().deal.clone());
        for (moves, &next) in game.record().moves.iter().enumerate() {
            if is_timed(moves) {
                hints.push(cpu_timed(|| {
                    coach::hint(&Position::of(&replay), &cancel).expect("a hint")
                }));
            }
            replay.play(next).expect("a move that was played");
        }
        reviews.push(cpu_timed(|| {
            coach::review(game.record(), &coach::Memo::default(), &cancel).expect("a review")
        }));
    }
    println!(
        "  {:24}hint {:24}review {}",
        kind.to_string(),
        percentiles(hints),
        percentiles(reviews)
    );
}

fn field(variant: Variant, side: u64, treasures: u64) -> Kind {
    Kind::Field(variant, Setting::new(side, side, treasures).expect("a setting"))
}

/// All 84 layouts of three treasures on 3 x 3.
fn every_three_of_nine() -> impl Iterator<Item = FieldLayout> {
    (0..1_u32 << 9).filter(|cells| cells.count_ones() == 3).map(|cells| {
        let treasures = (0..9).filter(|i| cells >> i & 1 == 1).map(|i| Cell::new(i / 3, i % 3));
        FieldLayout::new(3, 3, treasures.collect()).expect("a layout")
    })
}

/// Has a bot play the deal to its end.
fn play(deal: Deal, level: Level) -> Game {
    let mut bot_seed = deal.seed().unwrap_or_default() << 32;
    let mut game = Game::new(deal);
    while let Some(next) =
        coach::bot_move(level, &Position::of(&game), bot_seed, &Cancel::default())
    {
        game.play(next).expect("a legal move");
        bot_seed += 1;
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

/// Only this thread's time on a core counts, so that a busy machine gives the same figures.
#[cfg(unix)]
fn cpu_timed<T>(task: impl FnOnce() -> T) -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).expect("a time");
    let start = now();
    std::hint::black_box(task());
    now() - start
}

#[cfg(not(unix))]
fn cpu_timed<T>(task: impl FnOnce() -> T) -> Duration {
    let start = std::time::Instant::now();
    std::hint::black_box(task());
    start.elapsed()
}

/// Formats the times in milliseconds, as p50 / p99 / most.
fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at =
        |percent: usize| times[((times.len() - 1) * percent).div_ceil(100)].as_secs_f64() * 1e3;
    format!("{:.1} / {:.1} / {:.1}", at(50), at(99), at(100))
}
