//! The static files: those of web/, which are built into the binary, the bundles that are made of
//! them, and the page's texts.
//!
//! The HTML pages name every file as `assets/VERSION/PATH`, where the version is a hash of all the
//! files. A browser may cache such an address for ever, since a server with other files has other
//! addresses. Each file is also served at its plain path, where a browser has to revalidate it.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{LazyLock, OnceLock};

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, include_dir};

use super::headers::{ETag, accepts_gzip, content_hash};
use super::{AppState, bundle, texts};
use crate::locale::Locale;

/// Each script bundle, with the module that it starts from.
const SCRIPT_BUNDLES: [(&str, &str); 3] = [
    ("bundles/page.js", "js/main.js"),
    ("bundles/console.js", "js/console/main.js"),
    ("bundles/wall.js", "js/wall/main.js"),
];
/// Each style bundle, with the sheets of css/ that it joins. A later sheet overrides an earlier
/// one.
const STYLE_BUNDLES: [(&str, &[&str]); 3] = [
    ("bundles/page.css", &["base", "shell", "panels", "board", "review", "duel"]),
    ("bundles/console.css", &["base", "shell", "panels", "board", "console", "slips"]),
    ("bundles/wall.css", &["base", "scoreboard"]),
];
/// The HTML files of web/ have this in place of the versioned folder.
const FOLDER_PLACEHOLDER: &str = "assets/VERSION";
const CSS: &str = "text/css; charset=utf-8";
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";
const JSON: &str = "application/json";
const CACHE_FOR_EVER: &str = "max-age=31536000, immutable";
const VARY: [(HeaderName, &str); 1] = [(header::VARY, "accept-encoding")];

static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");
static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::new);

struct Assets {
    folder: String,
    /// All files share one tag, which is the version.
    etag: ETag,
    files: BTreeMap<String, File>,
}

struct File {
    media_type: &'static str,
    plain: Bytes,
    /// The first request that accepts gzip fills this in.
    gzipped: OnceLock<Bytes>,
}

pub fn routes() -> Router<AppState> {
    let mut routes = Router::new().route(&format!("/{}/{{*path}}", folder()), get(versioned));
    for (path, file) in &ASSETS.files {
        let route = format!("/{}", path.trim_end_matches("index.html").trim_end_matches(".html"));
        routes = routes.route(&route, get(async move |request| revalidated(file, &request)));
    }
    routes
}

/// The versioned folder, relative to the pages: `assets/0123456789abcdef`.
pub fn folder() -> &'static str {
    &ASSETS.folder
}

/// Whether a request's path ends in that of a static file, whatever folder comes before it.
pub fn is_file(request_path: &str) -> bool {
    ASSETS.files.keys().any(|path| request_path.ends_with(path))
}

/// Whether these bytes lie in the memory of a static file, which all responses share.
pub fn is_part_of_a_file(bytes: &[u8]) -> bool {
    let holds_them = |content: &Bytes| content.as_ptr_range().contains(&bytes.as_ptr());
    let mut files = ASSETS.files.values();
    files.any(|file| holds_them(&file.plain) || file.gzipped.get().is_some_and(holds_them))
}

async fn versioned(Path(path): Path<String>, request: HeaderMap) -> Response {
    match ASSETS.files.get(&path) {
        Some(file) => {
            ([(header::CACHE_CONTROL, CACHE_FOR_EVER)], file.response(&request)).into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn revalidated(file: &File, request: &HeaderMap) -> Response {
    let etag = ASSETS.etag.header();
    if ASSETS.etag.is_cached_by(request) {
        return (StatusCode::NOT_MODIFIED, etag, VARY, ()).into_response();
    }
    (etag, file.response(request)).into_response()
}

impl Assets {
    fn new() -> Self {
        let mut files = BTreeMap::new();
        add_embedded_files(&WEB, &mut files);
        add_bundles(&mut files);
        add_texts(&mut files);

        let contents = files.iter().flat_map(|(path, file)| [path.as_bytes(), &file.plain]);
        let version = content_hash(contents);
        let folder = format!("assets/{version}");
        for (path, file) in &mut files {
            if path.ends_with(".html") {
                file.plain = source(path).replace(FOLDER_PLACEHOLDER, &folder).into();
            }
        }
        Self { folder, etag: ETag::new(&version), files }
    }
}

impl File {
    fn new(media_type: &'static str, plain: impl Into<Bytes>) -> Self {
        Self { media_type, plain: plain.into(), gzipped: OnceLock::new() }
    }

    fn response(&self, request: &HeaderMap) -> Response {
        let content_type = [(header::CONTENT_TYPE, self.media_type)];
        if !accepts_gzip(request) {
            return (content_type, VARY, self.plain.clone()).into_response();
        }
        let body = self.gzipped.get_or_init(|| gzip(&self.plain)).clone();
        (content_type, VARY, [(header::CONTENT_ENCODING, "gzip")], body).into_response()
    }
}

fn add_embedded_files(folder: &'static Dir<'_>, files: &mut BTreeMap<String, File>) {
    for file in folder.files() {
        let path = file.path().to_string_lossy().replace('\\', "/");
        let media_type = match path.rsplit('.').next() {
            Some("css") => CSS,
            Some("html") => "text/html; charset=utf-8",
            Some("js") => JAVASCRIPT,
            Some("svg") => "image/svg+xml",
            // The other files are for the type checker.
            _ => continue,
        };
        files.insert(path, File::new(media_type, file.contents()));
    }
    for subfolder in folder.dirs() {
        add_embedded_files(subfolder, files);
    }
}

fn add_bundles(files: &mut BTreeMap<String, File>) {
    for (path, entry) in SCRIPT_BUNDLES {
        files.insert(path.into(), File::new(JAVASCRIPT, bundle::script(entry, source)));
    }
    for (path, names) in STYLE_BUNDLES {
        let sheets = names.iter().map(|name| source(&format!("css/{name}.css")));
        files.insert(path.into(), File::new(CSS, bundle::style(sheets)));
    }
}

fn add_texts(files: &mut BTreeMap<String, File>) {
    for (path, json) in texts::files(Locale::all()) {
        files.insert(path, File::new(JSON, json));
    }
}

/// The text of a file of web/. A wrong path is a bug, which any test that starts a server finds.
fn source(path: &str) -> &'static str {
    let text = WEB.get_file(path).and_then(include_dir::File::contents_utf8);
    text.unwrap_or_else(|| panic!("web/{path} is missing, or is not UTF-8"))
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(plain).and_then(|()| encoder.finish());
    written.expect("writing to a Vec cannot fail").into()
}
