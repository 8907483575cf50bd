//! Real clients on a pseudo-terminal. One that is not installed is left out, and said to be,
//! unless `REQUIRE_REAL_CLIENTS` is set.
#![cfg(unix)]

use pty_process::Size;

use crate::support::{
    Computer, DIG_EXAMPLE, HUNT_EXAMPLE, Process, RealClient, TestServer, fact, has_program,
    printed,
};

/// A person reads the first screen before typing. This returns once the server's own clock has
/// gone on for that long: it gives up on a client that leaves its question unanswered.
fn take_a_persons_time(server: &TestServer) {
    let mut mute = server.client();
    mute.send(b"\xff\xf1quit\n");
    std::io::copy(&mut mute.stream, &mut std::io::sink()).unwrap();
}

fn plays_on_the_screen(client: &mut RealClient) {
    let terminal = &mut client.terminal;
    terminal.press(format!("{HUNT_EXAMPLE}\r"), "Steps 0 │");
    terminal.press("\x1b[D", "Steps 1 │");
    terminal.press("name Õie\r", "You are now Õie");
    terminal.press(format!("{DIG_EXAMPLE}\r"), "Digs 0 │");
    terminal.press("\x1b[B\x1b[C ", "1/3");
    terminal.press("\x1b", "▸ Go on");
    terminal.press("\x1b", "Space dig");
}

fn telnet_gets_the_screen(program: &str, command: &str) -> Option<(TestServer, RealClient)> {
    let server = TestServer::start();
    let mut client = RealClient::run(&server, program, command)?;
    client.terminal.see("menu>");
    take_a_persons_time(&server);
    client.terminal.press("help\r", "starts hotcold");
    plays_on_the_screen(&mut client);
    Some((server, client))
}

fn follows_a_resize(client: &mut RealClient) {
    client.pty.resize(Size::new(24, 30)).unwrap();
    client.terminal.wait("a complaint", |screen| screen.contents().contains("Window too small"));
    client.pty.resize(Size::new(24, 80)).unwrap();
    client.terminal.see("Digs 1 │");
}

#[test]
fn inetutils_telnet() {
    if let Some((_server, mut client)) =
        telnet_gets_the_screen("inetutils-telnet", "exec inetutils-telnet 127.0.0.1 PORT")
    {
        follows_a_resize(&mut client);
        client.terminal.type_in("\x03");
        client.terminal.see_restored("Goodbye");
    }
}

#[test]
fn an_enter_typed_before_telnet_has_connected_does_not_cost_the_screen() {
    let server = TestServer::start();
    let (program, command) = ("inetutils-telnet", "exec inetutils-telnet 127.0.0.1 PORT");
    if let Some(mut client) = RealClient::run(&server, program, command) {
        client.terminal.press("\r", "menu>");
        take_a_persons_time(&server);
        client.terminal.press("help\r", "starts hotcold");
    }
}

#[test]
fn busybox_telnet() {
    if let Some((_server, mut client)) =
        telnet_gets_the_screen("busybox", "exec busybox telnet 127.0.0.1 PORT")
    {
        client.terminal.type_in("quit\r");
        client.terminal.see_restored("Goodbye");
    }
}

#[test]
fn plink() {
    let server = TestServer::start();
    if let Some(mut client) =
        RealClient::run(&server, "plink", "exec plink -telnet -P PORT 127.0.0.1")
    {
        client.terminal.see("↑↓ choose");
        plays_on_the_screen(&mut client);
        follows_a_resize(&mut client);
        client.terminal.type_in("\x04");
        client.terminal.see_restored("Goodbye");
    }
}

#[test]
fn netcat_and_socat_get_clean_lines() {
    let server = TestServer::start();
    for (program, command) in [
        ("nc.openbsd", "exec nc.openbsd 127.0.0.1 PORT"),
        ("socat", "exec socat - TCP:127.0.0.1:PORT"),
    ] {
        let Some(mut client) = RealClient::run(&server, program, command) else { continue };
        client.terminal.see("menu>");
        take_a_persons_time(&server);
        client.terminal.press(format!("{HUNT_EXAMPLE}\r"), "steps: 0");
        client.terminal.press("\x1b[D\x1b[B\r", "steps: 2");
        client.terminal.press("quit\r", "Goodbye");
        assert!(client.terminal.bytes.iter().all(|&byte| byte.is_ascii() && byte != 0x1b));
    }
}

#[test]
fn netcat_in_a_raw_terminal_can_ask_for_the_screen() {
    let server = TestServer::start();
    if let Some(mut client) =
        RealClient::run(&server, "nc.openbsd", "stty raw -echo; exec nc.openbsd 127.0.0.1 PORT")
    {
        client.terminal.see("menu>");
        client.terminal.press("view screen\r", "↑↓ choose");
        plays_on_the_screen(&mut client);
        client.terminal.type_in("\x03");
        client.terminal.see_restored("Goodbye");
    }
}

/// `command` makes a shell's line for a computer. Each kind of key comes twice.
fn ssh_gets_the_screen_and_is_known_again(
    kinds: &[&str],
    command: impl Fn(&Process, &Computer, &str) -> String,
) {
    for &kind in kinds {
        let Some(computer) = Computer::with_key(kind) else { return };
        let folder = tempfile::tempdir().unwrap();
        let server = Process::hosted(folder.path(), &["--ssh", "0"]);
        let command = command(&server, &computer, kind);
        let mut client = RealClient::spawn(&command);
        client.terminal.see("↑↓ choose");
        client.terminal.press("register Ada\r", "key: ");
        client.terminal.type_in("\r");
        plays_on_the_screen(&mut client);
        follows_a_resize(&mut client);
        client.terminal.type_in("\x03");
        client.terminal.see_restored("Goodbye");
        assert!(client.child.wait().unwrap().success());

        let mut client = RealClient::spawn(&command);
        let screen = client.terminal.see("↑↓ choose");
        assert_eq!(screen.contains("Welcome back, Õie"), kind != "none", "{kind}:\n{screen}");
        server.signal("TERM");
        client.terminal.see_restored("shutting down");
    }
}

#[test]
fn openssh() {
    ssh_gets_the_screen_and_is_known_again(&["ed25519", "rsa", "none"], |server, computer, _| {
        computer.ssh(server.ssh(), "127.0.0.1")
    });
}

#[test]
fn plink_over_ssh() {
    if !has_program("plink") {
        return;
    }
    // RSA is left out, since it fails by chance: PuTTY 0.78 drops a signature's leading zero bytes, and
    // russh refuses such a signature.
    ssh_gets_the_screen_and_is_known_again(&["ed25519", "none"], |server, computer, kind| {
        let (port, fingerprint) = (server.ssh().port(), fact(&server.banner, "SSH key"));
        let (key, mut identity) = (computer.key().with_extension("ppk"), String::new());
        if kind != "none" {
            printed(std::process::Command::new("puttygen").arg(computer.key()).arg("-o").arg(&key));
            identity = format!("-i {}", key.display());
        }
        format!(
            "exec plink -ssh -batch -noagent -t -hostkey {fingerprint} {identity} -P {port} ada@127.0.0.1"
        )
    });
}

#[test]
fn a_dumb_terminal_over_ssh_gets_lines_and_its_echo() {
    let Some(computer) = Computer::with_key("none") else { return };
    let folder = tempfile::tempdir().unwrap();
    let server = Process::hosted(folder.path(), &["--ssh", "0"]);
    let mut client =
        RealClient::spawn(&format!("TERM=dumb {}", computer.ssh(server.ssh(), "127.0.0.1")));
    client.terminal.see("menu>");
    client.terminal.press("name Adx\x7fa\r", "menu> name Ada\nYou are now Ada");
    assert!(!client.terminal.bytes.contains(&0x1b));
}
