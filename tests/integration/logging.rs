//! What a host can learn from the log.
#![cfg(unix)]

use std::io::Read;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{
    Client, DIG_EXAMPLE, Process, TOKEN, event, has_program, printed, text, treasured,
};

/// Returns the whole log, and the key that was told.
fn lesson(flags: &[&str]) -> (Vec<String>, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), flags);
    let (mut ada, mut bob, mut host) = (server.script("Ada"), server.script("Bob"), server.host());
    let key = ada.make_key();
    for line in [DIG_EXAMPLE, "0 0", "1 1", "2 0", "2 2"] {
        ada.ok(line);
    }
    ada.win_row(2);
    for line in ["dig 1 3 3", "0 0", "menu", "yes", "championship dig seed 1", "0 0"] {
        bob.ok(line);
    }
    let code = text(&event(&host.ok("race dig 1 1 1"), "race_code")["code"]);
    bob.ok(&format!("join {code}"));
    host.ok("start");
    bob.ok("0 0");
    for line in ["end", "remove game 2", "undo", "kick Bob"] {
        host.ok(line);
    }
    server.stop();
    (std::mem::take(&mut server.log), key)
}

fn events(log: &[String], name: &str) -> Vec<Value> {
    let all = log.iter().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|event| event["event"] == name).collect()
}

fn fields(event: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| event[name].clone()).collect()
}

#[test]
fn each_line_stands_alone_and_none_has_a_secret() {
    let (log, key) = lesson(&[]);
    for name in ["game_started", "dig", "game_finished", "score_recorded", "score_removed"] {
        let all = events(&log, name);
        let is_whole = |it: &Value| {
            it["player_id"].is_u64() && it["game_id"].is_u64() && it["table"].is_string()
        };
        assert!(!all.is_empty() && all.iter().all(is_whole), "{all:#?}");
    }
    let digs = events(&log, "dig");
    let told = |dig: &Value| fields(dig, &["table", "row", "clue", "round"]);
    assert_eq!(told(&digs[0]), json!(["dig 3 3 3", 0, 1, null]));
    assert_eq!(digs[digs.len() - 2]["round"], 1);
    assert_eq!(told(&digs[digs.len() - 1]), json!(["dig 1 1 1", null, null, null]));
    let ended = events(&log, "game_finished");
    assert_eq!([&ended[0]["stakes"], &ended[1]["stakes"]], ["practice", "ranked"]);
    assert!(ended.iter().all(|game| game["seconds"].is_u64()));
    let of_the_race = log.iter().rfind(|line| line.contains(r#""game_id":6,"table""#)).unwrap();
    assert!(
        of_the_race.contains("game_finished") && of_the_race.contains("won"),
        "a game's last dig comes after its end"
    );
    assert!(log.iter().all(|line| !line.contains(&key) && !line.contains(TOKEN)));
}

#[test]
fn one_setting_leaves_out_the_moves_and_keeps_the_games() {
    let (log, _) = lesson(&["--log-moves", "false"]);
    assert_eq!((events(&log, "dig").len(), events(&log, "game_finished").len()), (0, 6));
}

#[test]
fn the_recipes_in_the_docs_answer_their_questions() {
    if !has_program("jq") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("treasured.log"), lesson(&[]).0.join("\n")).unwrap();
    let recipes = include_str!("../../docs/log.md").lines().filter(|line| line.starts_with("jq "));
    let run = |recipe| printed(Command::new("sh").args(["-c", recipe]).current_dir(&folder));
    let answers: Vec<String> = recipes.map(run).collect();
    let expected = [
        r"^0,0 1\n1,1 treasure\n2,0 treasure\n2,2 treasure\n0,0 treasure\n0,1 treasure\n$",
        r#"^\["game_started",null,null,null\]\n(\["dig",\d,\d,null\]\n){4}\["game_finished",null,null,"won"\]\n$"#,
        r"^Ada: 2 won, best 2\nBob: 1 won, best 1\n$",
        r"^Bob dig 1 3 3 \d+ s\n$",
        r"^[A-Z]{4} 1: Bob\n$",
        r"^score_removed Ada\nremoval_undone Ada\nput_out Bob\n$",
    ];
    assert_eq!(answers.len(), expected.len());
    for (answer, pattern) in answers.iter().zip(expected) {
        assert!(regex_lite::Regex::new(pattern).unwrap().is_match(answer), "{answer}");
    }
}

/// Two players dig, and the log goes to a terminal.
fn on_a_terminal(no_color: &str) -> vt100::Parser {
    let folder = tempfile::tempdir().unwrap();
    let (mut terminal, device) = pty_process::blocking::open().unwrap();
    let output = std::os::fd::AsFd::as_fd(&device).try_clone_to_owned().unwrap();
    let server =
        Process::spawn_to(treasured(folder.path(), None).env("NO_COLOR", no_color), output.into());
    let _players: [Client; 2] = ["Işık", "Wilhelmina Mägimäe"].map(|name| {
        let mut player = server.player(name);
        player.say(DIG_EXAMPLE);
        player.say("0 0");
        player
    });
    let (mut emulator, mut bytes) =
        (vt100::Parser::new(24.try_into().unwrap(), 250.try_into().unwrap(), 0), [0; 4096]);
    while emulator.screen().contents().matches("clue=1 digs=1 left=3 session").count() < 2 {
        let count = terminal.read(&mut bytes).unwrap();
        emulator.process(&bytes[..count]);
    }
    emulator
}

#[test]
fn on_a_terminal_the_log_has_columns_and_a_colour_for_each_player() {
    for (no_color, has_color) in [("", true), ("1", false)] {
        let emulator = on_a_terminal(no_color);
        let digs =
            (0..).zip(emulator.screen().rows(0, 250)).filter(|(_, line)| line.contains(" clue="));
        let look = |(row, line): (u16, String)| {
            let column = |part: &str| line[..line.find(part).unwrap()].chars().count() as u16;
            (column("game_id="), emulator.screen().cell(row, column("name=")).unwrap().fgcolor())
        };
        let [first, second] = Vec::from_iter(digs.map(look))[..] else { panic!("not two digs") };
        assert_eq!((first.0, first.1 != second.1), (second.0, has_color));
        assert_eq!(first.1 != vt100::Color::Default, has_color);
    }
}
