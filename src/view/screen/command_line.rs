//! What the command line has beyond editing: earlier commands, completion, and keys that act at once.

use std::time::{Duration, Instant};

use super::context::Context;
use crate::command::{self, Command, StartCommand};
use crate::game::Direction;
use crate::players::{self, Pass, ResumeCode};
use crate::view::terminal::{Editor, Key};

/// Together these bound the history to 2 KiB.
const MAX_EARLIER: usize = 20;
const MAX_REMEMBERED_BYTES: usize = 100;
/// An Enter that comes this soon after a key that has acted at once belongs to that key.
const ENTER_WINDOW: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct CommandLine {
    /// The newest line is last.
    earlier: Vec<Box<str>>,
    cycle: Option<Box<Cycle>>,
    /// A character that has acted at once, and when. It may turn out to have begun a word.
    taken: Option<(String, Instant)>,
    /// Whether `:` has opened the line, with the keys of vi.
    is_open: bool,
    has_text: bool,
    has_asked_for_names: bool,
}

/// The lines that a key goes through, for as long as nothing is typed in between.
struct Cycle {
    is_completion: bool,
    /// The first is what had been typed.
    lines: Vec<String>,
    at: usize,
}

#[derive(PartialEq)]
pub enum Finished {
    Line,
    /// The line was only the rest of a word whose first letter has acted already.
    Spent,
}

impl CommandLine {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn open(&mut self) {
        self.is_open = true;
    }

    pub fn clear(&mut self, editor: &mut Editor) {
        editor.replace("");
        self.reset();
    }

    /// Returns whether the line was empty before this edit.
    pub fn note_edit(&mut self, text: &str) -> bool {
        self.cycle = None;
        !std::mem::replace(&mut self.has_text, !text.is_empty())
    }

    pub fn note_taken(&mut self, character: char, now: Instant) {
        self.taken = Some((character.into(), now));
    }

    /// Any key but a space shows that the character which has acted was no part of a word.
    pub fn note_key(&mut self, key: Key) {
        match &mut self.taken {
            Some((taken, _)) if key == Key::Char(' ') && taken == "?" => taken.push(' '),
            taken => *taken = None,
        }
    }

    /// Whether it is time to ask who is here, so that Tab can complete a name after the verb.
    pub fn wants_names(&mut self, text: &str) -> bool {
        let is_after_verb = text.starts_with(char::is_alphabetic) && text.ends_with(' ');
        is_after_verb && !std::mem::replace(&mut self.has_asked_for_names, true)
    }

    /// Ends the line. If a character has acted at once, the line gets it back where only that makes
    /// it a command, as in `name Ada` at a question.
    pub fn finish(&mut self, line: &mut String, now: Instant) -> Finished {
        self.reset();
        let Some((taken, at)) = self.taken.take() else { return Finished::Line };
        if line.trim().is_empty() {
            return if now - at < ENTER_WINDOW { Finished::Spent } else { Finished::Line };
        }
        let whole = format!("{taken}{line}");
        match command::parse(&whole) {
            Ok(Command::Yes | Command::No) => return Finished::Spent,
            Ok(_) if taken.ends_with(' ') || command::parse(line).is_err() => *line = whole,
            _ => {}
        }
        Finished::Line
    }

    /// Keeps a line for later, unless it is a move or may hold a secret. A line that is no command
    /// may be a mistyped `admin` with its token.
    pub fn remember(&mut self, line: &str) {
        let line = line.trim();
        let is_secret = |word: &str| {
            players::Key::has_format(word)
                || ResumeCode::has_format(word)
                || Pass::read(word).is_some()
        };
        let is_kept = line.starts_with(char::is_alphabetic)
            && line.len() <= MAX_REMEMBERED_BYTES
            && command::secret_start(line).is_none()
            && !line.split_whitespace().any(is_secret)
            && !matches!(
                command::parse(line),
                Err(_) | Ok(Command::Start(StartCommand::Resume(_)))
            );
        if is_kept {
            self.earlier.retain(|earlier| **earlier != *line);
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_EARLIER - 1));
            self.earlier.push(line.into());
        }
    }

    /// Returns whether the key has recalled or completed something, or would have.
    pub fn key(
        &mut self,
        key: Key,
        is_typing: bool,
        editor: &mut Editor,
        cx: &Context<'_>,
    ) -> bool {
        let (is_completion, is_forward) = match key {
            Key::Earlier => (false, true),
            Key::Later => (false, false),
            Key::Arrow(Direction::Up) if is_typing => (false, true),
            Key::Arrow(Direction::Down) if is_typing => (false, false),
            Key::Tab if is_typing => (true, true),
            Key::BackTab if is_typing => (true, false),
            _ => return false,
        };
        self.cycle.take_if(|cycle| cycle.is_completion != is_completion);
        let cycle = self.cycle.get_or_insert_with(|| {
            let mut lines = vec![editor.text().to_owned()];
            if is_completion {
                lines.extend(completions(editor.text(), cx));
            } else {
                lines.extend(self.earlier.iter().rev().map(ToString::to_string));
            }
            Box::new(Cycle { is_completion, lines, at: 0 })
        });
        let count = cycle.lines.len();
        cycle.at = match (is_completion, is_forward) {
            (true, true) if count == 2 => 1,
            (true, true) => (cycle.at + 1) % count,
            (true, false) => (cycle.at + count - 1) % count,
            (false, true) => (cycle.at + 1).min(count - 1),
            (false, false) => cycle.at.saturating_sub(1),
        };
        editor.replace(&cycle.lines[cycle.at]);
        self.has_text = !editor.text().is_empty();
        true
    }

    fn reset(&mut self) {
        self.cycle = None;
        (self.is_open, self.has_text, self.has_asked_for_names) = (false, false, false);
    }
}

fn completions(line: &str, cx: &Context<'_>) -> Vec<String> {
    let lobby = cx.memory.lobby.as_deref();
    let playing = lobby.iter().flat_map(|lobby| &lobby.playing).map(|it| &it.who.name);
    let racers = cx.state.race.iter().flat_map(|race| &race.standings.rows).map(|row| &row.name);
    let names = cx.memory.names.iter().chain(playing).chain(racers).map(|name| name.as_str());
    let rooms = lobby.into_iter().flat_map(|lobby| lobby.codes());
    let codes = rooms.chain(cx.memory.offers.iter().map(|offer| offer.code.as_str()));
    command::completions(line, cx.lang, &Vec::from_iter(names), &Vec::from_iter(codes))
}

/// The key that a letter stands for with `keys vi`. Any other character does nothing.
pub fn vi_key(character: char) -> Key {
    match character {
        'h' => Key::Arrow(Direction::Left),
        'j' => Key::Arrow(Direction::Down),
        'k' => Key::Arrow(Direction::Up),
        'l' => Key::Arrow(Direction::Right),
        'H' => Key::BackTab,
        'L' | 'm' => Key::Tab,
        'J' => Key::PageDown,
        'K' => Key::PageUp,
        'g' | '0' => Key::Home,
        'G' | '$' => Key::End,
        'd' => Key::Char(' '),
        'q' => Key::Escape,
        ':' | '?' => Key::Char(character),
        _ => Key::Other,
    }
}
