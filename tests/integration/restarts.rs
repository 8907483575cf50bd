//! After a stop or a crash, everybody carries on, and no number is given twice.
#![cfg(unix)]

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Client, PATIENCE, Process, disk, event, text};

/// Each board of the race is one row of treasures. The bot would need a minute for it.
const CELLS: usize = 40;

fn standings(player: &mut Client) -> Vec<Value> {
    event(&player.ok("standings"), "standings")["standings"].as_array().unwrap().clone()
}

fn await_bots_score(player: &mut Client, above: u64) -> u64 {
    loop {
        let rows = standings(player);
        let bot = rows.iter().find(|row| row["bot"] == "hard").unwrap();
        if let Some(score) = bot["score"].as_u64().filter(|&score| score > above) {
            return score;
        }
        player.await_event("race_changed");
    }
}

#[test]
fn a_race_of_thirty_goes_on_after_kill_9() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let name = |number: usize| format!("Racer{number}");
    let mut racers: Vec<Client> = (0..30).map(|number| server.script(&name(number))).collect();
    let room = text(&racers[0].ok(&format!("race dig 1 {CELLS} {CELLS}"))["race"]["code"]);
    let join = format!("join {room}");
    racers[1..].iter_mut().for_each(|racer| drop(racer.ok(&join)));
    let way_back = |(number, racer): (usize, &mut Client)| match number {
        0..10 | 20.. => format!("login {}", racer.make_key()),
        _ => format!("resume {}", text(&racer.ok("")["resume_code"])),
    };
    let mut ways_back: Vec<String> = racers.iter_mut().enumerate().map(way_back).collect();
    let (outcasts_way, finisher) = (ways_back.pop().unwrap(), 28);
    for line in ["bot hard", "limit 5m", "start", "kick Racer29"] {
        racers[0].ok(line);
    }
    let mut boards = Vec::new();
    for (number, racer) in racers[..finisher].iter_mut().enumerate() {
        racer.dig_row(0..number);
        boards.push(racer.ok("mark 0 39")["game"].clone());
    }
    boards.push(racers[finisher].dig_row(0..CELLS)["game"].clone());
    let bots_score = await_bots_score(&mut racers[0], 0);
    let seconds_left = |object: Value| object["race"]["seconds_left"].as_u64().unwrap();
    let left_before = seconds_left(racers[0].ok(""));
    racers[0].await_disk();
    drop(server);

    // The server has been down for an hour, which is far past the race's limit.
    let an_hour_ago = "UPDATE tally SET alive = alive - 3600000";
    disk::open(folder.path()).execute_batch(an_hour_ago).unwrap();
    let server = Process::start(folder.path());
    // The opener is the last to come back.
    for (number, way_back) in ways_back.iter().enumerate().rev() {
        racers[number] = server.client().into_json();
        let back = racers[number].ok(way_back);
        assert_eq!((&back["name"], &back["game"]), (&json!(name(number)), &boards[number]));
        assert_eq!(back["to_move"], number != finisher);
        let race = &back["race"];
        assert_eq!((&race["opener"], &race["racers"]), (&json!("Racer0"), &json!(30)));
        assert_eq!(race["you_are_opener"], number == 0);
    }
    let left = seconds_left(racers[0].ok(""));
    assert!((left_before - 60..=left_before + 1).contains(&left), "{left_before}, then {left}");
    let mut outcast = server.client().into_json();
    assert_eq!(outcast.ok(&outcasts_way)["activity"], "menu");
    assert_eq!(outcast.ask(&join)["error"]["code"], "barred");
    await_bots_score(&mut racers[0], bots_score);

    // All have the same score, so the order of finishing decides, across the crash too.
    for number in (0..finisher).rev() {
        assert_eq!(racers[number].dig_row(number..CELLS)["game"]["result"], "won");
    }
    let end = racers[0].ok("end");
    assert_eq!(event(&end, "place")["place"], 29);
    for (number, racer) in (1..).zip(&mut racers[1..=finisher]) {
        let told = racer.await_event("place");
        assert_eq!(event(&told, "place")["place"], 29 - number);
        assert_eq!(event(&told, "same_board"), event(&end, "same_board"));
    }
    let rows = standings(&mut racers[0]);
    assert_eq!((&rows[29]["bot"], &rows[29]["status"]), (&json!("hard"), &json!("unfinished")));
    assert_eq!(rows.len(), 30, "the racer who was put out has a row");
}

#[test]
fn moves_reach_the_disk_although_nobody_waits_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let mut player = server.script("Ada");
    let code = text(&player.ok("dig 1 3 3")["resume_code"]);
    player.await_disk();
    let (sql, deadline) = (disk::open(folder.path()), Instant::now() + PATIENCE);
    let batches = disk::rows(&sql, "journal");
    let board = player.ok("0 1")["game"].clone();
    // Any event that told of it would also hurry it.
    while disk::rows(&sql, "journal") == batches {
        assert!(Instant::now() < deadline, "the move was never written");
        std::thread::sleep(Duration::from_millis(10));
    }
    drop((sql, server));
    let server = Process::start(folder.path());
    assert_eq!(server.client().into_json().ok(&format!("resume {code}"))["game"], board);
}

#[test]
fn no_number_is_given_twice_after_a_stop_or_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut given = HashSet::new();
    for stops_cleanly in [true, false, false, true, true] {
        let mut server = Process::start(folder.path());
        // Before a crash the disk hears of none of them, and so cannot know the last number.
        let lock = (!stops_cleanly).then(|| disk::lock(folder.path()));
        for _ in 0..3 {
            let started = server.client().into_json().ok("dig 2 2 1");
            let session = server.event("connected")["session"].clone();
            for (kind, number) in [
                ("session", &session),
                ("player", &started["player_id"]),
                ("guest", &started["name"]),
                ("game", &started["game"]["id"]),
            ] {
                assert!(
                    !number.is_null() && given.insert((kind, number.clone())),
                    "{kind} {number}"
                );
            }
        }
        assert!(!stops_cleanly || server.stop().0.success());
        drop((server, lock));
    }
}

#[test]
fn a_guest_who_has_done_nothing_leaves_no_row() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let [mut gone, mut there] = [(); 2].map(|()| server.client());
    for line in ["help", "scores", "who", "history"] {
        gone.say(line);
        there.say(line);
    }
    gone.hang_up();
    assert!(server.stop().0.success());
    let sql = disk::open(folder.path());
    for table in ["players", "record", "open_games", "journal", "rooms"] {
        assert_eq!(disk::rows(&sql, table), 0, "{table}");
    }
}
