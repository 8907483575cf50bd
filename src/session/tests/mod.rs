//! Each activity through a session, with no socket, on made-up time.

mod challenges;
mod clock;
mod costs;
mod disk;
mod duellist;
mod ended;
mod homework;
mod identity;
mod learning;
mod newcomers;
mod own_boards;
mod passes;
mod privacy;
mod racer;
mod rankings;
mod registering;
mod rooms;
mod rulings;
mod screen;
mod series;
mod shares;
mod simulation;
mod skill;
mod solo;
mod spectator;
mod study;
mod term;
mod tournaments;

use std::net::SocketAddr;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use super::handlers::page_size;
use super::*;
use crate::coach::{self, Cancel, Level, Position};
use crate::game::{Deal, Move};
use crate::hall::Hall;
use crate::ids::PlayerId;
use crate::locale::Lang;
use crate::matches::duel::Duel;
use crate::players::{Class, Key, Name};
use crate::store::{Enrolment, Pupil, Store, StoredState, data_file};
use crate::testing::{DAWN, TOKEN, hall_on, peer};
use crate::time::Timestamp;
use crate::view::error::*;
use crate::view::event::*;
use crate::view::protocol::ToldCost;
use crate::view::state::*;
use crate::view::text::{Describe, Digger, Writer};

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;

/// A server without its listeners, and the seconds by which its date is off.
#[derive(Clone)]
struct Club(Arc<Directory>, Arc<AtomicI64>);

impl Club {
    fn open() -> Self {
        Self::seeded(0)
    }

    /// The coach's threads need real time, so a test that uses this must not pause it.
    fn assessing(self) -> Self {
        self.0.hall.start_assessing();
        self
    }

    fn seeded(seed: u64) -> Self {
        Self::with(Store::in_memory(0).unwrap(), DAWN, seed)
    }

    fn at(now: Timestamp) -> Self {
        Self::on(Store::in_memory(0).unwrap(), now)
    }

    fn on(store: (Store, StoredState), now: Timestamp) -> Self {
        Self::with(store, now, now.0)
    }

    fn with(store: (Store, StoredState), now: Timestamp, seed: u64) -> Self {
        let offset = Arc::new(AtomicI64::new(0));
        Self(Directory::new(hall_on(store, now, offset.clone(), seed)), offset)
    }

    /// As [`wait_seconds`], but the background tasks do not run for each second in between.
    async fn skip(&self, seconds: u64) {
        self.shift_date(seconds as i64 - 1);
        self.hall().clock().skip(Duration::from_secs(seconds - 1));
        wait_seconds(1).await;
    }

    /// Changes the date alone, as a machine's sleep or a clock that is set does.
    fn shift_date(&self, seconds: i64) {
        self.1.fetch_add(seconds, Ordering::Relaxed);
    }

    async fn member(&self, name: &str) -> (TestSession, Key) {
        let mut session = self.guest();
        let key = Key::read(&fact(&session.say(&format!("register {name}")).await, "key"));
        (session, key.unwrap())
    }

    /// Starts a server on the folder, as after a crash of any that has run there.
    fn in_folder(folder: &tempfile::TempDir, now: Timestamp) -> Self {
        Self::on(Store::open(&data_file(folder.path()), 0).unwrap(), now)
    }

    async fn crash(&self) {
        wait_seconds(1).await;
        drop(self.hall().lifeline());
    }

    async fn enrol(&self, enrolment: Enrolment) {
        let changes = enrol(&enrolment, &self.0).await.unwrap().unwrap();
        assert!(self.hall().journal.wait(self.hall().journal.write(changes)).await);
    }

    async fn add_pupil(&self, name: &str, class: &str) -> Key {
        let key = self.hall().dice().roll(Key::random);
        let pupil = Pupil {
            name: Name::trusted(name),
            full_name: None,
            key: key.hash(),
            is_program: false,
        };
        self.enrol(Enrolment::Add(Class::trusted(class), vec![pupil])).await;
        key
    }

    async fn pupil(&self, name: &str, class: &str) -> TestSession {
        self.log_in(self.add_pupil(name, class).await).await.0
    }

    /// Returns the homework's code.
    async fn set_homework(&self, words: &str) -> String {
        fact(&self.desk(&format!("challenge {words}")).await, "challenge code")
    }

    fn hall(&self) -> &Hall {
        &self.0.hall
    }

    fn guest(&self) -> TestSession {
        self.guest_at(peer(1))
    }

    fn guest_at(&self, peer: SocketAddr) -> TestSession {
        let client = crate::testing::client(self.hall(), peer);
        let mut session = Session::new(self.0.clone(), client, Preferences::new(Lang::English));
        session.greet();
        TestSession(session)
    }

    async fn player(&self, name: &str) -> (TestSession, Key) {
        let mut session = self.guest();
        session.expect(&format!("name {name}"), name).await;
        let key = session.take_key().await;
        (session, key)
    }

    /// Also returns what the player is told.
    async fn log_in(&self, key: Key) -> (TestSession, String) {
        let mut session = self.guest();
        let told = session.expect(&format!("login {key}"), "Welcome back").await;
        (session, told)
    }

    async fn host(&self) -> TestSession {
        let mut host = self.guest();
        host.expect(&format!("admin {TOKEN}"), "host's rights").await;
        host
    }

    async fn desk(&self, line: &str) -> String {
        in_words(&run_host_command(&self.0, (peer(2), Lang::English), line, true).await.0)
    }

    /// Lets the disk catch up, and absent players leave memory.
    async fn forget_the_absent(&self) {
        wait_seconds(1).await;
        drop(self.guest());
    }
}

/// A session whose replies come as English text.
struct TestSession(Session);

impl TestSession {
    fn view_state(&self) -> &ViewState {
        self.0.view_state()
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

    /// Wins a ranked game on one row that is all treasure.
    async fn win(&mut self, cols: usize) -> String {
        let mut reply = self.say(&format!("dig 1 {cols} {cols}")).await;
        for col in 0..cols {
            reply = self.say(&format!("0 {col}")).await;
        }
        reply
    }

    /// Plays the game in progress to its end, as a bot of this level would. Returns the last reply.
    async fn finish(&mut self, level: Level) -> String {
        let mut reply = String::new();
        while self.view_state().prompt == Prompt::Dig {
            let seen = self.view_state().board.clone().unwrap();
            let play = coach::bot_move(
                level,
                &Position::new(&seen),
                seen.score().into(),
                &Cancel::default(),
            );
            let Some(Move::Dig(cell)) = play else { panic!("no dig") };
            reply = self.say(&cell.to_string()).await;
        }
        reply
    }

    /// Makes the view a live one, which is told each cost as soon as it is stored.
    async fn live(mut self) -> Self {
        self.say("view json").await;
        self
    }

    /// Waits until a live view is told a game's cost.
    async fn next_cost(&mut self) -> ToldCost {
        loop {
            self.0.client().clone().woken().await;
            for event in self.0.notice().await.events {
                if let Event::Score(ScoreEvent::Cost(told)) = event {
                    return *told;
                }
            }
        }
    }

    /// Reads the deal of the game in progress from the disk. No player could know it.
    async fn deal(&self) -> Deal {
        let (hall, id) = (&self.0.directory.hall, self.view_state().game_id);
        hall.journal.wait(hall.journal.receipt()).await;
        hall.store.read(move |database| database.open_deal(id)).await.unwrap()
    }

    /// Returns what the player is told unasked.
    async fn hear(&mut self) -> String {
        in_words(&self.0.notice().await)
    }

    async fn take_key(&mut self) -> Key {
        Key::read(&fact(&self.say("key").await, "key")).unwrap()
    }

    fn code(&self) -> String {
        self.view_state().resume_code.unwrap().to_string()
    }
}

fn in_words(reply: &Reply) -> String {
    Writer::collect(Lang::English, |writer| {
        for event in &reply.events {
            match event {
                Event::Game(GameEvent::Board(seen)) => writer.facts(seen),
                _ => event.describe(writer),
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

async fn wait_seconds(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds)).await;
}
