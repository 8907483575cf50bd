use std::time::Duration;

use super::*;
use crate::game::{Cell, Direction, Ending, Game, Kind, Move};
use crate::ids::GameId;
use crate::leaderboard::{MAX_TABLES, Scope};
use crate::matches::{Act, Finished, GameEntry, KeptGame, Parked, Play, Stakes};
use crate::players::{Member, Name, ResumeCode, Who};
use crate::testing::{DAWN, START, dice, guest, peer};

fn commit(
    database: &mut Database,
    max_games: u64,
    changes: impl IntoIterator<Item = Change>,
) -> Committed {
    let journal = Journal::new(CommitStamp::default());
    journal.write(changes);
    database.commit(&journal.take().unwrap(), CommitStamp::default(), DAWN, max_games).unwrap()
}

fn win(id: u64, kind: Kind, score: usize) -> Change {
    let game = Game::new(crate::game::Deal::Seeded(kind, 0));
    let mut won =
        Play::new(Some(GameId(id)), Stakes::Ranked, game, START).finished(&guest(1), START);
    won.record.moves = vec![Move::Dig(Cell::default()); score];
    (won.ending, won.score) = (Some(Ending::Won), score as u32);
    Change::Game(GameEntry::Ended(Box::new(won)))
}

/// A kind of its own for each number. The boards are small, since a test deals thousands.
fn nth_kind(n: u64) -> Kind {
    format!("dig {} {} {}", 9 + n / 800, 9 + n / 80 % 10, 1 + n % 80).parse().unwrap()
}

fn open_game(id: u64, deal: &str) -> KeptGame {
    let play = Play::new(Some(GameId(id)), Stakes::Ranked, Game::new(deal.parse().unwrap()), START);
    let who = Who { name: Name::trusted("Õ'); DROP TABLE record"), ..guest(id) };
    play.parked(
        &who,
        ResumeCode::random(&mut dice(id)),
        Parked { since: START + Duration::from_millis(1), last_move: START },
    )
}

fn entries(game: &KeptGame) -> impl Iterator<Item = Change> {
    let acts = game.acts.iter().map(|&act| GameEntry::Acted(game.open.id.unwrap(), act));
    [GameEntry::Changed(Box::new(game.open.clone()))].into_iter().chain(acts).map(Change::Game)
}

#[test]
fn everything_comes_back_as_it_was_stored_and_a_backup_has_all_but_the_open_games() {
    let folder = tempfile::tempdir().unwrap();
    let (file, copy) = (data_file(folder.path()), folder.path().join("copy"));
    let mut game = open_game(1, &format!("hunt seed {}", u64::MAX));
    let (corner, steps) = (Cell::new(99, 99), Direction::ALL.map(|to| Act::Move(Move::Step(to))));
    game.acts = [&steps[..], &[Act::Mark(corner, true), Act::Move(Move::Dig(corner))]].concat();
    let (mut database, _) = Database::open(&file).unwrap();
    let others = [win(2, Kind::Hunt, 5), Change::Ban(peer(9).ip(), true)];
    let tables = commit(&mut database, 0, entries(&game).chain(others)).tables;
    Database::back_up(&file, &copy).unwrap();
    drop(database);

    for (file, open_games) in [(file, vec![game]), (copy, vec![])] {
        let (database, contents) = Database::open(&file).unwrap();
        assert_eq!(
            (&contents.tables, contents.open_games, contents.bans),
            (&tables, open_games, vec![peer(9).ip()])
        );
        assert_eq!(database.game(GameId(2)).unwrap().unwrap().record.moves.len(), 5);
    }
}

#[test]
fn the_journal_stays_small_however_much_is_marked_and_played() {
    let (mut database, _) = Database::in_memory().unwrap();
    let mut game = open_game(1, "dig 2 2 at 1,1");
    let toggles = |cell: Cell| [Act::Mark(cell, false), Act::Mark(cell, true)].repeat(50_000);
    for acts in [
        toggles(Cell::new(0, 1)),
        vec![Act::Move(Move::Dig(Cell::new(0, 0)))],
        toggles(Cell::new(1, 0)),
    ] {
        game.acts = acts;
        let ended = (0..50_000).map(|_| Change::Game(GameEntry::Acted(GameId(2), game.acts[0])));
        commit(&mut database, 0, entries(&game).chain(ended));
    }
    let size = "SELECT sum(length(acts)) FROM journal";
    assert_eq!(database.0.query_one(size, [], |row| row.get(0)), Ok(8 + 4 + 3 * 2));
    let play = database.stored_state().unwrap().open_games.remove(0).into_play();
    assert_eq!(
        (play.seen().score(), play.game().marks()),
        (1, vec![Cell::new(0, 1), Cell::new(1, 0)])
    );
}

#[test]
fn past_the_limit_the_oldest_games_go_but_none_of_a_top_ten() {
    let (mut database, _) = Database::in_memory().unwrap();
    for id in 1..=30 {
        commit(&mut database, 15, [win(id, Kind::Hunt, if id == 12 { 1 } else { 5 })]);
    }
    let kept = (1..=30).filter(|&id| database.game(GameId(id)).unwrap().is_some());
    assert!(kept.eq((1..=9).chain([12]).chain(26..=30)));
}

#[test]
fn past_the_limit_guests_games_go_first_then_programs_then_those_of_whoever_has_most() {
    let (mut database, _) = Database::in_memory().unwrap();
    let (few, many, program, visitor) = (1, 2, 3, 4);
    let member = |id: u64| {
        let Who { id, name, .. } = guest(id);
        let member = Some(Member {
            id,
            name: name.clone(),
            is_program: id.0 == program,
            class: None,
            full_name: None,
        });
        let state = String::new();
        Change::Player(Box::new(PlayerRow { id, key: None, name, watchable: true, member, state }))
    };
    let practice = |(id, player): (u64, u64)| {
        let Change::Game(GameEntry::Ended(game)) = win(id, Kind::Hunt, 1) else { unreachable!() };
        let game = Finished { who: guest(player), stakes: Stakes::Practice, ..*game };
        Change::Game(GameEntry::Ended(Box::new(game)))
    };
    let games = (1..).zip([few, few, many, many, many, many, program, program, visitor, visitor]);
    // One registers only after playing.
    commit(&mut database, 0, [member(few), member(program)].into_iter().chain(games.map(practice)));
    commit(&mut database, 0, [member(many)]);
    for (max_games, kept) in [
        (9, &[1, 2, 3, 4, 5, 6, 7, 8, 10][..]),
        (7, &[1, 2, 3, 4, 5, 6, 8]),
        (4, &[1, 2, 5, 6]),
        (2, &[2, 6]),
    ] {
        commit(&mut database, max_games, [Change::Heartbeat]);
        let left = (1..=10).filter(|&id| database.game(GameId(id)).unwrap().is_some());
        assert_eq!(left.collect::<Vec<u64>>(), kept);
    }
}

#[test]
fn past_the_limit_only_standard_games_get_a_table() {
    let (mut database, _) = Database::in_memory().unwrap();
    let most = MAX_TABLES as u64;
    assert_eq!(
        commit(&mut database, 0, (0..=most).map(|n| win(n, nth_kind(n), 1))).tables.len(),
        MAX_TABLES
    );
    assert_eq!(
        commit(&mut database, 0, [win(most + 1, Kind::Hunt, 1), win(most + 2, nth_kind(0), 1)])
            .tables
            .len(),
        2
    );
    commit(&mut database, 0, [Change::Clear(Scope::All), win(most + 3, nth_kind(most), 1)]);
    assert_eq!(database.tables().unwrap().len(), 1);
}

#[test]
fn games_that_are_given_up_make_only_so_many_tables() {
    let given_up = |n: u64| {
        let Change::Game(GameEntry::Ended(game)) = win(n, nth_kind(n), 1) else { unreachable!() };
        let game = Finished { stakes: Stakes::Counted, ending: None, ..*game };
        Change::Game(GameEntry::Ended(Box::new(game)))
    };
    let (mut database, _) = Database::in_memory().unwrap();
    commit(&mut database, 0, (0..MAX_TABLES as u64 + 5).map(given_up));
    assert_eq!(database.value("SELECT count(*) FROM tables", []), Ok(MAX_TABLES));
}

#[test]
fn players_with_no_game_are_bounded_and_the_others_stay() {
    let (mut database, _) = Database::in_memory().unwrap();
    let player = |id: u64| {
        let Who { id, name, .. } = guest(id);
        Change::Player(Box::new(PlayerRow {
            member: None,
            id,
            key: None,
            name,
            watchable: true,
            state: String::new(),
        }))
    };
    commit(&mut database, 0, (1..=100_003).map(player).chain([win(1, Kind::Hunt, 1)]));
    let left = "SELECT count(*), min(id), min(id) FILTER (WHERE id > 1) FROM players";
    assert_eq!(database.0.query_one(left, [], |row| row.try_into()), Ok((100_001, 1, 4)));
}

#[test]
fn a_commit_asks_macos_to_empty_the_drives_cache() {
    let folder = tempfile::tempdir().unwrap();
    let file = data_file(folder.path());
    let (first, _) = Database::open(&file).unwrap();
    for database in [first, Database::open_again(&file).unwrap()] {
        assert_eq!(database.value("PRAGMA fullfsync", []), Ok(true));
    }
}

#[test]
fn a_row_that_cannot_be_read_stops_the_opening() {
    let folder = tempfile::tempdir().unwrap();
    let file = data_file(folder.path());
    let (database, _) = Database::open(&file).unwrap();
    database.0.execute("INSERT INTO tables VALUES ('chess', 1, NULL, 1)", []).unwrap();
    drop(database);
    assert!(Database::open(&file).err().unwrap().to_string().contains("is corrupt"));
}

/// Returns every table's and view's columns in their order, and every index with its columns.
fn layout(database: &Database) -> Vec<String> {
    let query =
        "SELECT concat_ws(' ', object.name, cid, it.name, it.type, \"notnull\", dflt_value, pk)
        FROM sqlite_schema AS object, pragma_table_info(object.name) AS it
        WHERE object.name != 'sqlite_sequence'
        UNION ALL SELECT concat_ws(' ', object.name, seqno, it.name)
        FROM sqlite_schema AS object, pragma_index_info(object.name) AS it ORDER BY 1";
    database.column(query, []).unwrap()
}

#[test]
fn a_migrated_file_has_the_same_tables_as_a_new_one() {
    let (new, _) = Database::in_memory().unwrap();
    for fixture in [
        &include_bytes!("../../tests/fixtures/format-1.db")[..],
        include_bytes!("../../tests/fixtures/format-6.db"),
        include_bytes!("../../tests/fixtures/format-7.db"),
        include_bytes!("../../tests/fixtures/format-8.db"),
        include_bytes!("../../tests/fixtures/format-9.db"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = data_file(folder.path());
        std::fs::write(&file, fixture).unwrap();
        let (migrated, _) = Database::open(&file).unwrap();
        assert_eq!(layout(&migrated), layout(&new));
    }
}
