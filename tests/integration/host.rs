//! The host's tools and limits.

use crate::support::{Client, TestServer};

fn dial_from(server: &TestServer, last_byte: u8) -> Client {
    Client::dial(server.address, [127, 0, 0, last_byte].into())
}

#[test]
fn loopback_and_a_wrong_token_give_no_rights() {
    let server = TestServer::start();
    let mut player = server.client();
    assert!(!player.expect("admin open-sesame-42", "Wrong token").contains("sesame"));
    for command in
        ["announce hi", "kick #1", "ban 127.0.0.9", "unban 127.0.0.9", "remove 1", "stats"]
    {
        player.expect(command, "Only the host");
    }
    assert!(!player.say("who").contains("127.0.0.1"));
    server.host().expect("who", "127.0.0.1");
}

#[test]
fn a_token_and_a_motd_may_be_in_any_script() {
    let server = TestServer::with(|settings| {
        (settings.admin_token, settings.motd) =
            (Some("so\u{303}na".into()), Some("Tere, 名前!".into()));
    });
    let mut host = server.client();
    assert!(host.heard.contains("\r\nTere, 名前!\r\n"));
    host.expect("admin sõna", "host's rights");
}

#[test]
fn an_announcement_comes_with_everybodys_next_reply() {
    let server = TestServer::start();
    let (mut host, mut player, mut deaf) = (server.host(), server.client(), server.client());
    deaf.say("news off");
    host.say("announce Pizza \u{202e}is Here");
    assert!(player.say("who").starts_with("\n* The host says: Pizza  is Here\n"));
    assert!(!player.say("who").contains("Pizza") && !deaf.say("who").contains("Pizza"));
}

#[test]
fn a_kick_needs_one_player() {
    let server = TestServer::start();
    let (mut first, mut second, mut host) =
        (server.player("Ada"), server.player("Ada"), server.host());
    host.expect("kick ada", "#1, #2");
    host.expect("kick Bob", "Nobody here");
    host.expect("kick #2", "kicked Ada off the server");
    assert!(second.rest().contains("kicked"));
    first.expect("who", "Players here: 2");
    host.expect("stats", "\nplayers: 2\n");
}

#[test]
fn a_ban_warns_of_a_shared_address_and_outlives_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::storing_in(folder.path());
    let [mut rude, mut neighbour] = [(); 2].map(|()| dial_from(&server, 2));
    rude.reply();
    rude.say("name Rude");
    neighbour.reply();
    let mut host = server.host();
    host.expect("ban Rude", "2 players share 127.0.0.2");
    host.expect("y", "Banned 127.0.0.2");
    assert!(rude.rest().contains("banned") && neighbour.rest().contains("banned"));
    drop((rude, neighbour, host, server));

    let server = TestServer::storing_in(folder.path());
    assert!(dial_from(&server, 2).rest().contains("banned"));
    let mut host = server.host();
    host.expect("ban", "127.0.0.2");
    host.expect("unban 127.0.0.2", "Unbanned");
    assert!(dial_from(&server, 2).reply().contains("Welcome"));
}

#[test]
fn remove_takes_the_result_that_the_host_saw() {
    let server = TestServer::start();
    let (mut player, mut host, mut other_host) = (server.client(), server.host(), server.host());
    for name in ["first", "rude", "third"] {
        player.win_full_board(1, 1);
        player.say(name);
    }
    host.expect("scores dig 1 1 1", "2. rude");
    other_host.expect("remove dig 1 1 1 1", "result of first");
    host.expect("remove 2", "Leaderboard of dig 1x1, 1\n1. third    1\n");
    host.expect("remove 2", "no result at that place");
}

#[test]
fn callers_past_a_limit_are_told_why_and_one_gets_in_once_another_has_left() {
    let server =
        TestServer::with(|settings| (settings.max_connections, settings.max_per_address) = (3, 2));
    let (first, _second) = (server.client(), server.client());
    assert!(dial_from(&server, 1).rest().contains("from your address"));
    let mut third = dial_from(&server, 2);
    third.reply();
    assert!(dial_from(&server, 3).rest().contains("full"));
    first.hang_up();
    server.client().expect("who", "Players here: 3");
}
