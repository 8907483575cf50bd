//! Goes through a duel, and finds where it turned.

use super::{BUDGET, before};
use crate::coach::work::Work;
use crate::coach::{Cancel, field};
use crate::game::{Board, Cell, Ending, Game, Kind, Move, Outcome, Record, Seen, Side};

const MOST_JUDGED_DIGS: usize = 200;
/// A dig that changes the chance to win by less turns nothing.
const LEAST_SWING: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct DuelReview {
    pub kind: Kind,
    /// At the end, one's own first.
    pub found: [u16; 2],
    /// As many as fitted the work budget.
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
    /// Of a treasure in that cell.
    pub chance: f32,
    /// One's own chance to win, before the dig and after it.
    pub wins: [f32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct DuelLesson {
    pub dig: DuelDig,
    pub before: Seen,
    pub better: Option<Cell>,
}

pub fn duel_review(record: &Record, cancel: &Cancel) -> Option<DuelReview> {
    let (mut game, work) = (Game::new(record.deal.clone()), &mut Work::new(cancel));
    let (mut digs, mut prospect) = (Vec::new(), Prospect::of(game.seen(), work)?);
    for (number, &play) in (1..).zip(&record.moves) {
        if digs.len() < MOST_JUDGED_DIGS && work.done() < BUDGET {
            digs.push(prospect.follow(&mut game, number, play, work)?);
        } else {
            game.play(play).ok()?;
        }
    }
    let towards_the_end =
        |dig: &DuelDig| (dig.wins[1] - dig.wins[0]) * (prospect.wins - 0.5).signum();
    let by_swing = |a: &&DuelDig, b: &&DuelDig| towards_the_end(a).total_cmp(&towards_the_end(b));
    let turning =
        match digs.iter().max_by(by_swing).filter(|dig| towards_the_end(dig) >= LEAST_SWING) {
            Some(&dig) => Some(lesson_of(dig, before(record, dig.number)?.seen(), work)?),
            None => None,
        };
    let (found, left_out) = (game.seen().duel()?.found(), record.moves.len() - digs.len());
    Some(DuelReview { kind: record.deal.kind(), found, digs, left_out, turning })
}

pub fn duel_lesson(record: &Record, number: u32, cancel: &Cancel) -> Option<DuelLesson> {
    let (mut game, work) = (before(record, number)?, &mut Work::new(cancel));
    let (before, play) = (game.seen().clone(), record.moves[number as usize - 1]);
    let dig = Prospect::of(&before, work)?.follow(&mut game, number, play, work)?;
    lesson_of(dig, &before, work)
}

fn lesson_of(dig: DuelDig, before: &Seen, work: &mut Work) -> Option<DuelLesson> {
    let Board::Field(field) = &before.board else { return None };
    let needs = before.duel()?.needs(dig.side);
    let better = field::better_duel_dig(field, needs, dig.outcome.cell(), work)?;
    Some(DuelLesson { dig, before: before.clone(), better })
}

/// What could be known of a position.
struct Prospect {
    /// One's own chance to win.
    wins: f32,
    chances: Vec<Option<f32>>,
}

impl Prospect {
    fn of(seen: &Seen, work: &mut Work) -> Option<Self> {
        let (Board::Field(field), Some(duel)) = (&seen.board, seen.duel()) else { return None };
        let Some(turn) = duel.turn() else {
            let wins = f32::from(seen.ending() == Some(Ending::Won));
            return Some(Self { wins, chances: Vec::new() });
        };
        let (odds, wins) = field::duel_prospect(field, duel.needs(turn), work)?;
        let wins = if turn == Side::Own { wins } else { 1.0 - wins };
        Some(Self { wins, chances: odds.chances })
    }

    /// Makes the dig, and becomes the prospect after it.
    fn follow(
        &mut self,
        game: &mut Game,
        number: u32,
        play: Move,
        work: &mut Work,
    ) -> Option<DuelDig> {
        let (side, outcome) = (game.seen().duel()?.turn()?, game.play(play).ok()?.outcome);
        let chance = self.chances[game.seen().grid().index(outcome.cell())]?;
        let before = std::mem::replace(self, Self::of(game.seen(), work)?).wins;
        // A certain treasure changes nothing, and a second sample would only seem to say otherwise.
        if chance == 1.0 && !game.is_over() {
            self.wins = before;
        }
        Some(DuelDig { number, side, outcome, chance, wins: [before, self.wins] })
    }
}
