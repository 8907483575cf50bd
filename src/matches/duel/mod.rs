//! Duels: two sides, a clock, and one rematch after another. The digging's rules are the game's.

mod messages;
mod paired;
mod saved;
mod sides;
#[cfg(test)]
mod tests;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

pub use messages::{Action, Cause, Closure, Contender, Event, Phase, View};
pub use saved::SavedDuel;

use super::{
    CommonAction, GameEntry, Happened, League, Match, MoveMade, Play, Refused, Seat, Stakes, Viewer,
};
use crate::game::{Board, Cell, Deal, Dealer, Ending, Game, Kind, Move, MoveError, Setting, Side};
use crate::ids::{Counter, GameId, PlayerId};
use crate::players::{Name, RoomCode};
use crate::time::{RunningTime, whole_seconds};

pub const DIG_TIME: Duration = Duration::from_secs(30);
/// The last of so many late digs in a row is not made, and loses.
pub const LATE_DIGS: u8 = 3;
/// An invitation to a duel or to a rematch stands for this long.
pub const INVITATION_TIME: Duration = Duration::from_secs(60);
/// Whoever has waited longer has probably walked off.
const LONGEST_WAIT: Duration = Duration::from_secs(5 * 60);
const RESULT_STAYS: Duration = Duration::from_secs(60 * 60);
/// The first turn is drawn from this stream of the board's seed. The treasures come from stream
/// 0, and the late digs from the later ones.
const FIRST_TURN_STREAM: u64 = 1;

type Output = Vec<Happened<Event>>;

#[derive(Debug)]
pub struct Duel {
    pub code: RoomCode,
    pub setting: Setting,
    game_ids: Arc<Counter>,
    may_be_rated: bool,
    /// The one who has waited comes first.
    sides: Vec<Contender>,
    invited: Option<(PlayerId, Name)>,
    /// Each side's game, of the duel that runs or has just ended.
    plays: Vec<Play>,
    number: u32,
    /// The side that has lost, and why.
    end: Option<(usize, Cause)>,
    closure: Option<Closure>,
    now: RunningTime,
    deadline: RunningTime,
    /// When the last request for a rematch lapses.
    asked_until: RunningTime,
}

impl Match for Duel {
    type Action = Action;
    type Event = Event;
    type View = Result<View, Closure>;

    fn apply(&mut self, by: PlayerId, action: Action, now: RunningTime) -> Result<Output, Refused> {
        if self.closure.is_some() {
            return Err(Refused::Closed);
        }
        self.now = now;
        let mut out = Vec::new();
        match action {
            Action::Move(next) => return self.play(self.side_of(by)?, next),
            Action::Mark(cell) => return self.mark(self.side_of(by)?, cell),
            Action::Join { side, seed } => self.join(side, seed, &mut out)?,
            Action::Rematch(seed) => self.ask_for_rematch(self.side_of(by)?, seed, &mut out)?,
            Action::Common(action) => self.apply_common(by, action, &mut out)?,
            Action::Concede if self.phase() == Phase::Running => {
                self.finish(self.side_of(by)?, Cause::Left, &mut out)
            }
            Action::Concede => return Err(Refused::NotRunning),
            Action::Leave(heard_of) => self.leave(self.side_of(by)?, heard_of, &mut out),
            Action::Decline if self.invites(by) => self.closure = Some(Closure::Declined),
            Action::Decline => return Err(Refused::Running),
        }
        out.extend([Happened::Changed, Happened::News(Event::Changed)]);
        Ok(out)
    }

    fn advance(&mut self, now: RunningTime) -> Output {
        let shown = self.time_left();
        let mut out = Vec::new();
        self.now = now;
        if now >= self.asked_until && self.sides.iter().any(|side| side.wants_rematch) {
            for side in &mut self.sides {
                side.wants_rematch = false;
            }
            out.push(Happened::News(Event::Changed));
        }
        match self.turn() {
            _ if self.closure.is_some() => {}
            Some(_) if now < self.deadline && self.time_left() != shown => {
                out.push(Happened::ViewChanged);
            }
            _ if now < self.deadline => {}
            Some(side) => self.time_out(side, &mut out),
            None => {
                let has_waited = self.phase() == Phase::Waiting;
                self.closure =
                    Some(if has_waited { Closure::Unanswered } else { Closure::Deserted });
                out.extend([Happened::Changed, Happened::News(Event::Changed)]);
            }
        }
        out
    }

    fn deadline(&self) -> Option<RunningTime> {
        self.closure.is_none().then_some(self.deadline)
    }

    /// The public sees it from the first side, without that side's marks and code.
    fn view(&self, viewer: Viewer) -> Self::View {
        if let Some(closure) = self.closure {
            return Err(closure);
        }
        let index = match viewer {
            Viewer::Player(id) => self.side_of(id).or(Err(Closure::TakenOver))?,
            Viewer::Public => 0,
        };
        let is_seated = viewer != Viewer::Public;
        let contender = |index: usize, with_code: bool| {
            let mut side = self.sides.get(index)?.clone();
            side.seat.code = side.seat.code.filter(|_| with_code);
            Some(side)
        };
        let game = |play: &Play| {
            let seen =
                if is_seated { play.game().shared() } else { Arc::new(play.seen().unmarked()) };
            (play.id, seen)
        };
        Ok(View {
            code: self.code,
            kind: self.kind(),
            phase: self.phase(),
            number: self.number,
            index,
            own: contender(index, is_seated).ok_or(Closure::Deserted)?,
            other: contender(1 - index, false),
            invited: self.invited.clone(),
            game: self.plays.get(index).map(game),
            is_rated: self.is_rated(),
            time_left: self.time_left(),
            cause: self.end.map(|(_, cause)| cause),
        })
    }

    /// An invitation does not outlast a restart.
    fn saved(&self) -> Option<String> {
        let is_kept = self.closure.is_none() && self.invited.is_none();
        is_kept.then(|| serde_json::to_string(&SavedDuel::of(self)).expect("it has no map"))
    }

    fn kind(&self) -> Kind {
        Kind::Duel(self.setting)
    }

    fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.sides.iter().map(|side| &side.seat).filter(|seat| !seat.has_left)
    }

    fn opened_from(&self) -> IpAddr {
        self.sides[0].seat.who.peer.ip()
    }

    fn game_to_play(&self, player: PlayerId) -> Option<&Game> {
        let side = self.turn().filter(|&side| self.sides[side].id() == player)?;
        Some(self.plays[side].game())
    }
}

impl Duel {
    /// The `first` waits for the one who is `invited`, or else for anybody.
    pub fn new(
        code: RoomCode,
        setting: Setting,
        first: Contender,
        invited: Option<(PlayerId, Name)>,
        game_ids: Arc<Counter>,
        now: RunningTime,
    ) -> Self {
        Self {
            code,
            setting,
            game_ids,
            may_be_rated: true,
            sides: vec![first],
            deadline: now + if invited.is_some() { INVITATION_TIME } else { LONGEST_WAIT },
            invited,
            plays: Vec::new(),
            number: 0,
            end: None,
            closure: None,
            now,
            asked_until: now,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.end {
            _ if self.plays.is_empty() => Phase::Waiting,
            None => Phase::Running,
            Some(_) => Phase::Over,
        }
    }

    /// Returns the player's own game, once the duel has ended.
    pub fn past_game(&self, player: PlayerId) -> Option<&Play> {
        self.end.and(self.plays.get(self.side_of(player).ok()?))
    }

    fn is_rated(&self) -> bool {
        self.plays.iter().any(|play| play.stakes == Stakes::RatedDuel)
    }

    /// The side that is to dig.
    fn turn(&self) -> Option<usize> {
        Some(self.plays.first()?.seen().duel()?.turn()? as usize)
    }

    /// The time until the deadline, rounded up to whole seconds.
    fn time_left(&self) -> Duration {
        Duration::from_secs(whole_seconds(self.deadline - self.now))
    }

    fn apply_common(
        &mut self,
        by: PlayerId,
        action: CommonAction,
        out: &mut Output,
    ) -> Result<(), Refused> {
        match action {
            CommonAction::Appear(entrant) => self.appear(self.side_of(by)?, entrant, out),
            CommonAction::Claim(entrant, code) => self.claim(entrant, code, out)?,
            CommonAction::NewCode(code) => self.side_mut(by)?.seat.code = Some(code),
            CommonAction::StepAway => self.step_away(self.side_of(by)?),
            CommonAction::CloseIfDormant if self.is_dormant() => {
                self.closure = Some(Closure::Deserted)
            }
            CommonAction::CloseIfDormant => return Err(Refused::Running),
            CommonAction::Rule(ruling) => self.follow(ruling, out)?,
        }
        Ok(())
    }

    fn join(&mut self, side: Contender, seed: u64, out: &mut Output) -> Result<(), Refused> {
        if !self.waits_for(side.id()) {
            return Err(Refused::Full);
        }
        self.invited = None;
        self.sides.push(side);
        self.deal(seed, Dealer::new(seed, FIRST_TURN_STREAM).below(2), out);
        Ok(())
    }

    fn ask_for_rematch(&mut self, side: usize, seed: u64, out: &mut Output) -> Result<(), Refused> {
        if self.end.is_none() {
            return Err(Refused::Running);
        }
        self.sides[side].wants_rematch = true;
        self.asked_until = self.now + INVITATION_TIME;
        if self.sides.iter().all(|side| side.wants_rematch || side.seat.bot.is_some()) {
            // The side that dug second last time digs first now.
            let first = self.plays[0].game().record().deal.first_to_dig();
            self.deal(seed, if first == Some(Side::Own) { 1 } else { 0 }, out);
        }
        Ok(())
    }

    fn deal(&mut self, seed: u64, first: usize, out: &mut Output) {
        let [one, other] = [0, 1].map(|side| self.sides[side].league);
        // Only both games together can be stored.
        let ids = self.game_ids.next_reserved().zip(self.game_ids.next_reserved());
        let is_rated = self.may_be_rated
            && one == other
            && matches!(one, League::People | League::Programs)
            && self.kind().is_standard()
            && ids.is_some();
        let stakes = Stakes::of_a_duel(is_rated);
        let play = |side: usize| {
            let id = ids.map(|(first, second)| GameId([first, second][side]));
            Play::new(id, stakes, Game::new(deal(self.setting, seed, side == first)), self.now)
        };
        self.plays = vec![play(0), play(1)];
        self.number += 1;
        self.end = None;
        self.deadline = self.now + DIG_TIME;
        for side in &mut self.sides {
            side.late_digs = 0;
            side.wants_rematch = false;
        }
        let games = [first, 1 - first].map(|side| self.open_game_of(side));
        out.extend(games.clone().map(Box::new).map(GameEntry::Dealt).map(Happened::Game));
        out.push(Happened::News(Event::Started(Box::new(games))));
    }

    fn play(&mut self, side: usize, next: Move) -> Result<Output, Refused> {
        let mut out = Vec::new();
        match self.turn() {
            Some(turn) if turn == side => self.dig(side, next, false, &mut out)?,
            Some(_) => return Err(Refused::NotYourTurn),
            None if self.end.is_some() => return Err(Refused::Move(MoveError::Over)),
            None => return Err(Refused::NoOpponent),
        }
        if std::mem::take(&mut self.sides[side].late_digs) > 0 {
            out.push(Happened::Changed);
        }
        Ok(out)
    }

    fn dig(
        &mut self,
        side: usize,
        next: Move,
        is_late: bool,
        out: &mut Output,
    ) -> Result<(), Refused> {
        let (played, own) = self.plays[side].play(next).map_err(Refused::Move)?;
        let (_, others) = self.plays[1 - side].play(next).map_err(Refused::Move)?;
        let play = &self.plays[side];
        let outcome = played.outcome;
        let who = self.sides[side].seat.who.clone();
        let made = MoveMade { who, game: play.tag(), played, seen: play.game().shared() };
        out.extend(own.into_iter().chain(others).map(Happened::Game));
        out.push(Happened::Moved(Box::new(made)));
        out.push(Happened::News(Event::Dug { by: side, outcome, is_late }));
        self.deadline = self.now + DIG_TIME;
        let has_lost = |play: &Play| play.seen().ending() == Some(Ending::Lost);
        if let Some(loser) = self.plays.iter().position(has_lost) {
            self.finish(loser, Cause::Treasures, out);
        }
        Ok(())
    }

    fn mark(&mut self, side: usize, cell: Cell) -> Result<Output, Refused> {
        let play = self.plays.get_mut(side).ok_or(Refused::NoOpponent)?;
        let (marked, entry) = play.toggle_mark(cell).map_err(Refused::Move)?;
        let answer = Happened::Answer(Event::Marked(marked));
        Ok(entry.map(Happened::Game).into_iter().chain([answer]).collect())
    }

    fn time_out(&mut self, side: usize, out: &mut Output) {
        self.sides[side].late_digs += 1;
        match random_dig(self.plays[side].game()) {
            Some(next) if self.sides[side].late_digs < LATE_DIGS => {
                self.dig(side, next, true, out).ok();
                out.push(Happened::Changed);
            }
            _ => self.finish(side, Cause::Time, out),
        }
    }

    fn finish(&mut self, loser: usize, cause: Cause, out: &mut Output) {
        self.decide(loser, cause);
        self.sides[1 - loser].wins += 1;
        self.deadline = self.now + RESULT_STAYS;
        let games = [1 - loser, loser].map(|side| {
            let finished = self.plays[side].finished(&self.sides[side].seat.who, self.now);
            super::Finished { rival: self.plays[1 - side].id, ..finished }
        });
        out.extend(games.clone().map(Box::new).map(GameEntry::Ended).map(Happened::Game));
        out.extend([Happened::Changed, Happened::News(Event::Ended(Box::new(games), cause))]);
    }

    fn decide(&mut self, loser: usize, cause: Cause) {
        self.plays[loser].concede(Side::Own);
        self.plays[1 - loser].concede(Side::Other);
        self.end = Some((loser, cause));
    }

    fn open_game_of(&self, side: usize) -> super::OpenGame {
        self.plays[side].open(&self.sides[side].seat.who, None)
    }
}

fn deal(setting: Setting, seed: u64, digs_first: bool) -> Deal {
    if digs_first {
        Deal::Seeded(Kind::Duel(setting), seed)
    } else {
        Deal::SecondToDig(setting, seed)
    }
}

fn random_dig(game: &Game) -> Option<Move> {
    let Board::Field(field) = &game.seen().board else { return None };
    let closed = field.grid().cells().zip(field.tiles()).filter(|(_, tile)| tile.is_closed());
    let stream = FIRST_TURN_STREAM + 1 + u64::from(field.digs());
    let mut dealer = Dealer::new(game.record().deal.seed()?, stream);
    dealer.draw(closed.map(|(cell, _)| Move::Dig(cell)).collect(), 1).pop()
}
