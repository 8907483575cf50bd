//! Tests of what a real `ssh` cannot be made to do, mostly on paused time, over an in-memory
//! stream.

use russh::client::{self, Handle, Msg};
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg, ChannelOpenFailure, Error};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::time::Instant;

use super::*;
use crate::hall::Notice;
use crate::testing::{config, peer};

struct TrustingClient;

impl client::Handler for TrustingClient {
    type Error = Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Error> {
        Ok(true)
    }
}

fn server() -> Arc<SshServer> {
    SshServer::new(HostKey::random(), config(), TaskTracker::new())
}

fn connect(server: &Arc<SshServer>, from: u8) -> DuplexStream {
    let (near, far) = duplex(4096);
    server.serve(tokio::io::split(far), peer(from));
    near
}

async fn guest(server: &Arc<SshServer>, config: client::Config) -> Handle<TrustingClient> {
    let mut client =
        client::connect_stream(config.into(), connect(server, 1), TrustingClient).await.unwrap();
    assert!(client.authenticate_none("guest").await.unwrap().success());
    client
}

async fn key_holder(server: &Arc<SshServer>, key: &HostKey) -> Handle<TrustingClient> {
    let config = client::Config::default().into();
    let mut client =
        client::connect_stream(config, connect(server, 1), TrustingClient).await.unwrap();
    let key = PrivateKeyWithHashAlg::new(key.0.clone().into(), None);
    assert!(client.authenticate_publickey("ada", key).await.unwrap().success());
    client
}

async fn open_shell(client: &Handle<TrustingClient>) -> Channel<Msg> {
    let channel = client.channel_open_session().await.unwrap();
    channel.request_shell(true).await.unwrap();
    channel
}

/// Returns the text up to the channel's end, and the exit status.
async fn read_to_end(channel: &mut Channel<Msg>) -> (String, Option<u32>) {
    let (mut text, mut status) = (Vec::new(), None);
    while let Some(message) = channel.wait().await {
        match message {
            ChannelMsg::Data { data } => text.extend(data),
            ChannelMsg::ExitStatus { exit_status } => status = Some(exit_status),
            _ => {}
        }
    }
    (String::from_utf8(text).unwrap(), status)
}

async fn time_until_closed(mut stream: DuplexStream) -> Duration {
    let began = Instant::now();
    stream.read_to_end(&mut Vec::new()).await.unwrap();
    began.elapsed()
}

#[tokio::test(start_paused = true)]
async fn those_who_have_not_logged_in_are_bounded_in_number_and_time() {
    let server = server();
    let silent: Vec<DuplexStream> = (0..320).map(|_| connect(&server, 1)).collect();
    assert_eq!(time_until_closed(connect(&server, 1)).await, Duration::ZERO);
    let others: Vec<DuplexStream> =
        (320..MAX_LOGGING_IN).map(|index| connect(&server, 1 + (index / 320) as u8)).collect();
    assert_eq!(time_until_closed(connect(&server, 99)).await, Duration::ZERO);
    assert_eq!((server.config.hall.stats().refused, server.config.hall.roster.len()), (2, 0));

    let began = Instant::now();
    for stream in silent.into_iter().chain(others) {
        time_until_closed(stream).await;
        assert_eq!(began.elapsed(), LOGIN_TIME);
    }
    guest(&server, client::Config::default()).await;
}

#[tokio::test(start_paused = true)]
async fn logging_in_is_not_enough_to_stay() {
    let (server, began) = (server(), Instant::now());
    let client = guest(&server, client::Config::default()).await;
    read_to_end(&mut client.channel_open_session().await.unwrap()).await;
    assert_eq!(began.elapsed().as_secs(), LOGIN_TIME.as_secs());
}

#[tokio::test(start_paused = true)]
async fn a_client_that_has_only_a_password_is_a_guest() {
    let config = client::Config::default().into();
    let mut client =
        client::connect_stream(config, connect(&server(), 1), TrustingClient).await.unwrap();
    let asked = client.authenticate_none("ada").await.unwrap();
    let client::AuthResult::Failure { remaining_methods, .. } = asked else { panic!("let in") };
    assert!(remaining_methods.contains(&russh::MethodKind::Password));
    assert!(client.authenticate_password("ada", "anything").await.unwrap().success());
    let mut channel = open_shell(&client).await;
    channel.data_bytes("who\nquit\n").await.unwrap();
    assert!(read_to_end(&mut channel).await.0.contains("guest-"));
}

#[tokio::test(start_paused = true)]
async fn a_failed_handshake_is_a_refusal_but_a_probe_of_the_port_is_not() {
    let server = server();
    for (greeting, refused) in [("", 0), ("SSH-2.0-x\r\n", 1)] {
        let mut stream = connect(&server, 1);
        stream.write_all(greeting.as_bytes()).await.unwrap();
        stream.shutdown().await.unwrap();
        time_until_closed(stream).await;
        assert_eq!(server.config.hall.stats().refused, refused);
    }
}

#[tokio::test(start_paused = true)]
async fn a_packet_that_is_announced_as_huge_ends_the_connection() {
    let mut stream = connect(&server(), 1);
    stream.write_all(b"SSH-2.0-x\r\n").await.unwrap();
    stream.write_u32(200_000).await.unwrap();
    assert_eq!(time_until_closed(stream).await, Duration::ZERO);
}

#[tokio::test(start_paused = true)]
async fn a_connection_has_one_session_and_no_forwarding() {
    let client = guest(&server(), client::Config::default()).await;
    let mut first = open_shell(&client).await;
    for _ in 0..5 {
        for second in [
            client.channel_open_session().await,
            client.channel_open_direct_tcpip("127.0.0.1", 1, "127.0.0.1", 1).await,
        ] {
            let prohibited = ChannelOpenFailure::AdministrativelyProhibited;
            assert!(matches!(second, Err(Error::ChannelOpenFailure(why)) if why == prohibited));
        }
    }
    assert!(client.tcpip_forward("127.0.0.1", 0).await.is_err());
    first.data_bytes("quit\n").await.unwrap();
    let (text, status) = read_to_end(&mut first).await;
    assert!(text.contains("Goodbye") && status == Some(0), "{text}");
}

#[tokio::test(start_paused = true)]
async fn a_request_during_the_game_ends_the_connection() {
    let (server, began) = (server(), Instant::now());
    let client = guest(&server, client::Config::default()).await;
    let mut channel = open_shell(&client).await;
    channel.set_env(false, "A", "b").await.unwrap();
    assert_eq!(read_to_end(&mut channel).await.1, None);
    assert_eq!(began.elapsed().as_secs(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_terminals_type_and_locale_choose_ascii_unless_the_player_has_chosen() {
    for (term, locale, glyphs, is_ascii) in [
        (Some("xterm"), "et_EE.UTF-8", "auto", false),
        (Some("xterm"), "C", "auto", true),
        (Some("vt100"), "et_EE.UTF-8", "auto", true),
        (Some("vt100"), "C", "unicode", false),
        (None, "C", "auto", false),
        (None, "et_EE.UTF-8", "ascii", true),
    ] {
        let client = guest(&server(), client::Config::default()).await;
        let mut channel = client.channel_open_session().await.unwrap();
        if let Some(term) = term {
            channel.request_pty(true, term, 80, 24, 0, 0, &[]).await.unwrap();
        }
        channel.set_env(true, "LANG", locale).await.unwrap();
        channel.request_shell(true).await.unwrap();
        channel.data_bytes(format!("view plain\nglyphs {glyphs}\nlang et\nquit\n")).await.unwrap();
        let (text, _) = read_to_end(&mut channel).await;
        let estonian = text.rsplit_once("menu> ").unwrap().1;
        assert_eq!(estonian.is_ascii(), is_ascii, "{term:?} {locale} {glyphs}: {estonian}");
    }
}

#[tokio::test(start_paused = true)]
async fn keepalives_do_not_keep_an_idle_player() {
    let (server, mut config, began) = (server(), client::Config::default(), Instant::now());
    config.keepalive_interval = Some(Duration::from_secs(15));
    let client = guest(&server, config).await;
    let (text, _) = read_to_end(&mut open_shell(&client).await).await;
    assert!(text.contains("idle for too long"), "{text}");
    assert_eq!(began.elapsed().as_secs(), server.config.idle_timeout.as_secs());
}

#[tokio::test(start_paused = true)]
async fn whoever_is_thrown_out_exits_with_1() {
    for (why, status) in [(Notice::Kicked, 1), (Notice::Banned, 1), (Notice::Shutdown, 0)] {
        let server = server();
        let client = guest(&server, client::Config::default()).await;
        let mut channel = open_shell(&client).await;
        while !matches!(channel.wait().await.unwrap(), ChannelMsg::Data { .. }) {}
        server.config.hall.roster.clients()[0].throw_out(why);
        assert_eq!(read_to_end(&mut channel).await.1, Some(status));
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_that_does_not_read_is_closed() {
    let (server, mut config, began) = (server(), client::Config::default(), Instant::now());
    config.channel_buffer_size = 1;
    let client = guest(&server, config).await;
    let channel = open_shell(&client).await;
    channel.data_bytes(format!("hotcold 100 100 1{}", "\n".repeat(500))).await.unwrap();
    sleep(STALL_TIMEOUT + Duration::from_secs(1)).await;
    assert_eq!(server.config.hall.stats().parked_games, 1);
    server.tasks.close();
    server.tasks.wait().await;
    assert_eq!(began.elapsed().as_secs(), 2 * STALL_TIMEOUT.as_secs());
}

/// Each adjustment of the client's window takes a place in russh's queue. Once that is full, russh
/// writes nothing until the link reads.
#[tokio::test(start_paused = true)]
async fn a_line_that_comes_during_many_long_answers_is_answered() {
    let mut config = client::Config::default();
    config.window_size = 8 * 1024;
    let client = guest(&server(), config).await;
    let mut channel = open_shell(&client).await;
    channel.data_bytes(format!("hotcold 100 100 1{}", "\n".repeat(100))).await.unwrap();
    for _ in 0..200 {
        channel.wait().await.unwrap();
    }
    channel.data_bytes("quit\n").await.unwrap();
    assert_eq!(read_to_end(&mut channel).await.1, Some(0));
}

#[tokio::test(start_paused = true)]
async fn no_byte_is_telnets() {
    let client = guest(&server(), client::Config::default()).await;
    let mut channel = open_shell(&client).await;
    channel.data_bytes(&b"\xff\xfb\x18\nGET / HTTP/1.1\nname Ada"[..]).await.unwrap();
    channel.eof().await.unwrap();
    let (text, _) = read_to_end(&mut channel).await;
    assert!(text.contains("UTF-8") && text.contains("You are now Ada"), "{text}");
}

#[tokio::test]
async fn a_projector_gets_the_wall_as_a_guest_whatever_its_key() {
    let (server, key) = (server(), HostKey::random());
    let owner = key_holder(&server, &key).await;
    let mut channel = open_shell(&owner).await;
    channel.data_bytes(&b"register Ada\nquit\n"[..]).await.unwrap();
    assert!(read_to_end(&mut channel).await.0.contains("now logs you in as Ada"));

    let projector = key_holder(&server, &key).await;
    let mut channel = projector.channel_open_session().await.unwrap();
    channel.request_pty(true, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
    channel.exec(true, "sein").await.unwrap();
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains("nc 192.0.2.7 2323") {
        if let ChannelMsg::Data { data } = channel.wait().await.unwrap() {
            shown.extend_from_slice(&data);
        }
    }
    let [player] = &server.config.hall.statuses.all()[..] else { panic!("it has not stayed") };
    assert!(player.name().is_guest());
    channel.eof().await.unwrap();
    let (text, status) = read_to_end(&mut channel).await;
    assert!(status == Some(0) && text.contains("\x1b["), "{text}");
}

#[tokio::test(start_paused = true)]
async fn the_wall_without_a_screen_says_how_to_get_one() {
    for terminal in [None, Some("dumb")] {
        let client = guest(&server(), client::Config::default()).await;
        let mut channel = client.channel_open_session().await.unwrap();
        if let Some(terminal) = terminal {
            channel.request_pty(true, terminal, 80, 24, 0, 0, &[]).await.unwrap();
        }
        channel.exec(true, "wall").await.unwrap();
        let (text, status) = read_to_end(&mut channel).await;
        assert!(status == Some(1) && text.contains("`ssh -t`") && text.ends_with('\n'), "{text}");
    }
}

#[tokio::test]
async fn a_player_keeps_their_sixteen_latest_ssh_keys() {
    let server = server();
    let visit = async |key: &HostKey, line: &str| {
        let client = key_holder(&server, key).await;
        let mut channel = open_shell(&client).await;
        channel.data_bytes(format!("{line}\nquit\n")).await.unwrap();
        read_to_end(&mut channel).await.0
    };
    let keys: Vec<HostKey> = (0..17).map(|_| HostKey::random()).collect();
    let registered = visit(&keys[0], "register Ada").await;
    let own = registered.lines().find_map(|line| line.strip_prefix("key: ")).unwrap();
    for key in &keys[1..] {
        visit(key, &format!("login {own}")).await;
    }
    assert!(!visit(&keys[0], "").await.contains("Welcome back"));
    assert!(visit(&keys[1], "").await.contains("Welcome back, Ada"));
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_gets_all_of_its_answer_and_the_exit_status() {
    let mut config = client::Config::default();
    (config.channel_buffer_size, config.window_size) = (1, 4096);
    let client = guest(&server(), config).await;
    let mut channel = open_shell(&client).await;
    channel.data_bytes("hotcold 100 100 1\n\n\n").await.unwrap();
    channel.eof().await.unwrap();
    while !matches!(channel.wait().await.unwrap(), ChannelMsg::ExitStatus { exit_status: 0 }) {
        sleep(Duration::from_secs(5)).await;
    }
}
