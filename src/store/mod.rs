//! The data file, and the only module that speaks SQL.
//!
//! Changes gather in a [`Journal`]. The [`Store`] commits them in batches on one connection, and
//! answers queries on others, all on blocking threads. The shell's lists read a [`Database`] directly.
//! `schema.sql` describes the tables.

// The way of a change, from the journal to the disk.
mod commit;
mod connections;
mod database;
mod encoding;
mod error;
mod journal;
mod transaction;

// Reading and writing, by subject.
mod acts;
mod challenges;
mod costs;
mod enrolment;
mod finals;
mod games;
mod listing;
mod members;
mod pruning;
mod rankings;
mod ratings;
mod reading;
mod rulings;
mod standings;
mod top_tens;

// The files and their folder.
mod copies;
mod file;
mod folder;
mod maintenance;
mod migrations;
mod open_files;
mod paths;
mod restoring;
mod scrubbing;

#[cfg(test)]
mod tests;

pub use challenges::{ListedTry, OpenChallenge};
pub use connections::Store;
pub use copies::kept_copies;
pub use costs::{BacklogCursor, Unassessed, gets_cost};
pub use database::Database;
#[cfg(test)]
pub use database::Queries;
pub use encoding::Text;
pub use enrolment::{Enrolment, Pupil, Refusal};
pub use error::{DataError, Error, FolderError, Result, StoreFailed};
pub use finals::PastFinal;
pub use folder::{Folder, data_file};
pub use journal::{Batch, Change, Journal, Receipt};
pub use listing::{Filter, ListedMember, ListedMistake, Order, PlayerFilter};
pub use members::PlayerRow;
#[cfg(unix)]
pub use paths::give_to_folder_owner;
pub use paths::{FileId, private_file, remove_if_there};
pub use reading::{RecordedGame, StoredState, Summary};
pub use rulings::Rulings;
pub use scrubbing::{is_scrub_owed, scrub};
pub use transaction::{CommitStamp, Committed};
