//! A term of players whose strengths are known, and how well each ranking finds their order.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::game::{Board, Cell, Deal, Game, Kind, Move, Seen, Tile, Variant};
use crate::testing::dice;

const PUPILS: usize = 16;
const GAMES: usize = 30;
/// The true rank, from 0, of the pupil who restarts a game unless two of the first six digs are treasures.
const RESTARTER: usize = 7;
const GRINDER: usize = 8;

/// The best never digs at random, and the weakest does so three times in four.
fn dig(seen: &Seen, pupil: usize, dice: &mut StdRng) -> Cell {
    let Board::Field(field) = &seen.board else { unreachable!() };
    let tiles = || field.grid().cells().zip(field.tiles().iter().copied());
    let with =
        |wanted: Tile| tiles().filter(|&(_, tile)| tile == wanted).map(|(cell, _)| cell).collect();
    let (closed, found): (Vec<Cell>, Vec<Cell>) = (with(Tile::Closed), with(Tile::Treasure));
    if dice.random_bool(0.05 * pupil as f64) {
        return *closed.choose(dice).unwrap();
    }
    let apart = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
    let clue = |(cell, tile)| if let Tile::Clue(steps) = tile { Some((cell, steps)) } else { None };
    let clues: Vec<(Cell, u8)> = tiles().filter_map(clue).collect();
    let fits = |&cell: &Cell| clues.iter().all(|&(at, steps)| apart(at, cell) >= steps);
    let mut weights: Vec<(usize, Cell)> =
        closed.into_iter().filter(fits).map(|cell| (0, cell)).collect();
    for &(at, steps) in
        clues.iter().filter(|&&(at, steps)| found.iter().all(|&cell| apart(at, cell) != steps))
    {
        let ring: Vec<_> =
            weights.iter_mut().filter(|(_, cell)| apart(at, *cell) == steps).collect();
        let share = 1000 / ring.len();
        ring.into_iter().for_each(|(weight, _)| *weight += share);
    }
    weights.shuffle(dice);
    weights.into_iter().max_by_key(|&(weight, _)| weight).unwrap().1
}

fn true_mean(pupil: usize) -> f64 {
    let (kind, dice) = (Kind::default_field(Variant::Hotcold), &mut dice(0));
    let score = |seed| {
        let mut game = Game::new(Deal::Seeded(kind, seed));
        while !game.is_over() {
            game.play(Move::Dig(dig(game.seen(), pupil, dice))).unwrap();
        }
        game.seen().score()
    };
    f64::from((0..1000).map(score).sum::<u32>()) / 1000.0
}

async fn win_one(session: &mut TestSession, pupil: usize, dice: &mut StdRng) {
    session.0.say("hotcold 10 10 5").await;
    while session.view_state().prompt == Prompt::Dig {
        let seen = session.view_state().board.clone().unwrap();
        if pupil == RESTARTER && seen.score() == 6 && seen.found() < 2 {
            session.play(&["again", "yes"]).await;
        } else {
            session.0.say(&dig(&seen, pupil, dice).to_string()).await;
        }
    }
}

/// Each pupil's place by the top ten and by average. Those who are not in the top ten share the next.
async fn term(seed: u64) -> [Vec<usize>; 2] {
    let (club, dice) = (Club::seeded(seed), &mut dice(seed));
    let names: Vec<String> = (0..PUPILS).map(|pupil| format!("pupil {pupil}")).collect();
    let mut class = Vec::new();
    for name in &names {
        class.push(club.member(name).await.0);
    }
    for _ in 0..GAMES {
        for (pupil, session) in class.iter_mut().enumerate() {
            for _ in 0..if pupil == GRINDER { 10 } else { 1 } {
                win_one(session, pupil, dice).await;
            }
        }
    }
    let mut orders = [Vec::new(), Vec::new()];
    for (line, order) in ["scores", "scores average"].iter().zip(&mut orders) {
        let mut listed: Vec<String> = match &class[0].0.say(line).await.events[..] {
            [.., Event::Score(ScoreEvent::Table { table: top, .. })] => {
                top.entries.iter().map(|row| row.name.to_string()).collect()
            }
            [.., Event::Score(ScoreEvent::Ranking(page))] => {
                page.rows.items.iter().map(|row| row.name.to_string()).collect()
            }
            other => panic!("{other:?}"),
        };
        let mut seen = std::collections::HashSet::new();
        listed.retain(|name| seen.insert(name.clone()));
        let place =
            |name: &String| 1 + listed.iter().position(|it| it == name).unwrap_or(listed.len());
        order.extend(names.iter().map(place));
    }
    orders
}

/// The share of the pairs of pupils who do not restart that are in the right order. A tie is half right.
fn share_in_true_order(places: &[usize]) -> f64 {
    let honest = || (0..PUPILS).filter(|&pupil| pupil != RESTARTER);
    let pairs: Vec<_> =
        honest().flat_map(|b| honest().filter(move |&a| a < b).map(move |a| (a, b))).collect();
    let credit = |&(a, b): &(usize, usize)| f64::from(places[b].cmp(&places[a]) as i8 + 1) / 2.0;
    pairs.iter().map(credit).sum::<f64>() / pairs.len() as f64
}

/// `TERMS=30` gives the figures of docs/reference/rankings.md.
#[tokio::test(start_paused = true)]
async fn the_average_finds_the_true_order_better_than_the_top_ten_and_restarting_does_not_pay() {
    let mut terms = Vec::new();
    for seed in 0..std::env::var("TERMS").map_or(2, |count| count.parse().unwrap()) {
        terms.push(term(seed).await);
    }
    println!("true means: {:.1?}", [0, RESTARTER, GRINDER, PUPILS - 1].map(true_mean));
    let mean = |list: usize, figure: &dyn Fn(&[usize]) -> f64| {
        terms.iter().map(|term| figure(&term[list])).sum::<f64>() / terms.len() as f64
    };
    for (list, name) in ["top ten", "average"].iter().enumerate() {
        let leads = |pupil: usize| mean(list, &|places| f64::from(places[pupil] == 1));
        println!(
            "{name}: pairs {:.2}; led by one of the best three {:.2}, the restarter {:.2}, the grinder {:.2}",
            mean(list, &share_in_true_order),
            leads(0) + leads(1) + leads(2),
            leads(RESTARTER),
            leads(GRINDER),
        );
    }
    assert!(mean(1, &share_in_true_order) > mean(0, &share_in_true_order));
    assert!(terms.iter().all(|[_, by_average]| by_average[RESTARTER] > RESTARTER + 1));
}
