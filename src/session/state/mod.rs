//! What a session remembers of its player and its connection. This is plain data, which does nothing by itself.

mod boards;
mod caller;
mod listing;
mod memory;
mod passes;
mod past_game;
mod place;
mod profile;
mod question;
mod replay;
mod study;

pub use boards::{board_events, finished_event, move_event};
pub use caller::{Caller, SshProof};
pub use listing::{Listing, RaceListing, in_ranks, in_table};
pub use memory::Memory;
pub use passes::{Device, IssuedPass, Passes};
pub use past_game::{PastGame, Rival};
pub use place::{Naming, Place};
pub use profile::Profile;
pub use question::{Consent, Question, Response};
pub use replay::Replay;
pub use study::{Puzzle, SavedStudy, Study};
