//! The screen view over a real connection. Its pages are tested beside their code.

use std::time::Duration;

use crate::support::{DIG_EXAMPLE, HUNT_EXAMPLE, TOKEN, Terminal, TestServer};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";
const ESC: &str = "\x1b";

fn race_code(terminal: &mut Terminal, game: &str) -> String {
    let screen = terminal.press(format!("race {game}\r"), "Start the race");
    screen.split_once("╭─ Race ").unwrap().1[..4].into()
}

#[test]
fn one_key_leads_from_the_menu_to_a_board_and_a_typed_number_to_its_size() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("\r", "dig 8x8, 10 · ranked");
    terminal.press("menu\r", "▸ 1 dig");
    terminal.press([DOWN, "\r"].concat(), "hotcold 10x10, 5 · ranked");
    terminal.press("menu\r1\r", "Rows ‹ 8 ›");
    terminal.press("4 5 6\r", "dig 4x5, 6");
}

#[test]
fn a_lone_esc_opens_the_menu_and_closes_it_and_the_keypad_types() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("{DIG_EXAMPLE}\r{ESC}"), "▸ Go on");
    terminal.press(ESC, "Space dig");
    terminal.press("\x1bOq\x1bOl\x1bOq\x1bOM", "1/3");
}

#[test]
fn the_menu_shows_what_others_do_without_being_asked() {
    let server = TestServer::start();
    let (mut terminal, mut eero) = (Terminal::on_screen(server.address), server.player("Eero"));
    eero.say(HUNT_EXAMPLE);
    terminal.click("Eero", "▸ Watch");
    terminal.click("Watch", "Steps 0 │");
    eero.say("a");
    terminal.see("Steps 1 │");
}

#[test]
fn a_player_sees_how_many_are_watching() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("name Ada\rhunt\r", "Steps 0 │");
    let mut eero = server.player("Eero");
    eero.say("watch Ada");
    terminal.see("Ada · 1 watching");
}

#[test]
fn the_wall_follows_a_room_and_gives_every_way_in() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let wall = terminal.press("wall\r", "Players here");
    let port = server.address.port();
    assert!(
        ["telnet", "nc"].iter().all(|way| wall.contains(&format!("{way} 127.0.0.1 {port}"))),
        "{wall}"
    );
    let mut eero = server.player("Eero");
    eero.say("race hunt");
    terminal.see("racers: 1");
}

#[test]
fn in_a_hunt_an_arrow_is_a_step_and_each_distance_shows_its_trend() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("{HUNT_EXAMPLE}\r"), "Steps 0 │");
    assert!(terminal.press(LEFT, "Diamond 1 closer 3").contains("Diamond 5 farther 6"));
    terminal.press(UP, "Lives ●●○ 2/3");
    terminal.press("lang tr\r", "5. elmas 5");
}

#[test]
fn the_line_is_edited_and_keys_do_not_play_meanwhile() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("{DIG_EXAMPLE}\r"), "Digs 0 │");
    terminal.press("junk\x15ame e\u{301}\x7fÕe junk\x17\x7f\x1b[Di\x1b[Hn\x1b[F!", "> name Õie!");
    terminal.press("\r", "You are now Õie!");
    terminal.press("\x1b[200~ 1 1\x1b[201~\r", "1/3");
    terminal.press(format!("ADMIN {TOKEN}"), &format!("ADMIN {}", "*".repeat(TOKEN.len())));
    terminal.press("\r", "host's rights");
    terminal.press("view plain\r", "The view is plain");
    terminal.press(format!("admin {TOKEN}\rwho\r"), "Players here");
    assert!(!String::from_utf8_lossy(&terminal.bytes).contains("Sesame"));
}

#[test]
fn help_lies_over_the_name_question_until_enter_and_a_result_refreshes_the_top_ten() {
    let server = TestServer::start();
    let (mut terminal, mut bystander) =
        (Terminal::on_screen(server.address), Terminal::on_screen(server.address));
    bystander.press("dig 1 1 1\r", "No results yet");
    terminal.press("dig 1 1 1\r0 0\r", "You made the top ten!");
    terminal.press("help\r", "starts hotcold");
    terminal.press("\r", "You made the top ten!");
    let card = terminal.press("名前です\r", "Number 1 on the leaderboard.");
    assert!(!card.contains("seed") && !card.contains("result:"), "{card}");
    terminal.click("The same board", "dig 1 1 1 seed");
    bystander.see("1 名前です");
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
    let code = race_code(&mut terminal, "dig 2 2 4");
    rival.say(&format!("join {code}"));
    terminal.see("Rival ready");
    terminal.press("start\r", "Time left");
    rival.hear("The race is on");
    rival.say("0 0");
    terminal.see("1/4 1");
    terminal.see("Time left 9:5");
    assert!(!terminal.press("end\r", "Place 2 of 2").contains("resume code"));
}

#[test]
fn the_opener_sees_a_whole_class_in_the_lobby_and_beside_the_board() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let code = race_code(&mut terminal, "dig");
    let names: Vec<String> = (10..39).map(|number| format!("Pupil {number}")).collect();
    let mut pupils: Vec<_> = names.iter().map(|name| server.player(name)).collect();
    pupils.iter_mut().for_each(|pupil| drop(pupil.say(&format!("join {code}"))));
    let shows_all =
        |screen: &vt100::Screen| names.iter().all(|name| screen.contents().contains(name));
    terminal.wait("all in the lobby", shows_all);
    terminal.press("start\r", "Time left");
    terminal.press("\r", "Time left");
    terminal.wait("all in the race", shows_all);
    terminal.press("end\rstart\rend\r", "Overall points");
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
    terminal.press("hunt\r", "Steps 0 │");
    drop(server);
    terminal.see_restored("Your game is kept");

    let server = TestServer::with(|settings| settings.idle_timeout = Duration::from_secs(1));
    Terminal::on_screen(server.address).see_restored("idle for too long");
}
