//! The first minute: what the host is told at the start, or why the server did not start.
#![cfg(unix)]

use std::net::TcpListener;
use std::path::Path;

use qrcode::{Color, EcLevel, QrCode};

use crate::support::{Process, RealClient, complaint, treasured};

/// A public address lets a server on loopback show a code that others could scan.
const URL: &str = "http://games.example:2324/";

/// Starts the server on a terminal of 80 x 24, and waits until its log has begun.
fn on_a_terminal(folder: &Path, variables: &str, flags: &str) -> RealClient {
    let (binary, folder) = (env!("CARGO_BIN_EXE_treasured"), folder.display());
    let places = format!("--listen 127.0.0.1:0 --ssh 127.0.0.1:0 --data-dir '{folder}'");
    // A warning about the limit on open files would take rows.
    let few = "--max-connections 100";
    let mut server =
        RealClient::spawn(&format!("{variables} exec '{binary}' {places} {few} {flags}"));
    server.terminal.see("serves SSH");
    server
}

/// The pixels that a camera would see as dark on a dark terminal, without the margin of two.
fn dark_pixels(screen: &str, width: usize) -> Vec<bool> {
    let rows = screen.lines().skip_while(|row| !row.starts_with('█')).skip(1);
    let halves = rows.flat_map(|row| [(row, ['█', '▀']), (row, ['█', '▄'])]).take(width);
    let dark_in = |(row, light): (&str, [char; 2])| {
        Vec::from_iter(row.chars().skip(2).take(width).map(|it| !light.contains(&it)))
    };
    halves.flat_map(dark_in).collect()
}

/// A taken port whose neighbours are free. These ports are below those that the system hands out, so
/// no other test can take one.
fn take_a_port(from: u16) -> (u16, TcpListener) {
    let bind = |port: u16| TcpListener::bind(("127.0.0.1", port)).ok();
    (from..30_000).find_map(|port| bind(port - 1).and(bind(port)).map(|it| (port, it))).unwrap()
}

#[test]
fn a_small_terminal_shows_the_qr_code_the_address_and_the_console_but_not_the_token() {
    let folder = tempfile::tempdir().unwrap();
    let server = on_a_terminal(folder.path(), "", &format!("--public-url {URL}"));
    let screen = server.terminal.text();
    let code = QrCode::with_error_correction_level(URL, EcLevel::L).unwrap();
    let expected = Vec::from_iter(code.to_colors().into_iter().map(|it| it == Color::Dark));
    assert_eq!(dark_pixels(&screen, code.width()), expected, "{screen}");
    assert!(screen.lines().any(|row| row.trim_end().ends_with(URL)), "{screen}");
    assert!(screen.contains("ssh -p") && screen.contains("Your console"), "{screen}");
    let token = std::fs::read_to_string(folder.path().join("admin-token")).unwrap();
    assert!(!String::from_utf8_lossy(&server.terminal.bytes).contains(token.trim()));
}

#[test]
fn there_is_no_qr_code_in_a_file_on_an_ascii_terminal_or_of_an_address_that_no_phone_reaches() {
    let folder = tempfile::tempdir().unwrap();
    let saved = Process::spawn(treasured(folder.path(), None).args(["--public-url", URL]));
    assert!(saved.banner.is_ascii() && saved.banner.contains(URL), "{}", saved.banner);
    for (variables, flags) in [("LC_ALL=C", &*format!("--public-url {URL}")), ("", "")] {
        let folder = tempfile::tempdir().unwrap();
        assert!(on_a_terminal(folder.path(), variables, flags).terminal.bytes.is_ascii());
    }
}

#[test]
fn a_server_that_only_loopback_reaches_says_so_unless_a_proxy_serves_it() {
    let folder = tempfile::tempdir().unwrap();
    let advice = "only this computer can reach 127.0.0.1. To let others in, set listen";
    let banner = Process::start(folder.path()).banner.clone();
    assert!(banner.contains(advice) && !banner.contains("Give this out"), "{banner}");
    assert!(banner.contains("--ssh on switches it on"), "{banner}");
    let proxied = Process::spawn(treasured(folder.path(), None).args(["--public-url", URL]));
    assert!(!proxied.banner.contains(advice));
}

#[test]
fn a_taken_port_is_told_with_flags_that_work() {
    let folder = tempfile::tempdir().unwrap();
    let (port, _taken) = take_a_port(25_000);
    let said = complaint(treasured(folder.path(), None).arg(format!("--listen=127.0.0.1:{port}")));
    let (cause, flags) = said.split_once("Stop that, or start with ").expect(&said);
    assert!(cause.contains(&format!("127.0.0.1:{port}: another program has it")), "{said}");
    let server = Process::spawn(treasured(folder.path(), None).args(flags.split_whitespace()));
    assert_eq!(server.health(), 200);
}

#[test]
fn a_taken_default_web_port_is_only_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let (port, _taken) = take_a_port(20_000);
    let listen = format!("--listen=127.0.0.1:{}", port - 1);
    let server = Process::spawn(treasured(folder.path(), None).arg(listen));
    assert!(server.banner.contains("runs without the web"));
    assert!(server.banner.contains("or start with --web 127.0.0.1:"), "{}", server.banner);
    server.client().expect("hunt", "steps: 0");
}
