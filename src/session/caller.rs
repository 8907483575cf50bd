//! What belongs to a connection, whoever plays on it.

use std::sync::Arc;

use super::ssh_keys::Proof;
use super::{Farewell, Preferences, Remark};
use crate::hall::{Guesser, Hall, News, PlayerStatus, Seat};
use crate::leaderboard::TopTen;
use crate::matches::race::Rights;
use crate::players::Pass;
use crate::session::command::View;
use crate::store::Receipt;

pub struct Caller {
    pub seat: Arc<Seat>,
    /// Of the present player.
    pub face: Arc<PlayerStatus>,
    pub view: View,
    pub view_is_fixed: bool,
    pub is_host: bool,
    pub guesser: Guesser,
    /// Boxed, so that the other links do not pay for it.
    pub proof: Option<Box<Proof>>,
    /// The pass by which a browser has logged in.
    pub pass: Option<Box<Pass>>,
    /// The last top tens that a host has been shown, for `remove` to count in.
    pub tables_shown: Vec<TopTen>,
    /// What a host has last been told of the disk.
    pub knows_disk_fails: bool,
    pub farewell: Option<Farewell>,
    /// The server stops before the disk has the game, so its code is not promised.
    pub has_lost_code: bool,
    news_read: u64,
    /// What is to be told once a slow disk has it.
    owed: Vec<(Receipt, Remark)>,
}

impl Caller {
    pub fn new(
        hall: &Hall,
        face: Arc<PlayerStatus>,
        seat: Arc<Seat>,
        preferences: Preferences,
    ) -> Self {
        Self {
            face,
            news_read: hall.news.latest(),
            seat,
            view: preferences.view,
            view_is_fixed: preferences.view_is_fixed,
            is_host: false,
            guesser: Guesser::New,
            proof: None,
            pass: None,
            tables_shown: Vec::new(),
            knows_disk_fails: false,
            farewell: None,
            has_lost_code: false,
            owed: Vec::new(),
        }
    }

    /// Whether the view can show things as they happen without disturbing a half-typed line.
    pub fn is_live(&self) -> bool {
        matches!(self.view, View::Screen | View::Json)
    }

    pub fn rights(&self) -> Rights {
        if self.is_host { Rights::Host } else { Rights::Player }
    }

    pub fn note_shown(&mut self, table: &TopTen) {
        const KEPT: usize = 64;
        if self.is_host {
            self.tables_shown.retain(|shown| shown.kind != table.kind);
            self.tables_shown.truncate(KEPT - 1);
            self.tables_shown.insert(0, table.clone());
        }
    }

    pub fn owe(&mut self, receipt: Receipt, remark: Remark) {
        const KEPT: usize = 16;
        self.owed.retain(|(_, owed)| *owed != remark);
        self.owed.push((receipt, remark));
        self.owed.drain(..self.owed.len().saturating_sub(KEPT));
    }

    pub fn take_due(&mut self, hall: &Hall) -> Vec<Remark> {
        let due = self.owed.extract_if(.., |(receipt, _)| hall.journal.is_stored(*receipt));
        due.map(|(_, remark)| remark).collect()
    }

    pub fn unheard_news(&mut self, hall: &Hall) -> Vec<News> {
        hall.news.since(&mut self.news_read)
    }
}
