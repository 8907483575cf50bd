use std::collections::{BTreeSet, HashMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn field(game: &Game) -> &Field {
    let Board::Field(field) = &game.seen.board else { panic!("not a field") };
    field
}

fn treasures(game: &Game) -> Vec<Cell> {
    let Hidden::Field(solution) = &game.hidden else { panic!("not a field") };
    let found =
        |&cell: &Cell| field(game).clone().dig(cell, solution) == Ok(Outcome::Treasure(cell));
    game.seen.grid().cells().filter(found).collect()
}

fn hunt_layout(seed: u64) -> HuntLayout {
    let Hidden::Hunt(layout) = Game::new(Deal::Seeded(Kind::Hunt, seed)).hidden else { panic!() };
    layout
}

fn dealt(variant: Variant, rows: u64, cols: u64, count: u64, seed: u64) -> Game {
    Game::new(Deal::Seeded(Kind::Field(variant, Setting::new(rows, cols, count).unwrap()), seed))
}

fn example_hunt() -> [(Cell, Cell); 5] {
    [[0, 2, 1, 3], [4, 1, 5, 1], [8, 3, 9, 3], [8, 7, 9, 7], [1, 8, 0, 8]]
        .map(|[a, b, c, d]| (Cell::new(a, b), Cell::new(c, d)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn clues_and_openings_match_a_naive_model(
        variant in prop::sample::select(vec![Variant::Dig, Variant::Hotcold]),
        (rows, cols, count) in (1..9u64, 1..9u64, 1..9u64),
        seed: u64,
        digs in prop::collection::vec((0..9u8, 0..9u8), 0..40),
    ) {
        let mut game = dealt(variant, rows, cols, count.min(rows * cols), seed);
        let (grid, treasures) = (game.seen.grid(), treasures(&game));
        let shows = |cell: Cell| match variant {
            _ if treasures.contains(&cell) => Tile::Treasure,
            Variant::Dig => Tile::Clue(treasures.iter().filter(|t| t.touches(cell)).count() as u8),
            Variant::Hotcold => Tile::Clue(treasures.iter().map(|t| t.distance(cell)).min().unwrap()),
        };
        let (mut open, mut paid) = (BTreeSet::new(), 0);
        for cell in digs.into_iter().map(|(row, col)| Cell::new(row, col)) {
            let over = treasures.iter().all(|t| open.contains(t));
            let legal = !over && grid.contains(cell) && open.insert(cell);
            prop_assert_eq!(game.play(Move::Dig(cell)).is_ok(), legal);
            paid += u32::from(legal);
            while let Some(next) = grid.cells().find(|c| {
                !open.contains(c) && open.iter().any(|&o| o.touches(*c) && shows(o) == Tile::Clue(0))
            }) {
                open.insert(next);
            }
            let expected: Vec<Tile> =
                grid.cells().map(|c| if open.contains(&c) { shows(c) } else { Tile::Closed }).collect();
            prop_assert_eq!(field(&game).tiles(), expected);
            prop_assert_eq!(game.seen.score(), paid);
        }
    }

    #[test]
    fn every_dealt_hunt_keeps_the_rules(seed: u64) {
        let (diamonds, guards): (Vec<Cell>, Vec<Cell>) = hunt_layout(seed).pairs().unzip();
        let cells: HashSet<_> = diamonds.iter().chain(&guards).chain([&Hunt::START]).collect();
        prop_assert_eq!(cells.len(), 11);
        prop_assert!(diamonds.iter().zip(&guards).all(|(d, g)| d.touches(*g) && Hunt::GRID.contains(*g)));

        // A search over the hunter's cell and haul, which shares nothing with the dealer's.
        let (mut reached, mut steps) = (HashSet::from([(Hunt::START, 0u8)]), 0);
        let mut frontier = vec![(Hunt::START, 0u8)];
        while frontier.iter().all(|&(_, haul)| haul != 0b11111) {
            prop_assert!(!frontier.is_empty());
            steps += 1;
            frontier = frontier
                .iter()
                .flat_map(|&(cell, haul)| Direction::ALL.map(|to| Some((Hunt::GRID.step(cell, to)?, haul))))
                .flatten()
                .filter(|(cell, _)| !guards.contains(cell))
                .map(|(cell, haul)| (cell, haul | diamonds.iter().position(|&d| d == cell).map_or(0, |i| 1 << i)))
                .filter(|&state| reached.insert(state))
                .collect();
        }
        prop_assert!((21..=23).contains(&steps), "{steps} steps");
    }
}

#[test]
fn every_layout_is_equally_likely() {
    let mut counts = HashMap::new();
    for seed in 0..16_800 {
        *counts.entry(treasures(&dealt(Variant::Dig, 3, 3, 3, seed))).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 84);
    let chi_square: f64 = counts.values().map(|n: &f64| (n - 200.0).powi(2) / 200.0).sum();
    // The 99.9th percentile at 83 degrees of freedom.
    assert!(chi_square < 128.6, "{chi_square}");
}

#[test]
fn seeds_deal_the_same_boards_for_good() {
    let list = |game: &Game| treasures(game).iter().map(|c| format!(" {c}")).collect::<String>();
    let mut boards = String::new();
    for seed in [0, 1234, u64::MAX] {
        for kind in Kind::standard() {
            let mut game = Game::new(Deal::Seeded(kind, seed));
            boards += &format!("{}\n", game.record.deal);
            if kind == Kind::Hunt {
                boards += &format!("  {}\n", Deal::Hunt(hunt_layout(seed)));
            }
            while kind != Kind::Hunt && !game.is_over() {
                boards += &format!("  {}:{}\n", field(&game).setting(), list(&game));
                treasures(&game).into_iter().for_each(|c| drop(game.play(Move::Dig(c)).unwrap()));
            }
        }
    }
    insta::assert_snapshot!(boards);
}

#[test]
fn the_largest_board_opens_in_one_dig_and_can_be_full() {
    let layout = FieldLayout::new(100, 100, vec![Cell::new(99, 99)]).unwrap();
    let game =
        Game::replay(Deal::Field(Variant::Dig, layout), &[Move::Dig(Cell::new(0, 0))]).unwrap();
    assert_eq!(field(&game).tiles().iter().filter(|tile| tile.is_closed()).count(), 1);

    let mut full = dealt(Variant::Hotcold, 100, 100, 10_000, 1);
    for cell in full.seen.grid().cells() {
        assert_eq!(full.play(Move::Dig(cell)).unwrap().outcome, Outcome::Treasure(cell));
    }
    assert_eq!(full.seen.ending(), Some(Ending::Won));
}

#[test]
fn a_mark_is_free_and_does_not_stop_a_dig() {
    let mut game = dealt(Variant::Dig, 3, 3, 3, 1);
    let cell = Cell::new(1, 1);
    assert_eq!([(); 3].map(|()| game.toggle_mark(cell).unwrap()), [true, false, true]);
    assert_eq!((game.seen.score(), game.marks()), (0, vec![cell]));
    game.play(Move::Dig(cell)).unwrap();
    assert_eq!(game.toggle_mark(cell), Err(MoveError::AlreadyOpen(cell)));
}

#[test]
fn a_hunt_is_lost_at_the_step_limit_and_only_then_disclosed() {
    let mut game = Game::new(Deal::Hunt(HuntLayout::new(example_hunt()).unwrap()));
    let shown = |seen: &Seen| matches!(&seen.board, Board::Hunt(hunt) if hunt.layout().is_some());
    for to in [Direction::Right, Direction::Left].into_iter().cycle().take(10_000) {
        assert!(!shown(&game.disclosed()));
        game.play(Move::Step(to)).unwrap();
    }
    assert_eq!(game.seen.ending(), Some(Ending::Lost));
    assert!(shown(&game.disclosed()) && !shown(game.seen()));
}

#[test]
fn a_hunt_laid_by_hand_must_keep_the_rules() {
    let with = |changes: &[[u8; 4]]| {
        let mut pairs = example_hunt();
        for (pair, &[a, b, c, d]) in pairs.iter_mut().zip(changes) {
            *pair = (Cell::new(a, b), Cell::new(c, d));
        }
        HuntLayout::new(pairs).unwrap_err()
    };
    assert_eq!(with(&[[9, 9, 10, 9]]), LayoutError::OffBoard(Hunt::GRID));
    assert_eq!(with(&[[4, 2, 4, 1]]), LayoutError::Shared(Cell::new(4, 1)));
    assert_eq!(with(&[[2, 3, 2, 4]]), LayoutError::OnStart(Hunt::START));
    assert_eq!(with(&[[0, 2, 2, 2]]), LayoutError::GuardAway(Cell::new(2, 2)));
    assert_eq!(with(&[[0, 0, 0, 1], [1, 1, 1, 0]]), LayoutError::Unreachable(Cell::new(0, 0)));
}
