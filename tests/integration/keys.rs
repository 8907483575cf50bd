//! A key is a secret, and a right one never waits behind wrong ones.
#![cfg(unix)]

use sha2::{Digest, Sha256};

use crate::support::{Client, Process, Terminal, TestServer, disk, event, fact, text, treasured};

#[test]
fn the_log_has_no_key_and_the_data_folder_only_its_hash() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = treasured(folder.path(), None);
    let mut server = Process::spawn(command.env("RUST_LOG", "trace")).reading_log();
    let mut player = server.script("Ada");
    let old = player.make_key();
    let new = text(&event(&player.ok(&format!("key {old}")), "key")["key"]);
    assert_eq!(player.ask(&format!("login {old}"))["error"]["code"], "wrong_key");

    // A key is also typed where it does not belong.
    let mut other = server.script("Bob");
    other.make_key();
    other.ok("dig 1 2 2");
    other.ok("0 0");
    for verb in ["admin", "name", "join", "watch", "key", "resume", "", "login"] {
        other.ask(&format!("{verb} {new}"));
        other.await_disk();
    }
    let mut winner = server.script("Cem");
    winner.ok("dig 1 1 1");
    winner.ok("0 0");
    assert_eq!(winner.ask(&new)["error"]["code"], "bad_name");
    assert_eq!(server.client().into_json().ok(&format!("login {new}"))["name"], "Ada");

    // The write-ahead log still has every state that was written.
    let written = disk::files(folder.path()).into_values().flatten().collect::<Vec<u8>>();
    assert!(disk::holds(&written, Sha256::digest(new.replace('-', ""))));
    server.stop();
    let log = server.log.concat();
    assert!(log.contains("key_made") && log.contains("login_refused"), "{log}");
    let everything = [written, log.into_bytes()].concat().to_ascii_uppercase();
    for key in [old.replace('-', ""), new.replace('-', ""), old, new] {
        assert!(!disk::holds(&everything, key));
    }
}

#[test]
fn a_key_is_echoed_as_stars_in_character_mode() {
    let server = TestServer::start();
    let key = fact(&server.player("Ada").say("key"), "key");
    let mut typist = server.client();
    // WONT TTYPE, DO SGA and DO ECHO, as from a terminal that sends each key.
    typist.send(b"\xff\xfc\x18\xff\xfd\x03\xff\xfd\x01");
    let stream = typist.stream;
    let mut terminal = Terminal::new(stream.try_clone().unwrap(), stream);
    terminal.see("↑↓ choose");
    for view in ["screen", "plain"] {
        terminal.type_in(format!("view {view}\r"));
        terminal.press(format!("login {key}"), "login **************");
        terminal.press("\r", "Welcome back, Ada");
        terminal.press(format!("key {key}"), "key **************");
        terminal.type_in("\x15logout\r");
    }
    assert!(!disk::holds(&terminal.bytes, &key[..9]));
}

#[test]
fn twelve_stale_codes_or_keys_from_one_address_do_not_hold_up_a_right_one() {
    // At this rate, a queue that all twelve shared would be longer than any test waits.
    let server = TestServer::with(|settings| settings.command_rate = 1);
    let caller = || server.client().into_json();
    let (mut keyed, mut guest) = (caller(), caller());
    let login = format!("login {}", keyed.make_key());
    let resume = format!("resume {}", text(&guest.ok("hunt")["resume_code"]));
    for (stale, refusal, right) in
        [("resume AAAAAAAAAA", "wrong_code", resume), ("login AAAA-AAAA-AAAA", "wrong_key", login)]
    {
        let mut tabs: Vec<Client> = (0..12).map(|_| caller()).collect();
        tabs.iter_mut().for_each(|tab| tab.send(format!("{stale}\n")));
        tabs.iter_mut().for_each(|tab| assert_eq!(tab.object()["error"]["code"], refusal));
        caller().ok(&right);
    }
}
