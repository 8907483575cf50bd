//! The words in which the screen tells an event. Its own pictures and key bar make many of the line
//! views' sentences needless.

use crate::game::Outcome;
use crate::locale::text;
use crate::matches::Stakes;
use crate::view::error::{CommandError, GameError};
use crate::view::event::{
    AccountEvent, CoachEvent, DialogueEvent, DuelEvent, Event, GameEvent, RaceEvent,
};
use crate::view::protocol::GameStart;
use crate::view::state::ViewState;
use crate::view::text::{Describe, Placement, Writer, move_text, moves, title};

/// Returns an empty text for an event that needs no message. `later` is the rest of its reply.
pub fn text_of(event: &Event, later: &[Event], state: &ViewState) -> String {
    let lang = state.preferences.lang;
    if is_needless(event, later) {
        return String::new();
    }
    match event {
        Event::Dialogue(DialogueEvent::Welcome { motd }) => motd.as_deref().unwrap_or("").into(),
        Event::Game(GameEvent::Started(GameStart { kind, stakes, resumed })) => {
            Writer::collect(lang, |writer| writer.game_and_stakes(*kind, *stakes, *resumed))
        }
        Event::Game(GameEvent::Finished { kind, score, .. }) => {
            format!("{}: {}", title(*kind, lang), moves(*kind, *score, lang.into()))
        }
        Event::Duel(DuelEvent::Invited { name, table, .. }) => {
            text!(lang, "page-invited", name, game = title(*table, lang))
        }
        Event::Error(CommandError::Game(GameError::AlreadyOpen(cell))) => {
            text!(lang, "screen-already-open", cell)
        }
        Event::Coach(CoachEvent::Hint(hint)) => {
            let play = text!(lang, "screen-hint", play = move_text(hint.play, lang.into()));
            format!("{play}\n{}", Writer::collect(lang, |writer| writer.hint_reason(hint)))
        }
        Event::Account(AccountEvent::NameTip) => text!(lang, "page-name-tip").into(),
        Event::Account(AccountEvent::LoginFirst) => text!(lang, "page-members-only").into(),
        Event::Race(RaceEvent::WaitingForOthers) => text!(lang, "page-waiting-for-others").into(),
        _ => Writer::text_of(event, lang),
    }
}

fn is_needless(event: &Event, later: &[Event]) -> bool {
    // The board shows every find, so only the last is put in words, unless it ends the game.
    let outdates_a_find = |event: &Event| {
        matches!(event, Event::Game(GameEvent::Finished { .. }))
            || event.outcome().is_some_and(|outcome| !matches!(outcome, Outcome::Moved(_)))
    };
    match (event.outcome(), event) {
        _ if event.placement() == Placement::Drawn => true,
        (Some(Outcome::Treasure(_) | Outcome::Diamond(..)), _) => later.iter().any(outdates_a_find),
        (_, Event::Game(GameEvent::Started(start))) => {
            !start.resumed && !matches!(start.stakes, Stakes::NoTable | Stakes::Unstored)
        }
        _ => false,
    }
}
