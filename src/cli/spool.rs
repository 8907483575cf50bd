//! Standard output that does not make its writer wait. What a slow reader has not taken waits in a
//! temporary file, so memory stays flat.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::JoinHandle;

use parking_lot::Mutex;

use crate::store::private_file;

/// This many writes can wait in memory. The callers buffer, so each has about [`CHUNK`] bytes.
const IN_MEMORY: usize = 64;
const CHUNK: u64 = 8 * 1024;

/// The thread that prints starts at the first write.
#[derive(Clone, Default)]
pub struct Spool(Arc<Mutex<Option<Printer>>>);

impl Spool {
    /// Waits until all is printed.
    pub fn finish(self) -> io::Result<()> {
        let Some(mut printer) = self.0.lock().take() else { return Ok(()) };
        let sent = printer.catch_up();
        drop(printer.queue);
        printer.thread.join().expect("it only writes").and(sent)
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().get_or_insert_with(Printer::start).add(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Printer {
    queue: SyncSender<Vec<u8>>,
    thread: JoinHandle<io::Result<()>>,
    /// The output that has not fitted in the queue, with its length.
    backlog: Option<(File, u64)>,
}

impl Printer {
    fn start() -> Self {
        let (queue, chunks) = sync_channel::<Vec<u8>>(IN_MEMORY);
        let thread = std::thread::spawn(move || {
            let mut out = io::stdout();
            chunks.iter().try_for_each(|chunk| out.write_all(&chunk))?;
            out.flush()
        });
        Self { queue, thread, backlog: None }
    }

    fn add(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.thread.is_finished() {
            return Err(ErrorKind::BrokenPipe.into());
        } else if self.backlog.is_none() {
            match self.queue.try_send(bytes.into()) {
                Err(TrySendError::Full(_)) => self.backlog = temporary_file().ok().zip(Some(0)),
                sent => return sent.or(Err(ErrorKind::BrokenPipe.into())),
            }
        }
        if let Some((file, length)) = &mut self.backlog
            && file.write_all(bytes).is_ok()
        {
            *length += bytes.len() as u64;
            return Ok(());
        }
        // With no room on the disk, all that is left is to wait for the reader.
        self.catch_up()?;
        self.send(bytes.into())
    }

    fn catch_up(&mut self) -> io::Result<()> {
        let Some((mut file, length)) = self.backlog.take() else { return Ok(()) };
        file.rewind()?;
        let mut rest = file.take(length);
        loop {
            let mut chunk = Vec::new();
            if (&mut rest).take(CHUNK).read_to_end(&mut chunk)? == 0 {
                return Ok(());
            }
            self.send(chunk)?;
        }
    }

    fn send(&self, chunk: Vec<u8>) -> io::Result<()> {
        self.queue.send(chunk).or(Err(ErrorKind::BrokenPipe.into()))
    }
}

/// Makes a file and unlinks it at once, so that nothing is left however the process ends.
fn temporary_file() -> io::Result<File> {
    let path = std::env::temp_dir().join(format!("treasured-{:016x}", rand::random::<u64>()));
    let file = private_file().read(true).create_new(true).open(&path)?;
    fs::remove_file(path).map(|()| file)
}
