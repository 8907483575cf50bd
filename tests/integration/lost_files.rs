//! Files that are deleted or replaced under a running server.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{Process, complaint, disk, fact, has_event, printed, text, treasured};

/// Ada's result is in `backup.db`, and Bob's only in the data folder.
fn running(folder: &Path) -> Process {
    let mut command = treasured(folder, None);
    let server = Process::spawn(command.args(["--log-format=json", "--ssh=0"])).reading_log();
    server.script("Ada").win_row(2);
    printed(treasured(folder, None).args(["backup", "backup.db"]));
    server.script("Bob").win_row(2);
    server
}

fn winners(folder: &Path) -> Vec<&'static str> {
    let scores = Process::start(folder).client().say("scores dig 1 2 2");
    ["Ada", "Bob", "Cem"].into_iter().filter(|name| scores.contains(name)).collect()
}

#[test]
fn what_is_deleted_is_written_anew_before_the_next_result_is_told() {
    for name in ["treasured.db", "treasured.db-wal", "treasured.db-shm"] {
        let folder = tempfile::tempdir().unwrap();
        let mut server = running(folder.path());
        fs::remove_file(folder.path().join("data").join(name)).unwrap();
        server.script("Cem").win_row(2);
        assert!(printed(treasured(folder.path(), None).arg("scores")).contains("Cem"), "{name}");
        server.event("data_rewritten");
        server.client().expect("replay game 3", "move 0 of 2");
        drop(server);
        assert_eq!(winners(folder.path()), ["Ada", "Bob", "Cem"], "{name}");
        assert!(!disk::files(folder.path()).keys().any(|name| name.contains("replaced")));
    }
}

#[test]
fn an_idle_server_brings_back_its_folder_with_the_lock_and_the_secrets() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, data) = (running(folder.path()), folder.path().join("data"));
    let token = fs::read(data.join("admin-token")).unwrap();
    // Deleting the files one by one would race with the server, which puts them back.
    fs::rename(&data, folder.path().join("bin")).unwrap();
    fs::remove_dir_all(folder.path().join("bin")).unwrap();
    server.event("data_rewritten");
    assert_eq!(server.health(), 200);
    assert!(complaint(&mut treasured(folder.path(), None)).contains("already using it"));
    assert_eq!(fs::read(data.join("admin-token")).unwrap(), token);
    assert_eq!((disk::mode(&data), disk::mode(&disk::data_file(folder.path()))), (0o700, 0o600));
    printed(treasured(folder.path(), None).args(["host", "announce", "Hello"]));
    assert!(server.stop().0.success());

    assert_eq!(winners(folder.path()), ["Ada", "Bob"]);
    let next = Process::hosted(folder.path(), &["--ssh=0"]);
    assert_eq!(fact(&next.banner, "SSH key"), fact(&server.banner, "SSH key"));
}

#[test]
fn a_backup_that_is_moved_over_the_file_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, backup) = (running(folder.path()), folder.path().join("backup.db"));
    let bytes = fs::read(&backup).unwrap();
    fs::rename(backup, disk::data_file(folder.path())).unwrap();
    server.script("Cem").win_row(2);
    let kept = text(&server.event("data_rewritten")["kept"]);
    drop(server);
    assert!(fs::read(kept).unwrap() == bytes);
    assert_eq!(winners(folder.path()), ["Ada", "Bob", "Cem"]);
}

#[test]
fn a_backup_that_is_copied_over_the_file_is_a_failing_disk_and_stays_sound() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = running(folder.path());
    fs::copy(folder.path().join("backup.db"), disk::data_file(folder.path())).unwrap();
    assert!(text(&server.event("store_failed")["error"]).contains("overwritten"));
    assert_eq!(server.health(), 503);
    assert_eq!(server.stop().0.code(), Some(1));
    assert_eq!(winners(folder.path()), ["Ada"]);
}

#[test]
fn an_older_copy_of_the_file_itself_is_noticed_too() {
    let folder = tempfile::tempdir().unwrap();
    let file = disk::data_file(folder.path());
    running(folder.path()).stop();
    let older = fs::read(&file).unwrap();
    let mut server = Process::start(folder.path());
    server.script("Cem").win_row(2);
    server.stop();

    let mut server = Process::start(folder.path());
    fs::write(file, older).unwrap();
    assert!(text(&server.event("store_failed")["error"]).contains("overwritten"));
}

#[test]
fn another_programs_checkpoint_or_vacuum_is_no_loss() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = running(folder.path());
    for job in ["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM; PRAGMA wal_checkpoint"] {
        disk::open(folder.path()).execute_batch(job).unwrap();
        server.script("Cem").win_row(2);
        printed(treasured(folder.path(), None).arg("scores"));
    }
    assert!(server.stop().0.success());
    assert!(!server.log.concat().contains("data_rewritten"));
    assert_eq!(winners(folder.path()), ["Ada", "Bob", "Cem"]);
}

#[test]
fn a_folder_that_cannot_be_made_again_is_a_failing_disk_until_it_can() {
    let outer = tempfile::tempdir().unwrap();
    let [folder, moved] = ["folder", "moved"].map(|name| outer.path().join(name));
    fs::create_dir(&folder).unwrap();
    let mut server = running(&folder);
    // The server stands still, so that it cannot make the folder before the file is in the way.
    server.signal("STOP");
    fs::rename(&folder, moved).unwrap();
    fs::write(&folder, "in the way").unwrap();
    server.signal("CONT");
    server.event("store_failed");
    assert_eq!(server.health(), 503);
    let mut player = server.script("Cem");
    player.ok("dig 1 2 2");
    assert!(has_event(&player.dig_row(0..2), "not_yet_stored"));

    fs::remove_file(&folder).unwrap();
    player.await_event("same_board");
    assert_eq!(server.health(), 200);
    drop(server);
    assert_eq!(winners(&folder), ["Ada", "Bob", "Cem"]);
}
