use super::*;
use crate::coach::Level;
use crate::coach::tests::*;
use crate::game::Variant::{Dig, Hotcold};
use crate::game::{Board, Cell, Deal, Direction, Kind, Outcome, Tile};

fn reason_for_the_last_of(game: &Game) -> Option<Reason> {
    let number = game.record().moves.len() as u32;
    Some(lesson(game.record(), number, &Cancel::default()).unwrap().choice.better?.reason)
}

fn worked_example(digs: &[(u8, u8)]) -> Game {
    dug(laid_out(Dig, 3, 3, &[(1, 1), (2, 0), (2, 2)]), digs)
}

#[test]
fn following_the_hints_scores_par_costs_nothing_and_is_praised() {
    for kind in Kind::standard() {
        let review = review_of(&played_by(Level::Hard, Game::new(Deal::Seeded(kind, 7))));
        assert_eq!((review.par_kind, review.left_out()), (Par::Hinted, 0));
        assert_eq!((&review.lessons[..], review.praise[0]), (&[][..], Praise::Flawless));
        assert_eq!(review.rounds.len(), if let Kind::Championship(_) = kind { 5 } else { 1 });
        for RoundReview { account, moves } in review.rounds {
            assert_eq!((account.par, moves.len() as u32), (account.score, account.score));
            assert_eq!((account.cost, account.to_go), (Tenths(0), Tenths(0)));
        }
    }
}

#[test]
fn the_luckiest_of_openings_is_worth_four_digs() {
    let digs =
        [(0, 0), (7, 0), (0, 7), (7, 5), (7, 4), (2, 3), (3, 3), (0, 6), (3, 4), (3, 2), (0, 4)];
    let review = review_of(&dug(seeded_field(Dig, 8, 8, 10, 2937602907348813118), &digs));
    let account = review.account();
    assert_eq!([account.usual, account.cost, account.luck()], [153, 0, 43].map(Tenths));
    assert!(review.rounds[0].moves[0].luck > 4.0);
    assert_eq!(review.praise, [Praise::Deduced { treasures: 10 }]);
}

#[test]
fn a_review_tells_a_wasted_dig_from_an_unlucky_one() {
    let review = review_of(&worked_example(&[(0, 0), (1, 1), (1, 0), (0, 1), (0, 2)]));
    let moves = &review.rounds[0].moves;
    assert_eq!(moves[0].outcome, Outcome::Empty(Cell::new(0, 0), 1));
    assert!((moves[0].choice.chance - 1.0 / 3.0).abs() < 1e-6);
    let verdicts: Vec<_> = moves.iter().map(|dig| dig.choice.is_wasted()).collect();
    assert_eq!(verdicts, [false, false, true, true, true]);
    assert!(moves[4].choice.better.is_some_and(|better| better.chance > 0.0));
    assert_eq!((moves[4].choice.cost, review.praise.len()), (1.0, 0));
}

#[test]
fn the_lessons_are_the_three_costliest_moves_with_the_board_before_each() {
    let review = review_of(&played_by(Level::Easy, seeded_field(Hotcold, 10, 10, 5, 1)));
    let mut costs: Vec<_> = review.moves().map(|played| Tenths::of(played.choice.cost)).collect();
    costs.sort_by(|a, b| b.cmp(a));
    assert_eq!(
        review.lessons.iter().map(|it| Tenths::of(it.choice.cost)).collect::<Vec<_>>(),
        costs[..3]
    );
    for Lesson { number, before, choice } in review.lessons {
        let (Board::Field(field), Move::Dig(cell)) = (&before.board, choice.play) else {
            panic!("a hunt")
        };
        assert_eq!((field.digs(), field.tile(cell)), (number - 1, Some(Tile::Closed)));
    }
}

#[test]
fn the_reason_names_the_number_that_had_proven_the_cell_empty() {
    let (clue, game) = (Cell::new(0, 0), worked_example(&[(0, 0), (1, 1), (1, 0)]));
    assert_eq!(reason_for_the_last_of(&game), Some(Reason::UsedUp { clue, shows: 1 }));
    let game = dug(laid_out(Dig, 1, 6, &[(0, 1), (0, 5)]), &[(0, 0), (0, 2), (0, 3)]);
    assert_eq!(
        reason_for_the_last_of(&game),
        Some(Reason::Elsewhere { clue: Cell::new(0, 2), shows: 1 })
    );
    let game = dug(laid_out(Hotcold, 6, 6, &[(5, 5)]), &[(0, 0), (1, 1)]);
    assert_eq!(reason_for_the_last_of(&game), Some(Reason::TooNear { clue, shows: 10 }));
}

#[test]
fn a_first_dig_away_from_the_edge_passes_over_a_corner() {
    let game = dug(seeded_field(Dig, 8, 8, 10, 1), &[(2, 1)]);
    let Some(Reason::Corner { chance }) = reason_for_the_last_of(&game) else {
        panic!("{:?}", review_of(&game).lessons)
    };
    // Four given cells are empty in 54 * 53 * 52 * 51 of 64 * 63 * 62 * 61 cases.
    assert!((chance - 0.498).abs() < 0.03, "{chance}");
}

#[test]
fn a_small_difference_is_not_mentioned() {
    for corner in [(0, 0), (0, 7), (7, 0), (7, 7)] {
        assert_eq!(reason_for_the_last_of(&dug(seeded_field(Dig, 8, 8, 10, 1), &[corner])), None);
    }
}

#[test]
fn a_blind_hit_is_lucky() {
    let account = review_of(&dug(laid_out(Hotcold, 9, 9, &[(4, 4)]), &[(4, 4)])).account();
    assert!(account.luck() > Tenths(10) && account.par > account.score, "{account:?}");
}

#[test]
fn an_abandoned_championship_is_reviewed_as_far_as_it_came() {
    let game = Game::new(Deal::Seeded(Kind::Championship(Dig), 1));
    let Record { deal, moves } = played_by(Level::Medium, game).record().clone();
    let review = review_of(&Game::replay(deal.clone(), &moves[..20]).unwrap());
    assert_eq!((review.account().score, review.rounds.len()), (20, 2));
    assert!(review.rounds.iter().all(|round| round.account.par >= 10));
    assert_eq!(review.moves().last().unwrap().number_in_game, 20);
    let [won, begun] = [0, 1].map(|round| review.rounds[round].account);
    assert!(won.to_go == Tenths(0) && begun.to_go > Tenths(10), "{begun:?}");
    let untouched = review_of(&Game::new(deal)).account();
    assert_eq!((untouched.par, untouched.to_go, untouched.luck()), (won.par, won.usual, Tenths(0)));
}

#[test]
fn a_game_that_was_given_up_is_not_praised() {
    let Record { deal, moves } =
        played_by(Level::Hard, seeded_field(Dig, 8, 8, 10, 7)).record().clone();
    assert_eq!(review_of(&Game::replay(deal, &moves[..moves.len() - 1]).unwrap()).praise, []);
}

#[test]
fn a_second_try_is_held_against_the_first() {
    let game = worked_example(&[(0, 0), (1, 1), (1, 0)]);
    let change = |row, col| {
        let now = Move::Dig(Cell::new(row, col));
        compare(game.record(), 3, now, &Cancel::default()).map(|it| it.change())
    };
    assert_eq!([change(1, 0), change(0, 1)], [Some(Change::Same), Some(Change::Alike)]);
    assert_eq!([change(2, 0), change(0, 0)], [Some(Change::Best), None]);
}

/// A row in which the first to dig takes one treasure, and then gives both others away with a 2.
fn a_duel_thrown_away(is_first: bool) -> Game {
    let setting = crate::game::Setting::new(1, 9, 3).unwrap();
    let deal = |seed| match is_first {
        true => Deal::Seeded(Kind::Duel(setting), seed),
        false => Deal::SecondToDig(setting, seed),
    };
    let row = [0, 4, 6].map(|col| Cell::new(0, col));
    let deal = (0..).map(deal).find(|deal| crate::testing::treasures(deal) == row).unwrap();
    dug(Game::new(deal), &[(0, 0), (0, 5), (0, 4), (0, 6)])
}

#[test]
fn a_duel_turns_where_a_miss_has_given_the_treasures_away() {
    for (is_first, found, end) in [(true, [1, 2], 0.0), (false, [2, 1], 1.0)] {
        let review =
            duel_review(a_duel_thrown_away(is_first).record(), &Cancel::default()).unwrap();
        let turning = review.turning.unwrap().dig;
        assert_eq!((review.found, turning.number, turning.wins[1]), (found, 2, end));
        assert!((0.2..0.8).contains(&turning.wins[0]), "{turning:?}");
        assert!(review.digs.windows(2).all(|pair| pair[0].wins[1] == pair[1].wins[0]));
    }
}

#[test]
fn a_duel_that_no_dig_has_decided_has_no_turning_point() {
    let deal = Deal::Seeded(Kind::Duel(crate::game::Setting::new(3, 3, 9).unwrap()), 0);
    let game = dug(Game::new(deal), &[(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)]);
    let review = duel_review(game.record(), &Cancel::default()).unwrap();
    assert_eq!((review.found, review.digs.len(), review.turning), ([5, 0], 5, None));
}

#[test]
fn walking_into_a_known_guard_costs_a_step_and_is_no_bad_luck() {
    let mut game = Game::new(Deal::Seeded(Kind::Hunt, 7));
    for _ in 0..4 {
        game.play(Move::Step(Direction::Up)).unwrap();
    }
    let review = review_of(&game);
    let known: Vec<&MoveReview> = review.moves().filter(|it| it.choice.chance == 1.0).collect();
    assert!(known.len() >= 3);
    assert!(known.iter().all(|it| it.choice.cost >= 1.0 && it.luck.abs() < 0.5), "{known:?}");
}

#[test]
fn a_review_is_the_same_from_the_memo_and_a_won_game_is_assessed_at_its_cost() {
    let (memo, cancel) = (Memo::default(), Cancel::default());
    for kind in Kind::standard() {
        let game = played_by(Level::Easy, Game::new(Deal::Seeded(kind, 3)));
        let fresh = review_of(&game);
        let assessment = assess(game.record(), &memo, &cancel).unwrap();
        assert_eq!(review(game.record(), &memo, &cancel).unwrap(), fresh);
        assert_eq!((fresh.ending, assessment.cost), (Some(Ending::Won), fresh.account().cost));
        let costliest = fresh.moves().map(|it| Tenths::of(it.choice.cost)).max();
        assert_eq!(assessment.mistakes.first().map(|it| it.cost), costliest);
    }
}

#[test]
fn giving_up_early_costs_more_than_playing_on_badly() {
    let (memo, cancel) = (Memo::default(), Cancel::default());
    for kind in Kind::standard() {
        let Record { deal, moves } =
            played_by(Level::Easy, Game::new(Deal::Seeded(kind, 3))).record().clone();
        let cost = |made: usize| {
            let record = Record { deal: deal.clone(), moves: moves[..made].to_vec() };
            assess(&record, &memo, &cancel).unwrap().cost
        };
        for made in [0, 1, moves.len() / 3] {
            assert!(cost(made) > cost(moves.len()), "{kind}, after {made} moves");
        }
    }
}

#[test]
fn an_unplayed_board_costs_the_same_however_it_lies_and_more_than_any_beginners_game() {
    let cost = |record: &Record| assess(record, &Memo::default(), &Cancel::default()).unwrap().cost;
    for seed in 0..10 {
        let mut game = seeded_field(Dig, 8, 8, 10, seed);
        // The last of 10 treasures is at 59.1 of 64 places, and the coach needs 15.3 digs.
        assert_eq!(cost(game.record()), Tenths(438));
        for cell in game.seen().grid().cells() {
            game.play(Move::Dig(cell)).ok();
        }
        assert!(cost(game.record()) < Tenths(438));
    }
}
