//! A connection to a server, in the JSON view. Each of its objects tells all that the player can see,
//! so only the latest is kept, and the events of all.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::codec::{FramedRead, LinesCodec};

use super::address::Address;
use super::{Stop, lookup, text};
use crate::bot::program::printable;

const DIAL_TIME: Duration = Duration::from_secs(10);
/// A server that has owed a reply for this long counts as gone.
const REPLY_TIME: Duration = Duration::from_secs(30);
/// After so much silence, a command finds out whether the line has dropped.
const QUIET_TIME: Duration = Duration::from_secs(15);
const MAX_LINE_BYTES: usize = 4 << 20;
/// This changes nothing when it is sent again.
const JSON_VIEW: &str = "view json";

pub struct Connection {
    lines: FramedRead<TcpStream, LinesCodec>,
    /// The latest object, without its events.
    pub state: Value,
    /// The events that have not been taken yet.
    pub events: Vec<Value>,
    /// The first line that was no JSON. A server that lets nobody in says why in it.
    first_text: Option<String>,
}

/// The error in a reply.
pub struct Refusal {
    pub code: String,
    pub message: String,
}

impl Connection {
    pub async fn open(address: &Address) -> Result<Self, Stop> {
        let dial = timeout(DIAL_TIME, lookup::connect(&address.host, address.port));
        let stream = dial.await.map_err(|_| no_answer())?.map_err(dropped)?;
        stream.set_nodelay(true).map_err(dropped)?;
        let lines = FramedRead::new(stream, LinesCodec::new_with_max_length(MAX_LINE_BYTES));
        let mut this = Self { lines, state: Value::Null, events: Vec::new(), first_text: None };
        if let Ok(Ok(_)) = timeout(DIAL_TIME, this.ask(JSON_VIEW)).await {
            return Ok(this);
        }
        let said = this.first_text.map_or("nothing".into(), |text| format!("\"{text}\""));
        Err(Stop::Dropped(format!("it says {said}")))
    }

    /// Sends a command, and reads up to its reply.
    pub async fn ask(&mut self, line: &str) -> Result<Option<Refusal>, Stop> {
        let exchange = async {
            self.lines
                .get_mut()
                .write_all(format!("{line}\n").as_bytes())
                .await
                .map_err(dropped)?;
            self.receive().await?;
            while self.state["type"] != "reply" {
                self.receive().await?;
            }
            Ok(())
        };
        timeout(REPLY_TIME, exchange).await.map_err(|_| no_answer())??;
        let error = &self.state["error"];
        let refusal = || Refusal { code: text(&error["code"]), message: text(&error["message"]) };
        Ok(error.is_object().then(refusal))
    }

    /// As [`ask`](Self::ask), and says yes if the server asks whether the player is sure.
    pub async fn ask_and_confirm(&mut self, line: &str) -> Result<Option<Refusal>, Stop> {
        match self.ask(line).await? {
            None if self.state["question"] == "confirm" => self.ask("yes").await,
            answer => Ok(answer),
        }
    }

    /// Waits until something may have changed. This also keeps the server from closing the
    /// connection as idle.
    pub async fn wait(&mut self) -> Result<(), Stop> {
        if let Ok(received) = timeout(QUIET_TIME, self.receive()).await {
            received?;
            if self.event("idle").is_none() {
                return Ok(());
            }
        }
        self.refresh().await
    }

    /// Reads all that has happened up to now.
    pub async fn refresh(&mut self) -> Result<(), Stop> {
        self.ask(JSON_VIEW).await.map(drop)
    }

    pub fn event(&self, name: &str) -> Option<&Value> {
        self.events.iter().rfind(|event| event["event"] == name)
    }

    /// Reads on to the next object. Nothing is lost if this is cancelled.
    async fn receive(&mut self) -> Result<(), Stop> {
        loop {
            let line = self
                .lines
                .next()
                .await
                .ok_or_else(|| dropped("the server has closed the connection"))?;
            let line = line.map_err(dropped)?;
            if let Ok(object @ Value::Object(_)) = serde_json::from_str(&line) {
                return self.take_in(object);
            } else if !line.trim().is_empty() {
                let start = || printable(&String::from_iter(line.trim().chars().take(200)));
                self.first_text.get_or_insert_with(start);
            }
        }
    }

    fn take_in(&mut self, mut object: Value) -> Result<(), Stop> {
        let events: Vec<Value> =
            serde_json::from_value(object["events"].take()).map_err(dropped)?;
        let is_final = |event: &&Value| match event["event"].as_str() {
            Some("taken_over" | "key_revoked") => true,
            Some("farewell") => event["reason"] == "kicked" || event["reason"] == "banned",
            _ => false,
        };
        if let Some(event) = events.iter().find(is_final) {
            return Err(Stop::Failed(text(&event["text"])));
        }
        self.state = object;
        self.events.extend(events);
        Ok(())
    }
}

fn dropped(why: impl ToString) -> Stop {
    Stop::Dropped(why.to_string())
}

fn no_answer() -> Stop {
    dropped("the server does not answer")
}
