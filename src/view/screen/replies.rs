//! Takes a reply in: each event goes to a page, a dialog or the messages.

use super::action::{Dialog, Field, Tab};
use super::dialogs::OpenDialog;
use super::pages::{self, Page};
use super::ui::{Focus, theme};
use super::{Screen, messages, rows};
use crate::command::Command;
use crate::view::event::{DialogueEvent, Event, GameEvent, RaceEvent, WatchEvent};
use crate::view::reply::{Reply, is_standings};
use crate::view::state::{Prompt, ViewState};
use crate::view::text::{Describe, Placement, Writer};

const MAX_MESSAGES: usize = 4;

impl Screen {
    /// The next `draw` shows the reply. One that answers the screen's own request (`is_quiet`) opens
    /// no page, and leaves the messages as they are.
    pub fn take_reply(&mut self, reply: &Reply, state: &ViewState, is_quiet: bool) {
        let is_asked = reply.asked && !is_quiet;
        let last = self.last.replace((state.player, reply.prompt));
        let is_new_player = last.is_none_or(|(player, _)| player != state.player);
        if is_new_player {
            // Whoever comes next on a shared computer must find nothing of the last player.
            *self = Self { sent: self.sent.take(), last: self.last, ..Self::default() };
        }
        let is_background = |event: &Event| matches!(event, Event::News(_)) || is_standings(event);
        if is_asked || !(is_quiet || reply.events.iter().all(is_background)) {
            self.memory.clear_messages();
        }
        // A refresh that is refused would only say the same again and again.
        let is_refused = reply.has_error() && (is_asked || self.stack.tab() != Some(Tab::Play));
        if is_refused {
            self.memory.clear_messages();
            self.memory.has_error = true;
        }
        let field = self.dialog.as_ref().and_then(|dialog| dialog.field());
        if is_asked && !is_refused {
            self.dialog.take_if(|it| !it.is_question() && it.dialog != Dialog::Settings);
        }

        let mut has_moved = self.follow_activity(reply, state, is_asked) || is_new_player;
        let mut has_opened = false;
        for (index, event) in reply.events.iter().enumerate() {
            self.memory.take(event, state.player);
            if self.give_to_pages(event, state) || (matches!(event, Event::Error(_)) && !is_refused)
            {
                continue;
            }
            match pages::for_event(event) {
                Some(page) if !is_quiet => {
                    self.stack.open(page);
                    self.stack.top().0.take(event, state);
                    has_opened = true;
                }
                Some(_) => {}
                None => self.tell(event, &reply.events[index + 1..], field, state),
            }
        }
        has_moved |= has_opened;
        if last.map(|(_, prompt)| prompt) != Some(reply.prompt) {
            self.on_new_prompt(reply.prompt);
        } else if is_asked && !has_opened && self.dialog.is_none() {
            self.dialog = OpenDialog::for_prompt(reply.prompt).map(Box::new);
        }
        if has_opened {
            // A question waits behind the page, and comes back when that is closed.
            self.dialog = None;
        }
        let changes_account =
            is_asked && reply.events.iter().any(|it| matches!(it, Event::Account(_)));
        if has_moved || changes_account {
            self.load_page(state);
        }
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
                    if !self.stack.is_at_menu() =>
                {
                    self.stack.leave_only_activity();
                    self.dialog.take_if(|dialog| dialog.gives_way());
                    self.debounce.note_new_board();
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
                    self.debounce.note_new_board();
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

    /// `field` is that of the form which was open when the command was given.
    fn tell(&mut self, event: &Event, later: &[Event], field: Option<Field>, state: &ViewState) {
        let lang = state.preferences.lang;
        match event.placement() {
            Placement::Question => self.memory.warning = Writer::text_of(event, lang),
            Placement::Note => {
                let next = match field {
                    Some(Field::Register(Some(code))) => {
                        Some(Box::new(Command::Start(rows::join(code))))
                    }
                    _ => None,
                };
                self.dialog =
                    Some(Box::new(Dialog::Note(Writer::text_of(event, lang), next).into()));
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
            Some(question) => self.dialog = Some(Box::new(question)),
            // The lists of a room or a result have other rows now.
            None if prompt != Prompt::Replaying => self.stack.activity_focus = Focus::default(),
            None => {}
        }
    }
}

/// A change of language or a cancelled question shows the activity again, but leads nowhere.
fn is_setting(reply: &Reply) -> bool {
    let is_one = |event: &Event| {
        matches!(event, Event::Setting(_) | Event::Dialogue(DialogueEvent::Cancelled))
    };
    reply.events.iter().any(is_one)
}
