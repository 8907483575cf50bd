//! Duels in each view, against bots, and across a crash.

use serde_json::{Value, json};

use crate::support::{Client, Terminal, TestServer, event, fact, has_event, text};
#[cfg(unix)]
use crate::support::{Process, printed, treasured};

/// Returns the two players of a duel. It is the first one's turn.
fn pair(mut one: Client, mut other: Client, line: &str) -> [Client; 2] {
    one.ok(line);
    let is_others_turn = other.ok(line)["to_move"] == true;
    one.await_event("started");
    if is_others_turn { [other, one] } else { [one, other] }
}

fn first_closed(object: &Value) -> String {
    let mut rows = object["game"]["board"].as_array().unwrap().iter().enumerate();
    let closed = |(row, cells): (usize, &Value)| {
        Some(format!("{row} {}", cells.as_array()?.iter().position(Value::is_null)?))
    };
    rows.find_map(closed).unwrap()
}

#[test]
fn a_bot_of_each_level_plays_a_duel_to_its_end_and_a_rematch() {
    let server = TestServer::start();
    std::thread::scope(|threads| {
        for level in ["easy", "medium", "hard"] {
            let mut player = server.client().into_json();
            threads.spawn(move || {
                let mut firsts = Vec::new();
                for line in [&format!("duel bot {level} 1 3 1"), "again"] {
                    let mut object = player.ok(line);
                    firsts.push(object["duel"]["turn"].clone());
                    while !has_event(&object, "duel_ended") {
                        object = match object["to_move"] == true {
                            true => player.ok(&first_closed(&object)),
                            false => player.object(),
                        };
                    }
                    let room = &object["duel"]["room"];
                    assert_eq!([&room["bot"], &room["cause"]], [level, "treasures"]);
                }
                assert_ne!(firsts[0], firsts[1]);
            });
        }
    });
}

#[test]
fn the_lines_and_the_screen_tell_whose_each_treasure_is_and_whose_the_turn() {
    let server = TestServer::start();
    let (mut lines, mut screen) = (server.player("Ada"), Terminal::on_screen(server.address));
    screen.press("name Bob\rduel 3 3 9\r", "Waiting for an opponent");
    // The second of these begins with Ada, if the first does not.
    let mut told = lines.say("duel 3 3 9");
    if fact(&told, "turn") == "theirs" {
        screen.see("Your turn");
        screen.press("0 0\r0 1\r0 2\r1 0\r1 1\r", "You have won");
        screen.press("y\r", "to agree");
        lines.hear("wants a rematch");
        told = lines.say("again");
    }
    assert_eq!([fact(&told, "duel"), fact(&told, "turn")], ["0 to 0", "yours"]);

    screen.press("na", "> na");
    lines.say("1 2");
    assert!(lines.say("2 2").contains(" 1 | . . +\n 2 | . . +\nd"));
    let seen = screen.see("2/5");
    assert!(seen.contains("▸● Ada") && seen.contains("Their turn"), "{seen}");
    screen.press("me Cem\r", "You are now Cem");
    assert!(lines.say("0 0").contains("# Cem."));
}

#[test]
fn a_review_names_the_dig_at_which_the_duel_turned() {
    let server = TestServer::start();
    let [one, other] = [(); 2].map(|()| server.client().into_json());
    let [mut first, mut second] = pair(one, other, "duel 1 2 1");
    let has_won = has_event(&first.ok("0 0"), "duel_ended");
    second.await_event("opponent_dig");
    if !has_won {
        second.ok("0 1");
        first.await_event("game_id");
    }
    let chance = f64::from(has_won);
    for (player, turn, chance) in
        [(&mut first, "yours", chance), (&mut second, "theirs", 1.0 - chance)]
    {
        let turning = event(&player.ok("review"), "duel_review")["turning"].clone();
        assert_eq!(json!([turning["move"], turning["turn"]]), json!([1, turn]));
        assert_eq!(turning["chance_to_win"][1], chance);
        assert_eq!(event(&player.ok("review 1"), "duel_lesson")["game"], turning["game"]);
        assert_eq!(player.ask("review 3")["error"]["code"], "no_such_move");
    }
}

#[cfg(unix)]
#[test]
fn a_rated_duel_goes_on_after_kill_9_and_is_logged_and_rated_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path());
    let mut keys = Vec::new();
    let [ada, bob] = ["Ada", "Bob"].map(|name| {
        let mut player = server.client().into_json();
        keys.push(text(&event(&player.ok(&format!("register {name}")), "key")["key"]));
        (player.ok("duel off"), player).1
    });
    let mut sides = pair(ada, bob, "duel");
    sides[0].ok("4 4");
    let closed = first_closed(&sides[1].await_event("opponent_dig"));
    sides[1].ok(&format!("mark {closed}"));
    let mut before = sides.each_mut().map(|side| side.ok(""));
    before.sort_by_key(|object| text(&object["name"]));
    server.client().into_json().await_disk();
    drop((server, sides));

    let mut server = Process::start(folder.path());
    let log_in = |server: &Process, key: &String| {
        let mut player = server.client().into_json();
        (player.ok(&format!("login {key}")), player)
    };
    let [(adas, mut ada), (bobs, mut bob)] = [0, 1].map(|side| log_in(&server, &keys[side]));
    for (was, is) in before.iter().zip([adas, bobs]) {
        assert_eq!([&was["game"], &was["to_move"]], [&is["game"], &is["to_move"]]);
        assert!(is["duel"]["room"]["seconds_left"].as_u64().unwrap() > 20);
    }
    bob.ok("menu");
    assert_eq!(event(&bob.ok("yes"), "rating")["change"], -162);
    assert_eq!(event(&ada.await_event("rating"), "rating")["rating"], 1662);
    let logged = server.event("duel_finished");
    assert_eq!([&logged["name"], &logged["opponent"], &logged["cause"]], ["Ada", "Bob", "left"]);
    drop(server);
    let report = printed(treasured(folder.path(), None).args(["report", "--format=json"]));
    let report: Value = serde_json::from_str(&report).unwrap();
    let figures = |row: &Value| json!([row["name"], row["played"], row["wins"], row["mean"]]);
    assert_eq!(figures(&report["players"][0]), json!(["Ada", 1, 1, null]));

    let server = Process::start(folder.path());
    let (back, mut ada) = log_in(&server, &keys[0]);
    assert_eq!(
        (&back["duel"]["result"], &event(&back, "rating")["change"]),
        (&json!("won"), &json!(162))
    );
    assert_eq!(event(&ada.ok("scores duel"), "ranking")["entries"][1]["score"], 1338);
    let mut guest = server.client().into_json();
    assert_eq!(guest.ask("duel Ada")["error"]["code"], "not_invitable");
}
