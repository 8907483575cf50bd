//! `/api/texts`: the languages, and the page's texts in each.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;

use crate::locale::{Locale, text};

#[derive(Serialize)]
pub struct Language {
    code: &'static str,
    name: &'static str,
    texts: BTreeMap<&'static str, &'static str>,
}

pub async fn all() -> impl IntoResponse {
    static JSON: LazyLock<String> =
        LazyLock::new(|| serde_json::to_string(&languages(Locale::all())).unwrap_or_default());
    ([(header::CONTENT_TYPE, "application/json")], JSON.as_str())
}

fn languages(locales: &'static [Locale]) -> Vec<Language> {
    let for_page = |(id, text): (&'static str, _)| Some((id.strip_prefix("page-")?, text));
    let language = |locale: &'static Locale| Language {
        code: locale.code(),
        name: text!(locale, "language-name"),
        texts: locale.templates().filter_map(for_page).collect(),
    };
    locales.iter().map(language).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_language_is_in_the_pages_list() {
        let languages = super::languages(crate::testing::with_made_up_language());
        let new = languages.last().unwrap();
        assert_eq!((new.code, new.name), ("pl", "Piracki"));
        assert_eq!(new.texts["play-game"], "Arr, {$game}!");
    }
}
