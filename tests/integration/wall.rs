//! What `/scores` is sent. tests/browser/wall.test.js has how it is drawn.
#![cfg(unix)]

use std::net::SocketAddr;
use std::time::Instant;

use treasured::Lang;

use crate::support::{Client, Process, TestServer, disk, event, fact, text};

fn wall_at(web: SocketAddr) -> String {
    let mut viewer = Client::dial(web, web.ip());
    viewer.send("GET /scores HTTP/1.0\r\n\r\n");
    let answer = viewer.rest();
    assert_eq!(&answer[9..12], "200", "{answer}");
    answer
}

fn wall(server: &TestServer) -> String {
    wall_at(server.web.unwrap())
}

#[test]
fn markup_in_names_and_news_is_escaped_on_the_wall() {
    let server = TestServer::start();
    let mut player = server.player("<script>\"x\"</b>!");
    player.win_full_board(1, 1);
    player.expect("", "rank: ");
    player.expect("race hunt", "race code: ");
    let page = wall(&server);
    // The name is in the table, among the racers, and twice in the news of the race.
    assert_eq!(page.matches("&#60;script&#62;&#34;x&#34;&#60;/b&#62;").count(), 4, "{page}");
    assert!(!page.contains("<script>"));
}

#[test]
fn the_wall_follows_a_race_in_the_servers_language_and_keeps_its_seed() {
    let server = TestServer::with(|settings| settings.lang = Lang::Estonian);
    let mut racer = server.player("otter");
    racer.say("lang en");
    let code = fact(&racer.say("race dig 1 2 2"), "race code");
    let lobby = wall(&server);
    assert!(lobby.contains("<html lang=\"et\">") && lobby.contains("ootab algust"), "{lobby}");
    assert!(lobby.contains(&format!("qr.svg?join={code}")));

    racer.say("start");
    let running = wall(&server);
    assert!(running.contains("aega on") && running.contains("?join="), "{running}");
    let same_board = fact(&racer.dig_out(1, 2), "same board");
    let (seed, over) = (same_board.rsplit(' ').next().unwrap(), wall(&server));
    assert!(over.contains("2 kaevamist"), "{over}");
    assert!(![lobby, running, over].concat().contains(seed));
}

#[test]
fn the_host_chooses_a_room_or_the_tables_alone() {
    let server = TestServer::start();
    let (mut host, mut otter, mut stoat) =
        (server.host(), server.player("otter"), server.player("stoat"));
    let [first, second] =
        [&mut otter, &mut stoat].map(|it| fact(&it.say("race hunt"), "race code"));
    let mut codes_after = |line: &str| {
        host.say(line);
        let page = wall(&server);
        [page.contains(&first), page.contains(&second)]
    };
    assert_eq!(codes_after(&format!("wall {second}")), [false, true]);
    assert_eq!(codes_after("wall scores"), [false, false]);
    // One is featured, and the other is in the news.
    assert_eq!(codes_after("wall auto"), [true, true]);
}

#[test]
fn a_featured_challenge_keeps_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::storing_in(&folder.path().join("data"));
    let (mut host, mut otter) = (server.host().into_json(), server.client().into_json());
    let code = text(&event(&host.ok("challenge dig 1 2 2"), "challenge_code")["code"]);
    otter.ok("register otter");
    otter.ok(&format!("join {code}"));
    otter.dig_row(0..2);
    host.ok(&format!("wall {code}"));
    let page = wall(&server);
    assert!(page.contains(">otter<") && page.contains(&format!("qr.svg?join={code}")), "{page}");
    let query = "SELECT deal FROM challenges WHERE code = ?";
    let deal: String =
        disk::open(folder.path()).query_one(query, [code], |row| row.get(0)).unwrap();
    assert!(!page.contains(deal.rsplit(' ').next().unwrap()), "{deal}");
}

#[test]
fn a_crowd_is_cut_short_and_counted() {
    let server = TestServer::with(|settings| settings.max_per_address = 0);
    let mut opener = server.player("otter");
    let join = format!("join {}", fact(&opener.say("race hunt"), "race code"));
    let mut crowd: Vec<Client> = (0..202).map(|_| server.client()).collect();
    crowd.iter_mut().for_each(|racer| drop(racer.say(&join)));
    let page = wall(&server);
    assert_eq!(page.matches("<li>").count(), 200);
    assert!(page.contains("racers: 203") && page.contains("and 3 more"), "{page}");
}

#[test]
fn viewers_share_a_reading_and_one_that_fails_leaves_the_top_tens() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let web = server.web();
    let mut otter = server.script("otter");
    otter.win_row(1);
    otter.await_disk();
    disk::open(folder.path()).execute_batch("ALTER TABLE tries RENAME TO mislaid").unwrap();

    let began = Instant::now();
    (0..50).for_each(|_| assert!(wall_at(web).contains(">otter<")));
    let most = 1 + began.elapsed().as_millis() as usize / 500;
    server.stop();
    // Each reading fails, so the log counts them.
    let readings = server.log.iter().filter(|line| line.contains("store_failed")).count();
    assert!((1..=most).contains(&readings), "{readings} readings");
}
