//! A client that types lines, as netcat does.

use std::io::{Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream};
use std::time::Instant;

use serde_json::Value;
use socket2::{Domain, SockRef, Socket, Type};

use super::{PATIENCE, schema};

pub struct Client {
    pub stream: TcpStream,
    /// Bytes that have arrived, but that no call has returned yet.
    unread: Vec<u8>,
    /// Everything that has been read.
    pub heard: String,
}

/// Finds a line such as `score: 6` in a reply, and returns its value.
#[track_caller]
pub fn fact(reply: &str, name: &str) -> String {
    let value = reply.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    value.unwrap_or_else(|| panic!("no {name:?} in:\n{reply}")).into()
}

impl Client {
    /// Connects, and reads the first screen.
    pub fn connect(address: SocketAddr) -> Self {
        let mut client = Self::dial(address, address.ip());
        client.reply();
        client
    }

    /// Connects from one of loopback's addresses, and reads nothing.
    pub fn dial(address: SocketAddr, from: IpAddr) -> Self {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::new(from, 0).into()).unwrap();
        socket.connect(&address.into()).unwrap();
        socket.set_tcp_nodelay(true).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self { stream: socket.into(), unread: Vec::new(), heard: String::new() }
    }

    pub fn named(mut self, name: &str) -> Self {
        self.expect(&format!("name {name}"), name);
        self
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.stream.write_all(bytes.as_ref()).unwrap();
    }

    /// Reads up to and including `end`. Returns `None` if the connection ends or falls silent
    /// first.
    pub fn try_until(&mut self, end: &str) -> Option<String> {
        let began = Instant::now();
        loop {
            if let Some(at) =
                self.unread.windows(end.len()).position(|bytes| bytes == end.as_bytes())
            {
                let text =
                    String::from_utf8(self.unread.drain(..at + end.len()).collect()).unwrap();
                self.heard += &text;
                return Some(text);
            }
            assert!(began.elapsed() < PATIENCE, "much came, but no {end:?}");
            let mut buffer = [0; 16 * 1024];
            let count = self.stream.read(&mut buffer).ok().filter(|&count| count > 0)?;
            self.unread.extend(&buffer[..count]);
        }
    }

    /// Reads up to and including `end`, which has to come.
    #[track_caller]
    pub fn until(&mut self, end: &str) -> String {
        let Some(text) = self.try_until(end) else {
            panic!(
                "no {end:?} came, after:\n{}{}",
                self.heard,
                String::from_utf8_lossy(&self.unread)
            );
        };
        text
    }

    /// Reads up to the next prompt.
    #[track_caller]
    pub fn reply(&mut self) -> String {
        self.until("> ")
    }

    /// Sends a line, and returns the reply.
    #[track_caller]
    pub fn say(&mut self, line: &str) -> String {
        self.send(format!("{line}\n"));
        self.reply()
    }

    /// Sends a line, and returns the reply, which has to contain `wanted`.
    #[track_caller]
    pub fn expect(&mut self, line: &str, wanted: &str) -> String {
        let reply = self.say(line);
        assert!(reply.contains(wanted), "{line:?} did not give {wanted:?}, but:\n{reply}");
        reply
    }

    /// Reads on to the next output that contains `wanted`, whether it is a reply or not.
    #[track_caller]
    pub fn hear(&mut self, wanted: &str) -> String {
        loop {
            let output = self.reply();
            if output.contains(wanted) {
                return output;
            }
        }
    }

    /// Reads everything up to the connection's end.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        self.stream.read_to_end(&mut self.unread).unwrap();
        String::from_utf8(std::mem::take(&mut self.unread)).unwrap()
    }

    /// Closes the connection, and returns once the server has noticed.
    pub fn hang_up(mut self) {
        self.stream.shutdown(Shutdown::Write).unwrap();
        self.rest();
    }

    /// Aborts the connection with a TCP reset.
    pub fn reset(self) {
        SockRef::from(&self.stream).set_linger(Some(std::time::Duration::ZERO)).unwrap();
    }

    /// Digs row by row until the game ends, and returns the last reply.
    #[track_caller]
    pub fn dig_out(&mut self, rows: u8, cols: u8) -> String {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| format!("{row} {col}")));
        cells.map(|cell| self.say(&cell)).find(|reply| reply.contains("result: ")).unwrap()
    }

    /// Wins a ranked board that is all treasure, so that its score is known.
    #[track_caller]
    pub fn win_full_board(&mut self, rows: u8, cols: u8) -> String {
        self.expect(&format!("dig {rows} {cols} {}", u16::from(rows) * u16::from(cols)), "digs: 0");
        self.dig_out(rows, cols)
    }

    /// Switches to the JSON view.
    pub fn into_json(mut self) -> Self {
        self.send("view json\n");
        assert_eq!(self.until("\n").trim(), "");
        assert_eq!(self.object()["type"], "reply");
        self
    }

    /// Reads the next message of the JSON view, which has to fit the protocol's schema.
    #[track_caller]
    pub fn object(&mut self) -> Value {
        schema::parse(&self.until("\n"))
    }

    /// Sends a line in the JSON view, and returns its reply. Notices before it are skipped.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> Value {
        self.send(format!("{line}\n"));
        std::iter::repeat_with(|| self.object()).find(|object| object["type"] == "reply").unwrap()
    }
}
