//! A table on standard output, in any format. Rows are not kept, so memory stays flat.

mod csv;
mod json;
mod text;

use std::io::{self, Write};

use clap::Arg;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

pub use csv::inert;

pub(super) use crate::report::row;
use crate::report::{Cell, Heading, Workbook};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    Json,
    Csv,
    Xlsx,
}

pub trait Sheet {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()>;

    fn finish(self: Box<Self>) -> io::Result<()>;
}

impl Format {
    pub fn flag() -> Arg {
        let parser = PossibleValuesParser::new(Self::VARIANTS).try_map(|name| name.parse::<Self>());
        let flag = Arg::new("format").long("format").value_name("FORMAT").value_parser(parser);
        flag.help("How to print it [default: text]")
    }

    pub fn begin(self, heading: Heading) -> io::Result<Box<dyn Sheet>> {
        Ok(match self {
            Self::Text => Box::new(text::Text::begin(heading)),
            Self::Json => Box::new(json::Json::begin(heading)?),
            Self::Csv => Box::new(csv::Csv::begin(heading)?),
            Self::Xlsx => Box::new(Workbook::begin(heading)?),
        })
    }
}

impl Sheet for Workbook {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        self.add(cells)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout());
        self.save(&mut out)?;
        out.flush()
    }
}
