//! The pairing rules, for every number of players and with results drawn at random.

use std::collections::HashSet;

use rand::RngExt;

use super::*;
use crate::matches::tournament::MAX_ROUNDS;
use crate::testing::dice;

/// `TOURNAMENTS=20` plays each size more often.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TOURNAMENTS").map_or(1, |count| count.parse().unwrap())
}

/// Plays up to so many rounds, and checks each with the scores from before it.
fn play(
    format: Format,
    players: usize,
    count: usize,
    seed: u64,
    mut check: impl FnMut(&Round, &[Score]),
) -> Vec<Round> {
    let mut dice = dice(seed * 1000 + players as u64);
    let mut rounds: Vec<Round> = Vec::new();
    while rounds.len() < count {
        let scores = scores(format, players, &rounds);
        let mut ranked = Vec::from_iter(0..players);
        ranked.sort_by_key(|&player| scores[player].rank_key());
        let mut round = match format {
            Format::Knockout => knockout(players, rounds.last(), &scores),
            Format::RoundRobin => round_robin(players, rounds.len()),
            Format::Swiss => {
                swiss(&ranked, &scores, count - rounds.len() - 1).unwrap_or_else(|| {
                    panic!("{players} players, seed {seed}: no round after {}", rounds.len())
                })
            }
        };
        check(&round, &scores);
        let named = Vec::from_iter(round.iter().flat_map(|pairing| pairing.players).flatten());
        assert_eq!(
            HashSet::<&usize>::from_iter(&named).len(),
            named.len(),
            "somebody is paired twice"
        );
        assert!(format == Format::Knockout || named.len() == players, "somebody is not paired");
        for pairing in round.iter_mut().filter(|pairing| pairing.decision.is_none()) {
            let side = dice.random_range(0..2);
            let mut found = [dice.random_range(0..11); 2];
            found[side] = 11;
            pairing.decision = Some(Decision { winner: pairing.players[side], found: Some(found) });
        }
        rounds.push(round);
    }
    rounds
}

fn assert_nothing_is_repeated(rounds: &[Round]) {
    let mut met = HashSet::new();
    for pairing in rounds.iter().flatten() {
        let [one, other] = pairing.players;
        assert!(met.insert((one.min(other), one.max(other))), "{pairing:?} comes twice");
    }
}

fn most_uneven(scores: &[Score]) -> i32 {
    scores.iter().map(|score| score.first_turns.abs()).max().unwrap()
}

#[test]
fn a_knockout_gives_its_byes_to_the_top_seeds_and_leaves_one_unbeaten() {
    for (players, seed) in (2..=256).flat_map(|players| seeds().map(move |seed| (players, seed))) {
        let rounds = play(
            Format::Knockout,
            players,
            rounds_to_find_a_winner(players),
            seed,
            |round, scores| {
                let mut named = round.iter().flat_map(|pairing| pairing.players).flatten();
                assert!(named.all(|player| !scores[player].has_lost), "a loser plays on");
            },
        );
        let scores = scores(Format::Knockout, players, &rounds);
        let with_a_bye = Vec::from_iter((0..players).filter(|&player| scores[player].has_had_bye));
        assert_eq!(with_a_bye, Vec::from_iter(0..players.next_power_of_two() - players));
        assert!(rounds[1..].iter().flatten().all(|pairing| pairing.both().is_some()), "a late bye");
        assert_eq!(rounds.iter().flatten().filter_map(Pairing::both).count(), players - 1);
        let unbeaten = Vec::from_iter((0..players).filter(|&player| !scores[player].has_lost));
        assert_eq!(
            unbeaten,
            Vec::from_iter((0..players).min_by_key(|&player| scores[player].rank_key()))
        );
        assert!(most_uneven(&scores) <= 3, "{players} players");
    }
}

#[test]
fn if_the_better_seed_always_wins_each_round_has_the_best_half_left() {
    for players in 2..=256usize {
        let mut rounds: Vec<Round> = Vec::new();
        for left in (0..rounds_to_find_a_winner(players)).rev() {
            let mut round =
                knockout(players, rounds.last(), &scores(Format::Knockout, players, &rounds));
            for pairing in &mut round {
                pairing.decision = Some(Decision {
                    winner: pairing.players.into_iter().flatten().min(),
                    found: None,
                });
            }
            let winners = HashSet::<usize>::from_iter(round.iter().filter_map(Pairing::winner));
            assert_eq!(winners, HashSet::from_iter(0..1 << left), "{players} players");
            rounds.push(round);
        }
    }
}

#[test]
fn in_a_round_robin_all_meet_once_with_even_first_turns() {
    for players in 2..=32 {
        let rounds = play(Format::RoundRobin, players, rounds_to_meet_all(players), 0, |_, _| {});
        assert_nothing_is_repeated(&rounds);
        let scores = scores(Format::RoundRobin, players, &rounds);
        assert!(scores.iter().all(|score| score.opponents.len() == players - 1));
        assert!(
            scores.iter().all(|score| score.points as usize == score.beaten.len()),
            "a bye scores"
        );
        assert_eq!(most_uneven(&scores), i32::from(players % 2 == 0));
    }
}

#[test]
fn a_swiss_pairs_equal_points_repeats_nothing_and_finds_a_winner() {
    for (players, seed) in (2..=256).flat_map(|players| seeds().map(move |seed| (players, seed))) {
        let count = rounds_to_find_a_winner(players);
        let rounds = play(Format::Swiss, players, count, seed, |round, scores| {
            let groups = HashSet::<u32>::from_iter(scores.iter().map(|score| score.points)).len();
            let duels = round.iter().filter_map(Pairing::both);
            let unequal =
                duels.filter(|&[one, other]| scores[one].points != scores[other].points).count();
            // One player of each group may be left over, and two may be unable to meet: they have already,
            // or both are owed a first turn.
            let is_early = scores.iter().all(|score| score.opponents.len() < 2);
            let allowed = if is_early { groups - 1 } else { groups + 2 };

            assert!(
                unequal <= allowed,
                "{players} players: {unequal} unequal pairs in {groups} groups"
            );
        });
        assert_nothing_is_repeated(&rounds);
        let scores = scores(Format::Swiss, players, &rounds);
        assert!(scores.iter().filter(|score| score.points as usize == count).count() <= 1);
        // Only the leaders, who have to meet, can be more than two first turns off.
        let uneven = scores.iter().filter(|score| score.first_turns.abs() > 2);
        assert!(
            uneven.clone().count() <= 2
                && uneven.clone().all(|score| score.points > count as u32 / 2),
            "{players} players"
        );
    }
}

#[test]
fn a_swiss_gives_the_bye_to_the_lowest_who_has_had_none() {
    for players in (9..=255).step_by(2) {
        play(Format::Swiss, players, 3, 0, |round, scores| {
            let bye = round.last().unwrap().winner().unwrap();
            let lowest =
                scores.iter().filter(|score| !score.has_had_bye).map(Score::rank_key).max();
            assert!(Some(scores[bye].rank_key()) == lowest, "{players} players");
        });
    }
}

#[test]
fn a_swiss_plays_all_the_rounds_that_it_is_asked_for() {
    for players in (2..=32).chain([256]) {
        for seed in 0..if players <= 10 { 30 } else { seeds().end } {
            let count = rounds_to_meet_all(players).min(MAX_ROUNDS.into());
            assert_nothing_is_repeated(&play(Format::Swiss, players, count, seed, |_, _| {}));
        }
    }
}

#[test]
fn ties_are_broken_by_buchholz_in_a_swiss_and_by_the_direct_duel_in_a_round_robin() {
    let won = |winner, loser| Pairing {
        decision: Some(Decision { winner: Some(winner), found: None }),
        ..Pairing::duel(winner, loser)
    };
    let order = |format, players, rounds: &[Round]| {
        let scores = scores(format, players, rounds);
        let mut order = Vec::from_iter(0..players);
        order.sort_by_key(|&player| scores[player].rank_key());
        Vec::from_iter(
            order
                .into_iter()
                .map(|player| (player, scores[player].points, scores[player].tiebreak)),
        )
    };
    let swiss = [vec![won(5, 0), won(4, 1), won(3, 2)], vec![won(5, 4), won(3, 1), won(2, 0)]];
    assert_eq!(
        order(Format::Swiss, 6, &swiss),
        [(3, 2, 1), (5, 2, 1), (2, 1, 2), (4, 1, 2), (0, 0, 3), (1, 0, 3)]
    );
    let swiss = [vec![won(0, 1), won(2, 3)], vec![won(3, 4), won(2, 1)]];
    assert_eq!(order(Format::Swiss, 5, &swiss)[1..3], [(3, 1, 2), (0, 1, 0)]);
    let all = [vec![won(1, 0), won(3, 2)], vec![won(0, 2), won(1, 3)], vec![won(0, 3), won(2, 1)]];
    assert_eq!(order(Format::RoundRobin, 4, &all), [(1, 2, 1), (0, 2, 0), (3, 1, 1), (2, 1, 0)]);
}
