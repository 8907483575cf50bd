//! The report, as rows to chart and as a workbook.

use std::error::Error;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::{ApiError, language, refuse};
use crate::hall::Hall;
use crate::sheets::{CHALLENGE_COLUMNS, Source};

use crate::players::{ChallengeCode, Class, Who};
use crate::store::{self, Database, Filter};
use crate::view::error::{ChallengeError, DiskError, PlayerError};
use crate::view::protocol::console::{Report, ReportMistake, ReportRow};
use crate::web::AppState;
use crate::web::visitor::Visitor;

/// The page gets at most this many rows. The workbook has them all.
const MAX_ROWS: usize = 500;
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

#[derive(Deserialize)]
pub struct Params {
    lang: String,
    class: Option<String>,
    table: Option<String>,
    since: Option<String>,
    until: Option<String>,
    /// With this code, the workbook has only that challenge.
    challenge: Option<String>,
}

pub async fn rows(
    State(shared): State<AppState>,
    Query(params): Query<Params>,
) -> Result<Json<Report>, ApiError> {
    let hall = &shared.config.hall;
    let filter = params.filter(hall)?;
    let calendar = hall.config().calendar.clone();
    let read = hall.store.read_report(move |database| {
        let mistakes = database.listed_mistakes(&filter)?.into_iter().map(ReportMistake::from);
        let mut report = Report { players: Vec::new(), total: 0, mistakes: mistakes.collect() };
        database.each_player(&filter, &calendar, |progress| {
            report.total += 1;
            if report.total <= MAX_ROWS {
                report.players.push(ReportRow::from(&progress));
            }
            Ok::<(), store::Error>(())
        })?;
        Ok(report)
    });
    read.await.map(Json).map_err(|_| refuse(language(&params.lang), DiskError::StoreFailed.into()))
}

pub async fn workbook(
    State(shared): State<AppState>,
    visitor: Visitor,
    Query(params): Query<Params>,
) -> Result<Response, ApiError> {
    let hall = &shared.config.hall;
    let filter = params.filter(hall)?;
    let calendar = hall.config().calendar.clone();
    tracing::info!(parent: &Who::host(visitor.peer).span(), event = "report_downloaded", class = filter.class.as_ref().map(Class::as_str));
    let (lang, now) = (language(&params.lang), hall.now());
    let code =
        |typed: &str| ChallengeCode::read(typed).ok_or((StatusCode::BAD_REQUEST, String::new()));
    let challenge = params.challenge.as_deref().map(code).transpose()?;
    let write = move |database: &Database| {
        workbook_file(
            &Source { database, filter: &filter, calendar: &calendar, lang, now },
            challenge,
        )
    };
    let file =
        hall.store.read_report(move |database| Ok(write(database).map_err(|it| it.to_string())));
    let file = file.await.map_err(|_| refuse(lang, DiskError::StoreFailed.into()))?;
    let file = file.map_err(|why| (StatusCode::INTERNAL_SERVER_ERROR, why))?;
    let file = file.ok_or_else(|| refuse(lang, ChallengeError::NoSuchChallenge.into()))?;
    Ok(([(header::CONTENT_TYPE, XLSX)], file).into_response())
}

/// Returns `None` if there is no such challenge.
fn workbook_file(
    source: &Source<'_>,
    challenge: Option<ChallengeCode>,
) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
    let workbook = match challenge {
        None => source.class_workbook::<Box<dyn Error>>()?,
        Some(code) => {
            let Some(challenge) = source.database.challenge(code)? else { return Ok(None) };
            let mut workbook = source.workbook(&CHALLENGE_COLUMNS)?;
            source.challenge_rows(&challenge)?.iter().try_for_each(|row| workbook.add(row))?;
            workbook
        }
    };
    let mut file = Vec::new();
    workbook.save(&mut file)?;
    Ok(Some(file))
}

impl Params {
    fn filter(&self, hall: &Hall) -> Result<Filter, ApiError> {
        let lang = language(&self.lang);
        let calendar = &hall.config().calendar;
        let class = |typed: &str| {
            hall.members.class(typed).ok_or_else(|| refuse(lang, PlayerError::NoSuchClass.into()))
        };
        Ok(Filter {
            class: self.class.as_deref().map(class).transpose()?,
            kind: parsed(&self.table)?,
            since: parsed(&self.since)?.map(|day| calendar.start(day)),
            before: parsed(&self.until)?.map(|day| calendar.end(day)),
            ..Filter::default()
        })
    }
}

fn parsed<T: std::str::FromStr<Err: ToString>>(
    text: &Option<String>,
) -> Result<Option<T>, ApiError> {
    let bad_request = |why: T::Err| (StatusCode::BAD_REQUEST, why.to_string());
    text.as_deref().map(str::parse).transpose().map_err(bad_request)
}
