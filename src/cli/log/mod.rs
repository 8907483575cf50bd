//! The log: one event a line on standard output, which never makes a game wait.

mod filter;
mod format;
mod spans;
mod terminal;

use std::backtrace::Backtrace;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use parking_lot::{Condvar, Mutex};
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use crate::server::Settings;
use crate::time::{Calendar, Timestamp};
use spans::WrittenFields;

const PANIC_TARGET: &str = "panic";
/// A stalled reader can fall this many bytes behind before lines are dropped.
const MAX_BUFFERED: usize = 4 << 20;
/// Most lines fit in this many bytes.
const USUAL_LINE: usize = 320;
/// Lines gather for this long, so that one write serves many.
const BATCH_TIME: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Log {
    form: Form,
    shared: Arc<Shared>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
    Terminal { calendar: Calendar, has_color: bool },
}

impl Form {
    fn from_settings(settings: &Settings) -> Self {
        let var = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
        let has_color = var("NO_COLOR").is_none() && var("TERM").is_none_or(|term| term != "dumb");
        match settings.calendar().filter(|_| io::stdout().is_terminal()) {
            _ if settings.log_as_json => Self::Json,
            Some(calendar) => Self::Terminal { calendar, has_color },
            None => Self::Text,
        }
    }
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    has_work: Condvar,
    is_done: Condvar,
}

#[derive(Default)]
struct State {
    lines: String,
    /// Lines that were lost, and not yet reported in the log itself.
    dropped: usize,
    writing: bool,
}

impl Log {
    /// Makes this the log of the whole process, panics included.
    pub fn install(settings: &Settings) -> io::Result<Self> {
        let log = Self::start(Form::from_settings(settings), io::stdout())?;
        let rust_log = std::env::var_os("RUST_LOG").unwrap_or_default();
        let (filter, complaints) = filter::read(&rust_log.to_string_lossy(), settings.log_moves);
        for complaint in complaints {
            super::tell(&format!("warning: {complaint}"));
        }
        tracing::subscriber::set_global_default(
            tracing_subscriber::registry().with(log.clone()).with(filter),
        )
        .map_err(io::Error::other)?;
        std::panic::set_hook(Box::new(|panic| {
            let backtrace = Backtrace::force_capture();
            tracing::error!(target: PANIC_TARGET, event = "panic", error = %panic, %backtrace);
        }));
        Ok(log)
    }

    pub fn start(form: Form, out: impl Write + Send + 'static) -> io::Result<Self> {
        let log = Self { form, shared: Arc::default() };
        let writer = log.clone();
        std::thread::Builder::new().name("log".into()).spawn(move || writer.keep_writing(out))?;
        Ok(log)
    }

    /// Waits for the reader to take what is left, and says on standard error what it has not.
    pub fn flush(&self, timeout: Duration) -> usize {
        let mut state = self.shared.state.lock();
        let is_busy = |state: &mut State| state.writing || !state.lines.is_empty();
        self.shared.is_done.wait_while_for(&mut state, is_busy, timeout);
        let lost = state.dropped + state.lines.lines().count() + usize::from(state.writing);
        drop(state);
        if lost > 0 {
            warn_without_waiting(format!("warning: the log's reader missed {lost} lines or more"));
        }
        lost
    }

    fn keep_writing(&self, mut out: impl Write) {
        let (mut batch, mut has_warned) = (String::new(), false);
        loop {
            let mut state = self.shared.state.lock();
            self.shared.has_work.wait_while(&mut state, |state| state.lines.is_empty());
            std::mem::swap(&mut state.lines, &mut batch);
            let dropped = std::mem::take(&mut state.dropped);
            state.writing = true;
            drop(state);

            let length = batch.len();
            if dropped > 0 {
                format::dropped(dropped, self.form == Form::Json, SystemTime::now(), &mut batch);
            }
            let written = out.write_all(batch.as_bytes()).and_then(|()| out.flush());
            if let Err(error) = &written
                && !std::mem::replace(&mut has_warned, true)
            {
                warn_without_waiting(format!(
                    "warning: cannot write the log ({error}). Its lines are dropped"
                ));
            }
            let mut state = self.shared.state.lock();
            if written.is_err() {
                state.dropped += dropped + batch[..length].lines().count();
            }
            state.writing = false;
            drop(state);
            self.shared.is_done.notify_all();
            batch.clear();
            batch.shrink_to(256 * 1024);
            std::thread::sleep(BATCH_TIME);
        }
    }
}

/// Warns from a thread of its own, since standard error may be the same stalled pipe as the log.
fn warn_without_waiting(warning: String) {
    let (told, was_told) = std::sync::mpsc::channel();
    let tell = move || {
        super::tell(&warning);
        told.send(())
    };
    if std::thread::Builder::new().spawn(tell).is_ok() {
        was_told.recv_timeout(Duration::from_millis(100)).ok();
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Log {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let mut fields = WrittenFields::new(self.form == Form::Json);
        attributes.record(&mut fields);
        if let Some(span) = context.span(id) {
            span.extensions_mut().insert(fields);
        }
    }

    fn on_record(&self, id: &Id, values: &Record<'_>, context: Context<'_, S>) {
        if let Some(span) = context.span(id)
            && let Some(fields) = span.extensions_mut().get_mut::<WrittenFields>()
        {
            values.record(fields);
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, S>) {
        let each_span = |visit: &mut dyn FnMut(&WrittenFields)| {
            for span in context.event_scope(event).into_iter().flat_map(|scope| scope.from_root()) {
                if let Some(fields) = span.extensions().get() {
                    visit(fields);
                }
            }
        };
        let mut line = String::with_capacity(USUAL_LINE);
        if let Form::Terminal { calendar, has_color } = &self.form {
            let mut fields = WrittenFields::new(false);
            each_span(&mut |span| fields.append(span));
            terminal::event(event, fields, calendar.local(Timestamp::now()), *has_color, &mut line);
        } else {
            let mut fields = String::with_capacity(USUAL_LINE);
            each_span(&mut |span| {
                fields.extend(span.written.iter().map(|(_, text)| text.as_str()))
            });
            format::event(event, &fields, self.form == Form::Json, SystemTime::now(), &mut line);
        }

        let mut state = self.shared.state.lock();
        if state.lines.len() + line.len() > MAX_BUFFERED {
            state.dropped += 1;
        } else {
            state.lines.push_str(&line);
        }
        drop(state);
        self.shared.has_work.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The log belongs to the whole process, so the test runs itself in another.
    #[test]
    fn a_panic_is_one_line_with_a_backtrace() {
        const IS_INNER: &str = "TREASURED_TEST_PANICS";
        if std::env::var_os(IS_INNER).is_some() {
            let log = Log::install(&Settings::default()).unwrap();
            std::panic::catch_unwind(|| panic!("on purpose")).unwrap_err();
            log.flush(Duration::from_secs(30));
            return;
        }
        let mut inner = std::process::Command::new(std::env::current_exe().unwrap());
        let output = inner.arg("a_panic_is_one_line").env(IS_INNER, "1").output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        let line = output.lines().find(|line| line.contains("on purpose")).expect(&output);
        let (_, backtrace) = line.split_once("backtrace=").expect(line);
        assert!(backtrace.contains("a_panic_is_one_line"), "{line}");
    }
}
