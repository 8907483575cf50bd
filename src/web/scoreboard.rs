//! `/scores`.

use axum::http::StatusCode;

pub async fn page() -> StatusCode {
    StatusCode::NOT_FOUND
}
