//! Why something is refused, where more than one event or error gives the same reason.

use super::{Writer, say};
use crate::game::Grid;
use crate::hall::{Refusal, WatchEnd};
use crate::players::NameError;

impl Writer<'_> {
    pub fn why_not_watchable(&mut self, why: WatchEnd) {
        match why {
            WatchEnd::Left => say!(self, "unwatchable-left"),
            WatchEnd::Refused => say!(self, "unwatchable-refused"),
            WatchEnd::Racing => say!(self, "unwatchable-racing"),
            WatchEnd::InChallenge => say!(self, "unwatchable-in-challenge"),
            WatchEnd::PrivateDuel => say!(self, "unwatchable-private-duel"),
        }
    }

    pub fn refusal(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::Full => say!(self, "refusal-full"),
            Refusal::AddressFull => say!(self, "refusal-address-full"),
            Refusal::Banned => say!(self, "refusal-banned"),
            Refusal::Closing => say!(self, "refusal-closing"),
        }
    }

    pub fn off_board(&mut self, grid: Grid) {
        let (row, col) = (grid.rows() - 1, grid.cols() - 1);
        say!(self, "error-off-board", row, col);
    }

    pub fn bad_name(&mut self, error: NameError) {
        match error {
            NameError::Length => say!(self, "bad-name-length"),
            NameError::Bytes => say!(self, "bad-name-bytes"),
            NameError::Control => say!(self, "bad-name-control"),
            NameError::Bidi => say!(self, "bad-name-bidi"),
            NameError::Invisible => say!(self, "bad-name-invisible"),
            NameError::Secret => say!(self, "bad-name-secret"),
            NameError::Reserved => say!(self, "bad-name-reserved"),
            NameError::Marks => say!(self, "bad-name-marks"),
        }
    }
}
