//! Opening a challenge, trying one, and its table.

use super::{history, names, page_size};
use crate::coach;
use crate::command::ChallengeRequest;
use crate::game::{Deal, Kind};
use crate::hall::{Asker, BoardAccess};
use crate::matches::Stakes;
use crate::matches::challenge::{
    Boards, Challenge, LONGEST_TIME, MAX_GAMES, Tried, Try, USUAL_TIME,
};
use crate::paging::Page;
use crate::players::{ChallengeCode, Class};
use crate::session::context::{Context, Done, JobRunner};
use crate::time::{Timestamp, parse_duration};
use crate::view::error::{
    ChallengeError, CommandError, DiskError, HostError, RoomError, StudyError,
};
use crate::view::event::{AccountEvent, ChallengeEvent, DialogueEvent, Event, GameEvent};
use crate::view::protocol::Rfc3339;

/// The menu offers at most this many challenges besides today's board.
const MAX_OFFERED: usize = 3;

pub fn open(request: ChallengeRequest, cx: &mut Context<'_>) -> Done {
    if !cx.caller.is_host {
        if request.class.is_some() {
            return Err(HostError::HostOnly.into());
        }
        names::check_registered(cx)?;
    }
    let mut time = request.time.unwrap_or(USUAL_TIME);
    let find_class = |typed: String| names::find_class(&typed, parse_duration, &mut time, cx);
    let class = request.class.map(find_class).transpose()?;
    if !(1..=LONGEST_TIME.as_secs()).contains(&time.as_secs()) {
        return Err(ChallengeError::BadDuration.into());
    }
    let games = request.games.map(|games| check_games(request.kind, games)).transpose()?;
    cx.after(unused_code(cx.runner()), move |cx, code| {
        check_the_disk(cx)?;
        let boards = match games {
            Some(games) => Boards::Own { kind: request.kind, games },
            None => Boards::Shared(Deal::Seeded(request.kind, cx.dice().seed())),
        };
        let opener = cx.who().id;
        let opened = cx.hall.now();
        let closes = cx.hall.config().calendar.after(opened, time);
        let challenge =
            Challenge { code, boards, opener: Some(opener), class, day: None, opened, closes };
        let offer = challenge.offer(cx.hall.members.name(opener), 0, Tried::default(), opened);
        let receipt = cx.hall.challenges.open(challenge, cx.share());
        cx.wait_for(receipt.ok_or(ChallengeError::TooManyChallenges)?);
        let class = offer.class.as_ref().map(Class::as_str);
        let seconds = offer.left.as_secs();
        tracing::info!(event = "challenge_opened", challenge = %code, table = %request.kind, class, seconds, games);
        cx.tell(ChallengeEvent::ChallengeCode(Box::new(offer)));
        cx.answer(closing_time(code, closes, cx))
    })
}

fn check_games(kind: Kind, games: u64) -> Result<u32, CommandError> {
    if !coach::is_fair(kind) {
        return Err(StudyError::NoCosts.into());
    }
    let games = u32::try_from(games).ok().filter(|games| (1..=MAX_GAMES).contains(games));
    games.ok_or(ChallengeError::BadGames.into())
}

pub fn closing_time(code: ChallengeCode, closes: Timestamp, cx: &Context<'_>) -> ChallengeEvent {
    let local = cx.hall.config().calendar.local(closes);
    ChallengeEvent::ClosesAt { code, closes_at: Rfc3339(closes.into()), local }
}

/// Takes the player's one try or their next game, and returns its board. `None` means that a job goes
/// on to find out why not.
pub fn begin_try(
    code: ChallengeCode,
    cx: &mut Context<'_>,
) -> Result<Option<(Deal, Stakes)>, CommandError> {
    let boards = match boards_for_a_try(code, cx) {
        Err(CommandError::Challenge(ChallengeError::NoSuchChallenge)) => {
            return refuse_unknown(code, cx).map(|()| None);
        }
        found => found?,
    };
    if !cx.hall.challenges.begin_try(code, cx.who().id) {
        return Err(ChallengeError::ChallengeClosed.into());
    }
    Ok(Some(match boards {
        Boards::Shared(deal) => (deal, Stakes::Challenge(code)),
        Boards::Own { kind, .. } => (Deal::Seeded(kind, cx.dice().seed()), Stakes::OwnBoard(code)),
    }))
}

/// Whether `join` or `daily` would begin a try. One that would be refused fails here.
pub fn would_begin(code: ChallengeCode, cx: &Context<'_>) -> Result<bool, CommandError> {
    match cx.hall.challenges.find(code, cx.who().id) {
        Some((challenge, tried)) if challenge.boards.has_next(tried) => {
            boards_for_a_try(code, cx).map(|_| true)
        }
        _ => Ok(false),
    }
}

pub fn show(code: ChallengeCode, page: usize, cx: &mut Context<'_>) -> Done {
    let size = page_size(cx.caller.view).rows;
    cx.after(table(code, (page, size), cx.asker(), cx.runner()), |cx, events| {
        cx.note_listing(&events);
        cx.tell_all(events);
        Ok(())
    })
}

/// Tells the challenge's table after a try that has just been stored.
pub fn tell_result(code: ChallengeCode, cx: &mut Context<'_>) {
    let size = page_size(cx.caller.view).rows;
    cx.tell_when_read(table(code, (1, size), cx.asker(), cx.runner()));
}

/// Homework is listed for its class and for the host.
pub fn list(page: usize, cx: &mut Context<'_>) -> Done {
    let is_listed = |challenge: &Challenge, own: Try| {
        cx.asker().may_see_challenge(challenge, own, cx.hall).is_ok()
    };
    let offers = cx.hall.challenges.offers(cx.who().id, is_listed);
    cx.answer(ChallengeEvent::Challenges(Page::of(
        offers.into_iter(),
        page,
        page_size(cx.caller.view).rows,
    )))
}

/// Shows the menu, and below it today's board and what else waits for this player.
pub fn tell_menu(cx: &mut Context<'_>) {
    cx.tell(DialogueEvent::Menu);
    cx.tell(offers(cx));
    if names::check_may_play(cx).is_err() {
        cx.tell(AccountEvent::LoginFirst);
    }
}

/// What the menu offers this player: today's board, and the challenges that wait for them.
pub fn offers(cx: &Context<'_>) -> ChallengeEvent {
    let me = cx.who().id;
    let is_offered = |challenge: &Challenge, own: Try| {
        let is_theirs = cx.profile.member.is_some()
            && challenge.opener == Some(me)
            && challenge.class.is_none();
        let is_to_do = own == Try::Untried || (own == Try::Playing && challenge.boards.games() > 1);
        challenge.day.is_some() || (is_to_do && (is_theirs || is_set_for(challenge, cx)))
    };
    let mut offers = cx.hall.challenges.offers(me, is_offered);
    offers.truncate(1 + MAX_OFFERED);
    ChallengeEvent::Offers { challenges: offers }
}

fn is_set_for(challenge: &Challenge, cx: &Context<'_>) -> bool {
    challenge.class.is_some() && cx.asker().may_try(challenge, cx.hall).is_ok()
}

fn boards_for_a_try(code: ChallengeCode, cx: &Context<'_>) -> Result<Boards, CommandError> {
    let found = cx.hall.challenges.find(code, cx.who().id);
    let (challenge, own) = found.ok_or(ChallengeError::NoSuchChallenge)?;
    names::check_registered(cx)?;
    cx.asker().may_try(&challenge, cx.hall)?;
    if challenge.closes <= cx.hall.now() {
        return Err(ChallengeError::ChallengeClosed.into());
    } else if !challenge.boards.has_next(own) {
        return Err(ChallengeError::AlreadyPlayed(challenge.boards.games()).into());
    }
    check_the_disk(cx).map(|()| challenge.boards)
}

fn check_the_disk(cx: &Context<'_>) -> Done {
    if cx.is_disk_failing() { Err(DiskError::StoreFailed.into()) } else { cx.check_journal() }
}

/// Refuses a code that is not in memory. Only the disk knows whether its challenge has closed for good.
fn refuse_unknown(code: ChallengeCode, cx: &mut Context<'_>) -> Done {
    let read = history::read_latest(cx, move |database| database.challenge(code));
    cx.after(read, |_, found| {
        Err(found.map_or(RoomError::NoSuchRace.into(), |_| ChallengeError::ChallengeClosed.into()))
    })
}

async fn unused_code(runner: JobRunner) -> Result<ChallengeCode, CommandError> {
    loop {
        let code = runner.hall.dice().roll(ChallengeCode::random);
        if runner.clone().read(move |database| database.challenge(code)).await?.is_none() {
            return Ok(code);
        }
    }
}

/// Reads a challenge's table. The seed follows once it is no secret, and for a daily board also the
/// streak and a line to share.
async fn table(
    code: ChallengeCode,
    (page, size): (usize, usize),
    asker: Asker,
    runner: JobRunner,
) -> Result<Vec<Event>, CommandError> {
    let hall = runner.hall.clone();
    let now = hall.now();
    let player = asker.player;
    let today = hall.config().calendar.day(now);
    let read = runner.clone().read_after_all(move |database| {
        let Some(challenge) = database.challenge(code)? else { return Ok(None) };
        let table = database.challenge_table(&challenge, player, (page, size), now)?;
        Ok(Some((table, challenge, database.streak(player, today)?)))
    });
    let (mut table, challenge, streak) = read.await?.ok_or(ChallengeError::NoSuchChallenge)?;
    asker.may_see_challenge(&challenge, table.offer.own, &hall)?;
    for row in &mut table.rows.items {
        asker.mask(&mut row.player, &mut row.name, row.rank, &hall);
    }
    let share = table.share(streak);
    let mut events = vec![ChallengeEvent::ChallengeStandings(Box::new(table)).into()];
    if let Boards::Shared(deal) = &challenge.boards
        && !hall.journal.is_failing()
        && asker.reveal_with_table(&challenge, &hall) == BoardAccess::Whole
        && runner.require_stored(hall.journal.receipt()).await.is_ok()
    {
        events.push(GameEvent::SameBoard(deal.clone()).into());
    }
    if let Some(share) = share {
        events.push(ChallengeEvent::Streak { streak }.into());
        events.push(ChallengeEvent::Share { share }.into());
    }
    Ok(events)
}
