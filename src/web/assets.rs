//! The files of web/, built into the binary.

use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::Html;
use axum::routing::get;

use super::Shared;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "art/diamond.svg",
    "art/guard.svg",
    "art/hunter.svg",
    "art/treasure.svg",
    "css/base.css",
    "css/board.css",
    "css/panels.css",
    "css/scoreboard.css",
    "css/shell.css",
    "index.html",
    "js/actions.js",
    "js/connection.js",
    "js/dom.js",
    "js/events.js",
    "js/input.js",
    "js/line.js",
    "js/lists.js",
    "js/main.js",
    "js/memory.js",
    "js/notices.js",
    "js/scoreboard.js",
    "js/state.js",
    "js/texts.js",
    "js/views/board.js",
    "js/views/coach.js",
    "js/views/command-box.js",
    "js/views/dialogs.js",
    "js/views/field.js",
    "js/views/game.js",
    "js/views/hunt.js",
    "js/views/menu.js",
    "js/views/parts.js",
    "js/views/players.js",
    "js/views/races.js",
    "js/views/replay.js",
    "js/views/room.js",
    "js/views/scores.js",
    "js/views/shell.js",
    "js/words.js",
];

pub fn routes() -> Router<Shared> {
    let not_found =
        (StatusCode::NOT_FOUND, Html(r#"Nothing is buried here. <a href="/">Play</a>"#));
    FILES.iter().fold(Router::new().fallback(not_found), |routes, &(path, text)| {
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
