//! Makes the figures of src/coach/usual.rs.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use treasured::coach::usual::{Curve, TERMS, Weights};
use treasured::coach::{self, Cancel, Position};
use treasured::game::{Deal, Game, Kind, Setting, Variant};

/// A board with fewer bits is searched, and needs no curve.
const FEWEST_BITS: f64 = 13.3;

/// The coach's digs on one deal. Once a search can give the mean of the remaining digs, that is
/// used instead of playing on.
pub fn digs(variant: Variant, setting: Setting, seed: u64) -> f64 {
    let mut game = Game::new(Deal::Seeded(Kind::Field(variant, setting), seed));
    let cancel = Cancel::default();
    loop {
        let position = Position::of(&game);
        if let Some(rest) = coach::searched_moves(&position, &cancel) {
            return f64::from(game.seen().score()) + f64::from(rest);
        }
        game.play(coach::hint(&position, &cancel).expect("a hint").play).expect("a legal move");
    }
}

/// Draws the settings to fit the curve to. Most are of the sizes that people play, with a few thin
/// ones, and one large one in 50.
pub fn random_settings(count: usize) -> impl Iterator<Item = Setting> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut draw = move |(least, most): (f64, f64), most_work: u64, is_thin: bool| {
        let [rows, cols] = [(); 2].map(|()| (least * (most / least).powf(random.random())) as u64);
        let rows = if is_thin { random.random_range(1..3) } else { rows };
        let treasures = ((rows * cols) as f64).powf(random.random::<f64>().sqrt()) as u64;
        let setting = Setting::new(rows, cols, treasures).ok()?;
        let is_quick = treasures * (rows * cols).min(700) <= most_work;
        (is_quick && Curve::at(setting).bits > FEWEST_BITS).then_some(setting)
    };
    (0..count).map(move |index| {
        let (sides, most_work) = match index % 50 {
            0 => ((20.0, 101.0), 250_000),
            1..5 => ((3.0, 60.0), 40_000),
            _ => ((3.0, 18.0), 9_000),
        };
        let mut drawn = std::iter::repeat_with(|| draw(sides, most_work, index % 25 == 4));
        drawn.find_map(|setting| setting).expect("an endless search")
    })
}

/// Fits the weights by Gauss-Newton least squares. Each game is weighted down by its bits, with
/// which its variance grows.
pub fn fit(games: &[(Setting, f64)]) -> Weights {
    let mut weights = Weights::default();
    weights[0] = -1.5;
    for _ in 0..100 {
        let mut equations = [[0.0; TERMS + 1]; TERMS];
        for &(setting, digs) in games {
            let curve = Curve::at(setting);
            let misses = curve.misses(&weights);
            let slopes = curve.terms.map(|term| term * misses);
            let error = digs - curve.least_digs - misses;
            for (equation, slope) in equations.iter_mut().zip(slopes) {
                for (sum, other) in equation.iter_mut().zip(slopes.iter().chain([&error])) {
                    *sum += slope * other / curve.bits;
                }
            }
        }
        for (weight, step) in weights.iter_mut().zip(solve(equations)) {
            *weight += step / 2.0;
        }
    }
    weights
}

/// Solves the equations by Gauss-Jordan elimination. The matrix is positive definite, so it needs
/// no pivoting.
fn solve(mut equations: [[f64; TERMS + 1]; TERMS]) -> Weights {
    for at in 0..equations.len() {
        let pivot = equations[at].map(|value| value / equations[at][at]);
        for equation in &mut equations {
            let times = equation[at];
            for (value, pivot) in equation.iter_mut().zip(pivot) {
                *value -= times * pivot;
            }
        }
        equations[at] = pivot;
    }
    equations.map(|equation| equation[TERMS])
}
