//! `/host/api`: all that the host's console shows and does.
//!
//! The token buys a pass, which each request carries in a header. A browser adds no such header by
//! itself, so a page of another origin has nothing to ride on. And a pass is too long to guess, so
//! the console never waits behind a pupil's wrong tokens.

mod classes;
mod live;
mod report;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use subtle::ConstantTimeEq;

use super::Shared;
use super::visitor::{Foreign, Visitor};
use crate::hall::{Denied, Guesser};
use crate::locale::Lang;
use crate::players::{Who, class_list, log};
use crate::session::{Mistake, command_from_the_desk};
use crate::terminal::MAX_LINE;
use crate::view::json;
use crate::view::text::Writer;

/// With its cause, in the host's language.
type Refusal = (StatusCode, String);

pub fn routes(shared: &Shared) -> Router<Shared> {
    Router::new()
        .route("/live", get(live::picture))
        .route("/command", post(command))
        .route("/pupils", get(classes::list).post(classes::add))
        .route("/homework", get(classes::closed_homework))
        .route("/keys", post(classes::make_keys))
        .route("/report", get(report::rows))
        .route("/report.xlsx", get(report::workbook))
        .layer(DefaultBodyLimit::max(2 * class_list::MAX_BYTES))
        .layer(middleware::from_fn_with_state(shared.clone(), check_pass))
        .route("/pass", post(sell_pass).layer(DefaultBodyLimit::max(MAX_LINE)))
        .layer(middleware::from_fn_with_state(shared.clone(), keep_private))
}

async fn keep_private(
    State(shared): State<Shared>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<impl IntoResponse, Foreign> {
    visitor.check_origin(&shared, request.headers())?;
    Ok(([(header::CACHE_CONTROL, "no-store")], next.run(request).await))
}

pub fn has_pass(shared: &Shared, headers: &HeaderMap) -> bool {
    let shown = headers.get(header::AUTHORIZATION).map(HeaderValue::as_bytes);
    let shown = shown.and_then(|header| header.strip_prefix(b"Bearer ")).unwrap_or_default();
    shown.ct_eq(shared.pass.as_bytes()).into()
}

async fn check_pass(State(shared): State<Shared>, request: Request, next: Next) -> Response {
    match has_pass(&shared, request.headers()) {
        true => next.run(request).await,
        false => (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")]).into_response(),
    }
}

/// It holds until the server stops.
async fn sell_pass(
    State(shared): State<Shared>,
    visitor: Visitor,
    token: String,
) -> Result<String, StatusCode> {
    let host = Who::host(visitor.peer);
    let checked = shared.terms.hall.check_token((&visitor.meter, Guesser::New), token.trim()).await;
    checked.inspect_err(|_| log!(warn, host, "admin_refused")).map_err(|denied| match denied {
        Denied::Wrong => StatusCode::FORBIDDEN,
        Denied::TooMany => StatusCode::TOO_MANY_REQUESTS,
    })?;
    log!(info, host, "console_opened");
    Ok(shared.pass.to_string())
}

#[derive(Deserialize)]
struct Line {
    line: String,
    lang: String,
    #[serde(default)]
    confirmed: bool,
}

/// Answers as the JSON view does.
async fn command(
    State(shared): State<Shared>,
    visitor: Visitor,
    Json(Line { line, lang, confirmed }): Json<Line>,
) -> Result<Response, Refusal> {
    let from = (visitor.peer, language(&lang));
    if line.len() > MAX_LINE {
        return Err(refuse(from.1, Mistake::LineTooLong));
    }
    let (reply, scene) = command_from_the_desk(&shared.terms.players, from, &line, confirmed).await;
    let mut message = String::new();
    json::write(&reply, &scene, &mut message);
    Ok(([(header::CONTENT_TYPE, "application/json")], message).into_response())
}

fn language(code: &str) -> Lang {
    Lang::from_code(code).unwrap_or_default()
}

fn refuse(lang: Lang, mistake: Mistake) -> Refusal {
    (StatusCode::UNPROCESSABLE_ENTITY, Writer::collect(lang, |writer| writer.mistake(&mistake)))
}
