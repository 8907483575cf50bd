//! How well costs tell players apart, and a change from noise. All games are of dig 8 8 10.
//!
//! `TRIALS=50 cargo test --lib tests::skill -- --nocapture` gives the figures of docs/reference/rankings.md.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::game::{Board, Cell, Seen, Tile};
use crate::leaderboard::skill::Trend;
use crate::store::Filter;
use crate::testing::dice;

fn trials(usually: u64) -> u64 {
    std::env::var("TRIALS").map_or(usually, |count| count.parse().unwrap())
}

/// Digs as the coach would, but for a share of `slips`, which are blind.
fn dig(seen: &Seen, slips: f64, dice: &mut StdRng) -> Cell {
    let Board::Field(field) = &seen.board else { unreachable!() };
    if dice.random_bool(slips) {
        let closed = field.grid().cells().filter(|&cell| field.tile(cell) == Some(Tile::Closed));
        return closed.choose(dice).unwrap();
    }
    match coach::bot_move(Level::Hard, &Position::new(seen), dice.random(), &Cancel::default()) {
        Some(Move::Dig(cell)) => cell,
        other => panic!("{other:?}"),
    }
}

/// Decides by the board, and by whether the last dig was on a cell that was provably empty.
type Quits = fn(&Seen, bool) -> bool;

/// Plays until the game is won, or the player `quits`. Returns its cost and its score.
async fn play(session: &mut TestSession, slips: f64, quits: Quits, dice: &mut StdRng) -> [f64; 2] {
    session.say("dig 8 8 10").await;
    let mut is_wasted = false;
    let seen = loop {
        let seen = session.view_state().board.clone().unwrap();
        if seen.ending().is_some() {
            break seen;
        } else if quits(&seen, is_wasted) {
            session.play(&["menu", "yes"]).await;
            break seen;
        }
        let cell = dig(&seen, slips, dice);
        is_wasted =
            coach::cell_odds(&Position::new(&seen), cell, &Cancel::default()).unwrap().chance
                == 0.0;
        session.0.say(&cell.to_string()).await;
    };
    [session.next_cost().await.cost.cost.into(), seen.score().into()]
}

async fn ranked_names(session: &mut TestSession) -> Vec<String> {
    let reply = session.0.say("scores dig skill").await;
    let [.., Event::Score(ScoreEvent::Ranking(page))] = &reply.events[..] else { panic!() };
    page.rows.items.iter().map(|row| row.name.to_string()).collect()
}

#[tokio::test]
async fn costs_put_neighbours_in_their_true_order_more_often_than_scores() {
    const SLIPS: [f64; 5] = [0.0, 0.1, 0.2, 0.3, 0.4];
    let (mut by_cost, mut by_score) = (0, 0);
    for seed in 0..trials(1) {
        let (club, dice) = (Club::seeded(seed).assessing(), &mut dice(seed));
        let mut scores = [0.0; SLIPS.len()];
        for (number, slips) in SLIPS.into_iter().enumerate() {
            let mut session = club.member(&format!("pupil {number}")).await.0.live().await;
            for _ in 0..12 {
                scores[number] += play(&mut session, slips, |_, _| false, dice).await[1];
            }
        }
        let names = ranked_names(&mut club.guest()).await;
        let rank = |number| names.iter().position(|it| *it == format!("pupil {number}")).unwrap();
        by_cost += (1..SLIPS.len()).filter(|&weaker| rank(weaker - 1) < rank(weaker)).count();
        by_score += scores.windows(2).filter(|pair| pair[0] < pair[1]).count();
        drop(club.hall().lifeline());
    }
    let pairs = 4 * trials(1) as usize;
    println!("of {pairs} neighbours, in order by cost: {by_cost}, by score: {by_score}");
    assert!(by_cost >= by_score && 4 * by_cost >= 3 * pairs);
}

/// Returns the report's trend for a player whose slips go from one share to another, and the costs of
/// their first three and last three games.
async fn trend(seed: u64, games: u32, [from, to]: [f64; 2]) -> (Trend, [f64; 2]) {
    let (club, dice) = (Club::seeded(seed).assessing(), &mut dice(seed));
    let _lifeline = club.hall().lifeline();
    let mut session = club.member("Ada").await.0.live().await;
    let mut costs = Vec::new();
    for game in 0..games {
        let slips = from + (to - from) * f64::from(game) / f64::from(games - 1);
        costs.push(play(&mut session, slips, |_, _| false, dice).await[0]);
    }
    let calendar = club.hall().config().calendar.clone();
    let read = club.hall().store.read(move |database| {
        let mut trend = None;
        database.each_player(&Filter::default(), &calendar, |progress| {
            trend = Some(progress.figures().trend);
            Ok::<(), crate::store::Error>(())
        })?;
        Ok(trend.unwrap())
    });
    let ends = [&costs[..3], &costs[costs.len() - 3..]].map(|end| end.iter().sum::<f64>() / 3.0);
    (read.await.unwrap(), ends)
}

async fn count_trends(players: u64, games: u32, slips: [f64; 2], counted: &[Trend]) -> u64 {
    let (mut count, mut means) = (0, [0.0; 2]);
    for seed in 0..players {
        let (trend, ends) = trend(seed, games, slips).await;
        count += u64::from(counted.contains(&trend));
        means = [0, 1].map(|end| means[end] + ends[end] / players as f64);
    }
    println!("costs from {:.1} to {:.1}: {count} of {players} are {counted:?}", means[0], means[1]);
    count
}

#[tokio::test]
async fn players_who_never_change_are_seldom_called_better_or_worse() {
    let players = trials(3);
    let called = count_trends(players, 24, [0.45, 0.45], &[Trend::Better, Trend::Worse]).await;
    assert!(called <= players.div_ceil(10));
}

#[tokio::test]
async fn a_player_whose_cost_falls_from_six_to_three_is_called_better() {
    let players = trials(1);
    assert!(10 * count_trends(players, 60, [0.56, 0.34], &[Trend::Better]).await >= 8 * players);
}

#[tokio::test]
async fn no_way_of_giving_up_ranks_higher_than_playing_on() {
    let ways: [(&str, Quits); 5] = [
        ("plays on", |_, _| false),
        ("at once", |seen, _| seen.score() == 1 && seen.found() == 0),
        ("bad luck", |seen, _| seen.score() == 5 && seen.found() < 2),
        ("a mistake", |_, is_wasted| is_wasted),
        ("near the end", |seen, _| seen.found() == 9 && seen.score() > 18),
    ];
    let (trials, mut means) = (trials(1), [0.0; 5]);
    for seed in 0..trials {
        for ((name, quits), mean) in ways.into_iter().zip(&mut means) {
            // Each way gets the same boards and the same slips.
            let club = Club::seeded(seed).assessing();
            let mut session = club.member(name).await.0.live().await;
            for game in 0..12 {
                let [cost, _] = play(&mut session, 0.45, quits, &mut dice(12 * seed + game)).await;
                *mean += cost / 12.0 / trials as f64;
            }
            drop(club.hall().lifeline());
        }
    }
    println!("mean costs of {:?}: {means:.2?}", ways.map(|(name, _)| name));
    assert!(means[1..].iter().all(|&mean| mean >= means[0]));
}
