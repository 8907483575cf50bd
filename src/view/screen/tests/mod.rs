//! The screen as a terminal emulator shows it, with a real session behind it, on made-up time.

mod command_line;
mod company;
mod newcomer;
mod slips;
mod top;
mod tour;
mod updates;

use std::sync::Arc;
use std::time::Duration;

use bytes::BytesMut;
use futures_util::FutureExt;
use tokio::time::{Instant, sleep};
use tokio_util::codec::Decoder;

use crate::game::Cell;
use crate::hall::{Client, Hall};
use crate::locale::Lang;
use crate::net::codec::{Abilities, Input, LineCodec};
use crate::session::{Answer, Directory, Session};
use crate::testing::{client, hall, peer};
use crate::view::reply::Reply;
use crate::view::state::Preferences;
use crate::view::terminal::{Key, Size};
use crate::view::{Display, Entered};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const ESC: &str = "\x1b";
const ENTER: &str = "\r";
const TAB: &str = "\t";

fn server() -> Arc<Directory> {
    Directory::new(hall())
}

/// Waits for the disk or the coach. Made-up time would race ahead while the coach thinks on its own
/// threads, so here it passes only while the journal needs it to.
async fn patiently<T>(hall: &Hall, work: impl Future<Output = T>) -> T {
    let hold_time = async {
        loop {
            hall.journal.stored(hall.journal.receipt()).await;
            let pause = || std::thread::sleep(Duration::from_micros(200));
            tokio::task::spawn_blocking(pause).await.unwrap();
        }
    };
    tokio::select! {
        biased;
        result = work => result,
        never = hold_time => never,
    }
}

/// A player in the plain view, who keeps the player on the screen company.
struct Other(Session, Arc<Hall>);

impl Other {
    async fn named(server: &Arc<Directory>, name: &str) -> Self {
        let client = client(&server.hall, peer(2));
        let mut other = Self(
            Session::new(server.clone(), client, Preferences::new(Lang::English)),
            server.hall.clone(),
        );
        other.say(&format!("name {name}")).await;
        other
    }

    async fn say(&mut self, line: &str) -> Reply {
        let reply = patiently(&self.1, self.0.say(line)).await;
        assert!(!reply.has_error(), "{line}: {:?}", reply.events.last());
        reply
    }

    async fn open_race(&mut self, game: &str) -> String {
        self.say(&format!("race {game}")).await;
        self.0.view_state().race.as_ref().unwrap().standings.code.to_string()
    }

    /// Digs cell after cell until the game is over.
    async fn dig_out(&mut self) {
        let grid = self.0.view_state().board.as_ref().unwrap().grid();
        for Cell { row, col } in grid.cells() {
            if self.0.view_state().prompt.is_to_move() {
                patiently(&self.1, self.0.say(&format!("{row} {col}"))).await;
            }
        }
    }
}

/// A player on the screen. This does what a connection does, without its socket and its limits.
struct Viewer {
    hall: Arc<Hall>,
    session: Session,
    client: Arc<Client>,
    codec: LineCodec,
    display: Display,
    emulator: vt100::Parser,
    /// All that was sent since the last keys.
    sent: String,
}

impl Viewer {
    async fn new(server: &Arc<Directory>) -> Self {
        Self::with(server, Size::default(), Lang::English, Abilities::default()).await
    }

    async fn with(server: &Arc<Directory>, size: Size, lang: Lang, abilities: Abilities) -> Self {
        let client = client(&server.hall, peer(1));
        let mut viewer = Self {
            hall: server.hall.clone(),
            session: Session::new(server.clone(), client.clone(), Preferences::new(lang)),
            client,
            codec: LineCodec::for_pty(size, abilities),
            display: Display::default(),
            emulator: emulator(size),
            sent: String::new(),
        };
        viewer.codec.set_screen(true);
        let greeting = viewer.session.open_screen();
        viewer.show(&greeting);
        viewer.catch_up().await;
        viewer
    }

    /// Presses keys at a person's pace, so that none is taken for a held key.
    async fn press(&mut self, keys: &str) -> &mut Self {
        // `advance` would jump over a commit under way, and the disk would seem to hang.
        sleep(Duration::from_secs(1)).await;
        self.press_at_once(keys).await
    }

    async fn press_at_once(&mut self, keys: &str) -> &mut Self {
        self.sent.clear();
        let mut bytes = BytesMut::from(keys);
        while let Some(input) = self.codec.decode(&mut bytes).unwrap() {
            if let Some(answer) = self.handle(input) {
                let reply = patiently(&self.hall, self.session.whole(answer)).await;
                self.show(&reply);
            }
            self.load().await;
        }
        self.catch_up().await;
        self
    }

    fn handle(&mut self, input: Input) -> Option<Answer> {
        let (state, now) = (self.session.view_state(), Instant::now().into_std());
        let is_pasting = self.codec.terminal_state().is_pasting;
        let command = match input {
            Input::Line(mut line) => {
                let terminal = self.codec.terminal_state();
                match self.display.enter(&mut line, state, terminal, now, &mut String::new()) {
                    Entered::Line => return Some(self.session.hear(&line)),
                    Entered::Command(command) => Some(command),
                    Entered::Nothing => None,
                }
            }
            Input::Key(key) => self.display.handle_key(key, state, self.codec.editor(), now),
            Input::Edited => self.display.edited(state, self.codec.editor(), is_pasting, || now),
            Input::Wait(_) => {
                self.codec.time_out();
                None
            }
            _ => None,
        };
        Some(self.session.obey(command?))
    }

    fn show(&mut self, reply: &Reply) {
        let terminal = self.codec.terminal_state();
        self.display.reply(reply, self.session.view_state(), terminal, &mut String::new());
    }

    async fn load(&mut self) {
        while let Some(command) = self.display.next_request(|| Instant::now().into_std()) {
            let answer = self.session.obey(command);
            let reply = patiently(&self.hall, self.session.whole(answer)).await;
            self.display.requested(&reply, self.session.view_state());
        }
    }

    /// Lets a second pass, and shows what has happened in it.
    async fn wait(&mut self) -> &mut Self {
        self.sent.clear();
        sleep(Duration::from_secs(1)).await;
        self.catch_up().await;
        self
    }

    async fn catch_up(&mut self) {
        if self.client.woken().now_or_never().is_some() {
            let reply = patiently(&self.hall, self.session.notice()).await;
            self.show(&reply);
        }
        self.display.refresh(self.session.view_state(), Instant::now().into_std());
        self.load().await;
        self.draw();
    }

    fn draw(&mut self) {
        let mut out = String::new();
        self.display.draw(self.session.view_state(), self.codec.terminal_state(), &mut out);
        self.emulator.process(out.as_bytes());
        self.sent += &out;
    }

    fn resize(&mut self, size: Size) {
        self.codec.resize(size);
        self.display.resize(size, self.session.view_state());
        self.emulator.screen_mut().set_size(nonzero(size.rows), nonzero(size.cols));
        self.draw();
    }

    fn lines(&self) -> Vec<String> {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned()).collect()
    }

    fn text(&self) -> String {
        self.lines().join("\n")
    }

    /// Whether the screen has this text, with any run of spaces counted as one.
    fn shows(&self, wanted: &str) -> bool {
        self.lines()
            .iter()
            .any(|line| Vec::from_iter(line.split_whitespace()).join(" ").contains(wanted))
    }

    #[track_caller]
    fn see(&mut self, wanted: &str) -> &mut Self {
        assert!(self.shows(wanted), "no {wanted:?} on:\n{}", self.text());
        self
    }

    /// The column and the row at which the text begins, for the last time.
    #[track_caller]
    fn find(&self, wanted: &str) -> (usize, usize) {
        let place = |(row, line): (usize, &String)| {
            Some((usize::from(super::ui::width_of(&line[..line.rfind(wanted)?])), row))
        };
        let found = self.lines().iter().enumerate().rev().find_map(place);
        found.unwrap_or_else(|| panic!("no {wanted:?} on:\n{}", self.text()))
    }

    async fn click(&mut self, wanted: &str) -> &mut Self {
        self.press(&click_at(self.find(wanted))).await
    }

    /// Where a cell of the board is, by the numbers at the board's top and left.
    fn place_of(&self, Cell { row, col }: Cell) -> (usize, usize) {
        let lines = self.lines();
        let words = |line: &str| {
            Vec::from_iter(line.split([' ', '│']).filter(|it| !it.is_empty()).map(String::from))
        };
        let top = lines
            .iter()
            .position(|line| words(line).starts_with(&["0".into(), "1".into()]))
            .unwrap();
        let x = lines[top][..lines[top].find(&format!(" {col}")).unwrap()].chars().count() + 1;
        let y =
            (top + 1..lines.len()).find(|&y| words(&lines[y]).first() == Some(&row.to_string()));
        (x, y.unwrap())
    }

    /// Digs cell after cell, by typing, until the game is over.
    async fn dig_out(&mut self) -> &mut Self {
        let grid = self.session.view_state().board.as_ref().unwrap().grid();
        for Cell { row, col } in grid.cells() {
            if self.session.view_state().prompt.is_to_move() {
                self.press_at_once(&format!("{row} {col}\r")).await;
            }
        }
        self
    }

    /// Each cell with its look, and where the cursor is.
    fn picture(&self) -> String {
        self.emulator.screen().contents_formatted()
    }

    /// Checks that all the updates so far have added up to what a redraw shows.
    #[track_caller]
    fn check_against_a_redraw(&mut self) {
        let (patched, text) = (self.picture(), self.text());
        self.emulator = emulator(self.codec.terminal_state().size);
        self.handle(Input::Key(Key::Redraw));
        self.draw();
        assert!(patched == self.picture(), "patched:\n{text}\nredrawn:\n{}", self.text());
        let screen = self.emulator.screen();
        assert!((0..screen.size().0.get()).all(|row| !screen.row_wrapped(row)), "{text}");
    }
}

fn emulator(size: Size) -> vt100::Parser {
    vt100::Parser::new(nonzero(size.rows), nonzero(size.cols), 0)
}

fn nonzero(number: u16) -> std::num::NonZeroU16 {
    number.try_into().unwrap()
}

/// A press and a release of the left button.
fn click_at((x, y): (usize, usize)) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)
}
