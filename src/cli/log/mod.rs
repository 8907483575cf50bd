//! `treasured log`: shows the running server's log, or a saved one, for people.
//!
//! Lines come from a `source`, and are read one at a time as `events`. Those that pass the `filter`,
//! and are of the wanted `player`, are printed, perhaps with their `boards`.

mod boards;
mod events;
mod filter;
mod held;
mod player;
mod source;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::args::{flag, switch};
use super::error::Result;
use super::terminal::has_color;
use crate::log::{Printer, escape_unprintable};
use crate::server::Settings;
use crate::stderr::tell;
use boards::Boards;
use events::{Event, Events};
use filter::Filter;
use player::PlayerFilter;
use source::Source;

pub fn command() -> Command {
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    let format = flag("format", "FORMAT").value_parser(["text", "json"]).ignore_case(true);
    Command::new("log")
        .about("Show the log for people: the running server's last 10,000 events, or a saved log")
        .arg(file.help("A saved log, or - for standard input"))
        .arg(switch("follow").short('f').help("Go on showing events as they come"))
        .arg(flag("player", "PLAYER").help("Only this player: a name, or an id like '#7'"))
        .args(filter::flags())
        .arg(switch("boards").help("Draw the board after each move, as far as the log tells it"))
        .arg(format.help("A sentence for each event, or its line of JSON [default: text]"))
        .after_help("Is something wrong? Try --level warn, and then --player NAME.")
}

pub fn run(settings: &Settings, flags: &ArgMatches) -> Result {
    let source = Source::new(flags.get_one("file"), settings)?;
    let mut viewer = Viewer::new(settings, flags)?;
    let mut player = flags.get_one::<String>("player").map(|typed| PlayerFilter::new(typed));
    if let Some(player) = player.as_mut().filter(|_| source.can_be_read_twice()) {
        player.read_ahead(Events::new(source.open(false)?))?;
    }

    let mut events = Events::new(source.open(flags.get_flag("follow"))?);
    let mut out = BufWriter::with_capacity(events::BUFFER, io::stdout().lock());
    events.for_each(&mut out, |event, out| {
        viewer.note(event);
        match &mut player {
            Some(player) => player.show_if_theirs(event, |event| viewer.show(event, out)),
            None => viewer.show(event, out),
        }
    })?;
    if let Some(note) = player.and_then(|player| player.namesakes_note()) {
        tell(&note);
    }
    report_omissions(&events, viewer.has_shown)
}

/// Says what was not shown, so that an empty output has its reason.
fn report_omissions(events: &Events, has_shown: bool) -> Result {
    let (read, passed_over) = (events.count, events.passed_over);
    if read == 0 && passed_over > 0 {
        return Err(format!(
            "no line is an event of treasured's log (lines read: {passed_over}). It has to be as \
             the server writes it to a file or a pipe: from the journal, use journalctl -o cat"
        )
        .into());
    }
    if passed_over > 0 {
        tell(&format!("Lines that are not treasured's were passed over: {passed_over}"));
    }
    if !has_shown {
        tell(&format!("No event matches. Events read: {read}"));
    }
    Ok(())
}

struct Viewer {
    filter: Filter,
    /// There is none for JSON.
    printer: Option<Printer>,
    boards: Option<Boards>,
    has_shown: bool,
}

impl Viewer {
    fn new(settings: &Settings, flags: &ArgMatches) -> Result<Self> {
        let calendar = settings.calendar().ok_or("cannot set time-zone: no such zone")?;
        // The server's flag is taken here too, since it is easily typed in place of this command's.
        let format = flags.get_one::<String>("format").or(flags.get_one("log-format"));
        let is_json = format.is_some_and(|format| format.eq_ignore_ascii_case("json"));
        if is_json && flags.get_flag("boards") {
            return Err("--boards draws only in --format text".into());
        }
        Ok(Self {
            filter: Filter::new(flags, &calendar)?,
            printer: (!is_json).then(|| Printer::new(calendar, has_color())),
            boards: flags.get_flag("boards").then(Boards::default),
            has_shown: false,
        })
    }

    /// An event that is not shown may still matter for a later one that is.
    fn note(&mut self, event: &Event<'_>) {
        self.filter.note(&event.record);
        if let Some(boards) = &mut self.boards {
            boards.note(event);
        }
    }

    fn show(&mut self, event: &Event<'_>, out: &mut impl Write) -> io::Result<()> {
        if !self.filter.passes(&event.record) {
            return Ok(());
        }
        self.has_shown = true;
        let mut text = String::new();
        match &mut self.printer {
            Some(printer) => printer.write(&event.record, &mut text),
            None => {
                escape_unprintable(event.json, &mut text);
                text.push('\n');
            }
        }
        out.write_all(text.as_bytes())?;
        match self.boards.as_ref().zip(self.printer.as_ref()) {
            Some((boards, printer)) => boards.draw(event, printer, out),
            None => Ok(()),
        }
    }
}
