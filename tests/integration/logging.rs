//! What a host can learn from the log.
#![cfg(unix)]

use std::io::Read;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{
    Client, Computer, DIG_EXAMPLE, Process, TOKEN, event, has_program, printed, text, treasured,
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
    let of_the_race = log
        .iter()
        .rfind(|line| line.contains(r#""game_id":6,"table""#) && !line.contains("revealed"))
        .unwrap();
    assert!(
        of_the_race.contains("game_finished") && of_the_race.contains("won"),
        "a game's last dig comes after its end"
    );
    assert!(log.iter().all(|line| !line.contains(&key) && !line.contains(TOKEN)));
}

#[test]
fn one_setting_leaves_out_the_moves_and_keeps_the_games() {
    let (log, _) = lesson(&["--log-moves", "false"]);
    assert_eq!(
        ["dig", "game_revealed", "game_finished"].map(|it| events(&log, it).len()),
        [0, 0, 6]
    );
}

#[test]
fn the_recipes_in_the_docs_answer_their_questions() {
    if !has_program("jq") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("treasured.log"), lesson(&[]).0.join("\n")).unwrap();
    let recipes =
        include_str!("../../docs/reference/log.md").lines().filter(|line| line.starts_with("jq "));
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
        (vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0), [0; 4096]);
    while emulator.screen().contents().matches("and sees 1 (game").count() < 2 {
        let count = terminal.read(&mut bytes).unwrap();
        emulator.process(&bytes[..count]);
    }
    emulator
}

#[test]
fn on_a_terminal_the_log_has_sentences_and_a_colour_for_each_player() {
    for (no_color, has_color) in [("", true), ("1", false)] {
        let emulator = on_a_terminal(no_color);
        let digs =
            (0..).zip(emulator.screen().rows(0, 80)).filter(|(_, line)| line.contains(" sees "));
        let color = |(row, _): (u16, String)| emulator.screen().cell(row, 10).unwrap().fgcolor();
        let [first, second] = Vec::from_iter(digs.map(color))[..] else { panic!("not two digs") };
        assert_eq!([first != second, first != vt100::Color::Default], [has_color; 2]);
    }
}

#[test]
fn a_connection_is_told_with_its_transport_and_summed_up_at_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &["--ssh", "127.0.0.1:0"]);
    assert_eq!(server.event("listening")["version"], env!("CARGO_PKG_VERSION"));
    let mut ada = server.script("Ada");
    for line in [DIG_EXAMPLE, "0 0", "0 0", "hunt", "quit"] {
        ada.ask(line);
    }
    assert_eq!(server.event("connected")["transport"], "tcp");
    let end = server.event("disconnected");
    assert_eq!(fields(&end, &["commands", "refused", "games", "view"]), json!([7, 1, 2, "json"]));
    assert!(end["seconds"].is_u64());

    let _socket = tungstenite::connect(format!("ws://{}/ws", server.web())).unwrap();
    assert_eq!(server.event("connected")["transport"], "websocket");
    let Some(computer) = Computer::with_key("none") else { return };
    computer.run(server.ssh(), "127.0.0.1 xyzzy", "");
    assert_eq!(server.event("connected")["transport"], "ssh");
    assert_eq!(server.event("command_refused")["code"], "unknown_command");
}

#[test]
fn a_flood_of_refusals_is_a_few_lines_and_a_count_and_hides_no_neighbour() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &["--command-rate", "140"]);
    let (mut bot, mut ada) = (server.script("Robbie"), server.script("Ada"));
    bot.send("xyzzy\n".repeat(3000));
    (0..1800).for_each(|_| drop(bot.object()));
    ada.ask("0 0");
    server.stop();

    let log = &server.log;
    let refusals = events(log, "command_refused");
    let of = |name: &str| Vec::from_iter(refusals.iter().filter(|it| it["name"] == name));
    assert_eq!([&of("Robbie")[0]["code"], &of("Ada")[0]["code"]], ["unknown_command", "no_game"]);
    assert!(refusals.len() < 100 && !log.iter().any(|line| line.contains("xyzzy")));
    let sum =
        |name, field| events(log, name).iter().map(|it| it[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!(refusals.len() as u64 + sum("left_out", "count"), sum("disconnected", "refused"));
    let left_out = fields(&events(log, "left_out")[0], &["address", "of"]);
    assert_eq!(left_out, json!(["127.0.0.1", "command_refused"]));
    let failing = fields(&events(log, "failing")[0], &["level", "name", "code", "refused"]);
    assert_eq!(failing, json!(["WARN", "Robbie", "unknown_command", 10]));
    let throttled = fields(&events(log, "throttled")[0], &["name", "cause"]);
    assert_eq!(throttled, json!(["Robbie", "command_rate"]));
}

#[test]
fn a_races_moves_are_revealed_when_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &[]);
    let (mut ada, mut bob, mut host) = (server.script("Ada"), server.script("Bob"), server.host());
    let treasure = |col: u8| json!({ "row": 0, "col": col, "outcome": "treasure" });
    let race = text(&event(&ada.ok("race dig 1 2 2"), "race_code")["code"]);
    bob.ok(&format!("join {race}"));
    ada.ok("start");
    let won = ada.dig_row(0..2);
    host.ok("announce Bob is still racing");
    ada.ok("end");
    server.event("announced");
    assert!(events(&server.log, "game_revealed").is_empty());
    let told = |it: Value| fields(&it, &["name", "race", "challenge", "moves"]);
    let first = server.event("game_revealed");
    assert_eq!(first["game_id"], won["game"]["id"]);
    assert_eq!(told(first), json!(["Ada", race, null, [treasure(0), treasure(1)]]));
    assert_eq!(told(server.event("game_revealed")), json!(["Bob", race, null, []]));
}

#[test]
fn a_challenges_moves_are_revealed_only_once_it_cannot_be_extended() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &[]);
    let (mut ada, mut bob, mut host) = (server.script("Ada"), server.script("Bob"), server.host());
    let code = text(&event(&host.ok("challenge dig 1 1 1"), "challenge_code")["code"]);
    for player in [&mut ada, &mut bob] {
        player.ok("register");
        player.ok(&format!("join {code}"));
    }
    ada.ok("0 0");
    bob.ok("menu");
    bob.ok("yes");
    host.ok(&format!("close {code}"));
    host.ok(&format!("standings {code}"));
    server.stop();
    assert!(events(&server.log, "game_revealed").is_empty());

    let mut server = Process::start(folder.path());
    server.script("Cem").ok(&format!("standings {code}"));
    server.stop();
    let told = |it: &Value| fields(it, &["name", "challenge", "moves"]);
    let moves = json!([{ "row": 0, "col": 0, "outcome": "treasure" }]);
    let revealed = Vec::from_iter(events(&server.log, "game_revealed").iter().map(told));
    assert_eq!(revealed, [json!(["Ada", code, moves]), json!(["Bob", code, []])]);
}

#[test]
fn a_maintainer_sees_negotiation_commits_and_the_coach_but_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = treasured(folder.path(), None);
    command.env("RUST_LOG", "treasured=debug").env("TREASURED_ADMIN_TOKEN", TOKEN);
    let mut server = Process::spawn(command.arg("--log-format=json")).reading_log();
    let (mut ada, _host) = (server.script("Ada"), server.host());
    let key = ada.make_key();
    let code = text(&ada.ok("dig 8 8 10 seed 123456789")["resume_code"]);
    for line in ["hint", &format!("loggin {key}"), &format!("admin {TOKEN}x")] {
        ada.ask(line);
    }
    server.stop();
    assert!(events(&server.log, "terminal_mode")[0]["session"].is_u64());
    assert!(events(&server.log, "committed")[0]["micros"].is_u64());
    assert_eq!(events(&server.log, "coach_answered")[0]["name"], "Ada");
    let log = server.log.concat();
    assert!(![&*key, &code, TOKEN, "123456789"].iter().any(|secret| log.contains(secret)));
}

#[test]
fn the_token_that_the_server_has_made_becomes_nobodys_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let token = std::fs::read_to_string(folder.path().join("data/admin-token")).unwrap();
    let mut guest = server.client().into_json();
    for verb in ["name", "register"] {
        assert_eq!(guest.ask(&format!("{verb} {}", token.trim()))["error"]["code"], "bad_name");
    }
    server.stop();
    assert!(!server.log.concat().contains(token.trim()));
}
