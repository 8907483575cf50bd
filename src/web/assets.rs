//! The files of web/, built into the binary.

use std::sync::LazyLock;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use include_dir::{Dir, include_dir};

use super::Shared;

static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");
static FILES: LazyLock<Vec<File>> = LazyLock::new(|| files_in(&WEB));

struct File {
    path: String,
    media_type: &'static str,
    bytes: &'static [u8],
}

pub fn routes() -> Router<Shared> {
    FILES.iter().fold(Router::new(), |routes, File { path, media_type, bytes }| {
        routes.route(
            &format!("/{}", path.trim_end_matches("index.html").trim_end_matches(".html")),
            get(([(header::CONTENT_TYPE, *media_type)], *bytes)),
        )
    })
}

/// Whether the path ends in a file's name, whatever folder a proxy has left before it.
pub fn is_file(path: &str) -> bool {
    FILES.iter().any(|file| path.ends_with(&file.path))
}

fn files_in(folder: &'static Dir<'_>) -> Vec<File> {
    let own = folder.files().filter_map(|file| {
        let path = file.path().to_str()?.replace('\\', "/");
        Some(File { media_type: media_type(&path)?, path, bytes: file.contents() })
    });
    own.chain(folder.dirs().flat_map(files_in)).collect()
}

/// The other files are for the type checker.
fn media_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit('.').next()? {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    })
}
