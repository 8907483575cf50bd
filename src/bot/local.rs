//! Plays one game with no server. A program is told what a server would tell it, which comes from
//! what the player has seen and nothing else.

use std::sync::Arc;

use super::program::{Cause, Circling, Fault, Program};
use crate::coach::{self, Busy, Cancel, Coach, Level, Position};
use crate::game::{Board, Deal, Dealer, Ending, Game, Move, Played, Record, Seen, Side};
use crate::hall::GameView;
use crate::ids::{GameId, PlayerId};
use crate::locale::Lang;
use crate::matches::Stakes;
use crate::players::{Name, Who};
use crate::session::{SHELL, move_event};
use crate::stderr::tell;
use crate::view::error::GameError;
use crate::view::event::{Event, GameEvent};
use crate::view::json;
use crate::view::protocol::FinishedRound;
use crate::view::reply::Reply;
use crate::view::state::{ActivityKind, ActivityView, Preferences, Prompt, ViewState};
use crate::view::text::Writer;

/// The built-in bots draw their chances from this stream of a game's seed, which deals no board.
const BOTS_STREAM: u64 = u64::MAX - 1;

/// A game that has been played to its end, or given up.
pub struct PlayedGame {
    /// Its place among a trial's games, counted from 1.
    pub number: usize,
    pub record: Record,
    pub is_won: bool,
    pub has_own_move: bool,
    /// The digs or steps, or the number of cells if it was not won. In a duel, it is the player's own
    /// treasures.
    pub score: u32,
    /// This is why the game was given up, if it was.
    pub fault: Option<Fault>,
}

pub struct LocalGame<'a> {
    number: usize,
    game: Game,
    /// Only a duel has an opponent.
    opponent: Option<Level>,
    coach: &'a Coach,
    dice: Dealer,
    has_own_move: bool,
    /// What has happened since the program was last asked.
    events: Vec<Event>,
}

impl<'a> LocalGame<'a> {
    pub fn new(number: usize, deal: Deal, opponent: Option<Level>, coach: &'a Coach) -> Self {
        let dice = Dealer::new(deal.seed().unwrap_or_default(), BOTS_STREAM);
        let mut this = Self {
            number,
            game: Game::new(deal),
            opponent,
            coach,
            dice,
            has_own_move: false,
            events: Vec::new(),
        };
        this.events.push(GameEvent::started(this.game.seen().kind, this.stakes(), false).into());
        this
    }

    pub async fn play_program(mut self, program: &mut Program) -> Result<PlayedGame, Busy> {
        let mut circling = Circling::default();
        while self.wait_for_own_turn().await? {
            if let Board::Hunt(hunt) = &self.game.seen().board
                && circling.has_gone_on_too_long(hunt.steps().into(), hunt.left().into())
            {
                return Ok(self.end(Some(program.fail(Cause::Circling).await)));
            }
            if program.is_shown() {
                tell(&board(self.game.seen()));
            }
            let next = match program.ask(&self.position()).await {
                Ok(next) => next,
                Err(fault) => return Ok(self.end(Some(fault))),
            };
            if let Err(refusal) = self.make(next) {
                let fault = program.refuse(Writer::text_of(&refusal, Lang::English)).await;
                return Ok(self.end(Some(fault)));
            }
            self.has_own_move = true;
        }
        Ok(self.end(None))
    }

    pub async fn play_built_in(mut self, level: Level) -> Result<PlayedGame, Busy> {
        while self.wait_for_own_turn().await? {
            self.move_as(level).await?;
        }
        Ok(self.end(None))
    }

    pub fn end(self, fault: Option<Fault>) -> PlayedGame {
        let seen = self.game.seen();
        let is_won = seen.ending() == Some(Ending::Won);
        let counts_as_it_is = is_won || seen.kind.is_duel();
        let score = if counts_as_it_is { seen.score() } else { seen.kind.cells() };
        PlayedGame {
            number: self.number,
            record: self.game.record().clone(),
            is_won,
            has_own_move: self.has_own_move,
            score,
            fault,
        }
    }

    /// Lets any opponent dig, and returns whether the game then goes on.
    async fn wait_for_own_turn(&mut self) -> Result<bool, Busy> {
        while let Some(level) = self.opponent
            && self.game.seen().duel().and_then(|duel| duel.turn()) == Some(Side::Other)
        {
            self.move_as(level).await?;
        }
        Ok(!self.game.is_over())
    }

    async fn move_as(&mut self, level: Level) -> Result<(), Busy> {
        let (game, seed) = (self.game.clone(), self.dice.seed());
        let think =
            move |cancel: &Cancel| coach::bot_move(level, &Position::of(&game), seed, cancel);
        self.make(self.coach.ask(think).await?).or(Err(Busy))
    }

    fn make(&mut self, next: Move) -> Result<(), GameError> {
        let Played { outcome, finished_round } = self.game.play(next)?;
        self.events.push(move_event(outcome, &self.view()));
        if let Some(finished) = finished_round {
            let game = FinishedRound { seen: Arc::new(finished), is_ranked: false };
            self.events.push(GameEvent::RoundWon { game }.into());
        }
        Ok(())
    }

    /// The JSON view's line for the program's next move.
    fn position(&mut self) -> String {
        let prompt = Prompt::for_a_move(self.game.seen().kind);
        let kind = match self.opponent {
            Some(_) => ActivityKind::Duelling,
            None => ActivityKind::Playing(self.stakes()),
        };
        let activity = ActivityView { kind, game: Some(self.view()), prompt, ..ActivityView::MENU };
        let who = Who { id: PlayerId(1), name: Name::trusted("your bot"), ..Who::host(SHELL) };
        let mut preferences = Preferences::new(Lang::English);
        preferences.options.trail = Some(true);
        let reply = Reply { events: std::mem::take(&mut self.events), prompt, asked: true };
        let mut line = String::new();
        json::write(&reply, &ViewState::new(&who, preferences, activity), &mut line);
        line
    }

    fn view(&self) -> GameView {
        let opponent = self.opponent.map(|level| Arc::new(Name::of_bot(level.into())));
        GameView { id: Some(GameId(self.number as u64)), seen: self.game.shared(), opponent }
    }

    fn stakes(&self) -> Stakes {
        if self.opponent.is_some() { Stakes::Duel } else { Stakes::Practice }
    }
}

pub fn board(seen: &Seen) -> String {
    Writer::collect(Lang::English, |writer| writer.plain_board(seen, true))
}
