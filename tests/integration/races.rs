//! Whole races.
#![cfg(unix)]

use treasured::game::{Board, Cell, Deal, Game, Move, Outcome};

use crate::support::{Client, Process, TestServer, fact};

/// The first player opens a room, and the others join it. Returns the room's code.
fn gather(game: &str, players: &mut [&mut Client]) -> String {
    let code = fact(&players[0].say(&format!("race {game}")), "race code");
    for player in &mut players[1..] {
        player.expect(&format!("join {}", code.to_lowercase()), "You are in");
    }
    code
}

fn start(players: &mut [&mut Client]) {
    players[0].send("start\n");
    players.iter_mut().for_each(|player| drop(player.hear("The race is on")));
}

#[test]
fn the_earlier_finish_breaks_a_tie_and_a_rematch_follows() {
    let server = TestServer::start();
    let (mut ada, mut bob, mut outsider) = (server.player("Ada"), server.client(), server.client());
    ada.expect("race dig seed 1", "takes no `seed`");
    let code = gather("dig 1 2 2", &mut [&mut ada]);
    outsider.expect("races", &format!("* Ada opens a race of dig 1x2, 2: join {code}"));
    assert!(bob.expect(&format!("join {code}"), "still a guest").contains("1.  Ada"));
    bob.say("name Bob");
    bob.expect("start", "Only the room's opener");
    bob.expect("0 0", "not running");
    start(&mut [&mut ada, &mut bob]);
    ada.expect("start", "A race is running");
    outsider.expect("watch Bob", "in a race");
    ada.expect("hint", "does not advise");

    ada.say("0 0");
    assert!(!bob.dig_out(1, 2).contains("name"));
    let last = ada.expect("0 1", "\nplace: 2 of 2\n");
    let told = bob.hear("\nplace: 1 of 2\n");
    assert_eq!(fact(&told, "same board"), fact(&last, "same board"));
    ada.expect("replay 1", "Replay of Bob");
    ada.say("stop");
    outsider.expect("scores all", ": 0\n");

    ada.expect("again", &format!("race code: {code}"));
    bob.hear("rematch");
    start(&mut [&mut ada, &mut bob]);
    bob.say("0 0");
    ada.expect("end", "\nplace: 2 of 2\n");
    bob.hear("\nplace: 1 of 2\n");
}

#[test]
fn a_teacher_watches_puts_someone_out_and_sets_a_limit() {
    let server = TestServer::start();
    let (mut teacher, mut pupil, mut rude) =
        (server.player("Teacher"), server.player("Pupil"), server.player("Rude"));
    let code = gather("hunt", &mut [&mut teacher, &mut pupil, &mut rude]);
    pupil.expect("kick Rude", "Only the room's opener");
    teacher.expect("kick Rude", "put Rude out");
    assert!(rude.reply().contains("been put out"));
    rude.expect(&format!("join {code}"), "were put out");
    teacher.expect("limit 2h", "60 minutes");
    teacher.expect("limit 1s", "0:01");
    teacher.expect("watch", "You are watching");
    start(&mut [&mut teacher, &mut pupil]);
    pupil.hear("\nplace: 1 of 1\n");
    assert!(!teacher.hear("same board: hunt seed").contains("place:"));
    assert!(!teacher.heard.contains("distances:"));
}

#[test]
fn the_openers_role_passes_on_and_a_dropped_racer_resumes() {
    let server = TestServer::start();
    let (mut opener, mut heir, mut spectator) =
        (server.client(), server.player("Heir"), server.client());
    let code = gather("dig 1 2 2", &mut [&mut opener, &mut heir]);
    let resume = fact(&heir.heard, "resume code");
    opener.say("menu");
    heir.hear("now this room's opener");
    start(&mut [&mut heir]);
    heir.say("0 0");
    heir.hang_up();
    spectator.expect(&format!("watch {code}"), "away");

    let mut back = server.client();
    back.expect(&format!("resume {resume}"), "digs: 1, treasures left: 1");
    back.expect("menu", "out of the race");
    back.say("no");
    back.expect("0 1", "\nplace: 1 of 1\n");
    assert!(spectator.hear("The race is over").contains("Heir"));
    back.say("menu");
    spectator.hear("room has closed");
}

#[test]
fn nothing_tells_the_seed_or_a_board_until_the_race_ends() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let [mut early, mut late, mut spectator] = [(); 3].map(|()| server.client());
    let code = gather("hotcold 4 4 2", &mut [&mut early, &mut late]);
    start(&mut [&mut early, &mut late]);
    spectator = spectator.into_json();
    assert!(spectator.ask(&format!("watch {code}"))["game"].is_null());
    early.dig_out(4, 4);
    for probe in [
        "",
        "replay",
        "replay 1",
        "review",
        "odds",
        "standings",
        "who",
        "races",
        "watch #2",
        "scores",
    ] {
        early.say(probe);
        assert!(spectator.ask(probe)["game"].is_null());
    }
    early = early.into_json();
    early.ask("");
    let finished = server.event("game_finished");
    assert_eq!(finished["result"], "won");
    let before_the_end =
        [early.heard.as_str(), &late.heard, &spectator.heard, &server.log.concat()].concat();
    assert!(server.log.iter().any(|line| line.contains(r#""event":"dig""#)));
    assert!(
        ["row", "col", "outcome", "seed"]
            .iter()
            .all(|field| !server.log.concat().contains(&format!("\"{field}\":")))
    );

    let end = late.dig_out(4, 4);
    let deal: Deal = fact(&end, "same board").parse().unwrap();
    assert!(!before_the_end.contains(&deal.seed().unwrap().to_string()));
    let standings = &server.event("race_finished")["standings"];
    assert_eq!((&standings[0]["name"], &standings[1]["place"]), (&"guest-1".into(), &2.into()));

    // Both had the board that the seed deals.
    let mut game = Game::new(deal);
    let cells = (0..16).map(|index| Move::Dig(Cell::new(index / 4, index % 4)));
    let found = cells
        .filter(|&dig| matches!(game.play(dig).map(|p| p.outcome), Ok(Outcome::Treasure(_))))
        .count();
    assert!(found == 2 && matches!(game.seen().board, Board::Field(_)));
    assert_eq!([&standings[0]["score"], &standings[1]["score"]], [game.seen().score(); 2]);
}

#[test]
fn a_session_whose_member_was_resumed_elsewhere_joins_as_somebody_new() {
    let server = TestServer::start();
    let [mut opener, mut first, mut second] = [(); 3].map(|()| server.client());
    let code = gather("dig 1 2 2", &mut [&mut opener, &mut first]);
    second.say(&format!("resume {}", fact(&first.heard, "resume code")));
    first.hear("another connection");
    first.expect(&format!("{code}, Bob"), "3.  Bob");
    start(&mut [&mut opener, &mut first, &mut second]);
    first.expect("0 0", "digs: 1,");
    second.expect("", "digs: 0,");
}

#[test]
fn a_racer_whose_line_is_down_at_the_start_or_the_end_misses_neither() {
    let server = TestServer::start();
    let [mut opener, mut racer] = [(); 2].map(|()| server.client());
    let code = gather("dig 1 2 2", &mut [&mut opener, &mut racer]);
    let resume = format!("resume {}", fact(&racer.heard, "resume code"));
    racer.hang_up();
    start(&mut [&mut opener]);
    let mut racer = server.client();
    racer.expect(&resume, "digs: 0,");
    racer.say("0 0");
    racer.hang_up();
    opener.say("end");
    let mut racer = server.client();
    assert!(racer.expect(&resume, "\nplace: 1 of 2\n").contains("\nsame board: "));
    racer.expect("replay", "move 0 of 1");

    server.client().expect(&format!("join {code} Cem"), "next race (1): Cem");
    opener.say("again");
    racer.hear("rematch");
    racer.expect("next", "move 1 of 1");
}

#[test]
fn nobody_leaves_a_room_unawares() {
    let server = TestServer::start();
    let [mut opener, mut pupil, mut winner] = [(); 3].map(|()| server.client());
    let code = gather("hunt", &mut [&mut opener, &mut pupil]);
    opener.say("");
    opener.expect("watch #3", "are you sure");
    pupil.expect("dig 2 2 1", "left the room");
    winner.win_full_board(1, 1);
    winner.expect(&format!("join {code}"), "needs a name");
}
