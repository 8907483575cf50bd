//! How code asks for a text: the macros [`message!`] and [`text!`], and the types that they make.

use std::fmt::Display;
use std::ops::Deref;

use fluent_bundle::FluentValue;

/// Makes a [`Message`] from an id and its variables: `message!("name-set", name)`, or with an
/// expression, `message!("name-set", name = who.name)`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::Message {
            id: $id,
            values: &[$((stringify!($name), $crate::locale::value!($name $(= $value)?))),*],
        }
    };
}
pub(crate) use message;

/// Makes the [`Value`] of one of [`message!`]'s variables.
macro_rules! value {
    ($name:ident = $value:expr) => {
        $crate::locale::ByType($crate::locale::ByDisplay(&$value)).value()
    };
    ($name:ident) => {
        $crate::locale::value!($name = $name)
    };
}
pub(crate) use value;

/// Gives a message's text in a `Lang` or a `Locale`: `text!(lang, "name-set", name)`. The result is
/// a `String`, or a `&'static str` if there are no variables.
macro_rules! text {
    ($lang:expr, $id:literal $(,)?) => {
        <&$crate::locale::Locale>::from($lang).fixed($id)
    };
    ($lang:expr, $($message:tt)+) => {
        <&$crate::locale::Locale>::from($lang).format($crate::locale::message!($($message)+))
    };
}
pub(crate) use text;

/// A text in no language yet: which message it is, and the values of its variables.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    /// The message's name in the `.ftl` files.
    pub id: &'a str,
    pub values: &'a [(&'a str, Value<'a>)],
}

/// The value of a message's variable.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// Only a number can select a plural form.
    Number(u64),
    Text(&'a str),
    Other(&'a dyn Display),
}

impl<'a> From<Value<'a>> for FluentValue<'a> {
    fn from(value: Value<'a>) -> Self {
        /// Fluent's numbers are floats, which would round anything larger.
        const MAX_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match value {
            Value::Number(number @ ..MAX_EXACT) => number.into(),
            Value::Number(number) => number.to_string().into(),
            Value::Text(text) => text.into(),
            Value::Other(other) => other.to_string().into(),
        }
    }
}

/// Makes a [`Value`] of a number or a string, and leaves any other type to [`ByDisplay`].
///
/// One trait cannot cover both, since numbers have `Display` too. So [`value!`] relies on method
/// lookup: it finds `ByType::value` if the type has [`ToValue`], and otherwise follows `Deref`.
pub struct ByType<'a, T>(pub ByDisplay<'a, T>);

/// Makes a [`Value`] of anything that has `Display`.
pub struct ByDisplay<'a, T>(pub &'a T);

impl<'a, T: ToValue> ByType<'a, T> {
    pub fn value(&self) -> Value<'a> {
        let ByDisplay(inner) = self.0;
        inner.to_value()
    }
}

impl<'a, T: Display> ByDisplay<'a, T> {
    pub fn value(&self) -> Value<'a> {
        Value::Other(self.0)
    }
}

impl<'a, T> Deref for ByType<'a, T> {
    type Target = ByDisplay<'a, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// The types that Fluent takes as they are.
pub trait ToValue {
    fn to_value(&self) -> Value<'_>;
}

macro_rules! impl_to_value_for_numbers {
    ($($number:ty),+) => {$(
        impl ToValue for $number {
            fn to_value(&self) -> Value<'_> {
                Value::Number(*self as u64)
            }
        }
    )+};
}
impl_to_value_for_numbers!(u8, u16, u32, u64, usize);

impl ToValue for str {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl ToValue for String {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl ToValue for Value<'_> {
    fn to_value(&self) -> Value<'_> {
        *self
    }
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value<'_> {
        T::to_value(self)
    }
}
