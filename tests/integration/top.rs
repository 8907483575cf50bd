//! `treasured top`, on a real terminal.
#![cfg(unix)]

use std::path::Path;

use pty_process::Size;

use crate::support::{Process, RealClient, complaint, printed, treasured};

/// The shell goes on after `top`, and tells its exit status and whether the terminal edits lines.
fn top(folder: &Path, words: &str) -> RealClient {
    let (binary, data) = (env!("CARGO_BIN_EXE_treasured"), folder.join("data"));
    RealClient::spawn(&format!(
        "cd {0}; {binary} top {words} --data-dir {1}; echo status $? $(stty -a | grep -o '.icanon'); exec cat",
        folder.display(),
        data.display(),
    ))
}

#[test]
fn the_host_finds_a_broken_bot_on_a_full_server_and_follows_renames_and_kicks_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &["--max-connections", "30"]);
    let mut players = Vec::from_iter((1..=30).map(|it| server.script(&format!("Pupil {it}"))));
    for player in &mut players {
        player.ok("dig 8 8 10");
        player.ok("3 3");
    }
    let bot = &mut players[25];
    (0..40).for_each(|_| drop(bot.ask("3 3")));

    let mut host = top(folder.path(), "");
    let terminal = &mut host.terminal;
    let shown = terminal.see("Pupil 26 #26 · last error: already_open · 40 of 44 refused");
    assert!(shown.contains("30 here") && shown.contains("disk ok"), "{shown}");
    terminal.press("\r", "Follow");
    terminal.press("\r", "console · Pupil 26");
    bot.ok("name Robot");
    terminal.see("has a new name");
    terminal.press("\r\x1b[B\r", "New name");
    terminal.press("Robbie\r", "console · Robbie");
    terminal.press("\r\x1b[B\x1b[B\r", "Robbie is disconnected");
    terminal.press("y", "This player has left.");
    assert_eq!(server.event("kicked")["name"], "host");
    assert!(terminal.press("\x1b", "Esc quit").contains("29 here"));

    host.pty.resize(Size::new(24, 30)).unwrap();
    host.terminal.see("Window too small");
    host.pty.resize(Size::new(24, 80)).unwrap();
    host.terminal.see("Esc quit");
    host.terminal.type_in("\x1b");
    host.terminal.see_restored("status 0 icanon");
}

#[test]
fn the_terminal_is_handed_back_when_the_server_stops_or_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    for (signal, last_words) in [("TERM", "status 0 icanon"), ("KILL", "has gone\nstatus 1 icanon")]
    {
        let server = Process::start(folder.path());
        let mut host = top(folder.path(), "");
        host.terminal.see("Nobody is here yet");
        server.signal(signal);
        host.terminal.see_restored(last_words);
    }
    top(folder.path(), "").terminal.see("no server is running");
}

#[test]
fn with_no_terminal_the_players_are_printed_once() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let _ada = server.player("Ada");
    assert!(complaint(treasured(folder.path(), None).arg("top")).contains("treasured host top"));
    let once = printed(treasured(folder.path(), None).args(["host", "top"]));
    assert!(once.contains("uptime") && once.contains("Ada"), "{once}");
}

#[test]
fn it_opens_on_a_named_player_and_in_a_chosen_language() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let _mari = server.player("Mari Kask");
    top(folder.path(), "mari kask --lang et").terminal.see("Korraldaja pult · Mari Kask");
}
