//! `/host/api`: all that the host's console shows and does.
//!
//! The host's token is exchanged for a pass, which each request carries in a header. A browser adds
//! no such header by itself, so another site cannot forge a request. A pass is too long to guess,
//! so it needs no rate limit, and a pupil's wrong tokens cannot hold up the console.

mod class_list;
mod classes;
mod homework;
mod lesson;
mod live;
mod report;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;

use super::AppState;
use super::visitor::{Rejection, Visitor};
use crate::hall::{Denied, Guesser};
use crate::locale::Lang;
use crate::players::Who;
use crate::players::class_list::MAX_BYTES;
use crate::session::run_host_command;
use crate::view::error::{CommandError, InputError};
use crate::view::json;
use crate::view::terminal::MAX_LINE;
use crate::view::text::Writer;

/// A refused request's status, and the reason in the host's language.
type ApiError = (StatusCode, String);

pub fn routes(shared: &AppState) -> Router<AppState> {
    Router::new()
        .route("/live", get(live::state))
        .route("/renew", post(StatusCode::NO_CONTENT))
        .route("/logout", post(end_pass))
        .route("/command", post(command))
        .route("/pupils", get(classes::list).post(class_list::add))
        .route("/homework", get(homework::closed))
        .route("/removed-tries", get(homework::removed_tries))
        .route("/keys", post(classes::make_keys))
        .route("/move", post(classes::move_to))
        .route("/erase", post(classes::erase))
        .route("/lesson", get(lesson::of_a_move))
        .route("/report", get(report::rows))
        .route("/report.xlsx", get(report::workbook))
        .layer(DefaultBodyLimit::max(2 * MAX_BYTES))
        .layer(middleware::from_fn_with_state(shared.clone(), check_pass))
        .route("/pass", post(issue_pass).layer(DefaultBodyLimit::max(MAX_LINE)))
        .layer(middleware::from_fn_with_state(shared.clone(), keep_private))
}

async fn keep_private(
    State(shared): State<AppState>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<impl IntoResponse, Rejection> {
    visitor.check_origin(&shared, request.headers())?;
    Ok(([(header::CACHE_CONTROL, "no-store")], next.run(request).await))
}

fn bearer_pass(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")
}

/// Whether the request carries a valid pass, which this also renews.
pub fn has_pass(shared: &AppState, headers: &HeaderMap) -> bool {
    let hall = &shared.config.hall;
    bearer_pass(headers).is_some_and(|pass| hall.host_access.renew(pass))
}

async fn check_pass(State(shared): State<AppState>, request: Request, next: Next) -> Response {
    if has_pass(&shared, request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")]).into_response()
    }
}

/// Issues a pass. The body is the host's token, or the ticket from the banner's link.
async fn issue_pass(
    State(shared): State<AppState>,
    visitor: Visitor,
    token: String,
) -> Result<String, StatusCode> {
    let (hall, host) = (&shared.config.hall, Who::host(visitor.peer));
    if !hall.host_access.spend_ticket(token.trim()) {
        let checked = hall.host_access.check(token.trim(), Guesser::New, &visitor.meter).await;
        if let Err(denied) = checked {
            tracing::warn!(parent: &host.span(), event = "admin_refused");
            return Err(match denied {
                Denied::Wrong => StatusCode::FORBIDDEN,
                Denied::TooMany => StatusCode::TOO_MANY_REQUESTS,
            });
        }
    }
    tracing::info!(parent: &host.span(), event = "console_opened");
    Ok(hall.host_access.issue())
}

async fn end_pass(State(shared): State<AppState>, headers: HeaderMap) -> StatusCode {
    if let Some(pass) = bearer_pass(&headers) {
        shared.config.hall.host_access.end(pass);
    }
    StatusCode::NO_CONTENT
}

#[derive(Deserialize)]
struct Line {
    line: String,
    lang: String,
    #[serde(default)]
    confirmed: bool,
}

/// Runs one of the host's commands, and answers as the JSON view does.
async fn command(
    State(shared): State<AppState>,
    visitor: Visitor,
    Json(Line { line, lang, confirmed }): Json<Line>,
) -> Result<Response, ApiError> {
    let lang = language(&lang);
    if line.len() > MAX_LINE {
        return Err(refuse(lang, InputError::LineTooLong.into()));
    }
    let (reply, view_state) =
        run_host_command(&shared.config.players, (visitor.peer, lang), &line, confirmed).await;
    let mut message = String::new();
    json::write(&reply, &view_state, &mut message);
    Ok(([(header::CONTENT_TYPE, "application/json")], message).into_response())
}

fn language(code: &str) -> Lang {
    Lang::from_code(code).unwrap_or_default()
}

fn refuse(lang: Lang, error: CommandError) -> ApiError {
    unprocessable(Writer::text_of(&error, lang))
}

fn unprocessable(why: String) -> ApiError {
    (StatusCode::UNPROCESSABLE_ENTITY, why)
}
