//! `--player`: picks one player's events, also those from before they had the name.
//!
//! The log tells only later that a guest is the one who is wanted. So a file or a server's log is
//! read twice. What cannot be, or comes while following, is held for a while in case it is wanted.

use std::collections::{HashSet, VecDeque};
use std::io;

use super::events::{Event, Events};
use crate::cli::error::Result;
use crate::log::Record;
use crate::players::{Name, fold};

/// The other players' latest lines are held up to this many bytes.
const MAX_HELD: usize = 16 << 20;

/// The host's desk and the bots of duels all have this id, and so go by their names alone.
const NOBODY: u64 = 0;

/// The fields that name a player, each with the field that has that player's id.
const MENTIONS: [(&str, &str); 3] =
    [("name", "player_id"), ("player", "target_id"), ("opponent", "opponent_id")];

pub struct PlayerFilter {
    /// The name that is wanted, without its case and accents. There is none if an id was given.
    name: Option<String>,
    ids: HashSet<u64>,
    /// The nameless guests who have logged in as the player.
    guests: HashSet<u64>,
    /// The names in the events up to this number are known beforehand.
    read_ahead: u64,
    held: VecDeque<Held>,
    held_bytes: usize,
}

struct Held {
    number: u64,
    ids: [Option<u64>; MENTIONS.len()],
    json: Box<str>,
}

impl PlayerFilter {
    pub fn new(typed: &str) -> Self {
        let id = typed.trim().strip_prefix('#').and_then(|id| id.parse().ok());
        let name = Name::new(typed).unwrap_or_else(|_| Name::trusted(typed.trim()));
        Self {
            name: id.is_none().then(|| fold(name.without_guest_suffix())),
            ids: id.into_iter().collect(),
            guests: HashSet::new(),
            read_ahead: 0,
            held: VecDeque::new(),
            held_bytes: 0,
        }
    }

    pub fn read_ahead(&mut self, mut events: Events) -> Result {
        while let Some(line) = events.next(|| Ok(()))? {
            if let Some(event) = line {
                self.learn_names(&event.record);
                self.learn_login(&event.record);
            }
        }
        self.read_ahead = events.count;
        Ok(())
    }

    /// Gives `show` the event if it is the player's, after any earlier ones that it shows to be.
    pub fn pass(
        &mut self,
        event: &Event<'_>,
        mut show: impl FnMut(&Event<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let has_new_id = event.number > self.read_ahead && self.learn_names(&event.record);
        if self.learn_login(&event.record) || has_new_id {
            self.release(&mut show)?;
        }
        if self.is_about_player(&event.record) {
            return show(event);
        }
        self.hold(event);
        Ok(())
    }

    /// Returns whether the event has told of another id of the player's.
    fn learn_names(&mut self, record: &Record<'_>) -> bool {
        let known = self.ids.len();
        for (name, id) in MENTIONS {
            if self.is_named(record, name) {
                self.ids.extend(record.number(id).filter(|&id| id != NOBODY));
            }
        }
        self.ids.len() > known
    }

    /// Returns whether the event has told of another guest who was the player. On a shared computer,
    /// one who had a name before the login was somebody else.
    fn learn_login(&mut self, record: &Record<'_>) -> bool {
        record.event() == "logged_in"
            && record.number("player_id").is_some_and(|id| self.ids.contains(&id))
            && record.text("was").is_none_or(|was| Name::trusted(&was).is_guest())
            && record.number("was_player_id").is_some_and(|guest| self.guests.insert(guest))
    }

    fn is_named(&self, record: &Record<'_>, field: &str) -> bool {
        let is_wanted = |name: &str| {
            self.name
                .as_ref()
                .is_some_and(|wanted| fold(Name::trusted(name).without_guest_suffix()) == *wanted)
        };
        record.text(field).is_some_and(|name| is_wanted(&name))
    }

    fn is_about_player(&self, record: &Record<'_>) -> bool {
        MENTIONS.into_iter().any(|(name, id_field)| {
            let is_guest = || record.word(name).is_some_and(|name| Name::trusted(name).is_guest());
            match record.number(id_field) {
                Some(NOBODY) => self.is_named(record, name),
                Some(id) => self.ids.contains(&id) || (self.guests.contains(&id) && is_guest()),
                None => false,
            }
        })
    }

    fn hold(&mut self, event: &Event<'_>) {
        let ids = MENTIONS.map(|(_, id)| event.record.number(id));
        let held = Held { number: event.number, ids, json: event.json.into() };
        self.held_bytes += held.size();
        self.held.push_back(held);
        while self.held_bytes > MAX_HELD
            && let Some(oldest) = self.held.pop_front()
        {
            self.held_bytes -= oldest.size();
        }
    }

    fn release(&mut self, show: &mut impl FnMut(&Event<'_>) -> io::Result<()>) -> io::Result<()> {
        let mut held = std::mem::take(&mut self.held);
        // A login comes after the guest's own lines, so all logins are looked at first.
        for line in &held {
            if let Some(record) = self.parse_if_known(line) {
                self.learn_login(&record);
            }
        }
        for line in &mut held {
            if let Some(record) = self.parse_if_known(line).filter(|it| self.is_about_player(it)) {
                show(&Event { number: line.number, json: &line.json, record })?;
                line.ids = Default::default();
            }
        }
        self.held = held;
        Ok(())
    }

    fn parse_if_known<'a>(&self, line: &'a Held) -> Option<Record<'a>> {
        let is_known = |id: &u64| self.ids.contains(id) || self.guests.contains(id);
        line.ids.iter().flatten().any(is_known).then(|| Record::parse(&line.json))?
    }
}

impl Held {
    fn size(&self) -> usize {
        size_of::<Self>() + self.json.len()
    }
}
