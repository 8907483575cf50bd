//! Tests of a connection over a WebSocket: its messages, pings, heartbeats and close frames.

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::Role;

use super::*;
use crate::net::link::WebSocket;

type Client = WebSocketStream<DuplexStream>;

const HEARTBEAT: &str = r#"{"type":"heartbeat"}"#;

async fn connect(config: &Arc<ConnectionConfig>) -> (Client, JoinHandle<()>) {
    let (client, server) = duplex(4096);
    let mut client = WebSocketStream::from_raw_socket(client, Role::Client, None).await;
    let seat = crate::testing::client(&config.hall, peer(1));
    let link = WebSocket::new(server, Vec::new(), seat.meter.clone()).await;
    let task = tokio::spawn(Connection::new(link, seat, config.clone()).run());
    assert_eq!(next(&mut client).await["events"][0]["event"], "welcome");
    (client, task)
}

/// Returns the next message that is not a ping.
async fn message(client: &mut Client) -> Message {
    loop {
        match client.next().await.unwrap().unwrap() {
            Message::Ping(_) => {}
            message => return message,
        }
    }
}

async fn next(client: &mut Client) -> Value {
    serde_json::from_str(message(client).await.to_text().unwrap()).unwrap()
}

#[tokio::test(start_paused = true)]
async fn the_trail_is_on_until_it_is_turned_off() {
    let (mut client, _) = connect(&config()).await;
    client.send(Message::text("hunt seed 1\ntrail off")).await.unwrap();
    for is_on in [true, false] {
        let reply = next(&mut client).await;
        assert!(reply["trail_on"] == is_on && reply["game"]["trail"].is_object() == is_on);
    }
}

#[tokio::test(start_paused = true)]
async fn line_breaks_part_a_message_but_those_at_its_end_add_no_line() {
    let (mut client, _) = connect(&config()).await;
    for message in ["\u{feff}hunt seed 1\r\nname Ada\rname\tBob\n\nname Cem\r\n\n", "", "name Dan"]
    {
        client.send(message.into()).await.unwrap();
    }
    for name in ["guest-1", "Ada", "Bob", "Bob", "Cem", "Cem", "Dan"] {
        let reply = next(&mut client).await;
        assert_eq!((&reply["name"], &reply["error"]), (&name.into(), &Value::Null));
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_that_does_not_read_is_closed_and_its_game_parked() {
    let config = config();
    let ((mut client, task), start) = (connect(&config).await, Instant::now());
    client.send("hotcold 100 100 1".into()).await.unwrap();
    task.await.unwrap();
    assert_eq!((start.elapsed(), config.hall.stats().parked_games), (STALL_TIMEOUT, 1));
}

#[tokio::test(start_paused = true)]
async fn a_ping_is_answered_but_does_not_hold_off_the_time_out() {
    let ((mut client, _), start) = (connect(&config()).await, Instant::now());
    sleep(IDLE / 2).await;
    client.send(Message::Ping("there?".into())).await.unwrap();
    assert_eq!(message(&mut client).await, Message::Pong("there?".into()));
    assert_eq!(next(&mut client).await["events"][0]["event"], "idle");
    assert_eq!(next(&mut client).await["events"][0]["reason"], "idle");
    assert!(message(&mut client).await.is_close());
    assert_eq!(start.elapsed(), IDLE);
}

#[tokio::test(start_paused = true)]
async fn a_silent_line_is_pinged_also_while_the_coach_thinks() {
    let config = config();
    let ((mut client, _), _occupied) = (connect(&config).await, occupy_the_coach(&config));
    for line in ["", "dig seed 1\nhint"] {
        client.send(line.into()).await.unwrap();
        next(&mut client).await;
        let start = Instant::now();
        for seconds in [20, 40] {
            assert!(client.next().await.unwrap().unwrap().is_ping());
            client.flush().await.unwrap();
            assert_eq!(start.elapsed().as_secs(), seconds);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_that_pings_and_never_reads_is_not_read_either_and_is_closed() {
    let ((mut client, _), start) = (connect(&config()).await, Instant::now());
    let mut pings = 0;
    while pings < 1000 && client.send(Message::Ping(vec![0; 125].into())).await.is_ok() {
        pings += 1;
    }
    assert!(pings < 100 && start.elapsed() == STALL_TIMEOUT, "{pings} pings");
}

#[tokio::test(start_paused = true)]
async fn a_close_frame_tells_why() {
    let masked = |first: u8, payload: &[u8]| {
        [&[first, 0x80 | payload.len() as u8, 0, 0, 0, 0], payload].concat()
    };
    for (bytes, code) in [
        (masked(0x81, b"quit"), 1000),
        (masked(0x88, &1001u16.to_be_bytes()), 1001),
        (masked(0x83, b""), 1002),
        (masked(0x81, b"\xff"), 1007),
        (vec![0x81, 0xfe, 0xff, 0xff, 0, 0, 0, 0], 1009),
    ] {
        let (mut client, _) = connect(&config()).await;
        client.get_mut().write_all(&bytes).await.unwrap();
        let frame = loop {
            if let Message::Close(frame) = message(&mut client).await {
                break frame.unwrap();
            }
        };
        assert_eq!(u16::from(frame.code), code);
    }
}

async fn exchange_heartbeat(client: &mut Client) {
    client.send(HEARTBEAT.into()).await.unwrap();
    assert_eq!(message(client).await, HEARTBEAT.into());
}

#[tokio::test(start_paused = true)]
async fn a_heartbeat_answers_no_question_and_does_not_hold_off_the_time_out() {
    let ((mut client, _), start) = (connect(&config()).await, Instant::now());
    client.send("dig".into()).await.unwrap();
    next(&mut client).await;
    sleep(IDLE / 2).await;
    exchange_heartbeat(&mut client).await;
    let warning = next(&mut client).await;
    assert_eq!(warning["events"][0]["event"], "idle");
    assert_eq!(warning["question"], "size");
    exchange_heartbeat(&mut client).await;
    assert_eq!(next(&mut client).await["events"][0]["reason"], "idle");
    assert_eq!(start.elapsed(), IDLE);
}

#[tokio::test]
async fn a_heartbeat_is_answered_while_the_coach_thinks() {
    let config = config();
    let occupied = occupy_the_coach(&config);
    let (mut client, _) = connect(&config).await;
    client.send("dig seed 1\nhint".into()).await.unwrap();
    next(&mut client).await;
    exchange_heartbeat(&mut client).await;
    drop(occupied);
    assert_eq!(next(&mut client).await["events"][0]["event"], "hint");
}

#[tokio::test]
async fn a_player_who_types_ahead_and_leaves_does_not_wait_for_the_coach() {
    let config = config();
    let _occupied = occupy_the_coach(&config);
    let (mut client, task) = connect(&config).await;
    client.send("dig seed 1\nhint".into()).await.unwrap();
    next(&mut client).await;
    client.send("who".into()).await.unwrap();
    client.close(None).await.unwrap();
    task.await.unwrap();
    assert_eq!(config.hall.stats().players, 0);
}
