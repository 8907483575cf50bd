//! The data file. Changes gather in a [`Journal`], one writer commits them in batches, and a reader
//! works beside it. Neither runs on the runtime's thread.

mod acts;
mod challenges;
mod connections;
mod copies;
mod encoding;
mod enrolment;
mod file;
mod folder;
mod games;
mod journal;
mod keeper;
mod listing;
mod members;
mod open_files;
mod paths;
mod pruning;
mod queries;
mod rankings;
mod ratings;
mod reading;
mod requests;
mod restoring;
mod rulings;
mod schema;
mod scrubbing;
mod ssh_keys;
mod standings;
mod tables;
#[cfg(test)]
mod tests;
mod writing;

pub use challenges::OpenChallenge;
pub use connections::{Store, StoreFailed};
pub use copies::kept_copies;
pub use encoding::Text;
pub use file::{DataError, Database};
pub use folder::{Folder, data_file};
pub use journal::{Batch, Change, Journal, Receipt};
pub use listing::{Filter, ListedGame, ListedMember, ListedTry, Order, Whose};
pub use members::PlayerRow;
pub use paths::private_file;
pub use queries::Queries;
pub use reading::{Contents, RecordedGame, Summary};
pub use requests::{Enrolment, Pupil, Refusal, Request, RequestId, Verdict};
pub use rulings::Rulings;
pub use scrubbing::{is_scrub_owed, owe_scrub};
pub use writing::{Committed, Stamp};

pub type Result<T> = rusqlite::Result<T>;
