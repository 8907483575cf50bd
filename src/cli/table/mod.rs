//! A table in any format. Rows are not kept, so memory stays flat.

mod csv;
mod json;
mod text;

use std::io::{self, Write};

use clap::Arg;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::args::flag;
pub(super) use crate::leaderboard::report::row;
use crate::leaderboard::report::{Cell, Heading, Workbook};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    Json,
    Csv,
    Xlsx,
}

pub type Out = Box<dyn Write + Send>;

pub trait Sheet {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()>;

    fn finish(self: Box<Self>) -> io::Result<()>;
}

impl Format {
    pub fn flag() -> Arg {
        let parser = PossibleValuesParser::new(Self::VARIANTS).try_map(|name| name.parse::<Self>());
        flag("format", "FORMAT").value_parser(parser).help("How to print it [default: text]")
    }

    pub fn begin(self, heading: Heading, out: Out) -> io::Result<Box<dyn Sheet>> {
        Ok(match self {
            Self::Text => Box::new(text::Text::begin(heading, out)),
            Self::Json => Box::new(json::Json::begin(heading, out)?),
            Self::Csv => Box::new(csv::Csv::begin(heading, out)?),
            Self::Xlsx => Box::new(Xlsx(Workbook::begin(heading)?, out)),
        })
    }
}

struct Xlsx(Workbook, Out);

impl Sheet for Xlsx {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        self.0.add(cells)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        save(self.0, self.1)
    }
}

pub fn save(workbook: Workbook, out: Out) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    workbook.save(&mut out)?;
    out.flush()
}
