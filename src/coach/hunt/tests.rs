use proptest::prelude::*;

use super::*;
use crate::coach::tests::*;
use crate::coach::{Cancel, Position, Reason, Tenths};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Deal, Direction, Ending, Game, HuntLayout, Kind};
use crate::testing::seeded;

/// The first diamond's guard is a step left and a step up from the start.
fn example(last_guard: (u8, u8)) -> Game {
    let pairs = [
        ((0, 2), (1, 3)),
        ((4, 1), (5, 1)),
        ((8, 3), (9, 3)),
        ((8, 7), (9, 7)),
        ((1, 8), last_guard),
    ];
    let pairs = pairs.map(|(d, g)| (Cell::new(d.0, d.1), Cell::new(g.0, g.1)));
    Game::new(Deal::Hunt(HuntLayout::new(pairs).unwrap()))
}

/// The layout that a seed deals, as a finished hunt discloses it.
fn dealt(seed: u64) -> HuntLayout {
    let mut game = Game::new(Deal::Seeded(Kind::Hunt, seed));
    for step in [Left, Right].repeat(Hunt::MAX_STEPS as usize) {
        game.play(Move::Step(step)).ok();
    }
    let Board::Hunt(hunt) = game.disclosed().board else { panic!("not a hunt") };
    *hunt.layout().unwrap()
}

fn walked(mut game: Game, steps: &[Direction]) -> Game {
    for &step in steps {
        game.play(Move::Step(step)).unwrap();
    }
    game
}

#[test]
fn walking_past_a_diamond_locates_it() {
    let game = walked(example((0, 8)), &[Left, Left, Down, Down, Down]);
    let diamonds = hint_for(&game).hunt.unwrap().diamonds;
    assert_eq!(diamonds[1], [Cell::new(4, 1)]);
    assert_eq!(odds_for(&game).chances[41], Some(1.0));
}

#[test]
fn hunts_that_look_the_same_get_the_same_hint() {
    let [one, other] = [(0, 8), (2, 7)].map(|guard| walked(example(guard), &[Left, Up, Right]));
    assert_eq!(hint_for(&one), hint_for(&other));
}

#[test]
fn meeting_the_same_guard_again_is_wasted() {
    let game = walked(example((0, 8)), &[Left, Up].repeat(4));
    assert_eq!(game.seen().ending(), Some(Ending::Lost));
    let review = review_of(&game);
    let wasted = review.moves().filter(|step| step.choice.is_wasted());
    assert_eq!(wasted.map(|step| step.number).collect::<Vec<_>>(), [4, 6, 8]);
    let fourth = review.rounds[0].moves[3].choice;
    assert_eq!((fourth.cost.round(), fourth.better.unwrap().reason), (2.0, Reason::KnownGuard));
    let fatal = &review.lessons[0];
    assert_eq!((fatal.number, fatal.choice.better.unwrap().reason), (8, Reason::LastLife));
    assert!(review.account().to_go > Tenths(200));
}

#[test]
fn an_aimless_walk_is_not_praised() {
    let steps = [Right, Right, Down, Down, Left, Left, Up, Up, Up, Up, Right, Right, Right, Right];
    let review = review_of(&walked(Game::new(Deal::Seeded(Kind::Hunt, 4)), &steps));
    assert_eq!((review.praise, review.lessons.len()), (vec![], 3));
}

#[test]
fn a_walk_round_the_edge_is_more_cost_than_bad_luck() {
    let steps = [[Right; 4], [Down; 4], [Left; 4]].concat();
    let steps = [&steps[..], &[Left, Left, Left, Down, Left, Up]].concat();
    let account = review_of(&walked(example((0, 8)), &steps)).account();
    assert!(account.cost.0 > -account.luck().0, "{account:?}");
}

#[test]
fn walking_to_and_fro_costs_its_steps() {
    let way = played_by(Level::Hard, example((0, 8))).record().moves.clone();
    let Move::Step(first) = way[0] else { panic!("a dig") };
    let back = Direction::ALL
        .into_iter()
        .find(|&to| GRID.step(GRID.step(Hunt::START, first).unwrap(), to) == Some(Hunt::START));
    let dawdling = walked(example((0, 8)), &[first, back.unwrap()].repeat(5));
    let [direct, dawdled] =
        [example((0, 8)), dawdling].map(|game| review_of(&played_by(Level::Hard, game)).account());
    assert_eq!((direct.cost, dawdled.score - direct.score), (Tenths(0), 10));
    assert!((Tenths(75)..=Tenths(105)).contains(&dawdled.cost), "{dawdled:?}");
}

#[test]
fn a_review_of_the_longest_hunt_says_what_it_left_out() {
    let review = review_of(&walked(example((0, 8)), &[Left, Right].repeat(5000)));
    assert!(review.left_out() > 0);
    assert_eq!(review.account().score, Hunt::MAX_STEPS);
    assert!(review.account().cost > Tenths(99_000), "{:?}", review.account());
}

#[test]
fn following_the_hints_wins_by_a_short_way() {
    let games =
        (0..12).map(|seed| played_by(Level::Hard, Game::new(Deal::Seeded(Kind::Hunt, seed))));
    let won = games.filter(|game| game.seen().ending() == Some(Ending::Won));
    let scores: Vec<u32> = won.map(|game| game.seen().score()).collect();
    assert!(scores.len() >= 11 && scores.iter().sum::<u32>() < 12 * 40, "{scores:?}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_notes_never_rule_out_the_truth(
        seed: u64,
        steps in prop::collection::vec(prop::sample::select(&Direction::ALL), 0..120),
    ) {
        let layout = dealt(seed);
        let mut game = Game::new(Deal::Hunt(layout));
        let mut position = Position::new(game.seen());
        for step in steps {
            let mut next = game.clone();
            if next.play(Move::Step(step)).is_ok() && !next.is_over() {
                game = next;
                position.observe(game.seen());
            }
        }
        let hint = crate::coach::hint(&position, &Cancel::default()).unwrap();
        prop_assert_eq!(&hint, &hint_for(&game));
        prop_assert!(hint.chance < 1.0);
        let notes = hint.hunt.unwrap();
        for ((diamond, guard), places) in layout.pairs().zip(&notes.diamonds) {
            prop_assert!(places.is_empty() || places.contains(&diamond));
            prop_assert!(notes.guards.contains(&guard));
        }
        let left = notes.diamonds.iter().filter(|places| !places.is_empty()).count();
        prop_assert_eq!(left, Hunt::DIAMONDS - usize::from(game.seen().found()));
        let sum: f32 = odds_for(&game).chances.into_iter().flatten().sum();
        prop_assert!((sum - left as f32).abs() < 1e-3);
    }
}
