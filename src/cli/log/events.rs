//! Reads a log line by line, in either of its formats, and counts the lines that are not events.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::cli::error::Result;
use crate::log::{Record, text};

pub const BUFFER: usize = 64 << 10;
/// A longer line is passed over. The server's longest, for a game of 10,000 moves, has half a MiB.
const MAX_LINE: u64 = 2 << 20;

pub struct Event<'a> {
    /// The line's place in the log.
    pub number: u64,
    pub json: &'a str,
    pub record: Record<'a>,
}

pub struct Events {
    input: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    /// The JSON of a line that is in the text format.
    converted: String,
    pub count: u64,
    pub passed_over: u64,
}

impl Events {
    pub fn new(input: impl Read + 'static) -> Self {
        // PowerShell's `>` saves UTF-16, with a byte order mark.
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        let input = BufReader::with_capacity(BUFFER, Box::new(decoded) as Box<dyn Read>);
        Self { input, line: Vec::new(), converted: String::new(), count: 0, passed_over: 0 }
    }

    /// Reads a line, which may be no event. `before_waiting` is called if the line has yet to come.
    pub fn next(
        &mut self,
        before_waiting: impl FnOnce() -> io::Result<()>,
    ) -> Result<Option<Option<Event<'_>>>> {
        if !self.input.buffer().contains(&b'\n') {
            before_waiting()?;
        }
        if !self.read_line().map_err(|error| format!("cannot read the log: {error}"))? {
            return Ok(None);
        }
        let mut json = str::from_utf8(self.line.trim_ascii()).unwrap_or_default();
        if json.starts_with(|first: char| first.is_ascii_digit()) {
            self.converted = text::to_json(json).unwrap_or_default();
            json = &self.converted;
        }
        let record = Record::parse(json);
        self.count += u64::from(record.is_some());
        self.passed_over += u64::from(record.is_none());
        Ok(Some(record.map(|record| Event { number: self.count, json, record })))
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
