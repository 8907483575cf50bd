//! What was good in a game.

use super::{Choice, Praise, RoundReview};
use crate::game::Move;

/// Fewer moves in doubt show no skill.
const FEWEST_CHOICES: usize = 3;
/// Most of the moves in doubt have to be sound.
const SOUND_SHARE: f32 = 0.7;

pub fn earned(rounds: &[RoundReview]) -> Vec<Praise> {
    let moves = || rounds.iter().flat_map(|round| &round.moves);
    let choices = || moves().map(|played| &played.choice);
    let (certain, in_doubt): (Vec<&Choice>, Vec<_>) =
        choices().partition(|choice| choice.is_certain_treasure());
    let (sound, of) = (in_doubt.iter().filter(|it| it.better.is_none()).count(), in_doubt.len());
    let is_whole = rounds.iter().all(|round| round.moves.len() == round.account.score as usize);
    if (sound as f32) < SOUND_SHARE * of as f32 || !is_whole {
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
