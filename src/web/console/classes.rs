//! The registered players: lists them, makes new keys, moves and erases them.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::{Refusal, language, refuse, unfit};
use crate::hall::Hall;
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::players::{Class, Key, Member};
use crate::session::{self};
use crate::store::{self, Enrolment};
use crate::view::error::{AccountError, DiskError, PlayerError};
use crate::view::protocol::console::Pupil;
use crate::web::AppState;

pub async fn list(State(shared): State<AppState>) -> Response {
    pupils(&shared.config.hall.members.all(), &[])
}

#[derive(Deserialize)]
pub struct Chosen {
    players: Vec<PlayerId>,
    lang: String,
}

impl Chosen {
    fn members(&self, hall: &Hall) -> Result<Vec<Member>, Refusal> {
        let members: Option<_> = self.players.iter().map(|&id| hall.members.get(id)).collect();
        members.ok_or_else(|| refuse(language(&self.lang), PlayerError::NoSuchPlayer.into()))
    }
}

pub async fn make_keys(
    State(shared): State<AppState>,
    Json(chosen): Json<Chosen>,
) -> Result<Response, Refusal> {
    let members = chosen.members(&shared.config.hall)?;
    let keys = Key::several(chosen.players.len());
    let enrolment = Enrolment::of_new_keys(&chosen.players, &keys);
    carry_out(enrolment, &shared, language(&chosen.lang)).await?;
    Ok(pupils(&members, &keys))
}

#[derive(Deserialize)]
pub struct Move {
    #[serde(flatten)]
    chosen: Chosen,
    class: String,
}

/// Answers with the players as they are afterwards.
pub async fn move_to(
    State(shared): State<AppState>,
    Json(Move { chosen, class }): Json<Move>,
) -> Result<Response, Refusal> {
    let hall = &shared.config.hall;
    let lang = language(&chosen.lang);
    let class = class_named(&class, hall, lang)?;
    carry_out(Enrolment::Move(chosen.players.clone(), class), &shared, lang).await?;
    Ok(pupils(&chosen.members(hall)?, &[]))
}

/// Answers with the players as they were.
pub async fn erase(
    State(shared): State<AppState>,
    Json(chosen): Json<Chosen>,
) -> Result<Response, Refusal> {
    let members = chosen.members(&shared.config.hall)?;
    carry_out(Enrolment::Forget(chosen.players), &shared, language(&chosen.lang)).await?;
    Ok(pupils(&members, &[]))
}

/// A class that exists keeps its spelling.
pub fn class_named(typed: &str, hall: &Hall, lang: Lang) -> Result<Class, Refusal> {
    let class = hall.members.class(typed).or_else(|| Class::new(typed).ok());
    class.ok_or_else(|| unfit(text!(lang, "class-list-bad-class").into()))
}

/// This returns once the change is stored, so no key is shown that a crash could undo.
pub async fn carry_out(enrolment: Enrolment, shared: &AppState, lang: Lang) -> Result<(), Refusal> {
    let journal = &shared.config.hall.journal;
    let failed = || refuse(lang, DiskError::StoreFailed.into());
    if journal.is_failing() {
        return Err(failed());
    }
    let outcome = session::enrol(&enrolment, &shared.config.players).await.map_err(|_| failed())?;
    let changes = outcome.map_err(|refusal| match refusal {
        store::Refusal::Taken(_) => refuse(lang, AccountError::NameTaken.into()),
        _ => refuse(lang, PlayerError::NoSuchPlayer.into()),
    })?;
    journal.stored(journal.write(changes)).await;
    Ok(())
}

fn pupils(members: &[Member], keys: &[Key]) -> Response {
    let pupil = |(at, member)| Pupil::new(member, keys.get::<usize>(at).copied());
    Json(Vec::from_iter(members.iter().enumerate().map(pupil))).into_response()
}
