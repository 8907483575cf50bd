//! The console's routes, and `treasured host`. tests/browser has the console's page.
#![cfg(unix)]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};

use crate::support::{
    DIG_EXAMPLE, PATIENCE, Process, TOKEN, TestServer, complaint, event, fact, printed, text,
    treasured,
};

const GUARDED: [&str; 13] = [
    "GET live",
    "POST command",
    "GET pupils",
    "POST pupils",
    "POST keys",
    "POST move",
    "POST erase",
    "POST renew",
    "POST logout",
    "GET removed-tries?code=FFFFFF",
    "GET homework",
    "GET report?lang=en",
    "GET report.xlsx?lang=en",
];

struct Console {
    web: SocketAddr,
    headers: String,
}

impl Console {
    fn open(web: SocketAddr) -> Self {
        let (status, pass) = Self { web, headers: String::new() }.request("POST pass", TOKEN);
        assert_eq!(status, 200);
        Self { web, headers: format!("Authorization: Bearer {pass}\r\n") }
    }

    fn request(&self, route: &str, body: &str) -> (u16, String) {
        let (Self { web, headers }, (method, path)) = (self, route.split_once(' ').unwrap());
        let (mut stream, mut answer) = (TcpStream::connect(web).unwrap(), Vec::new());
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = format!(
            "{method} /host/api/{path} HTTP/1.0\r\nHost: {web}\r\n{headers}\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        assert!(head.contains("cache-control: no-store") || head.contains(" 403 "), "{head}");
        (head[9..12].parse().unwrap(), body.into())
    }

    #[track_caller]
    fn json(&self, route: &str, body: Value) -> Value {
        let (status, answer) = self.request(route, &body.to_string());
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }

    fn get(&self, path: &str) -> Value {
        self.json(&format!("GET {path}"), Value::Null)
    }

    #[track_caller]
    fn add(&self, query: &str, list: &str) -> Value {
        let (status, answer) = self.request(&format!("POST pupils?class=7B&lang=en{query}"), list);
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }

    fn command(&self, line: &str) -> Value {
        self.json("POST command", json!({"line": line, "lang": "en"}))
    }
}

#[test]
fn nothing_is_served_without_a_pass_or_to_another_origin() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &[]);
    let (web, console) = (server.web(), Console::open(server.web()));
    let foreign = format!("Origin: http://{}:1\r\n", web.ip());
    for (headers, status) in [
        (String::new(), 401),
        ("Authorization: Bearer \r\n".into(), 401),
        (format!("Authorization: Bearer {TOKEN}\r\n"), 401),
        (format!("{foreign}{}", console.headers), 403),
        (format!("Origin: null\r\n{}", console.headers), 403),
    ] {
        let stranger = Console { web, headers };
        for route in GUARDED {
            let why = if status == 403 { "this is only for this server's own pages\n" } else { "" };
            assert_eq!(stranger.request(route, ""), (status, why.into()), "{route}");
        }
    }
    assert_eq!(Console { web, headers: foreign }.request("POST pass", TOKEN).0, 403);
    assert_eq!(Console { web, headers: String::new() }.request("POST pass", "wrong").0, 403);
    assert_eq!(event(&console.command("who"), "who")["total"], 0);

    server.stop();
    let (log, pass) =
        (server.log.join("\n"), console.headers.split(' ').next_back().unwrap().trim());
    assert!(log.contains("console_opened") && log.contains("admin_refused"), "{log}");
    assert!(!log.contains(TOKEN) && !log.contains(pass) && !server.banner.contains(TOKEN));
}

#[test]
fn a_solo_board_is_pictured_and_a_secret_one_shows_only_progress() {
    let server = TestServer::start();
    let console = Console::open(server.web.unwrap());
    console.get("live");
    let room = text(&event(&console.command("race dig 1 2 2"), "race_code")["code"]);
    let challenge = text(&event(&console.command("challenge dig 1 2 2"), "challenge_code")["code"]);
    let [mut solo, mut racer, mut trier, mut vast] =
        ["Solo", "Racer", "Trier", "Vast"].map(|name| server.player(name));
    racer.say(&format!("join {room}"));
    console.command(&format!("room {room} start"));
    racer.hear("The race is on");
    trier.say("register");
    trier.say(&format!("join {challenge}"));
    solo.say(DIG_EXAMPLE);
    solo.say("1 1");
    vast.say("hotcold 100 100 at 0,0 99,99");
    for player in [&mut solo, &mut racer, &mut trier, &mut vast] {
        player.say("0 0");
    }

    let live = console.get("live");
    let [solo, racer, trier, vast] = &live["players"].as_array().unwrap()[..] else {
        panic!("{live}")
    };
    assert_eq!(solo["picture"]["rows"], json!(["1..", ".+.", "..."]));
    assert_eq!(vast["picture"]["rows"][0], format!("+{}", ".".repeat(24)));
    for secret in [racer, trier] {
        assert_eq!((&secret["picture"], &secret["player"]["found"]), (&Value::Null, &json!(1)));
        let last = &console.get(&format!("live?player={}", secret["player"]["id"]))["events"][0];
        assert_eq!(
            [&last["deed"], &last["cell"], &last["outcome"]],
            [&json!("moved"), &Value::Null, &Value::Null]
        );
    }
    let of_a_game = console.get(&format!("live?game={}", solo["picture"]["game_id"]));
    let cells = of_a_game["events"].as_array().unwrap().iter().map(|event| event["cell"].clone());
    assert_eq!(Value::from_iter(cells), json!([[0, 0], [1, 1], null]));
    assert_eq!((&live["room"]["code"], &live["room_on_wall"]), (&json!(room), &json!(room)));
}

#[test]
fn a_pasted_list_becomes_pupils_with_keys_and_a_report() {
    let server = TestServer::start();
    let console = Console::open(server.web.unwrap());
    let (status, cause) = console.request("POST pupils?class=7B&lang=et", "Ada\nadmin");
    assert!(status == 422 && cause.starts_with("rida 2"), "{cause}");
    let list = "Tõnu;Kask\r\nIşık;Yılmaz\r\n";
    assert_eq!(console.add("&confirmed=true", list)["doubt"], "columns");
    assert_eq!(console.add("&columns=1", list)["newcomers"][1]["name"], "Işık");
    assert_eq!(console.get("pupils"), json!([]));

    let added = &console.add("&columns=1&confirmed=true", list)["newcomers"];
    let again = console.add("&columns=1&confirmed=true", list);
    assert_eq!((&again["newcomers"], &again["present"][1]["id"]), (&json!([]), &added[1]["id"]));
    let renewed = console.json("POST keys", json!({"players": [added[1]["id"]], "lang": "en"}));
    let mut pupil = server.client().into_json();
    assert_eq!(
        pupil.ask(&format!("login {}", text(&added[1]["key"])))["error"]["code"],
        "wrong_key"
    );
    assert_eq!(pupil.ok(&format!("login {}", text(&renewed[0]["key"])))["name"], "Işık");
    pupil.win_row(2);
    pupil.win_row(2);
    let report = console.get("report?lang=en&class=7b&table=dig+1+2+2&since=2020-01-01");
    assert_eq!(
        [&report["players"][0]["scores"], &report["players"][1]["scores"]],
        [&json!([]), &json!([2, 2])]
    );
    assert_eq!(console.request("GET report?lang=en&since=soon", "").0, 400);
    assert!(console.request("GET report.xlsx?lang=en&class=7B", "").1.starts_with("PK"));
}

#[test]
fn the_shell_gives_the_hosts_commands_and_they_outlast_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let host = |line: &str| {
        let mut command = treasured(folder.path(), None);
        command.arg("host").args(line.split(' ')).stdin(std::process::Stdio::null());
        command
    };
    assert!(complaint(&mut host("who")).contains("no server is running"));
    let server = Process::hosted(folder.path(), &[]);
    let mut rude = server.script("Rude");
    let (key, _) = (rude.make_key(), rude.win_row(1));
    assert!(printed(&mut host("who")).contains("Players here: 1"));
    assert!(complaint(&mut host("kick Nobody")).contains("Nobody here goes by that"));
    let room = fact(&printed(&mut host("race hunt")), "race code");
    for line in [
        "members on",
        "rename Rude Mari Kask",
        "remove player Mari Kask",
        &format!("wall {room}"),
        &format!("room {room} lock"),
    ] {
        printed(&mut host(line));
    }
    drop(server);

    assert!(printed(&mut host("wall")).contains(&room));
    let server = Process::hosted(folder.path(), &[]);
    let mut back = server.client().into_json();
    assert_eq!(back.ok(&format!("login {key}"))["name"], "Mari Kask");
    assert_eq!(back.ask("name Rude")["error"]["code"], "name_fixed");
    assert_eq!(back.ask("hunt")["error"]["code"], "members_only");
    printed(&mut host("members off"));
    assert_eq!(back.ask(&format!("join {room}"))["error"]["code"], "room_locked");
    assert!(printed(&mut host("wall")).contains(&room));
    printed(&mut host("undo"));
    assert_eq!(event(&back.ok("scores dig 1 1 1"), "table")["entries"][0]["name"], "Mari Kask");
    assert!(printed(&mut host("clear all")).contains("cleared"));
}
