//! Reviews a duel: follows the player's chance to win from dig to dig, and finds where the duel
//! turned.

use super::{WORK_LIMIT, before};
use crate::coach::budget::Budget;
use crate::coach::{Cancel, field};
use crate::game::{Board, Cell, Ending, Game, Kind, Move, Outcome, Record, Seen, Side};

const MOST_JUDGED_DIGS: usize = 200;
/// A dig that changes the chance to win by less than this is no turning point.
const LEAST_TURNING_SWING: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct DuelReview {
    pub kind: Kind,
    /// The treasures that each side had at the end, the player's first.
    pub found: [u16; 2],
    /// The digs that were judged, which are as many as the review's limits allowed.
    pub digs: Vec<DuelDig>,
    pub left_out: usize,
    /// The dig that did most for the side that was ahead after the last of `digs`, if any did much.
    pub turning: Option<DuelLesson>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DuelDig {
    pub number: u32,
    pub side: Side,
    pub outcome: Outcome,
    /// The chance that the cell had of holding a treasure.
    pub chance: f32,
    /// The player's chance to win, before the dig and after it.
    pub wins: [f32; 2],
}

/// One dig, with the board before it and any clearly better dig.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelLesson {
    pub dig: DuelDig,
    pub before: Seen,
    pub better: Option<Cell>,
}

pub fn duel_review(record: &Record, cancel: &Cancel) -> Option<DuelReview> {
    let budget = &mut Budget::new(cancel);
    let mut game = Game::new(record.deal.clone());
    let mut assessment = Assessment::of(game.seen(), budget)?;
    let mut digs = Vec::new();
    for (number, &play) in (1..).zip(&record.moves) {
        if digs.len() < MOST_JUDGED_DIGS && budget.spent() < WORK_LIMIT {
            digs.push(assessment.play(&mut game, number, play, budget)?);
        } else {
            game.play(play).ok()?;
        }
    }
    // A swing is positive if it favours the side that was ahead after the last judged dig.
    let leader_sign = (assessment.wins - 0.5).signum();
    let swing = |dig: &DuelDig| (dig.wins[1] - dig.wins[0]) * leader_sign;
    let turning = match digs.iter().max_by(|a, b| swing(a).total_cmp(&swing(b))) {
        Some(&dig) if swing(&dig) >= LEAST_TURNING_SWING => {
            Some(lesson_of(dig, before(record, dig.number)?.seen(), budget)?)
        }
        _ => None,
    };
    let found = game.seen().duel()?.found();
    let left_out = record.moves.len() - digs.len();
    Some(DuelReview { kind: record.deal.kind(), found, digs, left_out, turning })
}

/// Judges the dig with this `number`.
pub fn duel_lesson(record: &Record, number: u32, cancel: &Cancel) -> Option<DuelLesson> {
    let budget = &mut Budget::new(cancel);
    let mut game = before(record, number)?;
    let before = game.seen().clone();
    let play = record.moves[number as usize - 1];
    let dig = Assessment::of(&before, budget)?.play(&mut game, number, play, budget)?;
    lesson_of(dig, &before, budget)
}

fn lesson_of(dig: DuelDig, before: &Seen, budget: &mut Budget) -> Option<DuelLesson> {
    let Board::Field(field) = &before.board else { return None };
    let needs = before.duel()?.needs(dig.side);
    let better = field::better_duel_dig(field, needs, dig.outcome.cell(), budget)?;
    Some(DuelLesson { dig, before: before.clone(), better })
}

/// What could be known of a position.
struct Assessment {
    /// The player's chance to win.
    wins: f32,
    chances: Vec<Option<f32>>,
}

impl Assessment {
    fn of(seen: &Seen, budget: &mut Budget) -> Option<Self> {
        let (Board::Field(field), Some(duel)) = (&seen.board, seen.duel()) else { return None };
        let Some(turn) = duel.turn() else {
            let wins = f32::from(seen.ending() == Some(Ending::Won));
            return Some(Self { wins, chances: Vec::new() });
        };
        let (odds, wins) = field::duel_odds(field, duel.needs(turn), budget)?;
        let wins = if turn == Side::Own { wins } else { 1.0 - wins };
        Some(Self { wins, chances: odds.chances })
    }

    /// Makes the dig in `game`, and updates the assessment to the position after it.
    fn play(
        &mut self,
        game: &mut Game,
        number: u32,
        play: Move,
        budget: &mut Budget,
    ) -> Option<DuelDig> {
        let side = game.seen().duel()?.turn()?;
        let outcome = game.play(play).ok()?.outcome;
        let chance = self.chances[game.seen().grid().index(outcome.cell())]?;
        let before = std::mem::replace(self, Self::of(game.seen(), budget)?).wins;
        // A certain treasure changes nothing, and a second sample would only seem to say otherwise.
        if chance == 1.0 && !game.is_over() {
            self.wins = before;
        }
        Some(DuelDig { number, side, outcome, chance, wins: [before, self.wins] })
    }
}
