//! The files of web/, built into the binary.

use axum::Router;
use axum::http::header;
use axum::routing::get;

use super::Shared;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed!["index.html",];

pub fn routes() -> Router<Shared> {
    FILES.iter().fold(Router::new(), |routes, &(path, text)| {
        let file = ([(header::CONTENT_TYPE, media_type(path))], text);
        routes.route(&format!("/{}", path.trim_end_matches("index.html")), get(file))
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
