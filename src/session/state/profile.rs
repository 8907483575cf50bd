//! Who a player is, and what they have chosen.

use super::Passes;

use crate::locale::Lang;
use crate::players::{Class, KeyHash, Member, Who};
use crate::view::state::Options;

pub struct Profile {
    pub who: Who,
    pub key: Option<KeyHash>,
    pub passes: Passes,
    pub member: Option<Box<Member>>,
    pub lang: Lang,
    pub options: Options,
    /// Whether a game has been played under a guest's name, and waits for a real one.
    pub has_guest_games: bool,
}

impl Profile {
    pub fn new(who: Who, lang: Lang) -> Self {
        Self {
            who,
            key: None,
            passes: Passes::default(),
            member: None,
            lang,
            options: Options::default(),
            has_guest_games: false,
        }
    }

    /// Only a pupil, whom the host has added, has a class.
    pub fn class(&self) -> Option<&Class> {
        self.member.as_ref()?.class.as_ref()
    }

    pub fn is_program(&self) -> bool {
        self.member.as_ref().is_some_and(|member| member.is_program)
    }
}
