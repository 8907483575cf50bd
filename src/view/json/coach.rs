//! The coach's answers as data.

use serde_json::{Value, json};

use super::events::outcome;
use super::merged;
use super::state::cell;
use crate::coach::{Hint, MoveReview, Odds, Review, RoundReview, Why};
use crate::game::{Cell, Ending, Grid, Move};

pub fn odds(grid: Grid, odds: &Odds) -> Value {
    let rows = odds.chances.chunks(grid.cols().into());
    let chances: Value =
        rows.map(|row| row.iter().map(|c| c.map(number)).collect::<Value>()).collect();
    json!({"exact": odds.exact, "chances": chances})
}

pub fn hint(hint: &Hint) -> Value {
    let cells = |cells: &Vec<Cell>| cells.iter().copied().map(cell).collect::<Value>();
    let why: &str = hint.why.into();
    let mut data = merged(
        play(hint.play),
        json!({"why": why, "chance": number(hint.chance), "exact": hint.exact}),
    );
    match hint.why {
        Why::Forced { clue, .. } => data["clue"] = cell(clue),
        Why::Towards { diamond } => data["diamond"] = diamond.into(),
        _ => {}
    }
    if let Some(notes) = &hint.hunt {
        data["diamonds"] = notes.diamonds.iter().map(cells).collect();
        data["guards"] = cells(&notes.guards);
    }
    data
}

pub fn review(review: &Review) -> Value {
    let reviewed = |review: &MoveReview| {
        let better = review
            .better
            .map(|(better, chance)| merged(play(better), json!({"chance": number(chance)})));
        let verdict = json!({
            "number": review.number,
            "chance": number(review.chance),
            "exact": review.exact,
            "wasted": review.wasted,
            "better": better,
        });
        merged(merged(play(review.play), outcome(review.outcome)), verdict)
    };
    let round = |round: &RoundReview| {
        let moves: Value = round.moves.iter().map(reviewed).collect();
        json!({"score": round.score, "par": round.par, "luck": number(round.luck), "moves": moves})
    };
    json!({
        "result": review.ending.map_or("abandoned", Ending::as_str),
        "score": review.score,
        "par": review.par,
        "par_kind": <&str>::from(review.par_kind),
        "luck": number(review.luck),
        "left_out": review.left_out,
        "rounds": review.rounds.iter().map(round).collect::<Value>(),
    })
}

fn play(play: Move) -> Value {
    match play {
        Move::Dig(Cell { row, col }) => json!({"row": row, "col": col}),
        Move::Step(direction) => json!({"direction": direction.as_str()}),
    }
}

/// The shortest decimal that stands for the value, not all the digits of its widening.
fn number(value: f32) -> f64 {
    value.to_string().parse().unwrap_or_default()
}
