//! Which player somebody means.

use super::Name;
use crate::ids::PlayerId;

/// A player, as somebody typed it: a name, or `#7` for the number that `who` shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LookupError {
    Nobody,
    /// The numbers of the first few who have that name.
    Several(Vec<PlayerId>),
}

impl Target {
    pub fn number(&self) -> Option<PlayerId> {
        let digits = self.0.rsplit_once('#').map_or(&*self.0, |(_, number)| number);
        // The disk has no room for larger ones.
        digits.parse::<i64>().ok()?.try_into().ok().map(PlayerId)
    }

    pub fn means(&self, id: PlayerId, name: &Name) -> bool {
        self.pick([(id, name.clone())].into_iter()).is_ok()
    }

    /// The number of the one candidate that is meant. Case, accents and look-alike letters matter only
    /// between namesakes.
    pub fn pick(
        &self,
        candidates: impl Iterator<Item = (PlayerId, Name)>,
    ) -> Result<PlayerId, LookupError> {
        let wanted = Name::new(&self.0).unwrap_or_else(|_| Name::trusted(&self.0));
        let (number, key, skeleton) = (self.number(), wanted.key(), wanted.skeleton());
        let (mut numbered, mut exact, mut folded, mut alike) = (None, vec![], vec![], vec![]);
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
        named.truncate(5);
        match (numbered, &named[..]) {
            (Some(id), _) if named.is_empty() || self.0.starts_with('#') => Ok(id),
            (_, []) => Err(LookupError::Nobody),
            (_, &[id]) => Ok(id),
            _ => Err(LookupError::Several(named)),
        }
    }
}
