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
    -14.850, 35.803, 9.457, -27.039, -32.004, 3.259, 3.564, 25.395, -4.613, 0.646, -2.265, 2.608,
    1.215, -1.556, -0.391, 0.153,
];
const FITTED_HOTCOLD: Weights = [
    -0.333, -0.365, -1.316, 1.089, -0.671, 0.134, -2.049, 2.186, 1.212, -0.763, 0.386, -0.375,
    0.435, -0.597, 0.384, 0.590,
];

pub const TERMS: usize = 16;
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
/// of their own for boards of one or two rows. Two logarithms keep it true on nearly empty boards.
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
        let bits = ln_choose(grid.area(), treasures.into()) / std::f64::consts::LN_2;
        Self {
            least_digs: f64::from(treasures) + 1.0 - density,
            bits,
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
                density.ln(),
                (bits / f64::from(treasures)).ln(),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Deal, Game, Kind};

    fn usual(variant: Variant, rows: u64, cols: u64, treasures: u64) -> f32 {
        let kind = Kind::Field(variant, Setting::new(rows, cols, treasures).unwrap());
        moves(Game::new(Deal::Seeded(kind, 0)).seen())
    }

    #[test]
    fn the_curve_is_near_the_measured_means_on_nearly_empty_boards() {
        for (side, treasures, mean) in [(100, 1, 3.2), (60, 2, 6.0), (40, 3, 9.2), (50, 10, 32.5)] {
            let usual = usual(Variant::Hotcold, side, side, treasures);
            assert!((usual / mean - 1.0).abs() < 0.1, "{side} with {treasures}: {usual}");
        }
        assert!((usual(Variant::Dig, 100, 100, 10) - 11.0).abs() < 0.1);
    }

    #[test]
    fn every_setting_takes_between_its_treasures_and_its_cells() {
        for variant in [Variant::Dig, Variant::Hotcold] {
            for (rows, cols) in [(1, 1), (1, 100), (2, 100), (3, 3), (100, 100)] {
                let cells: u64 = rows * cols;
                for treasures in [1, cells.div_ceil(2), (cells - 1).max(1), cells] {
                    let usual = usual(variant, rows, cols, treasures);
                    let range = treasures as f32..=cells as f32;
                    assert!(range.contains(&usual), "{rows}x{cols} with {treasures}: {usual}");
                }
            }
        }
    }
}
