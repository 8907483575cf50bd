//! A locked or full disk is waited out, and nothing is promised that it does not hold.
#![cfg(unix)]

use std::path::Path;

use serde_json::Value;

use crate::support::{Client, Process, disk, event, has_event, text};

/// Returns Ada and her resume code. She is one dig short of a ranked win, and her game is on disk.
fn about_to_win(server: &Process) -> (Client, String) {
    let mut player = server.script("Ada");
    let code = text(&player.ok("dig 1 2 2")["resume_code"]);
    player.ok("0 0");
    player.await_disk();
    (player, code)
}

/// The disk fails from `fail` until `mend`.
fn a_win_waits_for_the_disk<T>(fail: impl FnOnce(&Process, &Path) -> T, mend: impl FnOnce(T)) {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &[]);
    let ((mut player, _), mut host) = (about_to_win(&server), server.host());
    let failure = fail(&server, folder.path());

    let won = player.ok("0 1");
    assert!(has_event(&won, "not_yet_stored") && won["question"] != "name", "{won}");
    for line in ["replay", "review", &format!("replay game {}", won["game"]["id"])] {
        assert!(player.ask(line)["error"].is_object(), "{line} was served");
    }
    assert!(!player.heard.contains("seed") && !player.heard.contains(r#""event":"game_id""#));
    assert_eq!(server.event("store_failed")["level"], "ERROR");
    assert_eq!(event(&host.await_event("disk_failing"), "disk_failing")["failing"], true);
    assert_eq!(server.health(), 503);
    let mut other = server.script("Bob");
    other.ok("dig 1 3 3");
    let others = other.ok("0 0");

    mend(failure);
    let rest = player.await_event("same_board");
    assert_eq!(event(&rest, "game_id")["id"], won["game"]["id"]);
    assert_eq!(rest["question"], "name");
    assert_eq!(event(&player.ok("Lovelace"), "rank")["rank"], 1);
    assert_eq!(event(&host.await_event("disk_failing"), "disk_failing")["failing"], false);
    assert_eq!(server.health(), 200);
    drop(server);

    let server = Process::start(folder.path());
    server.client().expect("scores dig 1 2 2", "1. Lovelace    2");
    assert_eq!(resumed(&server, &text(&others["resume_code"])), others["game"]);
}

fn resumed(server: &Process, code: &str) -> Value {
    server.client().into_json().ok(&format!("resume {code}"))["game"].clone()
}

#[test]
fn another_programs_write_lock_is_waited_out() {
    a_win_waits_for_the_disk(|_, folder| disk::lock(folder), drop);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_waited_out() {
    let limit_files = |pid: i32, size: u64| {
        let (_, most) = rlimit::Resource::FSIZE.get().unwrap();
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((size.min(most), most)), None).unwrap();
        pid
    };
    a_win_waits_for_the_disk(
        |server, _| limit_files(server.child.id() as i32, 0),
        |pid| _ = limit_files(pid, u64::MAX),
    );
}

#[test]
fn a_stop_under_a_lock_promises_nothing_that_is_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let (mut earlier, code) = about_to_win(&server);
    let lock = disk::lock(folder.path());
    let mut later = server.script("Bob");
    later.ok("dig 1 3 3");
    later.ok("0 0");
    earlier.send("0 1\n");
    server.event("game_finished");

    let (status, errors) = server.stop();
    assert!(status.code() == Some(1) && errors.contains("could not be written to"), "{errors}");
    let farewell = later.await_event("farewell");
    assert!(has_event(&farewell, "not_kept") && !has_event(&farewell, "resume_code"), "{farewell}");
    assert!(farewell["resume_code"].is_null(), "{farewell}");
    // The win is lost, and its game can be played on. So its board must still be a secret.
    let last_words = earlier.rest();
    assert!(!last_words.contains("seed") && !last_words.contains("name_wanted"), "{last_words}");
    drop(lock);
    assert_eq!(resumed(&Process::start(folder.path()), &code)["digs"], 1);
}

#[test]
fn a_stop_outwaits_a_lock_that_is_released_in_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let lock = disk::lock(folder.path());
    let mut player = server.script("Ada");
    player.ok("dig 1 3 3");
    let board = player.ok("0 0")["game"].clone();
    server.event("store_failed");
    server.signal("TERM");
    server.event("stopping");
    drop(lock);
    let code = text(&event(&player.await_event("farewell"), "resume_code")["code"]);
    drop(player);
    assert!(server.end().0.success());
    assert_eq!(resumed(&Process::start(folder.path()), &code), board);
}
