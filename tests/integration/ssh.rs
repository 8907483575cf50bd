//! OpenSSH's client with no terminal, and the real binary. `clients.rs` has it on a terminal.
#![cfg(unix)]

use std::net::{SocketAddr, TcpListener};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::support::{Computer, DIG_EXAMPLE, Process, complaint, fact, printed, text, treasured};

fn start(folder: &Path) -> (Process, SocketAddr) {
    let server = Process::hosted(folder, &["--ssh", "0"]);
    let ssh = server.ssh();
    (server, ssh)
}

fn is_ada(computer: &Computer, ssh: SocketAddr) -> bool {
    let greeting = computer.play(ssh, "");
    assert!(greeting.ends_with("> ") && greeting.lines().count() <= 24, "{greeting}");
    greeting.contains("Welcome back, Ada")
}

#[test]
fn a_pipe_gets_what_netcat_gets() {
    let Some(computer) = Computer::with_key("none") else { return };
    let lines = format!("name Õie\n{DIG_EXAMPLE}\n1 1\n2 0\n2 2\nview json\nhelp");
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [(_first, ssh), (second, _)] = [0, 1].map(|index| start(folders[index].path()));
    let mut netcat = crate::support::Client::dial(second.address, second.address.ip());
    netcat.send(&lines);
    netcat.stream.shutdown(std::net::Shutdown::Write).unwrap();
    let without_codes = |text: String| -> Vec<String> {
        text.lines().filter(|line| !line.contains("resume")).map(Into::into).collect()
    };
    let piped = computer.play(ssh, &lines);
    assert!(!piped.contains(['\r', '\x1b']));
    assert_eq!(without_codes(piped), without_codes(netcat.rest()));
}

#[test]
fn a_key_of_any_kind_is_its_player_until_logout_and_over_a_crash() {
    for kind in ["ed25519", "rsa", "ecdsa"] {
        let Some(computer) = Computer::with_key(kind) else { return };
        let folder = tempfile::tempdir().unwrap();
        let (mut server, ssh) = start(folder.path());
        assert!(!is_ada(&computer, ssh));
        let told = computer.play(ssh, "register Ada\n");
        assert!(told.contains("SSH key now logs you in as Ada"), "{kind}: {told}");
        assert_eq!(server.event("ssh_key_tied")["name"], "Ada");
        drop(server);

        let (mut server, ssh) = start(folder.path());
        assert!(is_ada(&computer, ssh), "{kind}");
        assert!(!is_ada(&Computer::with_key("ed25519").unwrap(), ssh));
        assert!(!computer.run(ssh, "-T guest@127.0.0.1", "").text.contains("Ada"));
        assert!(computer.play(ssh, "logout\n").contains("no longer logs anybody in"));
        server.event("ssh_key_untied");
        assert!(!is_ada(&computer, ssh));
    }
}

#[test]
fn login_ties_a_key_and_a_new_key_of_the_players_unties_all() {
    let Some(desk) = Computer::with_key("ed25519") else { return };
    let laptop = Computer::with_key("ed25519").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (server, ssh) = start(folder.path());
    let key = fact(&server.client().say("register Ada"), "key");
    desk.play(ssh, &format!("login {key}\n{DIG_EXAMPLE}\n0 0\n"));
    assert!(desk.play(ssh, "").contains("digs: 1"));
    laptop.play(ssh, &format!("login {key}\nmenu\n"));
    assert!(is_ada(&desk, ssh) && is_ada(&laptop, ssh));

    let told = laptop.play(ssh, &format!("key {key}\n"));
    assert!(told.contains("no longer logs anybody in"), "{told}");
    assert!(!is_ada(&desk, ssh) && !is_ada(&laptop, ssh));

    desk.play(ssh, &format!("login {}\n", fact(&told, "key")));
    assert!(is_ada(&desk, ssh));
    printed(treasured(folder.path(), None).args(["players", "reset", "Ada"]));
    assert!(!is_ada(&desk, ssh));
}

#[test]
fn a_tied_key_wins_over_those_before_it_and_else_the_first_key_is_tied() {
    let Some(laptop) = Computer::with_key("ed25519") else { return };
    // They are more than the ten that a server usually lets a client try.
    let others = [(); 12].map(|()| Computer::with_key("ed25519").unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (_server, ssh) = start(folder.path());
    let keys: String = others.iter().map(|it| format!("-i {} ", it.key().display())).collect();
    let with_all_keys = |lines: &str| {
        let visit = laptop.run(ssh, &format!("-T -o BatchMode=yes {keys} 127.0.0.1"), lines);
        assert_eq!((visit.status, &*visit.errors), (0, ""), "{}", visit.text);
        visit.text
    };
    let told = others[11].play(ssh, "register Ada\n");
    assert!(with_all_keys("").contains("Welcome back, Ada"));

    others[11].play(ssh, "logout\n");
    with_all_keys(&format!("login {}\n", fact(&told, "key")));
    assert!(is_ada(&laptop, ssh));

    // A key that is tied to a replaced key of the player's counts as untied.
    printed(treasured(folder.path(), None).args(["players", "reset", "Ada"]));
    others[3].play(ssh, "register Bob\n");
    assert!(with_all_keys("").contains("Welcome back, Bob"));
}

#[test]
fn an_older_clients_algorithms_will_do_and_the_log_says_which_do_not() {
    let Some(computer) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let (mut server, ssh) = start(folder.path());
    for options in ["-c aes128-ctr -m hmac-sha2-256", "-o KexAlgorithms=ecdh-sha2-nistp256"] {
        let visit = computer.run(ssh, &format!("{options} 127.0.0.1 who"), "");
        assert_eq!(visit.status, 0, "{visit:?}");
    }
    assert_eq!(computer.run(ssh, "-c aes128-cbc 127.0.0.1 who", "").status, 255);
    let failed = server.event("ssh_failed");
    assert!(text(&failed["error"]).contains("aes128-cbc"), "{failed}");
    assert!(text(&failed["client"]).contains("OpenSSH"), "{failed}");
    assert!(text(&failed["peer"]).starts_with("127.0.0.1:"), "{failed}");
}

#[test]
fn openssh_is_never_offered_a_password() {
    let Some(computer) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let (_server, ssh) = start(folder.path());
    let refused = computer.run(ssh, "-o BatchMode=yes 127.0.0.1 who", "");
    assert!(refused.errors.contains("(publickey,keyboard-interactive)"), "{refused:?}");
}

#[test]
fn a_command_is_one_line_of_a_guests() {
    let Some(computer) = Computer::with_key("ed25519") else { return };
    let folder = tempfile::tempdir().unwrap();
    let (_server, ssh) = start(folder.path());
    computer.play(ssh, "register Ada\ndig 1 1 1\n0 0\n");
    let table = computer.run(ssh, "127.0.0.1 scores dig 1 1 1", "");
    assert_eq!(table.status, 0);
    assert!(table.text.contains("Ada") && !table.text.contains("> "), "{table:?}");
    assert!(!computer.run(ssh, "127.0.0.1 who", "").text.contains("Ada"));
    for command in ["bash", "scp -t /tmp", "'who\nwho'", &"x".repeat(2000)] {
        let refused = computer.run(ssh, &format!("127.0.0.1 {command}"), "");
        assert_eq!((refused.status, refused.text.lines().count()), (1, 1), "{refused:?}");
    }
    assert!(!table.text.contains("To play on"));
    assert!(computer.run(ssh, "127.0.0.1 dig", "").text.contains("To play on"));
    let registered = computer.run(ssh, "127.0.0.1 register Bob", "").text;
    let login = format!("127.0.0.1 login {}", fact(&registered, "key"));
    for told in [computer.run(ssh, &login, "").text, registered] {
        assert!(told.contains("ties no SSH key"), "{told}");
    }
    assert!(is_ada(&computer, ssh));
}

#[test]
fn a_batch_with_no_key_comes_in_as_guest_and_all_but_the_game_is_refused() {
    let Some(computer) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let (server, ssh) = start(folder.path());
    assert_eq!(computer.run(ssh, "-o BatchMode=yes guest@127.0.0.1 who", "").status, 0);
    for (words, complaint) in [
        ("-s 127.0.0.1 sftp", "subsystem request failed"),
        (&format!("-W {} 127.0.0.1", server.address), "stdio forwarding failed"),
        ("-N -o ExitOnForwardFailure=yes -R 0:127.0.0.1:1 127.0.0.1", "forwarding failed"),
    ] {
        let refused = computer.run(ssh, words, "");
        assert!(refused.status == 255 && refused.errors.contains(complaint), "{refused:?}");
    }
}

#[test]
fn a_banned_address_is_told_so() {
    let Some(computer) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let (mut server, ssh) = start(folder.path());
    server.host().ok("ban 127.0.0.9");
    let refused = computer.run(ssh, "-T -b 127.0.0.9 127.0.0.1", "");
    assert!(refused.status == 1 && refused.text.contains("banned"), "{refused:?}");
    assert_eq!(server.event("refused")["reason"], "banned");
}

#[test]
fn ssh_at_the_games_port_fails_at_once() {
    let Some(computer) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let (mut server, _) = start(folder.path());
    assert_eq!(computer.run(server.address, "127.0.0.1", "").status, 255);
    assert_eq!(server.event("disconnected")["reason"], "ssh");
}

#[test]
fn the_host_key_is_private_lasts_and_is_the_banners() {
    let Some(_) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("data/ssh-host-key");
    let without = Process::start(folder.path()).banner.clone();
    assert!(!without.contains("ssh -p") && !file.exists(), "{without}");

    let [first, second] = [(); 2].map(|()| fact(&start(folder.path()).0.banner, "SSH key"));
    assert_eq!(first, second);
    assert!(printed(Command::new("ssh-keygen").arg("-lf").arg(&file)).contains(first.trim()));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    std::fs::write(&file, "spoilt").unwrap();
    let said = complaint(treasured(folder.path(), None).args(["--ssh", "0"]));
    assert!(said.contains("ssh-host-key") && said.contains("Delete it"), "{said}");
    assert_eq!(std::fs::read(&file).unwrap(), b"spoilt");
}

#[test]
fn a_port_that_was_asked_for_and_is_taken_stops_the_start() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let said = complaint(treasured(folder.path(), None).args(["--ssh", &port]));
    assert!(said.contains(&port) && said.contains("--ssh"), "{said}");
}
