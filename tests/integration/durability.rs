//! What was told is on disk, and what is on disk is never harmed.

use std::path::Path;
use std::sync::mpsc::channel;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{Client, Process, TOKEN, fact, treasured};

fn refusal(folder: &Path) -> String {
    let output = treasured(folder, None).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

/// Wins in one table after another until the server dies. Each table is this player's alone.
fn keep_winning(
    mut player: Client,
    rows: u8,
    first: u8,
    told: impl Fn(String, String),
) -> Option<()> {
    use std::io::Write;
    for cols in first..=100 {
        let (game, name) = (
            format!("dig {rows} {cols} {}", u16::from(rows) * u16::from(cols)),
            format!("name-{cols}"),
        );
        let digs: String =
            (0..rows).flat_map(|row| (0..cols).map(move |col| format!("{row} {col}\n"))).collect();
        player.stream.write_all(format!("view compact\n{game}\n{digs}{name}\n").as_bytes()).ok()?;
        player.try_until("\nrank: ")?;
        told(game, name);
    }
    Some(())
}

#[test]
fn kill_9_at_random_moments_under_load_loses_no_result_that_was_told() {
    let folder = tempfile::tempdir().unwrap();
    let (mut moments, mut promised) = (ChaCha8Rng::seed_from_u64(9), Vec::new());
    for first in [1, 6, 11, 16] {
        let server = Process::start(folder.path());
        let (sender, told) = channel();
        for rows in 1..=6 {
            let (player, sender) = (server.client(), sender.clone());
            std::thread::spawn(move || {
                keep_winning(player, rows, first, |game, name| sender.send((game, name)).unwrap())
            });
        }
        drop(sender);
        promised.extend(told.iter().take(moments.random_range(5..30)));
        drop(server);
        promised.extend(told);
    }
    let server = Process::start(folder.path());
    let mut reader = server.client();
    assert!(promised.len() >= 20);
    for (game, name) in promised {
        reader.expect(&format!("scores {game}"), &name);
    }
}

#[test]
fn a_full_disk_is_told_of_and_harms_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut server =
        Process::spawn(treasured(folder.path(), Some("-f 512")).args(["--log-format", "json"]))
            .reading_log();
    let mut player = server.player("Ada");
    let mut stored = 0;
    while !player.win_full_board(1, stored + 1).contains("not stored yet") {
        player.expect("", "rank: 1");
        stored += 1;
    }
    assert!(stored > 0);
    assert_eq!(server.event("store_failed")["level"], "ERROR");
    let web = server.banner.split('/').nth(2).unwrap().parse().unwrap();
    let mut monitor = Client::dial(web, server.address.ip());
    monitor.send("GET /healthz HTTP/1.0\r\n\r\n");
    assert!(monitor.rest().starts_with("HTTP/1.0 503"));
    player.expect("scores", "No results yet");
    player.expect("hunt", "steps: 0");
    drop(server);
    Process::start(folder.path()).client().expect("scores all", &format!("result: {stored}\n"));
}

#[test]
fn a_corrupt_or_newer_file_stops_the_start_and_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    server.client().win_full_board(1, 1);
    server.stop();
    let file = folder.path().join("data/treasured.db");
    let sound = std::fs::read(&file).unwrap();
    let patched =
        |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    for (bytes, complaint) in [
        (b"not a database, but somebody's notes".repeat(40), "is corrupt"),
        (sound[..sound.len() / 2].to_vec(), "is corrupt"),
        (patched(4096, &[0xff; 64]), "is corrupt"),
        (patched(60, &[0, 0, 0, 99]), "format 99, which is newer"),
        (patched(68, b"ELSE"), "another program"),
    ] {
        std::fs::write(&file, &bytes).unwrap();
        let said = refusal(folder.path());
        assert!(said.contains(complaint) && said.contains("treasured.db"), "{said}");
        assert!(std::fs::read(&file).unwrap() == bytes);
    }
}

#[test]
fn a_second_server_on_the_same_folder_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let _first = Process::start(folder.path());
    assert!(refusal(folder.path()).contains("already using it"));
}

#[test]
fn a_backup_of_a_running_server_opens_as_a_data_file() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Process::start(folder.path());
    server.player("Ada").win_full_board(2, 2);
    std::fs::create_dir(elsewhere.path().join("data")).unwrap();
    let copy = elsewhere.path().join("data/treasured.db");
    let back_up = || {
        treasured(folder.path(), None).arg("backup").arg(&copy).output().unwrap().status.success()
    };
    assert!(back_up());
    assert!(!back_up(), "a backup must not overwrite");
    let restored = Process::start(elsewhere.path());
    let mut player = restored.client();
    player.expect("scores dig 2 2 4", "1. Ada    4");
    player.expect("replay 1", "move 0 of 4");
}

/// Every released format has a file in tests/fixtures, which must never change.
#[test]
fn format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let file = folder.path().join("data/treasured.db");
    std::fs::write(&file, include_bytes!("../fixtures/format-1.db")).unwrap();
    // Its parked game would have expired long ago.
    rusqlite::Connection::open(&file)
        .unwrap()
        .execute("UPDATE games SET since = unixepoch()", [])
        .unwrap();
    let server = Process::spawn(treasured(folder.path(), None).env("TREASURED_ADMIN_TOKEN", TOKEN));
    let mut host = server.client();
    host.say(&format!("admin {TOKEN}"));
    let mut seen = String::new();
    for line in [
        "scores all",
        "scores hunt",
        "replay 1",
        "last",
        "restore dig 1 2 2",
        "replay 1",
        "last",
        "ban",
    ] {
        seen += &host.say(line);
    }
    let resumed = host.say("resume 8GXA244VU7");
    assert_eq!(fact(&resumed, "resume code"), "8GXA244VU7");
    insta::assert_snapshot!(seen + &resumed);
}
