//! The host's `close`, `extend`, `withdraw` and `give back`, for homework and any other challenge.

use super::{challenges, names};
use crate::command::{AmendmentRequest, Command, HostCommand};
use crate::hall::Amendment;
use crate::ids::PlayerId;
use crate::matches::WallChoice;
use crate::matches::challenge::Challenge;
use crate::players::{ChallengeCode, LookupError, Member, Name, Target};
use crate::session::context::{Context, Done};
use crate::session::state::Consent;
use crate::view::error::{ChallengeError, CommandError};
use crate::view::event::ChallengeEvent;

pub fn amend(
    code: ChallengeCode,
    request: AmendmentRequest,
    consent: Consent,
    cx: &mut Context<'_>,
) -> Done {
    let read = cx.runner().read_after_all(move |database| database.challenge(code));
    cx.after(read, move |cx, challenge| {
        let challenge = challenge.ok_or(ChallengeError::NoSuchChallenge)?;
        let amendment = match &request {
            AmendmentRequest::Close => Amendment::Close,
            AmendmentRequest::Extend(time) => Amendment::Extend(*time),
            AmendmentRequest::GiveBack(typed) => Amendment::GiveBack(find_member(typed, cx)?),
            AmendmentRequest::Withdraw
                if consent == Consent::NotAsked && challenge.day.is_none() =>
            {
                let command = Command::Host(HostCommand::Amend(code, request));
                return cx.confirm(ChallengeEvent::Withdrawing { code }, command);
            }
            AmendmentRequest::Withdraw => Amendment::Withdraw,
        };
        carry_out(challenge, amendment, cx)
    })
}

fn carry_out(challenge: Challenge, amendment: Amendment, cx: &mut Context<'_>) -> Done {
    cx.check_journal()?;
    let (Challenge { code, closes, .. }, receipt) =
        cx.hall.challenges.amend(challenge, amendment)?;
    let done = match amendment {
        Amendment::Close => {
            tracing::info!(event = "challenge_closed", challenge = %code);
            ChallengeEvent::ChallengeClosed { code }
        }
        Amendment::Extend(time) => {
            tracing::info!(event = "challenge_extended", challenge = %code, seconds = time.as_secs());
            challenges::closing_time(code, closes, cx)
        }
        Amendment::Withdraw => {
            if cx.hall.wall() == WallChoice::Challenge(code) {
                cx.hall.set_wall(WallChoice::Auto);
            }
            tracing::info!(event = "challenge_withdrawn", challenge = %code);
            ChallengeEvent::ChallengeWithdrawn { code }
        }
        Amendment::GiveBack(player) => {
            let name = cx.hall.name_of(player);
            tracing::info!(event = "try_given_back", challenge = %code, player = name.as_str(), target_id = player.0);
            ChallengeEvent::TryGivenBack { code, name }
        }
    };
    cx.confirm_stored(receipt, done)
}

/// Finds a member by their name, their id or their full name. Only members have tries.
fn find_member(typed: &str, cx: &Context<'_>) -> Result<PlayerId, CommandError> {
    let members = &cx.hall.members;
    let target = Target(typed.into());
    let by_id = target.number().filter(|&id| members.name(id).is_some());
    if let Some(id) = names::owner(&target, cx).or(by_id) {
        return Ok(id);
    }
    let full_name = |member: Member| Some((member.id, Name::trusted(&member.full_name?)));
    match target.pick(members.all().into_iter().filter_map(full_name)) {
        Err(LookupError::Nobody) => Err(ChallengeError::NoTry.into()),
        found => Ok(found?),
    }
}
