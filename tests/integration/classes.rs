//! `treasured players`, beside a running server and without one.
#![cfg(unix)]

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Client, Process, complaint, disk, event, printed, text, treasured};

pub struct School {
    folder: TempDir,
    flags: &'static [&'static str],
    pub server: Process,
}

impl School {
    pub fn open(flags: &'static [&'static str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { server: Process::hosted(folder.path(), flags), folder, flags }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn shell(&self, line: &str) -> Command {
        let mut command = treasured(self.folder(), None);
        command.args(line.split(' '));
        command
    }

    /// The rows that a command prints as JSON.
    #[track_caller]
    pub fn rows(&self, line: &str) -> Vec<Value> {
        let table = printed(self.shell(line).arg("--format=json"));
        let table: Value = serde_json::from_str(&table).unwrap();
        table.as_object().unwrap().values().next().unwrap().as_array().unwrap().clone()
    }

    /// Some columns of those rows.
    #[track_caller]
    pub fn columns(&self, line: &str, columns: &str) -> Value {
        let pick = |row: &Value| Value::from_iter(columns.split(' ').map(|name| row[name].clone()));
        self.rows(line).iter().map(pick).collect()
    }

    /// Returns the keys.
    #[track_caller]
    pub fn add<const N: usize>(&self, class: &str, names: [&str; N]) -> [String; N] {
        fs::write(self.folder().join("list"), format!("\u{feff}{}\r\n", names.join("\r\n")))
            .unwrap();
        let rows = self.rows(&format!("players add list --class {class}"));
        assert!(rows.iter().map(|row| &row["name"]).eq(&names));
        std::array::from_fn(|at| text(&rows[at]["key"]))
    }

    #[track_caller]
    pub fn log_in(&self, key: &str) -> Client {
        let mut client = self.server.client().into_json();
        client.ok(&format!("login {key}"));
        client
    }

    fn refuses(&self, key: &str) -> bool {
        code(&self.server.client().into_json().ask(&format!("login {key}"))) == "wrong_key"
    }

    fn restart(&mut self) {
        self.server = Process::hosted(self.folder(), self.flags);
    }

    /// Does this while the server runs, or else between a stop and a start.
    fn meanwhile<T>(&mut self, is_running: bool, job: impl FnOnce(&Self) -> T) -> T {
        if is_running {
            return job(self);
        }
        assert!(self.server.stop().0.success());
        let done = job(self);
        self.restart();
        done
    }
}

fn code(reply: &Value) -> &Value {
    &reply["error"]["code"]
}

#[test]
fn an_added_pupil_logs_in_under_a_fixed_name_in_the_servers_language() {
    for is_running in [true, false] {
        let mut school = School::open(&["--lang=et", "--members-only"]);
        let earlier = school.server.client().into_json().ok("")["player_id"].as_u64();
        let [key, _] = school.meanwhile(is_running, |school| school.add("7B", ["Tõnu", "Işık"]));
        let mut pupil = school.log_in(&key);
        let playing = pupil.ok("dig 1 2 2");
        assert_eq!((&playing["name"], &playing["lang"]), (&json!("Tõnu"), &json!("et")));
        assert_eq!(code(&pupil.ask("name Other")), "name_fixed");

        let refused = school.server.client().into_json().ask("dig");
        assert_eq!(code(&refused), "members_only");
        let ids =
            school.rows("players --class 7b").into_iter().map(|row| row["player_id"].as_u64());
        let ids = [vec![earlier], ids.collect(), vec![refused["player_id"].as_u64()]].concat();
        assert!(ids.len() == 4 && ids.is_sorted_by(|one, next| one < next), "{ids:?}");
        assert!(disk::files(school.folder()).values().all(|file| !disk::holds(file, &key)));
    }
}

#[test]
fn a_class_can_be_added_from_standard_input_before_the_first_start() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), "Ada\n").unwrap();
    let mut add = treasured(folder.path(), None);
    add.args(["players", "add", "-", "--class", "7B"]);
    let table = printed(add.stdin(File::open(folder.path().join("list")).unwrap()));
    let key = table.strip_prefix("name  key\nAda   ").unwrap().trim();
    Process::start(folder.path()).client().expect(&format!("login {key}"), "Ada");
}

#[test]
fn a_list_with_one_bad_line_adds_nobody() {
    let school = School::open(&[]);
    school.server.client().into_json().ok("register Jüri");
    fs::write(school.folder().join("list"), "Ada\n\nJURI\nBob;7B\n").unwrap();
    let said = complaint(&mut school.shell("players add list --class 7B"));
    assert!(said.contains("line 3, \"JURI\": This name is taken"), "{said}");
    assert!(said.contains("line 4, \"Bob;7B\": This has several columns"), "{said}");
    assert_eq!(school.columns("players list", "name class"), json!([["Jüri", null]]));
}

#[test]
fn a_server_adds_nobody_if_a_name_has_been_taken_since_the_shell_looked() {
    let school = School::open(&[]);
    school.server.client().into_json().ok("register Bob");
    let pupils = json!([{"name": "Ada", "key": vec![1; 32]}, {"name": "bob", "key": vec![2; 32]}]);
    let insert = "INSERT INTO requests (request, expires) VALUES (?, 1 << 45)";
    disk::open(school.folder())
        .execute(insert, [json!({"add": ["7B", pupils]}).to_string()])
        .unwrap();
    // Requests are served in their order.
    school.add("7B", ["Ada"]);
    let answer = "SELECT answer FROM requests";
    let answer: String =
        disk::open(school.folder()).query_one(answer, [], |row| row.get(0)).unwrap();
    assert_eq!(answer, r#"{"Err":{"taken":"bob"}}"#);
}

#[test]
fn a_reset_voids_the_old_key_and_keeps_the_game() {
    for is_running in [true, false] {
        let mut school = School::open(&[]);
        let [old, unused] = school.add("7B", ["Ada", "Bob"]);
        let mut thief = school.log_in(&old);
        thief.ok("dig 1 3 3");
        let game = thief.ok("0 0")["game"].clone();
        let new = school.meanwhile(is_running, |school| school.rows("players reset --class 7B"));
        if is_running {
            assert_eq!(thief.ask("")["registered"], false);
            assert!(thief.heard.contains("taken_over"));
            assert_eq!(school.server.event("key_reset")["name"], "Ada");
        }
        assert!(school.refuses(&old) && school.refuses(&unused));
        assert_eq!(school.log_in(&text(&new[0]["key"])).ok("")["game"], game);

        assert!(school.server.stop().0.success());
        assert!(!school.server.log.concat().contains(&text(&new[0]["key"])));
        school.restart();
        assert!(school.refuses(&old) && !school.refuses(&text(&new[1]["key"])));
    }
}

#[test]
fn a_forgotten_player_leaves_no_row_and_frees_the_name() {
    for is_running in [true, false] {
        let mut school = School::open(&[]);
        let keys = school.add("7B", ["Ada", "Bob"]);
        let [mut ada, mut bob] = keys.each_ref().map(|key| school.log_in(key));
        let homework = school.server.host().ok("challenge dig 1 2 2 class 7B");
        (0..10).for_each(|_| drop(ada.win_row(1)));
        bob.win_row(1);
        ada.ok(&format!("join {}", text(&event(&homework, "challenge_code")["code"])));
        let id = ada.ok("0 0")["player_id"].clone();
        ada.await_disk();

        school.meanwhile(is_running, |school| school.rows("players forget ada"));
        if is_running {
            assert_eq!(ada.ask("0 1")["registered"], false);
            assert_eq!(school.server.event("player_forgotten")["player_id"], id);
        }
        assert!(school.refuses(&keys[0]));
        let mut newcomer = school.server.client().into_json();
        newcomer.ok("register Ada");
        let top = newcomer.ok("scores dig 1 1 1");
        let entries = event(&top, "table")["entries"].as_array().unwrap();
        assert!(entries.iter().map(|entry| &entry["name"]).eq(["Bob"]), "{top}");

        assert!(school.server.stop().0.success());
        let sql = disk::open(school.folder());
        for table in ["members", "record", "open_games", "tries", "rankings"] {
            assert_eq!(disk::rows(&sql, &format!("{table} WHERE player = {id}")), 0, "{table}");
        }
        assert_eq!(disk::rows(&sql, &format!("players WHERE id = {id}")), 0);
        assert_eq!(disk::rows(&sql, "tally WHERE recorded = 1"), 1);
    }
}

#[test]
fn a_forgotten_racers_game_is_not_recorded_when_the_race_ends() {
    for is_running in [true, false] {
        let mut school = School::open(&[]);
        let keys = school.add("7B", ["Ada", "Bob"]);
        let [mut ada, mut bob] = keys.each_ref().map(|key| school.log_in(key));
        let room = text(&event(&bob.ok("race dig 1 2 2"), "race_code")["code"]);
        ada.ok(&format!("join {room}"));
        bob.ok("start");
        ada.ok("0 0");
        ada.await_disk();
        school.meanwhile(is_running, |school| school.rows("players forget Ada"));
        let mut bob = school.log_in(&keys[1]);
        bob.dig_row(0..2);
        bob.ask("end");
        bob.ask("yes");
        bob.await_disk();
        assert_eq!(school.columns("games", "name result"), json!([["Bob", "won"]]));
    }
}

#[test]
fn a_guest_is_forgotten_by_id_once_they_have_gone() {
    let school = School::open(&[]);
    let mut guest = school.server.script("Eve");
    guest.win_row(1);
    let forget = format!("players forget #{}", guest.ok("")["player_id"]);
    assert!(complaint(&mut school.shell(&forget)).contains("is a guest who is connected"));
    assert!(complaint(&mut school.shell("players forget Eve")).contains("no registered player"));
    guest.hang_up();
    school.rows(&forget);
    assert!(school.rows("games").is_empty());
}

#[test]
fn without_a_server_the_time_of_its_stop_stays() {
    let mut school = School::open(&[]);
    assert!(school.server.stop().0.success());
    disk::open(school.folder()).execute("UPDATE tally SET alive = 12345", []).unwrap();
    school.add("7B", ["Ada"]);
    assert_eq!(disk::rows(&disk::open(school.folder()), "tally WHERE alive = 12345"), 1);
}

#[test]
fn a_request_that_nobody_takes_is_withdrawn() {
    let mut school = School::open(&[]);
    assert!(school.server.stop().0.success());
    let lock = File::open(school.folder().join("data/lock")).unwrap();
    lock.lock().unwrap();
    fs::write(school.folder().join("list"), "Ada").unwrap();
    assert!(complaint(&mut school.shell("players add list --class 7B")).contains("withdrawn"));
    assert_eq!(disk::rows(&disk::open(school.folder()), "requests"), 0);
}
