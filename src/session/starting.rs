//! The commands that begin an activity. One that fails leaves the present activity as it is.

use std::sync::Arc;

use rand::RngExt;

use super::activity::{Racer, Solo, Spectator};
use super::context::Context;
use super::question::{Consent, Question};
use super::{CommandError, Done, Event, Remark, Router, challenges, duels, naming, registering};
use crate::game::{Deal, Game, Kind, Setting, Variant};
use crate::hall::{FeedEvent, News, PlayerStatus, RaceRoom};
use crate::matches::race::Action;
use crate::matches::{Bots, Refused, Stakes};
use crate::players::{ChallengeCode, RaceCode, ResumeCode, Target, Who, log};
use crate::session::command::{Command, DuelRequest, GameRequest, Opponent, ParseError, Verb};

/// A number from the menu.
pub fn choose(number: u64, router: &mut Router, cx: &mut Context<'_>) -> Done {
    registering::check_may_play(cx)?;
    let wish = match number {
        1 => GameRequest::Unsized(Variant::Dig),
        2 => GameRequest::Unsized(Variant::Hotcold),
        3 => {
            cx.memory.question = Some(Question::Variant);
            return Ok(());
        }
        4 => GameRequest::Ranked(Kind::Hunt),
        5 => {
            return duels::seek(
                &DuelRequest { opponent: Opponent::Anybody, setting: None },
                router,
                cx,
            );
        }
        _ => return Err(CommandError::NoSuchChoice),
    };
    start(wish, Consent::NotAsked, router, cx)
}

pub fn start_sized(
    [rows, cols, treasures]: [u64; 3],
    router: &mut Router,
    cx: &mut Context<'_>,
) -> Done {
    let kind = Kind::Field(Variant::Dig, Setting::new(rows, cols, treasures)?);
    start(GameRequest::Ranked(kind), Consent::NotAsked, router, cx)
}

pub fn start_again(router: &mut Router, cx: &mut Context<'_>) -> Done {
    start(GameRequest::Ranked(cx.memory.kind), Consent::NotAsked, router, cx)
}

pub fn start(
    wish: GameRequest,
    consent: Consent,
    router: &mut Router,
    cx: &mut Context<'_>,
) -> Done {
    registering::check_may_play(cx)?;
    let (deal, stakes) = match wish {
        GameRequest::Unsized(variant) => {
            cx.memory.question = Some(Question::Size(variant, consent));
            return Ok(());
        }
        GameRequest::Practice(deal) => (deal, Stakes::Practice),
        GameRequest::Ranked(kind) => {
            let stakes = match (has_a_table(kind, cx), &cx.profile.member) {
                (false, _) => Stakes::NoTable,
                (true, None) => Stakes::Ranked,
                (true, Some(_)) => Stakes::Counted,
            };
            (Deal::Seeded(kind, cx.hall.roll(|dice| dice.random())), stakes)
        }
    };
    router.leave(cx);
    router.begin(Solo::start(Solo::deal(Game::new(deal), stakes, cx), cx), cx);
    Ok(())
}

fn has_a_table(kind: Kind, cx: &Context<'_>) -> bool {
    let tables = &cx.hall.leaderboard;
    let is_there = kind.is_standard() || !tables.top_ten(kind).entries.is_empty();
    is_there || (tables.has_room_for(kind) && cx.share().is_none_or(|it| it.spend_on_table(kind)))
}

pub fn find_race(code: &str, cx: &Context<'_>) -> Result<RaceRoom, CommandError> {
    RaceCode::read(code).and_then(|code| cx.hall.races.find(code)).ok_or(CommandError::NoSuchRace)
}

/// Whether this is the code of an open race or challenge.
pub fn is_joinable(code: &str, cx: &Context<'_>) -> bool {
    let challenge = |code| cx.hall.challenges.find(code, cx.who().id);
    find_race(code, cx).is_ok() || ChallengeCode::read(code).and_then(challenge).is_some()
}

pub fn open_race(kind: Kind, router: &mut Router, cx: &mut Context<'_>) -> Done {
    let room = open_room(kind, cx)?;
    router.leave(cx);
    cx.tell(Remark::RaceOpened);
    cx.tell(Event::RaceCode(room.code));
    router.begin(Racer::join(room, cx), cx);
    Ok(())
}

pub fn open_room(kind: Kind, cx: &Context<'_>) -> Result<RaceRoom, CommandError> {
    registering::check_may_play(cx)?;
    let room = cx.hall.races.open(cx.hall, kind, cx.who(), cx.caller.rights());
    let room = room.ok_or(CommandError::TooManyRaces)?;
    let (player, name, code) = (cx.who().id, cx.who().name.clone(), room.code);
    cx.hall.publish(News::RaceOpened { player, name, kind, code }, cx.share());
    Ok(room)
}

pub fn join(code: &str, name: Option<&str>, router: &mut Router, cx: &mut Context<'_>) -> Done {
    if let Some(code) = ChallengeCode::read(code) {
        return challenges::join(code, router, cx);
    }
    let room = find_race(code, cx)?;
    registering::check_may_play(cx)?;
    let name = name.map(|name| naming::check(name, cx)).transpose()?;
    let name = name.unwrap_or_else(|| cx.who().name.clone());
    let who = Who { name: name.clone(), ..cx.who().clone() };
    let (id, code) = (who.id, cx.hall.roll(ResumeCode::random));
    if let Some(share) = cx.share().filter(|_| !room.read(|race| race.has_place_for(id)))
        && !cx.hall.races.make_place(cx.hall, &room, share.address)
    {
        return Err(CommandError::TooManyPlaces);
    }
    room.apply(cx.hall, id, Action::Join(who, code, cx.caller.rights()))?;
    router.leave(cx);
    cx.rename(name);
    log!(info, cx.who(), "joined", race = %room.code);
    cx.hall.note(cx.who(), FeedEvent::Joined(room.code));
    let is_late = room.read(|race| race.open_game(id).is_some());
    if is_late {
        cx.caller.seat.meter.charge_game();
    }
    cx.tell(Remark::Joined { is_late });
    router.begin(Racer::join(room, cx), cx);
    Ok(())
}

pub fn watch(target: Option<String>, router: &mut Router, cx: &mut Context<'_>) -> Done {
    let target = target.ok_or(CommandError::ParseError(ParseError::Incomplete(Verb::Watch)))?;
    if let Ok(room) = find_race(&target, cx) {
        if !room.has_room_for_a_spectator() {
            return Err(Refused::Full.into());
        }
        router.leave(cx);
        router.begin(Racer::spectate(room, cx), cx);
    } else {
        let player = find_watchable(&target, cx)?;
        router.leave(cx);
        router.begin(Spectator::begin(player, cx)?, cx);
    }
    Ok(())
}

/// Whether `command` would begin another activity. One that would fail anyway fails here, so that
/// nobody is asked for nothing.
pub fn would_leave(command: &Command, cx: &Context<'_>) -> Result<bool, CommandError> {
    Ok(match command {
        Command::Start(_)
        | Command::Again
        | Command::Menu
        | Command::OpenRace(_)
        | Command::Retry(_) => true,
        Command::Resume(code) => {
            ResumeCode::read(code).map(|_| true).ok_or(CommandError::WrongCode)?
        }
        Command::Join(code, _) => match ChallengeCode::read(code) {
            Some(code) => challenges::would_begin(code, cx)?,
            None => find_race(code, cx).map(|_| true)?,
        },
        Command::Duel(wish) => duels::resolve(wish, cx).map(|_| true)?,
        Command::Daily => challenges::would_begin(cx.hall.challenges.today(cx.hall), cx)?,
        Command::Watch(Some(target)) => {
            find_race(target, cx).is_ok() || find_watchable(target, cx).map(|_| true)?
        }
        _ => false,
    })
}

fn find_watchable(target: &str, cx: &Context<'_>) -> Result<Arc<PlayerStatus>, CommandError> {
    let duel = RaceCode::read(target).and_then(|code| cx.hall.duels.find(code));
    let duellist = duel.and_then(|room| cx.hall.faces.get(room.public_view().ok()?.own.id()));
    let player = duellist.map_or_else(|| cx.hall.faces.find(&Target(target.into())), Ok)?;
    if player.id == cx.who().id {
        return Err(CommandError::NotYourself);
    }
    player.check_watchable(&cx.caller.seat)?;
    Ok(player)
}
