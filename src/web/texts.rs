//! The page's texts, as JSON files. They are the messages of locales/ whose ids begin with `page-`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use crate::locale::{Locale, text};

#[derive(Serialize)]
struct Language {
    code: &'static str,
    name: &'static str,
    texts: BTreeMap<&'static str, &'static str>,
}

/// Each file's path and contents. A page fetches the list of languages, and then the texts of one.
/// `api/texts` has them all, for programs.
pub fn files(locales: &'static [Locale]) -> BTreeMap<String, String> {
    let languages: Vec<Language> = locales.iter().map(Language::new).collect();
    let mut files = BTreeMap::new();
    let mut list = Vec::new();
    for Language { code, name, texts } in &languages {
        // A whole class loads the page at once, so it is spared the console's texts.
        let for_players = texts.iter().filter(|(id, _)| !id.starts_with("host-"));
        files.insert(format!("texts/{code}.json"), to_json(&BTreeMap::from_iter(for_players)));
        files.insert(format!("texts/host/{code}.json"), to_json(texts));
        list.push(json!({ "code": code, "name": name }));
    }
    files.insert("texts/languages.json".into(), to_json(&list));
    files.insert("api/texts".into(), to_json(&languages));
    files
}

impl Language {
    fn new(locale: &'static Locale) -> Self {
        let texts = locale
            .templates()
            .filter_map(|(id, template)| Some((id.strip_prefix("page-")?, template)))
            .collect();
        Self { code: locale.code(), name: text!(locale, "language-name"), texts }
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings, lists and maps of them are valid JSON")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_language_is_listed_and_has_a_file() {
        let files = super::files(crate::testing::with_made_up_language());
        assert!(files["texts/languages.json"].ends_with(r#"{"code":"pl","name":"Piracki"}]"#));
        for path in ["texts/pl.json", "api/texts"] {
            assert!(files[path].contains(r#""play-game":"Arr, {$game}!""#), "{path}");
        }
        assert!(
            files["texts/host/en.json"].contains("host-kick")
                && !files["texts/en.json"].contains("host-kick")
        );
    }
}
