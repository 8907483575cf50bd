//! Tells the user what the server's events mean for their program.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::Value;

use super::text;
use crate::bot::program::printable;
use crate::stderr::tell;

#[derive(Default)]
pub struct Narrator {
    /// The text of each kind of event of which only the latest matters.
    summary: BTreeMap<String, String>,
    /// A bot that gives a race up joins its room again, which is no news.
    has_joined: bool,
}

impl Narrator {
    pub fn hear(&mut self, event: &Value) {
        let name = text(&event["event"]);
        let words = || {
            let lines = event["text"].as_str().unwrap_or_default().lines();
            Vec::from_iter(lines.map(printable)).join("\n")
        };
        match &*name {
            "standing" | "rating" | "challenge_standings" => {
                drop(self.summary.insert(name, words()))
            }
            "place" | "overall" | "tournament_ended" | "series_finished" => print(&words()),
            "announcement" | "put_out" | "room_closed" | "duel_closed" | "try_expired" => {
                tell(&words())
            }
            "joined" if !std::mem::replace(&mut self.has_joined, true) => {
                tell("Joined the room. The bot plays each of its races, until the series ends.")
            }
            "tournament_joined" => tell("Joined the tournament. The bot plays it to its end."),
            "seeking_duel" => tell("Waiting for an opponent."),
            "invitation_sent" => tell(&format!("Waiting for {}.", text(&event["name"]))),
            _ => {}
        }
    }

    pub fn sum_up(&self) {
        self.summary.values().for_each(|words| print(words));
    }
}

/// Prints a result. Nobody may be reading it, which is no reason to stop playing.
pub fn print(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}
