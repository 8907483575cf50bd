//! The web's routes and its WebSocket. tests/browser has the page itself.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::support::{Client, DIG_EXAMPLE, PATIENCE, TestServer, schema};

struct Answer {
    status: u16,
    head: String,
    body: String,
}

fn dial(server: &TestServer) -> TcpStream {
    let stream = TcpStream::connect(server.web.unwrap()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn get_from(server: &TestServer, host: &str, path: &str) -> Answer {
    let (mut stream, mut text) = (dial(server), String::new());
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n").as_bytes()).unwrap();
    // The client closes its sending half, as `nc -N` does.
    stream.shutdown(std::net::Shutdown::Write).unwrap();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

fn get(server: &TestServer, path: &str) -> Answer {
    get_from(server, "localhost", path)
}

fn get_json(server: &TestServer, path: &str) -> Value {
    serde_json::from_str(&get(server, path).body).unwrap()
}

struct Socket(WebSocket<TcpStream>);

impl Socket {
    /// The error is the status that refused the handshake.
    fn from_origin(server: &TestServer, origin: Option<&str>) -> Result<Self, u16> {
        let mut request = format!("ws://{}/ws", server.web.unwrap()).into_client_request().unwrap();
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        match tungstenite::client(request, dial(server)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    fn greeted(server: &TestServer) -> Self {
        let mut socket = Self::from_origin(server, None).unwrap();
        assert_eq!(socket.next().unwrap()["events"][0]["event"], "welcome");
        socket
    }

    fn refusal(server: &TestServer) -> Value {
        let mut socket = Self::from_origin(server, None).unwrap();
        let refusal = socket.next().unwrap();
        assert_eq!(socket.next(), None);
        refusal["error"]["code"].clone()
    }

    /// Returns `None` once the server has closed the socket.
    fn next(&mut self) -> Option<Value> {
        match self.0.read() {
            Ok(Message::Text(text)) => Some(schema::parse(&text)),
            Ok(Message::Ping(_)) => self.next(),
            Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                panic!("the server neither spoke nor closed")
            }
            _ => None,
        }
    }

    fn ask(&mut self, line: impl Into<Message>) -> Value {
        self.0.send(line.into()).unwrap();
        std::iter::from_fn(|| self.next()).find(|object| object["type"] == "reply").unwrap()
    }
}

#[test]
fn a_page_that_is_typed_with_a_slash_leads_to_itself() {
    let server = TestServer::start();
    for page in ["host", "scores"] {
        let Answer { status, head, .. } = get(&server, &format!("/{page}/"));
        assert!(status == 307 && head.contains(&format!("location: ../{page}\r\n")), "{head}");
    }
}

fn enter_result(player: &mut Client, cols: u8) {
    player.win_full_board(1, cols);
    player.expect("", "rank: ");
}

fn files_under(folder: &Path) -> Vec<std::path::PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn every_file_of_the_page_is_served_with_its_type() {
    let (server, root) = (TestServer::start(), Path::new(env!("CARGO_MANIFEST_DIR")).join("web"));
    for (folder, media_type) in
        [("js", "text/javascript"), ("css", "text/css"), ("art", "image/svg+xml")]
    {
        let is_served = |file: &&std::path::PathBuf| file.extension().unwrap() != "ts";
        for file in files_under(&root.join(folder)).iter().filter(is_served) {
            let path = format!("/{}", file.strip_prefix(&root).unwrap().display());
            let answer = get(&server, &path.replace('\\', "/"));
            assert_eq!(answer.status, 200, "{path}");
            assert_eq!(answer.body, std::fs::read_to_string(file).unwrap());
            assert!(answer.head.contains(&format!("content-type: {media_type}")), "{path}");
        }
    }
}

#[test]
fn the_page_is_given_its_texts_in_every_language() {
    let languages = get_json(&TestServer::start(), "/api/texts");
    assert_eq!(languages[0]["texts"]["play"], "Play");
    assert_eq!((&languages[2]["code"], &languages[2]["name"]), (&json!("tr"), &json!("Türkçe")));
    assert_eq!(languages[2]["texts"]["percent"], "%{$number}");
}

#[test]
fn every_answer_has_the_strict_policy() {
    let server = TestServer::start();
    for (path, status) in
        [("/", 200), ("/scores", 200), ("/qr.svg", 200), ("/healthz", 200), ("/nowhere", 404)]
    {
        let Answer { status: found, head, .. } = get(&server, path);
        assert_eq!(found, status, "{path}");
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
        assert!(head.contains("x-content-type-options: nosniff") && !head.contains("unsafe"));
    }
}

#[test]
fn a_head_that_is_too_large_is_refused() {
    let server = TestServer::start();
    let (mut stream, mut status) = (dial(&server), [0; 12]);
    stream.write_all(format!("GET / HTTP/1.1\r\nX: {}", "x".repeat(20_000)).as_bytes()).unwrap();
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}

#[test]
fn an_address_limited_to_one_player_still_has_a_classs_http_connections() {
    let server = TestServer::with(|settings| settings.max_per_address = 1);
    let held: Vec<TcpStream> = (0..100).map(|_| dial(&server)).collect();
    for mut stream in &held {
        let mut status = [0; 12];
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
    }
}

#[test]
fn a_class_on_a_slow_network_is_sent_the_whole_page() {
    let server = TestServer::start();
    let script = get(&server, "/bundles/page.js").body;
    let request = "GET /bundles/page.js HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    // Together they wait for far more than the 8 MiB that an address may leave unread.
    let pupils: Vec<TcpStream> = (0..100).map(|_| dial(&server)).collect();
    for mut stream in &pupils {
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_exact(&mut [0]).unwrap();
    }
    for mut stream in &pupils {
        let mut rest = Vec::new();
        stream.read_to_end(&mut rest).unwrap();
        assert!(rest.ends_with(script.as_bytes()), "it was cut off after {} bytes", rest.len());
    }
}

#[test]
fn a_ban_ends_an_addresss_requests_and_leaves_it_only_the_page() {
    let server = TestServer::start();
    let (mut host, mut flood) = (server.host(), dial(&server));
    let asked = 500;
    flood.write_all(&b"GET /qr.svg HTTP/1.1\r\nHost: x\r\n\r\n".repeat(asked)).unwrap();
    flood.read_exact(&mut [0]).unwrap();
    host.say("ban 127.0.0.1");
    host.expect("yes", "Banned");
    let mut answers = Vec::new();
    flood.read_to_end(&mut answers).ok();
    assert!(String::from_utf8_lossy(&answers).matches("HTTP/1.1 ").count() < asked - 1);
    let statuses = || ["/", "/host", "/qr.svg", "/scores"].map(|path| get(&server, path).status);
    assert_eq!(statuses(), [200, 200, 403, 403]);
    host.expect("unban 127.0.0.1", "127.0.0.1");
    assert_eq!(statuses(), [200; 4]);
}

#[test]
fn tables_come_a_page_at_a_time_and_the_last_changed_first() {
    let server = TestServer::start();
    let mut player = server.player("otter");
    [1, 2, 3, 1].into_iter().for_each(|cols| enter_result(&mut player, cols));
    let names = |query: &str| -> Value {
        let page = get_json(&server, &format!("/api/scores?{query}"));
        page["tables"].as_array().unwrap().iter().map(|table| table["table"].clone()).collect()
    };
    assert_eq!(names("per_page=2"), json!(["dig 1 1 1", "dig 1 3 3"]));
    assert_eq!(names("per_page=2&page=2"), json!(["dig 1 2 2"]));
    assert_eq!(names(&format!("page={}", usize::MAX)), json!([]));

    let page = get_json(&server, "/api/scores?per_page=2");
    assert_eq!([&page["page"], &page["pages"], &page["total"]], [1, 2, 3]);
    assert_eq!(page["tables"][0]["entries"][1]["name"], "otter");
    for query in ["page=0", "page=-1", "page=x", "per_page=0", "per_page=101"] {
        assert_eq!(get(&server, &format!("/api/scores?{query}")).status, 400, "{query}");
    }
}

#[test]
fn guests_are_invited_by_the_name_that_the_visitor_used() {
    let server = TestServer::start();
    let (web, port) = (server.web.unwrap(), server.address.port());
    assert_eq!(
        get_json(&server, "/api/invitation"),
        json!({"web": format!("http://{web}/"), "telnet": format!("telnet 127.0.0.1 {port}"), "nc": format!("nc 127.0.0.1 {port}"), "ssh": null})
    );
    let page = get_from(&server, "games.lan", "/scores").body;
    assert!(page.contains("http://games.lan/"));
    assert!(page.contains(&format!("telnet games.lan {port}")));
    assert!(page.contains(&format!("nc games.lan {port}")));

    assert_ne!(get(&server, "/qr.svg?join=KQTM").body, get(&server, "/qr.svg").body);
    assert_eq!(get(&server, "/qr.svg?join=KQTMFH").status, 200);
    assert_eq!(get(&server, "/qr.svg?join=%3Cb%3E1").status, 400);
    assert_eq!(get_from(&server, &"x".repeat(400), "/qr.svg").status, 400);
}

#[test]
fn metrics_count_both_transports_and_no_client_can_add_a_series() {
    let server = TestServer::start();
    let (mut player, mut socket) = (server.client(), Socket::greeted(&server));
    enter_result(&mut player, 2);
    socket.ask(DIG_EXAMPLE);
    socket.ask("0 0");
    socket.ask("0 0");
    socket.ask("xyzzy");
    let metrics = get(&server, "/metrics").body;
    for line in [
        "players 2",
        "tables 1",
        "moves_total 3",
        "games_started_total 2",
        "store_failing 0",
        "commands_refused_total{code=\"already_open\"} 1",
        "commands_refused_total{code=\"unknown_command\"} 1",
        "answer_seconds_count 8",
        "answer_seconds_bucket{le=\"10.0\"} 8",
    ] {
        assert!(metrics.contains(&format!("\ntreasured_{line}\n")), "{line} in:\n{metrics}");
    }
    assert!(
        metrics.contains("treasured_commit_seconds_count")
            && !metrics.contains("commit_seconds_count 0")
    );
    assert!(!metrics.contains("xyzzy") && metrics.ends_with("# EOF\n"));
}

#[test]
fn only_the_servers_own_pages_and_programs_may_open_the_websocket() {
    let server = TestServer::start();
    let web = server.web.unwrap();
    let status = |origin: Option<&str>| Socket::from_origin(&server, origin).err();
    for foreign in
        ["http://games.example", "null", "http://127.0.0.1:1", &format!("http://{web}.example")]
    {
        assert_eq!(status(Some(foreign)), Some(403), "{foreign}");
    }
    assert_eq!(status(Some(&format!("http://{web}"))), None);
    assert_eq!(status(None), None);
}

#[test]
fn a_websocket_gets_the_same_objects_as_the_json_view_on_tcp() {
    let server = TestServer::start();
    let (mut tcp, mut socket) = (server.client().into_json(), Socket::greeted(&server));
    tcp.ask("name Õunake");
    // Only the WebSocket has it unasked.
    tcp.ask("trail on");
    assert_eq!(socket.ask("name Õunake")["events"][0]["name"], "Õunake");
    let without_codes = |object: Value| {
        let mut text =
            object.to_string().replace(object["resume_code"].as_str().unwrap_or("\0"), "");
        for (field, id) in [("player_id", &object["player_id"]), ("id", &object["game"]["id"])] {
            text = text
                .replace(&format!("\"{field}\":{id}"), "")
                .replace(&format!("game id: {id}"), "");
        }
        text
    };
    for line in [DIG_EXAMPLE, "0 0", "0 0", "mark 1 0", "", "dgi", "1 1", "2 0", "2 2", "no"] {
        assert_eq!(without_codes(socket.ask(line)), without_codes(tcp.ask(line)), "{line}");
    }
    assert_eq!(socket.ask("view plain")["error"]["code"], "view_fixed");
}

#[test]
fn a_game_moves_from_a_dropped_websocket_to_tcp() {
    let server = TestServer::start();
    let mut socket = Socket::greeted(&server);
    socket.ask(DIG_EXAMPLE);
    let code = socket.ask("1 1")["resume_code"].as_str().unwrap().to_owned();
    drop(socket);
    server.client().expect(&format!("resume {code}"), "digs: 1, treasures left: 2");
}

#[test]
fn websockets_and_tcp_share_the_limit_on_players() {
    let server = TestServer::with(|settings| settings.max_connections = 2);
    let _connected = (server.client(), Socket::greeted(&server));
    assert_eq!(Socket::refusal(&server), "full");
    assert!(Client::dial(server.address, server.address.ip()).rest().contains("server is full"));

    let server = TestServer::with(|settings| settings.max_per_address = 1);
    let _connected = server.client();
    assert_eq!(Socket::refusal(&server), "address_full");
}

#[test]
fn a_banned_address_gets_no_websocket() {
    let server = TestServer::start();
    let mut host = server.host();
    host.say("ban 127.0.0.1");
    host.expect("yes", "Banned");
    assert_eq!(Socket::refusal(&server), "banned");
}

#[test]
fn a_long_message_gets_a_complaint_and_a_huge_one_closes_the_connection() {
    let server = TestServer::start();
    let mut socket = Socket::greeted(&server);
    assert_eq!(socket.ask("x".repeat(2000))["error"]["code"], "line_too_long");
    // These bytes would open a telnet subnegotiation.
    assert_eq!(socket.ask(vec![255, 250, 31])["error"]["code"], "bad_encoding");
    assert_eq!(socket.ask("hunt\x03")["activity"], "playing");
    socket.0.send(Message::text("x".repeat(17 * 1024))).unwrap();
    assert_eq!(socket.next(), None);
}

#[test]
fn a_shutdown_says_farewell_with_the_code_that_resumes_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::storing_in(folder.path());
    let mut socket = Socket::greeted(&server);
    socket.ask(DIG_EXAMPLE);
    socket.ask("1 1");
    drop(server);
    let farewell = socket.next().unwrap();
    assert_eq!(farewell["events"][0]["reason"], "shutdown");
    assert_eq!(socket.next(), None);

    let server = TestServer::storing_in(folder.path());
    let resume = format!("resume {}", farewell["resume_code"].as_str().unwrap());
    assert_eq!(Socket::greeted(&server).ask(resume)["game"]["left"], 2);
}
