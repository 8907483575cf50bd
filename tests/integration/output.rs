//! Where the shell's lists go: into a pager that is left open, or into a file.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use crate::support::{PATIENCE, Process, complaint, disk, printed, treasured};

/// The rows of these games are far more than a pipe and the shell's own buffer hold.
const GAMES: usize = 30_000;

fn with_many_games(folder: &Path) {
    let mut server = Process::start(folder);
    server.script("Ada").win_row(2);
    server.stop();
    let copies = format!(
        "WITH RECURSIVE ids(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM ids WHERE n < {GAMES})
         INSERT INTO record (id, turn, player, name, kind, stakes, score, started, ended, deal, moves)
         SELECT n, n, player, name, kind, 'practice', score, started, ended, deal, moves FROM ids, record;
         UPDATE tally SET games = {GAMES}, recorded = {GAMES}"
    );
    disk::open(folder).execute_batch(&copies).unwrap();
}

/// It has shown the heading, and waits.
struct Pager(Child, BufReader<ChildStdout>);

impl Pager {
    fn open(folder: &Path, limits: Option<&str>) -> Self {
        let mut games =
            treasured(folder, limits).arg("games").stdout(Stdio::piped()).spawn().unwrap();
        let mut rows = BufReader::new(games.stdout.take().unwrap());
        rows.read_line(&mut String::new()).unwrap();
        Self(games, rows)
    }

    fn assert_has_every_game(mut self) {
        let id = |row: String| row.split_whitespace().next().unwrap().parse::<usize>().unwrap();
        assert!(self.1.lines().map(Result::unwrap).map(id).eq(1..=GAMES));
        assert!(self.0.wait().unwrap().success());
    }
}

fn until(what: &str, has_happened: impl Fn() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < PATIENCE, "{what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_server_that_starts_and_prunes_meanwhile_changes_no_row() {
    let folder = tempfile::tempdir().unwrap();
    with_many_games(folder.path());
    let pager = Pager::open(folder.path(), None);
    let mut server = Process::hosted(folder.path(), &["--max-games=100"]);
    server.script("Bob").win_row(2);
    disk::open(folder.path()).execute_batch("DELETE FROM record; VACUUM").unwrap();
    assert!(server.stop().0.success());
    pager.assert_has_every_game();
}

#[test]
fn a_pager_does_not_hold_the_log_which_shrinks_again() {
    let folder = tempfile::tempdir().unwrap();
    with_many_games(folder.path());
    let _server = Process::start(folder.path());
    let pager = Pager::open(folder.path(), None);
    let flood = "PRAGMA wal_autocheckpoint = 0; CREATE TABLE flood AS SELECT zeroblob(20000000)";
    disk::open(folder.path()).execute_batch(flood).unwrap();
    let log = folder.path().join("data/treasured.db-wal");
    until("the log stays large", || log.metadata().unwrap().len() < 5 << 20);
    pager.assert_has_every_game();
}

#[test]
fn a_pager_gets_every_row_where_there_is_no_room_for_them_to_wait() {
    let folder = tempfile::tempdir().unwrap();
    with_many_games(folder.path());
    for limit in ["-f 0", "-f 200"] {
        Pager::open(folder.path(), Some(limit)).assert_has_every_game();
    }
}

#[test]
fn the_ending_of_the_file_picks_the_format_of_every_list() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    server.script("Ada").win_row(2);
    let shell = |line: String| printed(treasured(folder.path(), None).args(line.split(' ')));
    for (number, list) in
        ["scores", "games", "games 1", "report", "players", "players list"].into_iter().enumerate()
    {
        let saved = |ending: &str| {
            assert_eq!(shell(format!("{list} --output {number}.{ending}")), "");
            let file = folder.path().join(format!("{number}.{ending}"));
            assert_eq!(disk::mode(&file), 0o600);
            fs::read(file).unwrap()
        };
        for (ending, format) in [("txt", "text"), ("json", "json"), ("CSV", "csv")] {
            assert_eq!(
                saved(ending),
                shell(format!("{list} --format {format}")).as_bytes(),
                "{list}"
            );
        }
        let workbook = saved("xlsx");
        assert!(workbook.starts_with(b"PK") && disk::holds(&workbook, "sheet1.xml"), "{list}");
    }
    shell("scores --format json --output top".into());
    assert!(fs::read(folder.path().join("top")).unwrap().starts_with(b"{"));
}

#[test]
fn no_key_is_made_unless_its_file_can_be_written_and_no_file_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let _server = Process::start(folder.path());
    fs::write(folder.path().join("list"), "Ada\n").unwrap();
    fs::write(folder.path().join("mine.csv"), "mine").unwrap();
    let add = |limits: Option<&str>, flags: &str| {
        let mut command = treasured(folder.path(), limits);
        command.args(["players", "add", "list", "--class=7B"]).args(flags.split(' '));
        command
    };
    for (limits, flags, cause) in [
        (None, "--output mine.csv", "already exists"),
        (None, "--output missing/keys.csv", "cannot write"),
        (Some("-f 0"), "--output keys.csv", "cannot write"),
        (None, "--output keys.ods", ".xlsx"),
        (None, "--output keys.xlsx --format csv", "--format"),
    ] {
        let said = complaint(&mut add(limits, flags));
        assert!(said.contains(cause), "{said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 3, "{flags}");
        assert_eq!(disk::rows(&disk::open(folder.path()), "members"), 0, "{flags}");
    }
    assert_eq!(fs::read(folder.path().join("mine.csv")).unwrap(), b"mine");
    printed(&mut add(None, "--output keys.csv"));
    assert!(fs::read_to_string(folder.path().join("keys.csv")).unwrap().contains("Ada,"));

    complaint(treasured(folder.path(), None).args(["games", "99", "--output", "none.txt"]));
    assert!(!folder.path().join("none.txt").exists());
}
