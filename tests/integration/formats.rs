//! Every released format has files in tests/fixtures, which must never change.
#![cfg(unix)]

use std::path::Path;

use rusqlite::Connection;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Client, Computer, Process, TOKEN, complaint, disk, event, fact, printed, treasured,
};

fn folder_with(fixture: &[u8], edit: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    disk::install(folder.path(), fixture);
    disk::open(folder.path()).execute_batch(edit).unwrap();
    folder
}

/// Connects in the JSON view and sends one line. Returns the reply and the client.
fn connect_with(server: &Process, line: &str) -> (Value, Client) {
    let mut player = server.client().into_json();
    (player.ok(line), player)
}

fn rows_of_format_1(file: &Path) -> Vec<Vec<rusqlite::types::Value>> {
    let sql = Connection::open(file).unwrap();
    let tables = ["pragma_user_version", "pragma_application_id", "results", "games", "bans"];
    let rows = tables.map(|table| {
        let mut all = sql.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = all.column_count();
        let rows = all.query_map([], |row| (0..columns).map(|column| row.get(column)).collect());
        rows.unwrap().map(Result::unwrap).collect::<Vec<_>>()
    });
    rows.concat()
}

fn copies(folder: &Path) -> Vec<String> {
    disk::files(folder).into_keys().filter(|name| name.contains("format")).collect()
}

#[test]
fn format_1_opens_whole() {
    let folder = folder_with(disk::FORMAT_1, "");
    // The first start migrates and is killed, so the second shows only what was stored.
    drop(Process::start(folder.path()));
    let server = Process::hosted(folder.path(), &[]);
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

#[test]
fn a_migration_keeps_one_private_copy_of_the_old_file() {
    let folder = folder_with(disk::FORMAT_1, "");
    let before = rows_of_format_1(&disk::data_file(folder.path()));
    for is_first in [true, false] {
        let mut server = Process::start(folder.path());
        if is_first {
            assert_eq!(server.event("data_migrated")["from"], 1);
        }
        assert!(server.stop().0.success());
        assert_eq!(copies(folder.path()), ["treasured.format-1.db"]);
    }
    let copy = folder.path().join("data/treasured.format-1.db");
    assert_eq!((disk::mode(&copy), rows_of_format_1(&copy)), (0o600, before));
}

#[test]
fn one_unreadable_row_of_format_1_stops_the_start_and_leaves_all_as_it_was() {
    for harm in [
        "UPDATE results SET deal = 'chess' WHERE id = 5",
        "UPDATE results SET kind = 'chess' WHERE cleared",
        "UPDATE results SET moves = x'00' WHERE id = 8",
        "UPDATE results SET score = -1 WHERE cleared",
        "UPDATE results SET at = -1 WHERE cleared",
        "UPDATE games SET deal = 'chess'",
        "UPDATE games SET marks = x'00'",
        "UPDATE games SET peer = 'nowhere'",
        "UPDATE bans SET address = 'nowhere'",
    ] {
        let folder = folder_with(disk::FORMAT_1, harm);
        let file = disk::data_file(folder.path());
        let (rows, bytes) = (rows_of_format_1(&file), std::fs::read(&file).unwrap());
        let said = complaint(&mut treasured(folder.path(), None));
        assert!(said.contains("treasured.db is corrupt"), "{harm}: {said}");
        assert!(
            std::fs::read(&file).unwrap() == bytes && copies(folder.path()).is_empty(),
            "{harm}"
        );
        assert_eq!(rows_of_format_1(&file), rows);
    }
}

/// The listed fields of each of the objects.
fn columns(objects: &Value, fields: &[&str]) -> Value {
    let row = |object: &Value| fields.iter().map(|field| object[field].clone()).collect::<Vec<_>>();
    objects.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_file_of_a_format_that_no_release_has_used_is_refused_and_left_untouched() {
    for format in 2..=5 {
        let edit = format!("PRAGMA user_version = {format}");
        let folder = folder_with(include_bytes!("../fixtures/format-6.db"), &edit);
        let before = std::fs::read(disk::data_file(folder.path())).unwrap();
        for line in ["", "scores", "backup copy.db", "host who"] {
            let said = complaint(treasured(folder.path(), None).args(line.split_whitespace()));
            assert!(
                said.contains(&format!("format {format}, which no release has used")),
                "{said}"
            );
        }
        let files = disk::files(folder.path());
        assert!(files["treasured.db"] == before && copies(folder.path()).is_empty());
    }
}

#[test]
fn rankings_of_format_6_open_whole() {
    // Its homework would have closed long ago.
    let edit = "UPDATE challenges SET closes = 1000 * unixepoch('now', '+1 day') WHERE day IS NULL";
    let folder = folder_with(include_bytes!("../fixtures/format-6-rankings.db"), edit);
    let server = Process::hosted(folder.path(), &[]);
    let enter = |key: &str| connect_with(&server, &format!("login {key}"));

    let (back, mut pupil) = enter("C38M-PFSP-0ETR");
    assert_eq!((&back["name"], &back["registered"]), (&json!("Tõnu Kask"), &json!(true)));
    let me = pupil.ok("me");
    assert_eq!(event(&me, "me")["class"], "7Ö");
    assert_eq!(columns(&event(&me, "me")["tables"], &["games", "average"]), json!([[13, 2.0]]));
    assert_eq!(
        columns(&event(&pupil.ok("history"), "history")["games"], &["stakes"]).as_array().unwrap()
            [..3],
        [json!(["challenge"]), json!(["helped"]), json!(["ranked"])]
    );
    let mut entries = |line: &str, name: &str, fields: &[&str]| {
        columns(&event(&pupil.ok(line), name)["entries"], fields)
    };
    for (line, rows) in [
        ("scores dig 1 2 2 class 7o", json!([["Tõnu Kask", 2.0]])),
        ("scores dig 1 1 1 bots", json!([["Deep", 1.0]])),
    ] {
        assert_eq!(entries(line, "ranking", &["name", "score"]), rows);
    }
    for (line, rows) in [
        ("standings YFZKJR", json!([["Tõnu Kask", "won"], ["Işık", "playing"]])),
        ("standings DZHQWF", json!([["Tõnu Kask", "abandoned"]])),
    ] {
        assert_eq!(entries(line, "challenge_standings", &["name", "status"]), rows);
    }
    assert_eq!(pupil.ask("join YFZKJR")["error"]["code"], "already_played");

    let (back, mut trying) = enter("DJ31-13DH-FCPM");
    assert_eq!(
        (&event(&back, "started")["stakes"], &back["game"]["digs"]),
        (&json!("challenge"), &json!(1))
    );
    assert_eq!(event(&trying.ok("0 1"), "challenge_standings")["entries"][1]["rank"], 2);
    let (_, mut program) = enter("ZJJ8-2RND-3XSH");
    assert_eq!(event(&program.ok("menu"), "leaving_game")["counts_as"], 100);
}

#[test]
fn rooms_of_format_6_open_whole() {
    let folder = folder_with(include_bytes!("../fixtures/format-6-rooms.db"), "");
    let server = Process::hosted(folder.path(), &[]);
    let (mut host, mut renamed, mut put_out) =
        (server.host(), server.client().into_json(), server.client().into_json());
    let back = renamed.ok("login F2GM-XSCM-NT1C");
    let race = &back["race"];
    assert_eq!(
        json!([back["name"], race["table"], race["hosted"], race["locked"]]),
        json!(["Mari Kask", "hunt", true, true])
    );
    assert_eq!(
        columns(&race["last_race"]["standings"], &["name"]),
        json!([["Mari Kask"], ["Ada"]])
    );
    assert_eq!(
        columns(&race["overall"], &["name", "points"]),
        json!([["Mari Kask", 4], ["Ada", 2]])
    );
    assert_eq!(renamed.ask("name Rude")["error"]["code"], "name_fixed");
    put_out.ok("login VJPJ-FN3M-6PWF");
    assert_eq!(put_out.ask("join QRWW")["error"]["code"], "barred");
    assert_eq!(event(&host.ok("wall"), "wall_set")["wall"], race["code"]);

    for names in [json!([["Mari Kask"], ["Noisy"]]), json!([["Mari Kask"], ["Cheat"], ["Noisy"]])] {
        assert_eq!(
            columns(&event(&host.ok("scores dig 1 1 1"), "table")["entries"], &["name"]),
            names
        );
        host.ok("undo");
    }
    assert_eq!(event(&host.ok("scores dig 1 1 1"), "table")["entries"][0]["name"], "Ada");
    assert_eq!(renamed.ok("")["race"]["overall"][0]["name"], "Cheat");
}

#[test]
fn duels_of_format_6_open_whole() {
    let folder = folder_with(include_bytes!("../fixtures/format-6-duels.db"), "");
    let server = Process::hosted(folder.path(), &[]);
    let enter = |line: &str| connect_with(&server, line);
    let (back, mut winner) = enter("login FVNG-592N-ZRX9");
    let duel = &back["duel"];
    assert_eq!(
        json!([duel["found"], duel["turn"], duel["room"]["wins"], back["game"]["board"][8][8]]),
        json!([[2, 0], "yours", [1, 0], "mark"])
    );
    assert_eq!(
        columns(
            &event(&winner.ok("history"), "history")["games"],
            &["opponent", "result", "score"]
        ),
        json!([["Işık", "won", 11]])
    );
    let (back, _) = enter("login G94T-V80E-712W");
    assert_eq!(json!([back["duel"]["found"], back["duel"]["result"]]), json!([[7, 11], "lost"]));
    assert_eq!(enter("resume NB46MD775N").0["duel"]["room"]["bot"], "hard");

    // The next ratings take the stored deviations too.
    winner.ok("menu");
    winner.ok("yes");
    for (line, rows) in [
        ("scores duel", json!([["Işık", 1567], ["Tõnu", 1433]])),
        ("scores duel bots", json!([["Two", 1662], ["One", 1338]])),
    ] {
        assert_eq!(
            columns(&event(&winner.ok(line), "ranking")["entries"], &["name", "score"]),
            rows
        );
    }
}

#[test]
fn format_6_opens_whole() {
    let Some(computer) = Computer::with_key("none") else { return };
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&[6; 32]));
    key.write_openssh_file(computer.key(), LineEnding::LF).unwrap();
    let folder = folder_with(include_bytes!("../fixtures/format-6.db"), "");
    let server = Process::hosted(folder.path(), &["--ssh", "0"]);
    let told = computer.play(server.ssh(), "");
    assert!(told.contains("Welcome back, Tõnu") && told.contains("score: 1"), "{told}");
}

/// The homework of the class's fixtures, which would have closed long ago.
const STILL_OPEN: &str =
    "UPDATE challenges SET closes = 1000 * unixepoch('now', '+1 day') WHERE code = 'LQHTKJ'";

#[test]
fn a_class_of_format_6_opens_whole() {
    let folder = folder_with(include_bytes!("../fixtures/format-6-class.db"), STILL_OPEN);
    let server = Process::hosted(folder.path(), &[]);
    let enter = |key: &str| connect_with(&server, &format!("login {key}"));

    let (back, mut pupil) = enter("53S5-HQFK-68TQ");
    assert_eq!((&back["name"], &back["game"]["digs"]), (&json!("Tõnu Kask"), &json!(2)));
    let won = pupil.ok("0 2");
    assert_eq!(
        columns(&event(&won, "challenge_standings")["entries"], &["name", "score"]),
        json!([["Işık", 3], ["Tõnu Kask", 3]])
    );
    assert_eq!(server.host().ask("extend KXQHLM 1d")["error"]["code"], "board_told");

    let (back, mut racer) = enter("8Y11-P2FM-2Z0R");
    assert!(back["race"]["seconds_left"].as_u64().is_some_and(|left| (560..600).contains(&left)));
    assert_eq!(event(&racer.ok("0 1"), "place")["place"], 1);

    // Two names that look alike were registered, and both stay.
    for (key, name) in [("76NT-Z6Z3-CW7T", "Maria Oja"), ("SX1Y-C62N-93WX", "M\u{430}ria Oja")] {
        let (_, mut player) = enter(key);
        assert_eq!(event(&player.ok(&format!("history {name}")), "history")["name"], name);
        assert_eq!(player.ok("")["name"], name);
    }
}

#[test]
fn a_try_that_a_backup_of_format_6_has_spent_can_be_played() {
    let folder = folder_with(include_bytes!("../fixtures/format-6-backup.db"), STILL_OPEN);
    let server = Process::start(folder.path());
    for (key, error) in
        [("53S5-HQFK-68TQ", Value::Null), ("AGXQ-ZZ7Z-RJJM", json!("already_played"))]
    {
        let mut pupil = server.client().into_json();
        pupil.ok(&format!("login {key}"));
        assert_eq!(pupil.ask("join LQHTKJ")["error"]["code"], error);
    }
}

#[test]
fn format_7_opens_whole() {
    let still_open = STILL_OPEN.replace("LQHTKJ", "HJMFTZ");
    let folder = folder_with(include_bytes!("../fixtures/format-7.db"), &still_open);
    let server = Process::start(folder.path());
    let mut pupil = server.client().into_json();
    let back = pupil.ok("login 1.X2KQM5Q8Q82V38A8XQQY2Y2N");
    assert_eq!((&back["name"], &back["game"]["digs"]), (&json!("Mari Liis K."), &json!(2)));
    assert_eq!(event(&pupil.ok("pass key"), "key")["key"], "RYY3-TB3Z-7PH8");

    let mut other = server.client().into_json();
    let refused = other.ask("login 97J4-Q5KH-XSJV");
    assert!(refused["error"].to_string().contains("no longer works"), "{refused}");
    assert_eq!(other.ok("login 96Q0-FM6A-5PJ6")["name"], "Işık");
    let listed = printed(treasured(folder.path(), None).arg("players"));
    assert!(listed.contains("Mari Liis Kask-Tammemägi-Saarepuu"), "{listed}");
}

#[test]
fn format_8_opens_whole() {
    let still_open = STILL_OPEN.replace("LQHTKJ", "FMZHZR");
    let folder = folder_with(include_bytes!("../fixtures/format-8.db"), &still_open);
    let server = Process::start(folder.path());
    let (_, mut helped) = connect_with(&server, "login X5Y7-Q6JQ-H5DT");
    let me = event(&helped.ok("me"), "me").clone();
    assert_eq!((&me["tables"][1]["skill"], &me["mistake"]["times"]), (&json!(7.74), &json!(47)));
    helped.ok("menu");
    assert_eq!(event(&helped.await_event("cost"), "cost")["given_up"], true);

    let (back, mut pupil) = connect_with(&server, "login YRCW-ZDEX-R5MV");
    assert_eq!(
        (&event(&back, "started")["stakes"], &back["game"]["digs"]),
        (&json!("challenge"), &json!(1))
    );
    let table = event(&pupil.ok("standings FMZHZR"), "challenge_standings").clone();
    assert_eq!((&table["games"], &table["your_games"]), (&json!(2), &json!(1)));
    assert_eq!(
        (&table["entries"][0]["rank"], &table["entries"][0]["cost"]),
        (&json!(1), &json!(8.45))
    );
}

#[test]
fn format_9_opens_whole() {
    let folder = folder_with(include_bytes!("../fixtures/format-9.db"), "");
    let server = Process::start(folder.path());
    let mut back = Value::Null;
    for key in ["90T5-MBQ2-YZMQ", "AZB6-0CF3-9TAX"] {
        let (logged_in, mut player) = connect_with(&server, &format!("login {key}"));
        assert_eq!(
            json!([logged_in["tournament"]["round"], logged_in["duel"]["found"]]),
            json!([2, [1, 0]])
        );
        player.ok("0 1");
        back = player.ok("champions");
    }
    let champions = &event(&back, "champions")["champions"];
    assert_eq!(
        columns(champions, &["code", "champion"]),
        json!([["ZJLQ", "Mari"], ["XJLF", "Işık"]])
    );
    assert_eq!(
        columns(&champions[0]["standings"], &["points", "buchholz"]),
        json!([[2, 2], [1, 2], [1, 2], [0, 2]])
    );
    let report = printed(
        treasured(folder.path(), None).args(["report", "--race", "XJLF", "--format", "json"]),
    );
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(columns(&report["players"], &["name", "points"]), json!([["Işık", 3], ["Tõnu", 2]]));
}

#[test]
fn the_games_of_format_6_get_their_costs() {
    let folder = folder_with(include_bytes!("../fixtures/format-6-rankings.db"), "");
    let _server = Process::start(folder.path());
    let count = |condition: &str| -> u32 {
        let query = format!("SELECT count(*) FROM record WHERE {condition}");
        disk::open(folder.path()).query_one(&query, [], |row| row.get(0)).unwrap()
    };
    while count("awaits_cost > 0") > 0 {
        std::thread::yield_now();
    }
    assert!(count("stakes = 'counted'") > 0);
    assert_eq!(count("stakes = 'counted' AND cost IS NULL"), 0);
    assert_eq!(count("stakes IN ('ranked', 'practice') AND cost IS NOT NULL"), 0);
}
