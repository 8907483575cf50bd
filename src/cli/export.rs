//! `treasured scores` and `treasured backup`. Both work whether or not a server runs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use clap::{Arg, ArgAction, Command, value_parser};

use super::shell::{Done, Shell};
use super::table::{Format, inert, row};
use crate::leaderboard::TopTen;
use crate::locale::Lang;
use crate::store::Database;
use crate::time::Timestamp;
use crate::view::protocol::Scores;
use crate::view::text::Writer;

const COLUMNS: [&str; 5] = ["table", "rank", "name", "score", "at"];

pub fn commands() -> [Command; 2] {
    let short_for = |format: &'static str| {
        let flag = Arg::new(format).long(format).action(ArgAction::SetTrue).group("form");
        flag.help(format!("The same as --format {format}"))
    };
    let file =
        Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    [
        Command::new("scores").about("Print every table").args([
            Format::flag().group("form"),
            short_for("json"),
            short_for("csv"),
        ]),
        Command::new("backup")
            .about("Copy the data file")
            .arg(file.help("The copy, which must not exist yet")),
    ]
}

pub fn scores(shell: &Shell<'_>) -> Done {
    let all = shell.read(|database| Ok(database.tables()?))?;
    let mut tables: Vec<TopTen> = all.into_iter().map(|table| table.top).collect();
    tables.sort_by_key(|table| table.kind);
    let print = |bytes: &[u8]| {
        let mut out = shell.out()?;
        Ok(out.write_all(bytes).and_then(|()| out.flush())?)
    };
    match shell.format() {
        Format::Text => print((as_text(&tables, shell.settings.lang) + "\n").as_bytes()),
        Format::Json => {
            let json =
                serde_json::to_string(&Scores::from(&tables[..])).map_err(io::Error::from)?;
            print((json + "\n").as_bytes())
        }
        Format::Csv => print(&as_csv(&tables)?),
        Format::Xlsx => as_workbook(&tables, shell),
    }
}

pub fn backup(shell: &Shell<'_>) -> Done {
    let copy = shell.flags.get_one::<PathBuf>("file").ok_or("name the file to write")?;
    let source = shell.data_file();
    Database::back_up(&source, copy)?;
    super::tell(&format!("Copied {} to {}.", source.display(), copy.display()));
    Ok(())
}

fn as_workbook(tables: &[TopTen], shell: &Shell<'_>) -> Done {
    let mut sheet = shell.table("scores", &COLUMNS)?;
    for TopTen { kind, entries } in tables {
        for (rank, entry) in (1u64..).zip(entries.iter()) {
            let at = Timestamp::default() + entry.at.duration_since(UNIX_EPOCH).unwrap_or_default();
            sheet.row(row![*kind, rank, &entry.name, entry.score, at])?;
        }
    }
    Ok(sheet.finish()?)
}

fn as_text(tables: &[TopTen], lang: Lang) -> String {
    let texts = tables.iter().map(|table| Writer::collect(lang, |writer| writer.table(table)));
    texts
        .reduce(|all, next| all + "\n\n" + &next)
        .unwrap_or_else(|| Writer::collect(lang, |w| w.empty_table()))
}

pub(super) fn as_csv(tables: &[TopTen]) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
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
