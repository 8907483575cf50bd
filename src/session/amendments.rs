//! The host's `close`, `extend`, `withdraw` and `give back`, for homework and any other challenge.

use super::context::Context;
use super::question::Consent;
use super::{CommandError, Done, Remark, challenges, scores};
use crate::hall::Amendment;
use crate::ids::PlayerId;
use crate::matches::Feature;
use crate::matches::challenge::Challenge;
use crate::players::{ChallengeCode, LookupError, Member, Name, Target, log};
use crate::session::command::{AmendmentRequest, Command, HostCommand};

pub fn amend(
    code: ChallengeCode,
    wish: AmendmentRequest,
    consent: Consent,
    cx: &mut Context<'_>,
) -> Done {
    let receipt = cx.hall.journal.receipt();
    let read = cx.runner().read_after(receipt, move |database| database.challenge(code));
    cx.after(read, move |_, cx, challenge| {
        let challenge = challenge.ok_or(CommandError::NoSuchChallenge)?;
        let amendment = match &wish {
            AmendmentRequest::Close => Amendment::Close,
            AmendmentRequest::Extend(time) => Amendment::Extend(*time),
            AmendmentRequest::GiveBack(typed) => Amendment::GiveBack(find_member(typed, cx)?),
            AmendmentRequest::Withdraw
                if consent == Consent::NotAsked && challenge.day.is_none() =>
            {
                let command = Command::Host(HostCommand::Amend(code, wish));
                return cx.confirm(Remark::Withdrawing(code), command);
            }
            AmendmentRequest::Withdraw => Amendment::Withdraw,
        };
        carry_out(challenge, amendment, cx)
    })
}

fn carry_out(challenge: Challenge, amendment: Amendment, cx: &mut Context<'_>) -> Done {
    cx.check_the_journal()?;
    let (Challenge { code, closes, .. }, receipt) =
        cx.hall.challenges.amend(cx.hall, challenge, amendment)?;
    let done = match amendment {
        Amendment::Close => {
            log!(info, cx.who(), "challenge_closed", challenge = %code);
            Remark::ChallengeClosed(code)
        }
        Amendment::Extend(time) => {
            log!(info, cx.who(), "challenge_extended", challenge = %code, seconds = time.as_secs());
            challenges::closing_time(code, closes, cx)
        }
        Amendment::Withdraw => {
            if cx.hall.rulings.wall() == Feature::Challenge(code) {
                cx.hall.set_wall(Feature::Auto);
            }
            log!(info, cx.who(), "challenge_withdrawn", challenge = %code);
            Remark::ChallengeWithdrawn(code)
        }
        Amendment::GiveBack(player) => {
            let (name, target_id) = (cx.hall.name_of(player), player.0);
            log!(info, cx.who(), "try_given_back", challenge = %code, player = name.as_str(), target_id);
            Remark::TryGivenBack(code, name)
        }
    };
    scores::once_stored(receipt, done, None, cx)
}

/// Only a registered player has a try.
fn find_member(typed: &str, cx: &Context<'_>) -> Result<PlayerId, CommandError> {
    let members = &cx.hall.members;
    let by_id = Target(typed.into()).number().filter(|&id| members.name(id).is_some());
    let by_name = || members.owner(&Name::new(typed).ok()?).filter(|_| !typed.starts_with('#'));
    let by_full_name = || {
        let full_name = |member: Member| Some((member.id, Name::trusted(&member.full_name?)));
        match Target(typed.into()).pick(members.all().into_iter().filter_map(full_name)) {
            Err(LookupError::Nobody) => Err(CommandError::NoTry),
            found => Ok(found?),
        }
    };
    by_name().or(by_id).map_or_else(by_full_name, Ok)
}
