//! Takes a reply in: each event goes to a page, a dialog or the messages.

use super::action::{Dialog, Field, Tab};
use super::dialogs::OpenDialog;
use super::pages::{self, Page, TopPage};
use super::stack::Stack;
use super::ui::{Focus, theme};
use super::{Screen, messages, rows};
use crate::command::Command;

use crate::view::event::{
    DialogueEvent, Event, GameEvent, RaceEvent, ScoreEvent, TournamentEvent, WatchEvent,
};
use crate::view::reply::{Reply, is_standings};
use crate::view::state::{Prompt, ViewState};
use crate::view::text::{Describe, Placement, Writer};

const MAX_MESSAGES: usize = 4;

/// Who has caused a reply.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Player,
    /// The screen has asked for data. Such a reply opens no page, and leaves the messages as they are.
    Screen,
    /// Another player, the host or the clock.
    Others,
}

impl Screen {
    /// The next `draw` shows the reply.
    pub fn take_reply(&mut self, reply: &Reply, state: &ViewState, origin: Origin) {
        let last = self.last.replace((state.player, reply.prompt));
        let is_new_player = last.is_none_or(|(player, _)| player != state.player);
        if is_new_player {
            // Whoever comes next on a shared computer must find nothing of the last player.
            *self = Self { sent: self.sent.take(), last: self.last, ..Self::default() };
            if state.is_desk() {
                self.stack = Stack::on(Box::<TopPage>::default());
            }
        }
        let is_asked = origin == Origin::Player;
        let field = self.field();
        self.clear_what_is_outdated(reply, origin);
        let has_moved = self.follow_activity(reply, state, is_asked);
        let has_opened = self.hand_out(reply, origin, field, state);

        let is_new_prompt = last.map(|(_, prompt)| prompt) != Some(reply.prompt);
        if is_new_prompt {
            self.on_new_prompt(reply.prompt);
        }
        if has_opened {
            // A question waits behind the page, and comes back when that is closed.
            self.dialog.take_if(|dialog| !dialog.shows_a_key());
        } else if is_asked && self.dialog.is_none() {
            self.dialog = OpenDialog::for_prompt(reply.prompt);
        }
        let reloads = self.stack.top().0.take_reload();
        if is_new_player || reloads || has_moved || has_opened || (is_asked && changes_lists(reply))
        {
            self.load_page(state);
        }
    }

    /// Drops the old messages, and closes the dialog whose command has been obeyed.
    fn clear_what_is_outdated(&mut self, reply: &Reply, origin: Origin) {
        let is_background = |event: &Event| {
            matches!(event, Event::News(_) | Event::Score(ScoreEvent::Cost(_)))
                || is_standings(event)
        };
        let is_refused = self.shows_refusal(reply, origin);
        let has_something_to_say = match origin {
            Origin::Player => true,
            Origin::Screen => false,
            Origin::Others => !reply.events.iter().all(is_background),
        };
        if has_something_to_say || is_refused {
            self.memory.clear_messages();
            self.memory.has_error = is_refused;
        }
        if origin == Origin::Player && !is_refused {
            self.dialog.take_if(|it| !it.is_lasting() && it.dialog != Dialog::Settings);
        }
    }

    /// The first tab loads much that nobody has asked for, so its refusals are not shown.
    fn shows_refusal(&self, reply: &Reply, origin: Origin) -> bool {
        reply.has_error() && (origin == Origin::Player || self.stack.tab() != Some(Tab::Play))
    }

    /// Gives each event to whatever shows it, and returns whether a page has opened. `field` is that
    /// of the form which was open when the command was given.
    fn hand_out(
        &mut self,
        reply: &Reply,
        origin: Origin,
        field: Option<Field>,
        state: &ViewState,
    ) -> bool {
        let hides_errors = !self.shows_refusal(reply, origin);
        let mut has_opened = false;
        for (index, event) in reply.events.iter().enumerate() {
            self.memory.take(event, state.player);
            if self.give_to_pages(event, state)
                || (hides_errors && matches!(event, Event::Error(_)))
            {
                continue;
            }
            match pages::for_event(event) {
                Some(_) if origin == Origin::Screen => {}
                // A table that has changed with a game's cost is only for the card of that game.
                Some(_) if origin == Origin::Others && matches!(event, Event::Challenge(_)) => {}
                Some(page) => {
                    self.stack.open(page);
                    self.stack.top().0.take(event, state);
                    has_opened = true;
                }
                None => self.tell(event, &reply.events[index + 1..], field, state),
            }
        }
        has_opened
    }

    /// Brings the activity into sight when it needs the player. Returns whether another page is on top.
    fn follow_activity(&mut self, reply: &Reply, state: &ViewState, is_asked: bool) -> bool {
        let was_at_menu = self.stack.is_at_menu();
        let mut has_moved = self.stack.follow(state);
        for event in &reply.events {
            match event {
                Event::Game(GameEvent::Started(_))
                | Event::Race(RaceEvent::RaceOpened | RaceEvent::Joined { .. })
                | Event::Race(RaceEvent::RaceStarted | RaceEvent::RaceEnded)
                | Event::Race(RaceEvent::SeriesFinished { .. })
                | Event::Tournament(
                    TournamentEvent::TournamentCode { .. }
                    | TournamentEvent::TournamentJoined
                    | TournamentEvent::RoundPaired { is_awaited: true, .. }
                    | TournamentEvent::TournamentEnded { .. },
                ) if !self.stack.is_at_menu() => {
                    self.stack.leave_only_activity();
                    self.dialog.take_if(|dialog| dialog.gives_way());
                    self.debounce.arm();
                }
                Event::Watch(WatchEvent::ReplayKeys | WatchEvent::Watching { .. }) => {
                    self.stack.raise_activity()
                }
                // A typed move, or a typed `duel`, has to be seen.
                Event::Game(GameEvent::Board(_))
                | Event::Duel(_)
                | Event::Race(RaceEvent::Rematch)
                    if is_asked
                        && !self.stack.shows_activity()
                        && !self.stack.is_at_menu()
                        && !is_setting(reply) =>
                {
                    while self.stack.close() {}
                }
                Event::Dialogue(DialogueEvent::Menu)
                    if is_asked && was_at_menu && !is_setting(reply) =>
                {
                    if self.stack.tab() != Some(Tab::Play) {
                        self.stack.open(pages::of_tab(Tab::Play));
                    }
                }
                Event::Game(GameEvent::RoundWon { .. } | GameEvent::Finished { .. }) => {
                    self.debounce.arm();
                    continue;
                }
                _ => continue,
            }
            has_moved = true;
        }
        if self.stack.is_at_menu() && !was_at_menu {
            self.dialog.take_if(|dialog| dialog.gives_way());
        }
        has_moved
    }

    /// Returns whether the page in sight, or else the activity, has shown the event.
    fn give_to_pages(&mut self, event: &Event, state: &ViewState) -> bool {
        let is_taken = !self.stack.shows_activity() && self.stack.top().0.take(event, state);
        is_taken || self.stack.activity.take(event, state)
    }

    fn tell(&mut self, event: &Event, later: &[Event], field: Option<Field>, state: &ViewState) {
        let lang = state.preferences.lang;
        match event.placement() {
            Placement::Question => self.memory.warning = Writer::text_of(event, lang),
            Placement::Secret => {
                let next = match field {
                    Some(Field::Register(Some(code))) => {
                        Some(Box::new(Command::Start(rows::join(code))))
                    }
                    _ => None,
                };
                self.dialog =
                    Some(Box::new(Dialog::NewKey(Writer::text_of(event, lang), next).into()));
            }
            _ => {
                let text = messages::text_of(event, later, state);
                let messages = &mut self.memory.messages;
                if !text.is_empty() {
                    messages.push((theme::of_tone(event.tone()), text));
                    messages.drain(..messages.len().saturating_sub(MAX_MESSAGES));
                }
            }
        }
    }

    fn on_new_prompt(&mut self, prompt: Prompt) {
        self.dialog.take_if(|dialog| dialog.is_question());
        match OpenDialog::for_prompt(prompt) {
            Some(_) if self.dialog.as_ref().is_some_and(|dialog| dialog.shows_a_key()) => {}
            Some(question) => self.dialog = Some(question),
            // The lists of a room or a result have other rows now.
            None if prompt != Prompt::Replaying => self.stack.activity_focus = Focus::default(),
            None => {}
        }
    }
}

/// Whether the reply tells of a new name or a host's ruling, which a list in sight has to show.
fn changes_lists(reply: &Reply) -> bool {
    reply.events.iter().any(|event| {
        matches!(
            event,
            Event::Account(_) | Event::Host(_) | Event::Score(ScoreEvent::Cleared { .. })
        )
    })
}

/// A change of language or a cancelled question shows the activity again, but leads nowhere.
fn is_setting(reply: &Reply) -> bool {
    let is_one = |event: &Event| {
        matches!(event, Event::Setting(_) | Event::Dialogue(DialogueEvent::Cancelled))
    };
    reply.events.iter().any(is_one)
}
