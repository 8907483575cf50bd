//! No game is lost to a dropped line, a time-out or a restart.
#![cfg(unix)]

use std::time::Duration;

use crate::support::{Client, Process, TestServer, fact};

/// Starts a ranked game of two digs, makes the first and a mark, and returns the code.
fn half_a_game(player: &mut Client) -> String {
    player.say("name Ada");
    let code = fact(&player.say("dig 1 2 2"), "resume code");
    player.say("0 0");
    player.say("mark 0 1");
    code
}

fn finish_it(mut player: Client, code: &str) {
    player.expect(&format!("resume {}", code.to_lowercase()), "+ x\ndigs: 1, treasures left: 1\n");
    player.expect("0 1", "keep \"Ada\"");
    player.expect("", "rank: 1");
    player.expect(&format!("resume {code}"), "No game has that resume code");
}

#[test]
fn a_dropped_game_goes_on_ranked_and_under_the_same_name() {
    let server = TestServer::start();
    let mut player = server.client();
    let code = half_a_game(&mut player);
    player.hang_up();
    finish_it(server.client(), &code);
}

#[test]
fn an_old_connection_is_told_and_loses_the_game() {
    let server = TestServer::start();
    let (mut old, mut new) = (server.client(), server.client());
    let code = half_a_game(&mut old);
    old.expect(&format!("resume {code}"), "digs: 1");
    new.expect(&format!("resume {code}"), "digs: 1");
    assert!(old.reply().contains("another connection"));
    old.expect("0 1", "no game");
    old.expect("replay", "not finished");
    old.expect("review", "not finished");
    finish_it(new, &code);
}

#[test]
fn a_wrong_code_costs_nothing() {
    let server = TestServer::start();
    let mut player = server.client();
    half_a_game(&mut player);
    player.expect("resume AAAAAAAAAA", "are you sure");
    player.expect("y", "No game has that resume code");
    player.expect("", "digs: 1");
}

#[test]
fn an_idle_player_is_warned_and_then_told_the_code() {
    let server = TestServer::with(|settings| settings.idle_timeout = Duration::from_secs(2));
    let mut player = server.client();
    let code = half_a_game(&mut player);
    player.hear("Still there?");
    assert_eq!(fact(&player.rest(), "resume code"), code);
    finish_it(server.client(), &code);
}

#[test]
fn games_outlive_sigterm_whether_their_players_are_there_gone_or_stuck() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let [mut there, mut gone, mut stuck] = [(); 3].map(|()| server.client());
    let codes = [&mut there, &mut gone].map(half_a_game);
    gone.hang_up();
    let stuck_code = fact(&stuck.say("hotcold 100 100 1"), "resume code");
    stuck.send("\n".repeat(900));
    stuck.reply();

    assert!(server.stop().0.success());
    assert_eq!(fact(&there.rest(), "resume code"), codes[0]);
    assert!(codes.iter().all(|code| !server.log.concat().contains(code)));
    let server = Process::start(folder.path());
    finish_it(server.client(), &codes[0]);
    server.client().expect(&format!("resume {}", codes[1]), "digs: 1,");
    server.client().expect(&format!("resume {stuck_code}"), "digs: 0,");
}

#[test]
fn a_game_outlives_a_crash_but_one_whose_board_was_told_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let mut player = server.client();
    let code = half_a_game(&mut player);
    // This reply waits for the disk.
    player.say("replay game 0");
    drop(server);
    let server = Process::start(folder.path());
    let mut player = server.client();
    player.expect(&format!("resume {code}"), "+ x\ndigs: 1,");
    player.expect("0 1", "same board: ");
    drop(server);
    Process::start(folder.path()).client().expect(&format!("resume {code}"), "No game has");
}

#[test]
#[cfg(target_os = "linux")]
fn closing_the_servers_terminal_is_a_clean_stop() {
    let folder = tempfile::tempdir().unwrap();
    // These tests may themselves run under `nohup`.
    let mut command = std::process::Command::new("env");
    command.args(["--default-signal=HUP", env!("CARGO_BIN_EXE_treasured"), "--listen=127.0.0.1:0"]);
    let mut server = Process::spawn(command.arg("--data-dir").arg(folder.path().join("data")));
    let code = half_a_game(&mut server.client());
    server.signal("HUP");
    assert!(server.child.wait().unwrap().success());
    finish_it(Process::start(folder.path()).client(), &code);
}
