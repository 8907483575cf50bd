//! Why a command has failed.

use std::io;

use crate::server::ServerError;
use crate::server::control::ClientError;
use crate::store::{self, DataError, FolderError};

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command explains the failure in its own words.
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error("cannot use the data file: {0}")]
    Query(#[from] store::Error),
    #[error(transparent)]
    Client(#[from] ClientError),
    #[error(transparent)]
    Server(#[from] ServerError),
    #[error("cannot print: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}
