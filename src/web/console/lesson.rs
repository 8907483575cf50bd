//! The coach's lesson on one move, with which the report shows a mistake.

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;

use super::{ApiError, language, refuse};
use crate::coach::{self, Lesson};
use crate::hall::Job;
use crate::ids::GameId;
use crate::view::error::{DiskError, StudyError};
use crate::web::AppState;
use crate::web::visitor::Visitor;

#[derive(Deserialize)]
pub struct Params {
    lang: String,
    game: GameId,
    #[serde(rename = "move")]
    number: u32,
}

pub async fn of_a_move(
    State(shared): State<AppState>,
    visitor: Visitor,
    Query(Params { lang, game, number }): Query<Params>,
) -> Result<Json<Lesson>, ApiError> {
    let (hall, lang) = (&shared.config.hall, language(&lang));
    let now = hall.now();
    let read = hall.store.read(move |database| {
        Ok(match database.game(game)? {
            None => Err(StudyError::NoSuchGame),
            // The console may be on a wall.
            Some(game) if database.is_in_play(&game, now)? => Err(StudyError::SecretGame),
            Some(game) => Ok(game.record),
        })
    });
    let found = read.await.map_err(|_| refuse(lang, DiskError::StoreFailed.into()))?;
    let record = found.map_err(|error| refuse(lang, error.into()))?;
    let (job, moves) = (Job::OneMove(record.deal.kind()), record.moves.len());
    let lesson = hall
        .coaches()
        .ask(&visitor.meter, job, move |cancel| coach::lesson(&record, number, cancel));
    lesson.await.map(Json).map_err(|_| refuse(lang, StudyError::NoSuchMove(moves).into()))
}
