//! The plain and compact views.

use unicode_normalization::UnicodeNormalization;

use super::board::{Look, write_compact, write_plain};
use super::text::Writer;
use crate::command::{Lang, View};
use crate::game::Seen;
use crate::matches::race::Phase;
use crate::session::{Event, Preferences, Prompt, Reply};

pub fn write(reply: &Reply, preferences: Preferences, out: &mut String) {
    let writer = &mut Writer::wrapping(out, preferences.lang);
    let draw = if preferences.view == View::Compact { write_compact } else { write_plain };
    let look = Look { trail: preferences.shows_trail(), ..Look::bare(preferences.lang) };
    let picture = |writer: &mut Writer<'_>, seen: &Seen| {
        draw(seen, look, writer.out);
        writer.legend(seen, look.trail);
    };
    let board = |writer: &mut Writer<'_>, seen: &Seen| {
        if preferences.view == View::Compact && seen.shows_missed() {
            // Scripts read these rows, so what was missed comes on a board of its own.
            picture(writer, &seen.undisclosed());
            writer.facts(seen);
            picture(writer, seen);
        } else {
            picture(writer, seen);
            writer.facts(seen);
        }
    };
    for event in &reply.events {
        match event {
            Event::Board(seen) | Event::RoundWon(seen) => board(writer, seen),
            Event::Odds(seen, odds) => draw(seen, Look { odds: Some(odds), ..look }, writer.out),
            _ => {}
        }
        writer.event(event);
        match event {
            Event::ResumeCode(_) if reply.prompt == Prompt::Closed => writer.how_to_resume(),
            Event::Standings(race, _) if reply.asked && race.standings.phase == Phase::Lobby => {
                writer.lobby_tip()
            }
            _ => {}
        }
    }
    writer.prompt(reply.prompt);
}

/// Our own words are in ASCII, since nothing is known of the client yet. The host's message stays
/// as the host wrote it.
pub fn first_screen(greeting: &Reply, lang: Lang) -> String {
    let mut text = String::new();
    write(greeting, Preferences::new(lang), &mut text);
    let is_hosts = |line: &str| {
        let holds = |motd: &str| motd.contains(line.trim_end());
        matches!(greeting.events.first(), Some(Event::Welcome { motd: Some(motd) }) if holds(motd))
    };
    let bare = |line: &str| line.replace('ı', "i").nfd().filter(char::is_ascii).collect::<String>();
    text.split_inclusive('\n')
        .map(|line| if is_hosts(line) { line.into() } else { bare(line) })
        .collect()
}
