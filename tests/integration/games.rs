//! The games' worked examples, and the dialogue around them.

use crate::support::{Client, DIG_EXAMPLE, HUNT_EXAMPLE, HUNT_ROUTE, TestServer, fact};

fn compact(server: &TestServer) -> Client {
    let mut client = server.client();
    client.say("view compact");
    client
}

/// The last board of a compact reply, with `/` between its rows.
fn board(reply: &str) -> String {
    let is_row =
        |line: &&str| !line.is_empty() && line.chars().all(|c| ".+xHG 0123456789".contains(c));
    let mut rows: Vec<&str> =
        reply.lines().rev().skip_while(|line| !is_row(line)).take_while(is_row).collect();
    rows.reverse();
    rows.join("/")
}

#[test]
fn dig_follows_its_worked_example() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.expect(DIG_EXAMPLE, "unranked");
    let mut reply = String::new();
    for (digs, (cell, expected, left)) in (1..).zip([
        ("0, 0", "1../.../...", 3),
        ("0 1", "11./.../...", 3),
        ("1;1", "11./.+./...", 2),
        ("(2, 1)", "11./.+./.3.", 2),
        ("dig 2 2", "11./.+./.3+", 1),
        ("2,0", "11./.+./+3+", 0),
    ]) {
        reply = player.expect(cell, &format!("\ndigs: {digs}, treasures left: {left}\n"));
        assert_eq!(board(&reply), expected);
    }
    assert!(reply.contains(&format!("\nresult: won\nscore: 6\nsame board: {DIG_EXAMPLE}\n")));
    assert!(!player.say("").contains("result:"));
    assert_eq!(board(&player.expect("jah", "digs: 0, treasures left: 3")), ".../.../...");
}

#[test]
fn an_opening_costs_one_dig() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.say("dig 3 4 at 2,3");
    assert_eq!(board(&player.expect("0 0", "digs: 1,")), "0000/0011/001.");
    player.say("dig 100 100 at 99,99");
    assert_eq!(board(&player.expect("0 0", "digs: 1,")).matches('.').count(), 1);
}

#[test]
fn marks_and_refused_moves_are_free() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.say(DIG_EXAMPLE);
    player.say("0 0");
    assert_eq!(board(&player.say("mark 1 1")), "1../.x./...");
    for (line, cause) in [
        ("0 0", "already open"),
        ("3 0", "rows go from 0 to 2"),
        ("-1 0", "off the board"),
        ("1 99999999999999999999999", "off the board"),
        ("1 2 3", "two numbers"),
        ("1.5 2", "whole numbers"),
        ("up", "played by digs"),
        ("mrak 1 1", "`mark 3 4`"),
        ("dig 101 5 5", "1 to 100"),
        ("dig 3 3 10", "1 to 9 treasures"),
    ] {
        player.expect(line, cause);
    }
    assert_eq!(board(&player.expect("1 1", "digs: 2, treasures left: 2")), "1../.+./...");
}

#[test]
fn hotcold_counts_collected_treasures_and_aligns_its_cells() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.expect("hotcold 10 10 at 0,0 9,9", "still count");
    assert!(board(&player.say("4 4")).contains("/ .  .  .  .  8  .  .  .  .  ./"));
    player.say("0 0");
    assert!(board(&player.say("0 1")).starts_with(" +  1  ."));
}

#[test]
fn hunt_follows_its_worked_example() {
    let server = TestServer::start();
    let mut player = compact(&server);
    assert_eq!(board(&player.say(HUNT_EXAMPLE)).replace(['.', '/'], ""), "H");
    player.expect("left", "\ndistances: 1: 3, 2: 4, 3: 6, 4: 10, 5: 6\n");
    let caught = player.expect("\x1b[A\x1b[A\x1b[A", "\nsteps: 2, lives: 2, diamonds left: 5\n");
    assert!(board(&caught).starts_with("........../........../....H"));
    let edge = player.expect("wwww", "edge");
    assert_eq!(
        (edge.matches("distances: ").count(), fact(&edge, "steps")),
        (2, "4, lives: 2, diamonds left: 5".into())
    );
    player.expect("aa", "distances: 1: found, 2: 5");
}

#[test]
fn a_hunt_is_won_by_five_diamonds_and_lost_by_four_captures() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.say(HUNT_EXAMPLE);
    let won = player.expect(&format!("{HUNT_ROUTE} ssss"), "\nresult: won\nscore: 27\n");
    assert_eq!(won.matches("distances: ").count(), 27);

    player.say(HUNT_EXAMPLE);
    player.expect("aw", "2 lives");
    player.expect("aw", "1 life");
    player.expect("aw", "next capture loses");
    let lost = player.expect("aw", "\nresult: lost\nsame board: ");
    assert!(board(&lost).starts_with("..1.....G./...G....5./"));
}

#[test]
fn a_championship_sums_five_rounds() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.say("3");
    player.expect("hotcold", "\nround: 1 of 5, total: 0\n");
    let (mut total, mut reply) = (0, String::new());
    for (round, side) in (1..).zip([4, 5, 7, 9, 11]) {
        for cell in (0..side * side).map(|index| format!("{} {}", index / side, index % side)) {
            total += 1;
            reply = player.expect(&cell, &format!("\nround: {round} of 5, total: {total}\n"));
            if reply.contains("treasures left: 0") {
                break;
            }
        }
        assert_eq!(
            reply.contains(&format!("round: {} of 5, total: {total}", round + 1)),
            round < 5
        );
    }
    assert_eq!(player.heard.matches("result: ").count(), 1);
    assert_eq!(fact(&reply, "score"), total.to_string());
    player.expect("ada", "Leaderboard of championship hotcold");
}

#[test]
fn the_same_board_line_deals_the_same_board() {
    let server = TestServer::start();
    let mut player = compact(&server);
    assert!(!player.say("hotcold 4x4, 3").contains("seed"));
    let ranked = player.dig_out(4, 4);
    player.say("");
    player.expect(&fact(&ranked, "same board"), "unranked");
    let practice = player.dig_out(4, 4);
    assert_eq!(board(&practice), board(&ranked));
    assert!(!practice.contains("name"));
}

#[test]
fn the_size_question_takes_enter_or_three_numbers() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.expect("1", "Enter takes 8 8 10");
    player.expect("8 8", "three numbers");
    player.expect("help", "Enter takes 8 8 10");
    player.expect("", "treasures left: 10");
    player.say("soe-külm");
    player.expect("2x3, 4", "hotcold 2x3, 4");
    player.say("menu");
    player.expect("5 5 2", "dig 5x5, 2");
}

#[test]
fn leaving_a_ranked_game_with_moves_asks_first() {
    let server = TestServer::start();
    let mut player = compact(&server);
    player.say("dig 2 2 4");
    player.say("0 0");
    for leaving in ["menu", "hunt", "dig", "race hunt", "dig seed 1"] {
        player.expect(leaving, "are you sure");
        player.expect("hayır", "digs: 1,");
    }
    player.say("menu");
    player.expect("0 1", "digs: 2,");
    player.say("hunt");
    player.expect("EVET", "steps: 0");
}

#[test]
fn lines_sent_ahead_are_all_answered_in_order_with_the_clients_line_end() {
    let server = TestServer::start();
    for end in ["\n", "\r\n"] {
        let mut player = server.client();
        assert!(player.heard.is_ascii() && player.heard.lines().all(|line| line.len() < 80));
        assert_eq!(player.heard.matches('\n').count(), player.heard.matches("\r\n").count());
        player.send(["view plain", DIG_EXAMPLE, "0 0", "", "nonsense", "0 1"].join(end));
        player.stream.shutdown(std::net::Shutdown::Write).unwrap();
        let output = player.rest();
        let replies: Vec<&str> = output.split_inclusive("> ").collect();
        assert_eq!(replies.len(), 6);
        assert!(replies.iter().all(|reply| reply.starts_with(end) && reply.ends_with("> ")));
        assert!(replies[5].contains("digs: 2,"));
        assert_eq!(output.matches(end).count(), output.matches('\n').count());
        assert_eq!(output.contains('\r'), end == "\r\n");
    }
}

#[test]
fn unreadable_lines_get_one_complaint_each() {
    let server = TestServer::start();
    let mut player = server.client();
    player.send([&b"\xf5\n"[..], &[b'a'; 5000], b"\nhelp\nquit\n"].concat());
    assert!(player.reply().contains("UTF-8"));
    assert!(player.reply().contains("1024 bytes"));
    assert!(player.reply().contains("starts hotcold"));
    assert!(player.rest().ends_with("again!\n"));
}

#[test]
fn a_browser_on_the_game_port_is_sent_away_and_nothing_runs() {
    let server = TestServer::start();
    let mut browser = server.client();
    browser.send("POST / HTTP/1.1\r\nHost: x\r\n\r\ndig 1 1 1\n0 0\n");
    let answer = browser.rest();
    assert!(
        answer.contains(&format!("port {}", server.web.unwrap().port()))
            && !answer.contains("digs")
    );
}
