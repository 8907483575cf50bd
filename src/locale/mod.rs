//! The languages, and their texts from `locales/`. No other code tells one language from another.

mod catalog;
mod lang;
mod message;
#[cfg(test)]
mod tests;

pub use catalog::Locale;
pub use lang::Lang;
pub use message::{Given, Id, Message, Shown, Value};
pub(crate) use message::{message, text, value};
