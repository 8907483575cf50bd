//! What every page and dialog is drawn from: the view state, and what the screen remembers of events.

use std::sync::Arc;

use super::ui::Passage;
use crate::game::Kind;
use crate::hall::Lobby;
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::rankings::Standing;
use crate::locale::Lang;
use crate::matches::challenge::Offer;
use crate::players::{Class, Name};
use crate::view::event::{ChallengeEvent, CoachEvent, DuelEvent, Event, GameEvent};
use crate::view::event::{ScoreEvent, WatchEvent};
use crate::view::state::ViewState;

/// Only the player's best results in this many tables are kept.
const MAX_BESTS: usize = 16;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub state: &'a ViewState,
    pub memory: &'a Memory,
    pub lang: Lang,
    /// The messages that are to be shown.
    pub messages: &'a [Passage],
}

impl<'a> Context<'a> {
    pub fn new(state: &'a ViewState, memory: &'a Memory) -> Self {
        Self { state, memory, lang: state.preferences.lang, messages: &memory.messages }
    }
}

#[derive(Default)]
pub struct Memory {
    /// The texts of the last reply.
    pub messages: Vec<Passage>,
    /// Whether that reply was a refusal.
    pub has_error: bool,
    /// What the session has warned of, while it asks whether the player is sure.
    pub warning: String,
    pub lobby: Option<Arc<Lobby>>,
    /// This counts the lobbies that have come, and so tells cheaply that there is a new one.
    pub lobbies_taken: u32,
    pub offers: Vec<Offer>,
    pub invitation: Option<Box<Invitation>>,
    /// The names of players who are here, for completion.
    pub names: Vec<Name>,
    /// The game that the player has just given up, which they may want reviewed.
    pub given_up: Option<GameId>,
    pub class: Option<Class>,
    /// Whether a game of the player's has ended on this connection.
    pub has_played: bool,
    pub is_second_try: bool,
    pub is_puzzle: bool,
    /// Whether the window has room for the other players beside a board.
    pub is_tall: bool,
    /// The best score in each table, or for a duel the rating.
    bests: Vec<(Kind, u32)>,
}

pub struct Invitation {
    pub from: PlayerId,
    pub name: Name,
    pub kind: Kind,
    /// Until the player has looked at it, Esc opens it.
    pub is_new: bool,
}

impl Memory {
    pub fn clear_messages(&mut self) {
        self.messages.clear();
        self.has_error = false;
    }

    pub fn best(&self, kind: Kind) -> Option<u32> {
        self.bests.iter().find(|(known, _)| *known == kind).map(|(_, best)| *best)
    }

    pub fn has_new_invitation(&self) -> bool {
        self.invitation.as_ref().is_some_and(|invitation| invitation.is_new)
    }

    pub fn is_newcomer(&self) -> bool {
        !self.has_played && self.bests.is_empty()
    }

    pub fn take(&mut self, event: &Event, player: PlayerId) {
        match event {
            Event::Watch(WatchEvent::Lobby(lobby)) => {
                self.lobby = Some(lobby.clone());
                self.lobbies_taken = self.lobbies_taken.wrapping_add(1);
            }
            Event::Challenge(ChallengeEvent::Offers { challenges }) => {
                self.offers.clone_from(challenges)
            }
            Event::Duel(DuelEvent::Invited { player_id, name, table, .. }) => {
                let (from, name, kind) = (*player_id, name.clone(), *table);
                self.invitation = Some(Box::new(Invitation { from, name, kind, is_new: true }));
            }
            Event::Duel(DuelEvent::InvitationLapsed | DuelEvent::Declined) => {
                self.invitation = None
            }
            Event::Game(GameEvent::Started(start)) => {
                self.invitation.take_if(|_| start.kind.is_duel());
                self.is_second_try = false;
                self.is_puzzle = false;
                // Most players are in a game, and should not each keep an old lobby alive.
                self.lobby = None;
                self.offers = Vec::new();
                self.names = Vec::new();
                self.given_up = None;
            }
            Event::Game(GameEvent::GivenUp { id }) => self.given_up = Some(*id),
            Event::Watch(WatchEvent::Who(list)) => {
                self.names = list.page.items.iter().map(|it| it.who.name.clone()).collect();
            }
            Event::Game(GameEvent::GameId { .. }) => self.has_played = true,
            Event::Coach(CoachEvent::Retrying { .. }) => self.is_second_try = true,
            Event::Coach(CoachEvent::Puzzle { .. }) => self.is_puzzle = true,
            Event::Score(ScoreEvent::Standing(standing)) => self.note_best(standing),
            Event::Score(ScoreEvent::Me(me)) if me.player == player => {
                self.class = me.member.as_ref().and_then(|member| member.class.clone());
                me.tables.items.iter().for_each(|table| self.note_best(&table.standing));
            }
            _ => {}
        }
    }

    fn note_best(&mut self, standing: &Standing) {
        let rating = standing.rated.map(|rated| rated.rating.points.unsigned_abs());
        self.bests.retain(|(kind, _)| *kind != standing.kind);
        self.bests.truncate(MAX_BESTS - 1);
        self.bests.splice(..0, rating.or(standing.best).map(|best| (standing.kind, best)));
    }
}
