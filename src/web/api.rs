//! The routes for programs: `/api/scores` and `/healthz`.

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::Response;

use super::AppState;
use super::serving::render_json;
use super::visitor::Visitor;
use crate::view::protocol::TablePage;

const PER_PAGE: std::ops::RangeInclusive<usize> = 1..=100;

#[derive(serde::Deserialize)]
pub struct Paging {
    page: Option<std::num::NonZeroUsize>,
    per_page: Option<usize>,
}

pub async fn scores(
    State(shared): State<AppState>,
    visitor: Visitor,
    Query(paging): Query<Paging>,
) -> Result<Response, (StatusCode, &'static str)> {
    let size = paging.per_page.unwrap_or(20);
    if !PER_PAGE.contains(&size) {
        return Err((StatusCode::BAD_REQUEST, "per_page is from 1 to 100\n"));
    }
    let page = shared.config.hall.leaderboard.page(paging.page.map_or(1, usize::from), size);
    Ok(render_json(&visitor.meter, move || serde_json::to_string(&TablePage::from(&page))).await)
}

pub async fn health(State(shared): State<AppState>) -> (StatusCode, &'static str) {
    if shared.config.hall.journal.is_failing() {
        (StatusCode::SERVICE_UNAVAILABLE, "the data file cannot be written to\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}
