//! The plain and compact views.

use super::board::{write_compact, write_plain};
use super::symbol::Look;
use super::text::{Describe, Writer, say};
use crate::command::View;
use crate::game::Seen;
use crate::matches::race::Phase;
use crate::view::event::{CoachEvent, Event, GameEvent, RaceEvent, TournamentEvent};
use crate::view::reply::Reply;
use crate::view::state::{Preferences, Prompt};

pub fn write(reply: &Reply, preferences: Preferences, out: &mut String) {
    let writer = &mut Writer::wrapping(out, preferences.lang);
    let draw = if preferences.view == View::Compact { write_compact } else { write_plain };
    let look = Look { trail: preferences.shows_trail(), ..Look::bare(preferences.lang) };
    let draw_with_legend = |writer: &mut Writer<'_>, seen: &Seen| {
        draw(seen, look, writer.out);
        writer.legend(seen, look.trail);
    };
    let board = |writer: &mut Writer<'_>, seen: &Seen| {
        if preferences.view == View::Compact && seen.shows_missed() {
            // Scripts read these rows, so what was missed comes on a board of its own.
            draw_with_legend(writer, &seen.undisclosed());
            writer.facts(seen);
            draw_with_legend(writer, seen);
        } else {
            draw_with_legend(writer, seen);
            writer.facts(seen);
        }
    };
    for event in &reply.events {
        match event {
            Event::Game(GameEvent::Board(seen)) => board(writer, seen),
            Event::Game(GameEvent::RoundWon { game }) => board(writer, &game.seen),
            Event::Coach(CoachEvent::Odds(board)) => {
                draw(&board.seen, Look { odds: Some(&board.odds), ..look }, writer.out)
            }
            _ => {}
        }
        event.describe(writer);
        match event {
            Event::Game(GameEvent::ResumeCode { .. }) if reply.prompt == Prompt::Closed => {
                say!(writer, "farewell-how-to-resume")
            }
            Event::Race(RaceEvent::Standings(race) | RaceEvent::RaceChanged { race })
                if reply.asked && race.standings.phase == Phase::Lobby =>
            {
                // In these views, a room does not update by itself.
                say!(writer, "race-lobby-tip")
            }
            Event::Tournament(TournamentEvent::TournamentStandings { tournament })
                if reply.asked && tournament.standings.phase == Phase::Lobby =>
            {
                say!(writer, "race-lobby-tip")
            }
            _ => {}
        }
    }
    // Scripts wait for the prompt as it is, so its way back is on a line of its own.
    if matches!(reply.prompt, Prompt::Size(_)) && reply.asked && reply.events.is_empty() {
        say!(writer, "question-way-back");
    }
    // A script may count prompts, and has done nothing to expect this one.
    if !reply.is_only_an_invitation() {
        writer.prompt(reply.prompt);
    }
}
