//! `treasured scores` and `treasured backup`. Both work whether or not a server runs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use clap::{Arg, Command, value_parser};

use super::context::Context;
use super::error::Result;
use super::table::{Format, row};
use super::terminal::tell;
use crate::leaderboard::TopTen;
use crate::locale::Lang;
use crate::store::Database;
use crate::time::Timestamp;
use crate::view::protocol::Scores;
use crate::view::text::Writer;

const COLUMNS: [&str; 5] = ["table", "rank", "name", "score", "at"];

pub fn commands() -> [Command; 2] {
    let file =
        Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    [
        Command::new("scores").about("Print every table").arg(Format::flag()),
        Command::new("backup")
            .about("Copy the data file")
            .arg(file.help("The copy, which must not exist yet")),
    ]
}

pub fn scores(context: &Context<'_>) -> Result {
    let all = context.read(|database| Ok(database.tables()?))?;
    let mut tables: Vec<TopTen> = all.into_iter().map(|table| table.top).collect();
    tables.sort_by_key(|table| table.kind);
    let print = |bytes: &[u8]| {
        let mut out = context.out()?;
        Ok(out.write_all(bytes).and_then(|()| out.flush())?)
    };
    match context.format() {
        Format::Text => print((as_text(&tables, context.settings.lang) + "\n").as_bytes()),
        Format::Json => {
            let json =
                serde_json::to_string(&Scores::from(&tables[..])).map_err(io::Error::from)?;
            print((json + "\n").as_bytes())
        }
        Format::Csv | Format::Xlsx => as_rows(&tables, context),
    }
}

pub fn backup(context: &Context<'_>) -> Result {
    let copy = context.flags.get_one::<PathBuf>("file").ok_or("name the file to write")?;
    let source = context.data_file();
    Database::back_up(&source, copy)?;
    tell(&format!("Copied {} to {}.", source.display(), copy.display()));
    Ok(())
}

fn as_rows(tables: &[TopTen], context: &Context<'_>) -> Result {
    let mut sheet = context.table("scores", &COLUMNS)?;
    for TopTen { kind, entries } in tables {
        for (rank, entry) in (1u64..).zip(entries.iter()) {
            let at = Timestamp::default() + entry.at.duration_since(UNIX_EPOCH).unwrap_or_default();
            sheet.row(row![*kind, rank, &entry.name, entry.score, at])?;
        }
    }
    Ok(sheet.finish()?)
}

fn as_text(tables: &[TopTen], lang: Lang) -> String {
    if tables.is_empty() {
        return Writer::collect(lang, |writer| writer.empty_table());
    }
    let texts = tables.iter().map(|table| Writer::collect(lang, |writer| writer.table(table)));
    texts.collect::<Vec<String>>().join("\n\n")
}
