//! The console's routes for homework data that no command returns.

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use crate::players::ChallengeCode;
use crate::view::protocol::Challenge;
use crate::view::protocol::console::Pupil;
use crate::web::AppState;

/// Lists the homework that has closed, which the command `challenges` leaves out.
pub async fn closed(State(shared): State<AppState>) -> Result<Response, StatusCode> {
    const MAX_LISTED: usize = 300;
    let hall = &shared.config.hall;
    let now = hall.now();
    let closed = hall.store.read(move |database| database.closed_homework(MAX_LISTED, now)).await;
    let closed = closed.or(Err(StatusCode::SERVICE_UNAVAILABLE))?;
    Ok(Json(Vec::from_iter(closed.iter().map(Challenge::from))).into_response())
}

#[derive(Deserialize)]
pub struct Params {
    code: String,
}

/// Lists the players whose tries the host has removed, which the command `standings` leaves out.
pub async fn removed_tries(
    State(shared): State<AppState>,
    Query(Params { code }): Query<Params>,
) -> Result<Response, StatusCode> {
    let code = ChallengeCode::read(&code).ok_or(StatusCode::BAD_REQUEST)?;
    let store = &shared.config.hall.store;
    let players = store.read(move |database| database.players_with_removed_tries(code)).await;
    let players = players.or(Err(StatusCode::SERVICE_UNAVAILABLE))?;
    Ok(Json(Vec::from_iter(players.iter().map(|it| Pupil::new(it, None)))).into_response())
}
