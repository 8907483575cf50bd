//! What one client, or the machine, does wrong costs the other players nothing.
#![cfg(unix)]

use std::io::Write;
use std::path::Path;

use crate::support::{Client, DIG_EXAMPLE, Process, event, treasured};

fn plays_a_game(mut player: Client) {
    player.say(DIG_EXAMPLE);
    assert!(player.dig_out(3, 3).contains("score: 9"));
}

/// This server gets one thread, so that a connection that does not give way stops every other.
fn unthrottled(folder: &Path) -> Process {
    let mut command = treasured(folder, None);
    command.env("TOKIO_WORKER_THREADS", "1").args(["--in-memory", "--command-rate=0"]);
    Process::spawn(&mut command)
}

#[test]
fn others_play_while_a_client_that_never_reads_is_stuck() {
    let folder = tempfile::tempdir().unwrap();
    let server = unthrottled(folder.path());
    let mut deaf = server.player("Deaf");
    // The boards before the dig are far more than the sockets' buffers hold.
    deaf.send(format!("hotcold 100 100 2\n{}0 0\n", "\n".repeat(2000)));
    deaf.until("|");
    let mut bystander = server.script("Bystander");
    // The connections take turns, so by then the deaf one has had all that it can use.
    (0..2500).for_each(|_| drop(bystander.ok("")));
    plays_a_game(server.client());
    let who = bystander.ok("who");
    let players = event(&who, "who")["players"].as_array().unwrap();
    let deaf = players.iter().find(|player| player["name"] == "Deaf").unwrap();
    assert_eq!(deaf["score"], 0, "its replies have piled up in the server");
}

#[test]
fn others_play_while_floods_of_lines_and_of_bytes_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let server = unthrottled(folder.path());
    let floods = [&b"who\n"[..], b"aaaa", b"\xff\xfd\x06", b"\xff\xfa\x18\x00", b"\x1b[1;"];
    let floods = floods.map(|flood| {
        let (mut stream, flood) = (server.client().stream, flood.repeat(2000));
        // Its answers are read, so that nothing but the server's own fairness interrupts it.
        let mut answers = stream.try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut answers, &mut std::io::sink()));
        stream.write_all(&flood).unwrap();
        std::thread::spawn(move || while stream.write_all(&flood).is_ok() {})
    });
    plays_a_game(server.client());
    assert!(floods.iter().all(|flood| !flood.is_finished()));
}

#[test]
fn a_reset_in_mid_reply_parks_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let mut player = server.client();
    let code = crate::support::fact(&player.say("hotcold 100 100 1"), "resume code");
    player.send("\n".repeat(500));
    player.until("|");
    player.reset();
    assert_eq!(server.event("disconnected")["reason"], "reset");
    server.client().expect(&format!("resume {code}"), "digs: 0");
}

#[test]
fn a_thousand_callers_at_once_are_all_served() {
    // Other tests share this process's open files, so the crowd gets a process of its own.
    const CROWD: &str = "TREASURED_TEST_CROWD_FOR";
    if let Ok(address) = std::env::var(CROWD) {
        let address: std::net::SocketAddr = address.parse().unwrap();
        let mut crowd: Vec<Client> =
            (0..1000).map(|_| Client::dial(address, address.ip())).collect();
        crowd.iter_mut().for_each(|caller| drop(caller.reply()));
        crowd[999].expect("who", "Players here: 1000");
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let server = Process::spawn(treasured(folder.path(), None).args([
        "--max-per-address=0",
        "--web=off",
        "--in-memory",
    ]));
    let mut crowd = std::process::Command::new(std::env::current_exe().unwrap());
    crowd.args(["--exact", "faults::a_thousand_callers_at_once_are_all_served"]);
    let output = crowd.env(CROWD, server.address.to_string()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{report}");
}

#[test]
fn with_no_file_descriptors_left_callers_wait_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut server =
        Process::spawn(treasured(folder.path(), Some("-n 40")).args(["--log-format", "json"]))
            .reading_log();
    assert!(server.banner.contains("open-file limit is 40"));
    let mut player = server.client();
    let mut crowd: Vec<Client> =
        (0..40).map(|_| Client::dial(server.address, server.address.ip())).collect();
    server.event("accept_failed");
    player.win_full_board(1, 1);
    player.expect("Ada", "rank: 1");
    let mut last = crowd.pop().unwrap();
    drop(crowd);
    last.reply();
    plays_a_game(last);
    server.stop();
    assert!(server.log.concat().matches("accept_failed").count() < 40, "the accept loop spins");
}

#[test]
fn a_log_reader_that_stalls_or_closes_stops_no_game_and_no_shutdown() {
    for closes in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut server =
            Process::spawn(treasured(folder.path(), None).args(["--command-rate", "0"]));
        server.child.stdout.take_if(|_| closes);
        let mut player = server.client();
        player.say("hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8");
        // This logs far more lines than a pipe holds.
        (0..5).for_each(|_| drop(player.expect(&"ad".repeat(500), "steps: ")));
        plays_a_game(player);
        let (status, errors) = server.stop();
        assert!(status.success() && errors.contains("the log's reader missed"), "{errors}");
    }
}
