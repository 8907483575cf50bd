//! The coach's mean score on each setting. `cargo bench --bench coach -- usual` makes these figures.

use super::chance::ln_choose;
use crate::game::{Board, Seen, Setting, Variant};

const HUNT: f32 = 32.96;
/// Rows, columns, treasures and the mean. The standard board is first, and then come the rounds of
/// the championship that are too large to search.
type Measured = &'static [(u64, u64, u64, f64)];
const MEASURED_DIG: Measured = &[
    (8, 8, 10, 15.32),
    (4, 5, 10, 14.86),
    (5, 5, 10, 15.76),
    (6, 6, 10, 16.80),
    (7, 7, 10, 16.27),
];
const MEASURED_HOTCOLD: Measured =
    &[(10, 10, 5, 13.87), (7, 7, 3, 7.69), (9, 9, 3, 8.14), (11, 11, 3, 8.46)];
const FITTED_DIG: Weights = [
    -11.213, 24.110, 9.109, -8.984, -30.907, 3.244, -7.309, 24.424, -4.318, 0.432, -2.154, 2.560,
    1.235, -1.564,
];
const FITTED_HOTCOLD: Weights = [
    -0.811, 1.659, -2.234, -0.346, 1.529, 0.688, -3.067, 3.642, -2.546, 0.001, 0.049, 0.355, 0.411,
    -0.467,
];

pub const TERMS: usize = 14;
pub type Weights = [f64; TERMS];

/// For the board in play, from its start.
pub(super) fn moves(seen: &Seen) -> f32 {
    let Board::Field(field) = &seen.board else { return HUNT };
    let (measured, weights) = match field.variant() {
        Variant::Dig => (MEASURED_DIG, FITTED_DIG),
        Variant::Hotcold => (MEASURED_HOTCOLD, FITTED_HOTCOLD),
    };
    let is_this = |&&(rows, cols, treasures, _): &&_| {
        Setting::new(rows, cols, treasures) == Ok(field.setting())
    };
    if let Some(&(.., mean)) = measured.iter().find(is_this) {
        return mean as f32;
    }
    // The fitted games end in a search, which expects a little too much. The standard board tells by how much.
    let (standard, curve) =
        (Curve::at(field.variant().default_setting()), Curve::at(field.setting()));
    let scale = (measured[0].3 - standard.least_digs) / standard.misses(&weights);
    (curve.least_digs + scale * curve.misses(&weights)) as f32
}

/// The misses for each bit that it takes to know the layout change slowly with the setting. Their
/// logarithm is a cubic in how dense the treasures lie and how much of the board is edge, with terms
/// of their own for boards of one or two rows.
pub struct Curve {
    /// The treasures, and the first dig's chance to miss.
    pub least_digs: f64,
    pub bits: f64,
    pub terms: Weights,
    cells: f64,
}

impl Curve {
    pub fn at(setting: Setting) -> Self {
        let (grid, treasures) = (setting.grid(), setting.treasures());
        let density = f64::from(treasures) / grid.area() as f64;
        let d = density / (density + 0.15);
        let e = (1.0 / f64::from(grid.rows()) + 1.0 / f64::from(grid.cols())).sqrt();
        let [one, two] = [1, 2].map(|rows| f64::from(grid.rows().min(grid.cols()) == rows));
        let (dd, de, ee) = (d * d, d * e, e * e);
        Self {
            least_digs: f64::from(treasures) + 1.0 - density,
            bits: ln_choose(grid.area(), treasures.into()) / std::f64::consts::LN_2,
            terms: [
                1.0,
                d,
                e,
                dd,
                de,
                ee,
                dd * d,
                dd * e,
                d * ee,
                ee * e,
                one,
                one * d,
                two,
                two * d,
            ],
            cells: grid.area() as f64,
        }
    }

    /// Beyond the least digs.
    pub fn misses(&self, weights: &Weights) -> f64 {
        let power: f64 = self.terms.iter().zip(weights).map(|(term, weight)| term * weight).sum();
        (self.bits * power.exp()).min(self.cells - self.least_digs)
    }
}
