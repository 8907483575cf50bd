//! `treasured log`, on a running server's log and on saved ones.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{
    DIG_EXAMPLE, HUNT_EXAMPLE, Process, Terminal, complaint, event, printed, text, treasured,
};

fn log(folder: &Path, words: &str) -> Command {
    let mut command = treasured(folder, None);
    command.env("TREASURED_TIME_ZONE", "UTC").arg("log").args(words.split_whitespace());
    command
}

/// The lines without their times, and with single spaces.
fn sentences(command: &mut Command) -> Vec<String> {
    let sentence = |line: &str| Vec::from_iter(line.split_whitespace().skip(1)).join(" ");
    printed(command).lines().skip(1).map(sentence).collect()
}

fn objects(command: &mut Command) -> Vec<Value> {
    let lines = printed(command.args(["--format", "json"]));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A viewer that goes on running, and is killed when this is dropped.
struct Follower(Child, Terminal);

impl Follower {
    fn start(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut shown = Terminal::new(child.stdout.take().unwrap(), child.stdin.take().unwrap());
        // A pipe's lines have no carriage returns, so each begins where the last has ended.
        shown.emulator = vt100::Parser::new(99.try_into().unwrap(), 9999.try_into().unwrap(), 0);
        Self(child, shown)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn line(event: &str, id: u64, name: &str, more: Value) -> String {
    let mut line = json!({
        "timestamp": "2026-09-01T10:00:00.000Z", "level": "INFO", "event": event,
        "player_id": id, "name": name,
    });
    line.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    line.to_string() + "\n"
}

#[test]
fn a_server_that_writes_text_which_nobody_reads_still_shows_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::spawn(&mut treasured(folder.path(), None));
    let (mut ada, mut bob) = (server.client().into_json(), server.script("Bob"));
    for line in [DIG_EXAMPLE, "0 0", "name Ädä", "1 1"] {
        ada.ok(line);
    }
    ada.ask("1 1");
    bob.win_row(1);

    let own = sentences(&mut log(folder.path(), "--player ada"));
    assert!(own[0].starts_with("guest-1 connects over tcp from 127.0.0.1:"), "{own:#?}");
    let expected = [
        "guest-1 begins dig 3 3 3, practice (game 1)",
        "guest-1 digs at 0,0 and sees 1 (game 1)",
        "Ädä takes this name, and was guest-1",
        "Ädä finds a treasure at 1,1, 2 left (game 1)",
        "Ädä refused: already_open, 1 so far (game 1)",
    ];
    assert_eq!(own[1..], expected);
    let names = |words: &str| {
        Vec::from_iter(objects(&mut log(folder.path(), words)).iter().map(|it| text(&it["event"])))
    };
    assert_eq!(names("--game 2"), ["game_started", "dig", "game_finished", "score_recorded"]);
    assert_eq!(names("--event listening,renamed --event dig --player #2"), ["renamed", "dig"]);
    assert_eq!(names("--since 10m --event listening"), ["listening"]);
    assert!(names("--level warn").is_empty() && names("--since 2999-01-01").is_empty());
}

#[test]
fn a_follower_outlasts_a_restart_and_a_stalled_one_holds_nothing_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &["--command-rate", "0"]);
    let mut follower = Follower::start(&mut log(folder.path(), "--follow --event renamed,stopped"));
    let mut stalled = log(folder.path(), "--follow").stdout(Stdio::piped()).spawn().unwrap();
    let mut walker = server.script("Ada");
    follower.1.see("Ada          takes this name");
    for _ in 0..3 {
        walker.ok("hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8");
        (0..4).for_each(|_| drop(walker.ok(&"ad".repeat(500))));
    }
    assert_eq!(objects(&mut log(folder.path(), "")).len(), 10_000);
    assert!(server.stop().0.success());
    follower.1.see("has stopped");
    stalled.kill().unwrap();
    stalled.wait().unwrap();

    let server = Process::start(folder.path());
    let _bob = server.script("Bob");
    follower.1.see("Bob          takes this name");
}

#[test]
fn viewers_have_a_bound_and_do_not_keep_the_hosts_commands_out() {
    let folder = tempfile::tempdir().unwrap();
    let _server = Process::start(folder.path());
    let follow = |_| Follower::start(&mut log(folder.path(), "--follow"));
    let mut followers = Vec::from_iter((0..16).map(follow));
    followers.iter_mut().for_each(|follower| drop(follower.1.see("listens on")));
    assert!(complaint(&mut log(folder.path(), "")).contains("16 of `treasured log`"));
    printed(treasured(folder.path(), None).args(["host", "stats"]));
}

#[test]
fn a_saved_log_reads_the_same_in_either_format_and_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::spawn(&mut treasured(folder.path(), None)).reading_log();
    let mut player = server.script("007");
    let code = text(&event(&player.ok("race dig 1 1 1"), "race_code")["code"]);
    player.ok("start");
    player.ok("0 0");
    server.log_line("game_revealed");
    let as_json = printed(&mut log(folder.path(), "--format json"));
    let expected = printed(&mut log(folder.path(), ""));
    assert!(expected.contains(&format!("ends race 1 in {code}, which 007 wins")), "{expected}");

    let as_text = server.log.join("\n");
    let utf16 = format!("\u{feff}{}", as_json.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [as_text.into(), format!("\u{feff}{as_json}").into(), utf16] {
        fs::write(folder.path().join("saved"), saved).unwrap();
        assert_eq!(printed(&mut log(folder.path(), "saved")), expected);
        assert_eq!(printed(&mut log(folder.path(), "saved --format json")), as_json);
    }
}

#[test]
fn lines_that_are_not_ours_are_passed_over_and_counted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let ours = line("key_made", 1, "Ada", json!({}));
    let too_long = line("key_made", 1, &"x".repeat(3 << 20), json!({}));
    let foreign = "Started treasured.\n{\"event\":\"dig\"}\n[1]\n2026 was a year\n";
    let cut_off = &ours[..40];
    let all = [
        foreign.as_bytes(),
        b"\xff\xff\n",
        too_long.as_bytes(),
        ours.as_bytes(),
        cut_off.as_bytes(),
    ];
    fs::write(&path, all.concat()).unwrap();
    let output = log(folder.path(), "-").stdin(File::open(&path).unwrap()).output().unwrap();
    assert!(output.status.success());
    assert_eq!(output.stdout, b"Tuesday 2026-09-01\n10:00:00 Ada          gets a key\n");
    assert_eq!(output.stderr, b"Lines that are not treasured's were passed over: 7\n");

    fs::write(&path, foreign).unwrap();
    assert!(complaint(&mut log(folder.path(), "saved")).contains("no line is an event"));
    assert!(complaint(&mut log(folder.path(), "missing")).contains("cannot read the file missing"));
    assert!(complaint(&mut log(folder.path(), "")).contains("no server is running"));
    assert!(!folder.path().join("data").exists());
}

#[test]
fn a_saved_logs_text_cannot_drive_the_terminal_in_either_format() {
    let folder = tempfile::tempdir().unwrap();
    let name = "a\u{9b}2J\u{202e}\u{7f}";
    fs::write(folder.path().join("saved"), line("key_made", 1, name, json!({}))).unwrap();
    for format in ["text", "json"] {
        let shown = printed(&mut log(folder.path(), &format!("saved --format {format}")));
        assert!(shown.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')), "{shown:?}");
    }
    assert_eq!(objects(&mut log(folder.path(), "saved"))[0]["name"], name);
}

#[test]
fn a_player_has_their_lines_as_a_guest_and_none_of_whoever_sat_there_before() {
    let folder = tempfile::tempdir().unwrap();
    let lines = [
        line("key_made", 1, "guest-1", json!({})),
        line("key_made", 2, "guest-2", json!({})),
        line("key_made", 3, "guest-3", json!({})),
        line("renamed", 1, "Ada", json!({ "was": "guest-1" })),
        line("renamed", 3, "Bob", json!({ "was": "guest-3" })),
        line("logged_in", 1, "Ada", json!({ "was": "guest-2", "was_player_id": 2 })),
        line("logged_in", 1, "Ada", json!({ "was": "Bob", "was_player_id": 3 })),
        line("player_renamed", 0, "host", json!({ "was": "Ada", "player": "Eve", "target_id": 1 })),
        line("kicked", 0, "host", json!({ "player": "Bob", "target_id": 3 })),
        line("registered", 1, "Eve", json!({})),
        line("logged_out", 4, "guest-4", json!({ "was": "Eve", "was_player_id": 1 })),
        line("logged_out", 5, "guest-5", json!({ "was": "Bob", "was_player_id": 3 })),
        line("logged_in", 1, "Eve", json!({ "was": "guest-5", "was_player_id": 5 })),
    ];
    let path = folder.path().join("saved");
    fs::write(&path, lines.concat()).unwrap();
    let expected = [0, 1, 3, 5, 6, 7, 9, 10, 12].map(|index| lines[index].as_str());
    let shown = |words: &str| {
        printed(log(folder.path(), words).arg("--format=json").stdin(File::open(&path).unwrap()))
    };
    assert_eq!(shown("saved --player Ada"), expected.concat());
    // What is only later known to be the player's may come late.
    for words in [
        "saved --player EVE",
        "- --player Ada",
        "- --player EVE",
        "- --player #1",
        "saved --player 1",
    ] {
        let shown = shown(words);
        let (shown, count) =
            (BTreeSet::from_iter(shown.split_inclusive('\n')), shown.lines().count());
        assert_eq!((shown, count), (expected.into(), expected.len()), "{words}");
    }
}

#[test]
fn a_file_is_followed_as_it_grows_and_when_it_is_rotated_and_a_pipe_is_shown_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let mut file = File::create(&path).unwrap();
    let [first, second] = ["Ada", "Bob"].map(|name| line("key_made", 1, name, json!({})));
    write!(file, "{first}{}", &second[..30]).unwrap();
    let mut follower = Follower::start(&mut log(folder.path(), "saved -f"));
    follower.1.see("Ada");
    write!(file, "{}", &second[30..]).unwrap();
    follower.1.see("Bob");
    fs::rename(&path, folder.path().join("saved.1")).unwrap();
    fs::write(&path, line("key_made", 1, "Cem", json!({}))).unwrap();
    follower.1.see("Cem");

    Follower::start(&mut log(folder.path(), "- --player Ada")).1.press(first, "gets a key");
}

/// What is drawn after the last event that these flags pick.
fn last_board(folder: &Path, flags: &str) -> String {
    let all = printed(&mut log(folder, &format!("--boards {flags}")));
    assert!(all.lines().all(|line| line.len() <= 80), "{all}");
    let rows = all.lines().rev().map_while(|line| line.strip_prefix("         "));
    let rows = Vec::from_iter(rows.take_while(|row| !row.contains(" at ")));
    rows.into_iter().rev().map(|row| row.to_owned() + "\n").collect()
}

#[test]
fn boards_are_drawn_as_far_as_the_log_tells_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let mut ada = server.script("Ada");
    for line in [DIG_EXAMPLE, "0 0", "1 1", HUNT_EXAMPLE, "ww", "hotcold 99 99 at 0,0", "98 50"] {
        ada.ok(line);
    }
    let board = "    0  1  2\n 0  1  .  .\n 1  . [+] .\n 2  .  .  .\n";
    assert_eq!(last_board(folder.path(), "--game 1 --event dig"), board);
    let hunt = last_board(folder.path(), "--event step");
    assert!(hunt.contains("\n 0  .  .  .  . [H] .  .  .  .  .\n 1  .  .  .  .  o  ."), "{hunt}");
    assert!(last_board(folder.path(), "--game 3").contains("[148]"));

    for line in ["race dig 1 2 2", "start", "0 1"] {
        ada.ok(line);
    }
    assert_eq!(last_board(folder.path(), "--game 4"), "");
    ada.ok("0 0");
    server.event("game_revealed");
    assert_eq!(last_board(folder.path(), "--game 4"), "    0  1\n 0 [+] +\n");
}

#[test]
fn a_duel_is_one_game_on_one_board() {
    let folder = tempfile::tempdir().unwrap();
    let dig = |id: u64, name: &str, col: u8| {
        let fields = json!({
            "game_id": id, "table": "duel 1 3 3", "row": 0, "col": col, "outcome": "treasure",
        });
        line("dig", id, name, fields)
    };
    let start = json!({ "game_id": 1, "opponent_game_id": 2, "opponent": "Bob", "opponent_id": 2 });
    let lines = [line("duel_started", 1, "Ada", start), dig(1, "Ada", 0), dig(2, "Bob", 2)];
    fs::write(folder.path().join("saved"), lines.concat()).unwrap();
    assert_eq!(objects(&mut log(folder.path(), "saved --game 2")).len(), 3);
    assert_eq!(last_board(folder.path(), "saved --player Bob"), "    0  1  2\n 0  #  . [+]\n");
}
