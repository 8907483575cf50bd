//! A table on standard output, in any format. Rows are not kept, so memory stays flat.

mod csv;
mod json;
mod text;
mod xlsx;

use std::io;

use clap::Arg;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

pub use csv::inert;

use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::players::{Class, Name};
use crate::time::{Calendar, Timestamp};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    Json,
    Csv,
    Xlsx,
}

pub struct Heading {
    /// Of the JSON's array, and of the workbook's sheet.
    pub name: &'static str,
    pub columns: &'static [&'static str],
    pub calendar: Calendar,
}

pub trait Sheet {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()>;

    fn finish(self: Box<Self>) -> io::Result<()>;
}

pub enum Cell {
    Empty,
    Text(String),
    Count(u64),
    /// To one decimal.
    Mean(f64),
    Flag(bool),
    Time(Timestamp),
}

macro_rules! row {
    ($($value:expr),* $(,)?) => { &[$($crate::cli::table::Cell::from($value)),*] };
}
pub(super) use row;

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
            Self::Xlsx => Box::new(xlsx::Xlsx::begin(heading)?),
        })
    }
}

impl Cell {
    pub fn written(&self, calendar: &Calendar) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Mean(mean) => format!("{mean:.1}"),
            Self::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
            Self::Time(time) => calendar.local(*time).strftime("%Y-%m-%d %H:%M:%S").to_string(),
        }
    }
}

macro_rules! cells {
    ($($type:ty: $convert:expr;)*) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                let convert: fn($type) -> Self = $convert;
                convert(value)
            }
        }
    )*};
}

cells! {
    String: Self::Text;
    &str: |text| Self::Text(text.into());
    &Name: |name| name.as_str().into();
    &Class: |class| class.as_str().into();
    Kind: |kind| kind.to_string().into();
    u8: |count| Self::Count(count.into());
    u32: |count| Self::Count(count.into());
    u64: Self::Count;
    usize: |count| Self::Count(count as u64);
    PlayerId: |id| Self::Count(id.0);
    GameId: |id| Self::Count(id.0);
    // Adding zero turns -0.0 into 0.0.
    f64: |mean| Self::Mean((mean * 10.0).round() / 10.0 + 0.0);
    bool: Self::Flag;
    Timestamp: Self::Time;
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, T::into)
    }
}
