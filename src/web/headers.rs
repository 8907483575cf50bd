//! The HTTP headers that save bytes: entity tags and `Accept-Encoding`.

use axum::http::{HeaderMap, HeaderName, header};
use sha2::{Digest, Sha256};

/// An entity tag. It is sent as a weak one, so that it can stand for a file with and without gzip.
pub struct ETag {
    quoted: String,
}

impl ETag {
    pub fn new(hash: &str) -> Self {
        Self { quoted: format!("\"{hash}\"") }
    }

    pub fn header(&self) -> [(HeaderName, String); 1] {
        [(header::ETAG, format!("W/{}", self.quoted))]
    }

    /// Whether the request says that its client has this version already.
    pub fn is_cached_by(&self, request: &HeaderMap) -> bool {
        list_items(request, header::IF_NONE_MATCH)
            .any(|tag| tag == "*" || tag.trim_start_matches("W/") == self.quoted)
    }
}

/// Sixteen hexadecimal digits that change whenever one of the parts does.
pub fn content_hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn accepts_gzip(request: &HeaderMap) -> bool {
    let accepts = |wanted: &str| {
        list_items(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            coding.trim().eq_ignore_ascii_case(wanted).then(|| is_above_zero(weight))
        })
    };
    accepts("gzip").or_else(|| accepts("*")).unwrap_or(false)
}

/// A weight reads like `q=0.5`, and a weight of zero refuses its encoding.
fn is_above_zero(weight: &str) -> bool {
    let number = weight.split_once('=').and_then(|(_, number)| number.trim().parse::<f32>().ok());
    number.is_some_and(|number| number > 0.0)
}

/// The comma-separated items of all header lines with this name.
fn list_items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(name: HeaderName, value: &str) -> HeaderMap {
        HeaderMap::from_iter([(name, value.parse().unwrap())])
    }

    #[test]
    fn gzip_is_accepted_by_name_or_by_a_star_unless_its_weight_is_zero() {
        for value in ["gzip", "br, GZIP ; q=0.1", "*", "*;q=0, gzip"] {
            assert!(accepts_gzip(&request(header::ACCEPT_ENCODING, value)), "{value}");
        }
        for value in ["", "identity", "br", "gzip;q=0", "*, gzip; q=0.000", "gzip;q=x"] {
            assert!(!accepts_gzip(&request(header::ACCEPT_ENCODING, value)), "{value}");
        }
        assert!(!accepts_gzip(&HeaderMap::new()));
    }

    #[test]
    fn a_tag_matches_in_a_list_whether_it_is_weak_or_strong() {
        let is_cached = |value| ETag::new("b").is_cached_by(&request(header::IF_NONE_MATCH, value));
        assert!([r#"W/"b""#, r#""a", "b""#, "*"].into_iter().all(is_cached));
        assert!(![r#"W/"a""#, r#""bb""#, "b", ""].into_iter().any(is_cached));
    }
}
