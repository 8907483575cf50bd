//! The mean of some figures, and how far chance may have moved it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    pub value: f64,
    /// The half-width of the mean's 95% interval. A single figure has none.
    pub margin: Option<f64>,
}

impl Mean {
    /// Returns `None` if there are no figures.
    pub fn of(figures: impl IntoIterator<Item = f64>) -> Option<Self> {
        let add =
            |(count, sum, squares), figure| (count + 1, sum + figure, squares + figure * figure);
        let (count, sum, squares) = figures.into_iter().fold((0, 0.0, 0.0), add);
        Self::from_sums(count, sum, squares)
    }

    /// Takes the number of figures, their sum, and that of their squares.
    pub fn from_sums(figures: usize, sum: f64, squares: f64) -> Option<Self> {
        let count = figures as f64;
        let margin = (figures > 1).then(|| {
            let variance = (squares - sum * sum / count).max(0.0) / (count - 1.0);
            students_t(figures - 1) * (variance / count).sqrt()
        });
        (figures > 0).then(|| Self { value: sum / count, margin })
    }
}

/// The 97.5% quantile of Student's t. From 4 degrees of freedom on, its series is good to 0.1%.
fn students_t(freedom: usize) -> f64 {
    let v = freedom as f64;
    match freedom {
        1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        _ => 1.96 + 2.372 / v + 2.823 / v.powi(2) + 2.556 / v.powi(3),
    }
}
