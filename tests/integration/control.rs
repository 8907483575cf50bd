//! The control socket, and the shell's commands while no server runs.

#![cfg(unix)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rusqlite::types::Value as Column;
use serde_json::{Value, json};

use crate::classes::School;
use crate::support::{
    PATIENCE, Process, complaint, disk, event, fact, printed, treasured, treasured_without_root,
};

fn socket(folder: &Path) -> PathBuf {
    folder.join("data/control.sock")
}

fn host(folder: &Path, line: &str) -> Command {
    let mut command = treasured(folder, None);
    command.arg("host").args(line.split(' ')).stdin(Stdio::null());
    command
}

struct Connection(BufReader<UnixStream>);

impl Connection {
    /// Returns `None` if the server hangs up in place of saying that it is ready.
    fn open(folder: &Path) -> Option<Self> {
        let stream = UnixStream::connect(socket(folder)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut connection = Self(BufReader::new(stream));
        assert_eq!(connection.answer()?, json!({"answer": "ready"}));
        Some(connection)
    }

    fn answer(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    fn ask(mut self, request: impl ToString) -> Value {
        // The server hangs up in the middle of a request that is too long.
        self.0.get_mut().write_all((request.to_string() + "\n").as_bytes()).ok();
        self.answer().unwrap()
    }
}

#[test]
fn the_socket_is_private_and_goes_with_its_server() {
    let mut school = School::open(&[]);
    assert_eq!(disk::mode(&socket(school.folder())), 0o600);
    let request = json!({"command": {"line": "members on", "is_confirmed": false}});
    let answer = Connection::open(school.folder()).unwrap().ask(request);
    assert_eq!((&answer["answer"], &answer["is_stored"]), (&json!("done"), &json!(true)));
    assert!(school.server.stop().0.success());
    assert!(!socket(school.folder()).exists());
}

#[test]
fn another_user_is_not_served_even_if_the_modes_let_them_connect() {
    // Only root can run a command as another user.
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut stranger = treasured_without_root(folder.path());
    let server = Process::hosted(folder.path(), &[]);
    for name in ["", "control.sock", "lock"] {
        disk::set_mode(&folder.path().join("data").join(name), 0o777);
    }
    assert!(
        complaint(stranger.args(["host", "members", "on"])).contains("Nothing has been changed")
    );
    server.script("Ada").ok("hunt");
}

#[test]
fn a_folder_whose_path_is_too_long_for_a_socket_address_works() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("long name".repeat(25));
    fs::create_dir(&folder).unwrap();
    let server = Process::start(&folder);
    let _ada = server.player("Ada");
    assert!(printed(host(&folder, "who").env("TMPDIR", outer.path())).contains("Ada"));
    assert_eq!(outer.path().read_dir().unwrap().count(), 1, "a link is left");
    assert!(printed(host(&folder, "who").env("TMPDIR", outer.path().join("gone"))).contains("Ada"));
}

#[test]
fn a_path_that_is_too_long_for_the_data_file_is_refused_in_plain_words() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join(vec!["long".repeat(50); 3].join("/"));
    let said = complaint(treasured(outer.path(), None).arg("--data-dir").arg(folder));
    assert!(said.contains("shorter than 500 bytes") && !said.contains('%'), "{said}");
}

#[test]
fn a_killed_servers_socket_is_in_nobodys_way() {
    let folder = tempfile::tempdir().unwrap();
    drop(Process::start(folder.path()));
    assert!(socket(folder.path()).exists());
    printed(&mut host(folder.path(), "members on"));
    let server = Process::start(folder.path());
    let mut ada = server.script("Ada");
    assert_eq!(ada.ask("hunt")["error"]["code"], "members_only");
    assert!(printed(&mut host(folder.path(), "who")).contains("Ada"));
}

#[test]
fn a_socket_that_is_deleted_or_cannot_be_made_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(socket(folder.path())).unwrap();
    let mut server = Process::start(folder.path());
    server.event("control_socket_failed");
    let _ada = server.player("Ada");
    fs::remove_dir(socket(folder.path())).unwrap();
    assert!(printed(&mut host(folder.path(), "who")).contains("Ada"));
    fs::remove_file(socket(folder.path())).unwrap();
    assert!(printed(&mut host(folder.path(), "who")).contains("Ada"));
}

#[test]
fn a_request_that_is_no_json_or_too_long_is_refused() {
    let school = School::open(&[]);
    for (request, cause) in [("who".into(), "expected value"), (" ".repeat(5 << 20), "too long")] {
        let answer = Connection::open(school.folder()).unwrap().ask(request);
        assert!(answer["reason"].as_str().unwrap().contains(cause), "{answer}");
    }
    printed(&mut host(school.folder(), "who"));
}

#[test]
fn clients_that_stall_are_bounded_and_keep_the_shell_out_only_for_a_while() {
    let school = School::open(&[]);
    let connections = std::iter::from_fn(|| Connection::open(school.folder()));
    let mut stalled: Vec<Connection> = connections.take(100).collect();
    assert_eq!(stalled.len(), 16);
    printed(&mut host(school.folder(), "who"));
    assert_eq!(stalled[0].answer().unwrap()["answer"], "refused");
}

#[test]
fn a_server_that_stops_tells_a_client_that_nothing_was_done() {
    let mut school = School::open(&[]);
    let mut waiting = Connection::open(school.folder()).unwrap();
    assert!(school.server.stop().0.success());
    assert_eq!(waiting.answer().unwrap()["answer"], "stopping");
}

#[test]
fn the_shell_gives_up_on_a_locked_folder_where_nobody_answers() {
    let mut school = School::open(&[]);
    assert!(school.server.stop().0.success());
    let lock = File::open(school.folder().join("data/lock")).unwrap();
    lock.lock().unwrap();
    let said = complaint(&mut host(school.folder(), "members on"));
    assert!(
        said.contains("not answered in time") && said.contains("Nothing has been changed"),
        "{said}"
    );
    assert_eq!(disk::rows(&disk::open(school.folder()), "rulings WHERE members_only"), 0);
}

#[test]
fn a_failing_disk_stops_enrolments_but_not_commands() {
    let mut school = School::open(&[]);
    school.add("7B", ["Ada"]);
    let lock = disk::lock(school.folder());
    let ban = host(school.folder(), "ban 192.0.2.7").output().unwrap();
    let said = String::from_utf8(ban.stderr).unwrap();
    assert!(ban.status.success() && said.contains("not stored yet"), "{said}");
    school.server.event("store_failed");
    let said = complaint(&mut school.shell("players reset Ada"));
    assert!(said.contains("cannot write") && said.contains("Nothing has been changed"), "{said}");
    drop(lock);
    assert!(school.server.stop().0.success());
    assert_eq!(disk::rows(&disk::open(school.folder()), "bans"), 1);
}

#[test]
fn a_server_adds_nobody_if_a_name_has_been_taken_since_the_shell_looked() {
    let school = School::open(&[]);
    school.server.client().into_json().ok("register Bob");
    let pupil =
        |name: &str, key: u8| json!({"name": name, "key": vec![key; 32], "is_program": false});
    let pupils = [pupil("Ada", 1), pupil("bob", 2)];
    let request = json!({"enrol": {"add": ["7B", pupils]}});
    let answer = Connection::open(school.folder()).unwrap().ask(request);
    assert_eq!(answer["reason"], "somebody has just registered the name bob");
    school.add("7B", ["Ada"]);
}

/// Returns all that is stored of play, less what any start rewrites, such as who is away.
fn stored_play(folder: &Path) -> Vec<Vec<Column>> {
    let sql = disk::open(folder);
    let mut all = Vec::new();
    for query in [
        "SELECT alive, running FROM tally",
        "SELECT id, player, deal, dealt FROM open_games",
        "SELECT * FROM record",
        "SELECT sum(length(acts)) FROM journal",
        "SELECT code FROM rooms",
        "SELECT * FROM challenges WHERE day IS NOT NULL",
    ] {
        let mut statement = sql.prepare(query).unwrap();
        let columns = statement.column_count();
        let rows = statement.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
        all.extend(rows.unwrap().map(Result::unwrap));
    }
    all
}

#[test]
fn a_change_without_a_server_costs_the_players_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let [mut solo, mut racer] = ["Ada", "Bob"].map(|name| server.script(name));
    for line in ["dig 1 1 1 at 0,0", "0 0", "dig 1 1 1 at 0,0", "0 0", "dig 1 3 3", "0 0"] {
        solo.ok(line);
    }
    let key = racer.make_key();
    for line in ["race hunt", "bot hard", "start"] {
        racer.ok(line);
    }
    assert!(server.stop().0.success());
    // The server has been off since before today, which has had no daily board. The only one is
    // misdated, so the first tick of the hall's clock would withdraw it.
    let long_ago = "UPDATE tally SET alive = alive - 3 * 86400000;
        UPDATE challenges SET code = 'FFFFFF', day = 29990101";
    disk::open(folder.path()).execute_batch(long_ago).unwrap();
    let before = stored_play(folder.path());

    fs::write(folder.path().join("list"), "Cem").unwrap();
    printed(
        treasured(folder.path(), None).args("players add list --class 7B --max-games 1".split(' ')),
    );
    printed(&mut host(folder.path(), "challenges"));
    let homework = printed(&mut host(folder.path(), "challenge dig 7d class 7B"));
    assert_eq!(stored_play(folder.path()), before);

    let server = Process::hosted(folder.path(), &[]);
    let back = server.client().into_json().ok(&format!("login {key}"));
    assert_eq!(back["race"]["standings"].as_array().unwrap().len(), 2, "{back}");
    let table = server.host().ok(&format!("standings {}", fact(&homework, "challenge code")));
    assert_eq!(event(&table, "challenge_standings")["class"], "7B");
}

#[test]
fn each_commit_is_logged_at_debug() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = treasured(folder.path(), None);
    command.arg("--log-format=json").env("RUST_LOG", "debug");
    let commit = Process::spawn(&mut command).reading_log().event("committed");
    assert!(commit["changes"].as_u64() >= Some(1) && commit["micros"].is_u64(), "{commit}");
}
