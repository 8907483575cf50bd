//! The screen view, as a terminal shows it.

use std::time::Duration;

use crate::support::{DIG_EXAMPLE, HUNT_EXAMPLE, TOKEN, Terminal, TestServer, fact};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// The screen, with what is random in it replaced.
fn steady(terminal: &Terminal) -> String {
    let text = terminal.text();
    let title = text.lines().next().unwrap();
    let code = title.split_whitespace().last().filter(|_| title.contains(':')).unwrap_or("\0");
    text.replace(code, "[the code]").lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn click(terminal: &mut Terminal, button: u8, (row, col): (usize, usize), wanted: &str) -> String {
    let text = terminal.text();
    let (y, line) =
        text.lines().enumerate().find(|(_, line)| line.starts_with(&format!(" {row} |"))).unwrap();
    let (x, y) = (line.find('|').unwrap() + 3 + 3 * col, y + 1);
    terminal.press(format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"), wanted)
}

#[test]
fn the_menu_is_chosen_with_arrows_and_enter() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press([DOWN, DOWN].concat(), "> 3  championship");
    insta::assert_snapshot!(steady(&terminal));
    terminal.press("\r", "1 dig or 2 hotcold");
    terminal.press([DOWN, "\r"].concat(), "round: 1 of 5, total: 0");
    terminal.see("championship hotcold");
}

#[test]
fn a_second_enter_leaves_the_rules_beside_a_new_board() {
    let server = TestServer::start();
    let [once, twice] = ["\r!", "\r\r!"].map(|keys| {
        let mut terminal = Terminal::on_screen(server.address);
        terminal.press(keys, "> !");
        steady(&terminal)
    });
    assert!(once.contains("digs: 0"), "{once}");
    assert_eq!(once, twice);
}

#[test]
fn the_size_question_is_under_the_name_of_its_game() {
    let server = TestServer::start();
    let screen = Terminal::on_screen(server.address).press("2\r", "Enter takes");
    assert!(screen.starts_with(" treasured | hotcold  "), "{screen}");
}

#[test]
fn one_key_leads_from_the_menu_to_a_board_and_a_typed_number_to_its_size() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("\r", "digs: 0, treasures left: 10");
    terminal.press("menu\r", "> 1  dig");
    terminal.press([DOWN, "\r"].concat(), "digs: 0, treasures left: 5");
    terminal.press("menu\r", "> 1  dig");
    terminal.press("1\r", "Enter takes 8 8 10");
}

#[test]
fn a_question_begins_at_its_first_choice_however_it_was_raised() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press([DOWN, DOWN, "3\r"].concat(), "1 dig or 2 hotcold");
    terminal.see("> 1  dig");
}

#[test]
fn dig_is_played_with_keys_and_clicks() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("{DIG_EXAMPLE}\r"), "digs: 0, treasures left: 3");
    terminal.press(" ", "digs: 1,");
    terminal.press([DOWN, "\t"].concat(), "[x]");
    terminal.press([RIGHT, " ", RIGHT].concat(), "at 1,2");
    insta::assert_snapshot!(steady(&terminal));
    click(&mut terminal, 2, (0, 2), "Marked 0,2");
    click(&mut terminal, 0, (2, 0), "digs: 3, treasures left: 1");
    terminal.press("2 2\r", "result: won");
}

#[test]
fn a_cursor_move_costs_under_100_bytes() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("hotcold 10 10 at 0,0 9,9\r0 1\r1 1\r1 0\r0 0\r", "digs: 4,");
    for (key, at) in
        [(RIGHT, "at 0,1"), (DOWN, "at 1,1"), (LEFT, "at 1,0"), (DOWN, "at 2,0"), (RIGHT, "at 2,1")]
    {
        let before = terminal.bytes.len();
        terminal.press(key, at);
        let sent = String::from_utf8_lossy(&terminal.bytes[before..]);
        assert!(sent.len() < 100, "{} bytes: {sent:?}", sent.len());
    }
}

#[test]
fn in_a_hunt_an_arrow_is_a_step_and_each_distance_shows_its_trend() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("{HUNT_EXAMPLE}\r"), "steps: 0");
    terminal.press(LEFT, "distances: 1: 3, 2: 4, 3: 6, 4: 10, 5: 6");
    insta::assert_snapshot!(steady(&terminal));
    terminal.press(UP, "steps: 2, lives: 2");
    terminal.press("lang tr\r", "5. Elmasa mesafe: 5");
}

#[test]
fn the_line_is_edited_and_keys_do_not_play_meanwhile() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("{DIG_EXAMPLE}\r"), "digs: 0");
    terminal.press("junk\x15ame e\u{301}\x7fÕe junk\x17\x7f\x1b[Di\x1b[Hn\x1b[F!", "> name Õie!");
    terminal.press("\r", "You are now Õie!");
    terminal.press("\x1b[200~ 1 1\x1b[201~\r", "digs: 1, treasures left: 2");
    terminal.press(format!("ADMIN {TOKEN}"), &format!("ADMIN {}", "*".repeat(TOKEN.len())));
    terminal.press("\r", "host's rights");
    terminal.press("view plain\r", "The view is plain");
    terminal.press(format!("admin {TOKEN}\rwho\r"), "Players here");
    assert!(!String::from_utf8_lossy(&terminal.bytes).contains("Sesame"));
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_shows_that_there_is_more() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let start = terminal.press("hotcold 100 100 at 99,99\r", "digs: 0");
    assert!(start.contains(" v ") && start.contains(">\n") && !start.contains(" ^ "));
    let end = terminal.press([DOWN.repeat(120), RIGHT.repeat(120)].concat(), "at 99,99");
    assert!(end.contains(" ^ ") && end.contains(" 99 <") && !end.contains(" v "));
    terminal.press(" ", "result: won");
}

#[test]
fn help_and_tables_take_the_screen_until_enter_and_a_result_refreshes_the_top_ten() {
    let server = TestServer::start();
    let (mut terminal, mut bystander) =
        (Terminal::on_screen(server.address), Terminal::on_screen(server.address));
    bystander.press("dig 1 1 1\r", "No results yet");
    terminal.press("dig 1 1 1\r ", "your name>");
    terminal.press("help\r", "starts hotcold");
    assert!(terminal.press("\r", "Top ten!").contains("your name>"));
    assert!(terminal.press("名前です\r", "rank: 1").contains("same board: dig 1 1 1 seed"));
    bystander.see("1. 名前です");
    server.host().say("announce Lunch");
    bystander.see("* The host says: Lunch");
}

#[test]
fn color_can_be_turned_off() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let has_color = |screen: &vt100::Screen| screen.contents_formatted().contains("38;5;");
    assert!(has_color(terminal.emulator.screen()));
    terminal.press("color off\r", "Colour is off");
    assert!(!has_color(terminal.emulator.screen()));
}

#[test]
fn a_race_shows_its_room_and_its_standings_live() {
    let server = TestServer::start();
    let (mut terminal, mut rival) = (Terminal::on_screen(server.address), server.player("Rival"));
    let code =
        fact(&terminal.press("race dig 2 2 4\r", "race code").replace("\n ", "\n"), "race code");
    rival.say(&format!("join {code}"));
    terminal.see("2. Rival");
    terminal.press("start\r", "Time left");
    rival.hear("The race is on");
    rival.say("0 0");
    terminal.see("1/4  1");
    terminal.see("Time left 9:5");
    assert!(!terminal.press("end\r", "place: 2 of 2").contains("resume code"));
}

#[test]
fn the_opener_sees_a_whole_class_in_the_lobby_and_beside_the_board() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let code = fact(&terminal.press("race dig\r", "race code").replace("\n ", "\n"), "race code");
    let names: Vec<String> = (10..39).map(|number| format!("Pupil {number}")).collect();
    let mut pupils: Vec<_> = names.iter().map(|name| server.player(name)).collect();
    pupils.iter_mut().for_each(|pupil| drop(pupil.say(&format!("join {code}"))));
    let shows_all =
        |screen: &vt100::Screen| names.iter().all(|name| screen.contents().contains(name));
    terminal.wait("all in the lobby", shows_all);
    terminal.press("start\r", "Time left");
    terminal.press("\r", "Time left");
    terminal.wait("all in the race", shows_all);
    terminal.press("end\rstart\rend\r", "Overall leader");
}

#[test]
fn every_way_out_puts_the_terminal_back() {
    let server = TestServer::start();
    for (keys, last_words) in [
        ("quit\r", "Goodbye"),
        ("\x03", "Goodbye"),
        ("\x04", "Goodbye"),
        ("view compact\r", "compact"),
    ] {
        let mut terminal = Terminal::on_screen(server.address);
        terminal.type_in(keys);
        terminal.see_restored(last_words);
    }
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("hunt\r", "steps: 0");
    drop(server);
    terminal.see_restored("Your game is kept");

    let server = TestServer::with(|settings| settings.idle_timeout = Duration::from_secs(1));
    Terminal::on_screen(server.address).see_restored("idle for too long");
}
