//! The figures, as a Markdown table that is printed row by row.

use std::fmt::Display;

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    Under(f64),
    /// The figure is only reported.
    None,
}

pub struct Row<'a> {
    pub what: &'a str,
    pub figure: f64,
    pub unit: &'a str,
    pub target: Target,
    pub detail: String,
}

pub struct Report {
    is_all_met: bool,
}

impl Report {
    pub fn begin() -> Self {
        println!("| what | figure | target | | detail |\n|---|---|---|---|---|");
        Self { is_all_met: true }
    }

    pub fn add(&mut self, Row { what, figure, unit, target, detail }: Row<'_>) {
        let (target, is_met) = match target {
            Target::AtMost(most) => (format!("at most {most} {unit}"), Some(figure <= most)),
            Target::Under(limit) => (format!("under {limit} {unit}"), Some(figure < limit)),
            Target::None => ("none".into(), None),
        };
        let verdict = is_met.map_or("", |is_met| if is_met { "met" } else { "**missed**" });
        println!("| {what} | {figure:.2} {unit} | {target} | {verdict} | {detail} |");
        self.is_all_met &= is_met != Some(false);
    }

    pub fn failure(&mut self, scenario: impl Display, error: &anyhow::Error) {
        println!("| {scenario} | none | | **failed** | {error:#} |");
        self.is_all_met = false;
    }

    pub fn is_all_met(&self) -> bool {
        self.is_all_met
    }
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    percentile(50, samples)
}

/// The percentile by the nearest-rank method, so it is always one of the samples.
pub fn percentile(percent: usize, samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100).saturating_sub(1)]
}

/// Pairs of costs that were measured by turns, so that changes in the machine's speed affect both.
#[derive(Default)]
pub struct Comparison(Vec<[f64; 2]>);

impl Comparison {
    pub fn add(&mut self, measured: f64, reference: f64) {
        self.0.push([measured, reference]);
    }

    pub fn ratio(&self) -> f64 {
        median(self.0.iter().map(|[measured, reference]| measured / reference))
    }

    pub fn medians(&self) -> [f64; 2] {
        [0, 1].map(|side| median(self.0.iter().map(|pair| pair[side])))
    }
}
