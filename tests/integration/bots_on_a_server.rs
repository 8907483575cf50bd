//! `treasured bot play`, and classes of programs.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Instant;

use serde_json::json;

use crate::bots::{NEXT_CELL, Workshop, python_in, unwrapped};
use crate::classes::School;
use crate::support::{PATIENCE, Process, TestServer, complaint, event, has_program, printed, text};

fn play(shop: &Workshop, server: SocketAddr, words: &str) -> Command {
    shop.command(&format!("play {server} {words}"))
}

/// A `bot play` that goes on beside the test.
struct Running {
    child: Child,
    messages: Lines<BufReader<ChildStderr>>,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { messages: BufReader::new(child.stderr.take().unwrap()).lines(), child }
    }

    #[track_caller]
    fn until(mut self, wanted: &str) -> Self {
        assert!(self.messages.any(|line| line.unwrap().contains(wanted)), "no {wanted}");
        self
    }

    /// Waits for a good end, and returns what it has printed.
    #[track_caller]
    fn results(mut self) -> String {
        let messages = Vec::from_iter(self.messages.by_ref().map(Result::unwrap));
        assert!(self.child.wait().unwrap().success(), "{messages:?}");
        std::io::read_to_string(self.child.stdout.take().unwrap()).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().unwrap();
    }
}

#[test]
fn a_bot_registers_keeps_its_key_to_itself_and_is_ranked_among_programs() {
    let (server, home, elsewhere) = (TestServer::start(), Workshop::new(), Workshop::new());
    home.bot("digger.sh", &format!(r#"printf '%s\n' "$line" >> told; {NEXT_CELL}"#));
    let first = printed(&mut play(&home, server.address, "dig 1 2 2 -- sh digger.sh"));
    assert!(
        first.starts_with("game 1: won, score 2\n") && first.contains("11 more games"),
        "{first}"
    );
    let second = printed(&mut play(&home, server.address, "dig 1 2 2 --games 11 -- sh digger.sh"));
    assert!(second.contains("game 11: won") && second.contains("by average: 1 of 1"), "{second}");

    let key_file = format!("digger-127.0.0.1-{}.key", server.address.port());
    assert_eq!(
        home.folder().join(&key_file).metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert!(!home.read("told").contains(home.read(&key_file).trim()));
    assert_eq!(home.read("told").matches(r#""event":"started""#).count(), 12);
    let mut visitor = server.client().into_json();
    assert_eq!(event(&visitor.ok("scores dig 1 2 2"), "table")["entries"], json!([]));

    // A classmate whose file has the same name gets a number, unless they have asked for that name.
    elsewhere.bot("digger.sh", NEXT_CELL);
    let said =
        complaint(&mut play(&elsewhere, server.address, "dig --name digger -- sh digger.sh"));
    assert!(said.contains("registered that name") && said.contains("--name"), "{said}");
    Running::start(play(&elsewhere, server.address, "dig 1 1 1 -- sh digger.sh"))
        .until("Playing as digger 2 ")
        .results();
}

#[test]
fn a_fault_gives_up_one_game_and_no_other_command_reaches_the_server() {
    let (server, shop) = (TestServer::start(), Workshop::new());
    let slip = r#"case $(wc -l < told) in *2) echo quit;; *4) echo 0 0;; *) echo 0 "$digs";; esac"#;
    shop.bot("bot", &format!("echo >> told; {slip}"));
    let output = play(&shop, server.address, "dig 1 2 2 --games 3 -- sh bot").output().unwrap();
    let (results, said) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(
        results.starts_with("game 1: given up\ngame 2: given up\ngame 3: won, score 2\n"),
        "{results}"
    );
    assert!(
        unwrapped(&said).contains(r#""quit". That is no move"#) && said.contains("already open"),
        "{said}"
    );
    assert_eq!(said.matches("\n 0 |  +  .\ndigs: 1, treasures left: 1\n").count(), 2, "{said}");
}

#[test]
fn a_bot_comes_back_to_its_game_after_the_server_has_restarted() {
    let (folder, shop) = (tempfile::tempdir().unwrap(), Workshop::new());
    let mut server = Process::start(folder.path());
    printed(Command::new("mkfifo").arg(shop.folder().join("gate")));
    shop.bot(
        "bot",
        &format!("if [ $digs = 1 ] && mkdir waited; then read -r _ < gate; fi; {NEXT_CELL}"),
    );
    let bot =
        Running::start(play(&shop, server.address, "dig 1 3 3 --move-time 1m --show -- sh bot"))
            .until("digs: 1");
    let said = complaint(&mut play(&shop, server.address, "dig -- sh bot"));
    assert!(said.contains("is using this key"), "{said}");

    server.stop();
    fs::write(shop.folder().join("gate"), "\n").unwrap();
    let bot = bot.until("The line has dropped");
    let _server = Process::hosted(
        folder.path(),
        &["--listen", &server.address.to_string(), "--web=off", "--ssh=off"],
    );
    assert!(bot.until("digs: 1").results().starts_with("game 1: won, score 3\nbest: 3"));
}

#[test]
fn two_bots_that_name_each_other_duel_and_are_rated_among_programs() {
    let (server, shop) = (TestServer::start(), Workshop::new());
    // A fault loses a duel, so this one's duels end at its first turn.
    shop.bot("bot", "exit 1");
    let start = |name: &str, other: &str| {
        Running::start(play(
            &shop,
            server.address,
            &format!("duel {other} --name {name} --games 2 -- sh bot"),
        ))
    };
    let both = [start("One", "Two"), start("Two", "One")].map(Running::results);
    let all = both.concat();
    assert_eq!(
        [": won, score 0\n", ": given up\n", " of 2\n"].map(|it| all.matches(it).count()),
        [2; 3],
        "{all}"
    );
    assert!(
        both[0].contains("game 2 against Two") && both[1].contains("game 2 against One"),
        "{all}"
    );
}

#[test]
fn a_bot_plays_a_rooms_races_until_the_series_ends_and_stops_when_it_is_kicked() {
    let (server, shop) = (TestServer::start(), Workshop::new());
    shop.bot("bot", NEXT_CELL);
    let mut host = server.host().into_json();
    let code = text(&event(&host.ok("race dig 1 2 2"), "race_code")["code"]);
    host.ok("watch");
    let join = |name: &str| {
        Running::start(play(&shop, server.address, &format!("join {code} --name {name} -- sh bot")))
            .until("Joined")
    };
    let (racer, mut rude) = (join("Racer"), join("Rude"));
    server.host().expect("kick Rude", "Rude");
    assert_eq!(rude.child.wait().unwrap().code(), Some(1));
    for next in ["again", "finish"] {
        host.ok("start");
        while host.object()["race"]["phase"] != "over" {}
        host.ok(next);
    }
    let results = racer.results();
    assert!(
        results.contains("game 2: won, score 2") && results.contains("champion: Racer"),
        "{results}"
    );
}

#[test]
fn a_fault_in_a_tournament_loses_one_duel_and_the_bot_plays_the_others() {
    let (server, shop) = (TestServer::start(), Workshop::new());
    shop.bot("sound", "echo 0 0").bot("faulty", "exit 1");
    let mut host = server.host().into_json();
    let code = text(&event(&host.ok("tournament roundrobin 1 1 1"), "tournament_code")["code"]);
    host.ok("watch");
    let bots = ["faulty", "sound", "sound", "sound"].into_iter().zip(1..).map(|(file, number)| {
        let words = format!("join {code} --name {file}{number} -- sh {file}");
        Running::start(play(&shop, server.address, &words)).until("Joined the tournament")
    });
    let bots = Vec::from_iter(bots);
    host.ok("start");
    let results = Vec::from_iter(bots.into_iter().map(Running::results));
    assert!(results[0].contains("given up"), "{}", results[0]);
    for results in results {
        assert!(results.contains("game 3 against") && results.contains(" of 4"), "{results}");
        assert!(!results.contains("game 4"), "{results}");
    }
}

/// Returns the key of each of two programs, and the code of their homework of five boards.
fn set_homework(school: &School) -> (Vec<String>, String) {
    fs::write(school.folder().join("list"), "Ada Lind\nBen Kask\n").unwrap();
    let keys = school
        .rows("players add list --class Bots --programs")
        .into_iter()
        .map(|row| text(&row["key"]));
    let opened = school.server.host().ok("challenge dig 1 2 2 games 5 class Bots");
    (keys.collect(), text(&event(&opened, "challenge_code")["code"]))
}

#[test]
fn a_class_of_programs_does_homework_and_is_ranked_apart_from_people() {
    let (school, shop) = (School::open(&["--members-only"]), Workshop::new());
    let (keys, code) = set_homework(&school);
    let [persons_key] = school.add("7B", ["Mari"]);
    school.add("Staff", ["Mets"]);
    printed(&mut school.shell("players move Mets --class Bots"));
    school.add("Bots", ["Latecomer"]);
    assert_eq!(
        school.columns("players", "program"),
        json!([[true], [true], [false], [false], [true]])
    );
    assert!(
        complaint(&mut school.shell("players add list --class 7B --programs"))
            .contains("has people")
    );

    shop.bot("bot", NEXT_CELL).bot("better", NEXT_CELL);
    let server = school.server.address;
    assert!(complaint(&mut play(&shop, server, "dig -- sh bot")).contains("--key"));
    assert!(
        complaint(&mut play(&shop, server, &format!("dig --key {persons_key} -- sh bot")))
            .contains("a person's")
    );
    printed(&mut play(&shop, server, &format!("dig 1 2 2 --games 12 --key {} -- sh bot", keys[0])));
    let results = printed(&mut play(&shop, server, &format!("join {code} -- sh better")));
    assert!(results.contains("game 5: won") && !results.contains("game 6"), "{results}");

    // The coach works out the costs in the background, and the latest game's last.
    let (mut host, began) = (school.server.host(), Instant::now());
    while event(&host.ok(&format!("standings {code}")), "challenge_standings")["entries"][0]["rank"]
        != 1
    {
        assert!(began.elapsed() < PATIENCE, "the program has got no rank");
    }
    let report = school.columns(&format!("report --challenge {code}"), "rank name result");
    assert_eq!(report[0], json!([1, "Ada Lind", "finished"]));
    for (line, entries) in
        [("class Bots", 1), ("skill class Bots", 1), ("average", 0), ("skill", 0), ("today", 0)]
    {
        assert_eq!(
            event(&host.ok(&format!("scores dig 1 2 2 {line}")), "ranking")["total"],
            entries,
            "{line}"
        );
    }
}

#[test]
fn a_broken_bot_does_not_use_up_the_boards_of_its_homework() {
    let (school, shop) = (School::open(&[]), Workshop::new());
    let (keys, code) = set_homework(&school);
    shop.bot("stubborn", "echo 0 0").bot("mended", NEXT_CELL).bot("illegal", "echo 9 9");
    let join = |file: &str| {
        play(&shop, school.server.address, &format!("join {code} --key {} -- sh {file}", keys[0]))
    };
    assert!(complaint(&mut join("mistyped")).contains("is not given up"));
    assert!(complaint(&mut join("illegal")).contains("is not given up"));
    let practise =
        |flag: &str| play(&shop, school.server.address, &format!("dig 1 1 1 {flag} -- sh mended"));
    assert!(complaint(&mut practise("--games=1")).contains(&format!("Go on with `join {code}`")));
    assert!(printed(&mut practise("--give-up")).starts_with("game 1: given up\ngame 2: won"));
    assert!(complaint(&mut join("stubborn")).contains("3 games in a row"));
    assert_eq!(printed(&mut join("mended")).matches(": won").count(), 1);
    let again = printed(&mut join("mended"));
    assert!(!again.contains("game 1") && again.contains("Ada Lind (you)"), "{again}");
}

#[test]
fn the_protocols_own_client_plays_a_game() {
    if has_program("python3") {
        let server = TestServer::start();
        let client = python_in(include_str!("../../docs/reference/protocol.md"))
            .replace("2323", &server.address.port().to_string());
        assert!(printed(Command::new("python3").args(["-c", &client])).contains("\nscore: "));
    }
}
