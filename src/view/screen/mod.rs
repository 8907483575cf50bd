//! The screen view. It remembers what the player has been told, and sends only what has changed.

mod bounce;
mod duel;
mod frame;
mod ink;
mod keys;
mod layout;
mod panels;
mod pen;
mod room;
#[cfg(test)]
mod tests;
mod viewport;

use std::sync::Arc;

use super::text::Writer;
use crate::coach::Odds;
use crate::game::{Board, Cell, Move, Outcome, Seen};
use crate::ids::GameId;
use crate::matches::duel::Phase as DuelPhase;
use crate::matches::race::Phase;
use crate::session::{Event, Prompt, Remark, Reply, Stage, ViewState};
use crate::view::terminal::{Size, TerminalState};
use bounce::Bounce;
use frame::Lines;
use ink::Ink;
use viewport::Viewport;

/// The alternate screen, and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
const LEAVE: &str = "\x1b[m\x1b[?2004l\x1b[?25h\x1b[?1049l";
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
const CLEAR: &str = "\x1b[m\x1b[H\x1b[2J";
const MAX_MESSAGES: usize = 12;

#[derive(Default)]
pub struct Screen {
    messages: Vec<(Ink, String)>,
    /// A game's or a race's last facts. There is no scrollback, so they stay while its board does.
    closing_facts: Vec<(Ink, String)>,
    pager: Option<Pager>,
    viewport: Viewport,
    bounce: Bounce,
    /// The menu's selection, and the row of its first choice.
    chosen: usize,
    first_choice: usize,
    /// These two stay until the next move.
    odds: Option<Odds>,
    finished_round: Option<Arc<Seen>>,
    shows_table: bool,
    own_result: Option<GameId>,
    /// `None` until the first frame has been sent.
    sent: Option<Sent>,
}

/// What the terminal shows.
struct Sent {
    frame: Lines,
    column: usize,
    mouse: bool,
    /// A change in these, or `None`, calls for a whole new frame.
    setup: Option<(Size, bool)>,
}

/// A text that takes the whole screen until Enter.
struct Pager {
    text: String,
    scroll: usize,
    page: usize,
}

impl Screen {
    pub fn absorb(&mut self, reply: &Reply, view_state: &ViewState) {
        let is_aside = |event: &Event| matches!(event, Event::News(_) | Event::Standings(..));
        if reply.asked || !reply.events.iter().all(is_aside) {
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
            if matches!(event, Event::Finished { .. } | Event::Remark(Remark::RaceEnded)) {
                let outdated = std::mem::take(&mut self.closing_facts);
                self.messages.retain(|message| !outdated.contains(message));
            }
            let text = Writer::collect(lang, |writer| match event {
                Event::Menu => writer.menu_tips(),
                Event::Me(me) => writer.me(me, true),
                // The board shows every find. Only the last is put in words, unless it ends the game.
                Event::Played(outcome, _)
                    if !matches!(outcome, Outcome::Caught(_))
                        && reply.events[index + 1..].iter().any(outdates_a_find) => {}
                // The screen has few rows for messages.
                Event::Standing(_) | Event::Rated(_) => {
                    let facts = Writer::collect(lang, |writer| writer.event(event));
                    writer.line(format_args!("{}", facts.replace('\n', " | ")));
                }
                Event::ResumeCode(_) if is_in_play(reply.prompt) => {}
                _ if is_in_scene(event) => {}
                _ => writer.event(event),
            });
            if let (Some(pager), Event::Streak(_) | Event::Share(_) | Event::SameBoard(_)) =
                (&mut self.pager, event)
                && reply.events[..index].iter().any(is_document)
            {
                // They belong to the table above them.
                pager.text = format!("{}\n{text}", pager.text);
            } else if is_document(event) {
                self.pager = Some(Pager { text, scroll: 0, page: 1 });
            } else if !text.is_empty() {
                if is_closing_fact(event) {
                    self.closing_facts.push((ink(event), text.clone()));
                }
                self.messages.push((ink(event), text));
            }
        }
        self.messages.drain(..self.messages.len().saturating_sub(MAX_MESSAGES));
    }

    pub fn draw(&mut self, view_state: &ViewState, console: TerminalState<'_>, out: &mut String) {
        let preferences = view_state.preferences;
        self.shows_table = !matches!(view_state.stage, Stage::Replaying { .. });
        let (frame, column) =
            self.compose(view_state, console.editor, preferences.lang, console.size);
        // With the mouse off, text such as the `same board` line can be selected and copied. But
        // some terminals then send the wheel as arrow keys, so it is on wherever those play.
        let mouse = self.pager.is_none()
            && (is_in_play(view_state.prompt)
                || matches!(view_state.prompt, Prompt::Menu | Prompt::Variant));
        let setup = Some((console.size, preferences.color));

        let start = out.len();
        let mut old = self.sent.take().unwrap_or_else(|| {
            out.push_str(ENTER);
            Sent { frame: Lines::default(), column: 0, mouse: false, setup: None }
        });
        if old.setup != setup {
            out.push_str(CLEAR);
            old.frame.clear();
        }
        if old.mouse != mouse {
            out.push_str(if mouse { MOUSE_ON } else { MOUSE_OFF });
        }
        pen::write_changes(&old.frame, &frame, preferences.color, out);
        if out.len() > start || old.column != column {
            pen::move_to(frame.height().saturating_sub(1), column, out);
        }
        old.frame.copy(&frame);
        self.sent = Some(Sent { frame: old.frame, column, mouse, setup });
    }

    pub fn restore_terminal(&self, out: &mut String) {
        if self.sent.is_some() {
            out.push_str(MOUSE_OFF);
            out.push_str(LEAVE);
        }
    }

    /// Moves the cursor and the overlays along with the game.
    fn follow(&mut self, event: &Event) {
        match event {
            Event::Started { .. } => {
                self.viewport.cursor = Cell::default();
                self.bounce.note_new_board();
                (self.odds, self.finished_round, self.own_result) = (None, None, None);
            }
            Event::Played(outcome, _) => {
                self.viewport.cursor = outcome.cell();
                (self.odds, self.finished_round) = (None, None);
            }
            Event::OpponentDug { outcome, .. } => self.viewport.bring_into_sight(outcome.cell()),
            Event::Board(seen) => {
                self.odds = None;
                if let Board::Hunt(hunt) = &seen.board {
                    self.viewport.cursor = hunt.hunter();
                }
            }
            Event::Marked(cell, _) => self.viewport.cursor = *cell,
            Event::Menu | Event::Replaying { .. } => self.finished_round = None,
            Event::RoundWon(seen) => {
                self.finished_round = Some(seen.clone());
                self.bounce.note_new_board();
            }
            Event::Table(_, own @ Some(_)) => self.own_result = *own,
            Event::Odds(_, odds) => self.odds = Some(odds.clone()),
            Event::Hint(hint) => {
                if let Move::Dig(cell) = hint.play {
                    self.viewport.cursor = cell;
                }
            }
            _ => {}
        }
    }

    fn redraw_all(&mut self) {
        if let Some(sent) = &mut self.sent {
            sent.setup = None;
        }
    }
}

/// Whether the scene shows this anyway.
fn is_in_scene(event: &Event) -> bool {
    match event {
        Event::Standings(_, most) => *most != usize::MAX,
        Event::Table(_, own) => own.is_some(),
        Event::Distances(_) | Event::RaceProgress(_) | Event::Turn { .. } => true,
        Event::Remark(Remark::SeekingDuel(_) | Remark::InvitationSent(..)) => true,
        Event::Finished { kind, .. } => kind.is_duel(),
        _ => false,
    }
}

fn is_closing_fact(event: &Event) -> bool {
    matches!(
        event,
        Event::SameBoard(_)
            | Event::GameId(_)
            | Event::Standing(_)
            | Event::Rated(_)
            | Event::Remark(Remark::DuelEnded { .. })
            | Event::Place { .. }
            | Event::Overall { .. }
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

fn outdates_a_find(event: &Event) -> bool {
    matches!(event, Event::Finished { .. })
        || matches!(event, Event::Played(outcome, _) if !matches!(outcome, Outcome::Moved(_)))
}

fn is_document(event: &Event) -> bool {
    use Event::{Bans, Help, History, Races, Review, Standings, Stats, Table, Tables, Who};
    !is_in_scene(event)
        && matches!(
            event,
            Help(_)
                | History(..)
                | Table(..)
                | Tables(_)
                | Event::Ranking(_)
                | Event::Me(_)
                | Event::Challenges(_)
                | Event::ChallengeTable(_)
                | Who { .. }
                | Races(_)
                | Standings(..)
                | Review(..)
                | Event::Lesson(_)
                | Event::DuelReview(..)
                | Event::DuelLesson(_)
                | Stats(_)
                | Bans(_)
        )
}

fn ink(event: &Event) -> Ink {
    match event {
        Event::Error(_) | Event::Played(Outcome::Caught(_), _) => Ink::Bad,
        Event::Played(Outcome::Treasure(_) | Outcome::Diamond(..), _) | Event::Rank(_) => Ink::Good,
        Event::Remark(Remark::NameWanted(_) | Remark::RaceStarted) | Event::Place { .. } => {
            Ink::Good
        }
        Event::News(_) | Event::Key(_) | Event::Remark(Remark::Idle(_)) => Ink::Accent,
        Event::RaceCode(_) | Event::ChallengeCode(_) | Event::Offers(_) => Ink::Accent,
        Event::Remark(Remark::Hurry(_) | Remark::DugAtRandom { .. }) => Ink::Bad,
        Event::Remark(Remark::DuelEnded { .. }) => Ink::Strong,
        Event::Remark(Remark::Invited { .. } | Remark::RematchWanted(_)) => Ink::Accent,
        _ => Ink::Plain,
    }
}
