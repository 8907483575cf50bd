//! The page of whatever the player is in: a game, a room, a replay, or another player's game.

mod facts;
mod game;
mod result;
mod room;
mod small_window;
mod tournament;

use std::sync::Arc;
use std::time::Duration;

use ratatui_core::layout::Constraint::{Fill, Length};
use ratatui_core::layout::{Layout, Position, Rect};

use super::{Heading, Page, REFRESH_PERIOD, is_roomy, preview};
use crate::coach::Odds;
use crate::command::{Command, ListCommand, PlayCommand, RoomCommand, Seek, StudyCommand};
use crate::game::{Board, Cell, Direction, Grid, Kind, Move, Seen, Tile};
use crate::locale::text;
use crate::matches::{Stakes, duel};
use crate::view::event::{CoachEvent, DialogueEvent, DuelEvent, Event, GameEvent, WatchEvent};
use crate::view::screen::action::Action;
use crate::view::screen::board::Viewport;
use crate::view::screen::context::Context;
use crate::view::screen::rows;
use crate::view::screen::ui::{Canvas, Hint, List, Lists, Row, theme};
use crate::view::state::{ActivityKind, Prompt, RaceView, TournamentView, ViewState};
use crate::view::terminal::{Button, Key};
use result::GameResult;

pub(super) use game::beside;

const AUTOPLAY_PERIOD: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct ActivityPage {
    viewport: Viewport,
    /// The coach's advice and a championship's finished board are shown until the next move.
    odds: Option<Odds>,
    hint: Option<Move>,
    finished_round: Option<Arc<Seen>>,
    result: GameResult,
    is_autoplaying: bool,
}

/// What the page has to show.
enum Scene<'a> {
    /// A board on which the player makes moves.
    Playing(&'a Seen),
    Result(&'a Seen),
    Replay(&'a Seen),
    Watching(&'a Seen),
    Room(&'a RaceView),
    /// A tournament, in which the player has no duel at the moment.
    Tournament(&'a TournamentView),
    Seeking(&'a duel::View),
    /// The player who is watched has no game.
    Nothing,
}

impl<'a> Scene<'a> {
    fn of(state: &'a ViewState) -> Self {
        let is_covered =
            matches!(state.activity, ActivityKind::Duelling | ActivityKind::Replaying { .. });
        if let Some(tournament) = state.tournament.as_deref().filter(|_| !is_covered) {
            return Self::Tournament(tournament);
        }
        let is_going = |seen: &Seen| seen.ending().is_none();
        match (&state.activity, state.board.as_deref(), &state.race) {
            (ActivityKind::Replaying { .. }, Some(seen), _) => Self::Replay(seen),
            (_, Some(seen), Some(race)) if is_going(seen) && race.standings.phase.is_running() => {
                Self::Playing(seen)
            }
            (_, _, Some(race)) => Self::Room(race),
            (ActivityKind::Watching(_), Some(seen), _) => Self::Watching(seen),
            (_, Some(seen), _) if is_going(seen) => Self::Playing(seen),
            (_, Some(seen), _) => Self::Result(seen),
            (_, None, _) => state.duel.as_deref().map_or(Self::Nothing, Self::Seeking),
        }
    }

    fn board(&self) -> Option<&'a Seen> {
        match *self {
            Self::Playing(seen)
            | Self::Result(seen)
            | Self::Replay(seen)
            | Self::Watching(seen) => Some(seen),
            Self::Room(_) | Self::Tournament(_) | Self::Seeking(_) | Self::Nothing => None,
        }
    }
}

impl Page for ActivityPage {
    fn heading<'a>(&'a self, cx: &Context<'a>) -> Heading<'a> {
        let Context { state, lang, .. } = *cx;
        let (title, note) = match &state.activity {
            ActivityKind::Playing(Stakes::Challenge(_) | Stakes::OwnBoard(_)) => {
                ("", text!(lang, "history-challenge"))
            }
            ActivityKind::Playing(Stakes::Coached) => ("", text!(lang, "page-practice")),
            ActivityKind::Playing(_) if cx.memory.is_puzzle => ("", text!(lang, "page-puzzle")),
            ActivityKind::Playing(_) if cx.memory.is_second_try => {
                ("", text!(lang, "page-second-try"))
            }
            ActivityKind::Playing(stakes) if stakes.is_ranked() => {
                ("", text!(lang, "history-ranked"))
            }
            ActivityKind::Playing(_) => ("", text!(lang, "history-unranked")),
            ActivityKind::Competing | ActivityKind::Duelling | ActivityKind::Watching(_)
                if state.tournament.is_some() =>
            {
                (
                    text!(lang, "page-tournament"),
                    state.tournament.as_ref().map_or("", |it| it.standings.code.as_str()),
                )
            }
            ActivityKind::Duelling if state.duel.as_ref().is_some_and(|it| it.is_rated) => {
                ("", text!(lang, "stakes-rated-duel"))
            }
            ActivityKind::Watching(Some(name)) => (text!(lang, "screen-watching"), name.as_str()),
            ActivityKind::Replaying { name, .. } => (text!(lang, "page-replay"), name.as_str()),
            _ => match &state.race {
                Some(race) => (text!(lang, "page-race"), race.standings.code.as_str()),
                None => ("", ""),
            },
        };
        let of_room = state.race.as_ref().map(|race| race.standings.kind);
        let of_duel = state.duel.as_ref().map(|duel| duel.kind);
        let game = Scene::of(state).board().map(|seen| seen.kind).or(of_room).or(of_duel);
        Heading { title, game, note }
    }

    /// The page is told of every event, even while another lies over it.
    fn take(&mut self, event: &Event, state: &ViewState) -> bool {
        if let Some(outcome) = event.outcome() {
            self.viewport.cursor = outcome.cell();
            self.clear_advice();
            self.finished_round = None;
        }
        match event {
            Event::Game(GameEvent::Started(_)) => *self = Self::default(),
            Event::Duel(DuelEvent::OpponentDig { outcome, .. }) => {
                self.viewport.bring_into_sight(outcome.cell())
            }
            Event::Game(GameEvent::Board(seen)) => {
                self.clear_advice();
                if let Board::Hunt(hunt) = &seen.board {
                    self.viewport.cursor = hunt.hunter();
                }
            }
            Event::Game(GameEvent::Mark { row, col, .. }) => {
                self.viewport.cursor = Cell::new(*row, *col)
            }
            Event::Game(GameEvent::RoundWon { game }) => {
                self.finished_round = Some(game.seen.clone())
            }
            Event::Dialogue(DialogueEvent::Menu) => self.finished_round = None,
            Event::Watch(WatchEvent::Replay { at, moves, .. }) => {
                self.finished_round = None;
                self.is_autoplaying &= (1..*moves).contains(at);
            }
            // A review's odds are for another board.
            Event::Coach(CoachEvent::Odds(board)) if state.board.as_ref() == Some(&board.seen) => {
                self.odds = Some(board.odds.clone());
            }
            Event::Coach(CoachEvent::Retrying { was: Move::Dig(cell), .. }) => {
                self.viewport.cursor = *cell
            }
            Event::Coach(CoachEvent::Comment(lesson)) => {
                self.hint = lesson
                    .choice
                    .better
                    .map(|better| better.play)
                    .filter(|play| matches!(play, Move::Dig(_)));
            }
            Event::Coach(CoachEvent::Hint(hint)) => {
                self.hint = Some(hint.play);
                if let Move::Dig(cell) = hint.play {
                    self.viewport.cursor = cell;
                }
            }
            _ => {}
        }
        self.result.take(event, state)
    }

    fn refresh(&self, cx: &Context<'_>) -> Vec<Command> {
        match Scene::of(cx.state) {
            Scene::Replay(_) if self.is_autoplaying && cx.state.prompt == Prompt::Replaying => {
                vec![Command::Seek(Seek::Next)]
            }
            Scene::Playing(_) | Scene::Watching(_) if game::shows_others(cx) => {
                vec![Command::List(ListCommand::Lobby)]
            }
            _ => Vec::new(),
        }
    }

    fn refresh_period(&self) -> Duration {
        if self.is_autoplaying { AUTOPLAY_PERIOD } else { REFRESH_PERIOD }
    }

    fn lists(&self, cx: &Context<'_>) -> Vec<List> {
        match Scene::of(cx.state) {
            Scene::Result(seen) => vec![self.result.card(seen, cx)],
            Scene::Room(race) => room::lists(race, &self.result, cx),
            Scene::Tournament(view) => tournament::lists(view, &self.result, cx),
            Scene::Seeking(view) => vec![seeking(view, cx)],
            Scene::Nothing => {
                let leave = Row::button(text!(cx.lang, "page-leave"), Command::Stop);
                let mut list = List::new(text!(cx.lang, "screen-watching"), [leave]);
                if let ActivityKind::Watching(Some(name)) = &cx.state.activity {
                    list = list.with_intro(theme::PLAIN, text!(cx.lang, "page-not-playing", name));
                }
                vec![list]
            }
            Scene::Playing(_) | Scene::Replay(_) | Scene::Watching(_) => Vec::new(),
        }
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Option<Action> {
        match (Scene::of(cx.state), key) {
            (Scene::Playing(seen), _) => match &seen.board {
                Board::Field(_) => self.key_on_field(key, seen, cx),
                Board::Hunt(hunt) => self.key_in_hunt(key, hunt.hunter()),
            },
            (Scene::Replay(_), _) => self.key_in_replay(key),
            (Scene::Watching(seen), _) => self.move_cursor(key, seen.grid()),
            // A game may end in the middle of a run of digs, and the next one must not pick a row.
            (_, Key::Char(' ')) => Some(Action::Nothing),
            _ => None,
        }
    }

    fn hints(&self, cx: &Context<'_>) -> Vec<Hint> {
        let lang = cx.lang;
        let space = |does| Hint::of_key(text!(lang, "screen-space"), Key::Char(' '), does);
        match Scene::of(cx.state) {
            Scene::Playing(Seen { kind: Kind::Hunt, .. }) => {
                vec![Hint::unclickable("←↑↓→", text!(lang, "screen-key-step"))]
            }
            Scene::Playing(_) => vec![
                Hint::unclickable("←↑↓→", text!(lang, "screen-key-move")),
                space(text!(lang, "screen-key-dig")),
                Hint::tab(text!(lang, "screen-key-mark")),
            ],
            Scene::Replay(_) => vec![
                Hint::of_key("←", Key::Arrow(Direction::Left), text!(lang, "screen-key-previous")),
                Hint::of_key("→", Key::Arrow(Direction::Right), text!(lang, "screen-key-next")),
                space(match self.is_autoplaying {
                    true => text!(lang, "screen-key-pause"),
                    false => text!(lang, "screen-key-autoplay"),
                }),
                Hint::enter(text!(lang, "screen-key-review")),
            ],
            _ => Vec::new(),
        }
    }

    fn shows_messages(&self, cx: &Context<'_>) -> bool {
        matches!(Scene::of(cx.state), Scene::Playing(_) | Scene::Replay(_) | Scene::Watching(_))
    }

    fn draw(&mut self, lists: &Lists, area: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        match Scene::of(cx.state) {
            Scene::Playing(seen) => self.draw_game(seen, true, area, cx, canvas),
            Scene::Replay(seen) | Scene::Watching(seen) => {
                self.draw_game(seen, false, area, cx, canvas)
            }
            Scene::Result(seen) => self.draw_result(seen, lists, area, cx, canvas),
            Scene::Room(race) => room::draw(race, lists, area, canvas),
            Scene::Tournament(view) => tournament::draw(view, lists, area, cx, canvas),
            Scene::Seeking(view) if is_roomy(canvas) => {
                let height = lists.get(0).height(area.width);
                let [list, rules] = Layout::vertical([Length(height), Fill(1)]).areas(area);
                lists.draw(0, list, canvas);
                preview::draw(view.kind, rules, cx.lang, canvas);
            }
            Scene::Seeking(_) | Scene::Nothing => lists.draw_focused(area, canvas),
        }
    }
}

impl ActivityPage {
    fn clear_advice(&mut self) {
        self.odds = None;
        self.hint = None;
    }

    fn key_on_field(&mut self, key: Key, seen: &Seen, cx: &Context<'_>) -> Option<Action> {
        if let Key::Click { button: Button::Left | Button::Right, col, row } = key {
            self.viewport.cursor = self.viewport.cell_at(Position::new(col, row))?;
        }
        let cell = self.viewport.cursor;
        let is_marked =
            matches!(&seen.board, Board::Field(it) if it.tile(cell) == Some(Tile::Marked));
        Some(match key {
            // A mark keeps its cell safe from a key or a click. Typed coordinates still dig it.
            Key::Char(' ') | Key::Click { button: Button::Left, .. } if is_marked => {
                Action::Tell(text!(cx.lang, "screen-marked", cell))
            }
            Key::Char(' ') | Key::Click { button: Button::Left, .. } => {
                PlayCommand::Dig(cell).into()
            }
            Key::Tab | Key::Click { button: Button::Right, .. } => PlayCommand::Mark(cell).into(),
            // Enter ends typed lines, so one too many must not dig.
            Key::Enter { .. } => Action::Tell(text!(cx.lang, "screen-how-to-dig").into()),
            _ => return self.move_cursor(key, seen.grid()),
        })
    }

    /// A click steps only if it is on a cell next to the hunter.
    fn key_in_hunt(&self, key: Key, hunter: Cell) -> Option<Action> {
        let to = match key {
            Key::Arrow(to) => to,
            Key::Click { button: Button::Left, col, row } => {
                let cell = self.viewport.cell_at(Position::new(col, row))?;
                let grid = Kind::Hunt.setting().grid();
                Direction::ALL.into_iter().find(|&to| grid.step(hunter, to) == Some(cell))?
            }
            _ => return None,
        };
        Some(PlayCommand::Steps(vec![to]).into())
    }

    fn key_in_replay(&mut self, key: Key) -> Option<Action> {
        let action = match key {
            Key::Char(' ') => {
                self.is_autoplaying = !self.is_autoplaying;
                let step = Action::Load(Command::Seek(Seek::Next));
                return Some(if self.is_autoplaying { step } else { Action::Nothing });
            }
            Key::Arrow(Direction::Right | Direction::Down) => Seek::Next.into(),
            Key::Arrow(Direction::Left | Direction::Up) => Seek::Back.into(),
            Key::Home => Seek::First.into(),
            Key::End => Seek::Last.into(),
            Key::Enter { .. } => StudyCommand::Review(None).into(),
            _ => return None,
        };
        self.is_autoplaying = false;
        Some(action)
    }

    fn move_cursor(&mut self, key: Key, grid: Grid) -> Option<Action> {
        let (to, steps) = match key {
            Key::Arrow(to) => (to, 1),
            Key::Click { button: Button::WheelUp, .. } => (Direction::Up, 1),
            Key::Click { button: Button::WheelDown, .. } => (Direction::Down, 1),
            Key::PageUp => (Direction::Up, self.viewport.visible_rows()),
            Key::PageDown => (Direction::Down, self.viewport.visible_rows()),
            Key::Home => (Direction::Left, grid.cols().into()),
            Key::End => (Direction::Right, grid.cols().into()),
            _ => return None,
        };
        self.viewport.move_cursor(grid, to, steps);
        Some(Action::Nothing)
    }
}

/// The first row does nothing, so that one Enter too many does not end the wait.
fn seeking(view: &duel::View, cx: &Context<'_>) -> List {
    let lang = cx.lang;
    let heading = match &view.invited {
        Some((_, name)) => text!(lang, "page-awaiting", name),
        None => text!(lang, "page-seeking").into(),
    };
    let mut rows = vec![Row::button(text!(lang, "screen-keep-waiting"), Action::Nothing)];
    rows.extend(rows::bots(lang, |level| Command::Room(RoomCommand::Bot(level))));
    rows.push(Row::button(text!(lang, "page-leave"), Command::Menu));
    List::new(text!(lang, "page-duel"), rows).with_intro(theme::ACCENT, heading)
}
