//! Has the coach give each game of a trial its cost, and find each program's worst moves.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::Workers;
use crate::bot::local::PlayedGame;
use crate::bot::results::{Measure, Results};
use crate::coach::{
    self, Assessment, Busy, Cancel, DuelDig, DuelLesson, Lesson, Memo, MistakeKind,
};
use crate::game::{Record, Side};

const WORST_MOVES: usize = 3;
/// The same mistake may be made on the same board in many games, so more than are shown are looked at.
const CANDIDATES: usize = 300;
/// A duel's review is slow, so only this many of the lost ones are searched for mistakes.
const SEARCHED_DUELS: usize = 6;

/// A program's worst moves, and the kinds of its mistakes.
#[derive(Default)]
pub struct Mistakes {
    /// The worst comes first. Each has its game's number.
    pub worst: Vec<(usize, Example)>,
    /// The moves that each kind adds to a game on average, the costliest first.
    pub kinds: Vec<(MistakeKind, f64)>,
}

pub enum Example {
    Solo(Lesson),
    Duel(DuelLesson),
}

/// Gives each player's games their costs, if those are what the players are measured by.
pub async fn assess(
    played: Vec<Vec<PlayedGame>>,
    measure: Measure,
    workers: &Workers,
) -> Result<Vec<Results>, Busy> {
    let judged = played.iter().flatten().filter(|_| measure == Measure::Cost);
    let memo = Arc::new(Memo::default());
    let jobs = judged.map(|game| {
        let (record, is_won, memo) = (game.record.clone(), game.is_won, memo.clone());
        move |cancel: &Cancel| assess_one(record, is_won, &memo, cancel)
    });
    let mut assessments = ask_all("reviewing", jobs.collect(), workers).await?.into_iter();
    let results = |games: Vec<PlayedGame>| {
        let assessments = assessments.by_ref().take(games.len()).collect();
        Results { games, assessments, measure }
    };
    Ok(played.into_iter().map(results).collect())
}

/// A game that is not won costs at most what giving it up at once does. Otherwise a program that tries
/// and fails would rank below one that does not even start.
fn assess_one(record: Record, is_won: bool, memo: &Memo, cancel: &Cancel) -> Option<Assessment> {
    let mut assessment = coach::assess(&record, memo, cancel)?;
    if !is_won {
        let untouched = coach::assess(&Record { moves: Vec::new(), ..record }, memo, cancel)?;
        assessment.cost = assessment.cost.min(untouched.cost);
    }
    Some(assessment)
}

pub async fn find_mistakes(
    programs: &[Results],
    wants_review: bool,
    workers: &Workers,
) -> Result<Vec<Mistakes>, Busy> {
    if wants_review && programs.iter().any(|results| results.measure == Measure::Wins) {
        return find_in_duels(programs, workers).await;
    }
    let jobs = programs.iter().map(|results| {
        let (candidates, kinds) = (costliest_moves(results), cost_by_kind(results));
        move |cancel: &Cancel| Some(Mistakes { worst: explain(candidates, cancel)?, kinds })
    });
    ask_all("explaining", jobs.collect(), workers).await
}

/// Runs the jobs on all of the coach's threads, and returns their answers in the same order.
async fn ask_all<T: Send + 'static>(
    stage: &'static str,
    jobs: Vec<impl FnOnce(&Cancel) -> Option<T> + Send + 'static>,
    workers: &Workers,
) -> Result<Vec<T>, Busy> {
    workers.begin(stage, jobs.len());
    // The coach's queue is kept filled, so that no thread waits for a long job of another.
    let answers = stream::iter(jobs).map(|job| workers.coach.ask(job)).buffered(32 * workers.cores);
    answers.inspect(|_| workers.progress.inc(1)).try_collect().await
}

/// A move, with the number and the record of its game.
type Candidate = (usize, Record, u32);

/// Picks the costliest moves, no two of which were made on the same board. Of those that cost the
/// same, one of a new kind or from a new game teaches more.
fn costliest_moves(results: &Results) -> Vec<Candidate> {
    let judged = results.games.iter().zip(&results.assessments);
    let mut mistakes = Vec::from_iter(
        judged.flat_map(|(game, assessment)| assessment.mistakes.iter().map(move |it| (game, it))),
    );
    mistakes.sort_by_key(|(_, mistake)| Reverse(mistake.cost));
    mistakes.truncate(CANDIDATES);
    let (mut picked, mut boards, mut kinds) = (Vec::<Candidate>::new(), Vec::new(), Vec::new());
    while picked.len() < WORST_MOVES && !mistakes.is_empty() {
        mistakes.sort_by_key(|(game, mistake)| {
            let is_game_shown = picked.iter().any(|&(number, ..)| number == game.number);
            (Reverse(mistake.cost), kinds.contains(&mistake.kind), is_game_shown)
        });
        let (game, mistake) = mistakes.remove(0);
        let board = coach::before(&game.record, mistake.number).map(|before| before.shared());
        if !boards.contains(&board) {
            boards.push(board);
            kinds.push(mistake.kind);
            picked.push((game.number, game.record.clone(), mistake.number));
        }
    }
    picked
}

fn explain(candidates: Vec<Candidate>, cancel: &Cancel) -> Option<Vec<(usize, Example)>> {
    let example = |(game, record, number): Candidate| {
        Some((game, Example::Solo(coach::lesson(&record, number, cancel)?)))
    };
    candidates.into_iter().map(example).collect()
}

fn cost_by_kind(results: &Results) -> Vec<(MistakeKind, f64)> {
    let mut costs = BTreeMap::<MistakeKind, f64>::new();
    for mistake in results.assessments.iter().flat_map(|assessment| &assessment.mistakes) {
        *costs.entry(mistake.kind).or_default() +=
            f64::from(mistake.cost) / results.games.len() as f64;
    }
    let mut costs = Vec::from_iter(costs);
    costs.sort_by(|a, b| b.1.total_cmp(&a.1));
    costs
}

async fn find_in_duels(programs: &[Results], workers: &Workers) -> Result<Vec<Mistakes>, Busy> {
    let mut jobs = Vec::new();
    for (program, results) in programs.iter().enumerate() {
        let lost = results.games.iter().filter(|game| !game.is_won && game.fault.is_none());
        jobs.extend(lost.take(SEARCHED_DUELS).map(|game| {
            let (number, record) = (game.number, game.record.clone());
            move |cancel: &Cancel| Some((program, number, worst_dig(&record, cancel)))
        }));
    }
    let answers = ask_all("reviewing", jobs, workers).await?.into_iter();
    let mut found =
        Vec::from_iter(answers.filter_map(|(program, game, dig)| Some((program, game, dig?))));
    found.sort_by(|a, b| loss(&b.2.dig).total_cmp(&loss(&a.2.dig)));
    let mut all = Vec::from_iter(programs.iter().map(|_| Mistakes::default()));
    for (program, game, lesson) in found {
        all[program].worst.push((game, Example::Duel(lesson)));
        all[program].worst.truncate(WORST_MOVES);
    }
    Ok(all)
}

/// Finds the dig that lost the most of the player's chance to win, and had a clearly better one.
fn worst_dig(record: &Record, cancel: &Cancel) -> Option<DuelLesson> {
    let mut digs = coach::duel_review(record, cancel)?.digs;
    digs.retain(|dig| dig.side == Side::Own && loss(dig) > 0.0);
    digs.sort_by(|a, b| loss(b).total_cmp(&loss(a)));
    let lessons = digs.iter().filter_map(|dig| coach::duel_lesson(record, dig.number, cancel));
    lessons.take(WORST_MOVES).find(|lesson| lesson.better.is_some())
}

fn loss(dig: &DuelDig) -> f32 {
    dig.wins[0] - dig.wins[1]
}
