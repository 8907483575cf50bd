//! Renders costly responses on a blocking thread, at the expense of the address that has asked.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::limits::{Meter, Slot};

pub async fn render(
    meter: &Meter,
    make: impl FnOnce() -> Option<String> + Send + 'static,
) -> Result<String, StatusCode> {
    let made =
        meter.run_in_slot(Slot::Page, async { tokio::task::spawn_blocking(make).await.ok()? });
    made.await.flatten().ok_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub async fn render_json(
    meter: &Meter,
    make: impl FnOnce() -> serde_json::Result<String> + Send + 'static,
) -> Response {
    let json = render(meter, || make().ok()).await;
    json.map(|json| ([(header::CONTENT_TYPE, "application/json")], json)).into_response()
}
