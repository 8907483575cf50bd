use std::time::Duration;

use super::*;
use crate::game::{Direction, Move};
use crate::testing::peer;

#[test]
fn everything_comes_back_as_it_was_stored_and_a_backup_has_all_but_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let (file, copy) = (data_file(folder.path()), folder.path().join("copy"));
    let at = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000);
    let moves =
        [Direction::ALL.map(Move::Step).to_vec(), vec![Move::Dig(Cell::new(99, 0))]].concat();
    let record = Record { deal: format!("hunt seed {}", u64::MAX).parse().unwrap(), moves };
    let name = "Õ'); DROP TABLE results".to_owned();
    let result =
        StoredResult { id: 7, kind: Kind::Hunt, score: 5, name: name.clone(), at, cleared: true };
    let (code, marks) = ("ABCDEFGH23".into(), vec![Cell::new(1, 2)]);
    let game = StoredGame {
        code,
        session: 3,
        peer: peer(1),
        name,
        since: at,
        ranked: true,
        record: record.clone(),
        marks,
    };

    let (mut database, _) = Database::open(&file).unwrap();
    database.apply(vec![Change::Add(result.clone(), record.clone())]).unwrap();
    database.set_games(vec![game.clone()]).unwrap();
    database.set_banned(peer(9).ip(), true).unwrap();
    Database::back_up(&file, &copy).unwrap();
    drop(database);

    let mut expected =
        Contents { results: vec![result], games: vec![game], bans: vec![peer(9).ip()] };
    let (database, contents) = Database::open(&file).unwrap();
    assert_eq!(contents, expected);
    assert_eq!((database.record(7).unwrap(), database.record(8).unwrap()), (Some(record), None));
    expected.games.clear();
    assert_eq!(Database::open(&copy).unwrap().1, expected);
}

#[test]
fn a_row_that_cannot_be_read_stops_the_opening() {
    let folder = tempfile::tempdir().unwrap();
    let file = data_file(folder.path());
    drop(Database::open(&file).unwrap());
    let insert = "INSERT INTO results VALUES (1, 'chess', 1, 'Ada', 0, 0, 'chess', x'')";
    rusqlite::Connection::open(&file).unwrap().execute(insert, []).unwrap();
    assert!(Database::open(&file).err().unwrap().to_string().contains("is corrupt"));
}
