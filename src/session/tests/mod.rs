//! Each activity through a session, with no socket, on made-up time.

mod disk;
mod ended;
mod identity;
mod racer;
mod simulation;
mod solo;
mod spectator;

use std::time::Duration;

use super::*;
use crate::command::Lang;
use crate::hall::Hall;
use crate::players::Key;
use crate::store::Store;
use crate::testing::{DAWN, TOKEN, hall, hall_on, peer};
use crate::view::text::Writer;

/// A server without its listeners.
#[derive(Clone)]
struct Club(Arc<Directory>);

impl Club {
    fn open() -> Self {
        Self(Directory::new(hall()))
    }

    fn hall(&self) -> &Hall {
        &self.0.hall
    }

    fn guest(&self) -> Visitor {
        let seat = self.hall().admit(peer(1)).unwrap();
        let mut session = Session::new(self.0.clone(), seat, Preferences::new(Lang::English));
        session.greet();
        Visitor(session)
    }

    async fn player(&self, name: &str) -> (Visitor, Key) {
        let mut visitor = self.guest();
        visitor.expect(&format!("name {name}"), name).await;
        let key = visitor.take_key().await;
        (visitor, key)
    }

    /// Also returns what the player is told.
    async fn log_in(&self, key: Key) -> (Visitor, String) {
        let mut visitor = self.guest();
        let told = visitor.expect(&format!("login {key}"), "Welcome back").await;
        (visitor, told)
    }

    async fn host(&self) -> Visitor {
        let mut host = self.guest();
        host.expect(&format!("admin {TOKEN}"), "host's rights").await;
        host
    }

    /// Lets the disk catch up, and absent players leave memory.
    async fn forget_the_absent(&self) {
        pass(1).await;
        drop(self.guest());
    }
}

struct Visitor(Session);

impl Visitor {
    fn scene(&self) -> &Scene {
        self.0.scene()
    }

    async fn say(&mut self, line: &str) -> String {
        in_words(&self.0.say(line).await)
    }

    async fn expect(&mut self, line: &str, wanted: &str) -> String {
        let reply = self.say(line).await;
        assert!(reply.contains(wanted), "{line:?} did not give {wanted:?}, but:\n{reply}");
        reply
    }

    async fn play(&mut self, lines: &[&str]) -> String {
        let mut reply = String::new();
        for line in lines {
            reply = self.say(line).await;
        }
        reply
    }

    /// What has come unasked.
    async fn hear(&mut self) -> String {
        in_words(&self.0.notice().await)
    }

    async fn take_key(&mut self) -> Key {
        Key::read(&fact(&self.say("key").await, "key")).unwrap()
    }

    fn code(&self) -> String {
        self.scene().resume_code.unwrap().to_string()
    }
}

fn in_words(reply: &Reply) -> String {
    Writer::collect(Lang::English, |writer| {
        for event in &reply.events {
            match event {
                Event::Board(seen) => writer.facts(seen),
                _ => writer.event(event),
            }
        }
        writer.prompt(reply.prompt);
    })
}

#[track_caller]
fn fact(reply: &str, name: &str) -> String {
    let value = reply.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    value.unwrap_or_else(|| panic!("no {name:?} in:\n{reply}")).into()
}

#[track_caller]
fn assert_has(text: &str, wanted: &[&str]) {
    assert!(wanted.iter().all(|part| text.contains(part)), "not all of {wanted:?} in:\n{text}");
}

async fn pass(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds)).await;
}
