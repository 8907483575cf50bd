//! A table's heading and cells, whatever its format.

use crate::coach::Tenths;
use crate::game::Kind;
use crate::ids::{GameId, PlayerId};
use crate::locale::Lang;
use crate::players::{Class, Name};
use crate::time::{Calendar, Timestamp};

pub struct Heading {
    /// The name of the array in JSON, and of the sheet in a workbook.
    pub name: &'static str,
    pub columns: &'static [&'static str],
    pub calendar: Calendar,
    /// Only a workbook is translated. The other formats are for programs too.
    pub lang: Lang,
}

#[derive(Clone)]
pub enum Cell {
    Empty,
    Text(String),
    /// One of the fixed English words, which a workbook translates.
    Word(&'static str),
    Count(u64),
    /// A mean is rounded to one decimal.
    Mean(f64),
    Flag(bool),
    Time(Timestamp),
}

macro_rules! row {
    ($($value:expr),* $(,)?) => { &[$($crate::leaderboard::report::Cell::from($value)),*] };
}
pub(crate) use row;

impl Cell {
    pub fn written(&self, calendar: &Calendar) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Word(word) => (*word).into(),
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
    Tenths: |tenths| Self::Mean(tenths.into());
    bool: Self::Flag;
    Timestamp: Self::Time;
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, T::into)
    }
}
