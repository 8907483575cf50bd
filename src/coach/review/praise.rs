//! Finds what to praise in a game that was won.

use super::{Account, Praise, RoundReview};
use crate::coach::Choice;
use crate::game::Move;

/// Fewer moves in doubt show no skill.
const FEWEST_CHOICES: usize = 3;
/// A game is good if its choices add no more than this share to the usual moves.
const GOOD_COST_SHARE: f64 = 0.15;

/// A game earns praise only if its choices cost little, and all of its moves were judged.
pub fn earned(rounds: &[RoundReview]) -> Vec<Praise> {
    let moves = || rounds.iter().flat_map(|round| &round.moves);
    let choices = || moves().map(|played| &played.choice);
    let (certain, in_doubt): (Vec<&Choice>, Vec<_>) =
        choices().partition(|choice| choice.is_certain_treasure());

    let Account { score, usual, cost, .. } = rounds.iter().map(|round| round.account).sum();
    let is_good = f64::from(cost) <= GOOD_COST_SHARE * f64::from(usual);
    if !is_good || moves().count() < score as usize {
        return Vec::new();
    }
    let is_careful = |choice: &Choice| {
        matches!(choice.play, Move::Step(_))
            && choice.better.is_none_or(|better| choice.chance <= better.chance)
    };
    let shows_skill = in_doubt.len() >= FEWEST_CHOICES;
    let mut praise = Vec::new();
    if shows_skill {
        let sound = in_doubt.iter().filter(|choice| choice.better.is_none()).count();
        if sound == in_doubt.len() {
            praise.push(Praise::Flawless);
        } else {
            praise.push(Praise::Sound { moves: sound, of: in_doubt.len() });
        }
    }
    if let Some(played) = moves().find(|played| played.choice.is_farsighted) {
        praise.push(Praise::Farsighted { number: played.number_in_game });
    }
    if certain.len() > 1 {
        praise.push(Praise::Deduced { treasures: certain.len() });
    }
    if shows_skill && choices().all(is_careful) {
        praise.push(Praise::Careful);
    }
    praise
}
