//! `treasured backup` and `treasured scores`, which only read the data folder.
#![cfg(unix)]

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Process, complaint, disk, printed, text, treasured, treasured_without_root};

/// A server that has Ada's result.
fn running() -> (TempDir, Process) {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    server.script("Ada").win_row(2);
    (folder, server)
}

/// Each way in which a server leaves its folder, with a name that is in its tables.
fn left_behind() -> [(TempDir, &'static str); 3] {
    let ((stopped, mut server), (killed, _)) = (running(), running());
    assert!(server.stop().0.success());
    let older = tempfile::tempdir().unwrap();
    disk::install(older.path(), disk::FORMAT_1);
    [(stopped, "Ada"), (killed, "Ada"), (older, "Işık")]
}

fn restored(copy: &Path) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    disk::install(folder.path(), &fs::read(copy).unwrap());
    folder
}

fn scores(folder: &Path) -> String {
    printed(treasured(folder, None).arg("scores"))
}

#[test]
fn a_backup_has_results_and_players_but_nothing_that_can_be_played_on() {
    let (folder, server) = running();
    let [mut solo, mut racer] = ["Bob", "Cem"].map(|name| server.script(name));
    let keys = [&mut solo, &mut racer].map(|player| player.make_key());
    solo.ok("dig 1 3 3");
    racer.ok("race dig 1 3 3");
    racer.ok("start");
    let codes = [&mut solo, &mut racer].map(|player| text(&player.ok("0 0")["resume_code"]));
    solo.await_disk();
    printed(treasured(folder.path(), None).args(["backup", "copy.db"]));

    let elsewhere = restored(&folder.path().join("copy.db"));
    let copy = fs::read(disk::data_file(elsewhere.path())).unwrap();
    assert!(
        codes.iter().all(|code| !disk::holds(&copy, code)) && !disk::holds(&copy, "1 3 3 seed")
    );
    for table in ["open_games", "journal", "rooms"] {
        assert_eq!(disk::rows(&disk::open(elsewhere.path()), table), 0, "{table}");
    }
    let server = Process::start(elsewhere.path());
    let mut player = server.client();
    player.expect("scores dig 1 2 2", "1. Ada    2");
    player.expect("replay 1", "move 0 of 2");
    let mut player = player.into_json();
    for (key, code) in keys.iter().zip(codes) {
        assert_eq!(player.ok(&format!("login {key}"))["activity"], "menu");
        assert_eq!(player.ask(&format!("resume {code}"))["error"]["code"], "wrong_code");
    }
}

#[test]
fn a_backup_is_private_and_at_the_very_path_that_was_given() {
    let (folder, _server) = running();
    let mut names =
        ["copy.db", "file:x.db", ":memory:", "a?mode=ro#%41 'b'"].map(OsStr::new).to_vec();
    // Other systems refuse a name that is not UTF-8.
    #[cfg(target_os = "linux")]
    names.push(std::os::unix::ffi::OsStrExt::from_bytes(b"k\xf5ik.db"));
    for (earlier, name) in names.into_iter().enumerate() {
        printed(treasured(folder.path(), None).arg("backup").arg(name));
        let copy = folder.path().join(name);
        assert_eq!(disk::mode(&copy), 0o600);
        assert!(scores(restored(&copy).path()).contains("Ada"));
        assert_eq!(folder.path().read_dir().unwrap().count(), earlier + 2, "{name:?} left more");
    }
}

#[test]
fn a_backup_that_fails_leaves_nothing_and_overwrites_nothing() {
    let (folder, _server) = running();
    fs::write(folder.path().join("notes"), "mine").unwrap();
    for (limits, name) in [
        (None, "notes"),
        (None, "missing/copy.db"),
        (Some("-f 0"), "copy.db"),
        (Some("-f 16"), "copy.db"),
    ] {
        let said = complaint(treasured(folder.path(), limits).args(["backup", name]));
        assert!(said.contains(name), "{said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2, "{limits:?} {name}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("notes")).unwrap(), "mine");
}

#[test]
fn reading_a_stopped_servers_folder_changes_nothing_and_needs_no_room() {
    for (folder, name) in left_behind() {
        let before = disk::files(folder.path());
        assert!(printed(treasured(folder.path(), Some("-f 0")).arg("scores")).contains(name));
        printed(treasured(folder.path(), None).args(["backup", "copy.db"]));
        assert!(scores(restored(&folder.path().join("copy.db")).path()).contains(name));
        assert!(disk::files(folder.path()) == before);
    }
}

#[test]
fn a_stopped_servers_folder_may_be_read_only() {
    for (folder, name) in left_behind() {
        let (data, before) = (folder.path().join("data"), disk::files(folder.path()));
        before.keys().for_each(|file| disk::set_mode(&data.join(file), 0o400));
        disk::set_mode(&data, 0o500);
        assert!(printed(treasured_without_root(folder.path()).arg("scores")).contains(name));
        printed(treasured_without_root(folder.path()).args(["backup", "copy.db"]));
        disk::set_mode(&data, 0o700);
        assert!(scores(restored(&folder.path().join("copy.db")).path()).contains(name));
        assert!(disk::files(folder.path()) == before);
    }
}

#[test]
fn a_crashed_servers_log_is_read_without_its_index() {
    let (folder, _) = running();
    fs::remove_file(folder.path().join("data/treasured.db-shm")).unwrap();
    assert!(scores(folder.path()).contains("Ada"));
}

#[test]
fn a_backup_of_format_1_has_no_parked_game() {
    let folder = tempfile::tempdir().unwrap();
    disk::install(folder.path(), disk::FORMAT_1);
    printed(treasured(folder.path(), None).args(["backup", "copy.db"]));
    let has_code = |file: &[u8]| disk::holds(file, "8GXA244VU7");
    assert!(
        has_code(disk::FORMAT_1) && !has_code(&fs::read(folder.path().join("copy.db")).unwrap())
    );
}
