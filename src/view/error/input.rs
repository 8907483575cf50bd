//! Errors that concern a line that cannot be read, or that is no answer to the standing question.

use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum InputError {
    LineTooLong,
    BadEncoding,
    NoQuestion,
    NoSuchChoice,
    SizeNeeded,
    VariantNeeded,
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
