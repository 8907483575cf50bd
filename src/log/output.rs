//! The thread that writes the log to standard output.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use super::{Cursor, LogRecord, Printer, Recent, json, text};

/// Lines gather for this long, so that one write serves many.
const BATCH_TIME: Duration = Duration::from_millis(5);

pub enum Form {
    Json,
    Text,
    Sentences(Printer),
}

pub struct Output {
    recent: Arc<Recent>,
    /// The lines that could not be written, and are not yet reported in the log itself.
    lost: AtomicU64,
}

impl Output {
    pub fn start(
        recent: Arc<Recent>,
        form: Form,
        out: impl Write + Send + 'static,
    ) -> io::Result<Arc<Self>> {
        let output = Arc::new(Self { recent, lost: AtomicU64::new(0) });
        let writer = output.clone();
        std::thread::Builder::new().name("log".into()).spawn(move || writer.write(form, out))?;
        Ok(output)
    }

    pub fn flush(&self, timeout: Duration) -> u64 {
        let missed = self.recent.wait_until_written(timeout) + self.lost.load(Ordering::Relaxed);
        if missed > 0 {
            warn_without_waiting(format!("the log's reader missed {missed} lines"));
        }
        missed
    }

    fn write(&self, mut form: Form, mut out: impl Write) {
        let (mut cursor, mut has_warned) = (Cursor::default(), false);
        loop {
            self.recent.wait_for_lines_after(cursor);
            let end = self.recent.end();
            while cursor < end {
                if let Err(error) = self.write_chunk(&mut cursor, &mut form, &mut out)
                    && !std::mem::replace(&mut has_warned, true)
                {
                    warn_without_waiting(format!(
                        "cannot write the log ({error}). Its lines are dropped"
                    ));
                }
                self.recent.note_written(cursor);
            }
            std::thread::sleep(BATCH_TIME);
        }
    }

    fn write_chunk(
        &self,
        cursor: &mut Cursor,
        form: &mut Form,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let start = *cursor;
        let mut lines = self.recent.read(cursor);
        let lost = self.lost.load(Ordering::Relaxed);
        if lost > 0 {
            json::dropped(lost, SystemTime::now(), &mut lines);
        }
        let written = out.write_all(form.convert(lines).as_bytes()).and_then(|()| out.flush());
        let lost = if written.is_ok() { 0 } else { lost + cursor.lines_since(start) };
        self.lost.store(lost, Ordering::Relaxed);
        written
    }
}

impl Form {
    fn convert(&mut self, lines: String) -> String {
        let mut converted = String::new();
        let records = lines.lines().filter_map(LogRecord::parse);
        match self {
            Self::Json => return lines,
            Self::Text => records.for_each(|record| text::write(&record, &mut converted)),
            Self::Sentences(printer) => {
                records.for_each(|record| printer.write(&record, &mut converted))
            }
        }
        converted
    }
}

/// Warns from a thread of its own, since standard error may be the same stalled pipe as the log.
fn warn_without_waiting(warning: String) {
    let (told, was_told) = std::sync::mpsc::channel();
    let tell = move || {
        io::stderr().write_all(format!("warning: {warning}\n").as_bytes()).ok();
        told.send(())
    };
    if std::thread::Builder::new().spawn(tell).is_ok() {
        was_told.recv_timeout(Duration::from_millis(100)).ok();
    }
}
