//! The registered players: lists them, makes new keys, moves and erases them.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::{ApiError, language, refuse, unprocessable};
use crate::hall::Hall;
use crate::ids::PlayerId;
use crate::locale::{Lang, text};
use crate::players::{Class, Key, Member};
use crate::session;
use crate::store::{self, Enrolment};
use crate::view::error::{AccountError, DiskError, PlayerError};
use crate::view::protocol::console::Pupil;
use crate::web::AppState;

pub async fn list(State(shared): State<AppState>) -> Response {
    pupils(&shared.config.hall.members.all(), &[])
}

#[derive(Deserialize)]
pub struct Selection {
    players: Vec<PlayerId>,
    lang: String,
}

impl Selection {
    fn members(&self, hall: &Hall) -> Result<Vec<Member>, ApiError> {
        let members: Option<_> = self.players.iter().map(|&id| hall.members.get(id)).collect();
        members.ok_or_else(|| refuse(language(&self.lang), PlayerError::NoSuchPlayer.into()))
    }
}

pub async fn make_keys(
    State(shared): State<AppState>,
    Json(selection): Json<Selection>,
) -> Result<Response, ApiError> {
    let members = selection.members(&shared.config.hall)?;
    let keys = Key::several(selection.players.len());
    let enrolment = Enrolment::of_new_keys(&selection.players, &keys);
    apply(enrolment, &shared, language(&selection.lang)).await?;
    Ok(pupils(&members, &keys))
}

#[derive(Deserialize)]
pub struct Move {
    #[serde(flatten)]
    selection: Selection,
    class: String,
}

/// Answers with the players as they are afterwards.
pub async fn move_to(
    State(shared): State<AppState>,
    Json(Move { selection, class }): Json<Move>,
) -> Result<Response, ApiError> {
    let hall = &shared.config.hall;
    let lang = language(&selection.lang);
    let class = class_named(&class, hall, lang)?;
    apply(Enrolment::Move(selection.players.clone(), class), &shared, lang).await?;
    Ok(pupils(&selection.members(hall)?, &[]))
}

/// Answers with the players as they were.
pub async fn erase(
    State(shared): State<AppState>,
    Json(selection): Json<Selection>,
) -> Result<Response, ApiError> {
    let members = selection.members(&shared.config.hall)?;
    apply(Enrolment::Forget(selection.players), &shared, language(&selection.lang)).await?;
    Ok(pupils(&members, &[]))
}

/// Finds the class with this name, however that is spelt, or else makes a new one.
pub fn class_named(typed: &str, hall: &Hall, lang: Lang) -> Result<Class, ApiError> {
    let class = hall.members.class(typed).or_else(|| Class::new(typed).ok());
    class.ok_or_else(|| unprocessable(text!(lang, "class-list-bad-class").into()))
}

/// Applies a change and waits until it is stored, so no key is shown that a crash could undo.
pub async fn apply(enrolment: Enrolment, shared: &AppState, lang: Lang) -> Result<(), ApiError> {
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
