//! `treasured scores` and `treasured backup`. Both work whether or not a server runs.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::command::Lang;
use crate::leaderboard::TopTen;
use crate::protocol::Scores;
use crate::server::Settings;
use crate::store::{Database, data_file};
use crate::view::text::Writer;

pub fn commands() -> [Command; 2] {
    let short_for = |format: &'static str| {
        let flag = Arg::new(format).long(format).action(ArgAction::SetTrue).group("form");
        flag.help(format!("The same as --format {format}"))
    };
    let format =
        Arg::new("format").long("format").value_parser(["text", "json", "csv"]).group("form");
    let file =
        Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    [
        Command::new("scores").about("Print every table").args([
            format.value_name("FORMAT").help("How to print them"),
            short_for("json"),
            short_for("csv"),
        ]),
        Command::new("backup")
            .about("Copy the data file")
            .arg(file.help("The copy, which must not exist yet")),
    ]
}

pub fn scores(settings: &Settings, flags: &ArgMatches) -> Result<(), String> {
    let all =
        Database::peek(&source(settings)?, Database::tables).map_err(|error| error.to_string())?;
    let mut tables: Vec<TopTen> = all.into_iter().map(|table| table.top).collect();
    tables.sort_by_key(|table| table.kind);
    let is = |format: &str| {
        flags.get_flag(format) || flags.get_one::<String>("format").is_some_and(|f| f == format)
    };
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let written = if is("json") {
        let written = serde_json::to_writer(&mut *out, &Scores::from(&tables[..]));
        written.map_err(io::Error::from).and_then(|()| writeln!(out))
    } else if is("csv") {
        as_csv(&tables).and_then(|csv| out.write_all(&csv))
    } else {
        writeln!(out, "{}", as_text(&tables, settings.lang))
    };
    match written.and_then(|()| out.flush()) {
        // `| head` is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the scores: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn backup(settings: &Settings, flags: &ArgMatches) -> Result<(), String> {
    let copy = flags.get_one::<PathBuf>("file").ok_or("name the file to write")?;
    let source = source(settings)?;
    Database::back_up(&source, copy).map_err(|error| error.to_string())?;
    super::tell(&format!("Copied {} to {}.", source.display(), copy.display()));
    Ok(())
}

fn source(settings: &Settings) -> Result<PathBuf, String> {
    if settings.in_memory {
        return Err("in-memory is set, so there is no data file".into());
    }
    Ok(data_file(&settings.data_folder().ok_or("there is no home folder: set --data-dir")?))
}

fn as_text(tables: &[TopTen], lang: Lang) -> String {
    let texts = tables.iter().map(|table| Writer::collect(lang, |writer| writer.table(table)));
    texts
        .reduce(|all, next| all + "\n\n" + &next)
        .unwrap_or_else(|| Writer::collect(lang, |w| w.empty_table()))
}

pub(super) fn as_csv(tables: &[TopTen]) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["table", "rank", "name", "score", "at"])?;
    for TopTen { kind, entries } in tables {
        for (rank, entry) in (1usize..).zip(entries.iter()) {
            let at = humantime::format_rfc3339_seconds(entry.at);
            let name = inert(entry.name.as_str());
            csv.write_record([
                kind.to_string(),
                rank.to_string(),
                name,
                entry.score.to_string(),
                at.to_string(),
            ])?;
        }
    }
    csv.into_inner().map_err(|error| error.into_error())
}

/// An apostrophe makes a spreadsheet take what would start a formula as text. Where the decimal
/// sign is a comma, a cell also starts after each semicolon.
fn inert(name: &str) -> String {
    let guard = |part: &str| match part
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        true => format!("'{part}"),
        false => part.into(),
    };
    name.split(';').map(guard).collect::<Vec<String>>().join(";")
}
