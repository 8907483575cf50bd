//! The shared leaderboard.

use crate::support::{TestServer, fact};

#[test]
fn equal_results_keep_their_order_and_the_eleventh_is_not_asked_for_a_name() {
    let server = TestServer::start();
    let mut slow = server.client();
    assert!(slow.win_full_board(1, 1).ends_with("name> "));
    let mut quick = server.client();
    for rank in 2..=10 {
        quick.win_full_board(1, 1);
        quick.expect(if rank == 2 { "名前です" } else { "" }, &format!("\nrank: {rank}\n"));
    }
    assert!(!quick.win_full_board(1, 1).contains("name"));
    let table = slow.expect("  ago  ", "\nrank: 1\n");
    assert!(
        table.contains("\n 1. ago         1\n 2. 名前です    1\n")
            && table.contains("\n10. 名前です    1\n")
    );
}

#[test]
fn the_name_question_takes_nearly_anything_but_moves_and_secrets() {
    let server = TestServer::start();
    let mut player = server.client();
    player.win_full_board(1, 1);
    for (line, answer) in [
        ("scores", "1. guest-1"),
        ("help", "starts a hunt"),
        ("3 4", "needs a name"),
        ("dig 5 5 5", "needs a name"),
        ("admin some-token", "needs a name"),
        ("ab", "3 to 20"),
        ("a\x1b[31mbc", "control"),
        ("abc\u{202e}def", "direction"),
        ("ab\u{200b}c", "invisible"),
    ] {
        assert!(player.expect(line, answer).ends_with("name> "));
    }
    player.expect("hunt", "1. hunt    1");
}

#[test]
fn a_player_who_is_cut_off_at_the_question_keeps_the_result() {
    let server = TestServer::start();
    let mut player = server.player("Ada");
    player.win_full_board(1, 2);
    player.hang_up();
    server.client().expect("scores dig 1 2 2", "1. Ada    2");
}

#[test]
fn a_result_that_is_gone_before_its_name_has_no_rank() {
    let server = TestServer::start();
    let (mut player, mut host) = (server.client(), server.host());
    player.win_full_board(1, 1);
    host.say("clear all");
    host.say("yes");
    player.expect("Ada", "\nrank: none\n");
    host.expect("restore dig 1 1 1", "1. Ada    1");
}

#[test]
fn clearing_takes_the_token_or_the_setting_and_a_yes() {
    let server = TestServer::start();
    let mut player = server.client();
    let refusal = player.say("clear");
    assert!(refusal.contains("admin TOKEN") && refusal.contains("anyone-clears"));
    player.expect("restore", "admin TOKEN");

    let server = TestServer::with(|settings| settings.anyone_clears = true);
    let mut player = server.client();
    player.win_full_board(1, 1);
    player.say("early");
    player.expect("puhasta", "are you sure");
    player.say("n");
    player.expect("scores", "early");
    player.say("clear");
    player.expect("y", "cleared");
    player.expect("scores", "No results yet");
    player.win_full_board(1, 1);
    player.expect("later", "rank: 1");
    player.expect("restore", "1. early    1\n2. later    1\n");
    player.expect("restore", "no clearing to undo");
}

#[test]
fn tables_are_listed_a_page_at_a_time() {
    let server = TestServer::start();
    let mut player = server.client();
    for cols in 1..=17 {
        player.win_full_board(1, cols);
        player.say("");
    }
    assert!(player.expect("scores all", "`scores all 2`").contains("dig 1x1, 1"));
    assert!(!player.expect("scores all 2", "dig 1x17, 17").contains("dig 1x16"));
    player.expect("scores all 99999999999999999999", "Page 2 is the last");
}

#[test]
fn a_hundred_clients_finishing_at_once_are_each_told_a_true_rank() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::storing_in(folder.path());
    let mut players: Vec<_> = (0..100).map(|_| server.client()).collect();
    players.iter_mut().for_each(|player| drop(player.say("dig 1 1 1")));
    players.iter_mut().for_each(|player| player.send("0 0\n"));
    let mut told = Vec::new();
    for (number, player) in players.iter_mut().enumerate() {
        if player.reply().ends_with("name> ") {
            let name = format!("player-{number:02}");
            told.push(format!("{:>2}. {name}    1\n", fact(&player.say(&name), "rank")));
        }
    }
    told.sort();
    assert_eq!(told.len(), 10);
    players[0].expect("scores", &told.concat());
}
