//! Writes the protocol's types just as `serde_json` would, but sooner.
//!
//! That crate searches each key for characters to escape, and most of a reply is keys. Ours are all
//! names of fields, so here each is one copy of a known length.

use std::fmt::{self, Display, Write};

use serde::ser::{self, Impossible, Serialize};

pub fn write(value: &impl Serialize, out: &mut String) {
    value.serialize(Json::<false>(out)).expect("the protocol has no shape that is refused below");
    out.pop();
}

/// Ends each value with a comma, so that a board's cell is one copy. The last comma is taken back.
struct Json<'a, const IS_KEY: bool>(&'a mut String);

/// An array or an object that has been opened, and the sign that closes it.
struct Open<'a>(&'a mut String, char);

type Written<T = ()> = Result<T, fmt::Error>;

macro_rules! numbers {
    ($($method:ident: $type:ty),+ => |$number:ident| $text:expr) => {$(
        fn $method(self, $number: $type) -> Written {
            self.0.push_str($text);
            self.0.write_char(',')
        }
    )+};
}

/// Bytes, and variants that hold data and have no `tag`.
macro_rules! refused {
    ($($method:ident($($type:ty),+) -> $open:ty;)+) => {$(
        fn $method(self, $(_: $type),+) -> Written<$open> {
            Err(fmt::Error)
        }
    )+};
}

impl<'a, const IS_KEY: bool> ser::Serializer for Json<'a, IS_KEY> {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Open<'a>;
    type SerializeTuple = Open<'a>;
    type SerializeTupleStruct = Open<'a>;
    type SerializeMap = Open<'a>;
    type SerializeStruct = Open<'a>;
    type SerializeTupleVariant = Impossible<(), fmt::Error>;
    type SerializeStructVariant = Impossible<(), fmt::Error>;

    numbers! {
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u16: u16, serialize_u32: u32, serialize_u64: u64
        => |number| itoa::Buffer::new().format(number)
    }

    numbers! {
        serialize_f32: f32, serialize_f64: f64
        => |number| &serde_json::to_string(&number).or(Err(fmt::Error))?
    }

    refused! {
        serialize_bytes(&[u8]) -> ();
        serialize_tuple_variant(&str, u32, &str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&str, u32, &str, usize) -> Self::SerializeStructVariant;
    }

    /// A board's clues. Most have one digit, and are not worth a call.
    #[inline(always)]
    fn serialize_u8(self, number: u8) -> Written {
        match number {
            0..10 => self.0.write_str(&"0,1,2,3,4,5,6,7,8,9,"[2 * usize::from(number)..][..2]),
            _ => self.serialize_u16(number.into()),
        }
    }

    #[inline]
    fn serialize_bool(self, is_so: bool) -> Written {
        if is_so { self.0.write_str("true,") } else { self.0.write_str("false,") }
    }

    fn serialize_char(self, c: char) -> Written {
        self.collect_str(&c)
    }

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Written {
        let write = |out: &mut String| out.write_str(text);
        if IS_KEY { quote(self.0, write, "\":") } else { quote_free_text(self.0, write) }
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Written {
        quote_free_text(self.0, |out| write!(out, "{value}"))
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &'static str) -> Written {
        quote(self.0, |out| out.write_str(name), "\",")
    }

    #[inline(always)]
    fn serialize_unit(self) -> Written {
        self.0.write_str("null,")
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        self.serialize_unit()
    }

    #[inline(always)]
    fn serialize_none(self) -> Written {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Written {
        Err(fmt::Error)
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Open<'a>> {
        self.0.push('[');
        Ok(Open(self.0, ']'))
    }

    fn serialize_tuple(self, _: usize) -> Written<Open<'a>> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Written<Open<'a>> {
        self.serialize_seq(None)
    }

    /// Only `flatten` makes one.
    fn serialize_map(self, _: Option<usize>) -> Written<Open<'a>> {
        self.0.push('{');
        Ok(Open(self.0, '}'))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Open<'a>> {
        self.serialize_map(None)
    }
}

#[inline(always)]
fn quote(out: &mut String, write: impl FnOnce(&mut String) -> Written, end: &str) -> Written {
    out.push('"');
    write(out)?;
    out.write_str(end)
}

#[inline(always)]
fn quote_free_text(out: &mut String, write: impl FnOnce(&mut String) -> Written) -> Written {
    let start = out.len();
    quote(out, write, "")?;
    end_free_text(out, start)
}

fn end_free_text(out: &mut String, start: usize) -> Written {
    let is_special = |byte: u8| byte < b' ' || byte == b'"' || byte == b'\\';
    // With no early exit, many bytes are looked at in one step.
    if !out.as_bytes()[start + 1..].iter().fold(false, |any, &byte| any | is_special(byte)) {
        return out.write_str("\",");
    }
    let text = out.split_off(start);
    write!(out, "{},", serde_json::to_string(&text[1..]).or(Err(fmt::Error))?)
}

impl Open<'_> {
    #[inline(always)]
    fn item<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(Json::<false>(self.0))
    }

    #[inline(always)]
    fn key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        key.serialize(Json::<true>(self.0))?;
        debug_assert!(self.0.ends_with(':'), "a key has to be a `str`");
        Ok(())
    }

    fn close(self) -> Written {
        self.0.truncate(self.0.len() - usize::from(self.0.ends_with(',')));
        self.0.push(self.1);
        self.0.write_char(',')
    }
}

macro_rules! sequences {
    ($($trait:ident::$method:ident($($name:ident)?);)+) => {$(
        impl ser::$trait for Open<'_> {
            type Ok = ();
            type Error = fmt::Error;

            #[inline(always)]
            fn $method<T>(&mut self, $($name: &'static str,)? value: &T) -> Written
            where
                T: Serialize + ?Sized,
            {
                $(self.key($name)?;)?
                self.item(value)
            }

            fn end(self) -> Written {
                self.close()
            }
        }
    )+};
}

sequences! {
    SerializeSeq::serialize_element();
    SerializeTuple::serialize_element();
    SerializeTupleStruct::serialize_field();
    SerializeStruct::serialize_field(name);
}

impl ser::SerializeMap for Open<'_> {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        self.key(key)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.item(value)
    }

    #[inline(always)]
    fn serialize_entry<K, V>(&mut self, key: &K, value: &V) -> Written
    where
        K: Serialize + ?Sized,
        V: Serialize + ?Sized,
    {
        self.key(key)?;
        self.item(value)
    }

    fn end(self) -> Written {
        self.close()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde::Serialize;

    use crate::testing::seeded;

    #[derive(Serialize)]
    struct Sample {
        text: String,
        #[serde(flatten)]
        tagged: Tagged,
        rows: Vec<Vec<Option<u8>>>,
        others: (bool, char, u64, i32, f64, (), [u16; 0]),
    }

    #[derive(Serialize)]
    #[serde(tag = "event")]
    enum Tagged {
        Named { name: String },
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn it_writes_what_serde_json_writes(text in r#"[a,"\\\x00-\x1f\x7fõ]{0,6}"#, name: String, rows: Vec<Vec<Option<u8>>>, others: (bool, char, u64, i32, f64, (), [u16; 0])) {
            let sample = Sample { text, tagged: Tagged::Named { name }, rows, others };
            let mut written = String::from("before,");
            super::write(&sample, &mut written);
            prop_assert_eq!(written, format!("before,{}", serde_json::to_string(&sample).unwrap()));
        }
    }
}
