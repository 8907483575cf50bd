//! A tournament through the real binary: a kill in each round, and the shell's exports.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::support::{Client, Process, complaint, event, fact, printed, text, treasured};

fn rows(folder: &tempfile::TempDir, line: &str, name: &str) -> Vec<Value> {
    let printed =
        printed(treasured(folder.path(), None).args(line.split(' ')).args(["--format", "json"]));
    serde_json::from_str::<Value>(&printed).unwrap()[name].as_array().unwrap().clone()
}

/// Makes the first possible dig if it is the program's turn, and returns its latest object.
fn take_a_turn(program: &mut Client) -> Value {
    let state = program.ok("");
    if state["to_move"] != true {
        return state;
    }
    let col =
        state["game"]["board"][0].as_array().unwrap().iter().position(Value::is_null).unwrap();
    program.ok(&format!("0 {col}"))
}

#[test]
fn a_league_of_programs_outlives_a_kill_after_each_few_digs_and_is_exported() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |line: &str| printed(treasured(folder.path(), None).args(line.split(' ')));
    let mut server = Process::start(folder.path());
    let code = fact(&shell("host tournament roundrobin 1 5 3"), "tournament code");
    let mut keys = Vec::new();
    for name in ["One", "Two", "Three", "=Four"] {
        let mut program = server.client().into_json();
        keys.push(text(&event(&program.ok(&format!("register bot {name}")), "key")["key"]));
        let joined = program.ok(&format!("join {code}"));
        assert_eq!(
            json!([joined["activity"], joined["tournament"]["phase"]]),
            json!(["competing", "lobby"])
        );
        program.await_disk();
    }
    shell(&format!("host room {code} start"));

    let mut kills = 0;
    let end = 'evening: loop {
        let log_in = |key: &String| {
            let mut program = server.client().into_json();
            program.ok(&format!("login {key}"));
            program
        };
        let mut onlooker = server.client().into_json();
        let mut programs = Vec::from_iter(keys.iter().map(log_in));
        for turn in 0..6 {
            let state = take_a_turn(&mut programs[turn % 4]);
            if state["tournament"]["phase"] == "over" {
                onlooker.await_disk();
                break 'evening state["tournament"].clone();
            }
            // The digs after this are lost with the kill, unless they end a duel.
            if turn == 3 {
                onlooker.await_disk();
            }
        }
        drop(server);
        server = Process::start(folder.path());
        kills += 1;
        assert!(kills < 50, "the league gets nowhere");
    };
    assert!(kills >= 2);

    let table = rows(&folder, &format!("report --tournament {code}"), "players");
    let columns = |rows: &[Value]| {
        Vec::from_iter(rows.iter().map(|row| json!([row["place"], row["name"], row["points"]])))
    };
    assert_eq!(columns(&table), columns(end["standings"].as_array().unwrap()));
    assert_eq!(
        json!([table[0]["champion"], table[1]["champion"], table[0]["name"]]),
        json!([true, false, end["champion"]])
    );
    let games = rows(&folder, "games", "games");
    assert_eq!(games.len(), 12);
    for row in &table {
        let own = Vec::from_iter(games.iter().filter(|game| game["player_id"] == row["player_id"]));
        let opponents = std::collections::HashSet::<String>::from_iter(
            own.iter().map(|game| text(&game["opponent"])),
        );
        assert_eq!(opponents.len(), 3);
        assert_eq!(row["points"], own.iter().filter(|game| game["result"] == "won").count());
    }
    assert!(shell(&format!("report --tournament {code} --format csv")).contains("'=Four"));
    let said = complaint(treasured(folder.path(), None).args(["report", "--tournament", "DDDD"]));
    assert!(said.contains("no tournament or series DDDD"), "{said}");
}

#[test]
fn a_races_report_has_the_points_of_its_series() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let mut racers = ["Ada", "Bob", "Cem"].map(|name| server.client().named(name).into_json());
    let code = text(&event(&racers[0].ok("race dig 1 1 1"), "race_code")["code"]);
    for racer in &mut racers[1..] {
        racer.ok(&format!("join {code}"));
    }
    racers[0].ok("start");
    for racer in [1, 0] {
        racers[racer].ok("0 0");
    }
    let finished = racers[0].ok("finish");
    assert_eq!(
        json!([event(&finished, "series_finished")["champion"], finished["race"]["finished"]]),
        json!(["Bob", true])
    );
    for flag in ["--race", "--tournament"] {
        let rows = rows(&folder, &format!("report {flag} {code}"), "players");
        let points =
            Vec::from_iter(rows.iter().take(2).map(|row| json!([row["name"], row["points"]])));
        assert_eq!(json!(points), json!([["Bob", 3], ["Ada", 2]]), "{flag}");
    }
}
