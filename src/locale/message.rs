//! How code asks for a text: an id, and values for its variables.

use std::fmt::{Display, Write};
use std::ops::Deref;
use std::sync::OnceLock;

use fluent_bundle::FluentValue;

use super::catalog::position;

/// `message!("name-set", name)`, or with an expression: `message!("name-set", name = who.name)`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::Message {
            id: {
                static ID: $crate::locale::Id = $crate::locale::Id::new($id);
                &ID
            },
            values: &[$((stringify!($name), $crate::locale::value!($name $(= $value)?))),*],
        }
    };
}
pub(crate) use message;

macro_rules! value {
    ($name:ident = $value:expr) => {
        $crate::locale::Given($crate::locale::Shown(&$value)).value()
    };
    ($name:ident) => {
        $crate::locale::value!($name = $name)
    };
}
pub(crate) use value;

/// A message in a `Lang` or a `Locale`: a `&'static str`, or with variables a `String`.
macro_rules! text {
    ($lang:expr, $id:literal $(,)?) => {
        <&$crate::locale::Locale>::from($lang).fixed($crate::locale::message!($id).id)
    };
    ($lang:expr, $($message:tt)+) => {
        <&$crate::locale::Locale>::from($lang).format($crate::locale::message!($($message)+))
    };
}
pub(crate) use text;

#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub id: &'a Id<'a>,
    pub values: &'a [(&'a str, Value<'a>)],
}

/// A message's name, which is looked up only the first time.
pub struct Id<'a> {
    name: &'a str,
    position: OnceLock<usize>,
}

impl<'a> Id<'a> {
    pub const fn new(name: &'a str) -> Self {
        Self { name, position: OnceLock::new() }
    }

    pub(super) fn name(&self) -> &'a str {
        self.name
    }

    pub(super) fn position(&self) -> usize {
        *self.position.get_or_init(|| position(self.name))
    }
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// Only this selects a plural.
    Number(u64),
    Text(&'a str),
    Other(&'a dyn Display),
}

impl<'a> Value<'a> {
    pub(super) fn write(self, out: &mut String) {
        match self {
            // Most numbers of a move are this small, and are not worth a call to copy them.
            Self::Number(digit @ ..10) => out.push(char::from(b'0' + digit as u8)),
            Self::Number(number) => out.push_str(itoa::Buffer::new().format(number)),
            Self::Text(text) => out.push_str(text),
            Self::Other(other) => _ = write!(out, "{other}"),
        }
    }

    pub(super) fn for_fluent(self) -> FluentValue<'a> {
        match self {
            Self::Number(number @ ..0x20_0000_0000_0000) => number.into(),
            // Fluent's numbers are floats, which would round it.
            Self::Number(number) => number.to_string().into(),
            Self::Text(text) => text.into(),
            Self::Other(other) => other.to_string().into(),
        }
    }
}

/// Makes a [`Value`] of anything. Method lookup tries `Given` first, which knows numbers and
/// strings, and then [`Shown`], which takes whatever has `Display`.
pub struct Given<'a, T>(pub Shown<'a, T>);
pub struct Shown<'a, T>(pub &'a T);

impl<'a, T: Known> Given<'a, T> {
    pub fn value(&self) -> Value<'a> {
        self.0.0.known()
    }
}

impl<'a, T: Display> Shown<'a, T> {
    pub fn value(&self) -> Value<'a> {
        Value::Other(self.0)
    }
}

impl<'a, T> Deref for Given<'a, T> {
    type Target = Shown<'a, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub trait Known {
    fn known(&self) -> Value<'_>;
}

macro_rules! known {
    ($($type:ty),+ => |$it:ident| $value:expr) => {$(
        impl Known for $type {
            fn known(&self) -> Value<'_> {
                let $it = self;
                $value
            }
        }
    )+};
}
known!(u8, u16, u32, usize => |number| Value::Number(*number as u64));
known!(u64 => |number| Value::Number(*number));
known!(str, String => |text| Value::Text(text));
known!(Value<'_> => |value| *value);

impl<T: Known + ?Sized> Known for &T {
    fn known(&self) -> Value<'_> {
        T::known(self)
    }
}
