//! The files of web/, built into the binary.

use axum::Router;
use axum::http::header;
use axum::routing::get;

use super::Shared;

#[derive(rust_embed::Embed)]
#[folder = "web"]
#[include = "*.html"]
#[include = "*.css"]
#[include = "*.js"]
#[include = "*.svg"]
struct Files;

pub fn routes() -> Router<Shared> {
    let files = Files::iter().filter_map(|path| Some((Files::get(&path)?.data, path)));
    files.fold(Router::new(), |routes, (bytes, path)| {
        let file = ([(header::CONTENT_TYPE, media_type(&path))], bytes);
        routes.route(
            &format!("/{}", path.trim_end_matches("index.html").trim_end_matches(".html")),
            get(file),
        )
    })
}

/// Whether the path ends in a file's name, whatever folder a proxy has left before it.
pub fn is_file(path: &str) -> bool {
    Files::iter().any(|file| path.ends_with(&*file))
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
