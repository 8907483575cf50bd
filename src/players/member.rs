//! A registered player, and a class of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Name, NameError, fold};
use crate::ids::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: PlayerId,
    pub name: Name,
    /// Whether the player has registered as a bot.
    pub is_program: bool,
    /// Only players whom the host has added have a class.
    pub class: Option<Class>,
    /// The name in the teacher's list, if the one in the game differs from it. No player is shown it.
    pub full_name: Option<String>,
}

impl Member {
    /// The name in the teacher's list, which is the name in the game unless the two differ.
    pub fn full_name_or_name(&self) -> &str {
        self.full_name.as_deref().unwrap_or(self.name.as_str())
    }

    pub fn is_in(&self, class: &Class) -> bool {
        self.class.as_ref().is_some_and(|own| own.is(class))
    }

    /// Changes the name in the game. A pupil keeps the name in the teacher's list as their full
    /// name.
    pub fn renamed(self, name: &Name) -> Self {
        let listed = self.full_name.or_else(|| self.class.as_ref().map(|_| self.name.to_string()));
        let full_name = listed.filter(|listed| listed != name.as_str());
        Self { name: name.clone(), full_name, ..self }
    }
}

/// The name of a school class. It follows the rules of a [`Name`], but may be as short as `7`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class(Name);

impl Class {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        Name::with_min_length(1, typed).map(Self)
    }

    /// Wraps a name that was checked before.
    pub fn trusted(name: &str) -> Self {
        Self(Name::trusted(name))
    }

    /// The name without its case and accents.
    pub fn key(&self) -> String {
        fold(self.as_str())
    }

    /// Whether the two are one class. Case and accents do not matter.
    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Whether most of its members are programs. So one person who is moved into such a class, such as
    /// its teacher, does not change what it is.
    pub fn is_of_programs<'a>(&self, members: impl IntoIterator<Item = &'a Member>) -> bool {
        let own = members.into_iter().filter(|member| member.is_in(self));
        own.map(|member| if member.is_program { 1 } else { -1 }).sum::<i32>() > 0
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
