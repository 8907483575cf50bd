//! Errors that concern a disk that fails or is slow.

use crate::view::text::{Describe, Writer, say};

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum DiskError {
    StoreFailed,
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
