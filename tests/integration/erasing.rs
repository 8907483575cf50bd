//! After `treasured players forget`, the player's names are in no file of the data folder.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{Client, Process, disk, printed, text, treasured};

/// The pupil's name in the game, the one that the host gives, and the one in the list.
const NAMES: [&str; 3] = ["Zebedee", "Quixote", "Karaosmanoglu"];

fn shell(folder: &Path, line: &str) -> String {
    printed(treasured(folder, None).args(line.split(' ')))
}

fn files_that_hold(folder: &Path, names: &[&str]) -> Vec<String> {
    let mut files = disk::files(folder);
    files.retain(|_, bytes| {
        let bytes = bytes.to_ascii_lowercase();
        names.iter().any(|name| disk::holds(&bytes, name.to_ascii_lowercase()))
    });
    files.into_keys().collect()
}

/// Returns with both pupils connected, in a race that runs.
fn a_busy_term(folder: &Path) -> (Process, [Client; 2]) {
    let server = Process::hosted(folder, &[]);
    fs::write(folder.join("list"), "Zebedee\nAda\n").unwrap();
    let added = shell(folder, "players add list --class 7B --format json");
    let added: serde_json::Value = serde_json::from_str(&added).unwrap();
    let [mut pupil, mut other] = [0, 1].map(|row| {
        let mut client = server.client().into_json();
        client.ok(&format!("login {}", text(&added["players"][row]["key"])));
        client
    });
    let full_name = "UPDATE members SET full_name = 'Z. Karaosmanoglu' WHERE name = 'Zebedee'";
    disk::open(folder).execute_batch(full_name).unwrap();
    pupil.win_row(2);

    pupil.ok("duel 1 1 1");
    let is_others_turn = other.ok("duel 1 1 1")["to_move"] == true;
    pupil.await_event("started");
    let [first, second] =
        if is_others_turn { [&mut other, &mut pupil] } else { [&mut pupil, &mut other] };
    first.ok("0 0");
    second.await_event("duel_ended");

    // Notices now come between the replies, so each line waits for an event of its own.
    pupil.send("menu\nrace dig 1 2 2\n");
    let code = loop {
        if let Some(code) = pupil.object()["race"]["code"].as_str() {
            break code.to_owned();
        }
    };
    other.send(format!("menu\njoin {code}\n"));
    while other.object()["race"].is_null() {}
    pupil.send("start\n0 0\n0 1\n");
    other.await_event("started");
    other.send("0 0\n0 1\n");
    pupil.await_event("race_ended");
    pupil.send("again\nstart\n0 0\n");
    pupil.await_event("started");

    shell(folder, "host rename Zebedee Quixote");
    shell(folder, "host remove player Quixote");
    (server, [pupil, other])
}

#[test]
fn beside_a_server_and_whether_it_then_crashes_or_stops() {
    for crashes in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let (mut server, _pupils) = a_busy_term(folder.path());
        shell(folder.path(), "players forget Quixote");
        server.signal(if crashes { "KILL" } else { "TERM" });
        server.end();
        assert_eq!(files_that_hold(folder.path(), &NAMES), [""; 0]);
        assert!(shell(folder.path(), "games").contains("Ada"));
    }
}

#[test]
fn with_no_server_after_a_crash_or_a_stop() {
    for signal in ["KILL", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let (mut server, _pupils) = a_busy_term(folder.path());
        server.signal(signal);
        server.end();
        shell(folder.path(), "players forget Quixote");
        assert_eq!(files_that_hold(folder.path(), &NAMES), [""; 0]);
        assert!(Process::start(folder.path()).stop().0.success());
        assert_eq!(files_that_hold(folder.path(), &NAMES), [""; 0]);
    }
}

#[test]
fn also_from_free_pages_and_from_the_copies_that_were_kept() {
    for has_server in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        disk::install(folder.path(), include_bytes!("../fixtures/format-6.db"));
        let free_pages = "CREATE TABLE gone AS SELECT name || zeroblob(50000) || name FROM members;
                          DROP TABLE gone";
        disk::open(folder.path()).execute_batch(free_pages).unwrap();
        let aside = folder.path().join("data/treasured.replaced-1.db");
        fs::copy(disk::data_file(folder.path()), aside).unwrap();
        let _server = has_server.then(|| Process::start(folder.path()));

        let forget = treasured(folder.path(), None).args(["players", "forget", "Tõnu"]).output();
        let said = String::from_utf8(forget.unwrap().stderr).unwrap();
        assert_eq!(files_that_hold(folder.path(), &["Tõnu"]), [""; 0], "{said}");
        assert!(said.contains("format-6.db") && said.contains("replaced-1.db"), "{said}");
    }
}

#[test]
fn a_migration_clears_what_an_earlier_release_has_left_of_those_it_erased() {
    let folder = tempfile::tempdir().unwrap();
    disk::install(folder.path(), include_bytes!("../fixtures/format-6.db"));
    let free_pages = "CREATE TABLE gone AS SELECT replace(hex(zeroblob(50000)), '00', 'Zebedee');
                      DROP TABLE gone";
    disk::open(folder.path()).execute_batch(free_pages).unwrap();
    drop(Process::start(folder.path()));
    assert_eq!(files_that_hold(folder.path(), &NAMES), [""; 0]);
}

#[test]
fn an_erasure_that_a_crash_cuts_short_is_finished_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    server.client().into_json().ok("register Zebedee");
    // While this reads, the log cannot be emptied.
    let reader = disk::open(folder.path());
    reader
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM members").unwrap();
    let mut forget = treasured(folder.path(), None);
    let mut forget = forget.args(["players", "forget", "Zebedee"]).spawn().unwrap();
    assert!(text(&server.event("scrub_failed")["error"]).contains("reading"));
    assert!(forget.try_wait().unwrap().is_none(), "the shell has not waited");
    forget.kill().unwrap();
    forget.wait().unwrap();
    drop((server, reader));
    assert_ne!(files_that_hold(folder.path(), &NAMES), [""; 0]);

    let mut server = Process::start(folder.path());
    server.event("data_scrubbed");
    assert_eq!(files_that_hold(folder.path(), &NAMES), [""; 0]);
}
