//! The coach as a player meets it.

use crate::support::{Client, DIG_EXAMPLE, HUNT_EXAMPLE, Terminal, TestServer, fact};

/// Returns the reply that ends the game.
fn follow_the_hints(player: &mut Client) -> String {
    let replies = std::iter::repeat_with(|| {
        let hint = fact(&player.say("hint"), "hint");
        player.say(&hint)
    });
    replies.take(200).find(|reply| reply.contains("result: ")).unwrap()
}

#[test]
fn advice_makes_a_ranked_game_unranked_after_a_yes() {
    let server = TestServer::start();
    let mut player = server.client();
    player.say("dig 1 2 2");
    assert!(!player.expect("odds", "unranked").contains('%'));
    player.say("no");
    assert!(player.dig_out(1, 2).ends_with("name> "));
    player.say("");

    player.say("again");
    player.say("hint");
    player.expect("yes", "\nhint: 0, ");
    player.expect("odds", "100% 100%");
    assert!(!player.dig_out(1, 2).contains("name"));
}

#[test]
fn odds_and_the_review_know_what_the_numbers_prove() {
    let server = TestServer::start();
    let mut player = server.client();
    player.say(DIG_EXAMPLE);
    player.say("0 0");
    player.say("1 1");
    player.expect("odds", " 0 |    1   0%  40%\n 1 |   0%    +  40%\n 2 |  40%  40%  40%\n");
    player.expect("review", "after the game");
    let mut quitter = server.client();
    quitter.send(format!("{DIG_EXAMPLE}\n0 0\nmenu\nreview\n"));
    quitter.hear("left unfinished, after 1 dig\n");
    player.dig_out(3, 3);
    let mut player = player.into_json();
    let reply = player.ask("review");
    let review = &reply["events"][0];
    let moves = review["rounds"][0]["moves"].as_array().unwrap();
    assert_eq!((moves.len(), &moves[2]["chance"]), (9, &0.0.into()));
    assert_eq!((&review["result"], &moves[3]["wasted"]), (&"won".into(), &true.into()));
    assert!((3..9).contains(&review["par"].as_u64().unwrap()));
}

#[test]
fn following_the_hints_scores_par_in_every_game() {
    let server = TestServer::start();
    let mut player = server.client();
    for game in ["dig 5 5 4 seed 1", "hotcold 5 5 2 seed 1", HUNT_EXAMPLE] {
        player.say(game);
        let end = follow_the_hints(&mut player);
        assert_eq!(fact(&end, "result"), "won");
        assert_eq!(fact(&player.say("review"), "par"), fact(&end, "score"), "{game}");
    }
}

#[test]
fn on_the_screen_a_hint_moves_the_cursor_and_odds_are_a_heat_map() {
    let server = TestServer::start();
    let mut terminal = Terminal::on_screen(server.address);
    terminal.press("dig 1 3 at 0,1\r0 0\r", "Digs 1 │");
    terminal.press("odds\r", "100");
    terminal.press("hint\r", "Hint: 0,1");
    terminal.press(" ", "2 digs");
    terminal.press("review\r", "Score 2");
}

#[test]
fn a_bot_races_and_is_marked_as_one() {
    let server = TestServer::start();
    let mut opener = server.client();
    opener.say("race dig 1 1 1");
    opener.expect("bot hard", "[bot]");
    opener.say("start");
    opener.send("0 0\n");
    assert!(opener.hear("\nplace: ").contains("finished  [bot]\n"));
}
