//! Slips of the hand and quirks of terminals, none of which may cost a move or garble a line.

use std::net::TcpStream;

use treasured::Lang;
use vt100::MouseProtocolMode;

use crate::support::{DIG_EXAMPLE, HUNT_EXAMPLE, Terminal, TestServer};

/// Returns the bytes of a mouse press and release, at a position counted from 1.
fn click(x: usize, y: usize) -> String {
    format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
}

/// A client that speaks first, tells its type, and agrees to character mode.
fn telnet(server: &TestServer, terminal_type: &str) -> Terminal {
    let stream = TcpStream::connect(server.address).unwrap();
    let mut terminal = Terminal::new(stream.try_clone().unwrap(), stream);
    let name = terminal_type.as_bytes();
    terminal.type_in([b"\xff\xfb\x18\xff\xfa\x18\x00", name, b"\xff\xf0\xff\xfd\x03"].concat());
    terminal.press(b"\xff\xfd\x01", "Esc menu");
    terminal
}

/// Some terminals turn the wheel into arrow keys, unless they are asked to report it.
#[test]
fn the_wheel_is_reported_wherever_an_arrow_plays_and_makes_no_move() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    for (line, unmoved) in [("menu", "▸ 1 dig"), (DIG_EXAMPLE, "Digs 0"), (HUNT_EXAMPLE, "Steps 0")]
    {
        terminal.press(format!("{line}\r"), unmoved);
        assert_ne!(terminal.emulator.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert!(terminal.press("\x1b[<65;9;5M\x1b[<64;9;5M!", "> !").contains(unmoved));
        terminal.type_in("\x15");
    }
}

#[test]
fn a_paste_is_drawn_at_once() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(b"hunt\xff\xf1", "> hunt");
    terminal.press("\x1b[200~ seed\x1b[201~", "> hunt seed");
}

#[test]
fn a_marked_cell_is_dug_only_by_its_coordinates() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("hotcold 10 10 at 9,9\r\t", "[ x]");
    for press in [" ", &click(5, 3), "\r"] {
        terminal.press(format!("{press}!"), "> !");
        assert!(terminal.press("\x15#", "> #").contains("Digs 0"), "{press:?}");
        terminal.type_in("\x15");
    }
    terminal.press(" ", "0,0 is marked");
    terminal.press("0 0\r", "Digs 1");
}

#[test]
fn a_repeated_press_does_not_dig_on_the_board_that_the_first_has_brought() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let mut check = |keys: &str, unmoved: &str| {
        let screen = terminal.press(format!("\x15{keys}!{unmoved}"), &format!("> !{unmoved}"));
        assert_eq!(screen.matches(unmoved).count(), 2, "{keys:?}:\n{screen}");
    };
    check("\r\r\r\r", "Digs 0");
    check("dig 1 1 at 0,0\r \r\ry\r\r\r", "Digs 0");

    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("championship hotcold seed 1\r", "1/5");
    for (row, col) in (0..4).flat_map(|row| (0..4).map(move |col| (row, col))) {
        let twice = format!("\x15{}!{row}{col}", click(10 + 8 * col, 6 + 4 * row).repeat(2));
        if terminal.press(twice, &format!("> !{row}{col}")).contains("Last round") {
            break;
        }
    }
    assert!(terminal.see("Last round").contains("Digs 0 │"), "{}", terminal.text());
    terminal.press("\x15 ", "Digs 1 │");
}

#[test]
fn the_hunts_screen_names_the_keys_that_step_and_no_trend_for_the_way_home() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let caught = terminal.press(format!("{HUNT_EXAMPLE}\raw\r"), "2/3");
    assert!(!caught.contains("closer") && !caught.contains("farther"), "{caught}");
    assert!(caught.contains("←↑↓→ step"), "{caught}");
}

#[test]
fn a_client_that_echoes_for_itself_gets_no_echo() {
    let server = TestServer::start();
    let mut terminal = telnet(&server, "xterm");
    terminal.press("view plain\r", "The view is plain");
    assert!(!terminal.press(b"\xff\xfe\x01name Ada\r", "now Ada").contains("name Ada"));
    terminal.press(b"\xff\xfd\x01name Bob", "name Bob");
}

#[test]
fn a_client_of_type_ansi_gets_ascii_in_every_view_but_json() {
    let server = TestServer::start();
    let mut terminal = telnet(&server, "ANSI");
    let start = terminal.bytes.len();
    terminal.press("lang tr\rname Işık 名\r", "Isik ??");
    terminal.press("view plain\rhunt\r", "Avciyi (H)");
    assert!(terminal.bytes[start..].is_ascii());
    terminal.press("view json\r", "Işık 名");
}

#[test]
fn the_first_screen_keeps_its_accents() {
    for (lang, words) in [(Lang::Estonian, "kõigile"), (Lang::Turkish, "Hoş geldin")] {
        let server = TestServer::with(|settings| settings.lang = lang);
        assert!(server.client().heard.contains(words), "{lang:?}");
    }
}
