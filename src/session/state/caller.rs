//! What belongs to a connection, whoever plays on it.

use std::sync::{Arc, Weak};

use tracing::Span;

use crate::command::View;
use crate::hall::{Client, GameHolder, Guesser, PlayerStatus};
use crate::leaderboard::TopTen;
use crate::matches::Rights;
use crate::players::{Pass, SshKey, Who};
use crate::view::event::Farewell;
use crate::view::protocol::ToldCost;
use crate::view::state::Preferences;

pub struct Caller {
    pub client: Arc<Client>,
    /// The status of the player who is on the connection now.
    pub status: Arc<PlayerStatus>,
    /// Whoever resumes that player's solo game by its code takes it away through this.
    pub holder: Weak<dyn GameHolder>,
    /// Every event that is logged while the session acts gets this span's fields.
    pub span: Span,
    pub view: View,
    pub view_is_fixed: bool,
    pub is_host: bool,
    pub guesser: Guesser,
    /// The proof and the pass are boxed, since most connections have neither.
    pub ssh_proof: Option<Box<SshProof>>,
    /// The pass by which a browser has logged in.
    pub pass: Option<Box<Pass>>,
    /// The last top tens that a host has been shown, in which `remove` counts.
    pub tables_shown: Vec<TopTen>,
    /// What a host has last been told of the disk.
    pub knows_disk_fails: bool,
    pub farewell: Option<Farewell>,
    /// The server stops before the disk has the game, so its code must not be promised.
    pub has_lost_code: bool,
    /// The number of the last news item that has been told.
    pub news_read: u64,
    /// The cost of a game, until a reply can take it.
    pub untold_cost: Option<Box<ToldCost>>,
}

/// The SSH key that a connection has proved to have.
#[derive(Clone, Copy)]
pub struct SshProof {
    pub key: SshKey,
    pub is_tied: bool,
}

impl Caller {
    pub fn new(
        who: &Who,
        client: Arc<Client>,
        status: Arc<PlayerStatus>,
        holder: Weak<dyn GameHolder>,
        preferences: Preferences,
    ) -> Self {
        Self {
            client,
            status,
            holder,
            span: who.span(),
            view: preferences.view,
            view_is_fixed: preferences.view_is_fixed,
            is_host: false,
            guesser: Guesser::New,
            ssh_proof: None,
            pass: None,
            tables_shown: Vec::new(),
            knows_disk_fails: false,
            farewell: None,
            has_lost_code: false,
            news_read: 0,
            untold_cost: None,
        }
    }

    /// From now on, the connection's log events name this player.
    pub fn log_as(&self, who: &Who) {
        self.span.record("name", who.name.as_str()).record("player_id", who.id.0);
    }

    /// Whether the view can show things as they happen without disturbing a half-typed line.
    pub fn is_live(&self) -> bool {
        matches!(self.view, View::Screen | View::Json)
    }

    pub fn is_expelled(&self) -> bool {
        self.farewell.is_some_and(Farewell::is_expulsion)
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
}
