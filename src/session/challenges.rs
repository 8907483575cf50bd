//! Opening a challenge, trying one, and its table.

use rand::RngExt;

use super::activity::Solo;
use super::context::Context;
use super::runner::Runner;
use super::{CommandError, Done, Event, PAGE_SIZE, Remark, Router, archive, registering};
use crate::game::{Deal, Game};
use crate::hall::{Asker, BoardAccess};
use crate::ids::PlayerId;
use crate::matches::Stakes;
use crate::matches::challenge::{Challenge, LONGEST_TIME, Try, USUAL_TIME};
use crate::paging::Page;
use crate::players::{ChallengeCode, Class, Name, log};
use crate::session::command::ChallengeRequest;
use crate::time::{Timestamp, parse_duration};

/// Besides today's board.
const MOST_OFFERED: usize = 3;

pub fn open(wish: ChallengeRequest, cx: &mut Context<'_>) -> Done {
    let (mut time, is_host) = (wish.time.unwrap_or(USUAL_TIME), cx.caller.is_host);
    if wish.class.is_some() && !is_host {
        return Err(CommandError::HostOnly);
    } else if !is_host {
        check_may_try(cx)?;
    }
    let find_class = |typed: String| registering::find_class(&typed, parse_duration, &mut time, cx);
    let class = wish.class.map(find_class).transpose()?;
    if !(1..=LONGEST_TIME.as_secs()).contains(&time.as_secs()) {
        return Err(CommandError::BadDuration);
    }
    cx.after(unused_code(cx.runner()), move |_, cx, code| {
        check_the_disk(cx)?;
        let deal = Deal::Seeded(wish.kind, cx.hall.roll(|dice| dice.random()));
        let (opener, opened) = (cx.who().id, cx.hall.now());
        let closes = cx.hall.rules.calendar.after(opened, time);
        let challenge =
            Challenge { code, deal, opener: Some(opener), class, day: None, opened, closes };
        let offer = challenge.offer(cx.hall.members.name(opener), 0, Try::Untried, opened);
        let receipt = cx.hall.challenges.open(cx.hall, challenge, cx.share());
        cx.wait_for(receipt.ok_or(CommandError::TooManyChallenges)?);
        let (class, seconds) = (offer.class.as_ref().map(Class::as_str), offer.left.as_secs());
        log!(info, cx.who(), "challenge_opened", challenge = %code, table = %wish.kind, class, seconds);
        cx.tell(Event::ChallengeCode(Box::new(offer)));
        cx.answer(closing_time(code, closes, cx))
    })
}

pub fn closing_time(code: ChallengeCode, closes: Timestamp, cx: &Context<'_>) -> Remark {
    Remark::ClosesAt { code, closes, local: cx.hall.rules.calendar.local(closes) }
}

/// Once it is played, this shows its table.
pub fn daily(router: &mut Router, cx: &mut Context<'_>) -> Done {
    let code = cx.hall.challenges.today(cx.hall);
    match cx.hall.challenges.find(code, cx.who().id) {
        Some((_, Try::Over)) => show(code, 1, cx),
        _ => join(code, router, cx),
    }
}

pub fn join(code: ChallengeCode, router: &mut Router, cx: &mut Context<'_>) -> Done {
    if router.activity_as::<Solo>().is_some_and(|solo| solo.is_try_of(code)) {
        return router.show(cx);
    }
    let deal = match board_for_a_try(code, cx) {
        Err(CommandError::NoSuchChallenge) => return refuse_unknown(code, cx),
        found => found?,
    };
    if !cx.hall.challenges.begin_try(cx.hall, code, cx.who().id) {
        return Err(CommandError::ChallengeClosed);
    }
    router.leave(cx);
    router.begin(Solo::start(Solo::deal(Game::new(deal), Stakes::Challenge(code), cx), cx), cx);
    // A crash must not give a second try at a board that has been seen.
    cx.wait_for(cx.hall.journal.receipt());
    Ok(())
}

/// Whether `join` or `daily` would begin a try. One that would be refused fails here.
pub fn would_begin(code: ChallengeCode, cx: &Context<'_>) -> Result<bool, CommandError> {
    match cx.hall.challenges.find(code, cx.who().id) {
        Some((_, Try::Untried)) => board_for_a_try(code, cx).map(|_| true),
        _ => Ok(false),
    }
}

pub fn show(code: ChallengeCode, page: usize, cx: &mut Context<'_>) -> Done {
    cx.after(table(code, page, cx.asker(), cx.runner()), |_, cx, events| {
        cx.note_listing(&events);
        cx.out.events.extend(events);
        Ok(())
    })
}

/// For a try that has just been stored.
pub fn tell_result(code: ChallengeCode, cx: &mut Context<'_>) {
    cx.tell_when_read(table(code, 1, cx.asker(), cx.runner()));
}

/// Homework is listed for its class and for the host.
pub fn list(page: usize, cx: &mut Context<'_>) -> Done {
    let is_listed = |challenge: &Challenge, own: Try| {
        cx.asker().may_see_challenge(challenge, own, cx.hall).is_ok()
    };
    let offers = cx.hall.challenges.offers(cx.hall, cx.who().id, is_listed);
    cx.answer(Event::Challenges(Page::of(offers.into_iter(), page, PAGE_SIZE)))
}

/// Below the menu: today's board, and what else waits for this player.
pub fn offer(cx: &mut Context<'_>) {
    let me = cx.who().id;
    let is_offered = |challenge: &Challenge, own: Try| {
        let is_theirs = cx.profile.member.is_some()
            && challenge.opener == Some(me)
            && challenge.class.is_none();
        challenge.day.is_some() || (own == Try::Untried && (is_theirs || is_set_for(challenge, cx)))
    };
    let mut offers = cx.hall.challenges.offers(cx.hall, me, is_offered);
    offers.truncate(1 + MOST_OFFERED);
    cx.tell(Event::Offers(offers));
    if registering::check_may_play(cx).is_err() {
        cx.tell(Remark::LoginFirst);
    }
}

fn is_set_for(challenge: &Challenge, cx: &Context<'_>) -> bool {
    challenge.class.is_some() && cx.asker().may_try(challenge, cx.hall).is_ok()
}

fn board_for_a_try(code: ChallengeCode, cx: &Context<'_>) -> Result<Deal, CommandError> {
    let found = cx.hall.challenges.find(code, cx.who().id);
    let (challenge, own) = found.ok_or(CommandError::NoSuchChallenge)?;
    check_may_try(cx)?;
    cx.asker().may_try(&challenge, cx.hall)?;
    if challenge.closes <= cx.hall.now() {
        return Err(CommandError::ChallengeClosed);
    } else if own != Try::Untried {
        return Err(CommandError::AlreadyPlayed);
    }
    check_the_disk(cx).map(|()| challenge.deal)
}

fn check_may_try(cx: &Context<'_>) -> Done {
    registering::check_may_play(cx)?;
    let refusal = if cx.hall.is_members_only() {
        CommandError::MembersOnly
    } else {
        CommandError::RegisterFirst
    };
    cx.profile.member.as_ref().map(drop).ok_or(refusal)
}

fn check_the_disk(cx: &Context<'_>) -> Done {
    let works = !cx.hall.journal.is_failing() && !cx.hall.journal.is_overloaded();
    works.then_some(()).ok_or(CommandError::StoreFailed)
}

/// Only the disk knows a challenge that is final.
fn refuse_unknown(code: ChallengeCode, cx: &mut Context<'_>) -> Done {
    let read = archive::read_latest(cx, move |database| database.challenge(code));
    cx.after(read, |_, _, found| {
        Err(found.map_or(CommandError::NoSuchRace, |_| CommandError::ChallengeClosed))
    })
}

async fn unused_code(runner: Runner) -> Result<ChallengeCode, CommandError> {
    loop {
        let code = runner.hall.roll(ChallengeCode::random);
        if runner.clone().read(move |database| database.challenge(code)).await?.is_none() {
            return Ok(code);
        }
    }
}

/// With the seed once it is no secret, and for a daily board with the streak and a line to share.
async fn table(
    code: ChallengeCode,
    page: usize,
    asker: Asker,
    runner: Runner,
) -> Result<Vec<Event>, CommandError> {
    let hall = runner.hall.clone();
    let (now, player) = (hall.now(), asker.player);
    let today = hall.rules.calendar.day(now);
    let read = runner.read_after(hall.journal.receipt(), move |database| {
        let Some(challenge) = database.challenge(code)? else { return Ok(None) };
        let table = database.challenge_table(&challenge, player, (page, PAGE_SIZE), now)?;
        Ok(Some((table, challenge, database.streak(player, today)?)))
    });
    let (mut table, challenge, streak) = read.await?.ok_or(CommandError::NoSuchChallenge)?;
    asker.may_see_challenge(&challenge, table.offer.own, &hall)?;
    for row in &mut table.rows.items {
        if !asker.may_see_result(row.player, row.rank, &hall) {
            (row.player, row.name) = (PlayerId::NOBODY, Name::of_a_pupil());
        }
    }
    let share = table.share(streak);
    let mut events = vec![Event::ChallengeTable(Box::new(table))];
    let may_tell = !hall.journal.is_failing()
        && asker.reveal_with_table(&challenge, &hall) == BoardAccess::Whole;
    if may_tell && hall.journal.wait(hall.journal.receipt()).await {
        events.push(Event::SameBoard(challenge.deal));
    }
    events.extend(share.into_iter().flat_map(|share| [Event::Streak(streak), Event::Share(share)]));
    Ok(events)
}
