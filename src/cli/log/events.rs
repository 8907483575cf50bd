//! Reads a log line by line, in either of its formats, and counts the lines that are not events.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::cli::error::Result;
use crate::log::{LogRecord, text};

pub const BUFFER: usize = 64 << 10;
/// A longer line is passed over. The server's longest, for a game of 10,000 moves, has half a MiB.
const MAX_LINE: u64 = 2 << 20;

pub struct Event<'a> {
    /// The event's place in the log, counted from 1.
    pub number: u64,
    pub json: &'a str,
    pub record: LogRecord<'a>,
}

pub struct Events {
    input: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    /// A line that lacks this text is passed over unread.
    required: &'static str,
    pub count: u64,
    pub passed_over: u64,
}

impl Events {
    pub fn new(input: impl Read + 'static) -> Self {
        // PowerShell's `>` saves UTF-16, with a byte order mark.
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        let input = BufReader::with_capacity(BUFFER, Box::new(decoded) as Box<dyn Read>);
        Self { input, line: Vec::new(), required: "", count: 0, passed_over: 0 }
    }

    pub fn only_with(self, required: &'static str) -> Self {
        Self { required, ..self }
    }

    /// Hands each event to `take`. What that has written to `out` is flushed before a wait for more.
    pub fn for_each<W: Write>(
        &mut self,
        out: &mut W,
        mut take: impl FnMut(&Event<'_>, &mut W) -> io::Result<()>,
    ) -> Result {
        while self.read_line().map_err(|error| format!("cannot read the log: {error}"))? {
            let line = str::from_utf8(self.line.trim_ascii()).ok();
            let json = line.filter(|line| line.contains(self.required)).and_then(as_json);
            match json.as_deref().and_then(|json| Some((json, LogRecord::parse(json)?))) {
                Some((json, record)) => {
                    self.count += 1;
                    take(&Event { number: self.count, json, record }, out)?;
                }
                None => self.passed_over += 1,
            }
            if !self.input.buffer().contains(&b'\n') {
                out.flush()?;
            }
        }
        Ok(())
    }

    /// Returns false at the end. A line that is too long is read as an empty one.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        let length = (&mut self.input).take(MAX_LINE).read_until(b'\n', &mut self.line)?;
        if length as u64 == MAX_LINE && !self.line.ends_with(b"\n") {
            self.line.clear();
            self.input.skip_until(b'\n')?;
        }
        Ok(length > 0)
    }
}

/// A line of the text format begins with its date.
fn as_json(line: &str) -> Option<Cow<'_, str>> {
    let is_text = line.starts_with(|first: char| first.is_ascii_digit());
    if is_text { text::to_json(line).map(Cow::Owned) } else { Some(line.into()) }
}
