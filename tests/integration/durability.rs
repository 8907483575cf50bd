//! What was told is on disk, and what is on disk is never harmed.
#![cfg(unix)]

use std::sync::mpsc::channel;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Client, Process, complaint, disk, event, treasured, treasured_without_root};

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
fn a_corrupt_or_newer_file_stops_the_start_and_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    server.client().win_full_board(1, 1);
    server.stop();
    let file = folder.path().join("data/treasured.db");
    let sound = std::fs::read(&file).unwrap();
    let patched =
        |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    for (bytes, cause) in [
        (b"not a database, but somebody's notes".repeat(40), "is corrupt"),
        (sound[..sound.len() / 2].to_vec(), "is corrupt"),
        (patched(4096, &[0xff; 64]), "is corrupt"),
        (patched(60, &[0, 0, 0, 99]), "format 99, which is newer"),
        (patched(68, b"ELSE"), "another program"),
    ] {
        std::fs::write(&file, &bytes).unwrap();
        let said = complaint(&mut treasured(folder.path(), None));
        assert!(said.contains(cause) && said.contains("treasured.db"), "{said}");
        assert!(std::fs::read(&file).unwrap() == bytes);
    }
}

#[test]
fn a_second_server_on_the_same_folder_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let _first = Process::start(folder.path());
    assert!(complaint(&mut treasured(folder.path(), None)).contains("already using it"));
}

#[test]
fn a_data_file_that_can_only_be_read_stops_the_start_until_that_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    server.player("Ada").win_full_board(1, 1);
    server.stop();
    let file = disk::data_file(folder.path());
    disk::set_mode(&file, 0o400);
    let said = complaint(&mut treasured_without_root(folder.path()));
    assert!(said.contains("treasured.db cannot be written to"), "{said}");

    disk::set_mode(&file, 0o600);
    let server = Process::spawn(&mut treasured_without_root(folder.path()));
    server.client().expect("scores dig 1 1 1", "1. Ada");
}

#[test]
fn max_games_drops_the_oldest_games_but_none_of_a_top_ten() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::hosted(folder.path(), &["--max-games=13"]);
    let mut player = server.script("Ada");
    // On a tie the earlier result stays, so the oldest ten are the top ten.
    let games: Vec<Value> = (0..20).map(|_| player.win_row(1)).collect();
    drop(server);

    let server = Process::start(folder.path());
    let mut player = server.script("Bob");
    let table = player.ok("scores dig 1 1 1");
    let top = event(&table, "table")["entries"].as_array().unwrap();
    assert!(top.iter().map(|entry| &entry["game_id"]).eq(&games[..10]), "{table}");
    let is_kept = |game: &&Value| player.ask(&format!("replay game {game}"))["error"].is_null();
    assert!(games.iter().filter(is_kept).eq(games[..10].iter().chain(&games[17..])));
}
