//! The data file. Changes gather in a [`Journal`], one writer commits them in batches, and a reader
//! works beside it. Neither runs on the runtime's thread.

mod acts;
mod challenges;
mod connections;
mod encoding;
mod enrolment;
mod file;
mod folder;
mod games;
mod journal;
mod listing;
mod members;
mod pruning;
mod queries;
mod rankings;
mod ratings;
mod reading;
mod requests;
mod rulings;
mod schema;
mod ssh_keys;
mod standings;
mod tables;
#[cfg(test)]
mod tests;
mod writing;

pub use challenges::OpenChallenge;
pub use connections::{Store, StoreFailed};
pub use encoding::Text;
pub use file::{DataError, Database};
pub use folder::{Folder, data_file};
pub use journal::{Batch, Change, Journal, Receipt};
pub use listing::{Filter, ListedGame, ListedMember, ListedTry, Order, Whose};
pub use members::PlayerRow;
pub use queries::Queries;
pub use reading::{Contents, RecordedGame, Summary};
pub use requests::{Enrolment, Pupil, Refusal, Request, RequestId, Verdict};
pub use rulings::Rulings;
pub use writing::{Committed, Stamp};
