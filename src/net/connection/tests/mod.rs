//! Tests of deadlines and the rate limit, mostly on paused time, over an in-memory stream.

mod websocket;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream, duplex};
use tokio::task::JoinHandle;

use super::*;
use crate::limits::{Meter, Slot, Taken};
use crate::net::link::{STALL_TIMEOUT, Telnet};
use crate::testing::{IDLE, client, config, peer};

fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    config: &Arc<ConnectionConfig>,
) -> JoinHandle<()> {
    let client = client(&config.hall, peer(1));
    tokio::spawn(
        Connection::new(Telnet::new(stream, client.meter.clone()), client, config.clone()).run(),
    )
}

async fn connect(config: &Arc<ConnectionConfig>) -> (DuplexStream, JoinHandle<()>) {
    let (mut client, server) = duplex(64 * 1024);
    let task = serve(server, config);
    reply(&mut client).await;
    (client, task)
}

async fn reply(client: &mut DuplexStream) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(b"> ")
        && let Ok(byte) = client.read_u8().await
    {
        bytes.push(byte);
    }
    String::from_utf8(bytes).unwrap()
}

async fn say(client: &mut DuplexStream, line: &str) -> String {
    client.write_all(format!("{line}\n").as_bytes()).await.unwrap();
    reply(client).await
}

#[tokio::test(start_paused = true)]
async fn a_fast_client_is_slowed_and_each_step_counts() {
    let ((mut client, _), start) = (connect(&config()).await, Instant::now());
    say(&mut client, "hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8").await;
    say(&mut client, &"ad".repeat(499)).await;
    say(&mut client, "who").await;
    assert_eq!(start.elapsed(), Duration::ZERO);
    say(&mut client, &"ad".repeat(250)).await;
    assert!(say(&mut client, "").await.contains("steps: 1498,"));
    assert_eq!(start.elapsed(), Duration::from_millis(5010));
}

#[tokio::test(start_paused = true)]
async fn after_logout_the_hosts_connection_has_its_addresss_limits_again() {
    let config = config();
    let (mut client, _) = connect(&config).await;
    say(&mut client, &format!("admin {}", crate::testing::TOKEN)).await;
    say(&mut client, "logout").await;
    Meter::new(config.hall.shares.of(peer(1).ip())).charge_commands(100_000);
    let start = Instant::now();
    say(&mut client, "who").await;
    assert!(start.elapsed() > Duration::from_millis(100));
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_its_address_slows_counts_as_slowed() {
    let config = config();
    let (mut client, _) = connect(&config).await;
    let is_slowed = || config.hall.roster.clients()[0].tally().is_slowed(Instant::now());
    say(&mut client, "who").await;
    assert!(!is_slowed());
    Meter::new(config.hall.shares.of(peer(1).ip())).charge_commands(100_000);
    say(&mut client, "who").await;
    assert!(is_slowed());
}

#[tokio::test(start_paused = true)]
async fn a_client_that_does_not_read_is_closed_and_its_game_parked() {
    let config = config();
    let ((mut client, task), start) = (connect(&config).await, Instant::now());
    client.write_all(b"hotcold 100 100 1\n\n\n\n").await.unwrap();
    task.await.unwrap();
    assert_eq!((start.elapsed(), config.hall.stats().parked_games), (STALL_TIMEOUT, 1));
}

#[tokio::test(start_paused = true)]
async fn a_byte_a_second_makes_a_line_but_does_not_hold_off_the_time_out() {
    let (mut client, task) = connect(&config()).await;
    for byte in *b"who\n" {
        sleep(Duration::from_secs(1)).await;
        client.write_u8(byte).await.unwrap();
    }
    assert!(reply(&mut client).await.contains("Players here"));
    let start = Instant::now();
    while !task.is_finished() {
        client.write_u8(b'x').await.ok();
        sleep(Duration::from_secs(1)).await;
    }
    assert_eq!(start.elapsed().as_secs(), IDLE.as_secs() + 1);
}

#[tokio::test(start_paused = true)]
async fn an_answer_to_the_idle_warning_keeps_the_connection() {
    let ((mut client, _), start) = (connect(&config()).await, Instant::now());
    assert!(reply(&mut client).await.contains("closes in 1:00"));
    let until_warning = start.elapsed();
    say(&mut client, "").await;
    assert!(reply(&mut client).await.contains("closes in 1:00"));
    assert!(reply(&mut client).await.contains("idle for too long"));
    assert_eq!((until_warning.as_secs(), start.elapsed()), (1740, until_warning + IDLE));
}

#[tokio::test(start_paused = true)]
async fn a_pause_tells_the_esc_key_from_the_start_of_a_sequence() {
    let (mut client, _) = connect(&config()).await;
    client.write_all(b"view plain\rview screen\rview plain\r").await.unwrap();
    for (pause, rest) in [(1000, "Oskar\r"), (50, "ODAda\r")] {
        client.write_all(b"name  \x1b").await.unwrap();
        sleep(Duration::from_millis(pause)).await;
        client.write_all(rest.as_bytes()).await.unwrap();
    }
    client.shutdown().await.unwrap();
    let mut sent = String::new();
    client.read_to_string(&mut sent).await.unwrap();
    assert!(sent.contains("You are now Oskar.") && sent.contains("You are now Ada."), "{sent}");
}

#[tokio::test(start_paused = true)]
async fn a_double_click_on_the_menu_does_not_dig_but_a_later_click_does() {
    for (pause, total) in [(150, "total: 0"), (1000, "total: 1")] {
        let (mut client, _) = connect(&config()).await;
        // The question's first choice lies where the board will have a cell.
        let question = b"view plain\rview screen\r3\r";
        let click = b"\x1b[<0;20;12M\x1b[<0;20;12m";
        for keys in [&question[..], click, click, b"view plain\r"] {
            client.write_all(keys).await.unwrap();
            sleep(Duration::from_millis(pause)).await;
        }
        client.shutdown().await.unwrap();
        let mut sent = String::new();
        client.read_to_string(&mut sent).await.unwrap();
        assert!(sent.rsplit_once("The view is plain").unwrap().1.contains(total), "{sent}");
    }
}

/// A reader that panics, and so stands for a bug in a connection's task.
struct PanickingReader;

impl AsyncRead for PanickingReader {
    fn poll_read(
        self: std::pin::Pin<&mut Self>,
        _: &mut std::task::Context<'_>,
        _: &mut tokio::io::ReadBuf<'_>,
    ) -> std::task::Poll<std::io::Result<()>> {
        panic!("a bug in one connection");
    }
}

#[tokio::test]
async fn a_panic_in_one_task_frees_its_seat_and_keeps_its_game() {
    let config = config();
    let (mut other, _) = connect(&config).await;
    let input = (&b"hunt\n"[..]).chain(PanickingReader);
    assert!(
        serve(tokio::io::join(input, tokio::io::sink()), &config).await.unwrap_err().is_panic()
    );
    assert!(say(&mut other, "who").await.contains("Players here: 1"));
    assert_eq!(config.hall.stats().parked_games, 1);
}

/// Takes all of the address's slots for advice, so that a hint waits until the result is dropped.
fn occupy_the_coach(config: &ConnectionConfig) -> Vec<Taken> {
    let share = config.hall.shares.of(peer(1).ip());
    std::iter::from_fn(|| share.try_take(Slot::Advice)).collect()
}

#[tokio::test(start_paused = true)]
async fn a_ban_ends_at_once_those_who_wait_for_the_coach_for_a_turn_or_to_be_read() {
    let config = config();
    let (_occupied, mut connections) = (occupy_the_coach(&config), Vec::new());
    for lines in ["dig seed 1\nhint\n", "hotcold 100 100 1\n\n\n\n", "admin a\nadmin b\nadmin c\n"]
    {
        let (mut client, task) = connect(&config).await;
        client.write_all(lines.as_bytes()).await.unwrap();
        connections.push((client, task));
    }
    sleep(Duration::from_secs(1)).await;
    Meter::new(config.hall.shares.of(peer(1).ip())).charge_commands(1 << 20);
    let (client, server) = duplex(64 * 1024);
    connections.push((client, serve(server, &config)));
    sleep(Duration::from_millis(10)).await;
    config.hall.ban(peer(1).ip(), &crate::players::Who::host(peer(2)));
    sleep(Duration::from_millis(30)).await;
    assert_eq!(config.hall.stats().players, 0);
}

#[tokio::test(start_paused = true)]
async fn reconnecting_gives_no_fresh_burst_and_is_never_refused() {
    let (config, start) = (config(), Instant::now());
    for _ in 0..100 {
        let (mut client, _) = connect(&config).await;
        say(&mut client, "hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8").await;
        assert!(say(&mut client, &"ad".repeat(477)).await.contains("steps: 954,"));
    }
    // With connecting and starting, that is 30 seconds of the address's rate, less a burst of 10.
    assert_eq!(start.elapsed().as_secs(), 19);
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_held_until_its_last_line_is_paid_for_or_its_player_is_kicked() {
    let config = config();
    let (mut client, _) = connect(&config).await;
    say(&mut client, "hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8").await;
    sleep(Duration::from_secs(10)).await;
    Meter::new(config.hall.shares.of(peer(1).ip())).charge_commands(1 << 20);
    client.write_all(format!("{}\nquit\n", "ad".repeat(495)).as_bytes()).await.unwrap();
    sleep(Duration::from_secs(60)).await;
    config.hall.roster.clients()[0].throw_out(crate::hall::Notice::Kicked);
    sleep(Duration::from_millis(1)).await;
    assert_eq!(config.hall.stats().players, 0);
}

#[tokio::test(start_paused = true)]
async fn a_browser_is_answered_in_its_own_protocol() {
    let (mut client, server) = duplex(4096);
    serve(server, &config());
    sleep(Duration::from_millis(10)).await;
    client.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").await.unwrap();
    let mut answer = String::new();
    client.read_to_string(&mut answer).await.unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    assert!(head.starts_with("HTTP/1.1 400 ") && body.starts_with("This is treasured's game port"));
}

#[tokio::test]
async fn a_player_who_leaves_does_not_wait_for_the_coach() {
    let config = config();
    let _occupied = occupy_the_coach(&config);
    let (mut client, task) = connect(&config).await;
    say(&mut client, "dig seed 1").await;
    client.write_all(b"hint\n").await.unwrap();
    drop(client);
    task.await.unwrap();
    assert_eq!(config.hall.stats().players, 0);
}

#[tokio::test(start_paused = true)]
async fn a_slow_screen_skips_frames() {
    let config = config();
    let (mut player, _) = connect(&config).await;
    say(&mut player, "hunt at 9,0/8,0 9,2/8,2 9,4/8,4 9,6/8,6 9,8/8,8").await;
    let (mut slow, server) = duplex(64);
    serve(server, &config);
    reply(&mut slow).await;
    slow.write_all(b"view screen\nwatch #1\n").await.unwrap();
    for _ in 0..200 {
        say(&mut player, "ad").await;
    }
    slow.shutdown().await.unwrap();
    let mut sent = String::new();
    slow.read_to_string(&mut sent).await.unwrap();
    let frames = sent.matches("\x1b[?25h").count();
    assert!(sent.contains("400") && frames < 10, "{frames} frames: {sent}");
}

/// A connection and its task are the largest part of a player's 6 KiB. The `memory` benchmark
/// measures the whole.
#[tokio::test]
async fn a_connection_and_its_task_stay_small() {
    let config = config();
    let client = client(&config.hall, peer(1));
    let link = Telnet::new(duplex(1).0, client.meter.clone());
    let connection = Connection::new(link, client, config);
    let (state, task) = (size_of_val(&*connection), size_of_val(&connection.run()));
    assert!(state + task <= 2500, "{state} + {task} bytes");
}
