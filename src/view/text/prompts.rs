//! The line views' prompts, and their advice on how to connect. No prompt holds a player's text.

use super::{Writer, say};
use crate::locale::{message, text};
use crate::matches::duel;
use crate::matches::race::Phase;
use crate::view::state::{Cue, Prompt};

impl Writer<'_> {
    /// Writes the prompt, which ends in `> ` with no line break.
    pub fn prompt(&mut self, prompt: Prompt) {
        let lang = self.lang;
        self.out.push_str(match prompt {
            Prompt::Closed => return,
            Prompt::Menu => text!(lang, "prompt-menu"),
            Prompt::Dig => text!(lang, "prompt-dig"),
            Prompt::Step => text!(lang, "prompt-step"),
            Prompt::Room { phase: Phase::Lobby, may_run_room: true } => text!(lang, "prompt-lobby"),
            Prompt::Room { phase: Phase::Over, .. } => text!(lang, "prompt-race-over"),
            Prompt::Room { .. } => text!(lang, "prompt-race"),
            Prompt::Duel(duel::Phase::Running) => text!(lang, "prompt-their-turn"),
            Prompt::Duel(_) => text!(lang, "prompt-duel"),
            Prompt::Tournament(Cue::Start) => text!(lang, "prompt-tournament-start"),
            Prompt::Tournament(Cue::Ready) => text!(lang, "prompt-tournament-ready"),
            Prompt::Tournament(Cue::Wait) => text!(lang, "prompt-tournament"),
            Prompt::Watching => text!(lang, "prompt-watching"),
            Prompt::Replaying => text!(lang, "prompt-replaying"),
            Prompt::Size(variant) => {
                lang.write(message!("prompt-size", usual = variant.default_setting()), self.out);
                return self.out.push_str("> ");
            }
            Prompt::Variant => text!(lang, "prompt-variant"),
            Prompt::Name => text!(lang, "prompt-name"),
            Prompt::Again => text!(lang, "prompt-again"),
            Prompt::Confirm => text!(lang, "prompt-confirm"),
        });
        self.out.push_str("> ");
    }

    pub fn how_to_stay(&mut self) {
        say!(self, "farewell-how-to-stay");
    }

    pub fn how_to_see_the_wall(&mut self) {
        say!(self, "farewell-how-to-see-the-wall");
    }

    pub fn how_to_tie(&mut self) {
        say!(self, "farewell-how-to-tie");
    }
}
