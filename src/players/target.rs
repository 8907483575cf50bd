//! Finds the player that a command names.

use super::Name;
use crate::ids::PlayerId;

/// How many players of one name an error lists.
const MAX_NAMESAKES: usize = 5;

/// A player, as somebody typed it: a name, or `#7` for the number that `who` shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LookupError {
    /// No player has that name or number.
    Nobody,
    /// Several players have that name. These are the ids of the first few.
    Several(Vec<PlayerId>),
}

impl Target {
    /// The id that was typed, as in `7`, `#7` or `Ann#7`.
    pub fn number(&self) -> Option<PlayerId> {
        let digits = self.0.rsplit_once('#').map_or(&*self.0, |(_, number)| number);
        // The database stores ids as `i64`, so a larger one is nobody's.
        digits.parse::<i64>().ok()?.try_into().ok().map(PlayerId)
    }

    /// Whether this could name the player with that `id` and `name`.
    pub fn means(&self, id: PlayerId, name: &Name) -> bool {
        self.pick([(id, name.clone())].into_iter()).is_ok()
    }

    /// Finds the one candidate that is meant.
    ///
    /// An exact name wins over one that differs in case or accents, and that over a look-alike. A
    /// bare number is an id only if nobody has it as a name.
    pub fn pick(
        &self,
        candidates: impl Iterator<Item = (PlayerId, Name)>,
    ) -> Result<PlayerId, LookupError> {
        let wanted = Name::new(&self.0).unwrap_or_else(|_| Name::trusted(&self.0));
        let number = self.number();
        let key = wanted.key();
        let skeleton = wanted.skeleton();
        let mut numbered = None;
        let mut exact = Vec::new();
        let mut folded = Vec::new();
        let mut alike = Vec::new();
        for (id, name) in candidates {
            if number == Some(id) {
                numbered = Some(id);
            }
            if name == wanted {
                exact.push(id);
            } else if name.key() == key {
                folded.push(id);
            } else if !name.is_guest() && name.skeleton() == skeleton {
                alike.push(id);
            }
        }
        let closest = [exact, folded, alike].into_iter().find(|ids| !ids.is_empty());
        let mut named = closest.unwrap_or_default();
        named.dedup();
        named.truncate(MAX_NAMESAKES);
        match (numbered, &named[..]) {
            (Some(id), _) if named.is_empty() || self.0.starts_with('#') => Ok(id),
            (_, []) => Err(LookupError::Nobody),
            (_, &[id]) => Ok(id),
            _ => Err(LookupError::Several(named)),
        }
    }
}
