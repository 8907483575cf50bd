//! Helpers for random draws, binomial coefficients and hashing sets.

use std::sync::LazyLock;

use crate::game::{Dealer, Grid};

/// How near to 0 or 1 a chance may come without a proof.
const UNPROVEN_MARGIN: f32 = 1e-7;

/// The coach always draws the same numbers, so that a position always gets the same advice.
pub fn fixed_dealer() -> Dealer {
    Dealer::new(0, u64::MAX)
}

/// Draws a number in `0.0..1.0`.
pub fn random_fraction(dealer: &mut Dealer) -> f64 {
    const STEPS: usize = 1 << 30;
    dealer.below(STEPS) as f64 / STEPS as f64
}

/// Draws one of `items`, in proportion to its weight. Returns `None` if there are none.
pub fn choose_weighted<'a, T>(
    items: &'a [T],
    weight: impl Fn(&T) -> f64,
    dealer: &mut Dealer,
) -> Option<&'a T> {
    let (last, others) = items.split_last()?;
    if others.is_empty() {
        return Some(last);
    }
    let mut rest = random_fraction(dealer) * items.iter().map(&weight).sum::<f64>();
    let drawn = others.iter().find(|item| {
        rest -= weight(item);
        rest < 0.0
    });
    drawn.or(Some(last))
}

/// Keeps an estimated chance away from 0 and 1, which the coach reserves for what it has proven.
pub fn clamp_unproven(chance: f64) -> f32 {
    (chance as f32).clamp(UNPROVEN_MARGIN, 1.0 - UNPROVEN_MARGIN)
}

/// The natural logarithm of the number of ways to choose `take` of so many `cells`.
pub fn ln_choose(cells: usize, take: usize) -> f64 {
    static LN_FACTORIALS: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let mut sum = 0.0;
        let next = |factor: u32| {
            sum += f64::from(factor.max(1)).ln();
            sum
        };
        (0..=u32::from(Grid::MAX_SIDE).pow(2)).map(next).collect()
    });
    LN_FACTORIALS[cells] - LN_FACTORIALS[take] - LN_FACTORIALS[cells - take]
}

/// Spreads a number over 64 bits. The wrapping sum of its members' hashes identifies a set.
pub fn hash(number: usize) -> u64 {
    let stir = |bits: u64| (bits ^ (bits >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = stir(stir(stir(number as u64 + 1)));
    bits ^ (bits >> 32)
}
