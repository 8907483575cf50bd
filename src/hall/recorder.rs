//! Every game's start, moves and end pass here on their way to the journal, and are also logged,
//! counted, and shown on the host's console.

use std::sync::Arc;

use tracing::info;

use super::feed::{Feed, FeedEvent};
use super::metrics::Metrics;
use super::reveals::Reveals;
use crate::game::{Board, Ending, Outcome, Played, Seen, Variant};
use crate::ids::PlayerId;
use crate::matches::{Finished, GameEntry, OpenGame, Tag};
use crate::players::Who;
use crate::store::{Change, Journal, Receipt};
use crate::time::Clock;

/// The events that tell moves have a target of their own, so that `log-moves` can turn them off.
pub const MOVES_LOG_TARGET: &str = "treasured::moves";

pub struct Recorder {
    pub journal: Arc<Journal>,
    pub feed: Feed,
    pub metrics: Metrics,
    pub reveals: Reveals,
    pub clock: Arc<Clock>,
}

impl Recorder {
    pub fn new(journal: Arc<Journal>, clock: Arc<Clock>) -> Self {
        Self {
            journal,
            feed: Feed::default(),
            metrics: Metrics::default(),
            reveals: Reveals::default(),
            clock,
        }
    }

    /// These changes reach the disk together, or not at all.
    pub fn record<C>(&self, mut changes: C) -> Receipt
    where
        C: AsMut<[Change]> + IntoIterator<Item = Change>,
    {
        for change in changes.as_mut() {
            match change {
                Change::Game(GameEntry::Dealt(game)) => {
                    self.note_start(game);
                    disown_if_bot(&mut game.who);
                }
                Change::Game(GameEntry::Ended(game)) => {
                    self.note_end(game);
                    disown_if_bot(&mut game.who);
                }
                _ => {}
            }
        }
        self.journal.write(changes)
    }

    pub fn note(&self, who: &Who, event: FeedEvent) {
        self.feed.add(who, event, || self.clock.date());
    }

    /// `seen` is the board after the move.
    pub fn note_move(&self, who: &Who, game: Tag, played: &Played, seen: &Seen) {
        if !who.is_bot() {
            self.metrics.moves.inc();
        }
        // The log and the console may be on a wall, so they get no cell of a secret board.
        let told = (!game.stakes.is_secret()).then_some(played.outcome);
        let seen = played.finished_round.as_ref().unwrap_or(seen);
        self.note(who, FeedEvent::Moved(game, told, seen.score()));
        let (row, col) = told.map(|outcome| (outcome.cell().row, outcome.cell().col)).unzip();
        let outcome = told.map(Outcome::as_str);
        match &seen.board {
            Board::Field(field) => info!(
                target: MOVES_LOG_TARGET,
                parent: &game.span(who),
                event = "dig",
                row,
                col,
                outcome,
                clue = told.and_then(Outcome::clue),
                round = told.and(seen.round).map(|round| round.number),
                digs = field.digs(),
                left = field.left(),
            ),
            Board::Hunt(hunt) => info!(
                target: MOVES_LOG_TARGET,
                parent: &game.span(who),
                event = "step",
                row,
                col,
                outcome,
                steps = hunt.steps(),
                lives = hunt.lives(),
            ),
        }
    }

    fn note_start(&self, game: &OpenGame) {
        let OpenGame { who, stakes, deal, .. } = game;
        self.note(who, FeedEvent::Started(game.tag()));
        self.metrics.games_started.inc();
        let kind = deal.kind();
        let _in_game = game.tag().span(who).entered();
        info!(
            event = "game_started",
            game = kind.game(),
            variant = kind.variant().map(Variant::as_str),
            rows = kind.setting().grid().rows(),
            cols = kind.setting().grid().cols(),
            treasures = kind.setting().treasures(),
            ranked = stakes.is_ranked(),
            stakes = stakes.public_name(),
            race = stakes.race().map(display),
            challenge = stakes.challenge().map(display),
        );
    }

    fn note_end(&self, game: &Finished) {
        let Finished { who, stakes, record, ending, .. } = game;
        self.note(who, FeedEvent::Finished(game.tag(), *ending, game.score));
        if ending.is_some() {
            self.metrics.games_finished.inc();
        }
        let kind = record.deal.kind();
        let _in_game = game.tag().span(who).entered();
        info!(
            event = "game_finished",
            game = kind.game(),
            variant = kind.variant().map(Variant::as_str),
            result = Ending::or_abandoned(*ending),
            score = game.score,
            stakes = stakes.public_name(),
            seconds = game.seconds(),
            race = stakes.race().map(display),
            challenge = stakes.challenge().map(display),
            seed = record.deal.seed().filter(|_| !stakes.is_secret()).map(display),
        );
    }
}

/// A bot has a number only within its room. Its games are stored as nobody's, so no report has them.
fn disown_if_bot(who: &mut Who) {
    if who.is_bot() {
        who.id = PlayerId::NOBODY;
    }
}
