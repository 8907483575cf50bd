//! `--player`: picks one player's events, also those from before they had the name.
//!
//! The log tells only later that a guest is the one who is wanted. So a file or a server's log is
//! read twice. What cannot be, or comes while following, is held for a while in case it is wanted.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;

use super::events::{Event, Events};
use super::held::Held;
use crate::cli::error::Result;
use crate::log::LogRecord;
use crate::players::{Name, fold};

/// The host's desk and the bots of duels all have this id, and so go by their names alone.
const NOBODY: u64 = 0;

/// The fields that name a player, each with the field that has that player's id.
const MENTIONS: [(&str, &str); 3] =
    [("name", "player_id"), ("player", "target_id"), ("opponent", "opponent_id")];

pub struct PlayerFilter {
    /// The name that is wanted, without its case and accents. There is none if an id was given.
    name: Option<String>,
    ids: BTreeSet<u64>,
    /// The nameless guests who have logged in as the player.
    guests: HashSet<u64>,
    held: Held,
}

impl PlayerFilter {
    pub fn new(typed: &str) -> Self {
        let typed = typed.trim();
        // A bare number may be an id or a name.
        let id = typed.trim_start_matches('#').parse().ok();
        let is_only_an_id = id.is_some() && typed.starts_with('#');
        let name = Name::new(typed).unwrap_or_else(|_| Name::trusted(typed));
        Self {
            name: (!is_only_an_id).then(|| fold(name.without_guest_suffix())),
            ids: id.into_iter().collect(),
            guests: HashSet::new(),
            held: Held::default(),
        }
    }

    /// Only the events that tell who a player `was` before matter here, which spares parsing the rest.
    pub fn read_ahead(&mut self, events: Events) -> Result {
        events.only_with("was").for_each(&mut io::sink(), |event, _| {
            self.learn_names(&event.record);
            self.learn_login(&event.record);
            Ok(())
        })
    }

    /// Gives `show` the event if it is the player's, after any earlier ones that it shows to be.
    pub fn show_if_theirs(
        &mut self,
        event: &Event<'_>,
        mut show: impl FnMut(&Event<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let record = &event.record;
        let mut learnt = self.learn_names(record);
        learnt.extend(self.learn_login(record));
        self.release(learnt, &mut show)?;
        if self.is_about_player(record) {
            return show(event);
        }
        let ids = MENTIONS.iter().filter_map(|(_, id)| record.number(id));
        self.held.add(event.number, ids.filter(|&id| id != NOBODY).collect(), event.json);
        Ok(())
    }

    /// Says so if the name has been several players'. A guest is a new player at each visit.
    pub fn namesakes_note(&self) -> Option<String> {
        const LISTED: usize = 5;
        let ids = self.ids.iter().take(LISTED).map(|id| format!("'#{id}'"));
        let (count, ids) = (self.ids.len(), Vec::from_iter(ids).join(", "));
        (count > 1).then(|| format!("{count} players have had this name, such as {ids}"))
    }

    /// Returns the ids that the event shows to be the player's, unless they were known.
    fn learn_names(&mut self, record: &LogRecord<'_>) -> Vec<u64> {
        let named = MENTIONS.iter().filter(|(name, _)| self.is_named(record, name));
        let mut ids = Vec::from_iter(named.filter_map(|(_, id)| record.number(id)));
        ids.retain(|&id| id != NOBODY && self.ids.insert(id));
        ids
    }

    /// Returns the guest whom the event shows to have been the player, unless that was known. On a
    /// shared computer, one who had a name before the login was somebody else.
    fn learn_login(&mut self, record: &LogRecord<'_>) -> Option<u64> {
        let is_own = record.event() == "logged_in"
            && record.number("player_id").is_some_and(|id| self.ids.contains(&id))
            && record.text("was").is_none_or(|was| Name::trusted(&was).is_guest());
        is_own.then(|| record.number("was_player_id"))?.filter(|&guest| self.guests.insert(guest))
    }

    fn is_named(&self, record: &LogRecord<'_>, field: &str) -> bool {
        let folded = |name: &str| fold(Name::trusted(name).without_guest_suffix());
        self.name.is_some() && record.text(field).is_some_and(|it| Some(folded(&it)) == self.name)
    }

    fn is_about_player(&self, record: &LogRecord<'_>) -> bool {
        // A logout is logged as the new guest's, who may be the next person at the computer.
        let mentions: &[_] =
            if record.event() == "logged_out" { &[("was", "was_player_id")] } else { &MENTIONS };
        mentions.iter().any(|&(name, id_field)| {
            let is_guest = || record.word(name).is_some_and(|name| Name::trusted(name).is_guest());
            match record.number(id_field) {
                Some(NOBODY) => self.is_named(record, name),
                Some(id) => self.ids.contains(&id) || (self.guests.contains(&id) && is_guest()),
                None => false,
            }
        })
    }

    /// Shows the held lines of these ids. A login among them may lead to a guest's lines too.
    fn release(
        &mut self,
        mut ids: Vec<u64>,
        show: &mut impl FnMut(&Event<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut lines = BTreeMap::new();
        while let Some(id) = ids.pop() {
            for (number, line) in self.held.take(id) {
                ids.extend(LogRecord::parse(&line).and_then(|record| self.learn_login(&record)));
                lines.insert(number, line);
            }
        }
        for (&number, json) in &lines {
            if let Some(record) = LogRecord::parse(json).filter(|it| self.is_about_player(it)) {
                show(&Event { number, json, record })?;
            }
        }
        Ok(())
    }
}
