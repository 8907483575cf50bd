use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::counting::LayoutCounts;
use super::*;
use crate::coach::tests::*;
use crate::coach::{self, Cancel, Position};
use crate::game::{Board, Cell, Deal, FieldLayout, Game, Tile, Variant};
use crate::testing::seeded;

fn field_of(game: &Game) -> &Field {
    let Board::Field(field) = &game.seen().board else { panic!("a hunt") };
    field
}

/// `game` after up to `digs` random digs, short of its last treasure.
fn dug_at_random(mut game: Game, digs: usize, seed: u64) -> Game {
    let grid = game.seen().grid();
    for cell in Dealer::new(seed, 1).draw(grid.cells().collect(), digs.min(grid.area())) {
        let mut next = game.clone();
        if next.play(Move::Dig(cell)).is_ok() && !next.is_over() {
            game = next;
        }
    }
    game
}

fn every_layout(field: &Field) -> impl Iterator<Item = FieldLayout> + use<> {
    let (grid, treasures) = (field.grid(), u32::from(field.setting().treasures()));
    (0..1_u32 << grid.area()).filter(move |set| set.count_ones() == treasures).map(move |set| {
        let cells = grid.cells().filter(|&cell| (set >> grid.index(cell)) & 1 == 1).collect();
        FieldLayout::new(grid.rows().into(), grid.cols().into(), cells).unwrap()
    })
}

/// By brute force, the layouts on which the same digs show the same, each with its game.
fn lookalikes(game: &Game) -> Vec<(FieldLayout, Game)> {
    let replay = |layout: FieldLayout| {
        let deal = Deal::Field(field_of(game).variant(), layout.clone());
        Some((layout, Game::replay(deal, &game.record().moves).ok()?))
    };
    let replays = every_layout(field_of(game)).filter_map(replay);
    replays.filter(|(_, other)| other.seen() == game.seen()).collect()
}

fn small_game() -> impl Strategy<Value = Game> {
    let shape = prop::sample::select(&[(1, 9), (2, 6), (3, 3), (3, 4), (3, 5), (7, 2)]);
    (prop::sample::select(&VARIANTS), shape, 1..6_u64, 0..7_usize, any::<u64>()).prop_map(
        |(variant, (rows, cols), treasures, digs, seed)| {
            dug_at_random(seeded_field(variant, rows, cols, treasures, seed), digs, seed)
        },
    )
}

fn constraints_of(game: &Game) -> Constraints {
    Constraints::read(field_of(game), &mut Budget::new(&Cancel::default())).unwrap()
}

fn counts_of(constraints: &Constraints) -> LayoutCounts {
    LayoutCounts::count(constraints, usize::MAX, &mut Budget::new(&Cancel::default())).unwrap()
}

fn mean_gap(a: &[Option<f32>], b: &[Option<f32>]) -> f32 {
    let gaps: Vec<f32> = a.iter().zip(b).filter_map(|(&a, &b)| Some((a? - b?).abs())).collect();
    gaps.iter().sum::<f32>() / gaps.len() as f32
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn odds_are_those_of_brute_force(game in small_game()) {
        let (odds, fitting, field) = (odds_for(&game), lookalikes(&game), field_of(&game));
        prop_assert!(odds.exact);
        for (cell, chance) in field.grid().cells().zip(odds.chances) {
            prop_assert_eq!(chance.is_some(), field.tile(cell) == Some(Tile::Closed));
            let Some(chance) = chance else { continue };
            let hits = fitting.iter().filter(|(layout, _)| layout.treasures().contains(&cell)).count();
            prop_assert!((chance - hits as f32 / fitting.len() as f32).abs() < 1e-5);
            prop_assert_eq!((chance == 0.0, chance == 1.0), (hits == 0, hits == fitting.len()));
        }
        let mut listed = counts_of(&constraints_of(&game)).list();
        listed.iter_mut().for_each(|layout| layout.sort_unstable());
        listed.sort();
        listed.dedup();
        prop_assert_eq!(listed.len(), fitting.len());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_hint_tells_the_chance_over_all_layouts_that_look_the_same(game in small_game()) {
        let (hint, twins) = (hint_for(&game), lookalikes(&game));
        let Move::Dig(cell) = hint.play else { panic!("a step") };
        let hits = twins.iter().filter(|(layout, _)| layout.treasures().contains(&cell)).count();
        prop_assert_eq!(field_of(&game).tile(cell), Some(Tile::Closed));
        prop_assert!((hint.chance - hits as f32 / twins.len() as f32).abs() < 1e-5);
        prop_assert_eq!(matches!(hint.why, Why::Forced { .. } | Why::Certain), hits == twins.len());
    }

    #[test]
    fn a_wasted_dig_could_not_hit_and_a_miss_that_rules_nothing_out_is_wasted(game in small_game()) {
        let Some((&Move::Dig(cell), earlier)) = game.record().moves.split_last() else { return Ok(()) };
        let before = Game::replay(game.record().deal.clone(), earlier).unwrap();
        let is_miss = field_of(&game).tile(cell) != Some(Tile::Treasure);
        let verdict = judge(field_of(&before), cell, &mut Budget::new(&Cancel::default()));
        let (wasted, possible) = (verdict.unwrap().choice.is_wasted(), lookalikes(&before));
        prop_assert!(wasted || !is_miss || possible.len() > lookalikes(&game).len());
        let hits = |mut twin: Game| twin.play(Move::Dig(cell)).unwrap().outcome.as_str() == "treasure";
        prop_assert!(!wasted || !possible.into_iter().any(|(_, twin)| hits(twin)));
    }

    #[test]
    fn odds_sum_to_the_treasures_left(
        variant in prop::sample::select(&VARIANTS),
        (rows, cols) in (1..30_u64, 1..30_u64),
        (treasures, digs, seed) in any::<(prop::sample::Index, prop::sample::Index, u64)>(),
    ) {
        let area = (rows * cols) as usize;
        let game = seeded_field(variant, rows, cols, treasures.index(area) as u64 / 2 + 1, seed);
        let game = dug_at_random(game, digs.index(area) / 2, seed);
        let sum: f32 = odds_for(&game).chances.into_iter().flatten().sum();
        prop_assert!((sum - f32::from(field_of(&game).left())).abs() < 0.01);
    }
}

#[test]
fn hints_reach_the_optimum_on_three_by_three() {
    let total = |variant| -> u32 {
        let layouts = every_layout(field_of(&seeded_field(variant, 3, 3, 3, 0)));
        let games = layouts.map(|layout| Game::new(Deal::Field(variant, layout)));
        games.map(|game| played_by(Level::Hard, game).seen().score()).sum()
    };
    assert_eq!(VARIANTS.map(total), [438, 478]);
}

#[test]
fn luck_is_nothing_on_average_even_for_a_careless_player() {
    for variant in VARIANTS {
        let lucks = every_layout(field_of(&seeded_field(variant, 2, 5, 2, 0))).map(|layout| {
            let mut game = Game::new(Deal::Field(variant, layout));
            for cell in game.seen().grid().cells() {
                game.play(Move::Dig(cell)).ok();
            }
            f64::from(review_of(&game).account().luck())
        });
        let lucks: Vec<f64> = lucks.collect();
        assert!((lucks.iter().sum::<f64>() / lucks.len() as f64).abs() < 0.1, "{lucks:?}");
        assert!(lucks.iter().any(|&luck| luck > 1.0));
    }
}

#[test]
fn a_forced_treasure_names_its_number() {
    let hint = hint_for(&dug(laid_out(Variant::Dig, 1, 9, &[(0, 1), (0, 7)]), &[(0, 0)]));
    assert_eq!((hint.play, hint.chance), (Move::Dig(Cell::new(0, 1)), 1.0));
    assert_eq!(hint.why, Why::Forced { clue: Cell::new(0, 0), shows: 1 });
}

#[test]
fn drawn_layouts_are_equally_likely() {
    for variant in VARIANTS {
        let game = laid_out(variant, 3, 5, &[(0, 1), (2, 2), (2, 4)]);
        let counts = counts_of(&constraints_of(&dug(game, &[(1, 0), (1, 2)])));
        let layouts = counts.list().len();
        let mut draws = BTreeMap::<_, u32>::new();
        let (mut layout, mut dealer) = (Vec::new(), Dealer::new(1, 1));
        for _ in 0..400 * layouts {
            counts.draw(&mut layout, &mut dealer);
            layout.sort_unstable();
            *draws.entry(layout.clone()).or_default() += 1;
        }
        assert!(layouts > 10 && draws.len() == layouts);
        assert!(draws.values().all(|count| count.abs_diff(400) < 80), "{draws:?}");
    }
}

#[test]
fn estimates_come_near_the_exact_odds_and_claim_no_false_proof() {
    let cancel = Cancel::default();
    for (variant, treasures, digs) in [(Variant::Dig, 35, 45), (Variant::Hotcold, 20, 30)] {
        let constraints =
            constraints_of(&dug_at_random(seeded_field(variant, 12, 12, treasures, 1), digs, 1));
        let exact = counts_of(&constraints).chances(&constraints);
        let sample = LayoutCounts::count(&constraints, 20, &mut Budget::new(&cancel)).unwrap();
        assert!(!sample.exact);
        let propagation =
            propagation::chances(&constraints, 24, &mut Budget::new(&cancel)).unwrap();
        for estimate in [sample.chances(&constraints), propagation] {
            assert!(mean_gap(&estimate, &exact) < 0.04, "{}", mean_gap(&estimate, &exact));
            let mut proofs =
                estimate.iter().zip(&exact).filter(|(c, _)| matches!(c, Some(0.0 | 1.0)));
            assert!(proofs.all(|(claimed, exact)| claimed == exact));
        }
    }
}

#[test]
fn the_largest_board_gets_advice_however_tangled() {
    for (variant, treasures, digs) in
        [(Variant::Dig, 3000, 4000), (Variant::Hotcold, 300, 800), (Variant::Dig, 10_000, 0)]
    {
        let mut game = dug_at_random(seeded_field(variant, 100, 100, treasures, 1), digs, 1);
        let sum: f64 = odds_for(&game).chances.into_iter().flatten().map(f64::from).sum();
        assert!((sum - f64::from(field_of(&game).left())).abs() < 0.05);
        assert!(game.play(hint_for(&game).play).is_ok());
    }
}

#[test]
fn a_hurried_coach_still_beats_digging_at_random() {
    for variant in VARIANTS {
        let start = seeded_field(variant, 30, 30, 120, 1);
        let (mut game, cancel) = (start.clone(), Cancel::default());
        while !game.is_over() {
            for dig in next_digs(field_of(&game), true, &mut Budget::new(&cancel)).unwrap() {
                game.play(dig).ok();
            }
        }
        assert!(3 * game.seen().score() < 2 * dug_at_random(start, 900, 1).seen().score());
    }
}

fn needing(game: &Game, needs: u16) -> Position {
    Position { needs: Some(needs), ..Position::of(game) }
}

fn duel_dig(game: &Game, needs: u16, seed: u64) -> Cell {
    let dig = coach::bot_move(Level::Hard, &needing(game, needs), seed, &Cancel::default());
    game.seen().cell_of(dig.unwrap()).unwrap()
}

#[test]
fn a_duellist_makes_the_dig_whose_miss_tells_least() {
    // A miss at either end would show where the treasure is.
    let game = laid_out(Variant::Dig, 1, 3, &[(0, 0)]);
    assert_eq!(duel_dig(&game, 1, 0), Cell::new(0, 1));
}

#[test]
fn a_duellist_takes_a_certain_treasure() {
    let game = dug(laid_out(Variant::Dig, 1, 9, &[(0, 1), (0, 5), (0, 7)]), &[(0, 0)]);
    assert_eq!(duel_dig(&game, 2, 0), Cell::new(0, 1));
}

#[test]
fn a_duellist_begins_away_from_the_edges_where_openings_are_likely() {
    let game = seeded_field(Variant::Dig, 9, 9, 21, 0);
    let firsts: BTreeSet<Cell> = (0..4).map(|seed| duel_dig(&game, 11, seed)).collect();
    assert!(
        firsts.iter().all(|&cell| game.seen().grid().neighbours(cell).count() == 8),
        "{firsts:?}"
    );
    assert!(firsts.len() > 1, "it always begins alike");
}

#[test]
fn a_duellist_finds_a_dig_on_the_largest_board_unless_it_is_cancelled() {
    let mut game = dug_at_random(seeded_field(Variant::Dig, 100, 100, 2501, 1), 3, 1);
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(coach::bot_move(Level::Hard, &needing(&game, 1251), 0, &cancel), None);
    game.play(Move::Dig(duel_dig(&game, 1251, 0))).unwrap();
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_duellist_digs_a_closed_cell_whatever_the_score(game in small_game(), needs: prop::sample::Index) {
        let needs = needs.index(field_of(&game).left().into()) as u16 + 1;
        prop_assert!(field_of(&game).tile(duel_dig(&game, needs, 0)).is_some_and(Tile::is_closed));
    }
}
