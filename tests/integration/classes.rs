//! `treasured players`, beside a running server and without one.
#![cfg(unix)]

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Client, Process, complaint, disk, event, printed, text, treasured};

const ADD: &str = "players add list --class 7B";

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

    /// Returns some columns of the rows that a command prints.
    #[track_caller]
    pub fn columns(&self, line: &str, columns: &str) -> Value {
        let pick = |row: &Value| Value::from_iter(columns.split(' ').map(|name| row[name].clone()));
        self.rows(line).iter().map(pick).collect()
    }

    /// Adds these pupils to a class, and returns their keys.
    #[track_caller]
    pub fn add<const N: usize>(&self, class: &str, names: [&str; N]) -> [String; N] {
        self.list(format!("\u{feff}{}\r\n", names.join("\r\n")));
        let rows = self.rows(&format!("players add list --class {class}"));
        assert!(rows.iter().map(|row| &row["name"]).eq(&names));
        std::array::from_fn(|at| text(&rows[at]["key"]))
    }

    /// Writes the file that `ADD` reads.
    fn list(&self, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.folder().join("list"), contents).unwrap();
        self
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
    let key = table.strip_prefix("name  key             full_name\nAda   ").unwrap();
    let key = key.strip_suffix("  Ada\n").unwrap();
    Process::start(folder.path()).client().expect(&format!("login {key}"), "Ada");
}

/// Each of these lists has the same three pupils.
#[track_caller]
fn assert_all_are_read(lists: &[&[u8]]) {
    let mut school = School::open(&[]);
    assert!(school.server.stop().0.success());
    for list in lists {
        let names = school.list(list).columns(ADD, "name");
        let shown = String::from_utf8_lossy(list);
        assert_eq!(names, json!([["Liis Kuusk"], ["Tõnu Kask"], ["Işık Yılmaz"]]), "{shown}");
        school.rows("players forget --class 7B");
    }
}

#[test]
fn a_list_is_read_as_a_school_exports_it() {
    let table = "Nr;Last name;First name\r\n1;Kuusk;Liis\r\n2;Kask;Tõnu\r\n3;Yılmaz;Işık\r\n";
    let unicode_text = format!("\u{feff}{}", table.replace(';', "\t"));
    assert_all_are_read(&[
        table.as_bytes(),
        format!("sep=;\r\n{table}").as_bytes(),
        &Vec::from_iter(unicode_text.encode_utf16().flat_map(u16::to_le_bytes)),
        include_bytes!("../fixtures/class-list.xlsx"),
        include_bytes!("../fixtures/class-list.ods"),
    ]);
}

#[test]
fn a_title_or_a_heading_is_no_pupil() {
    let tops = ["Perenimi", "Ad-Soyad", "StudentName", "7.b klass", "Tartu Kool\n\nNimi"];
    let lists = tops.map(|top| format!("{top}\nLiis Kuusk\nTõnu Kask\nIşık Yılmaz"));
    assert_all_are_read(&lists.each_ref().map(String::as_bytes));
}

#[test]
fn a_lists_numbers_and_bullets_are_in_no_name() {
    assert_all_are_read(&[
        "1. Liis Kuusk\n2. Tõnu Kask\n3. Işık Yılmaz".as_bytes(),
        "• Liis Kuusk\n• Tõnu Kask\n• Işık Yılmaz".as_bytes(),
    ]);
}

#[test]
fn a_doubt_adds_nobody_and_names_the_flag_that_settles_it() {
    let school = School::open(&[]);
    school.list("Nachname;Vorname\n\nKuusk;Liis\nKask;Tõnu");
    let said = complaint(&mut school.shell(ADD));
    assert!(said.contains("--column") && said.contains("2  Vorname, Liis, Tõnu"), "{said}");
    let said = complaint(&mut school.shell(&format!("{ADD} --column 2,1")));
    assert!(said.contains("--first-row") && said.contains("3  Kuusk, Liis"), "{said}");
    assert!(school.rows("players").is_empty());
    let names = school.columns(&format!("{ADD} --column 2,1 --first-row 3"), "name");
    assert_eq!(names, json!([["Liis Kuusk"], ["Tõnu Kask"]]));
}

#[test]
fn a_list_with_one_bad_line_or_too_many_adds_nobody() {
    let school = School::open(&[]);
    let said = complaint(&mut school.list("Ada\nBob\n\nguest-7").shell(ADD));
    assert!(said.contains("line 4, \"guest-7\""), "{said}");
    let many = String::from_iter((0..2001).map(|number| format!("Pupil{number}\n")));
    assert!(complaint(&mut school.list(many).shell(ADD)).contains("2,000 rows"));
    assert!(school.rows("players").is_empty());
}

#[test]
fn long_equal_and_taken_names_are_added_and_the_teachers_lists_have_them_whole() {
    let school = School::open(&[]);
    school.server.client().into_json().ok("register Liis Kuusk");
    let added = school.list("Mehmet Ali Karaosmanoğlu\nMari Kask\nMari Kask\nLiis Kuusk").rows(ADD);
    let names = json!([
        ["Mehmet Ali K.", "Mehmet Ali Karaosmanoğlu"],
        ["Mari Kask", "Mari Kask"],
        ["Mari Kask 2", "Mari Kask"],
        ["Liis Kuusk 2", "Liis Kuusk"],
    ]);
    assert_eq!(
        Value::from_iter(added.iter().map(|it| json!([it["name"], it["full_name"]]))),
        names
    );
    let mut mehmet = school.log_in(&text(&added[0]["key"]));
    mehmet.win_row(1);
    mehmet.await_disk();
    assert!(!mehmet.heard.contains("Karaosmano"));
    assert_eq!(school.columns("games", "name full_name"), json!([names[0]]));
    let homework = school.server.host().ok("challenge dig 1 2 2 class 7B");
    let of_homework =
        format!("report --challenge {}", text(&event(&homework, "challenge_code")["code"]));
    for line in
        ["players --class 7B", "report --class 7B", &of_homework, "players reset --class 7B"]
    {
        assert_eq!(school.columns(line, "name full_name"), names, "{line}");
    }
}

#[test]
fn a_list_that_is_added_again_adds_only_its_newcomers() {
    let school = School::open(&[]);
    let list = "Mehmet Ali Karaosmanoğlu\nMari Kask\nMari Kask\n";
    let key = text(&school.list(list).rows(ADD)[1]["key"]);
    assert!(school.rows(ADD).is_empty());
    let again = school.list(format!("{list}Ada Lee\nMari Kask")).shell(ADD).output().unwrap();
    let said = String::from_utf8(again.stderr).unwrap();
    assert!(
        said.contains("Already in class 7B: Mehmet Ali Karaosmanoğlu, Mari Kask, Mari Kask."),
        "{said}"
    );
    assert_eq!(
        school.columns("players", "name"),
        json!([["Mehmet Ali K."], ["Mari Kask"], ["Mari Kask 2"], ["Ada Lee"], ["Mari Kask 3"]])
    );
    assert!(!school.refuses(&key));
}

#[test]
fn a_player_is_found_by_a_look_alike_or_the_full_name_unless_several_fit() {
    let school = School::open(&[]);
    school.add("7B", ["Nia O'Dell"]);
    let found = |typed: &str| printed(school.shell("report --player").arg(typed));
    assert!(found("Nia O’Dell").contains("Nia O'Dell"));
    school.list("Mehmet Ali Karaosmanoğlu\nMari Kask\nMari Kask").rows(ADD);
    assert!(found("mehmet ali karaosmanoglu").contains("Mehmet Ali K."));
    assert!(found("Mari Kask 2").contains("Mari Kask 2"));
    let said = complaint(school.shell("players forget").arg("Mari Kask"));
    assert!(said.contains("several players fit") && said.contains("Mari Kask 2 (7B)"), "{said}");
    assert_eq!(school.rows("players").len(), 4);
}

#[test]
fn a_pupil_moves_with_key_and_games_and_a_class_with_its_homework() {
    for is_running in [true, false] {
        let mut school = School::open(&[]);
        let [ada, bob, _] = school.add("7B", ["Ada", "Bob", "Cem"]);
        school.log_in(&ada).win_row(1);
        let homework = school.server.host().ok("challenge dig 1 2 2 class 7B");
        let code_of_homework = text(&event(&homework, "challenge_code")["code"]);
        school.meanwhile(is_running, |school| {
            assert_eq!(
                school.columns("players move ada --class 7C", "name class"),
                json!([["Ada", "7C"]])
            );
            assert_eq!(school.rows("players move --from 7b --class 8B").len(), 2);
        });
        for _ in ["as it is", "after a restart"] {
            assert_eq!(
                school.columns("players", "name class games"),
                json!([["Ada", "7C", 1], ["Bob", "8B", 0], ["Cem", "8B", 0]])
            );
            let standings = format!("standings {code_of_homework}");
            let table = school.log_in(&bob).ok(&standings);
            assert_eq!(event(&table, "challenge_standings")["class"], "8B");
            assert!(
                !school.log_in(&ada).ask(&format!("join {code_of_homework}"))["error"].is_null()
            );
            assert_eq!(code(&school.server.host().ask("challenge dig class 7B")), "no_such_class");
            school.meanwhile(false, |_| ());
        }
        school.log_in(&bob).ok(&format!("join {code_of_homework}"));
    }
}

#[test]
fn a_classs_homework_goes_with_its_last_pupil() {
    for is_running in [true, false] {
        let mut school = School::open(&[]);
        school.add("7B", ["Ada", "Bob"]);
        let homework = school.server.host().ok("challenge dig 1 2 2 class 7B");
        let homework = text(&event(&homework, "challenge_code")["code"]);
        let report = format!("report --challenge {homework}");
        school.meanwhile(is_running, |school| {
            school.rows("players forget Ada");
            assert_eq!(school.columns(&report, "name"), json!([["Bob"]]));
            school.rows("players forget --class 7B");
        });
        assert!(complaint(&mut school.shell(&report)).contains("no challenge"));
        let [newcomer] = school.add("7B", ["Cem"]);
        assert!(!school.log_in(&newcomer).ok("challenges").to_string().contains(&homework));
    }
}

#[test]
fn homework_outlives_its_class_for_as_long_as_it_has_a_try() {
    for is_running in [true, false] {
        let mut school = School::open(&[]);
        let [ada, _] = school.add("7B", ["Ada", "Bob"]);
        let homework = school.server.host().ok("challenge dig 1 2 2 class 7B");
        let homework = text(&event(&homework, "challenge_code")["code"]);
        let mut ada = school.log_in(&ada);
        for line in [&format!("join {homework}"), "0 0", "0 1"] {
            ada.ok(line);
        }
        let (report, standings) =
            (format!("report --challenge {homework}"), format!("standings {homework}"));
        let is_listed =
            |school: &School| school.server.host().ok("challenges").to_string().contains(&homework);
        school.meanwhile(is_running, |school| {
            school.rows("players move Ada --class 7C");
            school.rows("players forget Bob");
        });
        assert_eq!(school.columns(&report, "name result"), json!([["Ada", "won"]]));
        school.server.host().ok(&standings);
        assert!(is_listed(&school));

        school.meanwhile(is_running, |school| school.rows("players forget Ada"));
        assert!(complaint(&mut school.shell(&report)).contains("no challenge"));
        assert!(!is_listed(&school));
    }
}

#[test]
fn a_renamed_pupil_keeps_the_lists_name_as_their_full_name() {
    let mut school = School::open(&[]);
    let [ann] = school.add("7B", ["Ann Aru"]);
    let _ann = school.log_in(&ann);
    school.server.client().into_json().ok("register Rude");
    let homework = school.server.host().ok("challenge dig 1 2 2 class 7B");
    let homework = text(&event(&homework, "challenge_code")["code"]);
    for line in ["rename Ann Aru Annie", "rename Annie Anna", "rename Rude Nice"] {
        school.server.host().ok(line);
    }
    for _ in ["as it is", "after a restart"] {
        assert_eq!(
            school.columns("players", "name full_name"),
            json!([["Anna", "Ann Aru"], ["Nice", "Nice"]])
        );
        assert_eq!(school.rows(ADD).len(), 0);
        // The server finds a full name in its memory.
        let give_back = |name| school.server.host().ask(&format!("give back {homework} {name}"));
        let mut pupil = school.log_in(&ann);
        pupil.ok(&format!("join {homework}"));
        pupil.dig_row(0..2);
        assert_eq!(code(&give_back("Annie")), "no_try");
        event(&give_back("Ann Aru"), "try_given_back");
        school.meanwhile(false, |_| ());
    }
    printed(school.shell("players forget").arg("Ann Aru"));
    assert_eq!(school.columns("players", "name"), json!([["Nice"]]));
}

#[test]
fn adding_tells_whether_the_class_is_new() {
    let school = School::open(&[]);
    school.add("7B", ["Ada"]);
    for (class, place) in [("7.b", "the new class 7.b"), ("7b", "the existing class 7B")] {
        let add = school.list("Bob").shell("players add list --class").arg(class).output().unwrap();
        let said = String::from_utf8(add.stderr).unwrap();
        assert!(said.contains(place), "{said}");
    }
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
            assert!(thief.heard.contains("key_revoked"));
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
