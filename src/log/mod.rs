//! The log: one event a line, which never makes a game wait.
//!
//! Each of `tracing`'s events is written once, as a line of `json`, into the [`Recent`] lines. Whoever
//! reads the log takes lines from there at their own pace: the thread that writes the `output`, and
//! each `treasured log`. A reader parses a line into a [`LogRecord`], and may write that as `text` for
//! programs, or through the [`Printer`] as a sentence for people.

mod filter;
mod json;
mod output;
mod printer;
mod recent;
mod record;
pub mod sentences;
mod spans;
#[cfg(test)]
mod tests;
pub mod text;

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tracing::span::{self, Attributes, Id};
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

pub use filter::read as read_filter;
pub use json::escape_unprintable;
pub use output::Form;
pub use printer::{Printer, WIDTH};
pub use recent::{Cursor, Recent};
pub use record::LogRecord;

use output::Output;
use spans::WrittenFields;

const PANIC_TARGET: &str = "panic";
/// Most lines fit in this many bytes.
const USUAL_LINE: usize = 320;

#[derive(Clone)]
pub struct Log {
    pub recent: Arc<Recent>,
    output: Arc<Output>,
}

impl Log {
    /// Starts the thread that writes the log to `out`.
    pub fn start(form: Form, out: impl Write + Send + 'static) -> io::Result<Self> {
        let recent = Arc::<Recent>::default();
        Ok(Self { output: Output::start(recent.clone(), form, out)?, recent })
    }

    /// Makes this the log of the whole process, panics included.
    pub fn install(&self, filter: Targets) -> io::Result<()> {
        let subscriber = tracing_subscriber::registry().with(self.clone()).with(filter);
        tracing::subscriber::set_global_default(subscriber).map_err(io::Error::other)?;
        std::panic::set_hook(Box::new(|panic| {
            let backtrace = Backtrace::force_capture();
            tracing::error!(target: PANIC_TARGET, event = "panic", error = %panic, %backtrace);
        }));
        Ok(())
    }

    /// Waits for the output's reader to take what is left. Returns how many lines it has not, and
    /// says so on standard error.
    pub fn flush(&self, timeout: Duration) -> u64 {
        self.output.flush(timeout)
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Log {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let mut fields = WrittenFields::default();
        attributes.record(&mut fields);
        if let Some(span) = context.span(id) {
            span.extensions_mut().insert(fields);
        }
    }

    fn on_record(&self, id: &Id, values: &span::Record<'_>, context: Context<'_, S>) {
        if let Some(span) = context.span(id)
            && let Some(fields) = span.extensions_mut().get_mut::<WrittenFields>()
        {
            values.record(fields);
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, S>) {
        let mut span_fields = String::with_capacity(USUAL_LINE);
        for span in context.event_scope(event).into_iter().flat_map(|scope| scope.from_root()) {
            if let Some(fields) = span.extensions().get::<WrittenFields>() {
                fields.append_to(&mut span_fields);
            }
        }
        let mut line = String::with_capacity(USUAL_LINE);
        json::event(event, &span_fields, SystemTime::now(), &mut line);
        self.recent.add(line);
    }
}
