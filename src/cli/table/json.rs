//! A table as JSON, like `{"games":[{...},{...}]}`. Times are in RFC 3339 and UTC, as in the
//! server's own JSON.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

use super::{Cell, Heading, Out, Sheet};

pub struct Json {
    out: BufWriter<Out>,
    columns: &'static [&'static str],
    has_rows: bool,
}

impl Json {
    pub fn begin(Heading { name, columns, .. }: Heading, out: Out) -> io::Result<Self> {
        let mut out = BufWriter::new(out);
        write!(out, r#"{{"{name}":["#)?;
        Ok(Self { out, columns, has_rows: false })
    }
}

impl Sheet for Json {
    fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        if std::mem::replace(&mut self.has_rows, true) {
            self.out.write_all(b",")?;
        }
        let fields = self.columns.iter().zip(cells);
        Ok(serde_json::Serializer::new(&mut self.out).collect_map(fields)?)
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.out.write_all(b"]}\n")?;
        self.out.flush()
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Empty => json.serialize_none(),
            Self::Text(ref text) => json.serialize_str(text),
            Self::Word(word) => json.serialize_str(word),
            Self::Count(count) => json.serialize_u64(count),
            Self::Mean(mean) => json.serialize_f64(mean),
            Self::Flag(flag) => json.serialize_bool(flag),
            Self::Time(time) => json.collect_str(&humantime::format_rfc3339_seconds(time.into())),
        }
    }
}
