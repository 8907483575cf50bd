//! `treasured restore`.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{
    Process, complaint, disk, event, printed, text, treasured, treasured_without_root,
};

/// Ada's result is in `backup.db`. Bob's is only in the log of a server that has crashed.
fn crashed(folder: &Path) {
    let server = Process::start(folder);
    server.script("Ada").win_row(2);
    printed(treasured(folder, None).args(["backup", "backup.db"]));
    server.script("Bob").win_row(2);
}

fn restore(folder: &Path, file: &str) -> String {
    let output = treasured(folder, None).args(["restore", file]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    said
}

fn scores(folder: &Path) -> String {
    Process::start(folder).client().say("scores dig 1 2 2")
}

#[test]
fn the_old_file_is_kept_with_its_log_and_can_be_restored_in_turn() {
    let folder = tempfile::tempdir().unwrap();
    crashed(folder.path());
    let said = restore(folder.path(), "backup.db");
    assert!(said.contains("treasured.replaced-1.db"), "{said}");
    assert_eq!(disk::mode(&disk::data_file(folder.path())), 0o600);
    let restored = scores(folder.path());
    assert!(restored.contains("Ada") && !restored.contains("Bob"), "{restored}");

    let said = restore(folder.path(), "data/treasured.replaced-1.db");
    assert!(said.contains("treasured.replaced-2.db"), "{said}");
    assert!(scores(folder.path()).contains("Bob"));
}

#[test]
fn a_corrupt_file_names_the_command_that_mends_it() {
    let folder = tempfile::tempdir().unwrap();
    crashed(folder.path());
    let corrupt = b"not a database".repeat(1000);
    fs::write(disk::data_file(folder.path()), &corrupt).unwrap();
    let said = complaint(&mut treasured(folder.path(), None));
    assert!(said.contains("is corrupt") && said.contains("treasured restore"), "{said}");
    restore(folder.path(), "backup.db");
    assert!(scores(folder.path()).contains("Ada"));
    assert!(disk::files(folder.path())["treasured.replaced-1.db"] == corrupt);
}

#[test]
fn a_file_that_is_unfit_or_a_server_that_runs_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    crashed(folder.path());
    let (sound, before) =
        (fs::read(folder.path().join("backup.db")).unwrap(), disk::files(folder.path()));
    let unfit = folder.path().join("unfit.db");
    let edited = |edit: &str| {
        fs::write(&unfit, &sound).unwrap();
        rusqlite::Connection::open(&unfit).unwrap().execute_batch(edit).unwrap();
        fs::read(&unfit).unwrap()
    };
    // Only a full check finds an index that differs from its table.
    let wrong_index = "PRAGMA writable_schema = ON; UPDATE sqlite_schema
        SET sql = 'CREATE INDEX record_by_player ON record (ended)' WHERE name = 'record_by_player'";
    for (bytes, cause) in [
        (Vec::new(), "is empty"),
        (b"somebody's notes".repeat(100), "is corrupt"),
        (sound[..sound.len() / 2].to_vec(), "is corrupt"),
        (edited(wrong_index), "is corrupt"),
        (edited("UPDATE tables SET kind = 'chess'"), "is corrupt"),
        (edited("PRAGMA user_version = 99"), "newer"),
        (edited("PRAGMA application_id = 1"), "another program"),
    ] {
        fs::write(&unfit, bytes).unwrap();
        let said = complaint(treasured(folder.path(), None).args(["restore", "unfit.db"]));
        assert!(said.contains("unfit.db") && said.contains(cause), "{cause}: {said}");
        assert!(disk::files(folder.path()) == before, "{cause}");
    }
    complaint(treasured(folder.path(), Some("-f 16")).args(["restore", "backup.db"]));
    assert!(disk::files(folder.path()) == before);

    let server = Process::start(folder.path());
    let said = complaint(treasured(folder.path(), None).args(["restore", "backup.db"]));
    assert!(said.contains("Stop it"), "{said}");
    server.client().expect("scores dig 1 2 2", "Bob");
}

#[test]
fn an_earlier_format_is_restored_where_there_is_no_folder_yet() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.db"), disk::FORMAT_1).unwrap();
    assert!(!restore(folder.path(), "old.db").contains("replaced"));
    Process::start(folder.path()).client().expect("scores all", "Işık");
}

/// Where the tests run as root, the server is another user, as under the systemd unit.
#[test]
fn the_folders_owner_can_use_what_was_restored() {
    let folder = tempfile::tempdir().unwrap();
    crashed(folder.path());
    fs::remove_file(folder.path().join("data/lock")).unwrap();
    let mut service = treasured_without_root(folder.path());
    restore(folder.path(), "backup.db");
    Process::spawn(&mut service).client().expect("scores dig 1 2 2", "Ada");
}

#[test]
fn a_try_that_was_going_on_at_the_backup_can_be_played_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::hosted(folder.path(), &[]);
    let opened = server.host().ok("challenge dig 1 2 2");
    let mut pupil = server.client().into_json();
    let key = text(&event(&pupil.ok("register Ada"), "key")["key"]);
    pupil.ok(&format!("join {}", text(&event(&opened, "challenge_code")["code"])));
    pupil.ok("0 0");
    pupil.await_disk();
    printed(treasured(folder.path(), None).args(["backup", "backup.db"]));
    drop(server);

    restore(folder.path(), "backup.db");
    let server = Process::start(folder.path());
    let mut pupil = server.client().into_json();
    assert_eq!(pupil.ok(&format!("login {key}"))["game"]["digs"], 1);
    assert_eq!(event(&pupil.ok("0 1"), "challenge_standings")["entries"][0]["rank"], 1);
}
