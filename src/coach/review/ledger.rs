//! Draws up the account of one board. What a move did to the outlook, beyond its cost, is its luck.

use super::{Account, MoveReview, RoundReview, Tenths, Verdict};
use crate::game::Outcome;

/// The moves that the coach would need from a position, on average.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// What it would need if it knew the layout.
    pub sure: f32,
    /// The bits that it does not know.
    pub doubt: f32,
    /// What that doubt adds, where a search has told.
    pub extra: Option<f32>,
}

impl Outlook {
    pub const DONE: Self = Self { sure: 0.0, doubt: 0.0, extra: Some(0.0) };
}

pub struct Ledger {
    usual: f32,
    /// Each with the outlook before it.
    entries: Vec<(MoveReview, Option<Outlook>)>,
    /// The outlook before the first move that was not judged, and how many were not.
    left_out: Option<(Outlook, u32)>,
}

impl Ledger {
    pub fn new(usual: f32) -> Self {
        Self { usual, entries: Vec::new(), left_out: None }
    }

    pub fn enter(&mut self, number_in_game: u32, outcome: Outcome, verdict: Verdict) {
        let (number, choice) = (self.entries.len() as u32 + 1, verdict.choice);
        let played = MoveReview { number, number_in_game, choice, outcome, luck: 0.0 };
        self.entries.push((played, verdict.outlook));
    }

    pub fn leave_out(&mut self, before: impl FnOnce() -> Option<Outlook>) -> Option<()> {
        let (outlook, count) = self.left_out.or_else(|| Some((before()?, 0)))?;
        self.left_out = Some((outlook, count + 1));
        Some(())
    }

    /// `end` is the outlook after the last move. Par is left to be filled in.
    pub fn close(self, end: Outlook) -> RoundReview {
        let (last_judged, left_out) = self.left_out.unwrap_or((end, 0));
        let (mut moves, before): (Vec<MoveReview>, Vec<_>) = self.entries.into_iter().unzip();
        let all: Vec<Outlook> =
            before.iter().flatten().copied().chain([last_judged, end]).collect();
        let needed = estimator(self.usual, &all);
        // Over many moves luck evens out, so all that the unjudged ones lost counts as their cost.
        let mut cost = (left_out as f32 + needed(end) - needed(last_judged)).max(0.0);
        let mut after = needed(last_judged);
        for (played, before) in moves.iter_mut().zip(before).rev() {
            let before = before.map_or(after + 1.0, &needed);
            played.luck = before - 1.0 + played.choice.cost - after;
            cost += played.choice.cost;
            after = before;
        }
        let [usual, cost, to_go] = [after, cost, needed(end)].map(Tenths::of);
        let score = moves.len() as u32 + left_out;
        RoundReview { account: Account { score, par: 0, usual, cost, to_go }, moves }
    }
}

/// The moves needed from any of a game's `outlooks`. Until a search tells the extra moves, they fall
/// from the usual in step with the doubt.
fn estimator(usual: f32, outlooks: &[Outlook]) -> impl Fn(Outlook) -> f32 + use<> {
    let start = outlooks[0];
    let goal = *outlooks.iter().find(|it| it.extra.is_some()).unwrap_or(&Outlook::DONE);
    let (first, last) = (usual - start.sure, goal.extra.unwrap_or_default());
    move |Outlook { sure, doubt, extra }| {
        let way_left = (doubt - goal.doubt) / (start.doubt - goal.doubt).max(f32::EPSILON);
        sure + extra.unwrap_or(last + way_left.clamp(0.0, 1.0) * (first - last))
    }
}
