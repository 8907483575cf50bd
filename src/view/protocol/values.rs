//! Values that are written straight from their source, with no copy in between.

use std::cell::Cell;
use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::session::Event;

/// Appends an event's words. The wording is the view's.
pub type Words<'a> = &'a dyn Fn(&Event, &mut String);

/// An event's words, as a string.
pub struct Text<'a>(pub &'a Event, pub Words<'a>);

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        thread_local! {
            static SPARE: Cell<String> = const { Cell::new(String::new()) };
        }
        let (Self(event, words), mut text) = (self, SPARE.take());
        words(event, &mut text);
        let written = serializer.serialize_str(text.trim_end_matches('\n'));
        text.clear();
        SPARE.set(text);
        written
    }
}

/// A string: what the value displays.
pub struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// An array: the items of the iterator that the closure makes.
pub struct Each<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
