//! Opening, joining and running a tournament, and the list of those that are past.

use std::sync::Arc;

use super::{names, orders};
use crate::command::{RoomCommand, View};
use crate::hall::{FeedEvent, News, Room};
use crate::ids::PlayerId;
use crate::matches::Match;
use crate::matches::tournament::{Action, Plan, Tournament};
use crate::players::{Name, ResumeCode, RoomCode, Who};
use crate::session::context::{Context, Done};
use crate::store::PastFinal;
use crate::view::error::{CommandError, RoomError, TournamentError};
use crate::view::event::{RaceEvent, TournamentEvent};
use crate::view::protocol::Champions;
use crate::view::state::TournamentView;

pub fn open(plan: Plan, cx: &Context<'_>) -> Result<Arc<Room<Tournament>>, CommandError> {
    names::check_may_play(cx)?;
    let room = cx.hall.rooms.open_tournament(
        plan,
        cx.entrant(),
        cx.caller.rights(),
        cx.hall.wall().room(),
    );
    let room = room.ok_or(TournamentError::TooManyTournaments)?;
    let Who { id: player, name, .. } = cx.who().clone();
    cx.hall.publish(
        News::TournamentOpen { player, name, format: plan.format, code: room.code },
        cx.share(),
    );
    Ok(room)
}

/// Gives the player a seat, which keeps any resume `code` that they have for it. Returns their name there.
pub fn take_seat(
    room: &Room<Tournament>,
    name: Option<&str>,
    code: Option<ResumeCode>,
    cx: &mut Context<'_>,
) -> Result<Name, CommandError> {
    names::check_may_play(cx)?;
    let mut entrant = cx.entrant();
    if let Some(typed) = name {
        entrant.who.name = names::check(typed, cx)?;
    }
    let name = entrant.who.name.clone();
    let code = code.unwrap_or_else(|| cx.dice().roll(ResumeCode::random));
    match room
        .apply(cx.who().id, Action::Join(entrant, code, cx.caller.rights()))
        .map_err(CommandError::from)
    {
        Ok(_) => Ok(name),
        Err(CommandError::Room(RoomError::RaceRunning)) => {
            Err(TournamentError::TooLate(room.code).into())
        }
        Err(other) => Err(other),
    }
}

pub fn welcome(room: &Room<Tournament>, name: Name, cx: &mut Context<'_>) {
    names::rename(name, cx);
    tracing::info!(event = "joined", race = %room.code);
    cx.hall.note(cx.who(), FeedEvent::Joined(room.code));
    cx.tell(TournamentEvent::TournamentJoined);
}

/// Obeys `room CODE` for a player who is not in that room, and shows its standings.
pub fn run_from_outside(
    room: Arc<Room<Tournament>>,
    command: Option<RoomCommand>,
    cx: &mut Context<'_>,
) -> Done {
    let shown = room.clone();
    let show = move |cx: &mut Context<'_>| {
        if shown.read(Tournament::is_closed) {
            return cx.answer(RaceEvent::RoomClosed);
        }
        let view = TournamentView::new(shown.public_view().standings, cx.caller.is_host);
        cx.answer(TournamentEvent::TournamentStandings {
            tournament: view.with_rows(TournamentView::ALL_ROWS),
        })
    };
    match command {
        Some(command) => run(room, &command, cx, show),
        None => show(cx),
    }
}

/// Gives an order, and `then` goes on. A start first reads the players' ratings from the disk.
pub fn run(
    room: Arc<Room<Tournament>>,
    command: &RoomCommand,
    cx: &mut Context<'_>,
    then: impl FnOnce(&mut Context<'_>) -> Done + Send + 'static,
) -> Done {
    match command {
        RoomCommand::Start => {
            let players: Vec<PlayerId> = room.read(|it| it.seats().map(|seat| seat.id()).collect());
            let ratings = cx.runner().read(move |database| database.ratings(&players));
            cx.after(ratings, move |cx, ratings| {
                room.apply(cx.who().id, Action::Rate(ratings))?;
                orders::give(&room, &RoomCommand::Start, cx).map_err(in_tournament_terms)?;
                then(cx)
            })
        }
        RoomCommand::Again(Some(_)) => Err(TournamentError::BoardFixed.into()),
        _ => {
            orders::give(&room, command, cx).map_err(in_tournament_terms)?;
            then(cx)
        }
    }
}

/// Replaces the errors that speak of a race.
pub fn in_tournament_terms(error: CommandError) -> CommandError {
    match error {
        CommandError::Room(RoomError::RaceRunning) => TournamentError::TournamentRunning.into(),
        CommandError::Room(RoomError::RaceNotRunning) => {
            TournamentError::TournamentNotRunning.into()
        }
        other => other,
    }
}

/// Without a code, this lists the head of each table. With one, it shows the whole.
pub fn champions(code: Option<RoomCode>, page: usize, cx: &mut Context<'_>) -> Done {
    let (size, most_rows) = match cx.caller.view {
        _ if code.is_some() => (1, usize::MAX),
        View::Plain | View::Compact => (4, 3),
        View::Screen | View::Json => (10, 32),
    };
    let read =
        cx.runner().read_after_all(move |database| database.finals(code, (page, size), most_rows));
    cx.after(read, move |cx, mut finals| {
        if code.is_some() && finals.total == 0 {
            return Err(TournamentError::NoSuchFinal.into());
        }
        for row in finals.items.iter_mut().flat_map(|past| &mut past.table.rows) {
            cx.asker().mask(&mut row.id, &mut row.name, Some(row.place), cx.hall);
        }
        let with_day = |past: PastFinal| (cx.hall.config().calendar.day(past.ended), past);
        let finals = finals.map(with_day);
        cx.answer(TournamentEvent::Champions(Box::new(Champions { code, finals })))
    })
}
