use proptest::prelude::*;

use super::*;
use crate::game::{Cell, Deal, Ending, FieldLayout, Kind, Setting, Variant};
use crate::testing::seeded;

pub const VARIANTS: [Variant; 2] = [Variant::Dig, Variant::Hotcold];

pub fn seeded_field(variant: Variant, rows: u64, cols: u64, treasures: u64, seed: u64) -> Game {
    let setting = Setting::new(rows, cols, treasures).unwrap();
    Game::new(Deal::Seeded(Kind::Field(variant, setting), seed))
}

pub fn laid_out(variant: Variant, rows: u64, cols: u64, treasures: &[(u8, u8)]) -> Game {
    let treasures = treasures.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    Game::new(Deal::Field(variant, FieldLayout::new(rows, cols, treasures).unwrap()))
}

pub fn dug(mut game: Game, cells: &[(u8, u8)]) -> Game {
    for &(row, col) in cells {
        game.play(Move::Dig(Cell::new(row, col))).unwrap();
    }
    game
}

pub fn hint_for(game: &Game) -> Hint {
    hint(&Position::of(game), &Cancel::default()).unwrap()
}

pub fn odds_for(game: &Game) -> Odds {
    odds(&Position::of(game), &Cancel::default()).unwrap()
}

pub fn review_of(game: &Game) -> Review {
    review(game.record(), &Memo::default(), &Cancel::default()).unwrap()
}

pub fn played_by(level: Level, mut game: Game) -> Game {
    let mut bot_seed = game.record().deal.seed().unwrap_or_default().wrapping_mul(1 << 20);
    while let Some(next) = bot_move(level, &Position::of(&game), bot_seed, &Cancel::default()) {
        game.play(next).unwrap();
        bot_seed += 1;
    }
    assert!(game.is_over());
    game
}

#[test]
fn a_finished_game_gets_no_advice() {
    let position = Position::of(&dug(laid_out(Variant::Dig, 2, 2, &[(0, 0)]), &[(0, 0)]));
    assert_eq!(hint(&position, &Cancel::default()), None);
    assert_eq!(odds(&position, &Cancel::default()), None);
}

#[test]
fn cancelled_work_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    for kind in Kind::standard() {
        let game = Game::new(Deal::Seeded(kind, 1));
        let position = Position::of(&game);
        assert_eq!(odds(&position, &cancel), None);
        assert_eq!(hint(&position, &cancel), None);
        assert_eq!(bot_move(Level::Easy, &position, 0, &cancel), None);
        assert_eq!(review(game.record(), &Memo::default(), &cancel), None);
    }
}

#[test]
fn marks_do_not_change_the_advice() {
    let mut game = dug(seeded_field(Variant::Dig, 8, 8, 10, 3), &[(4, 4)]);
    let before = (hint_for(&game), odds_for(&game));
    let Move::Dig(hinted) = before.0.play else { panic!("a step in dig") };
    game.toggle_mark(hinted).unwrap();
    assert_eq!((hint_for(&game), odds_for(&game)), before);
}

#[test]
fn each_level_of_bot_beats_the_one_below() {
    let total = |level| -> u32 {
        let games = (0..40).map(|seed| seeded_field(Variant::Dig, 6, 6, 4, seed));
        games.map(|game| played_by(level, game).seen().score()).sum()
    };
    let totals = [Level::Hard, Level::Medium, Level::Easy].map(total);
    assert!(totals[0] < totals[1] && totals[1] < totals[2], "{totals:?}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_shape_can_be_won_by_every_bot_and_reviewed(
        variant in prop::sample::select(&VARIANTS),
        level in prop::sample::select(&[Level::Easy, Level::Medium, Level::Hard]),
        (rows, cols) in prop_oneof![(1..5_u64, 1..5_u64), (Just(1), 1..30_u64), (1..30_u64, Just(1))],
        treasures: prop::sample::Index,
        seed: u64,
    ) {
        let treasures = treasures.index((rows * cols) as usize) as u64 + 1;
        let game = played_by(level, seeded_field(variant, rows, cols, treasures, seed));
        prop_assert_eq!(game.seen().ending(), Some(Ending::Won));
        let review = review_of(&game);
        let Account { par, usual, cost, .. } = review.account();
        prop_assert!((treasures..=rows * cols).contains(&par.into()));
        prop_assert!((treasures as f64..=(rows * cols) as f64).contains(&usual.into()));
        let sum = |figure: fn(&MoveReview) -> f32| f64::from(review.moves().map(figure).sum::<f32>());
        prop_assert!((sum(|it| it.choice.cost) - f64::from(cost)).abs() < 0.06);
        prop_assert!((sum(|it| it.luck) - f64::from(review.account().luck())).abs() < 0.11);
        prop_assert!(review.moves().all(|it| (0.0..=1.0 - it.choice.chance).contains(&it.choice.cost)));
    }
}
