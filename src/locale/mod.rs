//! The languages, and their texts from the Fluent files in `locales/`.
//!
//! Other code asks for a text by its id, with [`text!`] or [`message!`], and never tells one
//! language from another.

mod catalog;
mod lang;
mod message;
#[cfg(test)]
mod tests;

pub use catalog::Locale;
pub use lang::Lang;
pub use message::{ByDisplay, ByType, Message, Value};
pub(crate) use message::{message, text, value};
