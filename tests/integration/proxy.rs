//! The settings for a reverse proxy. tests/browser plays through a real one.
#![cfg(unix)]

use std::net::IpAddr;

use crate::support::{Client, Process, fact};

const PROXY: [u8; 4] = [127, 0, 0, 1];
const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

fn send(server: &Process, path: &str, headers: &str) -> Client {
    let mut client = Client::dial(server.web(), IpAddr::from(PROXY));
    client.send(format!("GET {path} HTTP/1.1\r\nHost: school.lan\r\n{headers}\r\n"));
    client
}

fn get(server: &Process, path: &str, headers: &str) -> String {
    send(server, path, &format!("{headers}Connection: close\r\n")).rest()
}

#[test]
fn only_a_trusted_proxy_is_believed() {
    let forwarded = "X-Forwarded-For: 192.0.2.7\r\nX-Forwarded-Proto: https\r\n";
    for (trusted, peer, web) in [
        ("10.0.0.0/8, localhost", "192.0.2.7:0", "https://school.lan/"),
        ("10.0.0.0/8", "127.0.0.1:", "http://school.lan/"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Process::hosted(folder.path(), &["--trusted-proxies", trusted]);
        let _player = send(&server, "/ws", &format!("{UPGRADE}{forwarded}"));
        assert!(server.event("connected")["peer"].as_str().unwrap().starts_with(peer));
        assert!(get(&server, "/api/invitation", forwarded).contains(&format!("\"{web}\"")));
    }
}

#[test]
fn each_client_of_a_proxy_has_a_share_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--trusted-proxies=127.0.0.1", "--max-per-address=1"];
    let (mut server, mut players) = (Process::hosted(folder.path(), &flags), Vec::new());
    for (client, event) in [
        ("192.0.2.7", "connected"),
        ("2001:db8::1", "connected"),
        ("2001:db8::2", "refused"),
        ("192.0.2.7", "refused"),
    ] {
        players.push(send(&server, "/ws", &format!("{UPGRADE}X-Forwarded-For: {client}\r\n")));
        assert!(server.log_line(client).contains(&format!("\"{event}\"")), "{client}");
    }
}

#[test]
fn the_public_url_is_what_is_given_out_and_its_folder_is_served() {
    let (folder, url) = (tempfile::tempdir().unwrap(), "https://games.example:8443/dig/");
    let server = Process::hosted(folder.path(), &["--public-url", url.trim_end_matches('/')]);
    assert!(server.banner.contains(&format!("{url}scores")));
    for path in ["/api/invitation", "/dig/api/invitation", "/dig/scores"] {
        assert!(get(&server, path, "").contains(url), "{path}");
    }
    assert_eq!(fact(&get(&server, "/dig?join=KQTM", ""), "location"), "/dig/?join=KQTM");
    for path in ["/digs", "/dig/dig/"] {
        assert!(get(&server, path, "").contains(r#"<a href="/dig/">"#), "{path}");
    }
}

#[test]
fn a_refused_websocket_is_logged_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::start(folder.path());
    let origin = "https://school.lan:8443";
    send(&server, "/ws", &format!("{UPGRADE}Origin: {origin}\r\n")).until("403");
    let refused = server.event("origin_refused");
    assert_eq!([&refused["origin"], &refused["host"]], [origin, "school.lan"]);
    assert!(refused["cause"].as_str().unwrap().contains("another port"));

    assert!(get(&server, "/ws", "").contains("pass Upgrade"));
    assert!(server.event("upgrade_refused")["cause"].as_str().unwrap().contains("upgrade"));
}

#[test]
fn only_addresses_local_names_and_the_public_urls_name_are_served() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::hosted(folder.path(), &["--public-url=https://Games.example/dig/"]);
    let get = |path: &str, host: &str| {
        let mut client = Client::dial(server.web(), IpAddr::from(PROXY));
        client.send(format!("GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"));
        client.rest()
    };
    for host in ["192.0.2.7:2324", "[::1]", "localhost", "teacher-pc", "pi.local.", "games.example"]
    {
        assert!(get("/scores", host).starts_with("HTTP/1.1 200"), "{host}");
    }
    for host in ["rebound.example.com", "local.example.com:2324", "a.games.example", "a.b%2e.c"] {
        for path in ["/", "/scores", "/api/scores", "/dig/api/scores", "/ws", "/host/api/live"] {
            let answer = get(path, host);
            assert!(
                answer.starts_with("HTTP/1.1 421") && answer.contains("public-url"),
                "{answer}"
            );
        }
    }
    assert_eq!(server.event("host_refused")["host"], "rebound.example.com");
}
