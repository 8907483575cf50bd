//! The screen view. It remembers what the player has been told, and sends only what has changed.

mod debounce;
mod diff;
mod duel;
mod frame;
mod keys;
mod layout;
mod panels;
mod room;
mod style;
#[cfg(test)]
mod tests;
mod viewport;

use std::sync::Arc;

use super::reply::is_standings;
use super::text::{Describe, Placement, Tone, Writer};
use crate::coach::Odds;
use crate::game::{Board, Cell, Move, Outcome, Seen};
use crate::ids::GameId;
use crate::locale::Lang;
use crate::matches::duel::Phase as DuelPhase;
use crate::matches::race::Phase;
use crate::view::event::{
    ChallengeEvent, CoachEvent, DialogueEvent, DuelEvent, Event, GameEvent, RaceEvent, ScoreEvent,
    WatchEvent,
};
use crate::view::reply::Reply;
use crate::view::state::{Prompt, ViewState};
use crate::view::terminal::{Size, TerminalState};
use debounce::Debounce;
use frame::Frame;
use style::Style;
use viewport::Viewport;

/// Turns on the alternate screen and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
const LEAVE: &str = "\x1b[m\x1b[?2004l\x1b[?25h\x1b[?1049l";
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
const CLEAR: &str = "\x1b[m\x1b[H\x1b[2J";
const MAX_MESSAGES: usize = 12;

#[derive(Default)]
pub struct Screen {
    messages: Vec<(Style, String)>,
    /// A game's or a race's last facts. There is no scrollback, so they stay while its board does.
    closing_facts: Vec<(Style, String)>,
    pager: Option<Pager>,
    viewport: Viewport,
    debounce: Debounce,
    /// The index of the menu's selected choice.
    chosen: usize,
    /// The row in which the menu's first choice was drawn.
    first_choice: usize,
    /// The coach's odds and a championship's finished board are shown until the next move.
    odds: Option<Odds>,
    finished_round: Option<Arc<Seen>>,

    own_result: Option<GameId>,
    /// This is `None` until the first frame has been sent.
    sent: Option<Sent>,
}

/// What the terminal shows.
struct Sent {
    frame: Frame,
    column: usize,
    mouse: bool,
    /// The whole frame is drawn anew if these have changed, or are `None`.
    size_and_color: Option<(Size, bool)>,
}

/// A text that takes the whole screen until Enter.
struct Pager {
    text: String,
    scroll: usize,
    /// How many lines were visible last, which is how far Page Down scrolls.
    page: usize,
}

impl Screen {
    /// Takes the reply's texts as messages or as a page, which the next `draw` shows.
    pub fn take_reply(&mut self, reply: &Reply, view_state: &ViewState) {
        let is_background = |event: &Event| matches!(event, Event::News(_)) || is_standings(event);
        if reply.asked || !reply.events.iter().all(is_background) {
            if !is_after_the_end(reply.prompt) {
                self.closing_facts.clear();
            }
            self.messages.clone_from(&self.closing_facts);
            // A spectator may read the help while the game goes on.
            self.pager.take_if(|_| reply.asked || reply.prompt != Prompt::Watching);
        }
        let lang = view_state.preferences.lang;
        if reply.asked && self.chosen >= panels::choices(reply.prompt, lang).len() {
            self.chosen = 0;
        }
        for (index, event) in reply.events.iter().enumerate() {
            self.follow(event);
            if is_finish(event) || matches!(event, Event::Race(RaceEvent::RaceEnded)) {
                let outdated = std::mem::take(&mut self.closing_facts);
                self.messages.retain(|message| !outdated.contains(message));
            }
            let text = text_of(event, &reply.events[index + 1..], reply.prompt, lang);
            let earlier = &reply.events[..index];
            let has_opened_a_page = earlier.iter().any(|it| it.placement() == Placement::Page);
            match (event.placement(), &mut self.pager) {
                (_, Some(pager)) if has_opened_a_page && belongs_to_a_table(event) => {
                    pager.text = format!("{}\n{text}", pager.text)
                }
                (Placement::Page, _) => self.pager = Some(Pager { text, scroll: 0, page: 1 }),
                _ if text.is_empty() => {}
                (placement, _) => {
                    let message = (tone_style(event.tone()), text);
                    if placement == Placement::Result {
                        self.closing_facts.push(message.clone());
                    }
                    self.messages.push(message);
                }
            }
        }
        self.messages.drain(..self.messages.len().saturating_sub(MAX_MESSAGES));
    }

    pub fn draw(&mut self, view_state: &ViewState, terminal: TerminalState<'_>, out: &mut String) {
        let preferences = view_state.preferences;

        let (frame, column) =
            self.compose(view_state, terminal.editor, preferences.lang, terminal.size);
        // With the mouse off, text such as the `same board` line can be selected and copied. But
        // some terminals then send the wheel as arrow keys, so it is on wherever those play.
        let mouse = self.pager.is_none()
            && (is_in_play(view_state.prompt)
                || matches!(view_state.prompt, Prompt::Menu | Prompt::Variant));
        let size_and_color = Some((terminal.size, preferences.color));

        let start = out.len();
        let mut old = self.sent.take().unwrap_or_else(|| {
            out.push_str(ENTER);
            Sent { frame: Frame::default(), column: 0, mouse: false, size_and_color: None }
        });
        if old.size_and_color != size_and_color {
            out.push_str(CLEAR);
            old.frame = Frame::default();
        }
        if old.mouse != mouse {
            out.push_str(if mouse { MOUSE_ON } else { MOUSE_OFF });
        }
        diff::write_changes(&old.frame, &frame, preferences.color, out);
        if out.len() > start || old.column != column {
            diff::move_to(frame.height().saturating_sub(1), column, out);
        }
        // Each connection keeps its last frame, and a clone has no spare capacity.
        self.sent = Some(Sent { frame: frame.clone(), column, mouse, size_and_color });
    }

    pub fn restore_terminal(&self, out: &mut String) {
        if self.sent.is_some() {
            out.push_str(MOUSE_OFF);
            out.push_str(LEAVE);
        }
    }

    /// Moves the cursor and the overlays along with the game.
    fn follow(&mut self, event: &Event) {
        if let Some(outcome) = event.outcome() {
            self.viewport.cursor = outcome.cell();
            self.odds = None;
            self.finished_round = None;
        }
        match event {
            Event::Game(GameEvent::Started(_)) => {
                self.viewport.cursor = Cell::default();
                self.debounce.note_new_board();
                self.odds = None;
                self.finished_round = None;
                self.own_result = None;
            }
            Event::Duel(DuelEvent::OpponentDig { outcome, .. }) => {
                self.viewport.bring_into_sight(outcome.cell())
            }
            Event::Game(GameEvent::Board(seen)) => {
                self.odds = None;
                if let Board::Hunt(hunt) = &seen.board {
                    self.viewport.cursor = hunt.hunter();
                }
            }
            Event::Game(GameEvent::Mark { row, col, .. }) => {
                self.viewport.cursor = Cell::new(*row, *col)
            }
            Event::Dialogue(DialogueEvent::Menu) | Event::Watch(WatchEvent::Replay { .. }) => {
                self.finished_round = None
            }
            Event::Game(GameEvent::RoundWon { game }) => {
                self.finished_round = Some(game.seen.clone());
                self.debounce.note_new_board();
            }
            Event::Score(ScoreEvent::Table { own: own @ Some(_), .. }) => self.own_result = *own,
            Event::Coach(CoachEvent::Odds(board)) => self.odds = Some(board.odds.clone()),
            Event::Coach(CoachEvent::Hint(hint)) => {
                if let Move::Dig(cell) = hint.play {
                    self.viewport.cursor = cell;
                }
            }
            _ => {}
        }
    }

    fn redraw_all(&mut self) {
        if let Some(sent) = &mut self.sent {
            sent.size_and_color = None;
        }
    }
}

/// The screen has few rows for messages, so it leaves out some texts and shortens others.
fn text_of(event: &Event, later: &[Event], prompt: Prompt, lang: Lang) -> String {
    // The board shows every find, so only the last is put in words, unless it ends the game.
    let is_a_find = event.outcome().is_some_and(|outcome| !matches!(outcome, Outcome::Caught(_)));
    match event {
        _ if event.placement() == Placement::Drawn => String::new(),
        _ if is_a_find && later.iter().any(outdates_a_find) => String::new(),
        Event::Game(GameEvent::ResumeCode { .. }) if is_in_play(prompt) => String::new(),
        Event::Dialogue(DialogueEvent::Menu) => Writer::collect(lang, |writer| writer.menu_tips()),
        Event::Score(ScoreEvent::Me(me)) => Writer::collect(lang, |writer| writer.me(me, true)),
        Event::Score(ScoreEvent::Standing(_) | ScoreEvent::Rating(_)) => {
            Writer::text_of(event, lang).replace('\n', " | ")
        }
        _ => Writer::text_of(event, lang),
    }
}

fn belongs_to_a_table(event: &Event) -> bool {
    matches!(
        event,
        Event::Challenge(ChallengeEvent::Streak { .. } | ChallengeEvent::Share { .. })
            | Event::Game(GameEvent::SameBoard(_))
    )
}

fn is_after_the_end(prompt: Prompt) -> bool {
    matches!(prompt, Prompt::Name | Prompt::Again | Prompt::Room { phase: Phase::Over, .. })
        || prompt == Prompt::Duel(DuelPhase::Over)
}

/// A duellist may look around and mark during the other's turn.
fn has_cursor(prompt: Prompt) -> bool {
    matches!(prompt, Prompt::Dig | Prompt::Duel(DuelPhase::Running))
}

fn is_in_play(prompt: Prompt) -> bool {
    prompt == Prompt::Step || has_cursor(prompt)
}

fn is_finish(event: &Event) -> bool {
    matches!(event, Event::Game(GameEvent::Finished { .. }))
}

fn outdates_a_find(event: &Event) -> bool {
    is_finish(event) || event.outcome().is_some_and(|outcome| !matches!(outcome, Outcome::Moved(_)))
}

fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::Plain,
        Tone::Good => Style::Good,
        Tone::Bad => Style::Bad,
        Tone::Notable => Style::Accent,
        Tone::Strong => Style::Strong,
    }
}
