//! The bots' strength where two dig one board by turns, and the majority of its treasures wins.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use treasured::coach::{self, Cancel, Level, Position};
use treasured::game::{Board, Cell, Deal, Ending, Field, Game, Kind, Move, Setting, Side, Tile};

use super::{Mean, cpu_timed, percentiles};

#[derive(Clone, Copy, Debug)]
enum Player {
    Bot(Level),
    /// Digs one of the cells with the best odds.
    Likeliest,
    /// Reads one number at a time, and guesses where none tells.
    Beginner,
}

pub fn report(duels: u64) {
    use Player::{Beginner, Bot, Likeliest};
    println!("Duels won in %, with the standard error, and ms of CPU a dig as p50 / p99 / most");
    let square = |side, treasures| Setting::new(side, side, treasures).expect("a setting");
    let usual = Kind::USUAL_DUEL.setting();
    for (setting, players, duels) in [
        (usual, [Bot(Level::Hard), Likeliest], duels),
        (usual, [Bot(Level::Medium), Beginner], duels),
        (usual, [Bot(Level::Easy), Beginner], duels),
        (square(5, 7), [Bot(Level::Hard), Likeliest], duels / 10),
        (square(16, 51), [Bot(Level::Hard), Likeliest], duels / 20),
    ] {
        let mut times = Vec::new();
        let won = (0..duels).map(|seed| duel(setting, seed, players, &mut times));
        let won = Mean::of(won.map(|has_won| if has_won { 100.0 } else { 0.0 }));
        let [own, other] = players;
        println!(
            "  {setting}, {own:?} against {other:?}: {won:.1} of {duels}; {}",
            percentiles(times)
        );
    }
}

/// Plays one duel, and returns whether the first of the `players` won. That player's digs are added
/// to `times`. The seed decides who begins.
fn duel(setting: Setting, seed: u64, players: [Player; 2], times: &mut Vec<Duration>) -> bool {
    let deals = [Deal::Seeded(Kind::Duel(setting), seed), Deal::SecondToDig(setting, seed)];
    let mut game = Game::new(deals[(seed % 2) as usize].clone());
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    while let Some(turn) = game.seen().duel().and_then(|duel| duel.turn()) {
        let mut next = None;
        let time = cpu_timed(|| next = players[turn as usize].dig(&game, &mut random));
        if turn == Side::Own {
            times.push(time);
        }
        game.play(next.expect("a dig")).expect("a legal dig");
    }
    game.seen().ending() == Some(Ending::Won)
}

impl Player {
    fn dig(self, game: &Game, random: &mut ChaCha8Rng) -> Option<Move> {
        let Board::Field(field) = &game.seen().board else { return None };
        let (position, cancel) = (Position::of(game), Cancel::default());
        let chances = match self {
            Self::Bot(level) => {
                return coach::bot_move(level, &position, random.next_u64(), &cancel);
            }
            Self::Likeliest => coach::odds(&position, &cancel)?.chances,
            Self::Beginner => field.grid().cells().map(|cell| plain_chance(field, cell)).collect(),
        };
        let best = chances.iter().flatten().copied().reduce(f32::max)?;
        let cells = field.grid().cells().zip(chances);
        let best: Vec<_> = cells.filter(|it| it.1.is_some_and(|it| it > best - 1e-6)).collect();
        Some(Move::Dig(best.choose(random)?.0))
    }
}

/// A beginner's chance for a closed cell: 1 or 0 if one number beside it settles it, and else a
/// half.
fn plain_chance(field: &Field, cell: Cell) -> Option<f32> {
    let around =
        |centre| field.grid().neighbours(centre).filter_map(|it| Some((it, field.tile(it)?)));
    let settled = |(clue, tile): (Cell, Tile)| {
        let Tile::Clue(shows) = tile else { return None };
        let count = |wanted: Tile| around(clue).filter(|it| it.1 == wanted).count();
        match usize::from(shows) - count(Tile::Treasure) {
            0 => Some(0.0),
            missing => (missing == count(Tile::Closed)).then_some(1.0),
        }
    };
    field.tile(cell)?.is_closed().then(|| around(cell).find_map(settled).unwrap_or(0.5))
}
