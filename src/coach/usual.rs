//! The *usual* score of a setting: the coach's mean over all of its boards.
//!
//! It is measured for the standard settings, and comes from a fitted [`Curve`] for all others.
//! `cargo bench --profile dist --bench coach -- usual` makes the figures in this file.

use super::probability::ln_choose;
use crate::game::{Board, Seen, Setting, Variant};

const MEASURED_HUNT: f32 = 32.96;
/// Each entry has the rows, columns, treasures and mean score. The standard board is first, and
/// then come the rounds of the championship that are too large to search.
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

/// The number of terms in the curve's polynomial.
pub const TERMS: usize = 16;
pub type Weights = [f64; TERMS];

/// The usual score for the board in play, counted from its start.
pub(super) fn moves(seen: &Seen) -> f32 {
    let Board::Field(field) = &seen.board else { return MEASURED_HUNT };
    digs(field.variant(), field.setting())
}

pub(super) fn digs(variant: Variant, setting: Setting) -> f32 {
    let (measured, weights) = match variant {
        Variant::Dig => (MEASURED_DIG, FITTED_DIG),
        Variant::Hotcold => (MEASURED_HOTCOLD, FITTED_HOTCOLD),
    };
    for &(rows, cols, treasures, mean) in measured {
        if Setting::new(rows, cols, treasures) == Ok(setting) {
            return mean as f32;
        }
    }

    // The games that the curve was fitted to end in a search, which expects slightly too many digs.
    // The curve is scaled so that it is right for the standard board.
    let standard = Curve::at(variant.default_setting());
    let (.., standard_mean) = measured[0];
    let scale = (standard_mean - standard.least_digs) / standard.misses(&weights);
    let curve = Curve::at(setting);
    (curve.least_digs + scale * curve.misses(&weights)) as f32
}

/// The inputs of the fitted curve at one setting.
///
/// The curve predicts the misses per bit of the layout's entropy, which change slowly with the
/// setting. Their logarithm is a cubic in how dense the treasures lie (`d`) and how much of the
/// board is edge (`e`). Boards of one or two rows have terms of their own, and two logarithmic
/// terms keep the curve accurate on nearly empty boards.
pub struct Curve {
    /// The digs that no player can avoid: one per treasure, plus the first dig's chance to miss.
    pub least_digs: f64,
    /// The entropy of the layout before the first dig.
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

    /// The predicted misses beyond `least_digs`.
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
