//! What was good in a game that was won.

use super::{Account, Choice, Praise, RoundReview};
use crate::game::Move;

/// Fewer moves in doubt show no skill.
const FEWEST_CHOICES: usize = 3;
/// A game is good if its choices add no more than this share to the usual moves.
const GOOD: f64 = 0.15;

pub fn earned(rounds: &[RoundReview]) -> Vec<Praise> {
    let moves = || rounds.iter().flat_map(|round| &round.moves);
    let choices = || moves().map(|played| &played.choice);
    let (certain, in_doubt): (Vec<&Choice>, Vec<_>) =
        choices().partition(|choice| choice.is_certain_treasure());
    let (sound, of) = (in_doubt.iter().filter(|it| it.better.is_none()).count(), in_doubt.len());
    let Account { score, usual, cost, .. } = rounds.iter().map(|round| round.account).sum();
    let is_good = f64::from(cost) <= GOOD * f64::from(usual);
    if !is_good || moves().count() < score as usize {
        return Vec::new();
    }
    let is_careful = |choice: &Choice| {
        matches!(choice.play, Move::Step(_))
            && choice.better.is_none_or(|better| choice.chance <= better.chance)
    };
    let farsighted = moves().find(|played| played.choice.is_farsighted);
    [
        (of >= FEWEST_CHOICES).then_some(if sound == of {
            Praise::Flawless
        } else {
            Praise::Sound { moves: sound, of }
        }),
        farsighted.map(|played| Praise::Farsighted { number: played.number_in_game }),
        (certain.len() > 1).then_some(Praise::Deduced { treasures: certain.len() }),
        (of >= FEWEST_CHOICES && choices().all(is_careful)).then_some(Praise::Careful),
    ]
    .into_iter()
    .flatten()
    .collect()
}
