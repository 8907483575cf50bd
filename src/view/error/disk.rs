//! Errors that concern a disk that fails or is slow.

use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumDiscriminants, strum::VariantNames))]
#[cfg_attr(test, strum_discriminants(derive(strum::EnumMessage, strum::VariantArray)))]
#[strum(serialize_all = "snake_case")]
pub enum DiskError {
    /// The disk cannot be read, or too much waits for it.
    StoreFailed,
    /// The game is not on disk yet.
    StillStoring,
}

impl Describe for DiskError {
    fn describe(&self, out: &mut Writer<'_>) {
        match self {
            Self::StoreFailed => say!(out, "error-store-failed"),
            Self::StillStoring => say!(out, "error-still-storing"),
        }
    }
}
