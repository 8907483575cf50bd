//! The same over a WebSocket.

use axum::extract::ws::WebSocketUpgrade;
use futures_util::{SinkExt, StreamExt};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;

use super::*;
use crate::link::WebSocket;

type Client = WebSocketStream<DuplexStream>;

const HEARTBEAT: &str = r#"{"type":"heartbeat"}"#;

async fn connect(terms: &Arc<Terms>) -> (Client, JoinHandle<()>) {
    let (client, server) = duplex(4096);
    let (upgraded, mut sockets) = tokio::sync::mpsc::unbounded_channel();
    let route = axum::routing::get(|upgrade: WebSocketUpgrade| async {
        WebSocket::limit(upgrade).on_upgrade(async move |socket| upgraded.send(socket).unwrap())
    });
    let service = TowerToHyperService::new(axum::Router::new().route("/", route));
    let http = hyper::server::conn::http1::Builder::new();
    tokio::spawn(http.serve_connection(TokioIo::new(server), service).with_upgrades());
    let (mut client, _) = tokio_tungstenite::client_async("ws://localhost/", client).await.unwrap();
    let link = WebSocket::new(sockets.recv().await.unwrap());
    let seat = terms.hall.admit(peer(1)).unwrap();
    let task = tokio::spawn(Connection::new(link, seat, terms.clone()).run());
    assert_eq!(next(&mut client).await["events"][0]["event"], "welcome");
    (client, task)
}

async fn next(client: &mut Client) -> Value {
    serde_json::from_str(client.next().await.unwrap().unwrap().to_text().unwrap()).unwrap()
}

#[tokio::test(start_paused = true)]
async fn the_trail_is_on_until_it_is_turned_off() {
    let (mut client, _) = connect(&terms()).await;
    client.send(Message::text("hunt seed 1\ntrail off")).await.unwrap();
    for is_on in [true, false] {
        let reply = next(&mut client).await;
        assert!(reply["trail_on"] == is_on && reply["game"]["trail"].is_object() == is_on);
    }
}

#[tokio::test(start_paused = true)]
async fn line_breaks_part_a_message_but_those_at_its_end_add_no_line() {
    let (mut client, _) = connect(&terms()).await;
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
    let terms = terms();
    let ((mut client, task), start) = (connect(&terms).await, Instant::now());
    client.send("hotcold 100 100 1".into()).await.unwrap();
    task.await.unwrap();
    assert_eq!((start.elapsed(), terms.hall.stats().parked_games), (STALL, 1));
}

#[tokio::test(start_paused = true)]
async fn a_ping_is_answered_but_does_not_hold_off_the_time_out() {
    let ((mut client, _), start) = (connect(&terms()).await, Instant::now());
    sleep(IDLE / 2).await;
    client.send(Message::Ping("there?".into())).await.unwrap();
    assert_eq!(client.next().await.unwrap().unwrap(), Message::Pong("there?".into()));
    assert_eq!(next(&mut client).await["events"][0]["event"], "idle");
    assert_eq!(next(&mut client).await["events"][0]["reason"], "idle");
    assert!(client.next().await.unwrap().unwrap().is_close());
    assert_eq!(start.elapsed(), IDLE);
}

async fn beat(client: &mut Client) {
    client.send(HEARTBEAT.into()).await.unwrap();
    assert_eq!(client.next().await.unwrap().unwrap(), HEARTBEAT.into());
}

#[tokio::test(start_paused = true)]
async fn a_heartbeat_answers_no_question_and_does_not_hold_off_the_time_out() {
    let ((mut client, _), start) = (connect(&terms()).await, Instant::now());
    client.send("dig".into()).await.unwrap();
    next(&mut client).await;
    sleep(IDLE / 2).await;
    beat(&mut client).await;
    let warning = next(&mut client).await;
    assert_eq!(warning["events"][0]["event"], "idle");
    assert_eq!(warning["question"], "size");
    beat(&mut client).await;
    assert_eq!(next(&mut client).await["events"][0]["reason"], "idle");
    assert_eq!(start.elapsed(), IDLE);
}

#[tokio::test]
async fn a_heartbeat_is_answered_while_the_coach_thinks() {
    let terms = terms();
    let occupied = occupy_the_coach(&terms);
    let (mut client, _) = connect(&terms).await;
    client.send("dig seed 1\nhint".into()).await.unwrap();
    next(&mut client).await;
    beat(&mut client).await;
    drop(occupied);
    assert_eq!(next(&mut client).await["events"][0]["event"], "hint");
}

#[tokio::test]
async fn a_player_who_types_ahead_and_leaves_does_not_wait_for_the_coach() {
    let terms = terms();
    let _occupied = occupy_the_coach(&terms);
    let (mut client, task) = connect(&terms).await;
    client.send("dig seed 1\nhint".into()).await.unwrap();
    next(&mut client).await;
    client.send("who".into()).await.unwrap();
    client.close(None).await.unwrap();
    task.await.unwrap();
    assert_eq!(terms.hall.stats().players, 0);
}
