//! What a board shows besides the game: a hunt's trail, what was missed, and each round's score.

use serde_json::{Value, json};

use crate::support::{Client, DIG_EXAMPLE, HUNT_EXAMPLE, Terminal, TestServer, event, fact, text};

/// In `HUNT_EXAMPLE`, this finds the first diamond and then meets its guard.
const FIND_AND_MEET: &str = "wwaads";

fn trail_so_far() -> Value {
    json!({"walked": [[0, 3], [0, 4], [1, 4], [2, 4]], "diamonds": [[0, 2]], "guards": [[1, 3]]})
}

#[test]
fn the_line_views_draw_the_trail_only_when_asked() {
    let server = TestServer::start();
    let mut player = server.client();
    player.say("view compact");
    player.say(HUNT_EXAMPLE);
    let bare = player.expect(FIND_AND_MEET, "\n..........\n..........\n....H.....\n");
    assert!(!bare.contains("walked"));
    let drawn = player.expect("trail on", "\n..Doo.....\n...Go.....\n....H.....\n");
    assert!(drawn.contains("\no: walked, D: diamond found, G: guard met\n"), "{drawn}");
    player.expect("view plain", " 0 | . . D o o . . . . .\n");
    player.expect("lang tr", " 0 | . . E o o . . . . .\n 1 | . . . M o . . . . .\n");
    player.expect("iz kapalı", " 1 | . . . . . . . . . .\n");
    player.expect("rada sees", " 1 | . . . M o . . . . .\n");
}

#[test]
fn the_screen_draws_the_trail_and_its_legend_until_told_not_to() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    let drawn = terminal.press(format!("{HUNT_EXAMPLE}\r{FIND_AND_MEET}\r"), "Steps 6 │");
    assert!(drawn.contains("\n0 ◆ • • │") && drawn.contains("\n1 G • │"), "{drawn}");
    terminal.press("trail on\r", "G guard");
    let bare = terminal.press("trail off\r", "The trail is off");
    assert!(bare.contains("\n0 │") && !bare.contains("G guard"), "{bare}");
}

#[test]
fn the_trail_and_the_wish_for_it_outlast_a_restart_and_reach_spectators_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::storing_in(folder.path());
    let mut player = server.player("Ada").into_json();
    let key = player.make_key();
    player.ok(HUNT_EXAMPLE);
    let bare = player.ok(FIND_AND_MEET);
    assert_eq!((bare["game"].get("trail"), &bare["trail_on"]), (Some(&Value::Null), &json!(false)));
    assert_eq!(event(&player.ok("trail on"), "trail_set")["on"], true);
    drop((player, server));

    let server = TestServer::storing_in(folder.path());
    let (mut player, mut spectator) = (server.client().into_json(), server.client().into_json());
    let back = player.ok(&format!("login {key}"));
    assert_eq!((&back["game"]["trail"], &back["trail_on"]), (&trail_so_far(), &json!(true)));
    assert!(spectator.ok("watch Ada")["game"]["trail"].is_null());
    assert_eq!(spectator.ok("trail on")["game"]["trail"], trail_so_far());
    player.ok("menu");
    let start = json!({"walked": [[2, 4]], "diamonds": [], "guards": []});
    assert_eq!(player.ok("replay")["game"]["trail"], start);
    assert_eq!(player.ok("last")["game"]["trail"], trail_so_far());
    player.ok("race hunt");
    assert_eq!(player.ok("start")["game"]["trail"], start);
}

fn give_up(player: &mut Client, lines: &[&str]) {
    lines.iter().chain(&["menu", "replay"]).for_each(|line| drop(player.say(line)));
}

#[test]
fn the_replay_of_a_game_that_was_given_up_ends_with_what_was_missed() {
    let server = TestServer::start();
    let mut player = server.client();
    give_up(&mut player, &[DIG_EXAMPLE, "mark 2 0", "0 0", "1 1"]);
    assert!(!player.say("next").contains('$'));
    player.expect("next", " 1 | . + .\n 2 | $ . $\n$: treasures not found\n");
    assert!(!player.say("back").contains('$'));
    player.say("view compact");
    let compact = player.expect("last", "\n1..\n.+.\n...\ndigs: 2, treasures left: 2\n");
    assert!(compact.contains("\n1..\n.+.\n$.$\n"), "{compact}");

    player.say("view plain");
    give_up(&mut player, &["championship hotcold seed 1", "0 0"]);
    player.expect("last", "$: treasures not found");
    give_up(&mut player, &[HUNT_EXAMPLE, "a"]);
    player.expect("last", " 0 | . . 1 . . . . . G .\n");
    player.expect("lang tr", " 0 | . . E . . . . . M .\n");

    let mut terminal = Terminal::on_screen(server.address);
    let end = terminal.press("dig 8 8 at 1,1 2,0 2,2\r0 0\rmenu\rreplay\rlast\r", "not found");
    assert!(end.contains("2 ◇ ◇ │"), "{end}");
}

#[test]
fn what_was_missed_is_data_too_but_not_while_the_board_is_secret() {
    let server = TestServer::start();
    let mut player = server.client().into_json();
    let mut replayed = |lines: &[&str]| {
        lines.iter().for_each(|line| drop(player.ok(line)));
        assert!(player.ok("replay")["game"]["missed"].is_null());
        player.ok("last")["game"].take()
    };
    assert_eq!(replayed(&[DIG_EXAMPLE, "1 1", "menu"])["missed"], json!([[2, 0], [2, 2]]));
    assert!(replayed(&["dig 1 2 at 0,0", "0 0"])["missed"].is_null());
    let hunt = replayed(&[HUNT_EXAMPLE, "a", "menu"]);
    assert_eq!(hunt["missed"][0], json!({"diamond": [0, 2], "guard": [1, 3]}));
    assert!(hunt["layout"].is_null());

    player.ok("register Ada");
    let code = text(&event(&player.ok("challenge dig 5 5 20"), "challenge_code")["code"]);
    for line in [&format!("join {code}"), "0 0", "menu", "yes", "replay"] {
        player.ok(line);
    }
    let secret = player.ok("last");
    assert!(secret["game"]["digs"] == 1 && secret["game"]["missed"].is_null(), "{secret}");

    let mut rival = server.client().into_json();
    let code = text(&player.ok("race dig 5 5 20")["race"]["code"]);
    rival.ok(&format!("join {code}"));
    player.ok("start");
    let id = player.ok("0 0")["game"]["id"].take();
    player.ok("menu");
    player.ok("yes");
    assert_eq!(player.ask(&format!("replay game {id}"))["error"]["code"], "secret_game");
}

#[test]
fn a_championship_is_ranked_between_its_rounds_and_its_result_has_each_rounds_score() {
    let server = TestServer::start();
    let mut player = server.client().into_json();
    let key = player.make_key();
    let (mut reply, mut scores) = (player.ok("championship hotcold"), Vec::new());
    while reply["game"]["result"].is_null() {
        assert_eq!(reply["game"]["round_scores"], json!(scores));
        let rows = reply["game"]["board"].as_array().unwrap().iter();
        let closed = |(row, cells): (usize, &Value)| {
            Some((row, cells.as_array()?.iter().position(Value::is_null)?))
        };
        let (row, col) = rows.enumerate().find_map(closed).unwrap();
        reply = player.ok(&format!("{row} {col}"));
        if reply["game"]["digs"] == 0 {
            let finished = &event(&reply, "round_won")["game"];
            scores.push(finished["digs"].clone());
            assert_eq!(finished["ranked"], true);
            assert_eq!(finished["round_scores"], json!(scores));
        }
    }
    scores.push(reply["game"]["digs"].clone());
    assert_eq!((scores.len(), &reply["game"]["round_scores"]), (5, &json!(scores)));

    let listed = scores.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
    assert_eq!(fact(&server.client().say(&format!("login {key}")), "rounds"), listed);
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press(format!("login {key}\r"), "You made the top ten!");
    let card = terminal.press("\r", "Number 1");
    let side = card
        .lines()
        .filter_map(|line| line.rsplit('│').nth(1))
        .collect::<String>()
        .replace("  ", " ");
    assert!(side.contains(&format!("By round: {listed}")), "{card}");
}
