//! Presence, news, watching and replays.

use crate::support::{DIG_EXAMPLE, HUNT_EXAMPLE, TestServer, fact};

#[test]
fn who_tells_namesakes_apart_and_how_far_they_are() {
    let server = TestServer::start();
    let (mut digger, mut other) = (server.player("Ada"), server.player("Ada"));
    digger.say(DIG_EXAMPLE);
    digger.say("1 1");
    other.expect(
        "who",
        "#1  Ada        dig 3x3, 3: 1 dig, found 1 of 3\n#2  Ada (you)  at the menu\n",
    );
    let _crowd: Vec<_> = (0..15).map(|_| server.client()).collect();
    assert!(!other.expect("who", "`who 2`").contains("#17"));
    other.expect("who 2", "#17");
}

#[test]
fn only_a_first_place_in_a_standard_game_is_news() {
    let server = TestServer::start();
    let (mut winner, mut other) = (server.client(), server.client());
    winner.win_full_board(1, 1);
    winner.say("Ada");
    assert!(!other.say("").contains("* "));
    winner.say("dig 8 8 10");
    let score = fact(&winner.dig_out(8, 8), "score");
    assert!(!winner.say("Ida").contains("* "));
    other.expect("", &format!("\n* Ida takes first place in dig 8x8, 10, with {score}.\n"));
}

#[test]
fn one_player_cannot_flood_the_others_with_news() {
    let server = TestServer::start();
    let (mut noisy, mut reader) = (server.client(), server.client());
    for _ in 0..20 {
        noisy.expect("race hunt", "race code: ");
        reader.say("");
    }
    assert!((5..10).contains(&reader.heard.matches("\n* ").count()));
}

#[test]
fn a_spectator_sees_each_move_at_once_and_nothing_more() {
    let server = TestServer::start();
    let (mut player, mut spectator) = (server.player("Ada"), server.client());
    spectator.expect("watch ada", "Waiting for Ada");
    let code = fact(&player.say(HUNT_EXAMPLE), "resume code");
    assert!(spectator.reply().contains("steps: 0,"));
    player.say("a");
    assert!(spectator.reply().contains("\ndistances: 1: 3, 2: 4, 3: 6, 4: 10, 5: 6\n"));
    spectator.expect("w", "only watching");
    spectator.expect("hint", "does not advise");
    assert!(!spectator.heard.contains(&code) && !spectator.heard.contains("0,2"));

    player.say("watch off");
    assert!(spectator.reply().contains("no longer watching"));
    spectator.expect("watch Ada", "does not want");
    player.say("watch on");
    spectator.expect("watch #1", "steps: 1,");
    player.hang_up();
    assert!(spectator.reply().contains("has left"));
}

#[test]
fn a_stored_game_replays_forward_and_back_over_a_game_in_progress() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::storing_in(folder.path());
    let mut winner = server.player("Ada");
    winner.win_full_board(1, 3);
    drop((winner, server));

    let server = TestServer::storing_in(folder.path());
    let mut player = server.client();
    player.say(DIG_EXAMPLE);
    player.say("0 0");
    player.expect("replay", "not finished");
    player.say("scores dig 1 3 3");
    player.expect("replay 2", "no result at that place");
    player.expect("replay 1", "Replay of Ada, dig 1x3, 3: move 0 of 3");
    for (line, board) in [
        ("next", "+ . ."),
        ("last", "+ + +"),
        ("n", "+ + +"),
        ("back", "+ + ."),
        ("\x1b[D", "+ . ."),
    ] {
        player.expect(line, board);
    }
    player.expect("0 1", "only watching");
    player.expect("stop", "digs: 1, treasures left: 3");
    player.say("menu");
    player.expect("replay", "dig 3x3, 3: move 0 of 1");
}
