//! A terminal emulator on a byte stream: what a player would see.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use super::PATIENCE;

pub struct Terminal {
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
    /// Every byte that has been shown.
    pub bytes: Vec<u8>,
}

impl Terminal {
    pub fn new(mut output: impl Read + Send + 'static, keyboard: impl Write + 'static) -> Self {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 16 * 1024];
            while let Ok(count @ 1..) = output.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self { keyboard: Box::new(keyboard), output: receiver, emulator, bytes: Vec::new() }
    }

    /// Connects as `stty raw -echo; nc` would, and opens the screen view.
    pub fn on_screen(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let mut terminal = Self::new(stream.try_clone().unwrap(), stream);
        terminal.press("view plain\rview screen\r", "↑↓ choose");
        terminal
    }

    /// Tells the server of a new size, as telnet does.
    pub fn resize(&mut self, cols: u8, rows: u8) {
        let [width, height] = [cols, rows].map(|it| u16::from(it).try_into().unwrap());
        self.emulator.screen_mut().set_size(height, width);
        self.type_in([255, 250, 31, 0, cols, 0, rows, 255, 240]);
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn type_in(&mut self, keys: impl AsRef<[u8]>) {
        self.keyboard.write_all(keys.as_ref()).unwrap();
    }

    /// Types `keys`, and waits until the screen shows `wanted`.
    #[track_caller]
    pub fn press(&mut self, keys: impl AsRef<[u8]>, wanted: &str) -> String {
        self.type_in(keys);
        self.see(wanted)
    }

    /// Waits until `wanted` is there, and any frame has been drawn to its end. On the full screen, any
    /// run of spaces counts as one, also in the text that this returns.
    #[track_caller]
    pub fn see(&mut self, wanted: &str) -> String {
        let text = |screen: &vt100::Screen| match screen.alternate_screen() {
            true => {
                let rows = screen.rows(0, screen.size().1.get());
                rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ") + "\n").collect()
            }
            false => screen.contents(),
        };
        self.wait(wanted, |screen| !screen.hide_cursor() && text(screen).contains(wanted));
        text(self.emulator.screen())
    }

    /// Clicks the last place on the screen that has this text.
    #[track_caller]
    pub fn click(&mut self, text: &str, wanted: &str) -> String {
        self.see(text);
        let rows = Vec::from_iter(self.emulator.screen().rows(0, u16::MAX));
        let place =
            |(y, row): (usize, &String)| Some((row[..row.rfind(text)?].chars().count() + 1, y + 1));
        let (x, y) = rows.iter().enumerate().rev().find_map(place).unwrap();
        self.press(format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"), wanted)
    }

    /// Feeds the emulator until the condition `holds`. `what` names it in a failure.
    #[track_caller]
    pub fn wait(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) {
        // The time limit is for the whole wait and not for each read, since a race's clock keeps
        // bytes coming.
        let began = Instant::now();
        while !holds(self.emulator.screen()) {
            let patience = PATIENCE.saturating_sub(began.elapsed());
            let Ok(bytes) = self.output.recv_timeout(patience) else {
                panic!("waited in vain for {what:?} on:\n{}", self.text());
            };
            self.emulator.process(&bytes);
            self.bytes.extend(bytes);
        }
    }

    /// Waits for `last_words`, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn see_restored(&mut self, last_words: &str) {
        self.see(last_words);
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
