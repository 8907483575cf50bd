//! The binary as a host meets it: its start, its log and its commands.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::{HUNT_EXAMPLE, Process, fact, printed, treasured};

#[track_caller]
fn assert_has(event: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&event[name], value, "{name} in {event}");
    }
}

#[test]
fn the_token_is_made_once_kept_private_and_never_logged() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("data/admin-token");
    assert!(Process::start(folder.path()).banner.contains(file.to_str().unwrap()));
    for private in [&file, &file.with_file_name("treasured.db")] {
        assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    let token = std::fs::read_to_string(file).unwrap().trim().to_owned();

    let mut server = Process::start(folder.path());
    server.client().expect(&format!("admin {token}"), "host's rights");
    server.stop();
    assert!(!server.banner.contains(&token) && !server.log.concat().contains(&token));
}

#[test]
fn in_memory_shows_its_token_and_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::spawn(treasured(folder.path(), None).arg("--in-memory"));
    let line =
        server.banner.lines().map(str::trim).find(|line| line.starts_with("admin ")).unwrap();
    server.client().expect(line, "host's rights");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_json_log_has_flat_events_with_the_promised_fields() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    assert_eq!(server.event("listening")["addr"], server.address.to_string());
    let mut player = server.client();
    let peer = player.stream.local_addr().unwrap().to_string();
    let seed = fact(&player.win_full_board(1, 1), "same board").replace("dig 1 1 1 seed ", "");
    player.say(r#"A "d\a""#);
    player.say(HUNT_EXAMPLE);
    player.say("aw");
    player.send("quit\n");

    for (event, fields) in [
        ("connected", json!({"level": "INFO", "name": "guest-1"})),
        (
            "game_started",
            json!({"game": "dig", "rows": 1, "cols": 1, "treasures": 1, "ranked": true}),
        ),
        ("dig", json!({"row": 0, "col": 0, "outcome": "treasure", "digs": 1, "left": 0})),
        ("game_finished", json!({"game": "dig", "result": "won", "score": 1, "seed": seed})),
        (
            "score_recorded",
            json!({"name": r#"A "d\a""#, "table": "dig 1 1 1", "score": 1, "rank": 1}),
        ),
        ("step", json!({"row": 2, "col": 3, "outcome": "moved", "steps": 1, "lives": 3})),
        ("step", json!({"row": 1, "col": 3, "outcome": "caught", "steps": 2, "lives": 2})),
        ("game_finished", json!({"game": "hunt", "result": "abandoned"})),
        ("disconnected", json!({"reason": "quit"})),
    ] {
        let event = server.event(event);
        assert_has(&event, fields);
        assert_has(&event, json!({"session": 1, "peer": peer}));
        assert!(event["timestamp"].as_str().unwrap().ends_with('Z'));
    }
    server.signal("INT");
    server.event("stopped");
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn rust_log_filters_the_text_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut server =
        Process::spawn(treasured(folder.path(), None).env("RUST_LOG", "warn")).reading_log();
    server.client().say("admin guess");
    server.stop();
    assert!(
        matches!(&server.log[..], [line] if line.contains(" WARN  admin_refused session=1 peer="))
    );
}

#[test]
fn the_default_file_is_read_and_a_bad_one_stops_the_start() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("config")).unwrap();
    let file = folder.path().join("config/treasured.toml");
    std::fs::write(&file, "\u{feff}motd = \"Room 12\"\r\n").unwrap();
    let server = Process::spawn(treasured(folder.path(), None).env("TREASURED_MOTTO", "x"));
    assert!(
        server.banner.contains("config/treasured.toml")
            && server.banner.contains("TREASURED_MOTTO")
    );
    assert!(server.client().heard.contains("\r\nRoom 12\r\n"));

    std::fs::write(&file, "\nlang = \"fi\"\n").unwrap();
    let output = treasured(folder.path(), None).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        output.stderr,
        b"error: config/treasured.toml, line 2: lang takes en, et or tr, not \"fi\"\n"
    );
}

#[test]
fn scores_prints_text_json_and_csv_whether_the_server_runs_or_not() {
    let folder = tempfile::tempdir().unwrap();
    let scores =
        |format: &str| printed(treasured(folder.path(), None).args(["scores", "--format", format]));
    assert!(!treasured(folder.path(), None).arg("scores").output().unwrap().status.success());
    let mut server = Process::start(folder.path());
    server.player("=1+1,\"x\"").win_full_board(1, 2);
    assert_eq!(scores("text"), "Leaderboard of dig 1x2, 2\n1. =1+1,\"x\"    2\n");
    server.stop();
    let tables: Value = serde_json::from_str(&scores("json")).unwrap();
    assert_has(
        &tables["tables"][0]["entries"][0],
        json!({"rank": 1, "name": "=1+1,\"x\"", "score": 2}),
    );
    assert!(
        scores("csv")
            .starts_with("\u{feff}table,rank,name,score,at\ndig 1 2 2,1,\"'=1+1,\"\"x\"\"\",2,")
    );
}

#[test]
fn help_and_version_work() {
    let folder = tempfile::tempdir().unwrap();
    let help = printed(treasured(folder.path(), None).arg("--help"));
    assert!(
        help.contains("--max-connections")
            && help.contains("backup")
            && !help.contains("--admin-token")
    );
    let version = printed(treasured(folder.path(), None).arg("--version"));
    assert_eq!(version, format!("treasured {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn man_pages_and_completions_are_generated_for_every_command() {
    let folder = tempfile::tempdir().unwrap();
    printed(treasured(folder.path(), None).args(["generate", "out"]));
    let read = |name: &str| std::fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    assert!(read("man/treasured.1").contains(r"max\-connections"));
    assert!(read("man/treasured-players-add.1").contains(r"first\-row"));
    for file in ["treasured.bash", "treasured.fish", "_treasured"] {
        assert!(read(&format!("completions/{file}")).contains("first-row"), "{file}");
    }
}
