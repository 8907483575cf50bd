//! `treasured scores`: prints every top ten.

use std::io::{self, Write};
use std::time::UNIX_EPOCH;

use clap::Command;

use super::context::Context;
use super::error::Result;
use super::table::{Format, row};
use crate::leaderboard::TopTen;
use crate::locale::Lang;
use crate::time::Timestamp;
use crate::view::protocol::Scores;
use crate::view::text::Writer;

const COLUMNS: [&str; 5] = ["table", "rank", "name", "score", "at"];

pub fn command() -> Command {
    Command::new("scores").about("Print every table").arg(Format::flag())
}

pub fn run(context: &Context<'_>) -> Result {
    let all = context.read(|database| Ok(database.tables()?))?;
    let mut tables: Vec<TopTen> = all.into_iter().map(|table| table.top).collect();
    tables.sort_by_key(|table| table.kind);
    let text = match context.format {
        Format::Text => as_text(&tables, context.settings.lang),
        Format::Json => {
            serde_json::to_string(&Scores::from(&tables[..])).map_err(io::Error::from)?
        }
        Format::Csv | Format::Xlsx => return as_rows(&tables, context),
    };
    let mut out = context.out()?;
    writeln!(out, "{text}")?;
    Ok(out.flush()?)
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
