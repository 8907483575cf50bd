//! Errors that concern a line that cannot be read, or that is no answer to the standing question.

use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum InputError {
    /// The line has over 1024 bytes.
    LineTooLong,
    /// The line is not UTF-8.
    BadEncoding,
    /// A yes or a no has no question to answer.
    NoQuestion,
    /// The number is not on the menu.
    NoSuchChoice,
    /// The line is no answer to the question `size`.
    SizeNeeded,
    /// The line is no answer to the question `variant`.
    VariantNeeded,
    /// A WebSocket carries only the JSON view.
    ViewFixed,
}

impl Describe for InputError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::LineTooLong => say!(out, "error-line-too-long"),
            Self::BadEncoding => say!(out, "error-bad-encoding"),
            Self::NoQuestion => say!(out, "error-no-question"),
            Self::NoSuchChoice => say!(out, "error-no-such-choice"),
            Self::SizeNeeded => say!(out, "error-size-needed"),
            Self::VariantNeeded => say!(out, "error-variant-needed"),
            Self::ViewFixed => say!(out, "error-view-fixed"),
        }
    }
}
