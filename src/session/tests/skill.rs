//! How well costs tell players apart, and a change from noise. All games are of dig 8 8 10.
//!
//! `TRIALS=200 cargo test --profile dist --lib tests::skill -- --nocapture` gives the figures of
//! docs/rankings.md.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::game::{Board, Cell, Seen, Tile};
use crate::leaderboard::skill::Trend;
use crate::store::Filter;
use crate::testing::dice;

fn trials() -> u64 {
    std::env::var("TRIALS").map_or(1, |count| count.parse().unwrap())
}

/// Digs as the medium bot does, but for a share of `slips`, which are blind.
fn dig(seen: &Seen, slips: f64, dice: &mut StdRng) -> Cell {
    let Board::Field(field) = &seen.board else { unreachable!() };
    if dice.random_bool(slips) {
        let closed = field.grid().cells().filter(|&cell| field.tile(cell) == Some(Tile::Closed));
        return closed.choose(dice).unwrap();
    }
    match coach::bot_move(Level::Medium, &Position::new(seen), dice.random(), &Cancel::default()) {
        Some(Move::Dig(cell)) => cell,
        other => panic!("{other:?}"),
    }
}

/// Plays until the game is won, or the player `quits`. Returns its cost and its score.
async fn play(
    session: &mut TestSession,
    slips: f64,
    quits: impl Fn(&Seen) -> bool,
    dice: &mut StdRng,
) -> [f64; 2] {
    session.say("dig 8 8 10").await;
    let seen = loop {
        let seen = session.view_state().board.clone().unwrap();
        if seen.ending().is_some() {
            break seen;
        } else if quits(&seen) {
            session.play(&["menu", "yes"]).await;
            break seen;
        }
        session.0.say(&dig(&seen, slips, dice).to_string()).await;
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
    for seed in 0..trials() {
        let (club, dice) = (Club::seeded(seed).assessing(), &mut dice(seed));
        let mut scores = [0.0; SLIPS.len()];
        for (number, slips) in SLIPS.into_iter().enumerate() {
            let mut session = club.member(&format!("pupil {number}")).await.0.live().await;
            for _ in 0..12 {
                scores[number] += play(&mut session, slips, |_| false, dice).await[1];
            }
        }
        let names = ranked_names(&mut club.guest()).await;
        let rank = |number| names.iter().position(|it| *it == format!("pupil {number}")).unwrap();
        by_cost += (1..SLIPS.len()).filter(|&weaker| rank(weaker - 1) < rank(weaker)).count();
        by_score += scores.windows(2).filter(|pair| pair[0] < pair[1]).count();
        drop(club.hall().lifeline());
    }
    let pairs = 4 * trials() as usize;
    println!("of {pairs} neighbours, in order by cost: {by_cost}, by score: {by_score}");
    assert!(by_cost >= by_score && 4 * by_cost >= 3 * pairs);
}

/// Returns the report's trend for a player of 60 games whose slips go from one share to another.
async fn trend(seed: u64, [from, to]: [f64; 2], ends: &mut [f64; 2]) -> Trend {
    let (club, dice) = (Club::seeded(seed).assessing(), &mut dice(seed));
    let mut session = club.member("Ada").await.0.live().await;
    for game in 0..60 {
        let slips = from + (to - from) * f64::from(game) / 59.0;
        let [cost, _] = play(&mut session, slips, |_| false, dice).await;
        match game {
            ..3 => ends[0] += cost / 3.0 / trials() as f64,
            57.. => ends[1] += cost / 3.0 / trials() as f64,
            _ => {}
        }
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
    let _lifeline = club.hall().lifeline();
    read.await.unwrap()
}

async fn count_trends(slips: [f64; 2], is_counted: impl Fn(Trend) -> bool) -> u64 {
    let (mut count, mut ends) = (0, [0.0; 2]);
    for seed in 0..trials() {
        count += u64::from(is_counted(trend(seed, slips, &mut ends).await));
    }
    println!("slips {slips:?}, costs {ends:.1?}: {count} of {}", trials());
    count
}

#[tokio::test]
async fn a_player_who_never_changes_is_seldom_called_better_or_worse() {
    assert!(10 * count_trends([0.2, 0.2], |trend| trend != Trend::Unclear).await <= trials());
}

#[tokio::test]
async fn a_player_whose_cost_falls_from_six_to_three_is_called_better() {
    assert!(10 * count_trends([0.3, 0.12], |trend| trend == Trend::Better).await >= 8 * trials());
}

#[tokio::test]
async fn no_way_of_giving_up_ranks_higher_than_playing_on() {
    type Quits = fn(&Seen) -> bool;
    let ways: [(&str, Quits); 5] = [
        ("plays on", |_| false),
        ("at once", |seen| seen.score() == 1 && seen.found() == 0),
        ("bad luck", |seen| seen.score() == 5 && seen.found() < 2),
        ("many misses", |seen| seen.score() - u32::from(seen.found()) >= 8),
        ("near the end", |seen| seen.found() == 9 && seen.score() > 18),
    ];
    let mut means = [0.0; 5];
    for seed in 0..trials() {
        for ((name, quits), mean) in ways.into_iter().zip(&mut means) {
            // Each way gets the same boards and the same slips.
            let club = Club::seeded(seed).assessing();
            let mut session = club.member(name).await.0.live().await;
            for game in 0..12 {
                let [cost, _] = play(&mut session, 0.2, quits, &mut dice(12 * seed + game)).await;
                *mean += cost / 12.0 / trials() as f64;
            }
            drop(club.hall().lifeline());
        }
    }
    println!("mean costs of {:?}: {means:.2?}", ways.map(|(name, _)| name));
    assert!(means[1..].iter().all(|&mean| mean >= means[0]));
}
