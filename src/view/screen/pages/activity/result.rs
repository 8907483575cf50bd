//! The card that a game ends with: the score, the rank, and what comes next.

use crate::command::{Command, ListCommand, StudyCommand, Which};
use crate::command::{GameRequest, StartCommand};
use crate::game::{Deal, Ending, Kind, Seen};
use crate::ids::GameId;
use crate::locale::text;
use crate::matches::challenge::{Offer, Try};

use crate::view::event::{
    ChallengeEvent, Event, GameEvent, RaceEvent, ScoreEvent, TournamentEvent,
};
use crate::view::screen::action::Dialog;
use crate::view::screen::context::Context;
use crate::view::screen::rows;
use crate::view::screen::ui::{List, Passage, Row, theme};
use crate::view::state::{ActivityKind, ViewState};
use crate::view::text::{Describe, Placement, Writer, joined, moves};

/// A result is told in far fewer lines. This bounds one that is told again and again.
const MAX_LINES: usize = 8;

/// What the session has told of the game or the race that has ended.
#[derive(Default)]
pub struct GameResult {
    pub id: Option<GameId>,
    pub lines: Vec<Passage>,
    deal: Option<Box<Deal>>,
    challenge: Option<Box<Offer>>,
    awaits_table: bool,
}

impl GameResult {
    /// Returns whether the event is now on the card.
    pub fn take(&mut self, event: &Event, state: &ViewState) -> bool {
        let lang = state.preferences.lang;
        let has_card = state.race.is_some()
            || matches!(
                state.activity,
                ActivityKind::Ended | ActivityKind::Duelling | ActivityKind::Competing
            );
        match event {
            Event::Race(
                RaceEvent::RaceStarted | RaceEvent::RaceEnded | RaceEvent::Joined { .. },
            )
            | Event::Race(RaceEvent::RaceOpened) => {
                self.lines.clear();
                return false;
            }
            // A new lobby follows a tournament's code.
            Event::Tournament(
                TournamentEvent::TournamentCode { .. } | TournamentEvent::TournamentJoined,
            ) => {
                *self = Self::default();
                return false;
            }
            _ if !has_card => return false,
            Event::Game(GameEvent::Finished { .. }) if state.race.is_none() => self.lines.clear(),
            Event::Game(GameEvent::GameId { id }) => self.id = Some(*id),
            Event::Game(GameEvent::SameBoard(deal)) => self.deal = Some(Box::new(deal.clone())),
            Event::Challenge(ChallengeEvent::ChallengeStandings(table)) => {
                let own = table.own().filter(|own| Some(own.game) == state.game_id);
                // On boards of one's own, the table comes once more with the game's cost.
                let is_awaited = self.challenge.is_none() || std::mem::take(&mut self.awaits_table);
                let Some(own) = own.filter(|_| is_awaited) else { return false };
                self.challenge = Some(Box::new(table.offer.clone()));
                if let Some(place) = own.rank {
                    self.add((
                        theme::GOOD,
                        text!(lang, "page-your-place", place, of = table.rows.total),
                    ));
                }
            }
            // An earlier game's cost is a message like any other.
            Event::Score(ScoreEvent::Cost(told)) if Some(told.cost.game) != state.game_id => {
                return false;
            }
            Event::Score(ScoreEvent::Rank { rank: Some(rank) }) => {
                self.lines.insert(0, (theme::GOOD, text!(lang, "page-your-rank", rank)));
            }
            Event::Race(RaceEvent::Place { place, racers }) => {
                self.add((theme::GOOD, text!(lang, "page-your-place", place, of = racers)));
            }
            _ if event.placement() == Placement::Result => {
                if let Event::Score(ScoreEvent::Cost(_)) = event {
                    self.awaits_table =
                        self.challenge.as_ref().is_some_and(|it| it.games.is_some());
                }
                let text = Writer::text_of(event, lang).replace('\n', " · ");
                self.add((theme::of_tone(event.tone()), text));
            }
            _ => return false,
        }
        true
    }

    fn add(&mut self, line: Passage) {
        if !line.1.is_empty() && !self.lines.contains(&line) && self.lines.len() < MAX_LINES {
            self.lines.push(line);
        }
    }

    pub fn card(&self, seen: &Seen, cx: &Context<'_>) -> List {
        let lang = cx.lang;
        let is_won = seen.ending() == Some(Ending::Won);
        let heading = match (seen.kind, is_won) {
            (Kind::Duel(_), _) => None,
            (Kind::Hunt, true) => Some(text!(lang, "page-hunt-won")),
            (Kind::Hunt, false) => Some(text!(lang, "page-hunt-lost")),
            _ => Some(text!(lang, "page-field-won")),
        };
        let score = match seen.duel().map(|duel| duel.found()) {
            Some([own, other]) => format!("{own} : {other}"),
            None => moves(seen.kind, seen.score(), lang.into()),
        };
        let mut card = List::new(score, self.next_steps(seen, cx));
        card.intro.extend(heading.map(|heading| (theme::ACCENT, heading.into())));
        if seen.round.is_some() {
            let scores = joined(seen.round_scores(), ", ");
            card = card.with_intro(theme::PLAIN, text!(lang, "page-round-scores", scores));
        }
        card.intro.extend_from_slice(&self.lines);
        card
    }

    fn next_steps(&self, seen: &Seen, cx: &Context<'_>) -> Vec<Row> {
        let lang = cx.lang;
        let mut rows = Vec::new();
        if let Some(offer) = &self.challenge {
            if let (Some(games), Try::Playing) = (offer.games, offer.own) {
                let next = text!(lang, "page-next-board", number = offer.played + 1, games);
                rows.push(Row::button(next, rows::join(offer.code)));
            }
            let standings = ListCommand::StandingsOf(offer.code.to_string(), 1);
            rows.push(Row::button(text!(lang, "page-standings"), standings));
            rows.extend(
                offer
                    .games
                    .map(|_| Row::button(text!(lang, "page-review"), StudyCommand::Review(None))),
            );
        } else {
            if cx.memory.is_puzzle {
                rows.push(Row::button(text!(lang, "page-next-puzzle"), StudyCommand::Puzzle));
            }
            let again = if seen.duel().is_some() {
                text!(lang, "page-rematch")
            } else {
                text!(lang, "page-again")
            };
            rows.push(Row::button(again, Command::Again));
            rows.push(Row::button(text!(lang, "page-review"), StudyCommand::Review(None)));
        }
        rows.push(Row::button(text!(lang, "page-replay"), StudyCommand::Replay(Which::Last)));
        rows.extend(self.deal.as_deref().filter(|_| seen.duel().is_none()).map(|deal| {
            let practice = Command::Start(StartCommand::Game(GameRequest::Practice(deal.clone())));
            let text = format!("{deal}\n{}", text!(lang, "screen-same-board-about"));
            Row::button(
                text!(lang, "screen-same-board"),
                Dialog::Note(text, Some(Box::new(practice))),
            )
        }));
        rows.extend(rows::register(cx));
        rows.push(Row::button(text!(lang, "page-menu"), Command::Menu));
        rows
    }
}
