//! A registered player, and a class of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Name, NameError, fold};
use crate::ids::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: PlayerId,
    pub name: Name,
    pub is_program: bool,
    /// Only those whom the host has added have one.
    pub class: Option<Class>,
    /// The name in the teacher's list, if the one in the game differs from it. No player is shown it.
    pub full_name: Option<String>,
}

impl Member {
    /// A pupil keeps the name that the teacher's list has as their full name.
    pub fn renamed(self, name: &Name) -> Self {
        let listed = self.full_name.or_else(|| self.class.as_ref().map(|_| self.name.to_string()));
        let full_name = listed.filter(|listed| listed != name.as_str());
        Self { name: name.clone(), full_name, ..self }
    }
}

/// Like a name, but it may be as short as `7`. Case and accents do not tell two apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class(Name);

impl Class {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        Name::of_at_least(1, typed).map(Self)
    }

    /// One that was checked before.
    pub fn trusted(name: &str) -> Self {
        Self(Name::trusted(name))
    }

    pub fn key(&self) -> String {
        fold(self.as_str())
    }

    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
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
